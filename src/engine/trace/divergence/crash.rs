//! Steps that cannot go on as they should: an unset variable, a wild index, an error, a loop with
//! no end.

use super::blame::Blame;
use super::{Divergence, What};
use crate::engine::trace::outline::{Kind, Site, VariableId};
use crate::engine::trace::steps::{End, StepId, Visit};
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

pub fn unset(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let (step, variable) = trace
        .all()
        .find_map(|step| Some((step, trace.steps[step].unset?)))?;
    let mut visits = trace.steps[step].visits.iter();
    let visit = visits.find(|visit| visit.variable == variable && visit.is_unset);
    let index = visit.map(|visit| visit.index.clone());
    if let Some(past) = past_wheel(traced, step, variable) {
        return Some(past);
    }
    // A read that failed, or a loop that filled too few cells, is nearer to the fault.
    let tried = (0..step).rfind(|&step| {
        let site = trace.site(step);
        site.uses
            .iter()
            .any(|one| one.variable == variable && !one.unsets && (one.lends || one.assigns))
    });
    let fills = |&test: &StepId| {
        let is_under = |site: &&Site| site.guard == Some((trace.steps[test].site, true));
        let mut below = trace.outline.sites.iter().filter(is_under);
        trace.kind(test) == Kind::Loop && below.any(|site| site.assigns(variable))
    };
    let filling = (0..step)
        .rfind(fills)
        .or(tried.and_then(|step| trace.loops(step).next()));
    let counters = visit
        .into_iter()
        .flat_map(|visit| &trace.subscript(visit).variables);
    let counting = counters.filter_map(|&one| trace.steps[step].read(one)?.from);
    let counting = counting.filter(|&from| trace.kind(from) == Kind::Loop);
    // An item that the input has no spin or cell for is the reader's fault, and not the filler's.
    let most = traced.cells().max(trace.input.spins().len()) as i64;
    let is_far = visit
        .and_then(|visit| visit.index.number())
        .is_some_and(|index| index > most);
    let blame = (traced.blame())
        .steps(counting.clone().filter(|_| is_far))
        .steps(filling.filter(|_| index.is_some()))
        .steps(counting.take(1))
        .steps(tried.filter(|_| filling.is_none() || index.is_none()))
        .declaration(variable)
        .step(step);
    let name = trace.name(variable);
    blame.at(step, What::Unset { name, index })
}

/// An item that has no value because it is none of the wheel's cells.
fn past_wheel(traced: &TracedRun, step: StepId, variable: VariableId) -> Option<Divergence> {
    let first = traced
        .wheel()
        .filter(|wheel| wheel.variable == variable)?
        .base;
    let last = first + traced.cells() as i64 - 1;
    let mut visits = traced
        .visits(step..step + 1)
        .filter_map(|(_, visit)| Some((visit, visit.index.number()?)));
    let (visit, index) = visits.find(|(_, index)| !(first..=last).contains(index))?;
    let name = traced.trace.name(variable);
    blame_index(traced, step, visit, traced.cells()).at(
        step,
        What::PastWheel {
            name,
            index,
            first,
            last,
        },
    )
}

/// In an array with room to spare, an item past the wheel is taken for a cell, and nothing was put there.
pub fn spare_item(traced: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&traced.trace, traced.wheel()?);
    let end = wheel.base + traced.cells() as i64;
    let mut visits = traced
        .rounds
        .iter()
        .flat_map(|round| traced.visits(round.steps.clone()));
    let (step, _) = visits.find(|&(step, visit)| {
        let (Some(index), Some(within)) = (visit.index.number(), &visit.within) else {
            return false;
        };
        let is_empty = |at: i64| {
            within.cell(at).is_some_and(|item| {
                item.number() == Some(0) || item.text().as_deref() == Some("\0")
            })
        };
        // The zero that ends a string may be copied along with it.
        let is_kept = trace.steps[step]
            .writes
            .iter()
            .any(|write| !write.new.is_container());
        (index > end || index == end && is_kept)
            && trace.kind(step) == Kind::Plain
            && !trace.subscript(visit).stores
            && is_empty(index)
            && !(wheel.base..end).any(is_empty)
    })?;
    past_wheel(traced, step, wheel.variable)
}

