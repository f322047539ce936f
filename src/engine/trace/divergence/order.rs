//! A wheel that is right when the spins are over, and wrong when it is printed.

use super::blame::Blame;
use super::output::shown;
use super::suspect_code::miscounted_clicks;
use super::{Divergence, What};
use crate::engine::trace::outline::{Kind, VariableId};
use crate::engine::trace::steps::{StepId, Visit};
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

/// What other runs have shown of the fault, which a second fault may hide in this one.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Nothing,
    Mirrored,
    UnknownCells,
}

pub fn wrong_wheel(traced: &TracedRun, flaw: Flaw) -> Option<Divergence> {
    let (trace, tail) = (&traced.trace, traced.tail());
    let printer = traced.printers().next().or(trace
        .all()
        .find(|&step| !trace.steps[step].printed.is_empty()))?;
    let making = making_output(traced);
    let Some(wheel) = traced.wheel() else {
        let what = What::WrongOutput {
            name: None,
            printed: shown(&trace.output),
        };
        return traced
            .blame()
            .steps(miscounted_clicks(traced))
            .at(printer, what);
    };
    let takes =
        |&step: &StepId| trace.steps[step].read(wheel.variable).is_some() && !traced.is_relay(step);
    let mut takers: Vec<StepId> = making.iter().copied().filter(takes).collect();
    takers.sort_by_key(|&step| trace.kind(step) == Kind::Loop);

    let (output, answer) = (trace.output.trim_ascii_end(), trace.input.answer());
    let pairs = || output.iter().zip(answer.bytes());
    let is_placed = output.len() == answer.len()
        && pairs().all(|(&one, right)| one == right || right == b'?' && !one.is_ascii_uppercase());
    let mut step = takers.first().copied().unwrap_or(printer);
    let mut blame = traced.blame().surprises(step);
    if answer.contains('?') && !output.contains(&b'?') {
        let says_unknown = |site: usize| trace.outline.sites[site].literals.contains('?');
        blame = blame.steps(traced.barriers(tail.clone(), says_unknown).first().copied());
    }
    if !is_placed && output.len() == answer.len() {
        blame = blame.steps(late_places(traced));
    }
    if is_placed || flaw == Flaw::UnknownCells {
        blame = unknown_cells(traced, blame, wheel.variable, &making, &takers);
    } else if let Some((at, stray)) = stray_visit(traced, &making) {
        (step, blame) = (at, stray);
    } else if output.len() != answer.len() {
        let tests = takers.iter().filter_map(|&step| trace.loops(step).next());
        let is_miscounted = |&test: &StepId| trace.pass(test).rounds.len() != traced.cells();
        let size = trace
            .before(wheel.variable, tail.start)
            .and_then(|value| value.length());
        if size == Some(output.len()) {
            blame = blame.creation(wheel.variable, tail.start);
        }
        blame = blame.steps(tests.filter(is_miscounted));
    }
    blame = misplaced_start(traced).unwrap_or(blame);
    let is_mirrored = flaw == Flaw::Mirrored || is_mirrored(output, &answer);
    if is_mirrored && wheel.turns {
        blame = blame.steps(mover(traced));
    }
    blame = blame
        .steps(takers.iter().copied().take(1))
        .steps(mover(traced).filter(|_| is_mirrored));
    // Where the letters are stored decides the text of a wheel that is printed as it stands.
    let is_whole = wheel.turns || traced.visits(tail.clone()).next().is_none();
    let store = traced.rounds.last().and_then(|round| traced.store(round));
    let blame = blame.steps(store.filter(|_| is_whole && output.len() == answer.len()));
    let is_working = |&step: &StepId| !traced.is_relay(step) && !trace.steps[step].reads.is_empty();
    let blame = blame
        .steps(takers.iter().copied())
        .steps(making.iter().copied().filter(is_working))
        .steps(making.iter().copied());
    let what = What::WrongOutput {
        name: traced
            .is_right_at_last()
            .then(|| trace.name(wheel.variable)),
        printed: shown(output),
    };
    blame.steps(trace.loops(step).next()).at(step, what)
}

