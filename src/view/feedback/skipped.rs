//! What was not judged, and why.

use std::collections::BTreeMap;

use askama::Template;

use crate::engine::class::{SkipReason, Skipped};
use crate::view::page::render;
use crate::view::style::{section, wrap};
use crate::view::{Lang, escape};

pub fn why(lang: Lang, why: SkipReason) -> String {
    lang.why_skipped(why)
}

struct SkippedGroup {
    heading: String,
    /// Escaped for a terminal. The last may count the rest.
    paths: Vec<String>,
    may_hide_code: bool,
}

/// Whatever may hide a solution is listed whole, and the rest up to `most` for each reason.
fn groups<'a>(
    lang: Lang,
    skipped: impl IntoIterator<Item = &'a Skipped>,
    most: usize,
) -> Vec<SkippedGroup> {
    let mut by_reason: BTreeMap<SkipReason, Vec<String>> = BTreeMap::new();
    for Skipped { path, why } in skipped {
        let path = escape::name(if path.is_empty() { "." } else { path });
        by_reason.entry(*why).or_default().push(path);
    }
    let group = |(reason, paths): (SkipReason, Vec<String>)| {
        let may_hide_code = reason <= SkipReason::Nobodys;
        SkippedGroup {
            heading: format!("{} × {}", paths.len(), why(lang, reason)),
            paths: some_of(lang, paths, if may_hide_code { usize::MAX } else { most }),
            may_hide_code,
        }
    };
    by_reason.into_iter().map(group).collect()
}

/// The first few of `lines`, and a count of the rest.
pub fn some_of(lang: Lang, lines: Vec<String>, most: usize) -> Vec<String> {
    let more = (lines.len() > most).then(|| lang.and_more(lines.len() - most));
    lines.into_iter().take(most).chain(more).collect()
}

/// For a terminal. It is empty if nothing was left out.
pub fn skipped_text<'a>(lang: Lang, skipped: impl IntoIterator<Item = &'a Skipped>) -> String {
    let mut text = String::new();
    for group in groups(lang, skipped, 8) {
        text += &wrap("  ", &group.heading);
        text.extend(group.paths.iter().map(|path| format!("      {path}\n")));
    }
    match text.is_empty() {
        true => text,
        false => section(lang.left_out(), &text),
    }
}

#[derive(Template)]
#[template(path = "skipped.html")]
struct LeftOut {
    lang: Lang,
    groups: Vec<SkippedGroup>,
}

/// The same as HTML.
pub fn left_out<'a>(lang: Lang, skipped: impl IntoIterator<Item = &'a Skipped>) -> String {
    let groups = groups(lang, skipped, 1000);
    render(&LeftOut { lang, groups })
}
