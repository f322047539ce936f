//! A `!` for a log that has a wheel.
//!
//! ```text
//! if c in wheel:  # also in its own cell
//!     ok = False
//! ```

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::slice::{Link, slice};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun};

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
    let sees_letters = |step: StepId| {
        let mut values = trace.steps[step]
            .reads
            .iter()
            .filter_map(|read| read.value.as_deref());
        run.iteration_of(step).is_some()
            || values.any(|value| value.is_container() || value.letter(65).is_some())
    };
    let is_test = |&step: &StepId| statements::tests_data(run, step) && sees_letters(step);
    // A loop that was left early shows in its counter.
    let exit = behind.iter().map(|one| one.step).find(|&step| {
        trace.kind(step) == SiteKind::Jump
            && trace
                .parents(printer)
                .next()
                .is_some_and(|test| statements::tests_data(run, test))
    });
    // A `goto` leaves no link to what it leads to.
    let jump = printer
        .checked_sub(1)
        .filter(|&step| trace.kind(step) == SiteKind::Jump);
    let test = decided.clone().find(is_test).or_else(|| {
        let way = slice(run, &[trace.steps[exit.or(jump)?].parent?], &[], 0);
        way.iter()
            .filter(|one| one.link != Link::Skipped)
            .map(|one| one.step)
            .find(is_test)
    });
    let test = test.or_else(|| decided.find(|&step| statements::tests_data(run, step)));
    let spin = test
        .and_then(|test| run.iteration_of(test))
        .map(|iteration| iteration.spin + 1);
    let wanted = match test {
        Some(test) => StatementKind::Step(
            self_comparison(run, test)
                .or_else(|| skipped_store(run, test))
                .unwrap_or(test),
        ),
        None => StatementKind::Step(trace.steps[bang].parent.unwrap_or(bang)),
    };
    Some(Seen::FalseContradiction { spin }.at(bang).blaming(wanted))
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
    let follows_outer = trace.steps[trace.pass(head).iterations.first()?.start]
        .reads
        .iter()
        .any(|read| read.from == Some(outer));
    (is_itself
        && follows_outer
        && trace.steps[test]
            .reads
            .iter()
            .any(|read| read.from == Some(head)))
    .then_some(head)
}

/// The condition that kept the letter from its cell, if `test` then minds that the cell is empty.
fn skipped_store(run: &TracedRun, test: StepId) -> Option<StepId> {
    let (trace, wheel, iteration) = (&run.trace, run.wheel()?, run.iteration_of(test)?);
    let (_, visit) = run
        .visits(test..test + 1)
        .next()
        .filter(|_| !run.is_in_inner_loop(test, iteration))?;
    let is_empty = visit
        .within
        .as_ref()?
        .cell(run.place_of(visit)?)?
        .letter(wheel.coding)
        .is_none();
    (iteration.steps.start..test).rfind(|&step| {
        let mut skipped = trace.skipped_by(step).into_iter();
        let stores = |site: &Site| trace.may_write(site, wheel.variable);
        is_empty
            && trace.kind(step) == SiteKind::Branch
            && statements::tests_data(run, step)
            && skipped.any(|site| trace.symbols.reaches(site, stores))
    })
}
