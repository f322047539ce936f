//! A trace in the light of the roles: which steps belong to which spin, and what the learner's wheel
//! holds at each.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::roles::{Roles, WheelRole};
use super::steps::{Pass, StepId, Trace, Visit};
use super::symbols::VariableId;
use super::value::Value;
use crate::engine::cases::totals;

#[derive(Debug)]
pub struct TracedRun {
    pub trace: Trace,
    pub roles: Arc<Roles>,
    /// The loop that plays the spins.
    pub pass: Option<Pass>,
    pub iterations: Vec<Iteration>,
    /// The clicks made by the end of each spin.
    pub totals: Vec<i64>,
}

/// One time round the loop that plays the spins.
#[derive(Clone, Debug)]
pub struct Iteration {
    /// From 0.
    pub spin: usize,
    pub letter: char,
    /// The first step is the loop's own test.
    pub steps: Range<StepId>,
    /// Whether the iteration ran to its end, with no jump out of the loop.
    pub is_whole: bool,
}

/// Where a program that moves an index found the cell under the pointer.
pub struct SpinStop {
    pub step: StepId,
    /// `index` is the program's own value. `place` counts from the start, even where Python's index
    /// is negative.
    pub index: i64,
    pub place: i64,
    /// The index as it is written, and the variables in it.
    pub text: Option<String>,
    pub variables: Vec<VariableId>,
}

impl SpinStop {
    fn of((step, visit): (StepId, &Visit)) -> Option<Self> {
        Some(Self {
            step,
            index: visit.index.number()?,
            place: visit.place?,
            text: Some(visit.subscript.index.clone()),
            variables: visit.subscript.variables.clone(),
        })
    }
}

impl Deref for TracedRun {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.trace
    }
}

impl TracedRun {
    pub fn new(trace: Trace, roles: Arc<Roles>) -> Self {
        let pass = roles.playing.and_then(|spin_loop| spin_loop.pass(&trace));
        let spins = trace.input.spins();
        let mut iterations = Vec::new();
        if let (Some(spin_loop), Some(pass)) = (roles.playing, &pass) {
            for (index, steps) in pass.iterations.iter().enumerate() {
                let last = steps.end - 1;
                // C++ and Java do not record the end of a loop over items.
                let is_left = trace[last].is_unfinished
                    || trace.site(last).leaves()
                    || index + 1 + spin_loop.skipped < spins.len();
                iterations.extend(spin_loop.spin(index, spins.len()).map(|spin| Iteration {
                    spin,
                    letter: spins[spin].letter(),
                    steps: steps.clone(),
                    is_whole: index + 1 < pass.iterations.len() || pass.exit.is_some() || !is_left,
                }));
            }
        }
        Self {
            totals: totals(&trace.input),
            trace,
            roles,
            pass,
            iterations,
        }
    }

    pub fn cells(&self) -> usize {
        self.input.cells()
    }

    pub fn wheel(&self) -> Option<&WheelRole> {
        self.roles.wheel.as_ref()
    }

    pub fn is_wheel(&self, variable: VariableId) -> bool {
        self.wheel().is_some_and(|wheel| wheel.variable == variable)
    }

    pub fn iteration_of(&self, step: StepId) -> Option<&Iteration> {
        self.iterations.iter().find(|it| it.steps.contains(&step))
    }

    pub fn is_before_spins(&self, step: StepId) -> bool {
        (self.iterations.first()).is_some_and(|first| step < first.steps.start)
    }

    pub fn is_backwards(&self) -> bool {
        self.roles.playing.is_some_and(|it| it.backwards)
    }

    /// The steps after the last spin.
    pub fn tail(&self) -> Range<StepId> {
        self.pass.as_ref().map_or(0, Pass::end)..self.steps.len()
    }

