//! A fresh process has the last word, whatever the warm runner says.

use std::cell::Cell;
use std::convert::Infallible;

use super::{Fault, Pretend, Printed, judge_on, model};
use crate::Puzzle;
use crate::engine::Plan;
use crate::engine::report::Report;
use crate::engine::run::host::{Batch, Build, Host, Limits, Refusal, Run};
use crate::engine::source::Source;

/// A program, and what a runner makes of it at each of its runs.
struct Warm<'a, F> {
    fresh: Pretend<F>,
    runner: &'a dyn Fn(usize, &Puzzle) -> Printed,
    runs: Cell<usize>,
}

impl<F: Fn(&Puzzle) -> Printed> Host for Warm<'_, F> {
    type Program = ();
    type Error = Infallible;

    const HAS_PROCESSES: bool = true;

    async fn build(&self, _: &Source, _: Limits) -> Result<Result<Build<()>, Refusal>, Infallible> {
        Ok(Ok(Build::of(())))
    }

    async fn run(
        &self,
        _: &(),
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Infallible> {
        self.fresh.run(&(), batch, ran).await
    }

    fn warm_up(&self, _: &()) -> bool {
        true
    }

    async fn run_warm(&self, _: &(), input: &str, _: Limits) -> Result<Option<Run>, Infallible> {
        let earlier = self.runs.replace(self.runs.get() + 1);
        Ok(Some(super::run_of((self.runner)(
            earlier,
            &input.parse().unwrap(),
        ))))
    }
}

fn told(report: &Report) -> String {
    let found = report.counterexample.as_ref();
    let found = found.map(|found| (&found.puzzle, &found.outcome.stdout, found.repeatable));
    let Report {
        findings,
        notes,
        samples,
        counts,
        ..
    } = report;
    format!("{found:?} {findings:?} {notes:?} {samples:?} {counts:?}")
}

/// The fresh runs that it takes to judge the model beside `runner`. The report must be as without it.
#[track_caller]
fn fresh_runs(
    faults: &[Fault],
    runs_all: bool,
    runner: &dyn Fn(usize, &Puzzle) -> Printed,
) -> usize {
    let (plan, runs) = (
        Plan {
            runs_all,
            ..Plan::default()
        },
        Cell::new(0),
    );
    let host = Warm {
        fresh: Pretend(|input: &Puzzle| {
            runs.set(runs.get() + 1);
            model(faults, input)
        }),
        runner,
        runs: Cell::new(0),
    };
    let cold = Pretend(|input: &Puzzle| model(faults, input)).judge(&plan, &mut |_| {});
    let warm = judge_on(&host, &plan, &mut |_| {});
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
    let host = Warm {
        fresh: Pretend(|input: &Puzzle| match runs.replace(runs.get() + 1) {
            2 => Ok(String::new()),
            _ => model(&[], input),
        }),
        runner: &|_, input| model(&[], input),
        runs: Cell::new(0),
    };
    let report = judge_on(&host, &Plan::default(), &mut |_| {});
    assert!(report.counterexample.is_some_and(|found| !found.repeatable));
}
