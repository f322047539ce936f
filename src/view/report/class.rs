//! The reports on many files, and what they add up to.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::Entry;
use super::text::painted;
use crate::engine::diagnose::Mistake;
use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::view::style::{YELLOW, heading, paint, wrap};
use crate::view::{Lang, escape};

impl Entry {
    pub fn shown_ids(&self) -> Vec<&'static str> {
        let findings = self
            .report()
            .into_iter()
            .flat_map(|report| &report.findings);
        findings.map(|finding| finding.mistake().id()).collect()
    }

    /// The last column of its row.
    pub fn remark(&self, lang: Lang) -> String {
        let ids = self.shown_ids().join(", ");
        match self.verdict() {
            None => lang.not_judged(),
            Some(Verdict::Accepted) if !ids.is_empty() => lang.warning_of(&ids),
            _ => ids,
        }
    }

    /// Its row in a terminal, with `width` columns for the file.
    pub fn row(&self, lang: Lang, width: usize) -> String {
        let file = escape::name(self.file());
        let start = format!("{} {file}", verdict_cell(self.verdict()));
        let gap = match width.checked_sub(file.width()) {
            Some(gap) => " ".repeat(gap),
            // The remark keeps to its column, on the next line.
            None => format!("\n{}", " ".repeat(5 + width)),
        };
        format!("{start}{gap}  {}", self.remark(lang))
            .trim_end()
            .to_owned()
            + "\n"
    }
}

/// Four columns of a terminal.
pub fn verdict_cell(verdict: Option<Verdict>) -> String {
    match verdict {
        Some(verdict) => painted(verdict) + &" ".repeat(4 - verdict.code().len()),
        None => paint(YELLOW, "--") + "  ",
    }
}

pub fn title(lang: Lang, mistake: Mistake) -> String {
    format!("{} ({})", lang.title(mistake), mistake.id())
}

/// The columns that [`Entry::row`] gives to these names. The few that need more get a line of their own.
pub fn name_width(names: impl Iterator<Item = String>) -> usize {
    names.map(|name| name.width()).max().unwrap_or(0).min(54)
}

/// Files that need the same lesson.
pub struct MistakeGroup {
    pub heading: String,
    /// Indexes of the reports.
    pub members: Vec<usize>,
}

/// A group for each mistake, and for the failures that have no finding. The largest is first.
pub fn groups<'a>(
    lang: Lang,
    reports: impl Iterator<Item = Option<&'a Report>>,
) -> Vec<MistakeGroup> {
    let mut by_mistake: BTreeMap<Mistake, Vec<usize>> = BTreeMap::new();
    let (mut unbuilt, mut unnamed) = (Vec::new(), Vec::new());
    for (index, report) in reports
        .enumerate()
        .filter_map(|(index, report)| Some((index, report?)))
    {
        for finding in &report.findings {
            let members = by_mistake.entry(finding.mistake()).or_default();
            members.extend(Some(index).filter(|index| !members.contains(index)));
        }
        match report.verdict() {
            Some(Verdict::CompileError) => unbuilt.push(index),
            Some(Verdict::Accepted) | None => {}
            _ => unnamed.extend(report.findings.is_empty().then_some(index)),
        }
    }
    let named = by_mistake
        .into_iter()
        .map(|(mistake, members)| (title(lang, mistake), members));
    let mut groups: Vec<_> = named.collect();
    groups.extend([
        (lang.compile_error(), unbuilt),
        (lang.no_cause_found(), unnamed),
    ]);
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    groups.retain(|(_, members)| !members.is_empty());
    let group = |(name, members): (String, Vec<usize>)| MistakeGroup {
        heading: format!("{} × {name}", members.len()),
        members,
    };
    groups.into_iter().map(group).collect()
}

/// How many got each verdict.
pub fn counts(lang: Lang, verdicts: impl Iterator<Item = Option<Verdict>>) -> String {
    let mut counts: BTreeMap<(bool, Option<Verdict>), usize> = BTreeMap::new();
    for verdict in verdicts {
        *counts.entry((verdict.is_none(), verdict)).or_default() += 1;
    }
    let counts = counts.iter().map(|((_, verdict), count)| {
        format!(
            "{} {count}",
            verdict.map_or_else(|| lang.not_judged(), |verdict| verdict.code().into())
        )
    });
    counts.collect::<Vec<_>>().join(", ")
}

pub fn marked_if_cut<'a>(
    lang: Lang,
    tally: String,
    entries: impl Iterator<Item = &'a Entry>,
) -> String {
    match entries.filter(|entry| entry.is_stopped()).count() {
        0 => tally,
        left => format!("{} {tally}", lang.incomplete(left)),
    }
}

pub fn tally(lang: Lang, entries: &[Entry]) -> String {
    let tally = lang.tally(
        entries.len(),
        &counts(lang, entries.iter().map(Entry::verdict)),
    );
    marked_if_cut(lang, tally, entries.iter())
}

/// What follows the files' rows in a terminal.
pub fn summary(lang: Lang, entries: &[Entry]) -> String {
    let groups = groups(lang, entries.iter().map(Entry::report));
    let text = summary_of(lang, &tally(lang, entries), &groups, |index| {
        entries[index].file()
    });
    match groups.is_empty() {
        true => text,
        false => format!("{text}\n{}", wrap("", &lang.class_advice())),
    }
}

pub fn summary_of<'a>(
    lang: Lang,
    tally: &str,
    groups: &[MistakeGroup],
    name: impl Fn(usize) -> &'a str,
) -> String {
    const LISTED: usize = 8;
    let mut text = format!("\n{}", wrap("", tally));
    if !groups.is_empty() {
        text += &format!("\n{}\n", heading(lang.by_mistake()));
    }
    for MistakeGroup { heading, members } in groups {
        text += &format!("  {heading}\n");
        for &index in members.iter().take(LISTED) {
            text += &format!("      {}\n", escape::name(name(index)));
        }
        if members.len() > LISTED {
            text += &format!("      {}\n", lang.and_more(members.len() - LISTED));
        }
    }
    text
}
