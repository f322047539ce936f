//! The page for the lesson: the class's commonest mistakes, with no names, to be shown on a projector.

use askama::Template;

use super::row::Row;
use super::summary::groups;
use crate::engine::diagnose::{Mistake, Stage};
use crate::view::page::{page, prose, render};
use crate::view::style::capital;
use crate::view::{Lang, wheel};

#[derive(Template)]
#[template(path = "lesson.html")]
struct Lesson {
    lang: Lang,
    /// How many students have a verdict.
    judged: usize,
    /// Each with how many students made it.
    mistakes: Vec<(Mistake, usize)>,
}

pub fn lesson_page(lang: Lang, rows: &[Row]) -> String {
    let groups = groups(lang, rows).into_iter();
    let mistakes = groups.filter_map(|group| Some((group.mistake?, group.members.len())));
    // A wrong answer with no known cause is nothing to teach.
    let mistakes = mistakes.filter(|(mistake, _)| mistake.stage() != Stage::Unknown);
    let lesson = Lesson {
        lang,
        judged: rows.iter().filter(|row| row.verdict().is_some()).count(),
        mistakes: mistakes.take(3).collect(),
    };
    page(lang, &lang.lesson_title(), &render(&lesson))
}
