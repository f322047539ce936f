//! What the tutor checks before grading: who the students are, and what the page cannot judge.

use askama::Template;
use kolo::engine::class::{Class, Roster, Student};
use kolo::view::feedback::{handed_in, left_out, list_summary, warnings};
use kolo::view::page::render;
use kolo::view::{Lang, escape};

use super::judge::obstacle;

#[derive(Template)]
#[template(path = "notes.html")]
struct Notes {
    list: Option<String>,
    warnings: Vec<String>,
}

/// How the class list was read, and what the tutor should check.
pub fn notes(lang: Lang, class: &Class, roster: Option<&Roster>) -> String {
    render(&Notes {
        list: roster.map(|roster| list_summary(lang, roster)),
        warnings: warnings(lang, class),
    })
}

#[derive(Template)]
#[template(path = "roster.html")]
struct RosterHtml<'a> {
    lang: Lang,
    /// Each student, with the reasons why any of their attempts cannot be judged.
    rows: Vec<(&'a Student, Vec<String>)>,
    unjudged: usize,
    /// HTML.
    skipped: String,
}

pub fn roster(lang: Lang, class: &Class) -> String {
    let (mut rows, mut unjudged) = (Vec::new(), 0);
    for student in &class.students {
        let attempts = student.attempts.iter();
        let mut obstacles = Vec::from_iter(attempts.filter_map(|it| obstacle(lang, it)));
        unjudged += usize::from(obstacles.len() == student.attempts.len());
        obstacles.dedup();
        rows.push((student, obstacles));
    }
    render(&RosterHtml {
        lang,
        rows,
        unjudged,
        skipped: left_out(lang, class.all_skipped()),
    })
}
