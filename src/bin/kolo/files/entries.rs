//! The entries of a folder on this machine, for the engine to sort into a class.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use kolo::engine::class::{Entries, SkipReason, Spool, Zip, is_zip, why_not_entered};
use kolo::engine::source::language::Language;
use walkdir::WalkDir;

use super::sources::name;

#[derive(Default)]
pub struct Folder {
    entries: Vec<Entry>,
}

struct Entry {
    real: PathBuf,
    path: String,
    flaw: Option<SkipReason>,
}

impl Folder {
    /// All under `top` that `is_wanted`, by paths from `base`. It follows links, but not in circles.
    pub fn list(base: &Path, top: &Path, is_wanted: &mut dyn FnMut(PathBuf) -> bool) -> Self {
        let path_of = |real: &Path| {
            let parts = real.strip_prefix(base).unwrap_or(real).iter().map(name);
            parts.collect::<Vec<_>>().join("/")
        };
        let (mut entries, mut walk) = (
            Vec::new(),
            WalkDir::new(top)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter(),
        );
        while let Some(entry) = walk.next() {
            let (real, flaw, is_folder) = match entry {
                Ok(entry) => {
                    let kind = entry.file_type();
                    // Reading from a pipe could block.
                    let flaw = (!kind.is_file() && !kind.is_dir()).then_some(SkipReason::Link);
                    (entry.into_path(), flaw, kind.is_dir())
                }
                Err(error) => {
                    let flaw = error.io_error().map_or(SkipReason::Link, |cause| {
                        SkipReason::Unreadable(cause.kind())
                    });
                    (error.path().unwrap_or(top).to_owned(), Some(flaw), false)
                }
            };
            let is_new = flaw.is_some() || is_wanted(real.canonicalize().unwrap_or(real.clone()));
            let path = path_of(&real);
            if is_folder && (!is_new || real != base && why_not_entered(&path).is_some()) {
                walk.skip_current_dir();
            }
            if is_new && real != base {
                let path = if real.is_dir() { path + "/" } else { path };
                entries.push(Entry { real, path, flaw });
            }
        }
        Self { entries }
    }

    pub fn inputs(self) -> impl Iterator<Item = PathBuf> {
        let is_input =
            |entry: &Entry| is_zip(&entry.path) || Language::of_file(&entry.real).is_some();
        self.entries
            .into_iter()
            .filter(is_input)
            .map(|entry| entry.real)
    }
}

impl Entries for Folder {
    fn count(&self) -> usize {
        self.entries.len()
    }

    fn path(&self, index: usize) -> String {
        self.entries[index].path.clone()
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
        Ok(Box::new(Zip::open(Box::new(file))?))
    }
}
