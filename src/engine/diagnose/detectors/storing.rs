//! Each letter goes onto the wheel, and stays there.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::trace::{End, Site, SiteKind, StepId, TracedRun, Value};

/// A program that has seen a contradiction, rightly or not, need keep no letter.
fn is_calm(run: &TracedRun) -> bool {
    run.trace.input.solve().is_ok() && !run.trace.output.contains(&b'!')
}

/// ```text
/// wheel[at] == c
/// ```
pub fn not_stored(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (
        &run.trace,
        run.wheel().filter(|_| {
            is_calm(run)
                && run.roles.holds_letters
                && run.trace.end == End::Finished
                && !run.trace.is_cut
        })?,
    );
    let iteration = run.iterations.iter().find(|iteration| {
        let has_it = |(_, value): (_, &Value)| {
            value
                .cells()
                .iter()
                .any(|(_, item)| item.letter(wheel.coding) == Some(iteration.letter))
        };
        // Then it is kept somewhere, if not here.
        let is_printed = run.tail().any(|step| {
            trace.steps[step]
                .printed
                .contains(&(iteration.letter as u8))
        });
        iteration.is_whole && !is_printed && !trace.values(wheel.variable).any(has_it)
    })?;
    let seen = Seen::NotStored {
        spin: iteration.spin + 1,
        letter: iteration.letter,
        name: trace.name(wheel.variable),
    };
    // The wheel may be meant to be filled once all the spins are read.
    let mut inside = trace.symbols.under(trace.steps[iteration.steps.start].site);
    let is_late = !iteration
        .steps
        .clone()
        .any(|step| trace.steps[step].touches(wheel.variable))
        && !inside.any(|site| {
            trace
                .symbols
                .reaches(site, |site| site.names(wheel.variable))
        });
    let steps = iteration.steps.start..if is_late {
        trace.steps.len()
    } else {
        iteration.steps.end
    };
    let found = seen
        .at(steps.end - 1)
        .about(&[wheel.variable])
        .since(steps.start);
    let is_idle =
        |step: StepId| trace.kind(step) == SiteKind::Plain && trace.site(step).is_bare_comparison;
    let tries = |&step: &StepId| {
        statements::stores(run, step, wheel.variable)
            || is_idle(step) && trace.steps[step].touches(wheel.variable)
    };
    let skips = |&step: &StepId| {
        let mut skipped = trace.skipped_by(step).into_iter();
        let stores = |site: &Site| {
            trace.may_write(site, wheel.variable)
                && (is_late
                    || run.roles.letter.is_none_or(|letter| {
                        site.uses
                            .iter()
                            .any(|one| trace.name(one.variable) == trace.name(letter))
                            || site.uses.len() > 1 && !wheel.turns
                    }))
        };
        (is_late || trace.kind(step) != SiteKind::Loop)
            && skipped.any(|site| trace.symbols.reaches(site, stores))
    };
    let passes = |&step: &StepId| {
        statements::passes_letter(run, step)
            && trace.steps[step]
                .writes
                .iter()
                .any(|one| !one.new.is_container())
    };
    let named = [&tries as &dyn Fn(&StepId) -> bool, &skips, &passes]
        .into_iter()
        .find_map(|is_it| steps.clone().rfind(is_it));
    let uses_letter = |&step: &StepId| {
        trace.steps[step].returns.is_empty()
            && run.roles.letter.is_some_and(|letter| {
                trace.steps[step]
                    .reads
                    .iter()
                    .any(|read| trace.name(read.variable) == trace.name(letter))
            })
    };
    let last = iteration
        .steps
        .clone()
        .rfind(uses_letter)
        .unwrap_or(iteration.steps.end - 1);
    Some(found.blaming(
        match (
            named,
            iteration.steps.clone().rfind(|&step| {
                trace.kind(step) == SiteKind::Branch
                    && run.visits(step..step + 1).next().is_some()
                    && (!trace.under(step).is_empty() || statements::empty_arm(run, step).is_some())
            }),
        ) {
            (Some(step), _) => StatementKind::Step(step),
            // It has found the cell empty.
            (None, Some(test)) => statements::arm(run, test),
            (None, None) => statements::end_of(run, last),
        },
    ))
}

