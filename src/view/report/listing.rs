//! The learner's code on a page that has no editor, with each mistake marked where it goes wrong.

use askama::Template;

use super::outline::Outline;
use crate::view::labels::Line;
use crate::view::page::{prose, render};
use crate::view::{Lang, escape};

/// More lines would make a browser slow, and no solution has so many.
const MOST_LINES: usize = 2000;

#[derive(Template)]
#[template(path = "listing.html")]
struct Listing<'a> {
    lang: Lang,
    /// Each line's text, and the titles of the mistakes that point at it.
    lines: Vec<(String, Vec<&'a str>)>,
    unlisted: usize,
}

pub fn listing(lang: Lang, code: &str, outline: Option<&Outline>) -> String {
    let told = outline.into_iter();
    let told = told.flat_map(|outline| outline.first.iter().chain(&outline.others));
    let marks = |number: usize| {
        let is_here = |line: &Line| line.line == number && line.wrong.is_some();
        let here = told.clone().filter(|told| told.lines.iter().any(is_here));
        here.map(|told| told.title.as_str()).collect()
    };
    let all = escape::lines(code.trim_end().as_bytes());
    let unlisted = all.len().saturating_sub(MOST_LINES);
    let lines = (1..=MOST_LINES).zip(all);
    render(&Listing {
        lang,
        lines: lines.map(|(number, text)| (text, marks(number))).collect(),
        unlisted,
    })
}
