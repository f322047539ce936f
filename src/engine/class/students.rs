//! From what was gathered to students and their attempts, by the user's rule or by the likeliest.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::entries::Entries;
use super::gather::{self, Item, Rules};
use super::readings::readings;
use super::roster::{File, Roster, Row};
use super::rule::{Rule, STUDENT};
use super::weight::{Weight, weights};
use super::{Attempt, Class, Reading, SkipReason, Skipped, Student, kinds, problems, split, tree};

/// What stands at the top of a folder or a zip.
#[derive(Clone, Copy, PartialEq)]
pub enum Top {
    /// Perhaps inside folders that only wrap them.
    Students,
    /// A file that the user named, or a folder or zip with a platform's name for a student.
    OneStudent,
}

/// All that is in a folder or a zip, before it is anybody's.
pub struct Gathered {
    items: Vec<Item>,
    /// One for each item.
    files: Vec<File>,
    name: String,
    top: Top,
    is_by_student: bool,
}

/// A path's place in a list, the same however its Hangul was stored.
pub fn order(path: &str) -> Vec<String> {
    path.split('/').map(|part| part.nfc().collect()).collect()
}

impl Gathered {
    /// An error if `entries` is a zip that passes a limit. `name` is its own, or its folder's.
    pub fn new(
        entries: &mut dyn Entries,
        name: &str,
        top: Top,
        rules: &Rules,
    ) -> Result<Self, SkipReason> {
        let mut items = gather::gather(entries, rules)?;
        // Only an empty folder says anything that its files do not.
        let full: BTreeSet<String> = items
            .iter()
            .map(|item| split(item.path()).0.to_owned())
            .collect();
        let is_full = |folder: &String| {
            full.range(folder.clone()..)
                .next()
                .is_some_and(|next| next.starts_with(folder))
        };
        items.retain(|item| !matches!(item, Item::Folder(folder) if is_full(folder)));
        items.sort_by_cached_key(|item| order(item.path()));
        let file = |(item, weight): (&Item, Weight)| File {
            path: item.path().nfc().collect(),
            weight,
            is_code: matches!(item, Item::Attempt(_)),
        };
        let name = if kinds::is_zip(name) {
            tree::stem(name)
        } else {
            name
        };
        Ok(Self {
            files: items.iter().zip(weights(&items)).map(file).collect(),
            items,
            name: name.nfc().collect(),
            top,
            is_by_student: rules.is_by_student,
        })
    }

    pub fn sort(&self, rule: Option<&Rule>) -> Class {
        let rosters = self.rosters(rule);
        let Some((roster, others)) = rosters.split_first() else {
            return Class::default();
        };
        let wrapping = wrapping(roster);
        let depth = wrapping.matches('/').count();
        let below = |index: usize| match self.files[index].path.starts_with(wrapping)
            && self.is_by_student
        {
            true => after(self.items[index].path(), depth),
            false => self.items[index].path(),
        };
        let differences: Vec<Vec<bool>> = others
            .iter()
            .map(|other| roster.differences(other))
            .collect();
        let is_worth_saying =
            self.top == Top::Students || !others.is_empty() || roster.students.len() > 1;
        let mut class = Class {
            readings: (rosters.iter().filter(|_| is_worth_saying))
                .map(|roster| self.reading(roster))
                .collect(),
            ..Class::default()
        };
        let mut is_owned = vec![false; self.items.len()];
        for (at, row) in roster.students.iter().enumerate() {
            let mut student = Student {
                name: self.name_of(row),
                mark: match row.is_from_platform {
                    true => row.id.clone(),
                    false => after(&row.entry, depth).to_owned(),
                },
                platform_id: row.platform_id.clone(),
                doubt: match differences.iter().any(|differs| differs[at]) {
                    true => class.readings.clone(),
                    false => Vec::new(),
                },
                ..Student::default()
            };
            for &(index, parts) in &row.files {
                is_owned[index] = true;
                self.give(
                    &mut student,
                    index,
                    below(index),
                    after(self.items[index].path(), parts),
                );
            }
            class.students.push(student);
        }
        for index in (0..self.items.len()).filter(|&index| !is_owned[index]) {
            let why = match &self.items[index] {
                // A row for each file leaves none out for being nobody's.
                Item::Attempt(_) if !self.is_by_student => {
                    let mut nobody = Student::default();
                    self.give(&mut nobody, index, below(index), "");
                    class.students.push(nobody);
                    continue;
                }
                Item::Skipped(skipped)
                    if skipped.why != SkipReason::Document || !self.is_by_student =>
                {
                    skipped.why
                }
                Item::Excluded(_) => SkipReason::NotChosen,
                Item::Folder(_) => continue,
                _ => SkipReason::Nobodys,
            };
            let path = below(index).to_owned();
            class.skipped.push(Skipped { path, why });
        }
        for student in &mut class.students {
            problems::keep_this_problem(student, self.is_by_student);
        }
        class
    }

