//! Which variable is the wheel, and how it is kept.

use super::{CODINGS, Roles, WheelRole, steady_sign};
use crate::engine::trace::steps::{StepId, Trace, Visit};
use crate::engine::trace::symbols::{SiteKind, VariableId};
use crate::engine::trace::value::Value;

fn is_blank(item: &&Value) -> bool {
    let mut fields = item.items().iter().take(3).chain([*item]);
    fields.any(|one| one.is("?")) || **item == Value::Number(63)
}

fn blanks(container: &Value) -> usize {
    container.items().iter().filter(is_blank).count()
}

pub struct Store {
    pub step: StepId,
    spin: usize,
    place: i64,
}

/// A variable that may be the wheel.
pub struct Candidate<'a> {
    trace: &'a Trace,
    pub variable: VariableId,
    coding: i64,
    /// Each time that one letter, and only one, first came into the variable.
    pub stores: Vec<Store>,
    /// What the variable held before the first letter.
    empty: &'a Value,
    /// The spins and places of its letters, when it first had the most.
    fullest: Vec<(usize, i64)>,
}

impl<'a> Candidate<'a> {
    pub fn new(trace: &'a Trace, variable: VariableId, coding: i64) -> Option<Self> {
        let spins = trace.input.spins();
        let mut candidate = Self {
            trace,
            variable,
            coding,
            stores: Vec::new(),
            empty: &Value::Other,
            fullest: Vec::new(),
        };
        let mut seen = Vec::new();
        for (step, value) in trace.values(variable) {
            let place = |(at, item): (i64, &Value)| {
                let letter = item.letter(coding)?;
                Some((spins.iter().position(|spin| spin.letter() == letter)?, at))
            };
            let places: Vec<(usize, i64)> = value.cells().into_iter().filter_map(place).collect();
            let mut new = Vec::from_iter(places.iter().filter(|(spin, _)| !seen.contains(spin)));
            new.dedup_by_key(|(spin, _)| *spin);
            if let [&(spin, place)] = new[..] {
                candidate.stores.push(Store { step, spin, place });
            }
            seen.extend(new.iter().map(|(spin, _)| *spin));
            let rank = |value: &Value| (blanks(value), value.items().len());
            if seen.is_empty() && value.is_container() && rank(value) >= rank(candidate.empty) {
                candidate.empty = value;
            }
            if places.len() > candidate.fullest.len() {
                candidate.fullest = places;
            }
        }
        let is_sequence = matches!(
            candidate.empty,
            Value::Text(_) | Value::List(_) | Value::Map(_)
        );
        // A variable that gets no letter, and only grows, is the output.
        let last_input = trace.all().rfind(|&step| trace.site(step).takes_input);
        let mut late = trace.values(variable).filter(|it| Some(it.0) > last_input);
        let is_used = !candidate.stores.is_empty()
            || candidate.visits().next().is_some()
            || late.nth(1).is_none();
        (is_sequence && is_used && candidate.has_room()).then_some(candidate)
    }

    /// A container that starts with no room for the cells, and grows, is a copy of the log or the output.
    fn has_room(&self) -> bool {
        let items = self.empty.items();
        let same = items.iter().filter(|&it| Some(it) == items.get(1)).count();
        matches!(self.empty, Value::Map(_)) || same + 2 >= self.trace.input.cells()
    }

    fn visits(&self) -> impl Iterator<Item = (StepId, &Visit)> {
        self.trace.visits_to(self.variable, self.trace.all())
    }

