//! All the grades in a feedback folder, and how a run updates them.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::grade::Grade;
use super::row::Row;
use super::{sheet, skipped};
use crate::engine::class::{Class, Roster, Rule, SkipReason, Student};
use crate::engine::run::outcome::Verdict;
use crate::view::report::Entry;
use crate::view::{Lang, escape};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Gradebook {
    version: u32,
    pub rows: Vec<Row>,
    /// Work that was nobody's, in any run so far: each path, and why.
    pub(super) unowned: Vec<(String, String)>,
}

impl Gradebook {
    /// `None` if it is damaged, or from a later release.
    pub fn read(json: &[u8]) -> Option<Self> {
        let book: Self = serde_json::from_slice(json).ok()?;
        let is_sound = |row: &Row| sheet::page_number(&row.page) == Some(row.number);
        Some(book).filter(|book| book.version == VERSION && book.rows.iter().all(is_sound))
    }

    /// Of a folder from before there was a gradebook: from its `grades.csv`, and the paths of its files.
    pub fn of_sheet<'a>(lang: Lang, sheet: &[u8], files: impl Iterator<Item = &'a str>) -> Self {
        Self {
            rows: sheet::rows(lang, sheet, files),
            ..Self::default()
        }
    }
}

/// A gradebook while a class is graded into it.
pub struct Update {
    /// One for each student of this run. Until that student is graded, it holds their earlier grade, if any.
    pub rows: Vec<Row>,
    /// For each student, the places of their earlier rows, the best first. Rows that a run left apart may now be one.
    earlier: Vec<Vec<usize>>,
    book: Gradebook,
    /// The places of the earlier rows whose grades this run has replaced.
    replaced: HashSet<usize>,
    /// The students whose scores this run has changed, and those who had no row in a gradebook that had others.
    pub(super) changed: Vec<usize>,
    pub(super) added: Vec<usize>,
}

impl Update {
    pub fn new(lang: Lang, mut book: Gradebook, class: &Class, roster: Option<&Roster>) -> Self {
        let earlier = earlier_rows(&book.rows, &class.students, roster);
        let mut number = book.rows.iter().map(|row| row.number).max().unwrap_or(0);
        let is_listed = roster.is_some();
        let has_successor: HashSet<usize> = earlier.iter().flatten().copied().collect();
        let keeps_name = |(place, _): &(usize, &Row)| !is_listed || !has_successor.contains(place);
        let mut names: HashSet<String> = book
            .rows
            .iter()
            .enumerate()
            .filter(keeps_name)
            .map(|(_, row)| row.student.clone())
            .collect();
        let row = |(student, earlier): (&Student, &Vec<usize>)| {
            let mut row = earlier
                .first()
                .map(|&place| book.rows[place].clone())
                .unwrap_or_default();
            let is_new = earlier.is_empty();
            if is_new {
                number += 1;
                row.number = number;
            }
            // A late Jo is still `Jo (22)`, and a name from the class list is not given up for a file's.
            let name = escape::name(&student.name);
            if is_new
                || is_listed
                || !row.is_listed
                    && !row.student.starts_with(&format!("{name} ("))
                    && row.student != name
            {
                let marked = [&student.mark, &row.number.to_string()]
                    .map(|mark| format!("{name} ({})", escape::name(mark)));
                let mut choices = [name]
                    .into_iter()
                    .chain(marked.into_iter().filter(|name| !name.ends_with("()")));
                row.student = choices
                    .find(|name| names.insert(name.clone()))
                    .unwrap_or(row.student);
            }
            if is_new {
                row.page = page(&row);
            }
            row.is_listed |= is_listed;
            for (cell, id) in [
                (&mut row.id, &student.id),
                (&mut row.platform_id, &student.platform_id),
            ] {
                *cell = Some(escape::name(id))
                    .filter(|id| !id.is_empty())
                    .unwrap_or(std::mem::take(cell));
            }
            row
        };
        let rows = class.students.iter().zip(&earlier).map(row).collect();

        let own: HashSet<String> = class.students.iter().flat_map(paths).collect();
        let unowned = class
            .skipped
            .iter()
            .filter(|skipped| skipped.why <= SkipReason::Nobodys);
        let unowned = Vec::from_iter(
            unowned.map(|skipped| (escape::name(&skipped.path), skipped::why(lang, skipped.why))),
        );
        let again: HashSet<&String> = unowned.iter().map(|(path, _)| path).collect();
        book.unowned
            .retain(|(path, _)| !own.contains(path) && !again.contains(path));
        book.unowned.extend(unowned);
        let added =
            (0..earlier.len()).filter(|&index| earlier[index].is_empty() && !book.rows.is_empty());
        Self {
            rows,
            added: added.collect(),
            earlier,
            book,
            replaced: HashSet::new(),
            changed: Vec::new(),
        }
    }

    /// Enters a student's grade, unless that would lose a better-founded one. Says whether it did.
    pub fn enter(&mut self, lang: Lang, index: usize, grade: &Grade) -> bool {
        let old = &mut self.rows[index];
        let mut new = grade.row(lang, old);
        if !self.earlier[index].is_empty() {
            // The file that had the verdict has turned out not to be a whole program for this problem.
            let is_ruled_out = |skipped: &crate::engine::class::Skipped| {
                matches!(skipped.why, SkipReason::Helper | SkipReason::OtherProblem)
                    && old.file.contains('/')
                    && escape::name(&skipped.path).ends_with(&old.file)
            };
            let is_decided = grade.is_in_several_files || grade.skipped.iter().any(is_ruled_out);
            let is_partial = grade.attempts.iter().any(|entry| entry.verdict().is_none())
                || grade.attempts.is_empty();
            let is_worse =
                new.score.compare(&old.score).is_lt() && new.verdict() != Some(Verdict::Accepted);
            if !is_decided
                && (is_partial && is_worse
                    || new.is_absent && !old.is_absent && !old.reason.is_empty())
            {
                if !new.is_absent && !grade.attempts.iter().any(Entry::is_stopped) {
                    old.kept_because = lang.earlier_grade_kept(&new.reason);
                }
                return false;
            }
            if new.score.compare(&old.score).is_ne() || new.score.verdict != old.score.verdict {
                new.previous = Some(old.score.clone());
                self.changed.push(index);
            }
            self.replaced.extend(&self.earlier[index]);
        }
        *old = new;
        true
    }

