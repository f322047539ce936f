//! What was not judged, and why.

use std::collections::BTreeMap;

use askama::Template;

use crate::engine::class::{Limit, SkipReason, Skipped};
use crate::engine::source::MAX_MIB;
use crate::view::page::render;
use crate::view::style::{heading, wrap};
use crate::view::{Lang, escape};

pub fn why(lang: Lang, why: SkipReason) -> String {
    match why {
        SkipReason::Locked => lang.left_locked(),
        SkipReason::Damaged => lang.left_damaged(),
        SkipReason::Past(limit @ Limit::Entries) => {
            lang.past_entries(limit.most(), limit.most() / 4)
        }
        SkipReason::Past(limit @ Limit::Code) => {
            lang.past_code(limit.most() >> 20, limit.most() >> 22)
        }
        SkipReason::Past(limit @ Limit::Zips) => {
            lang.past_zips(limit.most() >> 30, limit.most() >> 32)
        }
        SkipReason::Past(limit @ Limit::Depth) => lang.past_depth(limit.most()),
        SkipReason::Unreadable(kind) => lang.left_unreadable(&lang.why(&kind.into())),
        SkipReason::OtherArchive => lang.left_other_archive(),
        SkipReason::TooLarge => lang.left_too_large(MAX_MIB),
        SkipReason::Document => lang.left_document(),
        SkipReason::Link => lang.left_link(),
        SkipReason::Ambiguous => lang.left_ambiguous(),
        SkipReason::Helper => lang.left_helper(),
        SkipReason::Nobodys => lang.left_nobodys(),
        SkipReason::NotChosen => lang.left_not_chosen(),
        SkipReason::OtherProblem => lang.left_other_problem(),
        SkipReason::Test => lang.left_test(),
        SkipReason::NotCode => lang.left_not_code(),
        SkipReason::Tool => lang.left_tool(),
    }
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
    let mut by_reason: BTreeMap<SkipReason, Vec<&str>> = BTreeMap::new();
    for skipped in skipped {
        by_reason
            .entry(skipped.why)
            .or_default()
            .push(if skipped.path.is_empty() {
                "."
            } else {
                &skipped.path
            });
    }
    let group = |(reason, all): (SkipReason, Vec<&str>)| {
        let may_hide_code = reason <= SkipReason::Nobodys;
        let (listed, rest) = all.split_at(if may_hide_code {
            all.len()
        } else {
            all.len().min(most)
        });
        let more = (!rest.is_empty()).then(|| lang.and_more(rest.len()));
        SkippedGroup {
            heading: format!("{} × {}", all.len(), why(lang, reason)),
            paths: listed
                .iter()
                .map(|path| escape::name(path))
                .chain(more)
                .collect(),
            may_hide_code,
        }
    };
    by_reason.into_iter().map(group).collect()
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
        false => format!("\n{}\n{text}", heading(lang.left_out())),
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
