//! A process that dies of an exception has the exception's code as its exit code.

use kolo::engine::run::host::Ending;

/// The names of ntstatus.h without their `STATUS_`, and the codes of two compilers' `throw`.
const NAMES: [(u32, &str); 22] = [
    (0x2047_4343, "CPP_EXCEPTION"),
    (0x4000_0015, "FATAL_APP_EXIT"),
    (0x8000_0001, "GUARD_PAGE_VIOLATION"),
    (0x8000_0002, "DATATYPE_MISALIGNMENT"),
    (0x8000_0003, "BREAKPOINT"),
    (0xC000_0005, "ACCESS_VIOLATION"),
    (0xC000_0017, "NO_MEMORY"),
    (0xC000_001D, "ILLEGAL_INSTRUCTION"),
    (0xC000_007B, "INVALID_IMAGE_FORMAT"),
    (0xC000_008C, "ARRAY_BOUNDS_EXCEEDED"),
    (0xC000_008E, "FLOAT_DIVIDE_BY_ZERO"),
    (0xC000_0094, "INTEGER_DIVIDE_BY_ZERO"),
    (0xC000_0095, "INTEGER_OVERFLOW"),
    (0xC000_0096, "PRIVILEGED_INSTRUCTION"),
    (0xC000_00FD, "STACK_OVERFLOW"),
    (0xC000_0135, "DLL_NOT_FOUND"),
    (0xC000_0139, "ENTRYPOINT_NOT_FOUND"),
    (0xC000_013A, "CONTROL_C_EXIT"),
    (0xC000_0374, "HEAP_CORRUPTION"),
    // Its official name speaks of a stack buffer, but every `abort()` of the UCRT ends with it.
    (0xC000_0409, "FAIL_FAST"),
    (0xC000_0417, "INVALID_CRUNTIME_PARAMETER"),
    (0xE06D_7363, "CPP_EXCEPTION"),
];

pub fn ending(code: i32) -> Ending {
    let status = code.cast_unsigned();
    let known = NAMES.iter().find(|&&(known, _)| known == status);
    // The system's own errors and warnings. A `return -1` is neither.
    match known.is_some() || matches!(status >> 16, 0xC000 | 0x8000) {
        true => Ending::Signal(code, known.map(|&(_, name)| name)),
        false => Ending::Exit(code),
    }
}
