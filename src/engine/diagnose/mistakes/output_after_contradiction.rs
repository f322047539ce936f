//! `output-after-contradiction`: cells, or another `!`, follow the `!`.
//!
//! ```text
//!     print("!")
//!     break  # leaves only the loop
//! print("".join(wheel))
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::{Also, Meaning};

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let mut inputs = vec![runner.counterexample.clone()];
    inputs.extend(runner.contradictions());
    if !runner.format.position_lost {
        // Some programs skip the wheel, but say `!` again for each contradiction.
        inputs.extend(["2 3/1 A/2 B/2 C", "3 3/1 A/1 A/1 A"].map(literal));
    }
    inputs.retain(|input| input.solve().is_err());
    runner.need(&inputs);
    inputs
        .into_iter()
        .find(|input| runner.read(input) == Meaning::Rejected(Also::More))
}

#[test]
fn a_second_mark_is_more_output() {
    let seen = crate::engine::tests::seen_in(|answer| answer.replace('!', "!\n!"));
    assert_eq!(seen, ["output-after-contradiction"]);
}
