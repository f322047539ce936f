//! The wheel's size, the cell that each spin stops on, and the letters in the cells.
//!
//! A wheel may start anywhere and go either way. So only this is asked: each stop is on the wheel and
//! S cells on from the one before, always in one direction, and its letter stays there.

use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::diagnose::mistakes::Mistake;
use crate::engine::trace::{Iteration, SpinStop, StepId, TracedRun, WheelRole, signs};

type Found = Option<(Mistake, Divergence)>;

fn wrong_length(run: &TracedRun, wheel: &WheelRole, length: usize) -> Wrong {
    Wrong::Length {
        name: run.name(wheel.variable),
        length,
        cells: run.cells(),
    }
}

/// Spare cells do no harm, unless the whole container is turned, or its length wraps the position.
pub fn size(run: &TracedRun) -> Option<Divergence> {
    let (wheel, cells) = (run.wheel()?, run.cells());
    let mut first = run.iterations.first()?.steps.clone();
    let visit = run.visits(first.clone()).next().filter(|_| !wheel.turns);
    let start = visit.map_or(0, |(step, _)| step).max(first.start + 1);
    let length = run.before(wheel.variable, start)?.length()?;
    let is_turned_whole = wheel.turns
        && run
            .visits(run.all())
            .all(|it| it.1.subscript.variables.is_empty());
    let wraps_by_length = first.clone().find(|&step| {
        let did = &run[step];
        let reads_whole = did.read(wheel.variable).is_some() && did.visits.is_empty();
        run.site(step).has_remainder && reads_whole && did.returns.is_empty() && !is_turned_whole
    });
    let sizing = run
        .writes_to(wheel.variable, 0..start)
        .rfind(|it| it.1.resizes());
    let used = first.find(|&step| run[step].touches(wheel.variable));
    let wrong = wrong_length(run, wheel, length);
    let found = match sizing {
        Some((step, _)) => wrong.at(step).beside(wraps_by_length),
        None => wrong.at(used?).about(&[wheel.variable]),
    };
    (length < cells || length > cells && (is_turned_whole || wraps_by_length.is_some()))
        .then_some(found)
}

