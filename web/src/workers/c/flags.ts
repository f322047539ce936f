// How Clang is run, in the worker and when the site is built. These are the flags of its front end
// and linker themselves: going through its driver would cost another start of the whole program.

export type Dialect = "gnu11" | "gnu23" | "gnu++17" | "gnu++20" | "gnu++23";

const words = (text: string) => text.trim().split(/\s+/);

/** What GCC only warns of. */
const LENIENT = `-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
  -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch
  -Wno-c++11-narrowing -Wno-register -Wno-vla-cxx-extension -Wno-reserved-user-defined-literal`;

// `throw` and `catch` compile, but nothing can be caught. One precompiled header serves both builds,
// so the library's checks are always there, and the runtime decides whether they count.
const CPP = `-isystem /kolo -isystem /usr/include/wasm32-wasip1/c++/v1 -isystem /usr/include/c++/v1
  -fcxx-exceptions -fexceptions -fignore-exceptions -mconstructor-aliases
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE`;

export const TARGET = words(
  "-triple wasm32-unknown-wasip1 -O0 -disable-free -disable-llvm-verifier -mrelocation-model static",
);

/** Clang does not optimise here, as that would take longer than all the runs. */
export function frontEnd(dialect: Dialect): string[] {
  return words(`clang -cc1 ${TARGET.join(" ")} -std=${dialect} -fgnuc-version=4.2.1 -discard-value-names -ferror-limit 10
    ${dialect.includes("++") ? CPP : ""} -isystem /usr/include -isystem /usr/include/wasm32-wasip1 -idirafter /include
    -DONLINE_JUDGE -DBOJ -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
    -Wuninitialized ${LENIENT}`);
}

/** A call in every block lets the runtime watch the clock and the memory. */
export const ORDINARY = words("-fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc");

/** The kernel's AddressSanitizer needs no library, only the calls that checks.c answers. */
export const CHECKED = words(`-debug-info-kind=line-tables-only -dwarf-version=4 -Wconditional-uninitialized
  -ftrivial-auto-var-init=pattern
  -fsanitize=kernel-address,array-bounds,bool,integer-divide-by-zero,return,signed-integer-overflow,vla-bound
  -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-mapping-offset=0
  -mllvm -asan-kernel-mem-intrinsic-prefix -mllvm -asan-instrument-dynamic-allocas=0`);

export const STACK_BYTES = 64 * 2 ** 20;
const MOST_BYTES = 512 * 2 ** 20;

export function linker(cpp: boolean, checked: boolean, objects: string[]): string[] {
  // The sanitizer's map has a byte for every eight, from address 0 up.
  const layout = checked
    ? `--no-stack-first --global-base=${MOST_BYTES / 8} --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free`
    : "--stack-first --strip-debug";
  const unsynced = objects.includes("unsynced.o") ? "--wrap=_ZNSt3__28ios_base15sync_with_stdioEb" : "";
  return words(`wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o ${objects.join(" ")}
    ${layout} ${cpp ? "-lc++ -lc++abi" : ""} -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -z stack-size=${STACK_BYTES} --max-memory=${MOST_BYTES}
    --wrap=__main_void ${unsynced} --error-limit=0 -o /program`);
}

/** Replaces libc++'s handler of failed assertions, which would end the ordinary build's runs too. */
export const ASSERTION_HANDLER = `#pragma once
extern "C" void kolo_assertion(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) kolo_assertion(message)
`;

/** The file with the code of a precompiled header's functions, as this kind of build needs it. */
export const codeOf = (name: string, checked: boolean) => `${name}.${checked ? "checked" : "ordinary"}.o`;

/** The headers that are compiled ahead, the larger first. */
export const PRECOMPILED = {
  everything: { name: "everything", header: "bits/stdc++.h" },
  iostream: { name: "iostream", header: "iostream" },
} as const;

export type Precompiled = (typeof PRECOMPILED)[keyof typeof PRECOMPILED];

export function includes(text: string): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"](.*?)[>"]/gm)].map(([, name]) => name);
}

/** A program gets a precompiled header only if it includes that header. */
export function precompiledFor(text: string): Precompiled | undefined {
  return Object.values(PRECOMPILED).find(({ header }) => includes(text).includes(header));
}
