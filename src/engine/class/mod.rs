//! A class as it arrives: folders, zips and loose files, sorted into students and their attempts.
//!
//! Each file ends up as an attempt, or as left out for a reason. Nothing is unpacked: code is read
//! into memory, and an entry's name is never used as a path.

mod archive;
mod entries;
mod gather;
mod kinds;
mod names;
mod online_text;
mod problems;
mod students;

use std::io;

pub use archive::{Limit, Zip};
pub use entries::{Entries, Seekable, Spool};
pub use gather::{Choice, Rules};
pub use kinds::{FEEDBACK_MARK, is_zip, why_not_entered};
pub use names::is_from_platform;
pub use students::{Top, order, tell_apart};

use crate::engine::source::language::Language;

#[derive(Default)]
pub struct Class {
    /// The folders around all the students, each with its `/`. Every other path starts below them.
    pub wrapping: String,
    pub students: Vec<Student>,
    /// What is no student's.
    pub skipped: Vec<Skipped>,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// What tells them from a namesake: a platform's id, or the name of their file or folder.
    pub mark: String,
    pub attempts: Vec<Attempt>,
    pub skipped: Vec<Skipped>,
}

pub struct Attempt {
    /// Its parts are parted by `/`, and a zip is one of them.
    pub path: String,
    pub language: Language,
    /// Whether only its text says that it is code.
    pub is_guess: bool,
    pub bytes: Result<Vec<u8>, SkipReason>,
    /// The names of other source files and headers beside it.
    pub neighbours: Vec<String>,
}

/// A file, or a whole folder or zip, that is not judged.
#[derive(Clone)]
pub struct Skipped {
    pub path: String,
    pub why: SkipReason,
}

/// The likeliest to have hidden a solution is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkipReason {
    Locked,
    Damaged,
    Past(Limit),
    Unreadable(io::ErrorKind),
    OtherArchive,
    TooLarge,
    Document,
    Link,
    /// A zip has two entries of one name, and only the last can be read.
    Repeated,
    NotChosen,
    OtherProblem,
    Test,
    NotCode,
    Tool,
}

impl Class {
    /// An error if `entries` is a zip that passes a limit. `name` is its own, or its folder's.
    pub fn gather(
        entries: &mut dyn Entries,
        name: &str,
        top: Top,
        rules: &Rules,
    ) -> Result<Self, SkipReason> {
        let mut class = students::sort(gather::gather(entries, rules)?, name, top);
        for student in &mut class.students {
            problems::keep_this_problem(student, rules.is_by_student);
        }
        Ok(class)
    }
}

pub fn file_name(path: &str) -> &str {
    split(path).1
}

/// The folder that holds `path`, with its `/`, and the name in it. A folder's own `/` is dropped.
fn split(path: &str) -> (&str, &str) {
    let path = path.trim_end_matches('/');
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
