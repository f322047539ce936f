//! `extra-output`: a wheel or `!` stands among other text.
//!
//! ```text
//! n, k = map(int, input("N and K: ").split())
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::{Also, Meaning};
use crate::engine::run::outcome::Verdict;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    if !runner.format.layout.noisy {
        return on_some_inputs(runner).or_else(|| before_a_crash(runner));
    }
    let inputs = ["2 1/1 A", "2 2/1 A/1 B", "2 2/2 A/1 B", "3 3/1 A/1 B/1 C"].map(literal);
    let is_noisy = |input: &&Puzzle| {
        runner
            .output(input)
            .is_some_and(|it| it.trim_ascii().len() > 2)
    };
    inputs.iter().find(is_noisy).cloned()
}

/// Words that are printed before a crash are extra output, though no answer follows them.
fn before_a_crash(runner: &ProbeRunner) -> Option<Puzzle> {
    let outcome = runner.outcome(runner.counterexample)?;
    let printed = str::from_utf8(&outcome.stdout).ok()?.chars();
    let letters = printed.filter(|c| c.is_alphabetic() && !c.is_ascii_uppercase());
    (outcome.verdict == Verdict::RuntimeError && letters.count() > 2)
        .then(|| runner.counterexample.clone())
}

/// Output that comes only on some paths, such as a debug line next to a `!`.
fn on_some_inputs(runner: &ProbeRunner) -> Option<Puzzle> {
    // Unless the program can print a plain wheel, a `!` in its output is no verdict.
    if !runner.shows_all(&runner.two_spins(2, 1, 'B')) {
        return None;
    }
    let [clash, duplicate] = runner.contradictions();
    let inputs = [runner.counterexample, &clash, &duplicate];
    inputs.into_iter().find_map(|input| {
        let (output, answer) = (runner.output(input)?, input.answer());
        let is_noise =
            |line: &str| line.contains(|c: char| !c.is_ascii_uppercase() && !"?! ".contains(c));
        let has_both =
            output.lines().any(|line| line.trim() == answer) && output.lines().any(is_noise);
        let has_other = match runner.read(input) {
            Meaning::Rejected(also) if answer == "!" => {
                matches!(also, Also::CellsFirst | Also::Text)
            }
            _ => answer != "!" && has_both,
        };
        has_other.then(|| input.clone())
    })
}

#[test]
fn each_form_is_found() {
    use crate::engine::tests::{seen, seen_in};
    let on_revisits = seen(|input| {
        let revisits = input.steps().any(|step| step.revisit_of.is_some());
        Ok(if revisits { "same\n" } else { "" }.to_owned() + &input.answer())
    });
    let with_bang = ["A!", "dup\n!"].map(|text| seen_in(|answer| answer.replace('!', text)));
    for found in with_bang.into_iter().chain([on_revisits]) {
        assert_eq!(found, ["extra-output"]);
    }
}
