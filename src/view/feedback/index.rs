//! The tutor's page: the mistakes as a chart, and then a row for each student or file.

use std::collections::HashSet;

use askama::Template;
use strum::VariantArray;

use super::gradebook::Gradebook;
use super::roster::remarks;
use super::row::{Row, title};
use super::skipped::left_out;
use super::summary::{groups, tally};
use super::{GRADES, LESSON};
use crate::engine::class::{Class, Skipped};
use crate::engine::run::outcome::Verdict;
use crate::view::page::{page, prose, render, table_page};
use crate::view::report::Entry;
use crate::view::report::html::{self, Code};
use crate::view::{Lang, escape};

/// Where a row's name leads.
#[derive(Clone, Copy, PartialEq)]
enum Pages {
    /// To a student's page in the feedback folder.
    Files,
    /// To a file's report, further down the same page.
    Sections,
    /// Nowhere: the name is a button, for the Class screen's script.
    Buttons,
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    lang: Lang,
    rows: &'a [Row],
    pages: Pages,
    remarks: Vec<String>,
    /// How many files were not reached.
    stopped: usize,
    /// Work that was nobody's in an earlier run: each path, and why.
    unowned: Vec<&'a (String, String)>,
    /// HTML.
    skipped: String,
}

impl<'a> Index<'a> {
    fn of_class(lang: Lang, book: &'a Gradebook, class: &Class) -> Self {
        Self {
            lang,
            rows: &book.rows,
            pages: Pages::Buttons,
            remarks: Vec::new(),
            stopped: book.stopped,
            unowned: Vec::new(),
            skipped: left_out(lang, class.all_skipped()),
        }
    }

    fn improved(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.has_improved()).collect()
    }

    fn label(&self) -> String {
        match self.pages {
            Pages::Sections => self.lang.files_column(),
            _ => self.lang.students_label(),
        }
    }
}

/// For the Class screen, without a page around it.
pub fn index(lang: Lang, book: &Gradebook, class: &Class) -> String {
    render(&Index::of_class(lang, book, class))
}

pub fn index_page(lang: Lang, book: &Gradebook, class: &Class) -> String {
    let path = |skipped: &Skipped| escape::name(&skipped.path);
    let listed: HashSet<String> = class.skipped.iter().map(path).collect();
    let mut index = Index::of_class(lang, book, class);
    (index.pages, index.remarks) = (Pages::Files, remarks(lang, class));
    index.unowned = Vec::from_iter(book.unowned.iter().filter(|it| !listed.contains(&it.0)));
    table_page(lang, &lang.class_title(), &render(&index))
}

#[derive(Template)]
#[template(path = "class.html")]
struct Reports<'a> {
    lang: Lang,
    entries: &'a [Entry],
}

/// A report by file. `rows` are those of `entries`.
pub fn files_page(lang: Lang, rows: &[Row], entries: &[Entry], skipped: &[Skipped]) -> String {
    let stopped = entries.iter().filter(|entry| entry.is_stopped()).count();
    let index = Index {
        lang,
        rows,
        pages: Pages::Sections,
        remarks: Vec::new(),
        stopped,
        unowned: Vec::new(),
        skipped: left_out(lang, skipped),
    };
    let body = render(&index) + &render(&Reports { lang, entries });
    page(lang, &lang.class_title(), &body)
}

/// Where its verdict sorts: AC first, and none last.
fn rank(row: &Row) -> usize {
    row.verdict()
        .map_or(usize::from(u8::MAX), |verdict| verdict as usize)
}
