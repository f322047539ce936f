//! `unknown-as-duplicate`: one unknown cell is accepted, and two are not.
//!
//! ```text
//! if len(set(wheel)) < n:  # two `?` are alike
//!     print("!")
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let input = literal("3 1/1 A");
    let holds = runner.rejects(&input)
        && runner.rejects(&runner.two_spins(4, 1, 'B'))
        && runner.shows_all(&runner.two_spins(3, 1, 'B'))
        && runner.shows_all(&literal("2 1/1 A"));
    holds.then_some(input)
}
