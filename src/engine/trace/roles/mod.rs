//! Works out what the learner's variables and loops are for, from how they behave on one log whose
//! numbers and letters cannot be mistaken for each other. The program may be wrong anywhere, so
//! each role rests on as little of the run as it can.

mod loops;
mod parsing;
mod wheel;

use std::ops::Range;

pub use parsing::Field;

use super::steps::{Pass, StepId, Trace};
use super::symbols::{SiteId, VariableId};
use super::value::Value;
use crate::Puzzle;
use crate::engine::cases::{literal, parts, totals};
use loops::{playing_loop, reading_loop};
use wheel::Candidate;

/// Every cell is filled and one is met twice. No S is N or K, and no letter's place in the alphabet,
/// from 0 or from 1, is a small number or another letter's.
pub fn roles_input() -> Puzzle {
    literal("7 8/2 R/4 L/6 V/3 N/3 X/1 V/2 P/3 T")
}

/// The numbers that may stand for the letter A.
const CODINGS: [i64; 3] = [65, 0, 1];

/// Their names in JSON are a promise.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    N,
    K,
    S,
    Letter,
    Position,
    Wheel,
}

#[derive(Clone, Debug, Default)]
pub struct Roles {
    pub cells: Option<VariableId>,
    pub spins: Option<VariableId>,
    pub clicks: Option<VariableId>,
    pub letter: Option<VariableId>,
    pub position: Option<VariableId>,
    pub wheel: Option<WheelRole>,
    /// The loop that reads a spin each time round, and the one that plays a spin. They may be one.
    pub reading: Option<SpinLoop>,
    pub playing: Option<SpinLoop>,
    /// The statement that gives each field of a spin, and the variable that gets it.
    pub parsing: Vec<(Field, SiteId, VariableId)>,
    /// Whether any variable gets a letter of the log, in any form.
    pub holds_letters: bool,
    /// The digest of the trace that the roles were learned from.
    pub digest: u64,
}

#[derive(Clone, Debug)]
pub struct WheelRole {
    pub variable: VariableId,
    /// The number for A, if the wheel holds letters as numbers.
    pub coding: i64,
    /// Whether the wheel gets a letter in the loop that plays the spins.
    pub is_filled_by_spins: bool,
    /// Whether its letters move, and not an index.
    pub turns: bool,
    /// Where the first letter went. A negative place counts from the end.
    first_place: Option<i64>,
    /// Whether a click leads to the next index (1) or the one before (-1), if it is steady.
    pub sign: Option<i64>,
    /// The index of its first cell.
    pub base: i64,
    /// Whether the wheel is a map whose keys do not start at `base`.
    pub has_any_keys: bool,
    /// The variables in the index that letters are stored by.
    pub aim: Option<Vec<VariableId>>,
}

/// How a loop's iterations go with the spins.
#[derive(Clone, Copy, Debug)]
pub struct SpinLoop {
    pub site: SiteId,
    pub backwards: bool,
    /// How many spins are dealt with before the loop.
    pub skipped: usize,
}

impl WheelRole {
    /// Where the first letter goes on a wheel of `cells` cells.
    pub fn first_place(&self, cells: usize) -> Option<i64> {
        let from_start = |place| {
            if place < 0 {
                place + cells as i64
            } else {
                place
            }
        };
        self.first_place.map(from_start)
    }
}

impl SpinLoop {
    pub fn spin(self, iteration: usize, count: usize) -> Option<usize> {
        let spin = iteration + self.skipped;
        let from_end = count.checked_sub(spin + 1)?;
        Some(if self.backwards { from_end } else { spin })
    }

    /// Each of its iterations that has a spin, with that spin.
    pub fn iterations(self, trace: &Trace) -> impl Iterator<Item = (usize, Range<StepId>)> {
        let (pass, count) = (
            self.pass(trace).unwrap_or_default(),
            trace.input.spins().len(),
        );
        let numbered = pass.iterations.into_iter().enumerate();
        numbered.filter_map(move |(index, steps)| Some((self.spin(index, count)?, steps)))
    }

    pub fn pass(self, trace: &Trace) -> Option<Pass> {
        let test = trace.all().find(|&step| trace[step].site == self.site)?;
        Some(trace.pass(test))
    }
}

/// The directions in which moving by `clicks` comes to `moved`.
pub fn signs(moved: i64, clicks: i64, cells: usize) -> impl Iterator<Item = i64> {
    let fits = move |sign: &i64| moved.wrapping_sub(sign * clicks) % cells as i64 == 0;
    [1, -1].into_iter().filter(fits)
}

/// The direction in which each of these spins is at its place, if there is one.
fn steady_sign(input: &Puzzle, places: &[(usize, i64)]) -> Option<i64> {
    let (totals, &(first, start)) = (totals(input), places.first()?);
    [1, -1].into_iter().find(|&sign| {
        places.iter().all(|&(spin, place)| {
            let (moved, clicks) = (place.wrapping_sub(start), totals[spin] - totals[first]);
            signs(moved, clicks, input.cells()).any(|fits| fits == sign)
        })
    })
}

