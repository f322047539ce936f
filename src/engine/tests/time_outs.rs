//! A time-out that a busy machine may have caused is tried again.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use super::{judge_on, run_of};
use crate::Puzzle;
use crate::engine::Plan;
use crate::engine::run::host::{Batch, Build, Ending, Host, Limits, Refusal, Run};
use crate::engine::run::outcome::Verdict;
use crate::engine::source::Source;

/// A right program that needs these shares of its limit on its first runs with the full time, and else 0.7 of it.
struct Slow<'a> {
    shares: &'a [f64],
    runs: Cell<usize>,
}

impl Host for Slow<'_> {
    type Program = Duration;
    type Error = Infallible;

    const HAS_PROCESSES: bool = true;

    async fn build(
        &self,
        _: &Source,
        limits: Limits,
    ) -> Result<Result<Build<Duration>, Refusal>, Infallible> {
        Ok(Ok(Build::of(limits.cpu)))
    }

    async fn run(
        &self,
        limit: &Duration,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Infallible> {
        for (index, input) in batch.inputs.iter().enumerate() {
            let mut run = run_of(Ok(input.parse::<Puzzle>().unwrap().answer()));
            let share = (batch.limits.cpu >= *limit)
                .then(|| self.runs.replace(self.runs.get() + 1))
                .and_then(|earlier| self.shares.get(earlier));
            run.usage.cpu = limit.mul_f64(*share.unwrap_or(&0.7));
            if run.usage.cpu > batch.limits.cpu {
                run.ending = Ending::TooMuchCpu;
            }
            let is_last = (batch.is_last)(index, &run);
            ran(run);
            if is_last {
                break;
            }
        }
        Ok(())
    }
}

#[test]
fn only_a_run_that_ends_just_after_the_limit_gets_two_more_tries() {
    for (shares, verdict) in [
        (&[1.1, 1.2][..], Verdict::Accepted),
        (&[1.1, 1.2, 1.01], Verdict::TimeLimit),
        (&[1.3], Verdict::TimeLimit),
    ] {
        let runs = Cell::new(0);
        let report = judge_on(&Slow { shares, runs }, &Plan::default(), &mut |_| {});
        assert_eq!(report.verdict(), Some(verdict), "{shares:?}");
    }
}

#[test]
fn counting_all_the_cases_stops_after_three_time_outs() {
    let plan = Plan {
        runs_all: true,
        ..Plan::default()
    };
    let report = super::Pretend(|_: &Puzzle| Err("hang".into())).judge(&plan, &mut |_| {});
    let run: usize = report.counts.values().map(|count| count.run).sum();
    assert_eq!((run, report.passed()), (3, 0));
}
