//! `wrong-length`: even a full wheel comes out with too many cells, or too few.
//!
//! ```text
//! for (int i = 0; i <= n; i++) putchar(wheel[(at + i) % n]);
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let wrong = |log: &Puzzle| {
        let output = runner.output(log).filter(|_| log.solve().is_ok())?;
        let is_cell = |c: char| c == '?' || log.spins().iter().any(|spin| spin.letter() == c);
        let output = output.trim_ascii();
        let is_wrong =
            !output.is_empty() && output.len() != log.cells() && output.chars().all(is_cell);
        is_wrong.then(|| log.clone())
    };
    let full = ["2 2/1 A/1 B", "3 3/1 A/1 B/1 C"].map(literal);
    runner.need(&full);
    wrong(&full[1]).filter(|_| !runner.format.shows_full_wheels)?;
    let least = wrong(&full[0])?;
    wrong(runner.counterexample).or(Some(least))
}

#[test]
fn a_cell_too_many_or_too_few_is_counted() {
    use crate::engine::tests::seen_in;
    let changes: [fn(&str) -> String; 2] = [
        |wheel| format!("{wheel}{}", &wheel[..1]),
        |wheel| wheel[..wheel.len() - 1].into(),
    ];
    for change in changes {
        let seen = seen_in(|answer| match &*answer {
            "!" => answer,
            wheel => change(wheel),
        });
        assert_eq!(seen, ["wrong-length"]);
    }
}
