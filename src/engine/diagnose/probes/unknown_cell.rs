//! `unknown-cell`: full wheels come out whole, and the others have no `?`.
//!
//! ```text
//! char[] wheel = new char[n];  // never filled with '?'
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    let (body, others) = runner.with_one_unknown()?;
    let seen = if runner.format.filler != "?" {
        Seen::UnknownAs(runner.format.filler.clone())
    } else if body == "!" && others.iter().all(|other| other == "!") {
        Seen::UnknownRejected
    } else {
        return None;
    };
    Some(seen.on(&literal("2 1/1 A")))
}

#[test]
fn the_mark_may_be_a_letter_a_blank_or_a_refusal() {
    use crate::engine::tests::seen_in;
    for mark in ["A", " "] {
        assert_eq!(
            seen_in(|answer| answer.replace('?', mark)),
            [Seen::UnknownAs(mark.into())]
        );
    }
    let seen = seen_in(|answer| {
        if answer.contains('?') {
            "!".into()
        } else {
            answer
        }
    });
    assert_eq!(seen, [Seen::UnknownRejected]);
}
