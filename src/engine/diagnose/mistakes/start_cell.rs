//! `start-cell`: every wheel is a rotation, whichever way round, and one starts elsewhere.
//!
//! ```text
//! print("".join(wheel))  # from cell 0, wherever the pointer is
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::diagnose::printed_wheel::{self, PrintedWheel};

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    // An answer printed back to front has the right cell at its other end.
    let wheels = printed_wheel::reliable(runner)
        .filter(|wheels| !wheels.iter().all(PrintedWheel::is_backwards))?;
    wheels.iter().find(|wheel| wheel.starts_wrong())?;
    let found = PrintedWheel::of(runner, runner.counterexample)
        .filter(|wheel| wheel.log.spins().len() == 1 && wheel.is_clockwise());
    let first = found
        .iter()
        .chain(&wheels)
        .find(|wheel| wheel.starts_wrong())?;
    // A program that has lost its position has no last stop to start from.
    (!runner.format.position_lost).then(|| first.log.clone())
}

#[test]
fn a_wheel_in_the_debug_lines_is_not_taken_for_the_answer() {
    use crate::engine::tests::{Fault, model, seen};
    // The array as it is stored, printed after the right answer.
    let found = seen(|input| {
        let stored = model(&[Fault::StartsOneLate], input)?;
        Ok(format!("{}\n{stored}", input.answer()))
    });
    assert!(found[0] == "extra-output" && !found.contains(&"start-cell"));
}
