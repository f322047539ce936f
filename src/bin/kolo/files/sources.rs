//! A source file that the user named.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use kolo::engine::source::MAX_MIB;
use kolo::engine::source::encoding;
use kolo::engine::source::language::Language;

use super::output::parent;
use super::{Cause, Result, input};

pub fn path_of(file: &Result<PathBuf>) -> &Path {
    file.as_ref().unwrap_or_else(|error| &error.path)
}

pub fn name(path: &OsStr) -> String {
    encoding::decode_path(path.as_encoded_bytes())
}

/// A solution's bytes.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let about = || std::fs::metadata(path).map_err(|error| Cause::Unreadable(error).at(path));
    // Reading from a pipe or a terminal could block, and Ctrl-C would not end the wait.
    if !input::is_stdin(path) && !about()?.is_file() {
        return Err(Cause::NotAFile.at(path));
    }
    let bytes = input::head(path, (MAX_MIB << 20) + 1)?;
    if bytes.len() as u64 > MAX_MIB << 20 {
        return Err(Cause::TooLarge { mib: MAX_MIB }.at(path));
    }
    // A built program is not text either, but its user needs the caller's advice on `kolo judge -- COMMAND`.
    let is_source = input::is_stdin(path) || Language::of_file(path).is_some();
    if is_source && !encoding::is_text(&bytes) {
        return Err(Cause::Unreadable(ErrorKind::InvalidData.into()).at(path));
    }
    Ok(bytes)
}

/// The names of the files beside `path`. No learner's project has more than 500.
pub fn neighbours(path: &Path) -> Vec<String> {
    let entries = parent(path).read_dir().into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name());
    let others = names.filter(|other| Some(&**other) != path.file_name());
    others.take(500).map(|other| name(&other)).collect()
}

#[test]
fn a_source_that_is_not_text_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [source, program] = ["a.py", "a.out"].map(|name| {
        std::fs::write(folder.path().join(name), b"a\0=\x001\0").unwrap();
        read(&folder.path().join(name)).map_err(|error| error.cause)
    });
    assert!(matches!(source, Err(Cause::Unreadable(why)) if why.kind() == ErrorKind::InvalidData));
    assert!(program.is_ok());
}