/// The steps after the last spin that print, and those that their values come from.
fn making_output(traced: &TracedRun) -> Vec<StepId> {
    let (trace, tail) = (&traced.trace, traced.tail());
    let mut making: Vec<StepId> = tail
        .clone()
        .filter(|&step| !trace.steps[step].printed.is_empty())
        .collect();
    let returns: Vec<StepId> = making
        .iter()
        .flat_map(|&step| trace.steps[step].returns.clone())
        .collect();
    making.extend(returns);
    let behind = traced.sources(
        making.iter().flat_map(|&step| &trace.steps[step].reads),
        &tail,
    );
    making.extend(behind);
    making.sort_unstable();
    making.dedup();
    making
}

/// Adds the steps that decide what is printed for a cell that no spin stopped on.
fn unknown_cells<'a>(
    traced: &'a TracedRun,
    blame: Blame<'a>,
    wheel: VariableId,
    making: &[StepId],
    takers: &[StepId],
) -> Blame<'a> {
    let (trace, tail) = (&traced.trace, traced.tail());
    let start = traced.rounds.first().map_or(0, |round| round.steps.start);
    let making = || making.iter().copied();
    let tests = making().filter_map(|step| traced.branch_above(step, &tail));
    blame
        .steps(tests.filter(|&test| traced.is_test(test)))
        .steps(making().filter(|&step| trace.site(step).literals.contains('?')))
        .steps((0..start).rfind(|&step| trace.steps[step].write(wheel).is_some()))
        .steps(takers.first().copied())
        .creation(wheel, start)
}

/// A program that plays the log backwards prints from where its first letter went.
fn misplaced_start(traced: &TracedRun) -> Option<Blame<'_>> {
    traced
        .roles
        .playing
        .filter(|spin_loop| spin_loop.backwards)?;
    let stop = traced.stops(traced.rounds.first()?).pop()?;
    let step = &traced.trace.steps[stop.step];
    let reads = stop.variables.iter().filter_map(|&one| step.read(one));
    let odd = reads.filter(|read| !traced.is_sound(read));
    (stop.place != traced.wheel()?.base)
        .then(|| odd.fold(traced.blame(), Blame::origin).step(stop.step))
}

/// For a wheel that is filled only once the spins are over: the sums behind a letter's place.
fn late_places(traced: &TracedRun) -> Vec<StepId> {
    let trace = &traced.trace;
    let is_late = traced
        .rounds
        .iter()
        .all(|round| traced.store(round).is_none());
    let mut stores = traced
        .visits(traced.tail())
        .filter(|(_, visit)| trace.subscript(visit).stores && is_late);
    let Some((store, visit)) =
        stores.find(|&(step, _)| trace.steps[step].writes.iter().any(|write| write.changes()))
    else {
        return Vec::new();
    };
    let subscript = trace.subscript(visit);
    let reads = subscript
        .variables
        .iter()
        .filter_map(|&one| trace.steps[store].read(one));
    let sums = |&step: &StepId| {
        let mut reads = trace.steps[step].reads.iter();
        trace.kind(step) != Kind::Loop
            && !trace.site(step).takes_input
            && reads.any(|read| matches!(read.value.as_deref(), Some(Value::Number(_))))
    };
    let own = Some(store).filter(|_| !subscript.is_plain);
    own.into_iter()
        .chain(traced.sources(reads, &trace.all()).into_iter().filter(sums))
        .collect()
}

fn is_mirrored(output: &[u8], answer: &str) -> bool {
    let backwards: String = answer.chars().rev().collect();
    let is_in = |whole: String| {
        whole
            .as_bytes()
            .windows(output.len().max(1))
            .any(|part| part == output)
    };
    output.len() == answer.len() && output[0] == answer.as_bytes()[0] && is_in(backwards.repeat(2))
}

/// The step that turns the wheel, or moves the index, in the last spin.
fn mover(traced: &TracedRun) -> Option<StepId> {
    let (trace, round, wheel) = (&traced.trace, traced.rounds.last()?, traced.wheel()?);
    let moved = if wheel.turns {
        wheel.variable
    } else {
        traced.roles.position?
    };
    let writes = |&step: &StepId| {
        trace.steps[step].write(moved).is_some() && Some(step) != traced.store(round)
    };
    let step = round.steps.clone().find(writes)?;
    Some(trace.steps[step].returns.last().copied().unwrap_or(step))
}

impl TracedRun {
    fn is_right_at_last(&self) -> bool {
        let is_kept = |spin: &crate::Spin| self.places(spin.letter(), self.tail().start).len() == 1;
        !self.rounds.is_empty() && self.trace.input.spins().iter().all(is_kept)
    }
}

