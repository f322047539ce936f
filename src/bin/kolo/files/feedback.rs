//! A folder of feedback. It replaces only what kolo wrote there before, and only once it is whole.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use kolo::engine::class::FEEDBACK_MARK;
use tempfile::TempDir;

use super::output::{parent, unwritable};
use super::{Cause, Result};

/// Each file's path in the folder, and its checksum as it was written. The mark holds a line for each.
type Written = BTreeMap<String, u32>;

pub struct Feedback<'a> {
    pub folder: &'a Path,
    draft: TempDir,
    written: Written,
}

/// `None` if `folder` is not one of feedback.
fn written_in(folder: &Path) -> Option<Written> {
    let mark = fs::read_to_string(folder.join(FEEDBACK_MARK)).ok()?;
    let entry = |line: &str| {
        let (sum, path) = line.split_once(' ')?;
        let name = path.strip_prefix("students/").unwrap_or(path);
        let is_inside = !name.contains(['/', '\\', ':']) && !name.starts_with('.');
        is_inside.then_some((path.to_owned(), u32::from_str_radix(sum, 16).ok()?))
    };
    Some(mark.lines().filter_map(entry).collect())
}

impl<'a> Feedback<'a> {
    /// Checks, before any work is done, that `folder` is new, empty or earlier feedback.
    pub fn check(folder: &Path) -> Result<()> {
        match fs::read_dir(folder).map(|mut entries| entries.next()) {
            Ok(Some(_)) if written_in(folder).is_none() => Err(Cause::NotFeedback.at(folder)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unwritable(folder, error)),
            _ => Ok(()),
        }
    }

    pub fn begin(folder: &'a Path) -> Result<Self> {
        let begin = || {
            fs::create_dir_all(folder)?;
            // From here on it is known for kolo's, even if kolo is killed.
            fs::File::options()
                .append(true)
                .create(true)
                .open(folder.join(FEEDBACK_MARK))?;
            tempfile::Builder::new()
                .prefix(".draft-")
                .tempdir_in(folder)
        };
        Ok(Self {
            folder,
            draft: begin().map_err(|error| unwritable(folder, error))?,
            written: Written::new(),
        })
    }

    pub fn replaces_earlier(&self) -> bool {
        written_in(self.folder).is_some_and(|written| !written.is_empty())
    }

    /// A file of the earlier feedback, or nothing.
    pub fn earlier(&self, path: &str) -> Vec<u8> {
        fs::read(self.folder.join(path)).unwrap_or_default()
    }

    pub fn write(&mut self, path: &str, text: &str) -> Result<()> {
        let file = self.draft.path().join(path);
        let written = fs::create_dir_all(parent(&file)).and_then(|()| fs::write(file, text));
        written.map_err(|error| unwritable(&self.folder.join(path), error))?;
        self.written
            .insert(path.to_owned(), crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    /// Returns the new names of the files that the user had changed, which are kept.
    pub fn finish(self) -> Result<Vec<PathBuf>> {
        self.swap().map_err(|error| unwritable(self.folder, error))
    }

    fn swap(&self) -> io::Result<Vec<PathBuf>> {
        let (old, mut kept) = (written_in(self.folder).unwrap_or_default(), Vec::new());
        for path in old.keys().chain(self.written.keys()) {
            let file = self.folder.join(path);
            match fs::read(&file) {
                Ok(bytes) if old.get(path) == Some(&crc32fast::hash(&bytes)) => {
                    fs::remove_file(file)?
                }
                Ok(_) if self.written.contains_key(path) => kept.push(set_aside(&file)?),
                _ => {}
            }
        }
        for path in self.written.keys() {
            let file = self.folder.join(path);
            fs::create_dir_all(parent(&file))?;
            fs::rename(self.draft.path().join(path), file)?;
        }
        let lines = self
            .written
            .iter()
            .map(|(path, sum)| format!("{sum:08x} {path}\n"));
        fs::write(self.folder.join(FEEDBACK_MARK), lines.collect::<String>())?;
        Ok(kept)
    }
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| file.with_extension(format!("edited-{number}.{extension}")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &free)?;
    Ok(free)
}
