//! A class as it arrives: folders, zips and loose files, sorted into students and their attempts.
//!
//! Each file ends up as an attempt, or as left out for a reason. Nothing is unpacked: code is read
//! into memory, and an entry's name is never used as a path.

mod archive;
mod chance;
mod entries;
mod gather;
mod kinds;
mod layout;
mod names;
mod online_text;
mod platforms;
mod problems;
mod readings;
mod roster;
mod rule;
mod students;
mod tree;
mod weight;

use std::io;

pub use archive::{Limit, Zip};
pub use entries::{Entries, Seekable, Spool};
pub use gather::{Choice, Rules};
pub use kinds::{FEEDBACK_MARK, is_archive, is_zip, why_not_entered};
pub use rule::Rule;
pub use students::{Gathered, Top, order, tell_apart};

use crate::engine::source::language::Language;

#[derive(Default)]
pub struct Class {
    /// The rule that was used. Any others are as may be meant, and leave the class in doubt.
    pub readings: Vec<Reading>,
    pub students: Vec<Student>,
    /// What is no student's.
    pub skipped: Vec<Skipped>,
}

/// A rule, and the students that it gives.
#[derive(Clone)]
pub struct Reading {
    pub rule: String,
    pub count: usize,
    pub first_names: Vec<String>,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// What tells them from a namesake: a platform's id, or the name of their file or folder.
    pub mark: String,
    /// As their platform's sheet of grades has it, or empty.
    pub platform_id: String,
    /// The class's readings, if they disagree about this student.
    pub doubt: Vec<Reading>,
    pub attempts: Vec<Attempt>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Attempt {
    /// Its parts are parted by `/`, and a zip is one of them. A grade's starts below the folders around all the students.
    pub path: String,
    /// The end of the path, inside the student's own folder.
    pub own: String,
    pub language: Language,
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
    Link,
    Document,
    /// A zip has two entries of one name, and only the last can be read.
    Repeated,
    /// The rule gives it to no student.
    Nobodys,
    NotChosen,
    OtherProblem,
    Test,
    NotCode,
    Tool,
}

pub fn file_name(path: &str) -> &str {
    split(path).1
}

/// The folder that holds `path`, with its `/`, and the name in it. A folder's own `/` is dropped.
fn split(path: &str) -> (&str, &str) {
    let path = path.trim_end_matches('/');
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
