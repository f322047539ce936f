//! The user's files: inputs, outputs and a class's folders.

pub mod class;
mod entries;
pub mod feedback;
pub mod input;
pub mod output;
pub mod package;
pub mod sources;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use kolo::InputError;
use kolo::engine::class::SkipReason;

/// What is wrong with the file or folder at `path`.
#[derive(Debug)]
pub struct Error {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    Unreadable(io::Error),
    Unwritable(io::Error),
    Refused(InputError),
    TooLarge {
        mib: u64,
    },
    NotAFile,
    WouldOverwrite,
    NotOurOutput,
    NotAFileName,
    NotEmpty,
    NotFeedback,
    FeedbackInUse,
    /// A file of a feedback folder, and where its replacement waits.
    NotReplaced(io::Error, PathBuf),
    /// A zip that cannot be opened.
    NotOpened(SkipReason),
    NoSources,
    NoTests,
}

impl Cause {
    pub fn at(self, path: &Path) -> Error {
        Error {
            path: path.to_owned(),
            cause: match self {
                Self::Unreadable(error) if cfg!(windows) => Self::Unreadable(plainer(error, path)),
                other => other,
            },
        }
    }
}

/// Windows denies access to a folder that is opened as a file, and calls a wildcard that matched
/// nothing a name with bad syntax.
fn plainer(error: io::Error, path: &Path) -> io::Error {
    match error.kind() {
        ErrorKind::PermissionDenied if path.read_dir().is_ok() => ErrorKind::IsADirectory.into(),
        ErrorKind::InvalidFilename => ErrorKind::NotFound.into(),
        _ => error,
    }
}

pub type Result<T> = std::result::Result<T, Error>;
