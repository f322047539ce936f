//! A traced run as it is shown: each step in the learner's names, and their wheel at that step.

use super::roles::roles_input;
use super::steps::{StepId, Visit};
use super::symbols::VariableId;
use super::traced_run::TracedRun;
use super::value::Value;

/// A variable, or one item of it, with its value.
pub type Named = (String, Value);

/// The learner's wheel, laid out so that a right one looks like the true one.
pub struct Drawn<'a> {
    /// Clockwise, each with its index. An item that is missing is `None`.
    pub cells: Vec<(i64, Option<&'a Value>)>,
    /// The index that is under the pointer, which may be outside the wheel.
    pub pointer: Option<i64>,
    coding: i64,
    /// Whether it is known which way round the program means its cells to lie.
    is_oriented: bool,
}

impl Drawn<'_> {
    pub fn letter(&self, cell: usize) -> Option<char> {
        self.cells[cell].1?.letter(self.coding)
    }

    /// Which of the cells is under the pointer.
    pub fn top(&self) -> Option<usize> {
        self.cells
            .iter()
            .position(|&(index, _)| Some(index) == self.pointer)
    }

    /// As an answer is written, if it is known which cell is under the pointer and which way the rest lie.
    pub fn text(&self) -> Option<String> {
        self.as_drawn().filter(|_| self.is_oriented)
    }

    /// The letters of the picture, clockwise from the pointer.
    pub fn as_drawn(&self) -> Option<String> {
        let (top, count) = (self.top()?, self.cells.len());
        Some(
            (0..count)
                .map(|at| self.letter((top + at) % count).unwrap_or('?'))
                .collect(),
        )
    }
}

impl TracedRun {
    /// `variable`, or the item of it that `visit` picks. Objects are not looked into.
    fn named(&self, variable: VariableId, value: &Value, visit: Option<&Visit>) -> Option<Named> {
        let name = self.trace.name(variable);
        let item = visit.and_then(|visit| Some((&visit.index, value.cell(self.place_of(visit)?)?)));
        match item {
            Some((_, Value::Other)) => None,
            Some((index, item)) => Some((format!("{name}[{index}]"), item.clone())),
            None => (*value != Value::Other).then(|| (name, value.clone())),
        }
    }

    pub fn values_read(&self, step: StepId) -> Vec<Named> {
        let (trace, step) = (&self.trace, &self.trace.steps[step]);
        let mut values = Vec::new();
        for read in &step.reads {
            let visits = step
                .visits
                .iter()
                .filter(|visit| visit.variable == read.variable);
            let mut visits: Vec<Option<&Visit>> = visits.take(3).map(Some).collect();
            visits.retain(|visit| visit.is_some_and(|visit| !trace.subscript(visit).repeats));
            // Leave out variables that are only written to, and those that had no value yet.
            let used = trace.symbols.sites[step.site]
                .uses
                .iter()
                .find(|one| one.variable == read.variable);
            let is_target =
                step.write(read.variable).is_some() && used.is_some_and(|one| one.lends);
            let value = read
                .value
                .as_deref()
                .filter(|_| !is_target && step.unset != Some(read.variable));
            for visit in if visits.is_empty() {
                vec![None]
            } else {
                visits
            } {
                let named = value.and_then(|value| self.named(read.variable, value, visit));
                values.extend(named.filter(|named| !values.contains(named)));
            }
        }
        values
    }

    pub fn values_written(&self, id: StepId) -> Vec<Named> {
        let (trace, step) = (&self.trace, &self.trace.steps[id]);
        let writes = step
            .writes
            .iter()
            .filter(|write| !trace.site(id).unsets(write.variable));
        let named = writes.filter_map(|write| {
            let stores =
                |visit: &&Visit| visit.variable == write.variable && trace.subscript(visit).stores;
            self.named(write.variable, &write.new, step.visits.iter().rfind(stores))
        });
        named.collect()
    }

