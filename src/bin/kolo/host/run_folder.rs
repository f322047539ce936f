//! The folder that a worker's runs happen in. Each run finds it as the first one did.

use std::fs::{self, File, Permissions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::project::Project;
use super::scratch;

pub struct RunFolder {
    /// It is only ever emptied, never replaced, as confinement is tied to it.
    pub folder: PathBuf,
    /// Outside the folder, so that no run can spoil it.
    pub stdin: PathBuf,
    stdin_writer: File,
    project: Option<Arc<Project>>,
    /// The files in the folder that hold the input too.
    input_files: Vec<PathBuf>,
    /// Each path as it was laid out, or nothing if the next run needs it laid out anyway.
    untouched: Option<Vec<(PathBuf, Stamp)>>,
}

/// Laying a folder out costs a tenth as much as a run, so it is done again only after a change.
/// All in it is given a date long past, which any write, new entry or removal replaces.
type Stamp = (Permissions, SystemTime);

impl RunFolder {
    /// `with_files` supplies the input's files even to a program that is not known to need them.
    pub fn new(
        folder: PathBuf,
        project: Option<Arc<Project>>,
        with_files: bool,
    ) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let stdin = folder.with_extension("in");
        let names = (project.iter()).flat_map(|project| project.input_files(with_files));
        Ok(Self {
            input_files: names.map(|name| folder.join(name)).collect(),
            // Truncating it to nothing would make ext4 flush the file to disk.
            stdin_writer: (File::options().write(true).create(true).truncate(false))
                .open(&stdin)?,
            stdin,
            folder,
            project,
            untouched: None,
        })
    }

    /// Makes ready for a run, and returns its stdin. That is a regular file, because `/dev/stdin`
    /// cannot be opened on every other kind.
    pub fn prepare(&mut self, input: &str) -> io::Result<File> {
        let is_same = |(path, old): &(PathBuf, Stamp)| stamp(path).is_ok_and(|now| now == *old);
        if !(self.untouched.as_ref()).is_some_and(|paths| paths.iter().all(is_same)) {
            self.lay_out(input)?;
        }
        self.stdin_writer.rewind()?;
        self.stdin_writer.write_all(input.as_bytes())?;
        self.stdin_writer.set_len(input.len() as u64)?;
        File::open(&self.stdin)
    }

    fn lay_out(&mut self, input: &str) -> io::Result<()> {
        scratch::empty(&self.folder)?;
        let mut paths = vec![self.folder.clone()];
        if let Some(project) = self.project.as_ref().filter(|project| project.is_script()) {
            project.copy_source_to(&self.folder)?;
            paths.push(self.folder.join(&project.source.name));
        }
        for path in &self.input_files {
            _ = fs::create_dir_all(path.parent().unwrap_or(&self.folder));
            // A name that cannot be a file was not meant as one.
            if let Ok(mut file) = File::create(path) {
                file.write_all(input.as_bytes())?;
            }
        }
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
        let backdate = |path: PathBuf| {
            File::open(&path).ok()?.set_modified(long_ago).ok()?;
            Some((path.clone(), stamp(&path).ok()?))
        };
        let stamps: Option<_> = paths.into_iter().map(backdate).collect();
        self.untouched = stamps.filter(|_| self.input_files.is_empty());
        Ok(())
    }
}

fn stamp(path: &Path) -> io::Result<Stamp> {
    let about = fs::symlink_metadata(path)?;
    Ok((about.permissions(), about.modified()?))
}
