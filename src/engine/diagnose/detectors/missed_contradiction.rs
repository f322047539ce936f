//! A contradiction that gets no `!`: a test fired and was not heeded, or it missed, or there is none.
//!
//! ```text
//! if (wheel[at] != '?' && wheel[at] != c) {
//!     bool bad = true;  // another `bad` than the one that is printed by
//! }
//! ```

use std::ops::Range;

use super::rule_tests::Tests;
use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::trace::{End, Iteration, SiteKind, StepId, TracedRun, Value};

/// `control` is a run with no contradiction, which takes every way that such a run can.
pub fn missed(run: &TracedRun, control: Option<&TracedRun>) -> Option<Divergence> {
    let (earlier, iteration) = run.iterations.iter().find_map(|iteration| {
        let mut earlier = run
            .played_before(iteration)
            .filter(|&one| run.conflict(one, iteration.spin));
        Some((
            earlier
                .clone()
                .find(|&one| run.share_a_cell(one, iteration.spin))
                .or(earlier.next())?,
            iteration,
        ))
    })?;
    let (store, is_clash) = (
        run.store(iteration),
        run.share_a_cell(earlier, iteration.spin),
    );
    let control =
        control.filter(|one| one.trace.end == End::Finished && !one.trace.output.contains(&b'!'));
    let tests = Tests::new(run, iteration);
    let seen = store.and_then(|store| stored(run, iteration, store));
    // Once the other letter is gone, no test after the spins can see the clash.
    let is_overwritten = is_clash && matches!(seen, Some(Seen::Overwritten { .. }));
    let end = if is_overwritten {
        iteration.steps.end
    } else {
        run.trace.steps.len()
    };
    let fired =
        control.and_then(|control| unheeded(run, control, iteration.steps.start..end, &tests));
    if let Some(undone) = fired
        .as_ref()
        .and_then(|wanted| undone(run, iteration, wanted))
    {
        return Some(undone);
    }
    let test = || {
        if is_clash {
            tests.of_clash().or_else(|| {
                tests.of_duplicate().filter(|_| {
                    !is_overwritten
                        && run
                            .visits(iteration.steps.clone())
                            .all(|(step, _)| Some(step) == store)
                        && !run
                            .wheel()
                            .is_some_and(|wheel| wheel.is_filled_by_spins && store.is_none())
                })
            })
        } else {
            tests.of_duplicate()
        }
    };
    let wanted = fired
        .or_else(|| test().map(StatementKind::Step))
        .or(store.map(StatementKind::Step));
    let last = iteration
        .steps
        .clone()
        .rfind(|&step| statements::passes_letter(run, step));
    let step = store.or(last).unwrap_or(iteration.steps.start);
    let (first, later) = (
        earlier.min(iteration.spin) + 1,
        earlier.max(iteration.spin) + 1,
    );
    let seen = seen.unwrap_or(Seen::MissedContradiction {
        earlier: first,
        later,
    });
    Some(
        seen.at(step)
            .since(iteration.steps.start)
            .blaming(wanted.unwrap_or(StatementKind::Step(step))),
    )
}

/// If the contradiction changed a variable, and the `wanted` step changes it back.
fn undone(run: &TracedRun, iteration: &Iteration, wanted: &StatementKind) -> Option<Divergence> {
    let (trace, &StatementKind::Step(step)) = (&run.trace, wanted) else {
        return None;
    };
    let back = trace.steps[step]
        .writes
        .first()
        .filter(|write| write.changes())?;
    let (raised, _) = trace
        .writes(iteration.steps.start..step)
        .find(|(_, write)| {
            write.variable == back.variable
                && write.old.as_ref() == Some(&back.new)
                && write.changes()
        })?;
    let seen = Seen::FlagUndone {
        name: trace.name(back.variable),
        raised_on: trace.steps[raised].line,
    };
    Some(
        seen.at(step)
            .about(&[back.variable])
            .since(iteration.steps.start),
    )
}

