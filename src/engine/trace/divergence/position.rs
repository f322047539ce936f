//! Where each spin stops. A wheel may start anywhere and go either way, so only this is asked: each
//! stop is S cells on from the one before, always in one direction, and on the wheel.

use std::ops::Range;

use super::blame::Blame;
use super::moves::{Directions, counts_clicks, is_copy, is_odd};
use super::{Divergence, What};
use crate::engine::trace::outline::{Kind, VariableId};
use crate::engine::trace::steps::StepId;
use crate::engine::trace::traced_run::{Round, Stop, TracedRun};
use crate::engine::trace::value::Value;

/// For a wheel that stays still.
pub fn of_index(traced: &TracedRun) -> Option<Divergence> {
    let (trace, cells) = (&traced.trace, traced.cells());
    let mut directions = Directions::new(traced);
    let mut last: Option<(&Round, Stop)> = None;
    let mut places = Vec::new();
    for round in &traced.rounds {
        for stop in traced.stops(round) {
            let wheel = traced.wheel()?;
            let index = stop
                .text
                .clone()
                .unwrap_or_else(|| trace.name(wheel.variable));
            let (first, end) = (wheel.base, wheel.base + cells as i64);
            let moved = last.as_ref().is_none_or(|(earlier, from)| {
                let clicks = traced.totals[round.spin] - traced.totals[earlier.spin];
                directions.allow(stop.place.wrapping_sub(from.place), clicks, cells)
            });
            // A map may have any keys, so long as a cell has only one.
            let is_off = match wheel.has_any_keys {
                true => places
                    .iter()
                    .any(|&known: &i64| known.abs_diff(stop.place) >= cells as u64),
                false => !(first..end).contains(&stop.place),
            };
            // Where the cells start is only known once letters have gone where they should.
            let is_off = is_off
                && (stop.place != end
                    || wheel.sign.is_some()
                    || trace.before(wheel.variable, stop.step)?.cell(end).is_none()
                    || !places.is_empty() && places.contains(&0));
            let spin = round.spin + 1;
            let what = match &last {
                _ if is_off => What::OffWheel {
                    spin,
                    is_backwards: last
                        .as_ref()
                        .is_some_and(|(earlier, _)| earlier.spin > round.spin),
                    index,
                    value: stop.index,
                    first,
                    last: end - 1,
                },
                Some((earlier, from)) if !moved && earlier.spin == round.spin => {
                    let what = What::TwoCells {
                        spin,
                        looked: from.index,
                        stored: stop.index,
                    };
                    return traced
                        .blame()
                        .step(stop.step)
                        .step(from.step)
                        .origins(stop.step)
                        .at(stop.step, what);
                }
                Some((earlier, from)) if !moved => {
                    wrong_move(traced, index, (earlier, from), (round, &stop))
                }
                _ => {
                    places.push(stop.place);
                    last = Some((round, stop));
                    continue;
                }
            };
            let since = last
                .as_ref()
                .map_or(round.steps.start, |(_, from)| from.step + 1);
            let mut divergence = blame_position(traced, round, since..stop.step, &stop, moved)
                .at(stop.step, what)?;
            // Cells that were meant to count from 1 need one more item.
            if moved
                && stop.place == end
                && places.iter().all(|&place| place > 0)
                && wheel.base == 0
            {
                let made = traced
                    .blame()
                    .creation(wheel.variable, stop.step)
                    .at(stop.step, What::Crash);
                made.into_iter()
                    .for_each(|mut made| divergence.put(2, made.pointers.remove(0)));
            }
            return Some(divergence);
        }
    }
    None
}