/// ```text
/// if (wheel[at] != '?' && wheel[at] != c) bad = true;
/// wheel[s % n] = c;
/// ```
pub fn two_cells(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, cells) = (&run.trace, run.wheel()?, run.cells() as i64);
    run.iterations.iter().find_map(|iteration| {
        let store = run
            .store(iteration)
            .filter(|&store| !run.is_in_inner_loop(store, iteration))?;
        let old = run.places(iteration.letter, store);
        let mut new = run.places(iteration.letter, store + 1);
        new.retain(|place| !old.contains(place));
        let [stored] = new[..] else { return None };
        // Until the wheel is next changed, all the tests of one cell must be of that one.
        let since = trace
            .writes(iteration.steps.start..store)
            .rfind(|(_, write)| write.variable == wheel.variable)
            .map_or(iteration.steps.start, |(step, _)| step + 1);
        let mut looks = run.visits(since..store).filter(|&(step, visit)| {
            trace.site(step).compares
                && !run.is_in_inner_loop(step, iteration)
                && !trace.subscript(visit).repeats
        });
        let (test, visit) = looks.clone().next()?;
        let looked = run.place_of(visit)?;
        let is_apart = looks.all(|(_, visit)| {
            run.place_of(visit)
                .is_some_and(|place| place.wrapping_sub(stored) % cells != 0)
        });
        let position = run
            .roles
            .position
            .and_then(|one| trace.before(one, test)?.number())
            .or(wheel.turns.then_some(0));
        let is_store_right = position.is_some_and(|place| place.wrapping_sub(stored) % cells == 0);
        let found = Seen::TwoCells {
            spin: iteration.spin + 1,
            looked,
            stored,
        }
        .at(store)
        .since(iteration.steps.start);
        let keeps_size = trace.before(wheel.variable, store)?.length()
            == trace.before(wheel.variable, store + 1)?.length();
        (is_apart && keeps_size).then(|| {
            found.blaming(StatementKind::Step(if is_store_right {
                test
            } else {
                store
            }))
        })
    })
}

/// ```text
/// wheel.add(at, c);
/// ```
pub fn grows(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&run.trace, run.wheel()?.variable);
    run.iterations
        .iter()
        .filter(|iteration| iteration.is_whole)
        .find_map(|iteration| {
            let step = run.store(iteration)?;
            let [start, from, to, end] = [
                iteration.steps.start + 1,
                step,
                step + 1,
                iteration.steps.end,
            ]
            .map(|at| trace.before(wheel, at)?.length());
            let found = Seen::Grows {
                name: trace.name(wheel),
                from: from?,
                to: to?,
            }
            .at(step)
            .since(iteration.steps.start);
            (start == from && from != to && to == end && from? >= run.cells()).then_some(found)
        })
}

/// For a wheel that stays still.
///
/// ```text
/// for _ in range(k):
///     wheel = ["?"] * n
/// ```
pub fn letter_lost(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (
        &run.trace,
        run.wheel().filter(|wheel| !wheel.turns && is_calm(run))?,
    );
    run.iterations.windows(2).find_map(|pair| {
        let (letter, steps) = (pair[0].letter, pair[1].steps.clone());
        let has_it = |step| !run.places(letter, step).is_empty();
        let (step, _) = trace
            .writes(steps.clone())
            .find(|&(step, _)| has_it(step) && !has_it(step + 1))?;
        // Another letter in its cell is the position's fault.
        let is_lost = !has_it(steps.end) && run.store(&pair[1]) != Some(step);
        is_lost.then(|| {
            Seen::LetterLost {
                letter,
                name: trace.name(wheel.variable),
            }
            .at(step)
            .since(steps.start)
        })
    })
}
