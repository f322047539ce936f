//! `no-output`: nothing is printed, on every input or on one kind.
//!
//! ```text
//! if (wheel[at] != '?' && wheel[at] != c) return 0;  // and no `!`
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::Puzzle;
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::Meaning;

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    let wheels = [
        literal("2 1/1 A"),
        runner.two_spins(2, 1, 'B'),
        runner.two_spins(3, 1, 'B'),
    ];
    let is_silent = |input: &Puzzle| runner.read(input) == Meaning::Silent;
    match (
        wheels.iter().all(is_silent),
        runner.contradictions().into_iter().find(is_silent),
    ) {
        (true, Some(_)) => Some(Seen::Silence.on(&wheels[0])),
        (true, None) => Some(Seen::SilenceOnWheels.on(&wheels[0])),
        (false, Some(input)) if runner.shows_all(&wheels[1]) => {
            Some(Seen::SilenceOnContradiction.on(&input))
        }
        (false, _) => None,
    }
}

#[test]
fn it_tells_which_inputs_get_nothing() {
    use crate::engine::tests::seen_in;
    assert_eq!(seen_in(|_| String::new()), [Seen::Silence]);
    assert_eq!(
        seen_in(|answer| answer.replace('!', "")),
        [Seen::SilenceOnContradiction]
    );
    assert_eq!(
        seen_in(|answer| answer.matches('!').collect()),
        [Seen::SilenceOnWheels]
    );
}
