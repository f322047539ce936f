//! Every state that the page can show. Its script only switches between them.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::steps::{Learned, SpinRow, conclusion, disagreement, rows};
use crate::Puzzle;
use crate::view::Lang;
use crate::view::page::prose;

/// The time to read one column of text: about 200 words a minute. A Hangul syllable is two columns.
const COLUMN_MS: usize = 60;
/// Any longer, and Play seems to have stopped. Whoever wants to read on can step.
const MOST_MS: usize = 2500;

/// One step of a player.
#[derive(Clone, Default, Serialize)]
pub struct Frame {
    pub wheels: Vec<Face>,
    pub caption: String,
    /// HTML: the rest of the caption, told once the wheels have stopped.
    pub outcome: String,
    /// How long Play stays on this frame.
    pub reading_ms: usize,
    /// The spin of the log, or the line of the code, that the frame is at. It is 0 before the first.
    pub row: usize,
    pub faulty_rows: Vec<usize>,
    /// The same number for all the steps that a learner's program takes in one spin.
    pub part: usize,
    /// Each variable's name and value, and whether this step wrote it.
    pub variables: Vec<(String, String, bool)>,
    pub output: String,
}

/// One wheel in one frame.
#[derive(Clone, Default, Serialize)]
pub struct Face {
    /// Where the wheel rests, in degrees clockwise from where it began.
    pub angle: f64,
    /// How far it turns to get there from the frame before.
    pub turn: f64,
    /// Clockwise from the cell that the pointer started on.
    pub cells: Vec<Cell>,
    pub hub: String,
    /// The picture in words, for a screen reader.
    pub label: String,
    /// Whether the answer is being read off.
    pub reading: bool,
}

#[derive(Clone, Serialize)]
pub struct Cell {
    pub letter: String,
    /// A class of the style sheet.
    pub mark: &'static str,
    /// Words beside a faulty cell, so that colour is not the only sign.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub badge: String,
}

impl Cell {
    pub fn new(letter: char) -> Self {
        let mark = if letter == '?' { "unknown" } else { "known" };
        Self {
            letter: letter.into(),
            mark,
            badge: String::new(),
        }
    }
}

/// The start, one frame for each row, and the conclusion.
pub fn frames(lang: Lang, puzzle: &Puzzle, rows: &[SpinRow]) -> Vec<Frame> {
    let count = puzzle.cells();
    let empty = Face {
        cells: vec![Cell::new('?'); count],
        hub: format!("N = {count}"),
        label: lang.wheel_label(&"?".repeat(count)),
        ..Face::default()
    };
    let mut frames = vec![Frame {
        wheels: vec![empty],
        caption: lang.before_any_spin(count),
        ..Frame::default()
    }];
    frames.extend(rows.iter().map(|row| spin(lang, row, rows, count)));

    let disagreement = disagreement(rows);
    if let Some((a, b)) = disagreement {
        mark_fault(&mut frames[b.spin], a, b);
    }
    let last = frames[rows.len()].clone();
    let at_rest = Face {
        turn: 0.0,
        hub: disagreement.map_or_else(String::new, |_| puzzle.answer()),
        reading: disagreement.is_none(),
        ..last.wheels[0].clone()
    };
    frames.push(Frame {
        wheels: vec![at_rest],
        caption: conclusion(lang, puzzle, rows).replace('`', ""),
        outcome: String::new(),
        ..last
    });
    for frame in &mut frames {
        frame.reading_ms =
            ((frame.caption.width() + frame.outcome.width()) * COLUMN_MS).min(MOST_MS);
    }
    frames
}

/// The wheel at the start, and after each spin up to a contradiction.
pub fn spin_faces(lang: Lang, puzzle: &Puzzle) -> Vec<Face> {
    let frames = frames(lang, puzzle, &rows(puzzle)).into_iter();
    let mut faces: Vec<Face> = frames.flat_map(|frame| frame.wheels).collect();
    faces.pop();
    if let (Some(last), Err(_)) = (faces.last_mut(), puzzle.solve()) {
        last.hub = puzzle.answer();
    }
    for cell in faces.iter_mut().flat_map(|face| &mut face.cells) {
        // The names of the spins would be too small to read.
        cell.badge.clear();
        // Beside a learner's wheel, red is kept for their fault.
        if cell.mark == "faulty" {
            cell.mark = "conflict";
        }
    }
    faces
}

fn spin(lang: Lang, row: &SpinRow, rows: &[SpinRow], count: usize) -> Frame {
    let degrees = |cells: usize| (cells * 360) as f64 / count as f64;
    let mut cells: Vec<Cell> = row.drawn().chars().map(Cell::new).collect();
    cells[0].mark = "current";
    cells.rotate_right(row.cell - 1);
    let goes_round = row.clicks >= count as u64;
    let face = Face {
        angle: degrees((count + 1 - row.cell) % count),
        // Any number of whole turns is shown as one.
        turn: degrees(row.moved + if goes_round { count } else { 0 }),
        cells,
        hub: format!("S = {}", row.short_clicks()),
        label: lang.wheel_label(&row.drawn()),
        ..Face::default()
    };
    Frame {
        wheels: vec![face],
        caption: match goes_round {
            true => lang.turns_round(row.spin, row.clicks, count, row.moved),
            false => lang.turns_by(row.spin, row.clicks),
        },
        outcome: prose(outcome(lang, row, rows)),
        row: row.spin,
        ..Frame::default()
    }
}

fn outcome(lang: Lang, row: &SpinRow, rows: &[SpinRow]) -> String {
    let Some(earlier) = row.earlier.map(|spin| &rows[spin - 1]) else {
        return lang.stops_on_new(row.cell, row.letter);
    };
    match row.event {
        Learned::Clash => lang.stops_on_clash(row.cell, row.letter, earlier.spin, earlier.letter),
        Learned::Duplicate => {
            lang.stops_on_duplicate(row.cell, row.letter, earlier.spin, earlier.cell)
        }
        Learned::New | Learned::Revisit => lang.stops_again(row.cell, row.letter, earlier.spin),
    }
}

/// Marks the cells and rows of `a` and of the later `b`, which contradicts it.
fn mark_fault(frame: &mut Frame, a: &SpinRow, b: &SpinRow) {
    for row in [b, a] {
        let cell = &mut frame.wheels[0].cells[row.cell - 1];
        (cell.letter, cell.mark) = (row.letter.into(), "faulty");
        cell.badge = format!("#{}", row.spin);
    }
    if b.event == Learned::Clash {
        frame.wheels[0].cells[b.cell - 1].badge =
            format!("#{} {} ≠ #{} {}", a.spin, a.letter, b.spin, b.letter);
    }
    frame.faulty_rows = vec![a.spin, b.spin];
}
