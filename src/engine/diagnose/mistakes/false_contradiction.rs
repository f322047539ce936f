//! `false-contradiction`: `!` for a log that has a wheel. The probe finds it where every log gets one, or
//! every wheel with an unknown cell.
//!
//! ```text
//! if wheel[at] != c or wheel[at] != "?":  # one of the two always holds
//!     print("!")
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    // The fourth log is for a program that loses its position, and the rest for a test that is upside down.
    let logs = [
        "2 1/1 A",
        "2 2/1 A/1 B",
        "3 3/1 A/1 B/1 C",
        "2 2/2 A/1 B",
        "2 2/1 A/1 A",
        "2 2/1 A/2 B",
    ]
    .map(literal);
    runner.need(&logs);
    let says_bang = |output: String| output.trim_ascii() == "!";
    let is_always = logs
        .iter()
        .all(|log| runner.output(log).is_some_and(says_bang));
    let rejects_unknowns = || {
        runner
            .with_one_unknown()
            .is_some_and(|(body, others)| body == "!" && others.iter().all(|other| other == "!"))
    };
    (is_always && runner.outputs().all(says_bang) || rejects_unknowns()).then(|| logs[0].clone())
}

#[test]
fn it_takes_the_place_of_the_rules_that_it_seems_to_break() {
    use crate::engine::tests::{seen_in, seen_where};
    let on_unknowns = seen_where(|input| input.answer().contains('?'), "!");
    assert_eq!(on_unknowns, ["false-contradiction"]);
    assert_eq!(seen_in(|_| "!".into()), ["false-contradiction"]);
}
