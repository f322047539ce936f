//! `duplicate-letter`: one letter in two cells gets a wheel.
//!
//! ```text
//! if wheel[at] not in ("?", c):  # no other cell is looked at
//!     print("!")
//! wheel[at] = c
//! ```

use super::broken_rule::first_accepted;
use super::{ProbeRunner, Puzzle};
use crate::Contradiction;
use crate::engine::cases::with_letter;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let plain = [runner.two_spins(2, 1, 'A'), runner.two_spins(3, 1, 'A')];
    let longer = ["3 3/1 A/1 A/1 B", "4 4/1 A/1 B/1 A/1 C"];
    let is_rule = |found| matches!(found, Contradiction::Duplicate { .. });
    first_accepted(runner, &plain, &longer, is_rule, |log, (_, later)| {
        // With a new letter in its place, the program shows that it knows the cells apart.
        let is_unused = |&letter: &char| log.spins().iter().all(|spin| spin.letter() != letter);
        ('A'..='Z')
            .find(is_unused)
            .is_some_and(|new| runner.shows_all(&with_letter(log, later, new)))
    })
}