pub fn out_of_range(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let wild = |step: StepId, visit: &Visit| {
        let (within, place) = (visit.within.as_deref()?, traced.place_of(visit)?);
        let size = within.length()?;
        // A C++ string has a zero after its end. Elsewhere an error may be caught, and so be meant.
        let end = size
            + usize::from(
                trace.outline.has_undefined_behaviour && matches!(within, Value::Text(_)),
            );
        let counts = trace.outline.has_undefined_behaviour || trace.steps[step].is_unfinished;
        (counts && !(0..end as i64).contains(&place)).then_some(size)
    };
    let mut visits = trace
        .all()
        .flat_map(|step| trace.steps[step].visits.iter().map(move |one| (step, one)));
    let (step, visit, size) =
        visits.find_map(|(step, visit)| Some((step, visit, wild(step, visit)?)))?;
    let (name, index) = (trace.name(visit.variable), visit.index.number()?);
    // A loop's own counter is not meant to wrap round.
    let subscript = trace.subscript(visit);
    let from = subscript
        .variables
        .first()
        .and_then(|&one| trace.steps[step].read(one)?.from);
    let is_counter = subscript.is_plain && from.is_some_and(|from| trace.kind(from) == Kind::Loop);
    let is_position = traced.is_wheel(visit.variable) && !is_counter;
    blame_index(traced, step, visit, size).at(
        step,
        What::OutOfRange {
            name,
            index,
            size,
            is_position,
        },
    )
}

/// The lines behind an index that is not one of `size`.
fn blame_index<'a>(traced: &'a TracedRun, step: StepId, visit: &Visit, size: usize) -> Blame<'a> {
    let trace = &traced.trace;
    let (index, subscript, input) = (
        visit.index.number().unwrap_or(-1),
        trace.subscript(visit),
        &trace.input,
    );
    let reads = || {
        subscript
            .variables
            .iter()
            .filter_map(|&one| trace.steps[step].read(one))
    };

    let is_letter = reads().any(|read| {
        read.value.as_ref().is_some_and(|value| {
            value
                .letter(65)
                .is_some_and(|letter| visit.index.letter(0) == Some(letter))
        })
    });
    let is_spin = reads().filter_map(|read| read.from).any(|test| {
        let counts_spins = traced
            .roles
            .spins
            .is_some_and(|spins| trace.steps[test].read(spins).is_some());
        let is_reading = traced
            .roles
            .reading
            .is_some_and(|spin_loop| trace.steps[test].site == spin_loop.site);
        trace.kind(test) == Kind::Loop
            && (is_reading
                || counts_spins
                    && traced.roles.playing.is_none_or(|spin_loop| {
                        spin_loop.site != trace.steps[test].site || !traced.is_wheel(visit.variable)
                    }))
    });
    let is_fair = is_letter && size > 20
        || is_spin && subscript.is_plain && (0..input.spins().len() as i64).contains(&index)
        || (0..input.cells() as i64).contains(&index)
            && subscript.is_plain
            && traced.is_wheel(visit.variable);
    let mut blame = traced.blame();
    if is_fair {
        blame = blame.creation(visit.variable, step);
    }
    let test = trace
        .loops(step)
        .next()
        .filter(|&test| reads().any(|read| read.from == Some(test)));
    let overruns = test.filter(|&test| {
        let first = trace.pass(test).rounds[0].start;
        let is_offset = trace.steps[first]
            .writes
            .iter()
            .any(|write| *write.new == Value::Number(index));
        subscript.is_plain && !is_spin
            || trace
                .pass(test)
                .rounds
                .iter()
                .filter(|round| round.start <= step)
                .count()
                > size
                && !is_offset
    });
    blame = blame.steps(overruns);
    if !subscript.is_plain || is_spin {
        blame = blame.step(step);
    }
    let sources = traced.sources(reads(), &(0..step));
    let within = trace
        .loops(step)
        .next()
        .map_or(0, |test| trace.pass(test).rounds[0].start)..step;
    let mends = |site: usize| reads().any(|read| trace.outline.sites[site].assigns(read.variable));
    let since = sources
        .first()
        .map_or(step, |&source| source.max(within.start))..step;
    let barrier = traced.barriers(since, mends).pop();
    let nearest = sources
        .iter()
        .copied()
        .filter(|&step| !traced.is_relay(step));
    let repeating = nearest
        .clone()
        .next()
        .and_then(|source| trace.loops(source).next());
    let repeating =
        repeating.filter(|&test| trace.loops(step).all(|own| own != test) && test > within.start);
    let blame = blame.steps(repeating).steps(barrier).steps(nearest.take(1));
    // One past the end, the fault may as well be the length.
    let blame = match index == size as i64 && blame.count() > 1 {
        true => blame.creation(visit.variable, step),
        false => blame,
    };
    blame
        .step(step)
        .steps(sources.iter().copied())
        .creation(visit.variable, step)
}

