//! Tells a failure that kolo's own confinement caused from one of the solution's.

use kolo::engine::note::Barrier;
use kolo::engine::run::host::{Ending, Run};

use super::platform::{self, Gap};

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
        let denied = says(&["permission denied", "accessdenied", "eacces"]);
        ((denied || writes_elsewhere && is_silent)
            && platform::confinement_gap() != Some(Gap::Everything))
        .then_some(Barrier::Confinement)
    }
}
