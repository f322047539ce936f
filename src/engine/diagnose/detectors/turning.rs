//! Where each spin stops. A wheel may start anywhere and go either way, so only this is asked: each
//! stop is S cells on from the one before, always in one direction, and on the wheel.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::trace::{Iteration, SiteKind, SpinStop, StepId, TracedRun, Value, signs};

/// The directions that all the moves so far fit.
struct Directions(Vec<i64>);

impl Directions {
    fn new(run: &TracedRun) -> Self {
        let known = run.wheel().and_then(|wheel| wheel.sign);
        Self(known.map_or(vec![1, -1], |sign| vec![sign]))
    }

    fn allow(&mut self, run: &TracedRun, moved: i64, since: usize, spin: usize) -> bool {
        let clicks = run.totals[spin] - run.totals[since];
        self.0
            .retain(|&sign| signs(moved, clicks, run.cells()).any(|fits| fits == sign));
        !self.0.is_empty()
    }
}

fn moved(run: &TracedRun, since: usize, spin: usize, index: String, from: i64, to: i64) -> Seen {
    let between = &run.trace.input.spins()[since.min(spin) + 1..=since.max(spin)];
    let clicks = between
        .iter()
        .fold(0, |sum, one| one.clicks().saturating_add(sum));
    Seen::Moved {
        since: since + 1,
        spin: spin + 1,
        clicks,
        index,
        from,
        to,
    }
}

/// For a wheel that stays still.
///
/// ```text
/// at = (at - s) % n;  // below zero, in C
/// wheel[at] = c;
/// ```
pub fn of_index(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, cells) = (&run.trace, run.wheel()?, run.cells() as i64);
    let (mut directions, mut last) = (Directions::new(run), None::<(&Iteration, SpinStop)>);
    let mut places: Vec<i64> = Vec::new();
    for iteration in &run.iterations {
        let stops = run.stops(iteration);
        let is_off = |stop: &SpinStop| match wheel.has_any_keys {
            // A map may have any keys, so long as a cell has only one.
            true => places
                .iter()
                .any(|known| known.abs_diff(stop.place) >= cells as u64),
            // Cells may count from 1, until a run has shown that they do not.
            false if stop.place == cells && wheel.sign.is_none() && !places.contains(&0) => trace
                .before(wheel.variable, stop.step)
                .is_some_and(|all| all.cell(cells).is_none()),
            false => !(wheel.base..wheel.base + cells).contains(&stop.place),
        };
        // A wheel that is kept twice over has each cell in two places.
        let is_all_off = stops.iter().all(is_off);
        for stop in stops {
            let index = stop
                .text
                .clone()
                .unwrap_or_else(|| trace.name(wheel.variable));
            let is_right = last.as_ref().is_none_or(|(earlier, from)| {
                directions.allow(
                    run,
                    stop.place.wrapping_sub(from.place),
                    earlier.spin,
                    iteration.spin,
                )
            });
            let spin = iteration.spin + 1;
            let seen = match &last {
                _ if is_all_off => {
                    let (first, last) = (wheel.base, wheel.base + cells - 1);
                    let is_remainder = !trace.symbols.is_python
                        && is_right
                        && (1 - cells..0).contains(&stop.index)
                        && takes_remainder(run, iteration, &stop);
                    Seen::OffWheel {
                        spin,
                        index,
                        value: stop.index,
                        first,
                        last,
                        is_remainder,
                    }
                }
                Some((earlier, _)) if !is_right && earlier.spin == iteration.spin => return None,
                Some((earlier, from)) if !is_right => moved(
                    run,
                    earlier.spin,
                    iteration.spin,
                    index,
                    from.index,
                    stop.index,
                ),
                _ => {
                    places.push(stop.place);
                    last = Some((iteration, stop));
                    continue;
                }
            };
            let since = last.map_or(iteration.steps.start, |(_, from)| from.step + 1);
            let is_moved = |step: StepId| {
                let skipped = trace
                    .skipped_by(step)
                    .into_iter()
                    .chain([trace.steps[step].site]);
                let mut sites = skipped.map(|site| &trace.symbols.sites[site]);
                sites.any(|site| stop.variables.iter().any(|&one| trace.may_write(site, one)))
            };
            let uses = |&step: &StepId| {
                step > iteration.steps.start
                    && stop
                        .variables
                        .iter()
                        .any(|&one| trace.steps[step].touches(one))
                    || step >= iteration.steps.start
                        && trace.steps[step].call == trace.steps[stop.step].call
                        && trace.kind(step) == SiteKind::Branch
            };
            let wanted = match (since..=stop.step).any(is_moved) {
                _ if is_right => StatementKind::Wrap,
                // With nothing to move it, a move was needed before its first use.
                false if stop.variables.len() == 1 => {
                    StatementKind::Step((since..stop.step).find(uses).unwrap_or(stop.step))
                }
                _ => StatementKind::Move,
            };
            return Some(
                seen.at(stop.step)
                    .about(&stop.variables)
                    .since(since)
                    .blaming(wanted),
            );
        }
    }
    None
}

