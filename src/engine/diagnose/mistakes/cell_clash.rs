//! `cell-clash`: two letters in one cell get a wheel.
//!
//! ```text
//! if c in wheel and wheel[at] != c:
//!     print("!")
//! wheel[at] = c  # whatever was there
//! ```

use super::broken_rule::first_accepted;
use super::{ProbeRunner, Puzzle};
use crate::Contradiction;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let plain = [runner.two_spins(2, 2, 'B'), runner.two_spins(3, 3, 'B')];
    let longer = ["3 3/1 A/3 B/1 C"];
    let is_rule = |found| matches!(found, Contradiction::Clash { .. });
    first_accepted(runner, &plain, &longer, is_rule, |log, (earlier, later)| {
        // One of the two letters is gone, so the program did put them in one cell.
        let meaning = runner.read(log);
        let wheel = meaning.wheel().unwrap_or_default();
        let is_shown = |spin: usize| wheel.contains(log.spins()[spin].letter());
        is_shown(earlier) != is_shown(later)
            && runner.shows_all(&runner.two_spins(log.cells(), 1, 'B'))
    })
}