/// What to tell of two stops that are not as far apart as the spins between them.
fn wrong_move(
    traced: &TracedRun,
    index: String,
    (earlier, from): (&Round, &Stop),
    (round, stop): (&Round, &Stop),
) -> What {
    let trace = &traced.trace;
    let (first, last) = (earlier.spin.min(round.spin), earlier.spin.max(round.spin));
    let spins = trace
        .input
        .spins()
        .get(first + 1..=last)
        .unwrap_or_default();
    let reads = (stop.variables.iter()).filter_map(|&one| trace.steps[stop.step].read(one));
    let is_own =
        |source: &StepId| !earlier.steps.contains(source) || trace.kind(*source) == Kind::Loop;
    What::Moved {
        is_afresh: traced.sources(reads, &trace.all()).iter().all(is_own),
        since: first + 1,
        spin: last + 1,
        index,
        from: from.index,
        to: stop.index,
        clicks: spins.iter().map(|spin| spin.clicks() as i64).sum(),
    }
}

/// For a program with no wheel to go by: a number that each spin adds its S to, or should.
pub fn of_sum(traced: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&traced.trace, &traced.roles);
    let (spin_loop, clicks) = (
        roles
            .reading
            .filter(|_| roles.wheel.is_none() && roles.position.is_none())?,
        roles.clicks?,
    );
    let rounds = spin_loop.pass(trace)?.rounds;
    let is_sum = |step: StepId| {
        let did = &trace.steps[step];
        let mut writes = did
            .writes
            .iter()
            .filter(|write| write.variable != clicks && did.read(write.variable).is_some());
        let sum = writes.find(|write| matches!(*write.new, Value::Number(_)))?;
        (did.read(clicks).is_some() && trace.kind(step) == Kind::Plain).then_some(sum.variable)
    };
    let sum = rounds.first()?.clone().find_map(is_sum)?;
    let mut directions = Directions::new(traced);
    rounds.windows(2).enumerate().find_map(|(index, pair)| {
        let spin = spin_loop.spin(index + 1, trace.input.spins().len())?;
        let step = pair[1].clone().find(|&step| is_sum(step) == Some(sum))?;
        let [from, to] = [
            trace.before(sum, pair[0].end)?.number()?,
            trace.before(sum, pair[1].end)?.number()?,
        ];
        let clicks = trace.input.spins()[spin].clicks() as i64;
        let what = What::Moved {
            is_afresh: false,
            since: spin,
            spin: spin + 1,
            index: trace.name(sum),
            from,
            to,
            clicks,
        };
        let writers = pair[1]
            .clone()
            .filter(|&step| trace.steps[step].write(sum).is_some());
        let is_right = directions.allow(to.wrapping_sub(from), clicks, traced.cells());
        traced
            .blame()
            .steps(writers)
            .at(step, what)
            .filter(|_| !is_right)
    })
}

/// A spin that comes back to a known cell, and leaves the position where it was.
pub fn left_behind(traced: &TracedRun) -> Option<Divergence> {
    let (trace, position) = (&traced.trace, traced.roles.position?);
    let revisits: Vec<bool> = trace
        .input
        .steps()
        .map(|step| step.revisit_of.is_some())
        .collect();
    let round = traced.rounds.iter().find(|round| {
        let is_moved = round
            .steps
            .clone()
            .any(|step| trace.steps[step].write(position).is_some());
        let has_looked = traced.visits(round.steps.clone()).next().is_some();
        revisits.get(round.spin) == Some(&true)
            && !traced.share_a_cell(round.spin - 1, round.spin)
            && round.is_whole
            && has_looked
            && !is_moved
    })?;
    // A position that is only ever read off a copy of the log is not kept at all.
    traced.rounds[0]
        .steps
        .clone()
        .find(|&step| trace.steps[step].write(position).is_some())?;
    let (last, held) = (
        round.steps.end - 1,
        trace.before(position, round.steps.end)?.number()?,
    );
    let what = What::Moved {
        is_afresh: false,
        since: round.spin,
        spin: round.spin + 1,
        index: trace.name(position),
        from: held,
        to: held,
        clicks: trace.input.spins()[round.spin].clicks() as i64,
    };
    let blame = traced
        .blame()
        .steps(traced.branch_above(last, &round.steps))
        .step(last);
    blame.at(last, what).filter(|_| {
        traced
            .roles
            .playing
            .is_some_and(|spin_loop| !spin_loop.backwards)
    })
}

