//! What a listener is told, and when.

use std::cell::Cell;

use super::{Fault, Pretend, model};
use crate::Puzzle;
use crate::engine::Plan;
use crate::engine::cases::size;
use crate::engine::report::{Phase, Report};
use crate::engine::run::outcome::Verdict;

/// The report after each event, with the number of runs made by then.
fn history(faults: &[Fault]) -> Vec<(Report, usize)> {
    let (runs, mut history) = (Cell::new(0), Vec::new());
    let host = Pretend(|input: &Puzzle| {
        runs.set(runs.get() + 1);
        model(faults, input)
    });
    host.judge(&Plan::default(), &mut |report| {
        history.push((report.clone(), runs.get()))
    });
    history
}

#[test]
fn the_verdict_comes_with_the_failing_run_and_the_input_only_shrinks() {
    let history = history(&[Fault::LogHas(25)]);
    assert!(history.is_sorted_by_key(|(report, _)| report.phase));
    let failed = history
        .iter()
        .position(|(report, _)| report.verdict().is_some())
        .unwrap();
    let (report, runs) = &history[failed];
    assert_eq!((report.phase, report.cases), (Phase::Shrinking, *runs));

    let later = history[failed..].iter().map(|(report, _)| report);
    assert!(
        later
            .clone()
            .all(|report| report.verdict() == Some(Verdict::RuntimeError))
    );
    let mut sizes: Vec<_> = later
        .map(|report| size(&report.counterexample.as_ref().unwrap().puzzle))
        .collect();
    sizes.dedup();
    assert!(sizes.len() > 2 && sizes.is_sorted_by(|a, b| a > b));

    let (shrunk, runs) = history
        .iter()
        .find(|(report, _)| report.phase == Phase::Diagnosing)
        .unwrap();
    let (last, all_runs) = history.last().unwrap();
    assert!(shrunk.findings.is_empty() && runs < all_runs);
    assert_eq!((last.phase, last.findings.len()), (Phase::Done, 1));
}

#[test]
fn each_case_is_told_as_it_passes_and_ac_only_after_the_last() {
    for (report, runs) in history(&[]) {
        assert_eq!(report.cases, runs);
        assert!(report.verdict().is_none() || runs == Plan::default().total());
    }
}