/// Follows the spins in the order in which the program plays them.
pub fn spins(run: &TracedRun) -> Found {
    let wheel = run.wheel()?;
    let mut follower = Follower {
        run,
        wheel,
        signs: wheel.sign.map_or(vec![1, -1], |sign| vec![sign]),
        stops: Vec::new(),
    };
    let mut has_wheel = true;
    let (mistake, found) = (0..run.iterations.len()).find_map(|index| {
        let (iteration, earlier) = (&run.iterations[index], &run.iterations[..index]);
        has_wheel &= !run.contradicts(iteration);
        let moved = match wheel.turns {
            true if has_wheel => follower.turn(iteration, earlier),
            true => None,
            false => follower.index(iteration),
        };
        moved.or_else(|| Some((Mistake::WrongStore, follower.cells(iteration, earlier)?)))
    })?;
    // The earlier letters have no part in a wrong index.
    let sound = Sound {
        stores: !wheel.turns && mistake != Mistake::WrongStore,
        ..Sound::SET_UP
    };
    Some((mistake, found.after(sound)))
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
        let clicks = self.run.totals[spin] - self.run.totals[since];
        let fitting = Vec::from_iter(signs(moved, clicks, self.run.cells()));
        self.signs.retain(|sign| fitting.contains(sign));
        !self.signs.is_empty()
    }

    fn is_off(&self, stop: &SpinStop) -> bool {
        let (wheel, cells) = (self.wheel, self.run.cells() as i64);
        let mut places = self.stops.iter().map(|(_, stop)| stop.place);
        match wheel.has_any_keys {
            // A map may have any keys, so long as a cell has only one.
            true => places.any(|known| known.abs_diff(stop.place) >= cells as u64),
            // Cells may count from 1, until a run has shown that they do not.
            false if stop.place == cells && wheel.sign.is_none() && places.all(|it| it != 0) => {
                let held = self.run.before(wheel.variable, stop.step);
                held.is_some_and(|all| all.cell(cells).is_none())
            }
            false => !(wheel.base..wheel.base + cells).contains(&stop.place),
        }
    }

    /// For a wheel that stays still.
    fn index(&mut self, iteration: &Iteration) -> Found {
        let (run, wheel, mut stops) = (self.run, self.wheel, self.run.stops(iteration));
        // A wheel that is kept twice over has each cell in two places.
        if stops.iter().all(|stop| self.is_off(stop)) {
            let stop = stops.first()?;
            let wrong = Wrong::OffWheel {
                index: stop.text.clone().unwrap_or(run.name(wheel.variable)),
                value: stop.index,
                first: wheel.base,
                last: wheel.base + run.cells() as i64 - 1,
            };
            let found = self.where_made(wrong, stop, iteration);
            return Some((Mistake::PositionOffWheel, found));
        }
        if let [look, store] = &stops[..]
            && look.place.wrapping_sub(store.place) % run.cells() as i64 != 0
        {
            let (looked, stored) = (look.index, store.index);
            let found = Wrong::TwoCells { looked, stored }.at(store.step);
            return Some((Mistake::WrongStore, found.with([look.step])));
        }
        let (spin, last) = (iteration.spin, self.stops.last());
        if let Some((since, place, from)) = last.map(|(spin, it)| (*spin, it.place, it.index))
            && let Some(stop) =
                (stops.iter()).find(|it| !self.fits(it.place.wrapping_sub(place), since, spin))
        {
            let between = run.input.spins()[since.min(spin) + 1..=since.max(spin)].iter();
            let wrong = Wrong::Moved {
                spins: [since + 1, spin + 1],
                clicks: between.fold(0, |sum, one| one.clicks().saturating_add(sum)),
                from,
                to: stop.index,
            };
            return Some((Mistake::WrongMove, self.where_made(wrong, stop, iteration)));
        }
        self.stops.push((spin, stops.pop()?));
        None
    }

    /// An index that is one variable is wrong from the step that last set it.
    fn where_made(&self, wrong: Wrong, stop: &SpinStop, iteration: &Iteration) -> Divergence {
        let (run, start) = (self.run, iteration.steps.start);
        if let [only] = stop.variables[..]
            && stop.text == Some(run.name(only))
            && let Some(maker) = run[stop.step].read(only).and_then(|read| read.from)
            && maker > start
        {
            return wrong.at(maker).beside([stop.step]);
        }
        // With nothing to move it, a move was needed after the read.
        let read = (start..stop.step).rfind(|&step| run.site(step).takes_input);
        wrong.at(stop.step).about(&stop.variables).beside(read)
    }

    /// For a wheel whose letters move: the spin must move them all by S, and lose no cell.
    fn turn(&mut self, iteration: &Iteration, earlier: &[Iteration]) -> Found {
        let (run, wheel, steps) = (self.run, self.wheel, || iteration.steps.clone());
        let (start, end) = (steps().start + 1, steps().end);
        let to = run.before(wheel.variable, end)?;
        let keeps_size = run.before(wheel.variable, start)?.length() == to.length();
        if run[end - 1].is_unfinished && run.output.is_empty()
            || !iteration.is_whole && (run.is_cut || !keeps_size)
        {
            return None;
        }
        let usual = wheel
            .first_place(run.cells())
            .filter(|_| !run.is_backwards());
        let pointer = usual.or(run.places(iteration.letter, end).first().copied());
        let mut is_in_place = |one: &Iteration| match (pointer, &run.places(one.letter, end)[..]) {
            _ if !run.has_letter(one.letter, start) => true,
            (_, []) => false,
            (Some(pointer), places) => places
                .iter()
                .all(|place| self.fits(pointer - place, one.spin, iteration.spin)),
            (None, _) => true,
        };
        if keeps_size && earlier.iter().all(&mut is_in_place) {
            return None;
        }
        let store = run.store(iteration);
        let changes = || run.writes_to(wheel.variable, steps());
        let turning = || changes().map(|it| it.0).filter(|&it| Some(it) != store);
        let (step, wrong) = if let Some(length) = to.length().filter(|_| !keeps_size) {
            let resizing = changes().rfind(|(_, write)| write.resizes());
            (resizing.map(|it| it.0), wrong_length(run, wheel, length))
        } else {
            let touching = steps().find(|&step| run[step].touches(wheel.variable));
            let wrong = Wrong::Turned {
                name: run.name(wheel.variable),
                held: to.clone(),
                truth: run.input.steps().nth(iteration.spin)?.wheel.to_string(),
            };
            (turning().next_back().or(touching), wrong)
        };
        let mistake = match step == store && !keeps_size {
            true => Mistake::WrongStore,
            false => Mistake::WrongMove,
        };
        // A turn is made by its loops as much as by its statements.
        let turning = run.one_of_each(turning());
        let loops = turning.iter().flat_map(|&step| run.loops(step));
        let loops = run.one_of_each(loops.filter(|&head| head >= start));
        let found = wrong.at(step.unwrap_or(end - 1)).with(loops);
        Some((mistake, found.with(turning).with(store)))
    }

    /// Each letter goes onto the wheel, and stays. A program that prints `!` need keep none.
    fn cells(&self, iteration: &Iteration, earlier: &[Iteration]) -> Option<Divergence> {
        let (run, wheel, steps) = (self.run, self.wheel.variable, &iteration.steps);
        if let Some(step) = run.store(iteration) {
            let lengths = [steps.start + 1, steps.end].map(|at| run.before(wheel, at)?.length());
            if let [Some(from), Some(to)] = lengths
                && iteration.is_whole
                && from != to
                && from >= run.cells()
            {
                return Some(wrong_length(run, self.wheel, to).at(step));
            }
            let [before, after] = [step, step + 1].map(|at| run.places(iteration.letter, at).len());
            if !self.wheel.turns && after - before >= run.cells().max(2) {
                return Some(Wrong::ManyCells(after - before).at(step).about(&[wheel]));
            }
        }
        let is_calm = run.input.solve().is_ok() && !run.has_bang() && run.is_whole();
        if !is_calm || !iteration.is_whole || !run.roles.holds_letters {
            return None;
        }
        let is_lost =
            |&it: &char| run.has_letter(it, steps.start) && !run.has_letter(it, steps.end);
        let Some(letter) = earlier.iter().map(|one| one.letter).find(is_lost) else {
            return self.not_stored(iteration);
        };
        let step = steps.clone().find(|&it| !run.has_letter(letter, it + 1))?;
        let name = run.name(wheel);
        Some(Wrong::NotOnWheel { letter, name }.at(step))
    }

    fn not_stored(&self, iteration: &Iteration) -> Option<Divergence> {
        let (run, wheel, letter) = (self.run, self.wheel.variable, iteration.letter);
        // The wheel may be filled once all the spins are read, and a letter that is printed was kept somewhere.
        if run.values(wheel).any(|it| run.has_letter(letter, it.0 + 1))
            || run.printed(run.tail()).contains(&(letter as u8))
        {
            return None;
        }
        let mut steps = iteration.steps.clone();
        let touching = steps.clone().rfind(|&step| run[step].touches(wheel));
        let mut inside = run.symbols.under(run[steps.start].site);
        if touching.is_none() && !inside.any(|it| run.symbols.reaches(it, |site| site.names(wheel)))
        {
            steps.end = run.printers().next().unwrap_or(0).max(steps.end);
        }
        let (last, name) = (steps.end - 1, run.name(wheel));
        let holds_letter =
            |step: StepId| run[step].values().any(|it| it.letter(65) == Some(letter));
        let skips_store = |step: StepId| run.skips(step, |site| run.may_write(site, wheel));
        let others = steps
            .rev()
            .filter(|&it| holds_letter(it) || skips_store(it));
        let found = Wrong::NotOnWheel { letter, name }.at(touching.unwrap_or(last));
        Some(found.with(run.one_of_each(others)).beside([last]))
    }
}
