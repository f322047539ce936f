//! Holds each report to one screen of a terminal, and writes it out for the page's test of the same.

use std::fs;

use kolo::engine::report::Report;
use kolo::view::Lang;
use kolo::view::report::html::{self, Code};
use kolo::view::report::text;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::project;

/// Whether it has at most 24 lines of 80 columns, in both languages.
pub fn fits_a_terminal(report: &Report) -> bool {
    let folder = project("target/reports");
    fs::create_dir_all(&folder).unwrap();
    let texts = [Lang::En, Lang::Ko].map(|lang| {
        let text = text::settled(lang, report, false);
        let text = anstream::adapter::strip_str(&text).to_string();
        let html = html::body(lang, report, 3, Code::InEditor);
        let path = folder.join(format!("{}.{}.json", report.file, lang.tag()));
        let both = json!({ "text": text, "html": html, "code": *report.code });
        fs::write(path, both.to_string()).unwrap();
        text
    });
    (texts.iter())
        .all(|text| text.lines().count() <= 24 && text.lines().all(|line| line.width() <= 80))
}
