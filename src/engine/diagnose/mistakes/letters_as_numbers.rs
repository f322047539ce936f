//! `letters-as-numbers`: a letter comes out as its code, or as its place in the alphabet.
//!
//! ```text
//! printf("%d", wheel[i]);
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let logs = ["2 1/1 A", "2 1/1 Z"].map(literal);
    runner.need(&logs);
    let [a, z] = [runner.output(&logs[0])?, runner.output(&logs[1])?];
    let stands_for_a = |&number: &usize| {
        let (own, last) = (number.to_string(), (number + 25).to_string());
        a != z
            && a.match_indices(&own)
                .any(|(at, _)| [&a[..at], &last, &a[at + own.len()..]].concat() == z)
    };
    [65, 0, 1].iter().any(stands_for_a).then(|| logs[0].clone())
}

#[test]
fn a_may_be_its_code_or_its_place() {
    use crate::engine::tests::seen_in;
    for a in [65, 0] {
        let number = |c: char| match c {
            'A'..='Z' => (c as usize - 65 + a).to_string(),
            _ => c.into(),
        };
        let seen = seen_in(|answer| answer.chars().map(number).collect());
        assert_eq!(seen, ["letters-as-numbers"]);
    }
}
