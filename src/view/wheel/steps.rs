//! The spins as plain data, and in words. For people, spins and cells are counted from 1.

use serde::Serialize;

use crate::view::Lang;
use crate::{Contradiction, Puzzle, Step};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Learned {
    New,
    Revisit,
    Clash,
    Duplicate,
}

/// One spin. Its fields are the keys of `explain --format json`, which are a promise.
#[derive(Serialize)]
pub struct SpinRow {
    pub spin: usize,
    pub clicks: u64,
    /// S mod N.
    pub moved: usize,
    /// Cells are numbered clockwise, and the pointer starts on cell 1.
    pub cell: usize,
    pub letter: char,
    /// As known so far, clockwise from the pointer.
    pub wheel: String,
    pub event: Learned,
    /// The spin that this one repeats or contradicts.
    pub earlier: Option<usize>,
}

pub fn rows(puzzle: &Puzzle) -> Vec<SpinRow> {
    let row = |(spin, step): (usize, Step)| {
        let (event, earlier) = match (step.contradiction, step.revisit_of) {
            (Some(Contradiction::Clash { earlier, .. }), _) => (Learned::Clash, Some(earlier)),
            (Some(Contradiction::Duplicate { earlier, .. }), _) => {
                (Learned::Duplicate, Some(earlier))
            }
            (None, Some(earlier)) => (Learned::Revisit, Some(earlier)),
            (None, None) => (Learned::New, None),
        };
        SpinRow {
            spin,
            clicks: step.spin.clicks(),
            moved: (step.spin.clicks() % puzzle.cells() as u64) as usize,
            cell: step.cell + 1,
            letter: step.spin.letter(),
            wheel: step.wheel.to_string(),
            event,
            earlier: earlier.map(|index| index + 1),
        }
    };
    (1..).zip(puzzle.steps()).map(row).collect()
}

impl SpinRow {
    /// S, with its middle left out if it is far beyond the contest's limits.
    pub fn short_clicks(&self) -> String {
        let digits = self.clicks.to_string();
        match digits.len() {
            ..=6 => digits,
            length => format!("{}..{}", &digits[..2], &digits[length - 2..]),
        }
    }

    /// The wheel as a page draws it. A duplicate's letter is in both of its cells, as that is the contradiction.
    pub fn drawn(&self) -> String {
        match self.event {
            Learned::Duplicate => format!("{}{}", self.letter, &self.wheel[1..]),
            _ => self.wheel.clone(),
        }
    }

    pub fn learned(&self, lang: Lang) -> String {
        let earlier = self.earlier.unwrap_or_default();
        match self.event {
            Learned::New => lang.new_letter(),
            Learned::Revisit => lang.revisit_of(earlier),
            Learned::Clash => lang.clash_with(earlier),
            Learned::Duplicate => lang.duplicate_of(earlier),
        }
    }
}

/// The two rows that disagree, if any do.
pub fn disagreement(rows: &[SpinRow]) -> Option<(&SpinRow, &SpinRow)> {
    let last = rows
        .last()
        .filter(|row| matches!(row.event, Learned::Clash | Learned::Duplicate))?;
    Some((&rows[last.earlier? - 1], last))
}

/// Why the answer is what it is.
pub fn conclusion(lang: Lang, puzzle: &Puzzle, rows: &[SpinRow]) -> String {
    if let Some((a, b)) = disagreement(rows) {
        let rule = match b.event {
            Learned::Clash => lang.clash_between(a.spin, b.spin, b.cell, a.letter, b.letter),
            _ => lang.duplicate_between(a.spin, b.spin, b.letter, a.cell, b.cell),
        };
        return match b.spin < puzzle.spins().len() {
            true => format!("{rule} {}", lang.rest_does_not_matter()),
            false => rule,
        };
    }
    let answer = puzzle.answer();
    let seen = rows.iter().filter(|row| row.event == Learned::New).count();
    let mut sentences = vec![lang.read_off(rows.last().map_or(1, |row| row.cell))];
    if answer.contains('?') {
        sentences.push(lang.unknown_cells());
    } else if seen < puzzle.cells() {
        sentences.push(lang.last_by_elimination());
    }
    sentences.join(" ")
}
