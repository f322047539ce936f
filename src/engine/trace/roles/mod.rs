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
use crate::engine::cases::{literal, parts};
use loops::{playing_loop, reading_loop, spin_loops};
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
        let spin = Some(iteration + self.skipped).filter(|&spin| spin < count)?;
        Some(if self.backwards {
            count - 1 - spin
        } else {
            spin
        })
    }

    /// Each of its iterations that has a spin, with that spin.
    pub fn iterations(self, trace: &Trace) -> impl Iterator<Item = (usize, Range<StepId>)> {
        let iterations = self
            .pass(trace)
            .map(|pass| pass.iterations)
            .unwrap_or_default();
        let numbered = iterations.into_iter().enumerate();
        numbered.filter_map(move |(index, steps)| {
            Some((self.spin(index, trace.input.spins().len())?, steps))
        })
    }

    pub fn pass(self, trace: &Trace) -> Option<Pass> {
        let test = trace
            .all()
            .find(|&step| trace.steps[step].site == self.site)?;
        Some(trace.pass(test))
    }
}

/// The clicks made by the end of each spin.
pub fn totals(input: &Puzzle) -> Vec<i64> {
    let add = |total: &mut i64, (clicks, _): (usize, char)| {
        *total += (clicks % input.cells()) as i64;
        Some(*total)
    };
    parts(input).into_iter().scan(0, add).collect()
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
    pub fn all(&self) -> [(Role, Option<VariableId>); 6] {
        [
            (Role::N, self.cells),
            (Role::K, self.spins),
            (Role::S, self.clicks),
            (Role::Letter, self.letter),
            (Role::Position, self.position),
            (Role::Wheel, self.wheel.as_ref().map(|wheel| wheel.variable)),
        ]
    }

    /// From the trace of the [`roles_input`].
    pub fn learn(trace: &Trace) -> Self {
        let candidates = (0..trace.symbols.variables.len())
            .flat_map(|variable| CODINGS.map(|coding| Candidate::new(trace, variable, coding)));
        let best = candidates.flatten().rev().max_by_key(|one| {
            let first = one.stores.first().map_or(usize::MAX, |store| store.step);
            (one.merit(), std::cmp::Reverse(first))
        });
        let best = best.filter(|one| one.merit() >= 2);
        let spin_loops = spin_loops(trace);
        let input = &trace.input;
        let mut roles = Self {
            cells: first_to_hold(trace, &[input.cells() as i64]),
            spins: first_to_hold(trace, &[input.spins().len() as i64]),
            reading: reading_loop(trace),
            playing: playing_loop(trace, &spin_loops, best.as_ref()),
            holds_letters: trace
                .writes(trace.all())
                .any(|(_, write)| holds(&write.new, input.spins()[0].letter())),
            digest: trace.digest(),
            ..Self::default()
        };
        let (clicks, letters): (Vec<usize>, Vec<char>) = parts(input).into_iter().unzip();
        let clicks: Vec<i64> = clicks.iter().map(|&clicks| clicks as i64).collect();
        roles.clicks = first_to_hold(trace, &clicks);
        roles.letter = trace
            .steps
            .iter()
            .flat_map(|step| &step.writes)
            .find_map(|write| {
                let is_single =
                    write.new.letter(65) == Some(letters[0]) && write.new.items().len() < 8;
                is_single.then_some(write.variable)
            });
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
            .filter_map(|(step, value)| Some((step, number(value)?)));
        let mut held: Vec<(StepId, i64)> = held.skip_while(|&(_, number)| number == 0).collect();
        held.dedup_by_key(|&mut (_, number)| number);
        let mut wanted = wanted.to_vec();
        wanted.dedup();
        // Between two wanted numbers, the variable may be counted down or cut by whole turns.
        let mut rest = held.iter().map(|&(_, number)| number);
        let count = wanted
            .iter()
            .take_while(|&&one| rest.any(|number| number == one))
            .count();
        let &(step, first) = held.first()?;
        let is_number = trace
            .values(variable)
            .any(|(_, value)| matches!(value, Value::Number(_)));
        // A position also starts with the first S, but is worked out from itself.
        let is_sum = trace.steps.get(step).is_some_and(|step| {
            let mut uses = trace.symbols.sites[step.site].uses.iter();
            step.write(variable).is_some()
                && uses.any(|one| one.variable == variable && one.reads && one.assigns)
        });
        let is_total = wanted.len() > 2
            && held
                .get(1)
                .is_some_and(|second| second.1 == wanted[0] + wanted[1]);
        let is_steady = count >= held.len().min(wanted.len()).min(2) && !is_total;
        (first == wanted[0] && !is_sum && is_steady)
            .then_some(((count.min(3), is_number, std::cmp::Reverse(step)), variable))
    };
    let fits = (0..trace.symbols.variables.len()).filter_map(fit);
    fits.max().map(|(_, variable)| variable)
}

/// The number that keeps step with the clicks, or else the one that the wheel is indexed by.
fn position(trace: &Trace, roles: &Roles) -> Option<VariableId> {
    let spin_loop = roles.playing?;
    let pass = spin_loop.pass(trace)?;
    let count = trace.input.spins().len();
    let follows = |&variable: &VariableId| {
        let iterations = pass.iterations.iter().enumerate().take(4);
        let places: Option<Vec<(usize, i64)>> = iterations
            .map(
                |(index, iteration)| match trace.before(variable, iteration.end)? {
                    Value::Number(place) => Some((spin_loop.spin(index, count)?, *place)),
                    _ => None,
                },
            )
            .collect();
        places
            .is_some_and(|places| places.len() > 2 && steady_sign(&trace.input, &places).is_some())
    };
    let aim = roles.wheel.as_ref().and_then(|wheel| wheel.aim.as_deref());
    let mut all = aim
        .unwrap_or_default()
        .iter()
        .copied()
        .chain(0..trace.symbols.variables.len());
    all.find(follows)
}