    /// Each variable that has had a value by the end of `step`, the latest to be used first.
    pub fn variables(&self, step: StepId, most: usize) -> Vec<(VariableId, &Value)> {
        let trace = &self.trace;
        let roles = self
            .roles
            .all()
            .into_iter()
            .filter_map(|(_, variable)| variable);
        let used = |at: StepId| {
            let writes = trace.steps[at].writes.iter().map(|write| write.variable);
            writes.chain(trace.steps[at].reads.iter().map(|read| read.variable))
        };
        let recent = (step.saturating_sub(40)..=step).rev();
        // Where two variables share a name, show the variable that this function uses.
        let visible = |variable: VariableId| {
            let here =
                (recent.clone()).filter(|&at| trace.site(at).function == trace.site(step).function);
            let mut own = here.flat_map(used);
            own.find(|&one| {
                trace.symbols.variables[one].name == trace.symbols.variables[variable].name
            })
            .unwrap_or(variable)
        };
        let mut shown: Vec<(VariableId, &Value)> = Vec::new();
        for variable in roles.chain(recent.clone().flat_map(used)).map(visible) {
            let is_new = shown
                .iter()
                .all(|&(known, _)| trace.name(known) != trace.name(variable));
            let last = trace
                .values(variable)
                .take_while(|&(at, _)| at <= step)
                .last();
            let last = last
                .filter(|&(at, value)| *value != Value::Other && !trace.site(at).unsets(variable));
            shown.extend(
                last.filter(|_| is_new && shown.len() < most)
                    .map(|(_, value)| (variable, value)),
            );
        }
        shown.sort_by_key(|&(variable, _)| variable);
        shown
    }

    /// How many spins have begun by `step`.
    pub fn spins_begun(&self, step: StepId) -> usize {
        let iteration = self
            .iterations
            .iter()
            .rfind(|iteration| iteration.steps.start <= step);
        match self.roles.playing {
            // A program that plays the log backwards starts from the finished wheel.
            Some(spin_loop) if spin_loop.backwards => self.trace.input.spins().len(),
            _ => iteration.map_or(0, |iteration| iteration.spin + 1),
        }
    }

    /// The wheel once `step` has ended. `None` unless it gets its letters as the spins are played.
    pub fn drawn_wheel(&self, step: StepId) -> Option<Drawn<'_>> {
        let (wheel, count) = (
            self.wheel().filter(|wheel| {
                wheel.is_filled_by_spins
                    && !self.trace.symbols.variables[wheel.variable].is_partly_unseen
            })?,
            self.cells() as i64,
        );
        let value = self.trace.before(wheel.variable, step + 1)?;
        let known_sign = wheel.sign.or((count <= 2).then_some(-1));
        // A program that moves wrongly has no steady direction. Its first move lays the cells out.
        let first_move = wheel
            .first_place(self.cells())
            .map(|place| place - wheel.base);
        let goes_up = first_move == Some(roles_input().spins()[0].clicks() as i64) && !wheel.turns;
        let sign = known_sign.unwrap_or(if goes_up { 1 } else { -1 });
        let index = |at: i64| wheel.base + (-sign * at).rem_euclid(count);
        let is_backwards = self
            .roles
            .playing
            .is_some_and(|spin_loop| spin_loop.backwards);
        let pointer = match wheel.turns || is_backwards {
            true => wheel.first_place(self.cells()),
            false => self.index_in_use(step),
        };
        Some(Drawn {
            cells: (0..count)
                .map(index)
                .map(|index| (index, value.cell(index)))
                .collect(),
            pointer,
            coding: wheel.coding,
            is_oriented: known_sign.is_some(),
        })
    }

    /// The position variable, if the wheel is indexed by it. Otherwise the cell that the spin has used,
    /// or until then whichever variable is the wheel's index, however wrongly that variable moves.
    fn index_in_use(&self, step: StepId) -> Option<i64> {
        let iteration = self
            .iterations
            .iter()
            .rfind(|iteration| iteration.steps.start <= step);
        let position = self.roles.position.filter(|&position| {
            let aim = self.wheel().and_then(|wheel| wheel.aim.as_deref());
            aim == Some(&[position])
                && iteration.is_none_or(|iteration| iteration.steps.contains(&step))
        });
        let held = position.and_then(|position| self.trace.before(position, step + 1)?.number());
        let is_from_end = |&held: &i64| held < 0 && self.trace.symbols.is_python;
        let used = || {
            Some(
                self.stops(iteration?)
                    .into_iter()
                    .find(|stop| stop.step <= step)?
                    .place,
            )
        };
        let aimed = || {
            let index = self
                .trace
                .before(self.index_variable()?, step + 1)?
                .number()?;
            Some(
                index
                    + if is_from_end(&index) {
                        self.cells() as i64
                    } else {
                        0
                    },
            )
        };
        held.filter(|held| !is_from_end(held))
            .or_else(used)
            .or_else(aimed)
    }

    /// The variable that stands alone between the brackets where the wheel gets its letters.
    fn index_variable(&self) -> Option<VariableId> {
        let &[variable] = self.wheel()?.aim.as_deref()? else {
            return None;
        };
        let name = &self.trace.symbols.variables[variable].name;
        let subscripts = self
            .visits(self.trace.all())
            .map(|(_, visit)| self.trace.subscript(visit));
        let mut storing = subscripts.filter(|one| one.stores && one.variables == [variable]);
        storing
            .all(|one| one.index.trim() == name)
            .then_some(variable)
    }
}
