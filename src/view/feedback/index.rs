//! The tutor's page: the mistakes as a chart, and then a row for each student.

use askama::Template;
use strum::VariantArray;

use super::roster::{Sorting, rules};
use super::{Grade, groups, left_out, tally};
use crate::engine::class::Skipped;
use crate::engine::run::outcome::Verdict;
use crate::view::page::{prose, render, table_page};
use crate::view::report::class::{MistakeGroup, title};
use crate::view::{Lang, escape};

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    lang: Lang,
    grades: &'a [Grade],
    tally: String,
    groups: Vec<MistakeGroup>,
    /// Whether each student's page is a file that a link can lead to.
    has_files: bool,
    /// HTML.
    rules: String,
    skipped: String,
}

/// Without a page around it. `skipped` is what is no student's.
pub fn index(
    lang: Lang,
    grades: &[Grade],
    skipped: &[Skipped],
    sortings: &[Sorting],
    has_files: bool,
) -> String {
    render(&Index {
        has_files,
        rules: rules(lang, sortings),
        lang,
        grades,
        tally: tally(lang, grades),
        groups: groups(lang, grades),
        skipped: left_out(
            lang,
            skipped
                .iter()
                .chain(grades.iter().flat_map(|grade| &grade.skipped)),
        ),
    })
}

pub fn index_page(
    lang: Lang,
    grades: &[Grade],
    skipped: &[Skipped],
    sortings: &[Sorting],
) -> String {
    table_page(
        lang,
        &lang.class_title(),
        &index(lang, grades, skipped, sortings, true),
    )
}

fn verdict_codes() -> String {
    let codes: Vec<&str> = Verdict::VARIANTS
        .iter()
        .map(|verdict| verdict.code())
        .collect();
    codes.join(" ")
}

fn mistakes(lang: Lang, grade: &Grade) -> Vec<String> {
    let findings = grade
        .best()
        .and_then(|best| best.report())
        .map(|report| &report.findings[..])
        .unwrap_or_default();
    let mut titles: Vec<String> = findings
        .iter()
        .map(|finding| title(lang, finding.mistake()))
        .collect();
    titles.dedup();
    titles
}

fn is_in_doubt(grade: &Grade) -> bool {
    let report = grade.best().and_then(|best| best.report());
    report.is_some_and(|report| report.is_in_doubt())
}

/// Where its verdict sorts: AC first, and none last.
fn rank(grade: &Grade) -> usize {
    grade
        .verdict()
        .map_or(usize::from(u8::MAX), |verdict| verdict as usize)
}