/// Whether a `%` was the last thing to make the index.
fn takes_remainder(run: &TracedRun, iteration: &Iteration, stop: &SpinStop) -> bool {
    let mut writes = run.trace.writes(iteration.steps.start..stop.step);
    let last = writes.rfind(|(_, write)| stop.variables.contains(&write.variable));
    last.is_some_and(|(step, _)| run.trace.site(step).has_remainder)
}

/// For a program with no wheel to go by: a number that each spin adds its S to, or should.
///
/// ```text
/// total += s + 1
/// where[c] = total % n
/// ```
pub fn of_sum(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let clicks = roles
        .clicks
        .filter(|_| roles.wheel.is_none() && roles.position.is_none())?;
    let iterations: Vec<_> = roles.reading?.iterations(trace).collect();
    let sum_in = |steps: std::ops::Range<StepId>| {
        trace.writes(steps).find(|&(step, write)| {
            let reads = |variable| trace.steps[step].read(variable).is_some();
            trace.kind(step) == SiteKind::Plain
                && write.variable != clicks
                && reads(clicks)
                && reads(write.variable)
                && matches!(*write.new, Value::Number(_))
        })
    };
    let (sum, mut directions) = (
        sum_in(iterations.first()?.1.clone())?.1.variable,
        Directions::new(run),
    );
    iterations.windows(2).find_map(|pair| {
        let [(since, before), (spin, steps)] = pair else {
            return None;
        };
        let [from, to] = [before.end, steps.end].map(|end| trace.before(sum, end)?.number());
        let (step, from, to) = (sum_in(steps.clone())?.0, from?, to?);
        let found = moved(run, *since, *spin, trace.name(sum), from, to)
            .at(step)
            .since(steps.start);
        (!directions.allow(run, to.wrapping_sub(from), *since, *spin))
            .then(|| found.blaming(StatementKind::Move))
    })
}

/// A spin looks at the right cell, and leaves the position where it was.
///
/// ```text
/// if wheel[(at - s) % n] == c:
///     continue
/// at = (at - s) % n
/// ```
pub fn left_behind(run: &TracedRun) -> Option<Divergence> {
    let (trace, position) = (&run.trace, run.roles.position?);
    let moves = |iteration: &Iteration| {
        trace
            .writes(iteration.steps.clone())
            .any(|(_, write)| write.variable == position)
    };
    let mut later = run
        .iterations
        .windows(2)
        .filter(|_| moves(&run.iterations[0]));
    let pair = later.find(|pair| {
        pair[1].is_whole && !moves(&pair[1]) && !run.share_a_cell(pair[0].spin, pair[1].spin)
    })?;
    let (iteration, held) = (
        &pair[1],
        trace.before(position, pair[1].steps.end)?.number()?,
    );
    // After a contradiction, nothing need move.
    let is_calm = trace.input.solve().is_ok() && !trace.output.contains(&b'!');
    let found = moved(
        run,
        pair[0].spin,
        iteration.spin,
        trace.name(position),
        held,
        held,
    )
    .at(iteration.steps.end - 1);
    let wanted = trace.steps[found.step]
        .parent
        .filter(|&test| test > iteration.steps.start)
        .unwrap_or(found.step);
    (is_calm && pair[0].spin < iteration.spin).then(|| {
        found
            .since(iteration.steps.start)
            .blaming(StatementKind::Step(wanted))
    })
}

