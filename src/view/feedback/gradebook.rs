//! All the grades in a feedback folder, and how a run updates them.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::earlier::{earlier_rows, paths};
use super::grade::Grade;
use super::row::Row;
use super::{sheet, skipped};
use crate::engine::class::{Class, Roster, SkipReason, Skipped, Student};
use crate::engine::run::outcome::Verdict;
use crate::view::{Lang, escape};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Gradebook {
    version: u32,
    pub rows: Vec<Row>,
    /// Work that was nobody's, in any run so far: each path, and why.
    pub(super) unowned: Vec<(String, String)>,
    /// How many files this run has not judged because it was stopped.
    #[serde(skip)]
    pub stopped: usize,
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

    /// Adds the work that is nobody's in `class`, and forgets what now has an owner.
    fn note_unowned(&mut self, lang: Lang, class: &Class) {
        let entry = |it: &Skipped| (escape::name(&it.path), skipped::why(lang, it.why));
        let may_be_work = |it: &&Skipped| it.why <= SkipReason::Nobodys;
        let unowned = Vec::from_iter(class.skipped.iter().filter(may_be_work).map(entry));
        let mut met: HashSet<String> = class.students.iter().flat_map(paths).collect();
        met.extend(unowned.iter().map(|(path, _)| path.clone()));
        self.unowned.retain(|(path, _)| !met.contains(path));
        self.unowned.extend(unowned);
    }
}

/// A gradebook while a class is graded into it.
pub struct Update {
    /// One for each student of this run. Until that student is graded, it holds their earlier grade, if any.
    pub rows: Vec<Row>,
    /// For each student, the places of their earlier rows, the best first. Rows that a run left apart may now be one.
    earlier: Vec<Vec<usize>>,
    book: Gradebook,
    has_list: bool,
    /// The places of the earlier rows whose grades this run has replaced.
    replaced: HashSet<usize>,
    /// The students whose earlier grade was for a file that this run has, and does not give to them.
    disowned: HashSet<usize>,
    /// The students whose scores this run has changed.
    pub(super) changed: BTreeSet<usize>,
}

impl Update {
    pub fn new(lang: Lang, mut book: Gradebook, class: &Class, roster: Option<&Roster>) -> Self {
        book.note_unowned(lang, class);
        let earlier = earlier_rows(&book.rows, &class.students, roster);
        let has_list = roster.is_some();
        let mut names: HashSet<String> = book.rows.iter().map(|row| row.student.clone()).collect();
        for &place in earlier.iter().filter_map(|places| places.first()) {
            names.remove(&book.rows[place].student);
        }
        let mut last = book.rows.iter().map(|row| row.number).max().unwrap_or(0);
        let mut rows = Vec::new();
        for (student, places) in class.students.iter().zip(&earlier) {
            let best = places.first().map(|&place| &book.rows[place]);
            let mut row = best.cloned().unwrap_or_default();
            if places.is_empty() {
                last += 1;
                row.number = last;
            }
            row.student = free_name(&row, student, has_list, &mut names);
            if places.is_empty() {
                row.page = page(&row);
            }
            row.is_listed |= has_list;
            if !student.id.is_empty() {
                row.id = escape::name(&student.id);
            }
            if !student.platform_id.is_empty() {
                row.platform_id = escape::name(&student.platform_id);
            }
            rows.push(row);
        }
        Self {
            disowned: disowned(&rows, class),
            rows,
            earlier,
            book,
            has_list,
            replaced: HashSet::new(),
            changed: BTreeSet::new(),
        }
    }

    /// Enters a student's grade, unless their earlier one is to stay. Says whether it did.
    pub fn enter(&mut self, lang: Lang, index: usize, grade: &Grade) -> bool {
        let stopped = grade.attempts.iter().filter(|it| it.is_stopped()).count();
        self.book.stopped += stopped;
        let (old, has_earlier) = (&mut self.rows[index], !self.earlier[index].is_empty());
        let mut new = grade.row(lang, old);
        if has_earlier && !self.disowned.contains(&index) && stays(old, &new, grade) {
            if !new.is_absent && stopped == 0 {
                old.kept_because = lang.earlier_grade_kept(&new.reason);
            }
            return false;
        }
        let is_changed = new.score.compare(&old.score).is_ne() || new.verdict() != old.verdict();
        if has_earlier && is_changed {
            new.previous = Some(old.score.clone());
            self.changed.insert(index);
        }
        self.replaced.extend(&self.earlier[index]);
        *old = new;
        true
    }

