//! `letter-case`: the letters come out small.
//!
//! ```text
//! print("".join(wheel).lower())
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let logs = ["2 1/1 A", "2 1/1 Z"].map(literal);
    runner.need(&logs);
    let [one, other] = [runner.output(&logs[0])?, runner.output(&logs[1])?];
    // Only the letter differs between the two, so the rest may be any text.
    let differing = one.chars().zip(other.chars()).filter(|(a, b)| a != b);
    let is_small = differing.last() == Some(('a', 'z'));
    is_small.then(|| logs[0].clone())
}

#[test]
fn only_the_letters_own_case_counts() {
    use crate::engine::tests::seen_in;
    assert_eq!(seen_in(|answer| answer.to_lowercase()), ["letter-case"]);
    assert_eq!(seen_in(|answer| format!("az: {answer}")), ["extra-output"]);
}
