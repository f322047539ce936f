//! What a program meant by its output: a wheel, a `!`, or neither.

use super::output_format::OutputFormat;
use crate::Puzzle;
use crate::engine::run::outcome::{Outcome, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// It showed a wheel, with `?` put back for its own filler.
    Wheel(String),
    /// It said `!`.
    Rejected(Also),
    /// It ended normally without printing anything.
    Silent,
    /// It crashed, passed a limit, or printed something that is neither a wheel nor `!`.
    Other,
}

/// What came with a `!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Also {
    Nothing,
    /// The wheel, or another `!`.
    More,
    /// Cells before it.
    CellsFirst,
    Text,
}

impl Meaning {
    pub fn of(output: &str, puzzle: &Puzzle, format: &OutputFormat) -> Self {
        let is_letter = |c: char| puzzle.spins().iter().any(|spin| spin.letter() == c);
        let OutputFormat { layout, filler, .. } = format;
        let body = layout.body(output, puzzle.cells());
        let text = layout.verdict_text(output, &body);
        let has_wheels_length = |text: &str| text.chars().count() == puzzle.cells();

        let mut bangs = text.matches('!').count();
        let cells = if filler == "!" && has_wheels_length(&body) && body.contains(is_letter) {
            bangs -= body.matches('!').count();
            body.replace('!', "?")
        } else if filler.is_empty() || filler.contains(is_letter) {
            body.replace('!', "")
        } else {
            body.replace('!', "").replace(filler, "?")
        };
        // An unknown cell may hold rubbish that differs from run to run.
        let is_cell =
            |c: char| is_letter(c) || c == '?' || filler != "?" && has_wheels_length(&cells);
        let is_wheel = cells.contains(is_letter) && cells.chars().all(is_cell);
        let goes_on = |(_, after): (&str, &str)| after.contains(|c| is_letter(c) || c == '?');
        match bangs {
            0 if is_wheel => Self::Wheel(cells),
            0 => Self::Other,
            1 if is_wheel && !text.split_once('!').is_some_and(goes_on) => {
                Self::Rejected(Also::CellsFirst)
            }
            1 if !is_wheel && cells.trim().is_empty() => Self::Rejected(Also::Nothing),
            1 if !is_wheel && !cells.chars().all(|c| c == '?') => Self::Rejected(Also::Text),
            _ => Self::Rejected(Also::More),
        }
    }

    pub fn is_rejected(&self) -> bool {
        matches!(self, Self::Rejected(_))
    }

    pub fn wheel(&self) -> Option<&str> {
        match self {
            Self::Wheel(wheel) => Some(wheel),
            _ => None,
        }
    }

    /// Whether it is a wheel with each letter of the log exactly once, wherever they stand.
    pub fn shows_all(&self, puzzle: &Puzzle) -> bool {
        let mut letters = puzzle.spins().iter().map(|spin| spin.letter());
        self.wheel()
            .is_some_and(|wheel| letters.all(|letter| wheel.matches(letter).count() == 1))
    }
}

/// The text of a run that ended normally.
pub fn printed(outcome: &Outcome) -> Option<String> {
    let ended = matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    ended.then(|| String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n"))
}
