//! `direction`: every wheel is a rotation of the reversed answer, wherever it starts.
//!
//! ```text
//! at = (at + s) % n  # this and the print both count upwards
//! print("".join(wheel[at:] + wheel[:at]))
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::diagnose::printed_wheel;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let wheels = printed_wheel::reliable(runner)?;
    let mut mirrored = wheels.iter().filter(|wheel| !wheel.is_clockwise());
    // A single mirrored wheel could be chance.
    let (first, _) = (mirrored.next()?, mirrored.next()?);
    Some(first.log.clone())
}

#[test]
fn back_to_front_is_one_mistake() {
    let seen = crate::engine::tests::seen_in(|answer| answer.chars().rev().collect());
    assert_eq!(seen, ["direction"]);
}
