//! Which variable is the wheel, and how it is kept.

use super::{CODINGS, Roles, WheelRole, steady_sign};
use crate::engine::trace::steps::{Read, StepId, Trace, Visit};
use crate::engine::trace::symbols::{SiteKind, VariableId};
use crate::engine::trace::value::Value;

fn is_blank(item: &&Value) -> bool {
    let mut fields = item.items().iter().take(3).chain([*item]);
    fields.any(|one| one.text().as_deref() == Some("?")) || **item == Value::Number(63)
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
            let mut new: Vec<_> = places
                .iter()
                .filter(|(spin, _)| !seen.contains(spin))
                .collect();
            new.dedup_by_key(|(spin, _)| *spin);
            if let [&(spin, place)] = new[..] {
                candidate.stores.push(Store { step, spin, place });
            }
            seen.extend(new.iter().map(|(spin, _)| *spin));
            let rank = |value: &Value| {
                (
                    value.items().iter().filter(is_blank).count(),
                    value.items().len(),
                )
            };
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
        let mut late = trace
            .values(variable)
            .filter(|&(step, _)| Some(step) > last_input);
        let is_used = !candidate.stores.is_empty()
            || candidate.visits().next().is_some()
            || late.nth(1).is_none();
        (is_sequence && is_used && candidate.has_room()).then_some(candidate)
    }

    /// A container that starts with no room for the cells, and grows, is a copy of the log or the output.
    fn has_room(&self) -> bool {
        let items = self.empty.items();
        let same = items
            .iter()
            .filter(|&item| Some(item) == items.get(1))
            .count();
        matches!(self.empty, Value::Map(_)) || same + 2 >= self.trace.input.cells()
    }

    fn visits(&self) -> impl Iterator<Item = (StepId, &Visit)> {
        let steps = self.trace.steps.iter().enumerate();
        let visits = steps.flat_map(|(id, step)| step.visits.iter().map(move |visit| (id, visit)));
        visits.filter(|(_, visit)| visit.variable == self.variable)
    }

    /// How much the variable behaves like a wheel, and unlike a copy of the log, a set of letters
    /// or the output.
    pub fn merit(&self) -> i32 {
        let (cells, items) = (self.trace.input.cells(), self.empty.items());
        let is_printed = self.trace.steps.iter().any(|step| {
            let from = |read: &Read| read.from.map(|from| &self.trace.steps[from]);
            let mut near = step.reads.iter().filter_map(from).chain([step]);
            !step.printed.is_empty() && near.any(|step| step.read(self.variable).is_some())
        });
        let first = self.trace.input.spins()[0].letter();
        let is_by_letter = |index: &Value| CODINGS.iter().any(|&a| index.letter(a) == Some(first));
        let mut first_visits = self.visits().filter(|(step, _)| {
            let site = self.trace.site(*step);
            site.compares || site.kind == SiteKind::Branch || site.uses.len() > 1
        });
        let is_in_order = self.stores.len() > 2
            && self.stores.windows(2).take(2).all(|pair| {
                (pair[1].place - pair[0].place).abs() <= 2 && pair[1].place > pair[0].place
            });
        let takes_input = |store: &Store| self.trace.site(store.step).takes_input;
        let is_right = self.fullest.len() > 2
            && self.stores.len() > 1
            && steady_sign(&self.trace.input, &self.fullest).is_some();
        let is_looked_into = |(step, visit): (StepId, &Visit)| {
            let moves = self
                .trace
                .subscript(visit)
                .variables
                .iter()
                .any(|&variable| {
                    let from = self.trace.steps[step]
                        .read(variable)
                        .and_then(|read| read.from);
                    from.is_some_and(|from| self.trace.kind(from) != SiteKind::Loop)
                });
            moves && self.trace.site(step).compares
        };
        let is_worked_on = self.trace.values(self.variable).any(|(step, _)| {
            let is_spin = |test: StepId| {
                self.trace
                    .under(test)
                    .any(|step| self.trace.site(step).takes_input)
            };
            items.len() == cells && self.trace.loops(step).last().is_some_and(is_spin)
        });
        let is_flags = items.iter().any(|item| matches!(item, Value::Truth(_)));
        [
            (is_right, 10),
            (
                self.trace
                    .symbols
                    .functions
                    .iter()
                    .any(|one| one.parameters.contains(&self.variable)),
                -1,
            ),
            (!self.stores.is_empty(), 2),
            (is_printed, 2),
            (is_worked_on, 2),
            (items.iter().filter(is_blank).count() + 2 >= cells, 3),
            (items.len().abs_diff(cells) <= 1, 1),
            (self.visits().any(is_looked_into), 2),
            (is_in_order, -3),
            (
                self.stores.first().is_some_and(takes_input) && !is_right && !is_printed,
                -10,
            ),
            (
                is_flags || first_visits.any(|(_, visit)| is_by_letter(&visit.index)),
                -10,
            ),
        ]
        .iter()
        .map(|&(holds, points)| if holds { points } else { 0 })
        .sum()
    }

    /// Whether the item is looked at once all the letters are in.
    fn is_visited_late(&self, index: i64) -> bool {
        let last = self.stores.last().map_or(0, |store| store.step);
        self.visits()
            .any(|(step, visit)| step > last && visit.index == Value::Number(index))
    }

    pub fn wheel(&self, roles: &Roles) -> WheelRole {
        let trace = self.trace;
        let moves = |visit: &&Visit| {
            let variables = &trace.subscript(visit).variables;
            variables
                .iter()
                .any(|&variable| Some(variable) != roles.cells)
        };
        let first = self.stores.first();
        // The first letter may be put in place by a statement of its own.
        let usual = self.stores.get(1).or(first);
        let visits = usual.map_or(&[][..], |store| &trace.steps[store.step].visits);
        let mut storing = visits
            .iter()
            .filter(|visit| visit.variable == self.variable);
        let aim = storing.rfind(|visit| trace.subscript(visit).stores);
        let turns = match &self.stores[..] {
            [first, second, ..] => {
                let then = trace.before(self.variable, second.step + 1);
                let left = then.and_then(|wheel| wheel.cell(first.place)?.letter(self.coding));
                let letter = Some(trace.input.spins()[first.spin].letter());
                let is_kept = then.is_some_and(|wheel| {
                    wheel
                        .items()
                        .iter()
                        .any(|item| item.letter(self.coding) == letter)
                });
                left != letter && (is_kept || aim.filter(moves).is_none())
            }
            _ => {
                let is_outer = |step: StepId| trace.loops(step).count() <= 1;
                let pass = roles.playing.and_then(|spin_loop| spin_loop.pass(trace));
                let is_playing = |step| {
                    pass.as_ref().is_none_or(|pass| {
                        pass.iterations
                            .iter()
                            .any(|iteration| iteration.contains(&step))
                    })
                };
                let mut visits = self
                    .visits()
                    .filter(|&(step, _)| is_outer(step) && is_playing(step));
                !visits.any(|(_, visit)| moves(&visit))
            }
        };
        let (cells, places) = (
            trace.input.cells() as i64,
            self.stores.iter().map(|one| one.place),
        );
        let sign = steady_sign(&trace.input, &self.fullest).filter(|_| self.fullest.len() > 1);
        let is_stored_from_one = sign.is_some()
            && places.clone().any(|place| place == cells)
            && places.clone().all(|place| place > 0);
        let is_from_one = self.empty.cell(cells) == self.empty.cell(1)
            && match (self.is_visited_late(0), self.is_visited_late(cells)) {
                (true, false) => false,
                (false, true) => places.clone().all(|place| place > 0),
                _ => {
                    is_stored_from_one
                        || self.empty.cell(0) != self.empty.cell(1)
                            && self.empty.cell(1).is_some_and(|item| is_blank(&item))
                }
            };
        WheelRole {
            variable: self.variable,
            coding: self.coding,
            is_filled_by_spins: (roles.playing.and_then(|one| one.pass(trace))).is_some_and(
                |pass| {
                    self.stores.iter().any(|store| {
                        pass.iterations
                            .iter()
                            .any(|iteration| iteration.contains(&store.step))
                    })
                },
            ),
            turns,
            first_place: first
                .filter(|_| !turns || aim.filter(moves).is_none())
                .map(|store| {
                    if store.place * 2 > cells {
                        store.place - cells
                    } else {
                        store.place
                    }
                }),
            sign,
            base: is_from_one.into(),
            has_any_keys: matches!(self.empty, Value::Map(_))
                && places.clone().any(|place| place < 0),
            aim: aim.map(|visit| trace.subscript(visit).variables.clone()),
        }
    }
}