    /// How much the variable behaves like a wheel, and unlike a copy of the log, a set of letters
    /// or the output.
    pub fn merit(&self) -> i32 {
        let (trace, variable, stores) = (self.trace, self.variable, &self.stores);
        let (cells, items) = (trace.input.cells(), self.empty.items());
        let is_printed = trace.all().any(|step| {
            let sources = trace[step].reads.iter().filter_map(|read| read.from);
            let mut near = sources.chain([step]);
            !trace[step].printed.is_empty() && near.any(|it| trace[it].read(variable).is_some())
        });
        let is_by_letter = self.visits().any(|(step, visit)| {
            let site = trace.site(step);
            (site.compares || site.kind == SiteKind::Branch || site.uses.len() > 1)
                && CODINGS
                    .iter()
                    .any(|&a| visit.index.letter(a) == Some(trace.letter(0)))
        });
        let follows = |pair: &[Store]| matches!(pair[1].place - pair[0].place, 1..=2);
        let is_in_order = stores.len() > 2 && stores.windows(2).take(2).all(follows);
        let is_read_into = stores
            .first()
            .is_some_and(|it| trace.site(it.step).takes_input);
        let is_right = self.fullest.len() > 2 && stores.len() > 1 && self.sign().is_some();
        let is_looked_into = self.visits().any(|(step, visit)| {
            let indexes = visit.subscript.variables.iter();
            let mut makers = indexes.filter_map(|&index| trace[step].read(index)?.from);
            makers.any(|maker| trace.kind(maker) != SiteKind::Loop) && trace.site(step).compares
        });
        let is_spin = |test| trace.under(test).any(|step| trace.site(step).takes_input);
        let is_in_spin = |(step, _)| trace.loops(step).last().is_some_and(is_spin);
        let is_worked_on = items.len() == cells && trace.values(variable).any(is_in_spin);
        let is_flags = items.iter().any(|item| matches!(item, Value::Truth(_)));
        let signs = [
            (is_right, 10),
            (!stores.is_empty(), 2),
            (is_printed, 2),
            (is_worked_on, 2),
            (blanks(self.empty) + 2 >= cells, 3),
            (items.len().abs_diff(cells) <= 1, 1),
            (is_looked_into, 2),
            (is_in_order, -3),
            (is_read_into && !is_right && !is_printed, -10),
            (is_flags || is_by_letter, -10),
        ];
        signs.iter().filter(|it| it.0).map(|it| it.1).sum()
    }

    fn sign(&self) -> Option<i64> {
        steady_sign(&self.trace.input, &self.fullest).filter(|_| self.fullest.len() > 1)
    }

    /// Whether its cells count from 1.
    fn is_from_one(&self) -> bool {
        let cells = self.trace.input.cells() as i64;
        let last = self.stores.last().map_or(0, |store| store.step);
        // The indexes that are looked at once all the letters are in.
        let is_printed = |index| {
            self.visits()
                .any(|it| it.0 > last && it.1.index == Value::Number(index))
        };
        let spares_zero = self.stores.iter().all(|store| store.place > 0);
        let uses_n = self.sign().is_some() && self.stores.iter().any(|it| it.place == cells);
        let [zeroth, first, nth] = [0, 1, cells].map(|index| self.empty.cell(index));
        nth == first
            && match (is_printed(0), is_printed(cells)) {
                (true, false) => false,
                (false, true) => spares_zero,
                _ => {
                    uses_n && spares_zero
                        || zeroth != first && first.is_some_and(|it| is_blank(&it))
                }
            }
    }

    pub fn wheel(&self, roles: &Roles) -> WheelRole {
        let (trace, variable, coding) = (self.trace, self.variable, self.coding);
        let moves = |visit: &Visit| {
            visit
                .subscript
                .variables
                .iter()
                .any(|&it| Some(it) != roles.cells)
        };
        let pass = roles.playing.and_then(|spin_loop| spin_loop.pass(trace));
        let first = self.stores.first();
        // The first letter may be put in place by a statement of its own.
        let usual = self.stores.get(1).or(first);
        let aim = usual.and_then(|store| trace[store.step].store(variable));
        let turns = if let [first, second, ..] = &self.stores[..] {
            let then = trace
                .before(variable, second.step + 1)
                .unwrap_or(&Value::Other);
            let is_first = |item: &Value| item.letter(coding) == Some(trace.letter(first.spin));
            let is_kept = then.items().iter().any(is_first);
            !then.cell(first.place).is_some_and(is_first) && (is_kept || !aim.is_some_and(moves))
        } else {
            let is_in_play = |step| {
                trace.loops(step).count() <= 1 && pass.as_ref().is_none_or(|it| it.contains(step))
            };
            !self.visits().any(|it| is_in_play(it.0) && moves(it.1))
        };
        let cells = trace.input.cells() as i64;
        let from_end = |place| {
            if place * 2 > cells {
                place - cells
            } else {
                place
            }
        };
        let first = first.filter(|_| !turns || !aim.is_some_and(moves));
        let stores = || self.stores.iter();
        WheelRole {
            variable,
            coding,
            is_filled_by_spins: pass.is_some_and(|pass| stores().any(|it| pass.contains(it.step))),
            turns,
            first_place: first.map(|store| from_end(store.place)),
            sign: self.sign(),
            base: self.is_from_one().into(),
            has_any_keys: matches!(self.empty, Value::Map(_)) && stores().any(|it| it.place < 0),
            aim: aim.map(|visit| visit.subscript.variables.clone()),
        }
    }
}
