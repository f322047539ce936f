//! A `!` for a log that has a wheel.
//!
//! ```text
//! if c in wheel:  # also in its own cell
//!     ok = False
//! ```

use super::{Divergence, Seen, Wanted, statements};
use crate::engine::diagnose::slice::{Link, slice};
use crate::engine::trace::{StepId, TracedRun};

pub fn false_contradiction(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let printer = trace
        .printers()
        .find(|&step| trace.steps[step].printed.contains(&b'!'))?;
    let behind = slice(run, &[printer], &[], 0);
    let mut decided = behind
        .iter()
        .filter(|one| one.link != Link::Skipped)
        .map(|one| one.step);
    // The `!` may be written into the answer long before that is printed.
    let bang = decided
        .clone()
        .find(|&step| trace.site(step).literals.contains('!'))
        .unwrap_or(printer);
    let test = decided.find(|&step| statements::tests_data(run, step));
    let spin = test
        .and_then(|test| run.round_of(test))
        .map(|round| round.spin + 1);
    let wanted = match test {
        Some(test) => self_comparison(run, test).map_or(Wanted::Test, Wanted::Step),
        None => Wanted::Step(trace.steps[bang].parent.unwrap_or(bang)),
    };
    Some(Seen::FalseContradiction { spin }.at(bang).wanting(wanted))
}

/// The inner loop, if it starts where the outer one stands and so has `test` compare a cell with itself.
fn self_comparison(run: &TracedRun, test: StepId) -> Option<StepId> {
    let (trace, head) = (&run.trace, run.trace.loops(test).next()?);
    let visits: Vec<_> = run
        .visits(test..test + 1)
        .map(|(_, one)| (&one.index, &trace.subscript(one).index))
        .collect();
    let is_itself = visits.iter().any(|one| {
        visits
            .iter()
            .any(|other| one.0 == other.0 && one.1 != other.1)
    });
    let outer = trace.loops(head).next()?;
    let follows_outer = trace.steps[trace.pass(head).rounds.first()?.start]
        .reads
        .iter()
        .any(|read| read.from == Some(outer));
    (is_itself && follows_outer).then_some(head)
}
