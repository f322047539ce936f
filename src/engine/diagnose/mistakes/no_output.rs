//! `no-output`: nothing is printed, on every input or on one kind.
//!
//! ```text
//! if (wheel[at] != '?' && wheel[at] != c) return 0;  // and no `!`
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::Meaning;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let wheels = [
        literal("2 1/1 A"),
        runner.two_spins(2, 1, 'B'),
        runner.two_spins(3, 1, 'B'),
    ];
    let is_silent = |input: &Puzzle| runner.read(input) == Meaning::Silent;
    match wheels.iter().all(is_silent) {
        true => Some(wheels[0].clone()),
        false => runner
            .contradictions()
            .into_iter()
            .find(is_silent)
            .filter(|_| runner.shows_all(&wheels[1])),
    }
}

#[test]
fn any_kind_of_input_may_get_nothing() {
    let changes: [fn(String) -> String; 3] = [
        |_| String::new(),
        |answer| answer.replace('!', ""),
        |answer| answer.matches('!').collect(),
    ];
    for change in changes {
        assert_eq!(crate::engine::tests::seen_in(change), ["no-output"]);
    }
}
