//! Tells a failure that kolo's own confinement caused from one of the solution's.

use kolo::engine::note::Barrier;
use kolo::engine::run::host::{Ending, Run};

/// The system's words for what Landlock and the filter refuse, in lower case, as runtimes pass them on.
const REFUSALS: [&str; 5] = [
    "permission denied",
    "accessdenied",
    "eacces",
    "operation not permitted",
    "function not implemented",
];

/// Keeps an endless loop that writes a log from filling the disk.
pub const FILE_MEGABYTES: u64 = 256;

/// The run cannot be tried again without the barrier, so this goes by what it said.
pub fn met_by(run: &Run, writes_elsewhere: bool) -> Option<Barrier> {
    let said = String::from_utf8_lossy(&run.stderr).to_lowercase();
    let says = |phrases: &[&str]| {
        run.ending != Ending::Exit(0) && phrases.iter().any(|phrase| said.contains(phrase))
    };
    // C says nothing when a file does not open, and goes on with a null pointer or no stdout.
    let is_silent = said.is_empty() && (run.stdout.is_empty() || run.ending != Ending::Exit(0));
    if matches!(run.ending, Ending::Signal(_, Some("SIGXFSZ")))
        || says(&["file too large", "file size limit"])
    {
        Some(Barrier::FileSize {
            megabytes: FILE_MEGABYTES,
        })
    } else {
        (says(&REFUSALS) || writes_elsewhere && is_silent).then_some(Barrier::Confinement)
    }
}

/// Likewise for a build that failed.
pub fn met_by_compiler(said: &str) -> Option<Barrier> {
    (said.contains("Permission denied")).then_some(Barrier::Confinement)
}

#[test]
fn a_name_in_a_stack_trace_is_no_barrier() {
    let met = |said: &str| {
        let run = Run {
            ending: Ending::Exit(1),
            stdout: Vec::new(),
            stderr: said.into(),
            usage: Default::default(),
            barrier: None,
        };
        met_by(&run, false)
    };
    assert_eq!(met("line 1, in makePermutation"), None);
    for said in [
        "EPERM: operation not permitted",
        "ENOSYS: function not implemented",
    ] {
        assert_eq!(met(said), Some(Barrier::Confinement));
    }
}
