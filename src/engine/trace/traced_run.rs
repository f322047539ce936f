//! A trace in the light of the roles: which steps belong to which spin, and what the learner's wheel
//! holds at each.

use std::ops::Range;
use std::sync::Arc;

use super::roles::{Roles, WheelRole, totals};
use super::steps::{Pass, StepId, Trace, Visit};
use super::symbols::{SiteKind, VariableId};
use super::value::Value;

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

impl TracedRun {
    pub fn new(trace: Trace, roles: Arc<Roles>) -> Self {
        let pass = roles.playing.and_then(|spin_loop| spin_loop.pass(&trace));
        let spins = trace.input.spins();
        let mut iterations = Vec::new();
        if let (Some(spin_loop), Some(pass)) = (roles.playing, &pass) {
            for (index, steps) in pass.iterations.iter().enumerate() {
                let last = steps.end - 1;
                // C++ and Java do not record the end of a loop over items.
                let is_left = trace.steps[last].is_unfinished
                    || trace.kind(last) == SiteKind::Jump
                    || trace.kind(last) == SiteKind::Return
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
        self.trace.input.cells()
    }

    pub fn wheel(&self) -> Option<&WheelRole> {
        self.roles.wheel.as_ref()
    }

    pub fn is_wheel(&self, variable: VariableId) -> bool {
        self.wheel().is_some_and(|wheel| wheel.variable == variable)
    }

    pub fn iteration_of(&self, step: StepId) -> Option<&Iteration> {
        self.iterations
            .iter()
            .find(|iteration| iteration.steps.contains(&step))
    }

    /// The steps after the last spin.
    pub fn tail(&self) -> Range<StepId> {
        // Spins may be played by recursion, with no loop.
        let is_store = |&step: &StepId| {
            self.wheel()
                .is_some_and(|wheel| self.trace.steps[step].write(wheel.variable).is_some())
        };
        let after_stores = || self.trace.all().rfind(is_store).map_or(0, |last| last + 1);
        self.pass.as_ref().map_or_else(after_stores, Pass::end)..self.trace.steps.len()
    }

    /// Whether two spins stop on one cell.
    pub fn share_a_cell(&self, one: usize, other: usize) -> bool {
        (self.totals[one] - self.totals[other]) % self.cells() as i64 == 0
    }

    /// Whether two spins cannot both be true.
    pub fn conflict(&self, one: usize, other: usize) -> bool {
        let spins = self.trace.input.spins();
        self.share_a_cell(one, other) != (spins[one].letter() == spins[other].letter())
    }

    /// A spin's S, less its whole turns.
    pub fn clicks(&self, spin: usize) -> i64 {
        (self.trace.input.spins()[spin].clicks() % self.cells() as u64) as i64
    }

    /// The spins that the program has dealt with before `iteration`, in the loop or above it.
    pub fn played_before(&self, iteration: &Iteration) -> Range<usize> {
        match self.roles.playing {
            Some(spin_loop) if spin_loop.backwards => iteration.spin + 1..self.totals.len(),
            _ => 0..iteration.spin,
        }
    }

    /// Whether `step` is in a loop that is inside its spin's iteration.
    pub fn is_in_inner_loop(&self, step: StepId, iteration: &Iteration) -> bool {
        let innermost = self.trace.loops(step).next();
        innermost.is_some_and(|test| test > iteration.steps.start)
    }

    /// Where the learner's wheel had `letter` when `step` was yet to end.
    pub fn places(&self, letter: char, step: StepId) -> Vec<i64> {
        let Some(wheel) = self.wheel() else {
            return Vec::new();
        };
        let cells = self.trace.before(wheel.variable, step).map(Value::cells);
        let cells = cells.unwrap_or_default().into_iter();
        let found = cells.filter(|(_, item)| item.letter(wheel.coding) == Some(letter));
        found.map(|(place, _)| place).collect()
    }

    /// The step of `iteration` that put its letter into one more cell.
    pub fn store(&self, iteration: &Iteration) -> Option<StepId> {
        let before = self.places(iteration.letter, iteration.steps.start).len();
        let wheel = self.wheel()?.variable;
        let has_more = |step: StepId| self.places(iteration.letter, step + 1).len() > before;
        // While a wheel is shifted a cell at a time, a letter is in two cells for a moment.
        let writes = self
            .trace
            .writes(iteration.steps.clone())
            .filter(|&(step, write)| write.variable == wheel && has_more(step));
        let step = writes
            .map(|(step, _)| step)
            .min_by_key(|&step| self.is_in_inner_loop(step, iteration))?;
        (!self.is_in_inner_loop(step, iteration) || has_more(iteration.steps.end - 1))
            .then_some(step)
    }

    /// The visits of `steps` to the wheel.
    pub fn visits(&self, steps: Range<StepId>) -> impl Iterator<Item = (StepId, &Visit)> + Clone {
        let visits = steps.flat_map(|step| {
            self.trace.steps[step]
                .visits
                .iter()
                .map(move |one| (step, one))
        });
        visits.filter(|(_, visit)| self.is_wheel(visit.variable))
    }

    pub fn place_of(&self, visit: &Visit) -> Option<i64> {
        let index = visit.index.number()?;
        let length = visit.within.as_ref().and_then(|all| all.length());
        Some(match length {
            Some(length) if index < 0 && self.trace.symbols.is_python => index + length as i64,
            _ => index,
        })
    }

    /// The first look at the cell under the pointer, and the store into it.
    pub fn stops(&self, iteration: &Iteration) -> Vec<SpinStop> {
        let Some(wheel) = self.wheel().filter(|wheel| !wheel.turns) else {
            return Vec::new();
        };
        let stop = |(step, visit): (StepId, &Visit)| {
            let subscript = self.trace.subscript(visit);
            Some(SpinStop {
                step,
                index: visit.index.number()?,
                place: self.place_of(visit)?,
                text: Some(subscript.index.clone()),
                variables: subscript.variables.clone(),
            })
        };
        let visits = || {
            self.visits(iteration.steps.clone())
                .filter(|&(step, visit)| {
                    !self.trace.subscript(visit).repeats && !self.is_in_inner_loop(step, iteration)
                })
        };
        let is_aimed = |(_, visit): &(StepId, &Visit)| {
            let variables = &self.trace.subscript(visit).variables;
            wheel.aim.as_ref().is_none_or(|aim| aim == variables)
        };
        let store = self.store(iteration);
        let storing = visits()
            .find(|&(step, visit)| Some(step) == store && self.trace.subscript(visit).stores);
        let unindexed = store.filter(|_| storing.is_none()).and_then(|step| {
            let old = self.places(iteration.letter, step);
            let place = self
                .places(iteration.letter, step + 1)
                .into_iter()
                .find(|new| !old.contains(new))?;
            let reads = self.trace.steps[step].reads.iter();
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
        let is_test = |&(step, visit): &(StepId, &Visit)| {
            self.trace.site(step).compares
                && self
                    .roles
                    .position
                    .is_some_and(|one| self.trace.subscript(visit).variables == [one])
        };
        let look = visits().find(|visit| is_aimed(visit) || is_test(visit));
        let seen = look.into_iter().chain(storing);
        seen.filter_map(stop).chain(unindexed).collect()
    }
}
