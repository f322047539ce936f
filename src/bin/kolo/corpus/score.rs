//! Holds a report against its program's labels.

use std::collections::BTreeSet;

use kolo::engine::diagnose::{Mistake, Stage};
use kolo::engine::report::Report;
use kolo::view::Lang;
use kolo::view::report::lines::lines;

use super::labels::Part::{self, *};
use super::labels::{Miss, Program};

/// The parts of which `mistake` says that one is at fault. What only tells of a run, such as a
/// crash, blames none.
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

/// In the order of the report, each once.
pub fn named_lines(report: &Report) -> Vec<usize> {
    let mut named: Vec<usize> = Vec::new();
    for line in (report.findings.iter()).flat_map(|finding| lines(Lang::En, report, finding)) {
        named.extend(Some(line.line).filter(|line| !named.contains(line)));
    }
    named
}

/// `said` is the report in words.
pub fn misses(program: &Program, report: &Report, said: &str) -> BTreeSet<Miss> {
    if program.mistakes.is_empty() {
        let is_false = report.counterexample.is_some() || !report.findings.is_empty();
        return BTreeSet::from_iter(is_false.then_some(Miss::False));
    }
    let traced = report
        .findings
        .iter()
        .filter_map(|one| one.location.as_ref());
    let seen = report
        .findings
        .iter()
        .map(|one| &one.seen)
        .chain(traced.map(|one| &one.seen));
    let claims = seen.map(|seen| blamed(seen.mistake()));
    let claims: Vec<&[Part]> = claims.filter(|parts| !parts.is_empty()).collect();
    let is_false = |parts: &&[Part]| parts.iter().all(|part| program.false_parts.contains(part));
    let is_true = |parts: &&[Part]| parts.iter().any(|part| program.mistakes.contains(part));

    let named = named_lines(report);
    let is_among = |count| {
        named
            .iter()
            .take(count)
            .any(|line| program.lines.contains(line))
    };
    let says_false = program.false_words.iter().any(|words| said.contains(words));
    [
        (Miss::False, says_false || claims.iter().any(is_false)),
        (Miss::First, !is_among(1)),
        (Miss::Three, !is_among(3)),
        (Miss::Nothing, !is_among(3) && !claims.iter().any(is_true)),
    ]
    .into_iter()
    .filter_map(|(miss, holds)| holds.then_some(miss))
    .collect()
}

/// A row for each language, and one for all.
pub fn scoreboard(scores: &[(&Program, &BTreeSet<Miss>)]) -> String {
    let mut text = "            right  wrong  false statements  first line right  among three  nothing useful\n".to_owned();
    let languages: BTreeSet<&str> = scores.iter().map(|(one, _)| one.language.id()).collect();
    for language in languages.into_iter().chain(["all"]) {
        let rows = || {
            scores
                .iter()
                .filter(|(one, _)| [one.language.id(), "all"].contains(&language))
        };
        let count = |miss| rows().filter(|(_, misses)| misses.contains(&miss)).count();
        let wrong = rows().filter(|(one, _)| !one.mistakes.is_empty()).count();
        text += &format!(
            "{language:10} {:6} {wrong:6} {:17} {:17} {:12} {:15}\n",
            rows().count() - wrong,
            count(Miss::False),
            wrong - count(Miss::First),
            wrong - count(Miss::Three),
            count(Miss::Nothing),
        );
    }
    text
}
