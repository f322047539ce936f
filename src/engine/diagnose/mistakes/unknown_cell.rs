//! `unknown-cell`: full wheels come out whole, and the others have no `?`.
//!
//! ```text
//! char[] wheel = new char[n];  // never filled with '?'
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    runner.with_one_unknown()?;
    (runner.format.filler != "?").then(|| literal("2 1/1 A"))
}

#[test]
fn the_mark_may_be_a_letter_or_a_blank() {
    for mark in ["A", " "] {
        let seen = crate::engine::tests::seen_in(|answer| answer.replace('?', mark));
        assert_eq!(seen, ["unknown-cell"]);
    }
}
