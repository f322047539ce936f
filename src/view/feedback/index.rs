//! The tutor's page: the mistakes as a chart, and then a row for each student or file.

use std::collections::HashSet;

use askama::Template;
use strum::VariantArray;

use super::gradebook::Gradebook;
use super::roster::remarks;
use super::row::{Row, title};
use super::skipped::left_out;
use super::summary::{MistakeGroup, groups, tally};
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
    tally: String,
    groups: Vec<MistakeGroup<'a>>,
    /// Work that was nobody's in an earlier run: each path, and why.
    unowned: Vec<&'a (String, String)>,
    /// HTML.
    skipped: String,
}

impl<'a> Index<'a> {
    fn new(lang: Lang, rows: &'a [Row], pages: Pages, stopped: usize, skipped: String) -> Self {
        let tally = tally(lang, rows, pages != Pages::Sections, stopped);
        let (remarks, unowned, groups) = (Vec::new(), Vec::new(), groups(lang, rows));
        Self {
            lang,
            rows,
            pages,
            remarks,
            tally,
            groups,
            unowned,
            skipped,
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
    render(&Index::new(
        lang,
        &book.rows,
        Pages::Buttons,
        book.stopped,
        left_out(lang, class.all_skipped()),
    ))
}

pub fn index_page(lang: Lang, book: &Gradebook, class: &Class) -> String {
    let listed: HashSet<String> = class
        .skipped
        .iter()
        .map(|skipped| escape::name(&skipped.path))
        .collect();
    let index = Index {
        remarks: remarks(lang, class),
        unowned: book
            .unowned
            .iter()
            .filter(|(path, _)| !listed.contains(path))
            .collect(),
        ..Index::new(
            lang,
            &book.rows,
            Pages::Files,
            book.stopped,
            left_out(lang, class.all_skipped()),
        )
    };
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
    let index = Index::new(
        lang,
        rows,
        Pages::Sections,
        stopped,
        left_out(lang, skipped),
    );
    let body = render(&index) + &render(&Reports { lang, entries });
    page(lang, &lang.class_title(), &body)
}

/// Where its verdict sorts: AC first, and none last.
fn rank(row: &Row) -> usize {
    row.verdict()
        .map_or(usize::from(u8::MAX), |verdict| verdict as usize)
}
