//! The folder that a worker's runs happen in. Each run finds it as the first one did.

use std::fs::{self, File, Permissions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use kolo::engine::source::INPUT_FILE;

use super::build::Project;

pub struct RunFolder {
    pub folder: PathBuf,
    project: Option<Arc<Project>>,
    /// Whether a file in the folder holds the input too.
    has_files: bool,
    /// Outside the folder, so that no run can spoil it.
    stdin: (PathBuf, File),
    /// Each path as it was laid out, or nothing if that cannot be told again.
    untouched: Option<Vec<(PathBuf, Stamp)>>,
}

/// Laying a folder out costs a tenth as much as a run, so it is done again only after a change.
/// All in it is given a date long past, which any write, new entry or removal replaces.
#[derive(PartialEq)]
struct Stamp {
    permissions: Permissions,
    modified: Option<SystemTime>,
}

impl RunFolder {
    pub fn new(
        folder: PathBuf,
        project: Option<Arc<Project>>,
        has_files: bool,
    ) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let stdin = folder.with_extension("in");
        let stdin = (stdin.clone(), open_to_rewrite(&stdin)?);
        Ok(Self {
            folder,
            project,
            has_files,
            stdin,
            untouched: None,
        })
    }

    /// Makes ready for a run, and returns its stdin. That is a regular file, because `/dev/stdin`
    /// cannot be opened on every other kind.
    pub fn prepare(&mut self, input: &str) -> io::Result<File> {
        let is_same =
            |(path, stamp): &(PathBuf, Stamp)| self.stamp(path).is_ok_and(|now| now == *stamp);
        if !self
            .untouched
            .as_ref()
            .is_some_and(|paths| paths.iter().all(is_same))
        {
            self.lay_out()?;
        }
        if self.has_input_file() {
            rewrite(&mut open_to_rewrite(&self.folder.join(INPUT_FILE))?, input)?;
        }
        rewrite(&mut self.stdin.1, input)?;
        File::open(&self.stdin.0)
    }

    fn has_input_file(&self) -> bool {
        self.has_files && self.project.is_some()
    }

    fn lay_out(&mut self) -> io::Result<()> {
        empty(&self.folder)?;
        self.project
            .as_ref()
            .map_or(Ok(()), |project| project.copy_source_to(&self.folder))?;
        if let Some(source) = self
            .project
            .as_ref()
            .map(|project| &project.source)
            .filter(|_| self.has_files)
        {
            let input = self.folder.join(INPUT_FILE);
            File::create(&input)?;
            for path in source.input_paths().skip(1) {
                // A name that cannot be a file was not meant as one.
                let link = self.folder.join(path);
                _ = fs::create_dir_all(link.parent().unwrap_or(&self.folder));
                _ = fs::hard_link(&input, link);
            }
        }
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
        let backdate = |entry: walkdir::Result<walkdir::DirEntry>| {
            let path = entry.ok()?.into_path();
            File::open(&path).ok()?.set_modified(long_ago).ok()?;
            Some((path.clone(), self.stamp(&path).ok()?))
        };
        self.untouched = walkdir::WalkDir::new(&self.folder)
            .into_iter()
            .map(backdate)
            .collect();
        Ok(())
    }

    fn stamp(&self, path: &Path) -> io::Result<Stamp> {
        let about = fs::symlink_metadata(path)?;
        // Any other file holds the input, which is written afresh each time.
        let is_source = self
            .project
            .as_ref()
            .is_some_and(|project| path.ends_with(&project.source.name));
        let modified = (about.is_dir() || is_source)
            .then(|| about.modified())
            .transpose()?;
        Ok(Stamp {
            permissions: about.permissions(),
            modified,
        })
    }
}

/// Removes all that is in `folder`. The folder itself stays, as confinement is tied to it.
fn empty(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    super::platform::make_writable(folder);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(&path)
                .or_else(|_| empty(&path).and_then(|()| fs::remove_dir(&path)))?;
        } else {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}

/// Truncating to nothing would make ext4 flush the file to disk on every case.
fn open_to_rewrite(path: &Path) -> io::Result<File> {
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

fn rewrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}
