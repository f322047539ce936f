//! The entries of a folder on this machine, for the engine to sort into a class.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use kolo::engine::class::{Entries, Roster, SkipReason, Spool, Zip, is_zip, why_not_entered};
use kolo::engine::source::encoding;
use kolo::engine::source::language::Language;
use walkdir::WalkDir;

use super::sources::name;

#[derive(Default)]
pub struct Folder {
    entries: Vec<FolderEntry>,
}

struct FolderEntry {
    real: PathBuf,
    path: String,
    flaw: Option<SkipReason>,
}

impl Folder {
    /// All under `top` that `is_wanted`, by paths from `base`.
    ///
    /// A student's link could lead to a classmate's work or to the tutor's files, so none is followed.
    /// Only `top` may be a link, if it is `base`: the folder of the whole class, which the tutor named.
    pub fn list(base: &Path, top: &Path, is_wanted: &mut dyn FnMut(PathBuf) -> bool) -> Self {
        let path_of = |real: &Path| {
            let parts = real.strip_prefix(base).unwrap_or(real).iter().map(name);
            parts.collect::<Vec<_>>().join("/")
        };
        let walk = WalkDir::new(top).follow_root_links(top == base);
        let (mut entries, mut walk) = (Vec::new(), walk.sort_by_file_name().into_iter());
        while let Some(entry) = walk.next() {
            let (real, flaw, is_folder) = match entry {
                Ok(entry) => {
                    let kind = entry.file_type();
                    let is_folder = kind.is_dir() || entry.path() == base;
                    // A pipe is left out like a link, as reading from it could block.
                    let flaw = (!kind.is_file() && !is_folder).then_some(SkipReason::Link);
                    (entry.into_path(), flaw, is_folder)
                }
                Err(error) => {
                    let kind = error.io_error().map(io::Error::kind);
                    let flaw = kind.map_or(SkipReason::Link, SkipReason::Unreadable);
                    (error.path().unwrap_or(top).to_owned(), Some(flaw), false)
                }
            };
            let is_new = flaw.is_some() || is_wanted(real.canonicalize().unwrap_or(real.clone()));
            let path = path_of(&real);
            if is_folder && (!is_new || real != base && why_not_entered(&path).is_some()) {
                walk.skip_current_dir();
            }
            if is_new && real != base {
                let is_folder = real.is_dir() && !real.is_symlink();
                let path = path + if is_folder { "/" } else { "" };
                entries.push(FolderEntry { real, path, flaw });
            }
        }
        Self { entries }
    }

    pub fn inputs(self) -> impl Iterator<Item = PathBuf> {
        let is_input =
            |entry: &FolderEntry| is_zip(&entry.path) || Language::of_file(&entry.real).is_some();
        let inputs = self.entries.into_iter().filter(is_input);
        inputs.map(|entry| entry.real)
    }
}

impl Entries for Folder {
    fn count(&self) -> usize {
        self.entries.len()
    }

    fn path(&self, index: usize) -> String {
        self.entries[index].path.clone()
    }

    fn guess_encoding(&mut self, _: Option<&Roster>) -> Option<&'static str> {
        let mut names = self.entries.iter().filter_map(|it| it.real.file_name());
        let legacy = names.find(|name| name.to_str().is_none())?;
        Some(encoding::guess(legacy.as_encoded_bytes()).name())
    }

    fn flaw(&self, index: usize) -> Option<SkipReason> {
        self.entries[index].flaw
    }

    fn copy(&mut self, index: usize, most: u64, to: &mut dyn Write) -> Result<(), SkipReason> {
        io::copy(&mut File::open(&self.entries[index].real)?.take(most), to)?;
        Ok(())
    }

    fn open_zip(&mut self, index: usize, _: Spool) -> Result<Box<dyn Entries>, SkipReason> {
        let file = File::open(&self.entries[index].real)?;
        Ok(Box::new(Zip::open(file)?))
    }
}
