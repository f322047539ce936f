//! The spins as one line of JSON.

use serde::Serialize;

use super::steps::{Learned, SpinRow, disagreement, rows};
use crate::Puzzle;
use crate::view::escape;

/// These keys are a promise: add to them, never change them.
#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    cells: usize,
    spins: usize,
    steps: &'a [SpinRow],
    contradiction: Option<ContradictionJson>,
    answer: String,
}

#[derive(Serialize)]
struct ContradictionJson {
    rule: Learned,
    spins: [usize; 2],
}

pub fn json(puzzle: &Puzzle) -> String {
    let steps = &rows(puzzle);
    let contradiction = disagreement(steps).map(|(a, b)| ContradictionJson {
        rule: b.event,
        spins: [a.spin, b.spin],
    });
    let (cells, spins, answer) = (puzzle.cells(), puzzle.spins().len(), puzzle.answer());
    escape::json(&Document {
        schema: 1,
        cells,
        spins,
        steps,
        contradiction,
        answer,
    }) + "\n"
}
