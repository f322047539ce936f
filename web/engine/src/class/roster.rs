//! What the tutor checks before grading: who the students are, and what the page cannot judge.

use askama::Template;
use kolo::engine::class::{Class, Student};
use kolo::view::feedback::{handed_in, left_out, reading_names};
use kolo::view::page::{prose, render};
use kolo::view::{Lang, escape};

use super::judge::obstacle;

#[derive(Template)]
#[template(path = "readings.html")]
struct Readings<'a> {
    lang: Lang,
    class: &'a Class,
}

/// The rule in use, or a button for each one that may be meant.
pub fn readings(lang: Lang, class: &Class) -> String {
    render(&Readings { lang, class })
}

#[derive(Template)]
#[template(path = "roster.html")]
struct Roster<'a> {
    lang: Lang,
    /// Each student, with the reasons why any of their attempts cannot be judged.
    rows: Vec<(&'a Student, Vec<String>)>,
    unjudged: usize,
    /// HTML.
    skipped: String,
}

pub fn roster(lang: Lang, class: &Class) -> String {
    let obstacles = |student: &Student| {
        student
            .attempts
            .iter()
            .filter_map(|attempt| obstacle(lang, attempt))
            .collect()
    };
    let mut rows: Vec<(_, Vec<String>)> = class
        .students
        .iter()
        .map(|student| (student, obstacles(student)))
        .collect();
    let unjudged = rows
        .iter()
        .filter(|(student, obstacles)| obstacles.len() == student.attempts.len())
        .count();
    rows.iter_mut().for_each(|(_, obstacles)| obstacles.dedup());
    let own = class.students.iter().flat_map(|student| &student.skipped);
    render(&Roster {
        lang,
        rows,
        unjudged,
        skipped: left_out(lang, class.skipped.iter().chain(own)),
    })
}