/// For a wheel whose letters move: each spin must move them all by S.
///
/// ```text
/// for _ in range(s - 1):
///     wheel.insert(0, wheel.pop())
/// ```
pub fn of_letters(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&run.trace, run.wheel().filter(|wheel| wheel.turns)?);
    let (is_backwards, mut directions) = (run.roles.playing?.backwards, Directions::new(run));
    for (index, iteration) in run.iterations.iter().enumerate() {
        let (earlier, start, end) = (
            &run.iterations[..index],
            iteration.steps.start,
            iteration.steps.end,
        );
        let (from, to) = (
            trace.before(wheel.variable, start + 1)?,
            trace.before(wheel.variable, end)?,
        );
        let keeps_size = from.length() == to.length();
        let is_broken_off = trace.steps[end - 1].is_unfinished && trace.output.is_empty();
        if earlier
            .iter()
            .any(|one| run.conflict(one.spin, iteration.spin))
            || is_broken_off
            || !iteration.is_whole && (trace.is_cut || !keeps_size)
        {
            return None;
        }
        let pointer = match is_backwards {
            true => run.places(iteration.letter, end).first().copied(),
            false => wheel.first_place(run.cells()),
        };
        let is_in_place = |one: &Iteration| match (pointer, &run.places(one.letter, end)[..]) {
            // One that was never stored is another rule's.
            _ if run.places(one.letter, start + 1).is_empty() => true,
            (Some(pointer), places @ [_, ..]) => places
                .iter()
                .all(|place| directions.allow(run, pointer - place, one.spin, iteration.spin)),
            (_, places) => !places.is_empty(),
        };
        let is_known = |item: &Value| {
            item.letter(wheel.coding).is_some()
                || from
                    .items()
                    .iter()
                    .skip(wheel.base as usize)
                    .take(run.cells())
                    .any(|old| old == item)
        };
        let keeps_blanks = !iteration.is_whole
            || to
                .items()
                .iter()
                .skip(wheel.base as usize)
                .take(run.cells())
                .all(|item| {
                    is_known(item)
                        || run.store(iteration).is_none()
                            && item.text().is_some_and(|text| text != "\0")
                });
        if !(keeps_size && keeps_blanks && earlier.iter().all(is_in_place)) {
            let (name, clicks) = (
                trace.name(wheel.variable),
                trace.input.spins()[iteration.spin].clicks(),
            );
            let seen = Seen::Turned {
                spin: iteration.spin + 1,
                clicks,
                name,
                from: from.clone(),
                to: to.clone(),
            };
            let mut writes = trace.writes(iteration.steps.clone());
            let turning = writes.rfind(|&(step, write)| {
                write.variable == wheel.variable && Some(step) != run.store(iteration)
            });
            let look = iteration
                .steps
                .clone()
                .find(|&step| trace.steps[step].touches(wheel.variable));
            let found = match turning {
                Some((step, _)) => seen.at(step),
                None => seen.at(look.unwrap_or(end - 1)).about(&[wheel.variable]),
            };
            // The letter belongs to the cell that the spin ends on.
            let early_store = run.store(iteration).filter(|&store| {
                !is_backwards
                    && turning.is_some_and(|(step, _)| store < step)
                    && !run.is_in_inner_loop(store, iteration)
            });
            return Some(
                found
                    .since(start)
                    .blaming(early_store.map_or(StatementKind::Move, StatementKind::Step)),
            )
            .filter(|_| {
                super::storing::grows(run)
                    .or_else(|| super::storing::two_cells(run))
                    .is_none()
            });
        }
    }
    None
}

/// For a symptom of the turning that no detector has followed: what the last spin does with its S.
pub fn use_of_clicks(run: &TracedRun) -> Option<Divergence> {
    let (trace, clicks) = (&run.trace, run.roles.clicks?);
    let uses = |&step: &StepId| {
        trace.steps[step].read(clicks).is_some() && statements::computes(run, step, true)
    };
    let step = trace.all().rfind(uses)?;
    Some(
        Seen::Prints {
            text: statements::shown(&trace.output),
            right_wheel: None,
        }
        .at(step)
        .since(step),
    )
}