    /// The new gradebook, and the pages that no row has any more. A class list's rows come first, in its order.
    pub fn finish(mut self, has_list: bool) -> (Gradebook, Vec<String>) {
        let (mut placed, mut dropped) = (Vec::new(), Vec::new());
        let continued: HashSet<usize> = self
            .earlier
            .iter()
            .filter_map(|places| places.first().copied())
            .collect();
        for (row, earlier) in self.rows.into_iter().zip(&self.earlier) {
            placed.push((
                if has_list {
                    None
                } else {
                    Some(earlier.first().copied().unwrap_or(usize::MAX))
                },
                row,
            ));
        }
        for (place, row) in self
            .book
            .rows
            .into_iter()
            .enumerate()
            .filter(|(place, _)| !continued.contains(place))
        {
            match self.replaced.contains(&place) {
                true => dropped.push(row.page),
                false => placed.push((Some(place), row)),
            }
        }
        placed.sort_by_key(|&(place, _)| place);
        self.book.rows = placed.into_iter().map(|(_, row)| row).collect();
        (
            Gradebook {
                version: VERSION,
                ..self.book
            },
            dropped,
        )
    }
}

/// Its path in the feedback folder. The number keeps it apart from every other page, and from the
/// names that Windows reserves.
fn page(row: &Row) -> String {
    let words = row
        .student
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let name: String = Vec::from_iter(words).join("-").chars().take(40).collect();
    format!("students/{:03}-{name}.html", row.number)
}

/// Each way in which an earlier run may have written the path of one of the student's files.
fn paths(student: &Student) -> impl Iterator<Item = String> {
    let own = student.attempts.iter().map(|attempt| &attempt.path);
    let own = own.chain(student.skipped.iter().map(|skipped| &skipped.path));
    let Student {
        source, wrapper, ..
    } = student;
    let forms = move |path| {
        [
            format!("{path}"),
            format!("{wrapper}{path}"),
            format!("{source}/{wrapper}{path}"),
        ]
    };
    own.flat_map(forms).map(|path| escape::name(&path))
}

/// For each student, the places of the rows that are theirs, the best first.
fn earlier_rows(rows: &[Row], students: &[Student], roster: Option<&Roster>) -> Vec<Vec<usize>> {
    // A key that two students share finds neither.
    let mut owners: HashMap<(&str, String), Option<usize>> = HashMap::new();
    for (index, student) in students.iter().enumerate().filter(|_| !rows.is_empty()) {
        let keys = [
            ("id", &student.id),
            ("platform", &student.platform_id),
            ("name", &student.name),
        ];
        let keys = keys.map(|(kind, key)| (kind, escape::name(key)));
        for key in keys
            .into_iter()
            .chain(paths(student).map(|path| ("path", path)))
        {
            let owner = owners.entry(key).or_insert(Some(index));
            *owner = owner.filter(|&owner| owner == index);
        }
    }
    let platforms = Rule::platforms();
    let owner = |row: &Row| {
        let by = |kind, key: &str| {
            *owners
                .get(&(kind, key.to_owned()))
                .filter(|_| !key.is_empty())?
        };
        // A row that was named after its file goes to whoever has that file now.
        let is_named_after_file = !row.is_listed && row.file.contains(&row.student);
        let listed = || {
            let (roster, path) = (
                roster.filter(|_| !row.is_listed)?,
                if is_named_after_file {
                    &row.file
                } else {
                    &row.student
                },
            );
            let named = platforms
                .owner(path)
                .map(|owner| roster.find_named(&owner, path));
            named.unwrap_or_else(|| roster.find(path)).ok()
        };
        let differ = |old: &str, new: &str| !old.is_empty() && !new.is_empty() && old != new;
        let is_same_person = |&index: &usize| {
            !differ(&row.id, &students[index].id)
                && (roster.is_some() || !differ(&row.platform_id, &students[index].platform_id))
        };
        let by_file = by("path", &row.file).filter(|_| is_named_after_file);
        let alike = [by("name", &row.student), by_file, by("path", &row.student)]
            .into_iter()
            .flatten();
        // Rows that share a platform's ID were kept apart because that ID may be no ID at all.
        let by_id = by("id", &row.id).or(by("platform", &row.platform_id)
            .filter(|_| row.student != row.file || roster.is_some()));
        by_id.or_else(|| {
            alike
                .chain(std::iter::once_with(listed).flatten())
                .find(is_same_person)
        })
    };
    let mut earlier = vec![Vec::new(); students.len()];
    for (place, row) in rows.iter().enumerate() {
        if let Some(index) = owner(row) {
            earlier[index].push(place);
        }
    }
    let merit = |&place: &usize| {
        std::cmp::Reverse((
            rows[place].verdict() == Some(Verdict::Accepted),
            rows[place].score.passed,
        ))
    };
    earlier
        .iter_mut()
        .for_each(|places| places.sort_by_key(merit));
    earlier
}
