//! Writes a folder of files, whole or not at all.

use std::path::Path;
use std::{fs, io};

use super::output::{parent, unwritable};
use super::{Cause, Result};

/// Writes each path's text under `folder`, which must be new or empty.
pub fn write(folder: &Path, files: &[(String, String)]) -> Result<()> {
    let exists = match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => true,
        Ok(Some(_)) => return Err(Cause::NotEmpty.at(folder)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(unwritable(folder, error)),
    };
    write_package(folder, exists, files).map_err(|error| unwritable(folder, error))
}

/// Writes a draft on the same disk, and moves it into place only once it is whole.
fn write_package(folder: &Path, exists: bool, files: &[(String, String)]) -> io::Result<()> {
    let home = if exists { folder } else { parent(folder) };
    fs::create_dir_all(home)?;
    let scratch = tempfile::tempdir_in(home)?;
    // The draft is one level down, so that it has a new folder's permissions, not a temporary folder's.
    let draft = scratch.path().join("package");
    for (name, text) in files {
        let path = draft.join(name);
        fs::create_dir_all(parent(&path))?;
        fs::write(path, text)?;
    }
    if !exists {
        return fs::rename(draft, folder);
    }
    // The folder itself stays: it may be somebody's current one, or a mount.
    let names = fs::read_dir(&draft)?.map(|entry| Ok(entry?.file_name()));
    let names: Vec<_> = names.collect::<io::Result<_>>()?;
    let moved = names
        .iter()
        .try_for_each(|name| fs::rename(draft.join(name), folder.join(name)));
    if moved.is_err() {
        names
            .iter()
            .for_each(|name| _ = fs::rename(folder.join(name), draft.join(name)));
    }
    moved
}

#[test]
fn a_package_that_fails_half_way_leaves_nothing() {
    // The second needs the first to be a folder.
    let files = ["a", "a/b"].map(|name| (name.to_owned(), String::new()));
    let home = tempfile::tempdir().unwrap();
    assert!(write_package(&home.path().join("new"), false, &files).is_err());
    assert!(write_package(home.path(), true, &files).is_err());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
