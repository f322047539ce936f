//! What the rows of a class add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::gradebook::Update;
use super::row::{Row, title};
use super::skipped::some_of;
use crate::engine::diagnose::Mistake;
use crate::engine::run::outcome::Verdict;
use crate::view::Lang;
use crate::view::style::{section, wrap};

/// Rows that need the same lesson.
pub struct MistakeGroup<'a> {
    pub mistake: Option<Mistake>,
    pub heading: String,
    pub members: Vec<&'a Row>,
}

/// A group for each mistake, and for the failures that have no finding. The largest is first.
pub fn groups(lang: Lang, rows: &[Row]) -> Vec<MistakeGroup<'_>> {
    let mut by_id: BTreeMap<_, Vec<&Row>> = BTreeMap::new();
    let (mut unbuilt, mut unnamed) = (Vec::new(), Vec::new());
    for row in rows {
        for id in &row.mistakes {
            let members = by_id.entry((id.parse().ok(), id)).or_default();
            members.push(row);
            members.dedup_by_key(|row| row.number);
        }
        match row.verdict() {
            Some(Verdict::CompileError) => unbuilt.push(row),
            Some(Verdict::Accepted) | None => {}
            _ => unnamed.extend(row.mistakes.is_empty().then_some(row)),
        }
    }
    let named = by_id.into_iter();
    let named = named.map(|((mistake, id), members)| (mistake, title(lang, id), members));
    let all = named.chain([
        (None, lang.compile_error(), unbuilt),
        (None, lang.no_cause_found(), unnamed),
    ]);
    let mut groups = Vec::new();
    for (mistake, name, members) in all.filter(|(.., members)| !members.is_empty()) {
        groups.push(MistakeGroup {
            mistake,
            heading: format!("{} × {name}", members.len()),
            members,
        });
    }
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

/// How many got each verdict. `stopped` counts the files that were not reached.
pub fn tally(lang: Lang, rows: &[Row], is_by_student: bool, stopped: usize) -> String {
    let mut counts: BTreeMap<(bool, bool, Option<Verdict>), usize> = BTreeMap::new();
    for row in rows {
        let kind = (row.is_absent, row.verdict().is_none(), row.verdict());
        *counts.entry(kind).or_default() += 1;
    }
    let told = |((is_absent, _, verdict), count)| match verdict {
        Some(verdict) => format!("{} {count}", Verdict::code(verdict)),
        None if is_absent => format!("{} {count}", lang.no_file_found()),
        None => format!("{} {count}", lang.not_judged()),
    };
    let counts = Vec::from_iter(counts.into_iter().map(told)).join(", ");
    let tally = match is_by_student {
        true => lang.student_tally(rows.len(), &counts),
        false => lang.tally(rows.len(), &counts),
    };
    match stopped {
        0 => tally,
        _ => format!("{} {tally}", lang.incomplete(stopped)),
    }
}

fn indented(indent: &str, lines: Vec<String>) -> String {
    let lines = lines.iter();
    lines.map(|line| format!("{indent}{line}\n")).collect()
}

/// What follows the rows in a terminal.
pub fn summary(lang: Lang, rows: &[Row], is_by_student: bool, stopped: usize) -> String {
    let groups = groups(lang, rows);
    let mut text = format!("\n{}", wrap("", &tally(lang, rows, is_by_student, stopped)));
    if !groups.is_empty() {
        text += &section(lang.by_mistake(), "");
    }
    for group in &groups {
        let names = group.members.iter().map(|row| row.student.clone());
        let names = indented("      ", some_of(lang, names.collect(), 8));
        text += &format!("  {}\n{names}", group.heading);
    }
    if !groups.is_empty() && !is_by_student {
        text += &format!("\n{}", wrap("", &lang.class_advice()));
    }
    text
}

/// For a terminal: what a run has changed in an earlier gradebook.
pub fn changes(lang: Lang, update: &Update) -> String {
    let (mut improved, mut others) = (Vec::new(), Vec::new());
    for row in update.changed.iter().map(|&index| &update.rows[index]) {
        let previous = row.previous.clone().unwrap_or_default().words(lang);
        let line = format!("{}  {previous} -> {}", row.student, row.score.words(lang));
        match row.has_improved() {
            true => improved.push(line),
            false => others.push(line),
        }
    }
    let added = Vec::from_iter(update.added().map(|row| row.student.clone()));
    let advice = (update.lacks_list() && !added.is_empty()).then(|| lang.give_the_list_again());
    let titles = [lang.improved(), lang.not_improved(), lang.new_rows()];
    let mut text = String::new();
    for (title, lines) in titles.into_iter().zip([improved, others, added]) {
        if !lines.is_empty() {
            text += &section(title, &indented("  ", some_of(lang, lines, 40)));
        }
    }
    text + &advice.map(|it| wrap("", &it)).unwrap_or_default()
}
