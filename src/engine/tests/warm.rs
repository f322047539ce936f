//! A fresh process has the last word, whatever the warm runner says.

use std::cell::Cell;

use super::{Fault, Pretend, Printed, model};
use crate::Puzzle;
use crate::engine::Plan;
use crate::engine::report::Report;
use crate::engine::run::host::Run;

fn told(report: &Report) -> String {
    let found = report.counterexample.as_ref();
    let found = found.map(|found| (&found.puzzle, &found.outcome.stdout, found.repeatable));
    let said = (&report.findings, &report.notes);
    format!(
        "{found:?} {said:?} {:?} {:?}",
        report.samples, report.counts
    )
}

/// The fresh runs that it takes to judge the model beside `runner`. The report must be as without it.
#[track_caller]
fn fresh_runs(
    faults: &[Fault],
    runs_all: bool,
    runner: &dyn Fn(usize, &Puzzle) -> Printed,
) -> usize {
    let plan = Plan {
        runs_all,
        ..Plan::default()
    };
    let (runs, warm_runs) = (Cell::new(0), Cell::new(0));
    let counted = |input: &Puzzle| runner(warm_runs.replace(warm_runs.get() + 1), input);
    let mut host = Pretend::new(|input| {
        runs.set(runs.get() + 1);
        model(faults, input)
    });
    host.runner = Some(&counted);
    let cold = Pretend::new(|input| model(faults, input)).judge(&plan, &mut |_| {});
    let warm = host.judge(&plan, &mut |_| {});
    assert_eq!((told(&warm), warm.cases), (told(&cold), cold.cases));
    runs.get()
}

const WRONG: &[Fault] = &[
    Fault::NoDuplicateCheck,
    Fault::OneWrap,
    Fault::Anticlockwise,
];

#[test]
fn a_faithful_runner_leaves_few_fresh_runs() {
    let runs = |faults| fresh_runs(faults, false, &|_, input| model(faults, input));
    // The first two, and one in 32 of the other 123.
    assert_eq!(runs(&[]), 2 + 3);
    assert!(runs(WRONG) <= 15);
}

#[test]
fn a_runner_that_differs_at_once_is_never_used() {
    let runner = |earlier, _: &Puzzle| {
        assert_eq!(earlier, 0);
        Ok(String::new())
    };
    assert_eq!(fresh_runs(&[], false, &runner), Plan::default().total());
}

#[test]
fn a_runner_must_agree_in_stdout_stderr_and_exit_code() {
    use crate::engine::run::{host::Ending, outcome::Outcome, warm_trust::agree};
    let fresh = super::run_of(Ok("A?".into()));
    let outcome = |change: fn(&mut Run)| {
        let mut run = fresh.clone();
        change(&mut run);
        Outcome::new(&"2 1 1 A".parse().unwrap(), &run)
    };
    let agrees = |change| agree(&outcome(change), &outcome(|_| {}));
    assert!(agrees(|run| run.usage.bytes = 1));
    assert!(!agrees(|run| run.stdout.push(b' ')));
    assert!(!agrees(|run| run.stderr.push(b'x')));
    assert!(!agrees(|run| run.ending = Ending::Exit(1)));
}

#[test]
fn a_runner_that_gives_up_three_times_is_asked_no_more() {
    let asked = Cell::new(0);
    let runner = |earlier, input: &Puzzle| {
        asked.set(earlier + 1);
        match earlier < 2 {
            true => model(&[], input),
            false => Err("hang".into()),
        }
    };
    fresh_runs(&[], false, &runner);
    assert_eq!(asked.get(), 2 + 3);
}

#[test]
fn a_failure_of_the_runner_alone_is_never_reported() {
    for spoilt in 2..120 {
        for lie in [Ok("?".to_owned()), Err("crash".into()), Err("hang".into())] {
            let runner = |earlier, input: &Puzzle| match earlier < spoilt {
                true => model(&[], input),
                false => lie.clone(),
            };
            fresh_runs(&[], true, &runner);
        }
    }
}

#[test]
fn a_runner_that_goes_wrong_in_the_search_leaves_no_mark_on_the_report() {
    for spoilt in 2..12 {
        let runner = |earlier, input: &Puzzle| match earlier < spoilt {
            true => model(WRONG, input),
            false => Ok("!".into()),
        };
        fresh_runs(WRONG, true, &runner);
    }
}

#[test]
fn passes_are_taken_back_when_an_audit_shows_the_runner_wrong() {
    fresh_runs(&[Fault::OneWrap], false, &|_, input| model(&[], input));
}

#[test]
fn a_fresh_failure_stands_though_it_never_comes_again() {
    let runs = Cell::new(0);
    let mut host = Pretend::new(|input| match runs.replace(runs.get() + 1) {
        2 => Ok(String::new()),
        _ => model(&[], input),
    });
    host.runner = Some(&|input| model(&[], input));
    let report = host.judge(&Plan::default(), &mut |_| {});
    assert!(report.counterexample.is_some_and(|found| !found.repeatable));
}
