//! Who the students are, and what the tutor should know of how that was settled.

use super::grade::no_attempt;
use super::row::name_width;
use crate::engine::class::{BadRoster, Class, Roster, SkipReason, Skipped, Student};
use crate::view::style::pad;
use crate::view::{Lang, escape};

pub fn bad_roster(lang: Lang, why: BadRoster) -> String {
    match why {
        BadRoster::NotText => lang.list_is_not_text(),
        BadRoster::Empty => lang.list_is_empty(),
        BadRoster::OpenQuote => lang.list_has_open_quote(),
    }
}

/// How the class list was read.
pub fn list_summary(lang: Lang, roster: &Roster) -> String {
    let size = lang.list_size(roster.students.len());
    match escape::name(&roster.titles.join(", ")) {
        titles if titles.is_empty() => size,
        titles => format!("{size} {}", lang.list_columns(&titles)),
    }
}

/// Says that names were decoded by a guess, and that some work is nobody's, where that is so.
pub fn warnings(lang: Lang, class: &Class) -> Vec<String> {
    let guesses = Vec::from_iter(class.guesses.iter().copied()).join(", ");
    let is_unowned = |it: &&Skipped| matches!(it.why, SkipReason::Ambiguous | SkipReason::Nobodys);
    let count = class.skipped.iter().filter(is_unowned).count();
    let guessed = (!guesses.is_empty()).then(|| lang.names_were_guessed(&guesses));
    let unowned = (count > 0).then(|| lang.unowned_files(count));
    guessed.into_iter().chain(unowned).collect()
}

/// The warnings, and how the command joins a folder's programs.
pub fn remarks(lang: Lang, class: &Class) -> Vec<String> {
    let rule = class.joining_rule();
    let joining = rule.map(|rule| lang.how_to_join(&escape::name(&rule)));
    warnings(lang, class).into_iter().chain(joining).collect()
}

/// What a student has handed in: their attempts, or else why there is none. The paths are whole, as a pattern must be.
pub fn handed_in(lang: Lang, student: &Student) -> String {
    let (attempts, wrapper) = (&student.attempts, &student.wrapper);
    if attempts.is_empty() {
        return no_attempt(
            lang,
            student.skipped.iter().min_by_key(|it| it.why),
            wrapper,
        );
    }
    let paths = attempts.iter().map(|it| format!("{wrapper}{}", it.path));
    escape::name(&Vec::from_iter(paths).join(", "))
}

/// `--list`'s row for each student.
pub fn roster_text(lang: Lang, students: &[Student]) -> String {
    let width = name_width(students.iter().map(|student| escape::name(&student.name)));
    let row = |student: &Student| {
        let name = pad(&escape::name(&student.name), width);
        format!("{name}  {}\n", handed_in(lang, student))
    };
    students.iter().map(row).collect()
}