    /// The rows of students who are new to a gradebook that had others.
    pub(super) fn added(&self) -> impl Iterator<Item = &Row> {
        let all = self.rows.iter().zip(&self.earlier);
        let new = all.filter(|(_, places)| places.is_empty() && !self.book.rows.is_empty());
        new.map(|(row, _)| row)
    }

    /// Whether an earlier run had a class list, and this one has none.
    pub(super) fn lacks_list(&self) -> bool {
        !self.has_list && self.book.rows.iter().any(|row| row.is_listed)
    }

    /// The new gradebook, and the pages that no row has any more. A class list's rows come first, in its order.
    pub fn finish(mut self) -> (Gradebook, Vec<String>) {
        let mut old = Vec::from_iter(self.book.rows.drain(..).map(Some));
        let mut placed = Vec::new();
        for (row, places) in self.rows.into_iter().zip(&self.earlier) {
            let place = places.first().copied().inspect(|&place| old[place] = None);
            placed.push(((!self.has_list).then(|| place.unwrap_or(usize::MAX)), row));
        }
        let dropped = self.replaced.iter().filter_map(|&place| old[place].take());
        let dropped = dropped.map(|row| row.page).collect();
        let kept = old.into_iter().enumerate();
        placed.extend(kept.filter_map(|(place, row)| Some((Some(place), row?))));
        placed.sort_by_key(|&(place, _)| place);
        self.book.rows = placed.into_iter().map(|(_, row)| row).collect();
        self.book.version = VERSION;
        (self.book, dropped)
    }
}

/// The students whose row is for a file that is now another's or nobody's, as when the class list has been corrected.
fn disowned(rows: &[Row], class: &Class) -> HashSet<usize> {
    let unowned = class.skipped.iter().map(|it| escape::name(&it.path));
    let owned = class.students.iter().flat_map(paths);
    let all: HashSet<String> = owned.chain(unowned).collect();
    let is_disowned = |&index: &usize| {
        let file = &rows[index].file;
        all.contains(file) && paths(&class.students[index]).all(|own| own != *file)
    };
    (0..rows.len()).filter(is_disowned).collect()
}

/// Whether the row `old` is better founded than `new`, which is of `grade`.
fn stays(old: &Row, new: &Row, grade: &Grade) -> bool {
    // The file that had the verdict may have turned out not to be a whole program for this problem.
    let is_ruled_out = |skipped: &Skipped| {
        let path = format!("/{}", escape::name(&skipped.path));
        matches!(skipped.why, SkipReason::Helper | SkipReason::OtherProblem)
            && path.ends_with(&format!("/{}", old.file))
    };
    if grade.is_in_several_files || grade.skipped.iter().any(is_ruled_out) {
        return false;
    }
    let has_gap = new.verdict().is_none() || grade.attempts.iter().any(|it| it.verdict().is_none());
    let is_worse =
        new.score.compare(&old.score).is_lt() && new.verdict() != Some(Verdict::Accepted);
    // A run with no file of the student's has nothing to add, not even to a row that says "no file found".
    has_gap && is_worse || new.is_absent && (!old.is_absent || grade.skipped.is_empty())
}

/// A name that no other row has, which is then added to `taken`.
fn free_name(row: &Row, student: &Student, has_list: bool, taken: &mut HashSet<String>) -> String {
    let (name, mark) = (escape::name(&student.name), escape::name(&student.mark));
    // A late Jo is still `Jo (22)`, and a name from the class list is not given up for a file's.
    let is_kept = !has_list && (row.is_listed || row.student.starts_with(&format!("{name} (")));
    let kept = is_kept.then(|| row.student.clone());
    let marked = (!mark.is_empty()).then(|| format!("{name} ({mark})"));
    let numbered = (row.number..).map(|number| format!("{name} ({number})"));
    let choices = [kept, Some(name.clone()), marked].into_iter().flatten();
    let free = choices.chain(numbered).find(|it| taken.insert(it.clone()));
    free.unwrap_or_default()
}

/// Its path in the feedback folder. The number keeps it apart from every other page, and from the
/// names that Windows reserves.
fn page(row: &Row) -> String {
    let words = row.student.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let name: String = words.join("-").chars().take(40).collect();
    format!("students/{:03}-{name}.html", row.number)
}