/// `steps` are those since the last stop. If it `moved` rightly, it only failed to wrap round.
fn blame_position<'a>(
    traced: &'a TracedRun,
    round: &Round,
    steps: Range<StepId>,
    stop: &Stop,
    moved: bool,
) -> Blame<'a> {
    let (trace, at) = (&traced.trace, &traced.trace.steps[stop.step]);
    let blame = traced.blame();
    let reads = || {
        stop.variables
            .iter()
            .filter_map(|&variable| at.read(variable))
    };
    let mut chain = traced.sources(reads(), &steps);
    chain.retain(|&step| step != round.steps.start);
    chain.sort_unstable();
    let position = traced.roles.position;
    let uses_position = position.is_some_and(|position| {
        at.touches(position)
            || chain
                .iter()
                .any(|&step| trace.steps[step].touches(position))
    });
    let is_worked_out_here = stop.variables.len() > 1
        || stop
            .text
            .as_ref()
            .is_some_and(|text| text.contains(['+', '-', '%']));
    if position.is_some() && !uses_position || is_worked_out_here && chain.is_empty() {
        return blame.step(stop.step).origins(stop.step);
    }
    let changed: Vec<VariableId> = (chain.iter().flat_map(|&step| &trace.steps[step].writes))
        .map(|write| write.variable)
        .chain(stop.variables.iter().copied())
        .collect();
    let mends = |site: usize| {
        changed
            .iter()
            .any(|&variable| trace.outline.sites[site].assigns(variable))
    };
    let barriers = traced.barriers(steps.clone(), mends);
    let exits = steps.clone().filter(|&step| {
        let is_exit = trace.kind(step) == Kind::Loop && trace.steps[step].outcome == Some(false);
        is_exit
            && (0..trace.outline.sites.len()).any(|site| {
                mends(site)
                    && trace.outline.sites[site].guard == Some((trace.steps[step].site, true))
            })
    });
    let mut working: Vec<StepId> = chain
        .iter()
        .copied()
        .filter(|&step| !is_copy(traced, round, step))
        .collect();
    working.sort_by_key(|&step| traced.is_relay(step));
    let skip = steps
        .clone()
        .rfind(|&step| trace.kind(step) == Kind::Jump && !traced.is_in_inner_loop(step, round));
    let skip = skip.filter(|_| !moved && position.is_some());
    let mut blame = blame
        .steps(skip.and_then(|jump| traced.branch_above(jump, &steps)))
        .steps(skip);
    if let Some(odd) = working
        .iter()
        .copied()
        .find(|&step| is_odd(traced, round, step))
    {
        blame = blame.step(odd).steps(traced.branch_above(odd, &steps));
    } else if moved {
        blame = blame.steps(barriers.iter().copied().rev().take(1));
    }
    if !moved {
        blame = blame.steps(
            exits
                .clone()
                .filter(|&exit| !counts_clicks(traced, round, exit)),
        );
    }
    if is_worked_out_here {
        blame = blame.step(stop.step);
    }
    let own = working
        .iter()
        .copied()
        .filter(|&step| !traced.is_relay(step));
    let wrap = own.clone().next_back().filter(|_| moved);
    let blame = blame
        .steps(wrap.and_then(|wrap| traced.branch_above(wrap, &steps)))
        .steps(own.rev())
        .steps(barriers)
        .steps(exits)
        .steps(working.iter().copied());
    // With no step to move it, this is where one was needed.
    let is_outermost = |&step: &StepId| {
        trace.kind(step) == Kind::Entry
            || trace.steps[step].call == trace.steps[round.steps.start].call
    };
    let is_call = trace.steps[stop.step].call != trace.steps[round.steps.start].call;
    let mut before = (round.steps.start..stop.step)
        .rev()
        .filter(is_outermost)
        .filter(|_| working.is_empty());
    let blame = blame
        .steps(before.by_ref().take(is_call.into()))
        .step(stop.step)
        .steps(before.take(1));
    reads().fold(blame, Blame::origin)
}