/// The first cell that is taken for the output out of its turn, or the loop that takes too few or many.
fn stray_visit<'a>(traced: &'a TracedRun, making: &[StepId]) -> Option<(StepId, Blame<'a>)> {
    let (trace, tail, wheel) = (&traced.trace, traced.tail(), traced.wheel()?);
    let is_taking = |step: StepId| {
        making.contains(&step)
            || making
                .iter()
                .any(|&made| trace.steps[made].parent == Some(step))
    };
    let mut visits: Vec<(StepId, &Visit)> = traced
        .visits(tail.clone())
        .filter(|&(step, _)| is_taking(step))
        .collect();
    // A cell may be tested and then printed, in one round of its loop.
    visits.dedup_by_key(|&mut (step, visit)| (trace.loops(step).next(), traced.place_of(visit)));
    let cells = traced.cells() as i64;
    let start = *traced
        .places(trace.input.spins().last()?.letter(), tail.start)
        .first()?;
    let is_due = |turn: usize, visit: &Visit| {
        let due = wheel.base
            + (start - wheel.base - wheel.sign.unwrap_or(1) * turn as i64).rem_euclid(cells);
        turn < traced.cells() && traced.place_of(visit) == Some(due)
    };
    let stray = (0..visits.len()).find(|&turn| !is_due(turn, visits[turn].1));
    let &(last, _) = visits.last()?;
    let Some(turn) = stray.filter(|&turn| turn < traced.cells()) else {
        let (at, _) = visits[stray.unwrap_or(visits.len() - 1)];
        // All the cells that it took were due, so a loop began or ended too soon or too late.
        let idle = (last..tail.end).filter(|&step| {
            trace.kind(step) == Kind::Loop
                && trace
                    .pass(step)
                    .rounds
                    .first()
                    .is_none_or(|round| round.len() == 1)
        });
        let tests = trace
            .loops(at)
            .take(1)
            .chain(trace.loops(visits[0].0).take(1));
        let blame = traced
            .blame()
            .steps(idle.filter(|_| stray.is_none()))
            .steps(tests);
        let blame = trace
            .loops(at)
            .next()
            .into_iter()
            .fold(blame, Blame::origins);
        return Some((at, blame)).filter(|_| visits.len() != traced.cells());
    };
    let (step, visit) = visits[turn];
    let subscript = trace.subscript(visit);
    let reads = || {
        subscript
            .variables
            .iter()
            .filter_map(|&one| trace.steps[step].read(one))
    };
    let test = trace.loops(step).next().filter(|test| tail.contains(test));
    let earlier = turn.checked_sub(1).map(|turn| visits[turn].0);
    let since = earlier.map_or(tail.start, |step| step + 1)..step;
    let mut blame = traced.blame();
    let is_only_loop = visits
        .iter()
        .all(|&(other, _)| trace.steps[other].site == trace.steps[step].site);
    if is_only_loop && visits.len() != traced.cells() && !trace.steps[last].is_unfinished {
        blame = blame.steps(test);
    }
    // At the seam of two loops, a cell that was skipped or taken twice may be either's fault.
    let other = earlier.filter(|&earlier| trace.steps[earlier].site != trace.steps[step].site);
    let is_wrapped = traced
        .place_of(visit)
        .is_some_and(|place| place == wheel.base || place == wheel.base + cells - 1);
    let other = other.and_then(|other| trace.loops(other).next());
    blame = blame.steps(other.filter(|_| is_wrapped));
    if !subscript.is_plain {
        blame = blame.step(step);
    }
    let mends = |site: usize| reads().any(|read| trace.outline.sites[site].assigns(read.variable));
    let is_off = traced
        .place_of(visit)
        .is_none_or(|place| !(wheel.base..wheel.base + cells).contains(&place));
    let barriers = traced.barriers(since.clone(), mends);
    let mut sources = traced.sources(reads(), &since);
    sources.sort_by_key(|&source| {
        traced.is_relay(source) || !subscript.is_plain && trace.kind(source) == Kind::Loop
    });
    let above = sources
        .first()
        .and_then(|&source| traced.branch_above(source, &since));
    blame = blame
        .steps(barriers.iter().copied().filter(|_| is_off))
        .steps(sources.iter().copied().take(1))
        .steps(above);
    blame = blame.step(step).steps(
        mover(traced).filter(|_| is_mirrored(trace.output.trim_ascii_end(), &trace.input.answer())),
    );
    Some((step, blame.steps(sources).steps(other).steps(test)))
}
