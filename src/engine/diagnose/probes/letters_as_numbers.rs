//! `letters-as-numbers`: a letter comes out as its code, or as its place in the alphabet.
//!
//! ```text
//! printf("%d", wheel[i]);
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    let logs = ["2 1/1 A", "2 1/1 Z"].map(literal);
    runner.need(&logs);
    let [a, z] = [runner.output(&logs[0])?, runner.output(&logs[1])?];
    let stands_for_a = |&number: &usize| {
        let (own, last) = (number.to_string(), (number + 25).to_string());
        a != z
            && a.match_indices(&own)
                .any(|(at, _)| [&a[..at], &last, &a[at + own.len()..]].concat() == z)
    };
    let number = [65, 0, 1].into_iter().find(stands_for_a)?;
    Some(Seen::Numbers(number).on(&logs[0]))
}

#[test]
fn the_number_for_a_is_told() {
    use crate::engine::tests::seen_in;
    for a in [65, 0] {
        let number = |c: char| match c {
            'A'..='Z' => (c as usize - 65 + a).to_string(),
            _ => c.into(),
        };
        assert_eq!(
            seen_in(|answer| answer.chars().map(number).collect()),
            [Seen::Numbers(a)]
        );
    }
}
