//! `extra-output`: a wheel or `!` stands among other text.
//!
//! ```text
//! n, k = map(int, input("N and K: ").split())
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::Puzzle;
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::{Also, Meaning};
use crate::engine::run::outcome::Verdict;

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    let layout = &runner.format.layout;
    let seen = match (layout.noisy, layout.has_separator()) {
        (true, true) if layout.is_list() && !layout.has_other_text() => return None,
        (true, true) if layout.is_list() => Seen::ExtraText,
        (true, true) => Seen::Separators,
        (true, false) => Seen::ExtraText,
        (false, _) => return on_some_inputs(runner).or_else(|| before_a_crash(runner)),
    };
    let inputs = ["2 1/1 A", "2 2/1 A/1 B", "2 2/2 A/1 B", "3 3/1 A/1 B/1 C"].map(literal);
    let is_noisy = |input: &&Puzzle| {
        runner
            .output(input)
            .is_some_and(|output| output.trim_ascii().len() > 2)
    };
    inputs.iter().find(is_noisy).map(|input| seen.on(input))
}

pub fn list_probe(runner: &ProbeRunner) -> Option<Finding> {
    let example = literal("2 1/1 A");
    let is_list = runner.format.layout.is_list() && runner.output(&example)?.contains('[');
    is_list.then(|| Seen::List.on(&example))
}

/// Words that are printed before a crash are extra output, though no answer follows them.
fn before_a_crash(runner: &ProbeRunner) -> Option<Finding> {
    let outcome = runner.outcome(runner.counterexample)?;
    let letters = str::from_utf8(&outcome.stdout)
        .ok()?
        .chars()
        .filter(|c| c.is_alphabetic() && !c.is_ascii_uppercase());
    (outcome.verdict == Verdict::RuntimeError && letters.count() > 2)
        .then(|| Seen::ExtraText.on(runner.counterexample))
}

/// Output that comes only on some paths, such as a debug line next to a `!`.
fn on_some_inputs(runner: &ProbeRunner) -> Option<Finding> {
    // Unless the program can print a plain wheel, a `!` in its output is no verdict.
    if !runner.shows_all(&runner.two_spins(2, 1, 'B')) {
        return None;
    }
    let [clash, duplicate] = runner.contradictions();
    [runner.counterexample, &clash, &duplicate]
        .into_iter()
        .find_map(|input| {
            let (output, answer) = (runner.output(input)?, input.answer());
            let is_noise =
                |line: &str| line.contains(|c: char| !c.is_ascii_uppercase() && !"?! ".contains(c));
            let has_both =
                output.lines().any(|line| line.trim() == answer) && output.lines().any(is_noise);
            let seen = match (answer == "!", runner.read(input)) {
                (true, Meaning::Rejected(Also::CellsFirst)) => Seen::CellsBeforeBang,
                (true, Meaning::Rejected(Also::Text)) => Seen::ExtraText,
                (false, _) if has_both => Seen::ExtraText,
                _ => return None,
            };
            Some(seen.on(input))
        })
}

#[test]
fn each_form_is_told_apart() {
    use crate::engine::tests::{Fault, report_on, seen_in, seen_with};
    assert_eq!(seen_with(Fault::Separator(" ")), [Seen::Separators]);
    assert_eq!(seen_with(Fault::ListSyntax), [Seen::List]);
    assert_eq!(seen_with(Fault::Prompt), [Seen::ExtraText]);
    assert_eq!(
        seen_in(|answer| answer.replace('!', "A!")),
        [Seen::CellsBeforeBang]
    );
    assert_eq!(
        seen_in(|answer| answer.replace('!', "dup\n!")),
        [Seen::ExtraText]
    );

    let on_revisits = report_on(|input| {
        let revisits = input.steps().any(|step| step.revisit_of.is_some());
        Ok(if revisits { "same\n" } else { "" }.to_owned() + &input.answer())
    });
    let seen: Vec<_> = on_revisits
        .findings
        .into_iter()
        .map(|found| found.seen)
        .collect();
    assert_eq!(seen, [Seen::ExtraText]);
}
