//! `direction`: every wheel is a rotation of the reversed answer, wherever it starts.
//!
//! ```text
//! at = (at + s) % n  # this and the print both count upwards
//! print("".join(wheel[at:] + wheel[:at]))
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::engine::diagnose::printed_wheel::{self, PrintedWheel};

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    let wheels = printed_wheel::reliable(runner)?;
    let mut mirrored = wheels.iter().filter(|wheel| !wheel.is_clockwise());
    // A single mirrored wheel could be chance.
    let (first, _) = (mirrored.next()?, mirrored.next()?);
    let seen = match wheels.iter().all(PrintedWheel::is_backwards) {
        true => Seen::Backwards,
        false => Seen::Anticlockwise,
    };
    Some(seen.on(&first.log))
}

#[test]
fn back_to_front_is_one_mistake() {
    use crate::engine::tests::{Fault, seen_in, seen_with};
    assert_eq!(
        seen_in(|answer| answer.chars().rev().collect()),
        [Seen::Backwards]
    );
    assert_eq!(seen_with(Fault::Anticlockwise), [Seen::Anticlockwise]);
}
