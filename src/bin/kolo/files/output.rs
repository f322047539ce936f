//! Output files: written whole or not at all, and never over the user's work.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf, is_separator};

use kolo::Puzzle;
use same_file::Handle;

use super::{Cause, Error, Result, input};

/// A file that has been found safe to write.
pub struct Output<'a> {
    pub path: &'a Path,
    pub kind: OutputKind,
}

#[derive(Clone, Copy)]
pub enum OutputKind {
    Page,
    Input,
}

impl OutputKind {
    /// Whether a file that starts with `start` is empty, or one that kolo could have written.
    fn is_replaceable(self, start: &[u8]) -> bool {
        // Every release's pages have had this policy, word for word.
        const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
        start.is_empty()
            || match self {
                Self::Page => {
                    start.starts_with(b"<!doctype html>\n")
                        && String::from_utf8_lossy(start).contains(POLICY)
                }
                Self::Input => Puzzle::validate(start).is_ok(),
            }
    }
}

impl<'a> Output<'a> {
    /// Checks `path`, if there is one, before any work is done. It may not be one of `inputs`.
    pub fn optional(
        path: Option<&'a Path>,
        kind: OutputKind,
        inputs: &[PathBuf],
    ) -> Result<Option<Self>> {
        path.map(|path| Self::new(path, kind, inputs)).transpose()
    }

    fn new(path: &'a Path, kind: OutputKind, inputs: &[PathBuf]) -> Result<Self> {
        let text = path.to_string_lossy();
        if text == "-" || text.trim_end_matches('.').ends_with(is_separator) {
            return Err(Cause::NotAFileName.at(path));
        }
        if path.is_dir() {
            return Err(unwritable(path, io::ErrorKind::IsADirectory.into()));
        }
        fs::read_dir(parent(path)).map_err(|error| unwritable(path, error))?;
        let output = Self { path, kind };
        if let Some(target) = handle(path) {
            let is_target = |input: &PathBuf| match input::is_stdin(input) {
                true => Handle::stdin().is_ok_and(|stdin| stdin == target),
                false => handle(input).is_some_and(|input| input == target),
            };
            if inputs.iter().any(is_target) {
                return Err(Cause::WouldOverwrite.at(path));
            }
        }
        output.check_contents()?;
        Ok(output)
    }

    fn check_contents(&self) -> Result<()> {
        let is_replaced = self.path.is_file() && self.stream().is_none();
        match is_replaced && !self.kind.is_replaceable(&input::head(self.path, 4096)?) {
            true => Err(Cause::NotOurOutput.at(self.path)),
            false => Ok(()),
        }
    }

    /// stdout or stderr, if that is redirected to this file. Replacing it would lose what the stream
    /// has written.
    fn stream(&self) -> Option<Handle> {
        let target = handle(self.path)?;
        let streams = [Handle::stdout(), Handle::stderr()];
        streams.into_iter().flatten().find(|it| *it == target)
    }

    pub fn is_same_as(&self, other: &Output) -> bool {
        resolved(self.path) == resolved(other.path)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        // Judging takes long enough for the user to have saved something there.
        self.check_contents()?;
        let written = match self.stream() {
            Some(mut stream) => stream.as_file_mut().write_all(text.as_bytes()),
            None => replace(&resolved(self.path), text),
        };
        written.map_err(|error| unwritable(self.path, error))
    }
}

/// Opening anything but an ordinary file, such as a named pipe, could block.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub fn unwritable(path: &Path, error: io::Error) -> Error {
    Cause::Unwritable(error).at(path)
}

/// The folder that holds `path`.
pub fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// The one name of the file, which need not exist yet. A link is written through, not replaced.
fn resolved(path: &Path) -> PathBuf {
    let target = path
        .read_link()
        .map_or(path.to_owned(), |it| parent(path).join(it));
    let new_file = || {
        Some(
            parent(&target)
                .canonicalize()
                .ok()?
                .join(target.file_name()?),
        )
    };
    let found = path.canonicalize().ok().or_else(new_file);
    found.unwrap_or(path.to_owned())
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|about| !about.is_file()) {
        // A device or a pipe must stay what it is.
        let mut device = fs::File::options().write(true).open(path)?;
        return device.write_all(text.as_bytes());
    }
    // Made by `create_new`, it gets the permissions of any new file and not a temporary one's.
    let mut draft =
        tempfile::Builder::new().make_in(parent(path), |path| fs::File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Some(about) = existing {
        draft.as_file().set_permissions(about.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
