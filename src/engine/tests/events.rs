//! What a listener is told, and when.

use std::cell::Cell;

use super::{Fault, Pretend, model};
use crate::engine::Plan;
use crate::engine::cases::size;
use crate::engine::report::{Phase, Report};
use crate::engine::run::outcome::Verdict;

/// The report after each event, with the number of runs made by then.
fn history(faults: &[Fault]) -> Vec<(Report, usize)> {
    let (runs, mut history) = (Cell::new(0), Vec::new());
    let host = Pretend::new(|input| {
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
    let first = |phase| history.partition_point(|(report, _)| report.phase < phase);
    let (report, runs) = &history[first(Phase::Shrinking)];
    assert_eq!(report.cases, *runs);

    let mut sizes = Vec::new();
    for (report, _) in &history {
        let verdict = (report.phase >= Phase::Shrinking).then_some(Verdict::RuntimeError);
        assert_eq!(report.verdict(), verdict);
        sizes.extend(report.counterexample.iter().map(|it| size(&it.puzzle)));
    }
    sizes.dedup();
    assert!(sizes.len() > 2 && sizes.is_sorted_by(|a, b| a > b));

    let (shrunk, runs) = &history[first(Phase::Diagnosing)];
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
