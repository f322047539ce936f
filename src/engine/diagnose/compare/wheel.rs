//! The wheel's size, the cell that each spin stops on, and the letters in the cells.
//!
//! A wheel may start anywhere and go either way. So only this is asked: each stop is on the wheel and
//! S cells on from the one before, always in one direction, and its letter stays there.

use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::diagnose::mistakes::Mistake;
use crate::engine::trace::{End, Iteration, SpinStop, StepId, TracedRun, Value, WheelRole, signs};

/// Spare cells do no harm, unless the whole container is turned, or its length wraps the position.
pub fn size(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, cells) = (&run.trace, run.wheel()?, run.cells());
    let first = &run.iterations.first()?.steps;
    let visit = run.visits(first.clone()).next().filter(|_| !wheel.turns);
    let start = visit
        .map_or(first.start, |(step, _)| step)
        .max(first.start + 1);
    let length = trace.before(wheel.variable, start)?.length()?;
    let is_turned_whole = wheel.turns
        && run
            .visits(trace.all())
            .all(|(_, one)| trace.subscript(one).variables.is_empty());
    let wraps_by_length = first.clone().find(|&step| {
        let did = &trace.steps[step];
        trace.site(step).has_remainder
            && did.read(wheel.variable).is_some()
            && did.visits.is_empty()
            && did.returns.is_empty()
            && !is_turned_whole
    });
    let mut writes = trace
        .writes(0..start)
        .filter(|(_, write)| write.variable == wheel.variable);
    let sizing =
        writes.rfind(|(_, write)| write.old.as_deref().and_then(Value::length) != Some(length));
    let used = first
        .clone()
        .find(|&step| trace.steps[step].touches(wheel.variable));
    let wrong = Wrong::Length {
        name: trace.name(wheel.variable),
        length,
        cells,
    };
    let found = match sizing {
        Some((step, _)) => wrong.at(step).beside(wraps_by_length),
        None => wrong.at(used?).about(&[wheel.variable]),
    };
    (length < cells || length > cells && (is_turned_whole || wraps_by_length.is_some()))
        .then_some(found)
}

/// Follows the spins in the order in which the program plays them.
pub fn spins(run: &TracedRun) -> Option<(Mistake, Divergence)> {
    let wheel = run.wheel()?;
    let mut follower = Follower {
        run,
        wheel,
        signs: wheel.sign.map_or(vec![1, -1], |sign| vec![sign]),
        stops: Vec::new(),
    };
    let mut has_wheel = true;
    let found = run
        .iterations
        .iter()
        .enumerate()
        .find_map(|(index, iteration)| {
            let earlier = &run.iterations[..index];
            has_wheel &= !run
                .played_before(iteration)
                .any(|spin| run.conflict(spin, iteration.spin));
            let moved = match wheel.turns {
                true if has_wheel => follower.turn(iteration, earlier),
                true => None,
                false => follower.index(iteration),
            };
            moved.or_else(|| Some((Mistake::WrongStore, follower.cells(iteration, earlier)?)))
        });
    let (mistake, found) = found.or_else(|| follower.taken_off_wheel())?;
    // The earlier letters have no part in a wrong index.
    Some((
        mistake,
        found.after(Sound {
            stores: !wheel.turns && mistake != Mistake::WrongStore,
            ..Sound::SET_UP
        }),
    ))
}

struct Follower<'a> {
    run: &'a TracedRun,
    wheel: &'a WheelRole,
    /// The directions that all the moves so far fit.
    signs: Vec<i64>,
    /// Each spin so far that used a cell, and the last cell that it used.
    stops: Vec<(usize, SpinStop)>,
}