impl Roles {
    /// Those that were found.
    pub fn all(&self) -> impl Iterator<Item = (Role, VariableId)> {
        let all = [
            (Role::N, self.cells),
            (Role::K, self.spins),
            (Role::S, self.clicks),
            (Role::Letter, self.letter),
            (Role::Position, self.position),
            (Role::Wheel, self.wheel.as_ref().map(|wheel| wheel.variable)),
        ];
        all.into_iter().filter_map(|(role, it)| Some((role, it?)))
    }

    /// Whether `variable` is N, K, S or the letter.
    pub fn is_input(&self, variable: VariableId) -> bool {
        [self.cells, self.spins, self.clicks, self.letter].contains(&Some(variable))
    }

    pub fn loops(&self) -> impl Iterator<Item = SpinLoop> {
        self.reading.into_iter().chain(self.playing)
    }

    /// From the trace of the [`roles_input`].
    pub fn learn(trace: &Trace) -> Self {
        let candidates = trace
            .variables()
            .flat_map(|variable| CODINGS.map(|coding| Candidate::new(trace, variable, coding)));
        let best = candidates.flatten().rev().max_by_key(|one| {
            let first = one.stores.first().map_or(usize::MAX, |store| store.step);
            (one.merit(), std::cmp::Reverse(first))
        });
        let best = best.filter(|one| one.merit() >= 2);
        let (input, first) = (&trace.input, trace.letter(0));
        let clicks = Vec::from_iter(parts(input).iter().map(|spin| spin.0 as i64));
        let writes = || trace.writes(trace.all()).map(|(_, write)| write);
        let letter =
            writes().find(|it| it.new.letter(65) == Some(first) && it.new.items().len() < 8);
        let mut roles = Self {
            cells: first_to_hold(trace, &[input.cells() as i64]),
            spins: first_to_hold(trace, &[input.spins().len() as i64]),
            clicks: first_to_hold(trace, &clicks),
            letter: letter.map(|write| write.variable),
            reading: reading_loop(trace),
            playing: playing_loop(trace, best.as_ref()),
            holds_letters: writes().any(|write| holds(&write.new, first)),
            digest: trace.digest(),
            ..Self::default()
        };
        roles.wheel = best.map(|best| best.wheel(&roles));
        roles.position = position(trace, &roles);
        roles.parsing = parsing::parsing(trace, &roles);
        roles
    }
}

fn holds(value: &Value, letter: char) -> bool {
    CODINGS.iter().any(|&a| value.letter(a) == Some(letter))
        || value.items().iter().any(|item| holds(item, letter))
}

/// The variable whose successive numbers best match the start of `wanted`. Of equals, the earliest wins.
fn first_to_hold(trace: &Trace, wanted: &[i64]) -> Option<VariableId> {
    let number = |value: &Value| match value {
        Value::Number(number) => Some(*number),
        other => other.text()?.parse().ok(),
    };
    let fit = |variable: VariableId| {
        let held = trace
            .values(variable)
            .filter_map(|(step, it)| Some((step, number(it)?)));
        let mut held: Vec<(StepId, i64)> = held.skip_while(|&(_, number)| number == 0).collect();
        held.dedup_by_key(|&mut (_, number)| number);
        let mut wanted = wanted.to_vec();
        wanted.dedup();
        // Between two wanted numbers, the variable may be counted down or cut by whole turns.
        let mut rest = held.iter().map(|&(_, number)| number);
        let met = wanted.iter().take_while(|&&one| rest.any(|it| it == one));
        let (count, &(step, first)) = (met.count(), held.first()?);
        let is_number = trace
            .values(variable)
            .any(|it| matches!(it.1, Value::Number(_)));
        // A position also starts with the first S, but is worked out from itself.
        let is_sum = trace.steps.get(step).is_some_and(|did| {
            let used = trace.site(step).use_of(variable);
            did.writes_to(variable) && used.reads && used.assigns
        });
        let is_steady = count >= held.len().min(wanted.len()).min(2);
        (first == wanted[0] && !is_sum && is_steady)
            .then_some(((count.min(3), is_number, std::cmp::Reverse(step)), variable))
    };
    Some(trace.variables().filter_map(fit).max()?.1)
}

/// The number that keeps step with the clicks, and above all one that the wheel is indexed by.
fn position(trace: &Trace, roles: &Roles) -> Option<VariableId> {
    let iterations = Vec::from_iter(roles.playing?.iterations(trace).take(4));
    let follows = |&variable: &VariableId| {
        let place =
            |(spin, steps): &(usize, Range<StepId>)| match trace.before(variable, steps.end)? {
                Value::Number(place) => Some((*spin, *place)),
                _ => None,
            };
        let places: Option<Vec<_>> = iterations.iter().map(place).collect();
        places.is_some_and(|it| it.len() > 2 && steady_sign(&trace.input, &it).is_some())
    };
    let aim = roles.wheel.iter().flat_map(|wheel| wheel.aim.clone());
    aim.flatten().chain(trace.variables()).find(follows)
}
