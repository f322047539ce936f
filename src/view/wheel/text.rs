//! The spins as a table, a row for each spin.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::steps::{Learned, SpinRow, conclusion, rows};
use crate::Puzzle;
use crate::view::Lang;
use crate::view::style::{BOLD, GREEN, RED, heading, pad, paint, wrap};

/// Every spin, then the answer and the reason for it.
pub fn text(lang: Lang, puzzle: &Puzzle) -> String {
    let label = heading(lang.answer_label());
    let rows = rows(puzzle);
    let table = table(lang, &rows, RED);
    let reason = wrap("", &conclusion(lang, puzzle, &rows));
    let legend = wrap("", &lang.legend(puzzle.cells()));
    let answer = paint(GREEN, &puzzle.answer());
    format!("{legend}\n{table}\n{reason}{label} {answer}\n")
}

/// The last few spins and the reason, for a report that has already given the answer.
pub fn brief(lang: Lang, puzzle: &Puzzle) -> String {
    let rows = rows(puzzle);
    // In a report, red is kept for the learner's fault.
    let table = table(lang, &rows[rows.len().saturating_sub(8)..], BOLD);
    table + &wrap("", &conclusion(lang, puzzle, &rows))
}

fn table(lang: Lang, rows: &[SpinRow], contradiction: Style) -> String {
    let mut table = vec![headings(lang)];
    table.extend(rows.iter().map(|row| cells(lang, row)));
    let width = |column: usize| table.iter().map(|row| row[column].width()).max();
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| width(column).unwrap_or(0));

    let mut text = String::new();
    for (index, row) in table.iter().enumerate() {
        let padded = |column: usize| match (&row[column], widths[column]) {
            (cell, width) if column < NUMBERS => " ".repeat(width - cell.width()) + cell,
            (cell, width) => pad(cell, width),
        };
        let line = Vec::from_iter((0..COLUMNS).map(padded)).join("  ");
        text += &match index.checked_sub(1).map(|index| rows[index].event) {
            None => paint(BOLD, line.trim_end()),
            Some(Learned::Clash | Learned::Duplicate) => paint(contradiction, line.trim_end()),
            Some(Learned::New | Learned::Revisit) => line.trim_end().to_owned(),
        };
        text += "\n";
    }
    text
}

pub type Line = [String; COLUMNS];

const COLUMNS: usize = 7;
/// The first columns hold numbers, and are set to the right.
const NUMBERS: usize = 4;

pub fn headings(lang: Lang) -> Line {
    [
        "#".into(),
        "S".into(),
        "S % N".into(),
        lang.cell_column(),
        lang.letter_column(),
        lang.wheel_column(),
        lang.learned_column(),
    ]
}

pub fn cells(lang: Lang, row: &SpinRow) -> Line {
    [
        row.spin.to_string(),
        row.short_clicks(),
        row.moved.to_string(),
        row.cell.to_string(),
        row.letter.into(),
        row.wheel.clone(),
        row.learned(lang),
    ]
}
