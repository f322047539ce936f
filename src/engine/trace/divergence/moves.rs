//! What a right move looks like, whether an index moves or the letters do.

use crate::engine::trace::outline::Kind;
use crate::engine::trace::roles::signs;
use crate::engine::trace::steps::{StepId, Write};
use crate::engine::trace::traced_run::{Round, TracedRun};
use crate::engine::trace::value::Value;

/// The directions that all the moves so far fit.
pub struct Directions(Vec<i64>);

impl Directions {
    pub fn new(traced: &TracedRun) -> Self {
        let known = traced.wheel().and_then(|wheel| wheel.sign);
        Self(known.map_or(vec![1, -1], |sign| vec![sign]))
    }

    pub fn allow(&mut self, moved: i64, clicks: i64, cells: usize) -> bool {
        self.0
            .retain(|&sign| signs(moved, clicks, cells).any(|fits| fits == sign));
        !self.0.is_empty()
    }
}

/// Whether `step` wrote nothing but the spin's own S and letter.
pub fn is_copy(traced: &TracedRun, round: &Round, step: StepId) -> bool {
    let clicks = Value::Number(traced.trace.input.spins()[round.spin].clicks() as i64);
    let writes = &traced.trace.steps[step].writes;
    let is_own = |write: &&Write| {
        !matches!(*write.new, Value::Number(_))
            || Some(write.variable) == traced.roles.letter
            || *write.new == clicks && Some(write.variable) == traced.roles.clicks
    };
    !writes.is_empty() && writes.iter().filter(is_own).count() == writes.len()
}

/// Whether `step` changed a number by something other than a spin, a click or whole turns.
pub fn is_odd(traced: &TracedRun, round: &Round, step: StepId) -> bool {
    let (trace, cells) = (&traced.trace, traced.cells());
    let clicks = trace.input.spins()[round.spin].clicks() as i64;
    let by = if traced.is_in_inner_loop(step, round) {
        1
    } else {
        clicks
    };
    let is_move = |moved: i64| {
        [0, by]
            .iter()
            .any(|&by| signs(moved, by, cells).next().is_some())
    };
    if trace.kind(step) == Kind::Entry {
        // A function that is given a number from the log should be given this spin's S.
        let is_from_log = trace.steps[step].reads.iter().any(|read| {
            read.value
                .as_ref()
                .is_some_and(|value| value.is_container())
                && !traced.is_wheel(read.variable)
        });
        let mut numbers = trace.steps[step]
            .writes
            .iter()
            .filter(|write| matches!(*write.new, Value::Number(_)));
        return is_from_log && numbers.all(|write| *write.new != Value::Number(clicks));
    }
    trace.kind(step) == Kind::Plain
        && !traced.is_relay(step)
        && trace.steps[step]
            .writes
            .iter()
            .any(|write| match (write.old.as_deref(), &*write.new) {
                (Some(Value::Number(old)), Value::Number(new))
                    if trace.steps[step].read(write.variable).is_some()
                        || trace.steps[step].parent > Some(round.steps.start) =>
                {
                    !is_move(new.wrapping_sub(*old))
                }
                _ => false,
            })
}

/// Whether the loop that `test` is of went round once for each click, give or take whole turns.
pub fn counts_clicks(traced: &TracedRun, round: &Round, test: StepId) -> bool {
    let (rounds, spins) = (
        traced.trace.pass(test).rounds.len(),
        traced.trace.input.spins(),
    );
    let clicks = spins[round.spin].clicks() as i64;
    signs(rounds as i64, clicks, traced.cells())
        .next()
        .is_some()
}
