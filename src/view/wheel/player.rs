//! The player's markup, and the player for a log.

use askama::Template;

use super::frames::{Frame, frames};
use super::{steps, svg, text};
use crate::Puzzle;
use crate::view::page::{input_box, prose, render};
use crate::view::{Lang, escape};

/// The one player. It follows a log, or a learner's program.
#[derive(Template)]
#[template(path = "player.html")]
pub struct Player<'a> {
    pub lang: Lang,
    pub frames: &'a [Frame],
    /// The page is written at this frame, so that it is whole without its script. A run also opens there.
    pub shown: usize,
    /// Each wheel's heading and SVG.
    pub wheels: Vec<(String, String)>,
    pub log: Option<Log<'a>>,
    pub run: Option<Run<'a>>,
}

pub struct Log<'a> {
    rows: Vec<text::Line>,
    answer: String,
    /// HTML.
    input: &'a str,
}

pub struct Run<'a> {
    /// HTML. It is empty where an editor shows the code.
    pub listing: &'a str,
    pub has_spins: bool,
    pub notes: Vec<String>,
}

impl Player<'_> {
    fn has_spins(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.has_spins)
    }
}

/// The player, and under it the input to copy.
pub fn player(lang: Lang, puzzle: &Puzzle) -> String {
    player_above(lang, puzzle, &input_box(lang, &lang.input_label(), puzzle))
}

/// For a page that has already shown the input.
pub fn bare_player(lang: Lang, puzzle: &Puzzle) -> String {
    player_above(lang, puzzle, "")
}

#[derive(Template)]
#[template(path = "spins.html")]
struct Spins {
    headings: text::Line,
    rows: Vec<text::Line>,
    conclusion: String,
}

/// The log alone, for a page whose player is another.
pub fn spin_table(lang: Lang, puzzle: &Puzzle) -> String {
    let rows = steps::rows(puzzle);
    render(&Spins {
        headings: text::headings(lang),
        rows: table(lang, &rows),
        conclusion: prose(steps::conclusion(lang, puzzle, &rows)),
    })
}

/// A long wheel in two parts, so that a narrow log breaks each row's at the same place.
fn halves(wheel: &str) -> [&str; 2] {
    let long = wheel.len() > 13;
    wheel
        .split_at(wheel.len().div_ceil(if long { 2 } else { 1 }))
        .into()
}

fn player_above(lang: Lang, puzzle: &Puzzle, input: &str) -> String {
    let rows = steps::rows(puzzle);
    let frames = frames(lang, puzzle, &rows);
    let shown = frames.len() - 1;
    render(&Player {
        lang,
        frames: &frames,
        shown,
        wheels: vec![(String::new(), svg::draw(&frames[shown].wheels[0]))],
        log: Some(Log {
            rows: table(lang, &rows),
            answer: puzzle.answer(),
            input,
        }),
        run: None,
    })
}

/// Each row has its wheel as the picture has it.
fn table(lang: Lang, rows: &[steps::SpinRow]) -> Vec<text::Line> {
    let line = |row| {
        let mut cells = text::cells(lang, row);
        cells[5] = row.drawn();
        cells
    };
    rows.iter().map(line).collect()
}
