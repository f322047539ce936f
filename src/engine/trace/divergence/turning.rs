//! A wheel whose letters move: each spin must move them all by S, always in one direction.

use std::ops::Range;

use super::blame::Blame;
use super::moves::{Directions, counts_clicks, is_copy, is_odd};
use super::{Divergence, What};
use crate::engine::trace::outline::{Kind, Site, VariableId};
use crate::engine::trace::steps::StepId;
use crate::engine::trace::traced_run::{Round, TracedRun};
use crate::engine::trace::value::Value;

pub fn of_turning(traced: &TracedRun) -> Option<Divergence> {
    let (trace, cells) = (&traced.trace, traced.cells());
    let wheel = traced.wheel().filter(|wheel| wheel.turns)?;
    let is_backwards = traced.roles.playing?.backwards;
    let mut directions = Directions::new(traced);
    for (index, round) in traced.rounds.iter().enumerate() {
        let earlier = &traced.rounds[..index];
        let conflicts =
            |one: &Round| traced.share_a_cell(one.spin, round.spin) != (one.letter == round.letter);
        let Range { start, end } = round.steps;
        let (from, to) = (
            trace.before(wheel.variable, start + 1)?,
            trace.before(wheel.variable, end)?,
        );
        if earlier.iter().any(conflicts)
            || trace.steps[end - 1].is_unfinished && (trace.output.is_empty() || trace.is_cut)
            || trace.is_cut && !round.is_whole
        {
            return None;
        }
        let keeps_size = from.length() == to.length();
        if !keeps_size && !round.is_whole {
            return None;
        }
        let pointer = match is_backwards {
            true => traced.places(round.letter, end).first().copied(),
            false => wheel.first_place(cells),
        };
        let is_in_place = |one: &Round| {
            let clicks = traced.totals[round.spin] - traced.totals[one.spin];
            match (pointer, &traced.places(one.letter, end)[..]) {
                // One that was never stored is another rule's.
                _ if traced.places(one.letter, start + 1).is_empty() => true,
                (Some(pointer), places @ [_, ..]) => places
                    .iter()
                    .all(|place| directions.allow(pointer - place, clicks, cells)),
                (_, places) => !places.is_empty(),
            }
        };
        if keeps_size && earlier.iter().all(is_in_place) {
            continue;
        }
        let spin = round.spin + 1;
        let what = What::Turned {
            spin,
            name: trace.name(wheel.variable),
            from: from.clone(),
            to: to.clone(),
            clicks: trace.input.spins()[round.spin].clicks(),
        };
        let last = round
            .steps
            .clone()
            .rfind(|&step| trace.steps[step].write(wheel.variable).is_some());
        return blame_turn(traced, round, wheel.variable).at(last.unwrap_or(end - 1), what);
    }
    None
}

fn blame_turn<'a>(traced: &'a TracedRun, round: &Round, wheel: VariableId) -> Blame<'a> {
    let (trace, steps) = (&traced.trace, &round.steps);
    let store = traced.store(round);
    let turns = |&step: &StepId| trace.steps[step].write(wheel).is_some() && Some(step) != store;
    let mut turning: Vec<StepId> = steps.clone().filter(turns).collect();
    turning.sort_by_key(|&step| traced.is_relay(step));
    let tests = steps.clone().skip(1).filter(|&step| {
        let is_above = |site: &Site| {
            site.guard
                .is_some_and(|(guard, _)| guard == trace.steps[step].site)
        };
        let is_first = store.is_none_or(|store| step < store) && trace.kind(step) == Kind::Loop;
        let below = trace.outline.sites.iter().filter(|site| is_above(site));
        is_first && below.clone().all(|site| site.kind != Kind::Branch)
    });
    let tests: Vec<StepId> = tests.collect();
    let reads = turning
        .iter()
        .chain(&tests)
        .flat_map(|&step| &trace.steps[step].reads);
    // A function may do the turning on a copy, and hand that back.
    let returns: Vec<StepId> = turning
        .iter()
        .flat_map(|&step| trace.steps[step].returns.clone())
        .collect();
    let inside = traced.sources(
        returns.iter().flat_map(|&step| &trace.steps[step].reads),
        steps,
    );
    let makes = |step: &StepId| {
        let is_made = trace.steps[*step]
            .writes
            .iter()
            .any(|write| write.new.is_container());
        is_made
            && trace.kind(*step) == Kind::Plain
            && trace.steps[*step].call > trace.steps[steps.start].call
    };
    let works = |step: &StepId| trace.steps[*step].reads.len() > 1;
    let inside: Vec<StepId> = inside
        .into_iter()
        .filter(makes)
        .chain(returns.into_iter().filter(works))
        .collect();
    let mut feeding = traced.sources(reads.filter(|read| read.variable != wheel), steps);
    feeding.retain(|&step| step != steps.start && !is_copy(traced, round, step));
    let odd = feeding
        .iter()
        .copied()
        .filter(|&step| is_odd(traced, round, step));
    let outermost = tests.iter().find(|&&test| {
        let rounds = trace.pass(test).rounds.len();
        let is_inner = traced.is_in_inner_loop(test, round);
        (is_inner || !counts_clicks(traced, round, test))
            && rounds + 1 != traced.cells()
            && rounds != traced.cells()
    });
    let size = |step: StepId| trace.before(wheel, step).and_then(Value::length);
    let is_resized = size(steps.end) != size(steps.start + 1);
    let resizer = steps
        .clone()
        .rfind(|&step| is_resized && size(step) == size(steps.start + 1));
    let first_look = steps
        .clone()
        .skip(1)
        .find(|&step| trace.steps[step].touches(wheel));
    let before = (steps.start..first_look.unwrap_or(steps.start))
        .rfind(|&step| trace.kind(step) == Kind::Plain);
    (traced.blame())
        .steps(resizer.filter(|&step| !traced.is_relay(step)))
        .steps(odd)
        .steps(outermost.copied())
        .steps(inside)
        .steps(
            turning
                .iter()
                .copied()
                .filter(|&step| !traced.is_relay(step)),
        )
        .steps(
            feeding
                .iter()
                .copied()
                .filter(|&step| !traced.is_relay(step) && trace.kind(step) != Kind::Loop),
        )
        .steps(tests.iter().copied())
        .steps(turning.iter().chain(&feeding).copied())
        .steps(first_look)
        .steps(before)
        .steps(store)
}