impl Follower<'_> {
    fn fits(&mut self, moved: i64, since: usize, spin: usize) -> bool {
        let (clicks, cells) = (
            self.run.totals[spin] - self.run.totals[since],
            self.run.cells(),
        );
        self.signs
            .retain(|&sign| signs(moved, clicks, cells).any(|fits| fits == sign));
        !self.signs.is_empty()
    }

    fn is_off(&self, stop: &SpinStop) -> bool {
        let (wheel, cells) = (self.wheel, self.run.cells() as i64);
        let mut places = self.stops.iter().map(|(_, stop)| stop.place);
        match wheel.has_any_keys {
            // A map may have any keys, so long as a cell has only one.
            true => places.any(|known| known.abs_diff(stop.place) >= cells as u64),
            // Cells may count from 1, until a run has shown that they do not.
            false
                if stop.place == cells
                    && wheel.sign.is_none()
                    && places.all(|known| known != 0) =>
            {
                let held = self.run.trace.before(wheel.variable, stop.step);
                held.is_some_and(|all| all.cell(cells).is_none())
            }
            false => !(wheel.base..wheel.base + cells).contains(&stop.place),
        }
    }

    fn off_wheel(&self, stop: &SpinStop) -> Wrong {
        let (first, last) = (
            self.wheel.base,
            self.wheel.base + self.run.cells() as i64 - 1,
        );
        Wrong::OffWheel {
            index: self.index_text(stop),
            value: stop.index,
            first,
            last,
        }
    }

    fn index_text(&self, stop: &SpinStop) -> String {
        stop.text
            .clone()
            .unwrap_or_else(|| self.run.trace.name(self.wheel.variable))
    }

    /// For a wheel that stays still.
    fn index(&mut self, iteration: &Iteration) -> Option<(Mistake, Divergence)> {
        let (trace, mut stops) = (&self.run.trace, self.run.stops(iteration));
        // A wheel that is kept twice over has each cell in two places.
        if stops.iter().all(|stop| self.is_off(stop)) {
            let stop = stops.first()?;
            return Some((
                Mistake::PositionOffWheel,
                self.where_made(self.off_wheel(stop), stop, iteration),
            ));
        }
        if let [look, store] = &stops[..]
            && look.place.wrapping_sub(store.place) % self.run.cells() as i64 != 0
        {
            let wrong = Wrong::TwoCells {
                looked: look.index,
                stored: store.index,
            };
            return Some((Mistake::WrongStore, wrong.at(store.step).with([look.step])));
        }
        let last = self
            .stops
            .last()
            .map(|(spin, stop)| (*spin, stop.place, stop.index));
        if let Some((since, place, from)) = last
            && let Some(stop) = stops
                .iter()
                .find(|stop| !self.fits(stop.place.wrapping_sub(place), since, iteration.spin))
        {
            let between =
                &trace.input.spins()[since.min(iteration.spin) + 1..=since.max(iteration.spin)];
            let clicks = between
                .iter()
                .fold(0, |sum, one| one.clicks().saturating_add(sum));
            let wrong = Wrong::Moved {
                spins: [since + 1, iteration.spin + 1],
                clicks,
                from,
                to: stop.index,
            };
            return Some((Mistake::WrongMove, self.where_made(wrong, stop, iteration)));
        }
        self.stops.push((iteration.spin, stops.pop()?));
        None
    }

    /// An index that is one variable is wrong from the step that last set it.
    fn where_made(&self, wrong: Wrong, stop: &SpinStop, iteration: &Iteration) -> Divergence {
        let trace = &self.run.trace;
        let maker = match stop.variables[..] {
            [only] if stop.text == Some(trace.name(only)) => {
                trace.steps[stop.step].read(only).and_then(|read| read.from)
            }
            _ => None,
        };
        match maker.filter(|&step| step > iteration.steps.start) {
            Some(step) => wrong.at(step).beside([stop.step]),
            // With nothing to move it, a move was needed after the read.
            None => wrong.at(stop.step).about(&stop.variables).beside(
                (iteration.steps.start..stop.step).rfind(|&step| trace.site(step).takes_input),
            ),
        }
    }

    /// In an array with spare cells, an index that is off the wheel finds a cell with no value.
    fn taken_off_wheel(&self) -> Option<(Mistake, Divergence)> {
        let trace = &self.run.trace;
        let (step, visit) = self
            .run
            .visits(trace.all())
            .find(|(_, visit)| visit.is_unset)?;
        let (subscript, index) = (trace.subscript(visit), visit.index.number()?);
        let stop = SpinStop {
            step,
            index,
            place: index,
            text: Some(subscript.index.clone()),
            variables: subscript.variables.clone(),
        };
        self.is_off(&stop).then(|| {
            (
                Mistake::PositionOffWheel,
                self.off_wheel(&stop).at(step).about(&stop.variables),
            )
        })
    }

    /// For a wheel whose letters move: the spin must move them all by S, and lose no cell.
    fn turn(
        &mut self,
        iteration: &Iteration,
        earlier: &[Iteration],
    ) -> Option<(Mistake, Divergence)> {
        let (run, trace, wheel) = (self.run, &self.run.trace, self.wheel);
        let (start, end) = (iteration.steps.start + 1, iteration.steps.end);
        let (from, to) = (
            trace.before(wheel.variable, start)?,
            trace.before(wheel.variable, end)?,
        );
        let keeps_size = from.length() == to.length();
        if trace.steps[end - 1].is_unfinished && trace.output.is_empty()
            || !iteration.is_whole && (trace.is_cut || !keeps_size)
        {
            return None;
        }
        let usual = wheel
            .first_place(run.cells())
            .filter(|_| run.roles.playing.is_some_and(|one| !one.backwards));
        let pointer = usual.or(run.places(iteration.letter, end).first().copied());
        let mut is_in_place = |one: &Iteration| match (pointer, &run.places(one.letter, end)[..]) {
            _ if run.places(one.letter, start).is_empty() => true,
            (_, []) => false,
            (Some(pointer), places) => places
                .iter()
                .all(|place| self.fits(pointer - place, one.spin, iteration.spin)),
            (None, _) => true,
        };
        if keeps_size && earlier.iter().all(&mut is_in_place) {
            return None;
        }
        let touching = iteration
            .steps
            .clone()
            .filter(|&step| trace.steps[step].touches(wheel.variable));
        let changing = touching
            .clone()
            .filter(|&step| trace.steps[step].write(wheel.variable).is_some());
        let store = run.store(iteration);
        let resizes = |&step: &StepId| {
            trace.steps[step]
                .write(wheel.variable)
                .is_some_and(|write| {
                    write.old.as_deref().and_then(Value::length) != write.new.length()
                })
        };
        let name = trace.name(wheel.variable);
        let (step, wrong) = match to.length().filter(|_| !keeps_size) {
            Some(length) => (
                changing.clone().rfind(resizes),
                Wrong::Length {
                    name,
                    length,
                    cells: run.cells(),
                },
            ),
            None => {
                let truth = trace.input.steps().nth(iteration.spin)?.wheel.to_string();
                (
                    changing
                        .clone()
                        .rfind(|&step| Some(step) != store)
                        .or(touching.clone().next()),
                    Wrong::Turned {
                        name,
                        held: to.clone(),
                        truth,
                    },
                )
            }
        };
        let mistake = if step == store && !keeps_size {
            Mistake::WrongStore
        } else {
            Mistake::WrongMove
        };
        // A turn is made by its loops as much as by its statements.
        let turning = trace.one_of_each(changing.filter(|&step| Some(step) != store));
        let loops = turning.iter().flat_map(|&step| {
            trace
                .loops(step)
                .take_while(|&head| head > iteration.steps.start)
        });
        let found = wrong
            .at(step.unwrap_or(end - 1))
            .with(trace.one_of_each(loops));
        Some((mistake, found.with(turning).with(store)))
    }

    /// Each letter goes onto the wheel, and stays. A program that prints `!` need keep none.
    fn cells(&self, iteration: &Iteration, earlier: &[Iteration]) -> Option<Divergence> {
        let (run, trace, wheel) = (self.run, &self.run.trace, self.wheel.variable);
        let (steps, name) = (iteration.steps.clone(), trace.name(wheel));
        if let Some(step) = run.store(iteration).filter(|_| iteration.is_whole)
            && let [Some(from), Some(length)] =
                [steps.start + 1, steps.end].map(|at| trace.before(wheel, at)?.length())
            && from != length
            && from >= run.cells()
        {
            return Some(
                Wrong::Length {
                    name,
                    length,
                    cells: run.cells(),
                }
                .at(step),
            );
        }
        if let Some(step) = run.store(iteration).filter(|_| !self.wheel.turns)
            && let [before, after] =
                [step, step + 1].map(|at| run.places(iteration.letter, at).len())
            && after - before >= run.cells().max(2)
        {
            return Some(Wrong::ManyCells(after - before).at(step).about(&[wheel]));
        }
        let is_calm = trace.input.solve().is_ok()
            && !trace.output.contains(&b'!')
            && trace.end == End::Finished
            && !trace.is_cut;
        if !is_calm || !iteration.is_whole || !run.roles.holds_letters {
            return None;
        }
        let has = |letter: char, step: StepId| !run.places(letter, step).is_empty();
        if let Some(letter) = earlier
            .iter()
            .map(|one| one.letter)
            .find(|&letter| has(letter, steps.start) && !has(letter, steps.end))
        {
            let step = steps.clone().find(|&step| !has(letter, step + 1))?;
            return Some(Wrong::NotOnWheel { letter, name }.at(step));
        }
        // The wheel may be filled once all the spins are read, and a letter that is printed was kept somewhere.
        let letter = iteration.letter;
        let is_kept = trace.values(wheel).any(|(step, _)| has(letter, step + 1))
            || run
                .tail()
                .any(|step| trace.steps[step].printed.contains(&(letter as u8)));
        let holds_letter = |step: &StepId| {
            trace.steps[*step]
                .reads
                .iter()
                .any(|read| read.value.as_ref().and_then(|value| value.letter(65)) == Some(letter))
        };
        let mut inside = trace.symbols.under(trace.steps[steps.start].site);
        let is_due = steps.clone().any(|step| trace.steps[step].touches(wheel))
            || inside.any(|site| trace.symbols.reaches(site, |site| site.names(wheel)));
        let steps = steps.start..if is_due {
            steps.end
        } else {
            trace.printers().next().unwrap_or(steps.end).max(steps.end)
        };
        let step = steps
            .clone()
            .rfind(|&step| is_due && trace.steps[step].touches(wheel))
            .unwrap_or(steps.end - 1);
        let skips_store = |&step: &StepId| trace.skips(step, |site| trace.may_write(site, wheel));
        let others = steps
            .clone()
            .rev()
            .filter(|step| holds_letter(step) || skips_store(step));
        (!is_kept).then(|| {
            Wrong::NotOnWheel { letter, name }
                .at(step)
                .with(trace.one_of_each(others))
                .beside([steps.end - 1])
        })
    }
}
