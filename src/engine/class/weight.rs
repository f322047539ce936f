//! How surely a file shows that somebody handed something in.

use std::collections::HashMap;

use super::gather::Item;
use super::kinds::{self, has_extension};
use super::names::{Name, NameKind};
use super::{Attempt, SkipReason, file_name, problems, split};
use crate::engine::source::encoding;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A test's input or answer.
    #[default]
    Data,
    /// A tool's file, a spreadsheet or a test.
    Support,
    /// Code that reads no input, and that a file beside it names.
    Helper,
    Other,
    /// Also an archive that did not open, or code that may be for another problem.
    Document,
    Program,
}

impl Weight {
    /// Of the folder that it is in: a repository with nothing but its `.git` is still somebody's.
    pub fn for_folder(self) -> Self {
        match self {
            Self::Support | Self::Helper => Self::Other,
            _ => self,
        }
    }

    /// Whether a file or folder is the tutor's or a tool's, if its name could not be a student's.
    pub fn is_stray(self, name: &Name, could_be_student: bool) -> bool {
        self <= Self::Support
            || !could_be_student && (name.kind == NameKind::Tutor || self < Self::Program)
    }
}

pub fn weights(items: &[Item]) -> Vec<Weight> {
    let mut by_folder: HashMap<&str, Vec<&Attempt>> = HashMap::new();
    for item in items {
        if let Item::Attempt(attempt) = item {
            by_folder
                .entry(split(&attempt.path).0)
                .or_default()
                .push(attempt);
        }
    }
    let weight = |item: &Item| match item {
        Item::Attempt(attempt) => of_code(attempt, &by_folder[split(&attempt.path).0]),
        Item::Skipped(skipped) => of_other(&skipped.path, skipped.why),
        Item::Excluded(_) => Weight::Support,
        Item::Folder(_) => Weight::Other,
    };
    items.iter().map(weight).collect()
}

fn of_other(path: &str, why: SkipReason) -> Weight {
    match why {
        SkipReason::Tool | SkipReason::Repeated => Weight::Support,
        _ if has_extension(path, "in out ans") => Weight::Data,
        _ if has_extension(path, "csv xls xlsx json yml yaml toml exe class o") => Weight::Support,
        _ if kinds::is_project_file(path) || kinds::is_header(path) => Weight::Support,
        _ if why <= SkipReason::Document && !kinds::is_picture(path) => Weight::Document,
        _ => Weight::Other,
    }
}

fn of_code(attempt: &Attempt, beside: &[&Attempt]) -> Weight {
    let text = |attempt: &Attempt| {
        encoding::decode(attempt.bytes.as_deref().unwrap_or_default())
            .0
            .into_owned()
    };
    let stem = file_name(&attempt.path)
        .split('.')
        .next()
        .unwrap_or_default();
    let names_it = |other: &&Attempt| other.path != attempt.path && text(other).contains(stem);
    let signs = problems::Signs::of(attempt, file_name(&attempt.path), true);
    if signs.is_test {
        Weight::Support
    // A short name is in any code, and one solution has only so many files.
    } else if stem.len() > 2
        && !kinds::reads_input(&text(attempt))
        && beside.iter().take(20).any(names_it)
    {
        Weight::Helper
    } else if signs.is_likely() {
        Weight::Program
    } else {
        Weight::Document
    }
}
