//! `no-output`: nothing is printed, on every input or on one kind.
//!
//! ```text
//! if (wheel[at] != '?' && wheel[at] != c) return 0;  // and no `!`
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;
use crate::engine::diagnose::meaning::Meaning;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let pair = |cells| runner.two_spins(cells, 1, 'B');
    let wheels = [literal("2 1/1 A"), pair(2), pair(3)];
    let is_silent = |input: &Puzzle| runner.read(input) == Meaning::Silent;
    if wheels.iter().all(is_silent) {
        return Some(wheels[0].clone());
    }
    let found = runner.contradictions().into_iter().find(is_silent)?;
    runner.shows_all(&wheels[1]).then_some(found)
}

#[test]
fn any_kind_of_input_may_get_nothing() {
    use crate::engine::tests::seen_where;
    assert_eq!(seen_where(|input| input.solve().is_ok(), ""), ["no-output"]);
    assert_eq!(
        seen_where(|input| input.solve().is_err(), ""),
        ["no-output"]
    );
}