/// What the store did, in the learner's own indexes.
fn stored(run: &TracedRun, iteration: &Iteration, store: StepId) -> Option<Seen> {
    let (wheel, letter) = (run.wheel().filter(|wheel| !wheel.turns)?, iteration.letter);
    let (name, old) = (run.trace.name(wheel.variable), run.places(letter, store));
    let index = run
        .places(letter, store + 1)
        .into_iter()
        .find(|new| !old.contains(new))?;
    let held = run.trace.before(wheel.variable, store)?.cell(index);
    Some(match held.and_then(|item| item.letter(wheel.coding)) {
        Some(held) => Seen::Overwritten {
            letter,
            name,
            index,
            held,
        },
        None => Seen::StoredTwice {
            letter,
            name,
            index,
            other: *old.first()?,
        },
    })
}

/// If the run went a way that `control` never does: the last statement that this reached.
fn unheeded(
    run: &TracedRun,
    control: &TracedRun,
    steps: Range<StepId>,
    tests: &Tests,
) -> Option<StatementKind> {
    let (trace, iteration) = (&run.trace, run.iteration_of(steps.start)?);
    let way = |run: &TracedRun, step: StepId| {
        let step = &run.trace.steps[step];
        let truths = step
            .writes
            .iter()
            .filter(|one| matches!(*one.new, Value::Truth(_)));
        (
            step.site,
            step.outcome,
            truths.map(|one| one.new.clone()).collect::<Vec<_>>(),
        )
    };
    let is_new = |step: StepId| {
        let mut same = control
            .trace
            .all()
            .filter(|&other| control.trace.steps[other].site == trace.steps[step].site);
        trace.kind(step) != SiteKind::Loop
            && same.all(|other| way(control, other) != way(run, step))
    };
    // A condition that only leads to another, or to the store, has raised nothing yet.
    let raises = |&step: &StepId| {
        let mut under = trace.under(step);
        let is_taken = trace.steps[step].outcome != Some(false)
            || !under.is_empty()
            || statements::empty_arm(run, step).is_some();
        is_taken
            && is_new(step)
            && !under.any(|next| {
                trace.kind(next) == SiteKind::Branch || Some(next) == run.store(iteration)
            })
    };
    let mut at = steps
        .filter(|&step| {
            let follows_test = trace.kind(step) == SiteKind::Return
                && run.iteration_of(step).is_some()
                && statements::tests_data(run, step - 1);
            follows_test
                || statements::tests_data(run, step)
                    && (run.iteration_of(step).is_some()
                        || tests.can_reject(step) && tests.can_tell_letters(step)
                        || trace.under(step).all(|next| {
                            trace.kind(next) != SiteKind::Plain
                                && !trace.site(next).literals.contains('?')
                        }))
        })
        .find(raises)?;
    loop {
        let steps = at..trace.under(at).end;
        let later = steps.end..trace.steps.len();
        let raised = trace
            .writes(steps.clone())
            .find(|(_, write)| write.changes() && !run.is_wheel(write.variable));
        let returned = steps
            .clone()
            .find(|&step| trace.kind(step) == SiteKind::Return);
        let heard = match (raised, returned) {
            (Some((step, flag)), _) if flag.old.is_some() => {
                let is_undone = |&next: &StepId| {
                    trace.steps[next]
                        .write(flag.variable)
                        .is_some_and(|write| Some(&write.new) == flag.old.as_ref())
                };
                if let Some(undone) = later.clone().find(is_undone) {
                    return Some(StatementKind::Step(undone));
                }
                let is_reader = |&next: &StepId| {
                    trace.steps[next].read(flag.variable).is_some()
                        && trace.kind(next) != SiteKind::Loop
                };
                let reader = later.clone().rfind(is_reader);
                let is_named = trace
                    .symbols
                    .sites
                    .iter()
                    .any(|site| site.kind != SiteKind::Plain && site.names(flag.variable));
                reader.or(trace.printers().find(|&next| {
                    next > step
                        && !is_named
                        && trace.symbols.variables[flag.variable].line != trace.steps[step].line
                }))
            }
            (_, Some(step)) => later
                .clone()
                .find(|&next| trace.steps[next].returns.contains(&step)),
            _ => None,
        };
        match heard {
            Some(next) if is_new(next) && trace.steps[next].printed.is_empty() => at = next,
            Some(next)
                if returned.is_none()
                    || trace.steps[next].outcome.is_none()
                        && trace.steps[next].writes.is_empty() =>
            {
                return Some(StatementKind::Step(next));
            }
            _ => return Some(statements::arm(run, at)),
        }
    }
}
