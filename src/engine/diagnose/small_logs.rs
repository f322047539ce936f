//! The small logs that several probes try.

use super::probe_runner::ProbeRunner;
use crate::Puzzle;
use crate::engine::cases::{literal, puzzle};

impl ProbeRunner<'_> {
    /// A log of two spins, the second of `clicks`. A whole turn first makes it mean the same to a
    /// program that loses its position, so that its other mistakes can still be seen.
    pub fn two_spins(&self, cells: usize, clicks: usize, letter: char) -> Puzzle {
        let first = if self.format.position_lost { cells } else { 1 };
        puzzle(cells, [(first, 'A'), (clicks, letter)])
    }

    /// The smallest clash, and the smallest duplicate.
    pub fn contradictions(&self) -> [Puzzle; 2] {
        [self.two_spins(2, 2, 'B'), self.two_spins(2, 1, 'A')]
    }

    /// What stands in the answer's place for `A?`, if it has no `?`, and for some wheels of B, C and
    /// one unknown cell. Several unknown cells can be a mistake of their own. The control is the full wheel that
    /// gave the layout, so a cell that is missing here is missing because it is unknown.
    pub fn with_one_unknown(&self) -> Option<(String, Vec<String>)> {
        let body = |log: &Puzzle| Some(self.format.layout.body(&self.output(log)?, log.cells()));
        let first = (self.format.shows_full_wheels).then(|| body(&literal("2 1/1 A")))?;
        let first = first.filter(|body| !body.contains('?'))?;
        let others = ["3 2/3 B/1 C", "3 2/3 B/2 C"].map(literal);
        self.need(&others);
        let others: Vec<String> = others.iter().filter_map(body).collect();
        (!others.is_empty()).then_some((first, others))
    }
}
