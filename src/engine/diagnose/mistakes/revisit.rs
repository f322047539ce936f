//! `revisit`: a log is rejected, and the same log without its last spin, a revisit, is not.
//!
//! ```text
//! if wheel[at] != "?":  # even if it holds this very letter
//!     print("!")
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::{literal, parts, puzzle, with_letter};

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let mut logs = vec![runner.two_spins(2, 2, 'A')];
    if !runner.format.position_lost {
        logs.extend(["2 3/1 A/1 B/1 A", "2 3/1 A/2 A/2 A"].map(literal));
    }
    runner.need(&logs);
    let shows_it = |log: &&Puzzle| {
        let last = log.spins().len() - 1;
        runner.format.moves_right
            && runner.rejects(log)
            && runner.shows_all(&puzzle(log.cells(), parts(log).into_iter().take(last)))
            // On two cells a third spin is also one more than N, which may be what is rejected.
            && (last < log.cells() || ["3 3/1 A/1 B/2 A", "3 3/1 A/3 A/3 A"].map(literal).iter().any(|roomy| runner.rejects(roomy)))
            // If another letter there gets a cell of its own, the spin never came back to this one.
            && !runner.shows_all(&with_letter(log, last, 'C'))
    };
    logs.iter().find(shows_it).cloned()
}
