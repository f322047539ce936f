//! Holds a report against its program's labels, and adds up the results.

use std::collections::BTreeSet;

use kolo::engine::diagnose::{Mistake, Stage};
use kolo::engine::report::Report;
use kolo::engine::trace::can_trace;
use kolo::view::Lang;
use kolo::view::labels;

use super::labels::Part::{self, *};
use super::labels::{Fixture, Miss};

pub struct Score {
    pub fixture: Fixture,
    pub misses: BTreeSet<Miss>,
    /// Whether its report fits a terminal.
    pub fits: bool,
    /// How many of the fuzzer's runs were traced.
    pub fuzzed: usize,
}

/// The parts of which `mistake` says that one is at fault. A crash, or a misunderstanding of the
/// language, may be in any part and so blames none.
fn blamed(mistake: Mistake) -> &'static [Part] {
    use Mistake::*;
    match (mistake, mistake.stage()) {
        (LargeSpin, _) => &[],
        (UnsetVariable, _) => &[Unset],
        (CellClash, _) => &[Clash],
        (DuplicateLetter | UnknownAsDuplicate, _) => &[Duplicate],
        (Direction | StartCell, _) => &[Turning, Printing],
        (UnknownCell | WrongLength, _) => &[Sizing, Printing],
        // A cell that was never filled is taken for a letter.
        (FalseContradiction, _) => &[Sizing, Clash, Duplicate, Printing],
        (WrongPrint, _) => &[Sizing, Turning, Printing],
        (_, Stage::Reading) => &[Reading],
        (_, Stage::Sizing) => &[Sizing],
        (_, Stage::Turning) => &[Turning],
        // Cells that are one object are made wrongly, and show it at the store.
        (_, Stage::Storing) => &[Sizing, Storing],
        (_, Stage::Rejecting | Stage::Accepting) => &[Clash, Duplicate, Printing],
        (_, Stage::Answering | Stage::Text | Stage::Stopping | Stage::Printing) => &[Printing],
        (_, Stage::Language | Stage::Running | Stage::Unknown) => &[],
    }
}

/// The ids of the claims that blame only right parts, or that blame none and are not labelled as true.
pub fn false_claims(fixture: &Fixture, report: &Report) -> Vec<&'static str> {
    let is_false = |&mistake: &Mistake| match blamed(mistake) {
        [] => !fixture.shows.contains(&mistake),
        parts => parts.iter().all(|part| fixture.false_parts.contains(part)),
    };
    let claims = report.findings.iter().map(|finding| finding.mistake);
    claims.filter(is_false).map(Mistake::id).collect()
}

/// The lines that the first finding shows.
pub fn shown_lines(report: &Report) -> Vec<usize> {
    let first = report.findings.first();
    let lines = first.map(|first| labels::of_finding(Lang::En, &report.code, first));
    lines.into_iter().flatten().map(|line| line.line).collect()
}

pub fn shows_a_line_to_change(fixture: &Fixture, report: &Report) -> bool {
    shown_lines(report)
        .iter()
        .any(|line| fixture.lines.contains(line))
}

/// `said` is the report in words.
pub fn misses(fixture: &Fixture, report: &Report, said: &str) -> BTreeSet<Miss> {
    if fixture.is_right() {
        let is_false = report.counterexample.is_some() || !report.findings.is_empty();
        return BTreeSet::from_iter(is_false.then_some(Miss::False));
    }
    let says_false = fixture.false_words.iter().any(|words| said.contains(words));
    let is_false = says_false || !false_claims(fixture, report).is_empty();
    let mut misses = BTreeSet::from_iter(is_false.then_some(Miss::False));
    misses.extend((!shows_a_line_to_change(fixture, report)).then_some(Miss::Line));
    misses
}

/// Prints the scoreboard, and checks what holds only of the whole corpus.
pub fn summarise(scores: &[Score], is_whole: bool) {
    if scores.is_empty() {
        return;
    }
    println!("            right  wrong  false statements  a line to change");
    let language = |score: &Score| score.fixture.language.id();
    let languages: BTreeSet<&str> = scores.iter().map(language).collect();
    for row in languages.into_iter().chain(["all"]) {
        let scores = || (scores.iter()).filter(|score| [language(score), "all"].contains(&row));
        let count = |miss| scores().filter(|one| one.misses.contains(&miss)).count();
        let right = scores().filter(|one| one.fixture.is_right()).count();
        let wrong = scores().count() - right;
        println!(
            "{row:10} {right:6} {wrong:6} {:17} {:17}",
            count(Miss::False),
            wrong - count(Miss::Line),
        );
    }
    let fitting = scores.iter().filter(|score| score.fits).count();
    let fuzzed: usize = scores.iter().map(|score| score.fuzzed).sum();
    let count = scores.len();
    println!("{fitting} of {count} reports fit 24 lines of 80 columns.");
    println!("{fuzzed} odd runs and mutants were traced with no panic.");
    if is_whole {
        let is_traced = |it: &&Score| !it.fixture.is_right() && can_trace(it.fixture.language);
        let traced = Vec::from_iter(scores.iter().filter(is_traced));
        let shown = traced.iter().filter(|it| !it.misses.contains(&Miss::Line));
        assert!(
            shown.count() * 100 >= traced.len() * 95,
            "fewer than 95% show a line to change"
        );
        assert!(fitting * 100 >= scores.len() * 95, "fewer than 95% fit");
        assert!(fuzzed > 0, "the fuzzer traced nothing");
    }
}
