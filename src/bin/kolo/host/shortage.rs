//! Tells a build or a run that this machine could not carry out from a fault of the solution's.

use std::io::Write;
use std::path::Path;

use super::error::{Error, Result, no_scratch};

/// The system's words, in lower case, as tools pass them on.
const NO_ROOM: [&str; 3] = [
    "no space left on device",
    "quota exceeded",
    "not enough space on the disk",
];
const OTHERS: [&str; 6] = [
    "file size limit exceeded",
    "read-only file system",
    "input/output error",
    "too many open files",
    "resource temporarily unavailable",
    "killed signal terminated program",
];

/// Checks a failed build of the text `source`. The tool's words come first: a tool that fails removes what it wrote,
/// so the disk may have room again.
pub fn check_build(tool: &Path, said: &str, source: &str, folder: &Path) -> Result<()> {
    // A compiler quotes the source.
    let source = source.to_lowercase();
    let phrases = NO_ROOM.into_iter().chain(OTHERS);
    let phrases: Vec<&str> = phrases.filter(|phrase| !source.contains(phrase)).collect();
    match line_with(said, &phrases) {
        Some(line) => Err(Error::Shortage(tool.into(), line.trim().into())),
        // Not every tool says why.
        None => check_room(folder),
    }
}

/// Checks a failed run. A solution can print anything, so its word of a full disk counts only if the disk is full.
pub fn check_run(said: &str, folder: &Path) -> Result<()> {
    line_with(said, &NO_ROOM).map_or(Ok(()), |_| check_room(folder))
}

fn line_with<'a>(said: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let has_one = |line: String| phrases.iter().any(|phrase| line.contains(phrase));
    said.lines().find(|line| has_one(line.to_lowercase()))
}

/// Writes a file, as the disk's free space would not show a quota. The file is larger than a Rust program, because
/// Rust's linker dies of a full disk without saying so.
fn check_room(folder: &Path) -> Result<()> {
    tempfile::tempfile_in(folder)
        .and_then(|mut file| file.write_all(&vec![1; 8 << 20]))
        .map_err(no_scratch)
}

#[test]
fn only_the_machine_can_say_that_it_is_short() {
    let folder = tempfile::tempdir().unwrap();
    let said = "a.c:1:2: error: No space left on device";
    let build = |source| check_build("cc".as_ref(), said, source, folder.path());
    assert!(matches!(build(""), Err(Error::Shortage(_, line)) if line == said));
    assert!(build("#error No space left on device").is_ok());
    assert!(check_run(said, folder.path()).is_ok());
}
