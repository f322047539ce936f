//! Holds a report against its program's labels, and adds up the results.

use std::collections::BTreeSet;

use kolo::engine::diagnose::{Mistake, Seen, Stage};
use kolo::engine::report::Report;
use kolo::view::Lang;
use kolo::view::report::lines::lines;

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
        (NoMain | SeveralFiles | UsedBeforeRead | LargeSpin | ExitCode, _) => &[],
        (SpinIgnored, _) => &[Reading, Turning],
        (UnsetVariable, _) => &[Unset],
        (CellClash, _) => &[Clash],
        (DuplicateLetter | UnknownAsDuplicate, _) => &[Duplicate],
        (Direction | StartCell, _) => &[Turning, Printing],
        (UnknownCell | WrongLength, _) => &[Sizing, Printing],
        (WrongPrint, _) => &[Sizing, Turning, Printing],
        (_, Stage::Reading) => &[Reading],
        (_, Stage::Sizing) => &[Sizing],
        (_, Stage::Turning) => &[Turning],
        (_, Stage::Storing) => &[Storing],
        (_, Stage::Rules) => &[Clash, Duplicate, Printing],
        (_, Stage::Printing) => &[Printing],
        (_, Stage::Language | Stage::Running | Stage::Unknown) => &[],
    }
}

/// Each finding's mistake, and any other that the sentence beside its line tells of.
pub fn claims(report: &Report) -> BTreeSet<Mistake> {
    let traced =
        (report.findings.iter()).filter_map(|finding| Some(&finding.location.as_ref()?.seen));
    // These two only say where a run stops or prints.
    let traced = traced.filter(|seen| **seen != Seen::Stops && seen.mistake() != Mistake::Parting);
    let found = report.findings.iter().map(|finding| &finding.seen);
    found.chain(traced).map(Seen::mistake).collect()
}

/// The ids of the claims that blame only right parts, or that blame none and are not labelled as true.
pub fn false_claims(fixture: &Fixture, report: &Report) -> Vec<&'static str> {
    let is_false = |&mistake: &Mistake| match blamed(mistake) {
        [] => !fixture.shows.contains(&mistake),
        parts => parts.iter().all(|part| fixture.false_parts.contains(part)),
    };
    let claims = claims(report).into_iter();
    claims.filter(is_false).map(Mistake::id).collect()
}

/// In the order of the report, each once.
pub fn named_lines(report: &Report) -> Vec<usize> {
    let mut named: Vec<usize> = Vec::new();
    for line in (report.findings.iter()).flat_map(|finding| lines(Lang::En, report, finding)) {
        named.extend(Some(line.line).filter(|line| !named.contains(line)));
    }
    named
}

/// Whether one of the first `count` lines that the report names is a line to change.
pub fn names_a_line(fixture: &Fixture, report: &Report, count: usize) -> bool {
    let mut first = named_lines(report).into_iter().take(count);
    first.any(|line| fixture.lines.contains(&line))
}

/// `said` is the report in words.
pub fn misses(fixture: &Fixture, report: &Report, said: &str) -> BTreeSet<Miss> {
    if fixture.is_right() {
        let is_false = report.counterexample.is_some() || !report.findings.is_empty();
        return BTreeSet::from_iter(is_false.then_some(Miss::False));
    }
    let says_false = fixture.false_words.iter().any(|words| said.contains(words));
    let mut parts = claims(report).into_iter().flat_map(blamed);
    let blames_rightly = parts.any(|part| fixture.mistakes.contains(part));
    let [first, three] = [1, 3].map(|count| names_a_line(fixture, report, count));
    [
        (
            Miss::False,
            says_false || !false_claims(fixture, report).is_empty(),
        ),
        (Miss::First, !first),
        (Miss::Three, !three),
        (Miss::Nothing, !three && !blames_rightly),
    ]
    .into_iter()
    .filter_map(|(miss, holds)| holds.then_some(miss))
    .collect()
}

/// Prints the scoreboard, and checks what holds only of the whole corpus.
pub fn summarise(scores: &[Score], is_whole: bool) {
    if scores.is_empty() {
        return;
    }
    println!(
        "            right  wrong  false statements  first line right  among three  nothing useful"
    );
    let language = |score: &Score| score.fixture.language.id();
    let languages: BTreeSet<&str> = scores.iter().map(language).collect();
    for row in languages.into_iter().chain(["all"]) {
        let scores = || (scores.iter()).filter(|score| [language(score), "all"].contains(&row));
        let count = |miss| scores().filter(|one| one.misses.contains(&miss)).count();
        let right = scores().filter(|one| one.fixture.is_right()).count();
        let wrong = scores().count() - right;
        println!(
            "{row:10} {right:6} {wrong:6} {:17} {:17} {:12} {:15}",
            count(Miss::False),
            wrong - count(Miss::First),
            wrong - count(Miss::Three),
            count(Miss::Nothing),
        );
    }
    let fitting = scores.iter().filter(|score| score.fits).count();
    let fuzzed: usize = scores.iter().map(|score| score.fuzzed).sum();
    println!(
        "{fitting} of {} reports fit 24 lines of 80 columns.",
        scores.len()
    );
    println!("{fuzzed} odd runs and mutants were traced with no panic.");
    if is_whole {
        assert!(fitting * 100 >= scores.len() * 95, "fewer than 95% fit");
        assert!(fuzzed > 0, "the fuzzer traced nothing");
    }
}