    /// Whether the spin of `iteration` contradicts one that the program has dealt with, in the loop or above it.
    pub fn contradicts(&self, iteration: &Iteration) -> bool {
        let mut earlier = match self.is_backwards() {
            true => iteration.spin + 1..self.totals.len(),
            false => 0..iteration.spin,
        };
        let apart = |spin: usize| self.totals[spin] - self.totals[iteration.spin];
        let shares_cell = |spin| apart(spin) % self.cells() as i64 == 0;
        earlier.any(|spin| shares_cell(spin) != (self.letter(spin) == iteration.letter))
    }

    /// Whether `step` is in a loop that is inside its spin's iteration.
    fn is_in_inner_loop(&self, step: StepId, iteration: &Iteration) -> bool {
        let innermost = self.loops(step).next();
        innermost.is_some_and(|test| test > iteration.steps.start)
    }

    /// Where the learner's wheel had `letter` when `step` was yet to end.
    pub fn places(&self, letter: char, step: StepId) -> Vec<i64> {
        let Some(wheel) = self.wheel() else {
            return Vec::new();
        };
        let cells = self.before(wheel.variable, step).map(Value::cells);
        let cells = cells.unwrap_or_default().into_iter();
        let found = cells.filter(|(_, item)| item.letter(wheel.coding) == Some(letter));
        found.map(|(place, _)| place).collect()
    }

    pub fn has_letter(&self, letter: char, step: StepId) -> bool {
        !self.places(letter, step).is_empty()
    }

    /// The step of `iteration` that put its letter into one more cell.
    pub fn store(&self, iteration: &Iteration) -> Option<StepId> {
        let before = self.places(iteration.letter, iteration.steps.start).len();
        let wheel = self.wheel()?.variable;
        let has_more = |step: StepId| self.places(iteration.letter, step + 1).len() > before;
        // While a wheel is shifted a cell at a time, a letter is in two cells for a moment.
        let steps = iteration.steps.clone();
        let stores = steps.filter(|&step| self[step].writes_to(wheel) && has_more(step));
        let step = stores.min_by_key(|&step| self.is_in_inner_loop(step, iteration))?;
        (!self.is_in_inner_loop(step, iteration) || has_more(iteration.steps.end - 1))
            .then_some(step)
    }

    /// The visits of `steps` to the wheel.
    pub fn visits(&self, steps: Range<StepId>) -> impl Iterator<Item = (StepId, &Visit)> {
        (self.wheel().into_iter()).flat_map(move |it| self.visits_to(it.variable, steps.clone()))
    }

    /// The first look at the cell under the pointer, and the store into it.
    pub fn stops(&self, iteration: &Iteration) -> Vec<SpinStop> {
        let Some(wheel) = self.wheel().filter(|wheel| !wheel.turns) else {
            return Vec::new();
        };
        let is_single = |&(step, visit): &(StepId, &Visit)| {
            !visit.subscript.repeats && !self.is_in_inner_loop(step, iteration)
        };
        let visits = || self.visits(iteration.steps.clone()).filter(is_single);
        let store = self.store(iteration);
        let storing = visits().find(|&(step, visit)| Some(step) == store && visit.subscript.stores);
        let unindexed = store.filter(|_| storing.is_none()).and_then(|step| {
            let old = self.places(iteration.letter, step);
            let new = self.places(iteration.letter, step + 1);
            let place = new.into_iter().find(|new| !old.contains(new))?;
            let reads = self[step].reads.iter();
            let numbers =
                reads.filter(|read| matches!(read.value.as_deref(), Some(Value::Number(_))));
            Some(SpinStop {
                step,
                index: place,
                place,
                text: None,
                variables: numbers.map(|read| read.variable).collect(),
            })
        });
        let look = visits().find(|&(step, visit)| {
            let variables = &visit.subscript.variables;
            let is_position = self.roles.position.is_some_and(|it| *variables == [it]);
            wheel.aim.as_ref().is_none_or(|aim| aim == variables)
                || is_position && self.site(step).compares
        });
        let seen = look.into_iter().chain(storing);
        seen.filter_map(SpinStop::of).chain(unindexed).collect()
    }
}