pub fn endless(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let last = trace
        .all()
        .rfind(|&step| !trace.steps[step].is_unfinished)
        .filter(|_| trace.end == End::Endless)?;
    let own = Some(last).filter(|&last| trace.kind(last) == Kind::Loop);
    let open = own
        .into_iter()
        .chain(trace.loops(last))
        .map(|test| (trace.pass(test), test));
    let (pass, test) = open.max_by_key(|(pass, _)| pass.rounds.len())?;
    let (first, rounds) = (pass.rounds.first()?.clone(), pass.rounds.len());
    let is_tested = |step: &StepId| {
        let mut writes = trace.steps[*step].writes.iter();
        writes.any(|write| trace.steps[test].touches(write.variable))
    };
    let blame = traced
        .blame()
        .step(test)
        .steps(first.clone().filter(is_tested))
        .steps([first.end - 1]);
    blame
        .at(first.start, What::Endless { rounds })
        .filter(|_| rounds > 100)
}

/// For a run that ended with an error, on `line` if the runtime said so.
pub fn crash(traced: &TracedRun, line: Option<usize>) -> Option<Divergence> {
    let trace = &traced.trace;
    let mut open = trace.all().filter(|&step| trace.steps[step].is_unfinished);
    let step = match line {
        Some(line) => trace
            .all()
            .rfind(|&step| trace.steps[step].is_unfinished && trace.site(step).line == line),
        None => None,
    };
    let step = step.or_else(|| open.next())?;
    let test = trace
        .loops(step)
        .next()
        .filter(|&test| !traced.rounds.iter().any(|round| round.steps.start == test));
    let mut blame = traced.blame().surprises(step).step(step);
    let unborn = trace.steps[step]
        .reads
        .iter()
        .find(|read| read.value.is_none());
    if unborn.is_some() || trace.site(step).has_unknown_name {
        // It needed a value above the loop that first uses it, or else just before this line.
        let is_user =
            |step: &StepId| unborn.is_some_and(|read| trace.steps[*step].touches(read.variable));
        let outline = &trace.outline;
        let assigning = unborn.and_then(|read| {
            (0..outline.sites.len()).find(|&site| outline.sites[site].assigns(read.variable))
        });
        let around = assigning
            .and_then(|site| outline.guards(site).last())
            .and_then(|(guard, _)| trace.all().find(|&step| trace.steps[step].site == guard));
        let outer = trace
            .loops(trace.all().find(is_user).unwrap_or(step))
            .last();
        blame = blame
            .steps(around.or(outer))
            .steps((0..step).rfind(|&last| trace.steps[last].call == trace.steps[step].call));
    }
    let above = traced.branch_above(step, &trace.all());
    let blame = blame
        .steps(above.filter(|&above| {
            trace.steps[above]
                .reads
                .iter()
                .any(|read| trace.steps[step].touches(read.variable))
        }))
        .origins(step)
        .steps(test);
    blame
        .at(step, What::Crash)
        .filter(|_| !trace.is_cut && trace.end == End::Crashed)
}