    fn rosters(&self, rule: Option<&Rule>) -> Vec<Roster> {
        // A folder or a zip may hold a class, whatever its name says.
        let is_class =
            self.top == Top::Students || self.files.iter().any(|file| file.path.contains('/'));
        let as_named = || Rule::new(&format!("{}|{STUDENT}", Rule::platforms().text));
        match rule.cloned().or_else(|| as_named().filter(|_| !is_class)) {
            Some(rule) => vec![Roster::new(&self.files, rule, is_class)],
            None => readings(&self.files, &self.name, self.is_by_student),
        }
    }

    fn name_of(&self, row: &Row) -> String {
        if row.name.is_empty() {
            &self.name
        } else {
            &row.name
        }
        .clone()
    }

    fn reading(&self, roster: &Roster) -> Reading {
        Reading {
            rule: roster.rule.text.clone(),
            count: roster.students.len(),
            first_names: roster
                .students
                .iter()
                .take(3)
                .map(|row| self.name_of(row))
                .collect(),
        }
    }

    /// `own` is the part of its path that the student chose.
    fn give(&self, student: &mut Student, index: usize, path: &str, own: &str) {
        let path = path.to_owned();
        let why = match &self.items[index] {
            Item::Attempt(attempt) => {
                let own = own.to_owned();
                return student.attempts.push(Attempt {
                    path,
                    own,
                    ..attempt.clone()
                });
            }
            Item::Skipped(skipped) => skipped.why,
            Item::Excluded(_) => SkipReason::NotChosen,
            Item::Folder(_) => return,
        };
        student.skipped.push(Skipped { path, why });
    }
}

/// `path` without its first few parts.
fn after(path: &str, parts: usize) -> &str {
    let start: usize = path.split_inclusive('/').take(parts).map(str::len).sum();
    &path[start..]
}

/// The folders around all the students.
fn wrapping(roster: &Roster) -> &str {
    let mut folder = roster
        .students
        .first()
        .map_or("", |row| split(&row.entry).0);
    while !roster
        .students
        .iter()
        .all(|row| split(&row.entry).0.starts_with(folder))
    {
        folder = split(folder).0;
    }
    folder
}

/// Gives namesakes their marks, and then a number if they are still alike.
pub fn tell_apart(students: &mut [Student]) {
    let by_mark = |_, student: &Student| student.mark.replace(".zip/", ".zip").nfc().collect();
    let by_number = |index: usize, _: &Student| (index + 1).to_string();
    for detail in [&by_mark as &dyn Fn(usize, &Student) -> String, &by_number] {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for student in students.iter() {
            *counts.entry(student.name.clone()).or_default() += 1;
        }
        for (index, student) in students.iter_mut().enumerate() {
            if counts[&student.name] > 1 {
                student.name = format!("{} ({})", student.name, detail(index, student));
            }
        }
    }
}
