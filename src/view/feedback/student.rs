//! One student's page. It is made from their own grade alone, so it can hold nothing of another's.

use std::collections::BTreeMap;

use askama::Template;

use super::{Grade, INDEX, left_out};
use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::view::page::{page, prose, render};
use crate::view::report::{Entry, html, lines};
use crate::view::{Lang, escape};

/// A browser would crawl on more, and no solution has them.
const MOST_LINES: usize = 2000;

#[derive(Template)]
#[template(path = "student.html")]
struct Student<'a> {
    lang: Lang,
    grade: &'a Grade,
    /// Then the other files may be classmates', and are not named.
    is_in_doubt: bool,
    /// HTML.
    report: String,
    listing: Vec<Line>,
    unlisted: usize,
    /// HTML.
    skipped: String,
}

struct Line {
    text: String,
    /// The mistakes that point here.
    marks: Vec<String>,
}

/// Without a page around it.
pub fn student(lang: Lang, grade: &Grade) -> String {
    let report = grade.best().and_then(Entry::report);
    let mut listing = report
        .map(|report| listing(lang, report))
        .unwrap_or_default();
    let unlisted = listing.len().saturating_sub(MOST_LINES);
    listing.truncate(MOST_LINES);
    render(&Student {
        lang,
        grade,
        is_in_doubt: !grade.doubt.is_empty(),
        report: report
            .map(|report| html::body(lang, report, 2))
            .unwrap_or_default(),
        listing,
        unlisted,
        skipped: left_out(lang, &grade.skipped),
    })
}

pub fn student_page(lang: Lang, grade: &Grade) -> String {
    // The style shows it only to whoever came by the index's link.
    let back = format!(
        "<p id=\"tutor\"><a href=\"../{INDEX}#student-{}\">{}</a></p>\n",
        grade.number,
        lang.back_to_table()
    );
    page(
        lang,
        &escape::name(&grade.name),
        &(back + &student(lang, grade)),
    )
}

/// Each finding marks the line to look at first.
fn listing(lang: Lang, report: &Report) -> Vec<Line> {
    let mut marks: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (number, finding) in (1..).zip(lines::shown_findings(report)) {
        if let Some(first) = lines::lines(lang, report, finding).first() {
            marks
                .entry(first.line)
                .or_default()
                .push(format!("{number}. {}", lang.title_of(finding)));
        }
    }
    if let Some(line) = report.refusal.as_ref().and_then(|error| error.line) {
        marks.entry(line).or_default().push(lang.compile_error());
    }
    let line = |(number, text)| Line {
        text,
        marks: marks.remove(&number).unwrap_or_default(),
    };
    (1..)
        .zip(escape::lines(report.code.as_bytes()))
        .map(line)
        .collect()
}
