//! Why this machine could not judge a solution. None of these is a verdict.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use kolo::engine::run::host::Ending;
use kolo::engine::source::language::Language;

use super::version::Version;

#[derive(Clone, Debug)]
pub enum Error {
    /// Ctrl-C, or another request to stop.
    Interrupted,
    NoToolchain(Language),
    /// The variable that should name the compiler, and its value.
    BadVariable(Language, &'static str, String),
    BrokenToolchain {
        language: Language,
        /// The first line of its complaint about an empty program.
        said: String,
        was_confined: bool,
    },
    TooOld {
        language: Language,
        found: Version,
        needed: Version,
        /// The line that needs it, and its text.
        line: (usize, String),
    },
    NoCommand(PathBuf),
    CannotRun(PathBuf, Arc<io::Error>),
    ToolDied(PathBuf, Ending),
    /// A tool, and its line about a full disk or the like.
    Shortage(PathBuf, String),
    NoScratch(Arc<io::Error>),
    CannotConfine(Arc<io::Error>),
}

pub type Result<T> = std::result::Result<T, Error>;

pub fn cannot_confine(error: io::Error) -> Error {
    Error::CannotConfine(error.into())
}

pub fn no_scratch(error: io::Error) -> Error {
    Error::NoScratch(error.into())
}
