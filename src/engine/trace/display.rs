//! A traced run as it is shown: each step in the learner's names, and their wheel at that step.

use super::roles::roles_input;
use super::steps::{StepId, Visit};
use super::symbols::VariableId;
use super::traced_run::{Iteration, TracedRun};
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
        self.cells.iter().position(|it| Some(it.0) == self.pointer)
    }

    /// As an answer is written, if it is known which cell is under the pointer and which way the rest lie.
    pub fn text(&self) -> Option<String> {
        self.as_drawn().filter(|_| self.is_oriented)
    }

    /// The letters of the picture, clockwise from the pointer.
    pub fn as_drawn(&self) -> Option<String> {
        let (top, count) = (self.top()?, self.cells.len());
        let letter = |at| self.letter((top + at) % count).unwrap_or('?');
        Some((0..count).map(letter).collect())
    }
}

impl TracedRun {
    /// `variable`, or the item of it that `visit` picks. Objects are not looked into.
    fn named(&self, variable: VariableId, value: &Value, visit: Option<&Visit>) -> Option<Named> {
        let name = self.name(variable);
        let item = visit.and_then(|visit| Some((&visit.index, value.cell(visit.place?)?)));
        match item {
            Some((_, Value::Other)) => None,
            Some((index, item)) => Some((format!("{name}[{index}]"), item.clone())),
            None => (*value != Value::Other).then(|| (name, value.clone())),
        }
    }

    pub fn values_read(&self, step: StepId) -> Vec<Named> {
        let (did, mut values) = (&self[step], Vec::new());
        for read in &did.reads {
            let variable = read.variable;
            // Leave out variables that are only written to, and those that had no value yet.
            let is_target = did.writes_to(variable) && self.site(step).use_of(variable).lends;
            let is_shown = !is_target && did.unset != Some(variable);
            let value = read.value.as_deref().filter(|_| is_shown);
            let visits = did.visits_to(variable).take(3);
            let mut visits = Vec::from_iter(visits.filter(|it| !it.subscript.repeats).map(Some));
            visits.extend(visits.is_empty().then_some(None));
            for visit in visits {
                let named = value.and_then(|value| self.named(variable, value, visit));
                values.extend(named.filter(|named| !values.contains(named)));
            }
        }
        values
    }

    pub fn values_written(&self, step: StepId) -> Vec<Named> {
        let (did, site) = (&self[step], self.site(step));
        let given = (did.writes.iter()).filter(|it| !site.use_of(it.variable).unsets);
        let named = given.filter_map(|it| self.named(it.variable, &it.new, did.store(it.variable)));
        named.collect()
    }

    /// Each variable that has had a value by the end of `step`, the latest to be used first.
    pub fn variables_at(&self, step: StepId, most: usize) -> Vec<(VariableId, &Value)> {
        let used = |at: StepId| {
            let writes = self[at].writes.iter().map(|write| write.variable);
            writes.chain(self[at].reads.iter().map(|read| read.variable))
        };
        let recent = || (step.saturating_sub(40)..=step).rev();
        // Where two variables share a name, show the variable that this function uses.
        let visible = |variable: VariableId| {
            let here = recent().filter(|&at| self.site(at).function == self.site(step).function);
            let own = here
                .flat_map(used)
                .find(|&it| self.name(it) == self.name(variable));
            own.unwrap_or(variable)
        };
        let roles = self.roles.all().map(|(_, variable)| variable);
        let mut shown: Vec<(VariableId, &Value)> = Vec::new();
        for variable in roles.chain(recent().flat_map(used)).map(visible) {
            let is_new = shown
                .iter()
                .all(|it| self.name(it.0) != self.name(variable));
            let last = self.values(variable).take_while(|it| it.0 <= step).last();
            if let Some((at, value)) = last.filter(|_| is_new && shown.len() < most)
                && *value != Value::Other
                && !self.site(at).use_of(variable).unsets
            {
                shown.push((variable, value));
            }
        }
        shown.sort_by_key(|&(variable, _)| variable);
        shown
    }

    /// The latest iteration that has begun by `step`.
    fn last_begun(&self, step: StepId) -> Option<&Iteration> {
        self.iterations.iter().rfind(|it| it.steps.start <= step)
    }

    /// How many spins have begun by `step`.
    pub fn spins_begun(&self, step: StepId) -> usize {
        match self.is_backwards() {
            // A program that plays the log backwards starts from the finished wheel.
            true => self.input.spins().len(),
            false => self.last_begun(step).map_or(0, |it| it.spin + 1),
        }
    }

    /// The wheel once `step` has ended. `None` unless it gets its letters as the spins are played.
    pub fn drawn_wheel(&self, step: StepId) -> Option<Drawn<'_>> {
        let wheel = self.wheel().filter(|wheel| wheel.is_filled_by_spins)?;
        let is_seen = !self.symbols.variables[wheel.variable].is_partly_unseen;
        let value = self.before(wheel.variable, step + 1).filter(|_| is_seen)?;
        let (count, first_place) = (self.cells() as i64, wheel.first_place(self.cells()));
        let known_sign = wheel.sign.or((count <= 2).then_some(-1));
        // A program that moves wrongly has no steady direction. Its first move lays the cells out.
        let first_move = first_place.map(|place| place - wheel.base);
        let goes_up = first_move == Some(roles_input().spins()[0].clicks() as i64) && !wheel.turns;
        let sign = known_sign.unwrap_or(if goes_up { 1 } else { -1 });
        let indexes = (0..count).map(|at| wheel.base + (-sign * at).rem_euclid(count));
        Some(Drawn {
            cells: indexes.map(|index| (index, value.cell(index))).collect(),
            pointer: match wheel.turns || self.is_backwards() {
                true => first_place,
                false => self.index_in_use(step),
            },
            coding: wheel.coding,
            is_oriented: known_sign.is_some(),
        })
    }

    /// The position variable, if the wheel is indexed by it. Otherwise the cell that the spin has used,
    /// or until then whichever variable is the wheel's index, however wrongly that variable moves.
    fn index_in_use(&self, step: StepId) -> Option<i64> {
        let (iteration, aim) = (self.last_begun(step), self.wheel()?.aim.as_deref());
        let is_inside = iteration.is_none_or(|iteration| iteration.steps.contains(&step));
        let position = self
            .roles
            .position
            .filter(|&it| is_inside && aim == Some(&[it]));
        let number = |variable: Option<VariableId>| self.before(variable?, step + 1)?.number();
        let is_from_end = |held: i64| held < 0 && self.symbols.is_python;
        let used = || {
            Some(
                self.stops(iteration?)
                    .iter()
                    .find(|it| it.step <= step)?
                    .place,
            )
        };
        let from_start = |index| index + i64::from(is_from_end(index)) * self.cells() as i64;
        let aimed = || number(self.index_variable()).map(from_start);
        let held = number(position).filter(|&held| !is_from_end(held));
        held.or_else(used).or_else(aimed)
    }

    /// The variable that stands alone between the brackets where the wheel gets its letters.
    fn index_variable(&self) -> Option<VariableId> {
        let &[variable] = self.wheel()?.aim.as_deref()? else {
            return None;
        };
        let subscripts = self.visits(self.all()).map(|(_, visit)| &visit.subscript);
        let mut storing = subscripts.filter(|one| one.stores && one.variables == [variable]);
        let name = self.name(variable);
        storing
            .all(|it| it.index.trim() == name)
            .then_some(variable)
    }
}
