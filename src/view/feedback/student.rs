//! One student's page. It is made from their own grade alone, so it can hold nothing of another's.

use askama::Template;

use super::{Grade, INDEX, left_out};
use crate::engine::run::outcome::Verdict;
use crate::view::page::{page, prose, render};
use crate::view::report::Entry;
use crate::view::report::html::{self, Code};
use crate::view::report::listing::listing;
use crate::view::report::outline::Outline;
use crate::view::trace::Shown;
use crate::view::{Lang, escape};

#[derive(Template)]
#[template(path = "student.html")]
struct StudentHtml<'a> {
    lang: Lang,
    grade: &'a Grade,
    /// HTML.
    report: String,
    /// HTML, unless the report has the code in its player.
    listing: Option<String>,
    /// HTML.
    skipped: String,
}

/// Without a page around it.
pub fn student(lang: Lang, grade: &Grade) -> String {
    let report = grade.best().and_then(Entry::report);
    render(&StudentHtml {
        lang,
        grade,
        report: String::from_iter(report.map(|it| html::body(lang, it, 2, Code::Listed))),
        listing: (report.filter(|report| Shown::of(report).is_none()))
            .map(|report| listing(lang, &report.code, Some(&Outline::of(lang, report)))),
        skipped: left_out(lang, &grade.skipped),
    })
}

pub fn student_page(lang: Lang, grade: &Grade) -> String {
    // The style shows it only to whoever came by the index's link.
    let (number, label) = (grade.number, lang.back_to_table());
    let back = format!("<p id=\"tutor\"><a href=\"../{INDEX}#student-{number}\">{label}</a></p>\n");
    let body = back + &student(lang, grade);
    page(lang, &escape::name(&grade.name), &body)
}

/// What was found in another of their files.
fn remark(lang: Lang, entry: &Entry) -> String {
    let Some(report) = entry.report() else {
        return lang.not_judged();
    };
    let findings = report.findings.iter();
    prose(Vec::from_iter(findings.map(|finding| lang.title(finding.mistake))).join("; "))
}
