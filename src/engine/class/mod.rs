//! A class as it arrives: folders, zips and loose files, sorted into students and their attempts.
//!
//! Each file ends up as an attempt, or as left out for a reason. Nothing is unpacked: code is read
//! into memory, and an entry's name is never used as a path.

mod archive;
mod download;
mod entries;
mod gather;
mod helpers;
mod keys;
mod kinds;
mod online_text;
mod platforms;
mod programs;
mod roster;
mod rule;
mod students;
mod table;

use std::collections::BTreeSet;
use std::io;

pub use archive::{Limit, Zip};
pub use entries::{Entries, Seekable, Spool};
pub use gather::{Choice, Gathered, Rules, order};
pub use helpers::Need;
pub use kinds::{FEEDBACK_MARK, is_archive, is_zip, why_not_entered};
pub use programs::Signs;
pub use roster::{BadRoster, Roster};
pub use rule::Rule;
pub use students::sort;
pub use table::read_table;

use crate::engine::source::{encoding, language::Language, stem};

#[derive(Default)]
pub struct Class {
    /// With a class list, these are its rows, in its order.
    pub students: Vec<Student>,
    /// What is no student's.
    pub skipped: Vec<Skipped>,
    /// The parts of [`Class::joining_rule`].
    joining: BTreeSet<String>,
    /// The encodings that were guessed for names.
    pub guesses: BTreeSet<&'static str>,
}

impl Class {
    /// If the programs of one folder have a row each: the rule that would join them.
    pub fn joining_rule(&self) -> Option<String> {
        let mut parts = Vec::from_iter(self.joining.iter().map(String::as_str));
        // The first part that fits a path decides, so the loosest must be last.
        parts.sort_by_key(|part| (part.contains('{'), usize::MAX - part.len()));
        (!parts.is_empty()).then(|| parts.join("|"))
    }

    /// All that is not judged, whoever's it is.
    pub fn all_skipped(&self) -> impl Iterator<Item = &Skipped> {
        let own = self.students.iter().flat_map(|student| &student.skipped);
        self.skipped.iter().chain(own)
    }
}

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What tells them from a namesake: an ID, or the name of their file or folder.
    pub mark: String,
    /// Their number on the class list, or empty.
    pub id: String,
    /// As their platform's sheet of grades has it, or empty.
    pub platform_id: String,
    /// The folders around all the students, which the paths below leave out.
    pub wrapper: String,
    /// The name of the folder or zip that holds the wrapper.
    pub source: String,
    pub attempts: Vec<Attempt>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Attempt {
    /// Its parts are parted by `/`, and a zip is one of them.
    pub path: String,
    pub language: Language,
    pub bytes: Result<Vec<u8>, SkipReason>,
    pub signs: Signs,
    /// The student's other files that it refers to.
    pub needs: Vec<Need>,
}

impl Attempt {
    fn text(&self) -> std::borrow::Cow<'_, str> {
        encoding::decode(self.bytes.as_deref().unwrap_or_default()).0
    }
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
    /// It fits more than one row of the class list.
    Ambiguous,
    /// It fits no row of the class list, or not the tutor's pattern.
    Nobodys,
    /// Another of the student's files uses it.
    Helper,
    OtherProblem,
    NotChosen,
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

fn digits(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_digit(), "")
}
