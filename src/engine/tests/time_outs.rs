//! A time-out that a busy machine may have caused is tried again.

use std::cell::Cell;

use super::{Pretend, run_of};
use crate::engine::Plan;
use crate::engine::run::host::Ending;
use crate::engine::run::outcome::Verdict;
use crate::engine::source::language::Language;

/// A right program that needs these shares of its limit on its first runs with the full time, and else 0.7 of it.
fn slow(shares: &[f64]) -> Pretend<'_> {
    let limit = Plan::default().limits.allowing_for(Language::Python).cpu;
    let runs = Cell::new(0);
    Pretend::running(move |input, limits| {
        let mut run = run_of(Ok(input.answer()));
        let earlier = (limits.cpu >= limit).then(|| runs.replace(runs.get() + 1));
        let share = earlier.and_then(|earlier| shares.get(earlier));
        run.usage.cpu = limit.mul_f64(*share.unwrap_or(&0.7));
        if run.usage.cpu > limits.cpu {
            run.ending = Ending::TooMuchCpu;
        }
        run
    })
}

#[test]
fn only_a_run_that_ends_just_after_the_limit_gets_two_more_tries() {
    for (shares, verdict) in [
        (&[1.1, 1.2][..], Verdict::Accepted),
        (&[1.1, 1.2, 1.01], Verdict::TimeLimit),
        (&[1.3], Verdict::TimeLimit),
    ] {
        let report = slow(shares).judge(&Plan::default(), &mut |_| {});
        assert_eq!(report.verdict(), Some(verdict), "{shares:?}");
    }
}

#[test]
fn counting_all_the_cases_stops_after_three_time_outs() {
    let plan = Plan {
        runs_all: true,
        ..Plan::default()
    };
    let report = Pretend::new(|_| Err("hang".into())).judge(&plan, &mut |_| {});
    let run: usize = report.counts.values().map(|count| count.run).sum();
    assert_eq!((run, report.passed()), (3, 0));
}
