//! An input as it is being typed.

use kolo::engine::cases::{self, Kind};
use kolo::view::page::{prose, render};
use kolo::view::wheel::{MOST_SPINS, bare_player};
use kolo::view::{Lang, escape};
use kolo::{InputError, Puzzle, Reader};
use wasm_bindgen::prelude::*;

use crate::lang;

#[derive(askama::Template)]
#[template(path = "input.html")]
struct Remarks {
    error: Option<String>,
    notes: Vec<String>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Input {
    /// Nothing, if the input is refused.
    pub answer: Option<String>,
    /// HTML: why it is refused, or what to know about it.
    pub remarks: String,
    /// The line at fault.
    pub line: Option<usize>,
}

#[wasm_bindgen]
pub fn read_input(tag: &str, text: &str) -> Input {
    let lang = lang(tag);
    let mut reader = Reader::new();
    let fed = reader.feed(text);
    let skipped = |line| format!("{}: {}", lang.line_label(line), lang.line_skipped());
    let mut notes = Vec::from_iter(reader.skipped_lines().take(3).map(skipped));
    let (answer, error, line) = match fed.and_then(|()| reader.finish()) {
        Ok(puzzle) => {
            notes.extend((!puzzle.fits_contest()).then(|| lang.beyond_limits(&lang.input_label())));
            notes.extend(
                (puzzle.spins().len() > MOST_SPINS).then(|| lang.too_long_to_draw(MOST_SPINS)),
            );
            (Some(puzzle.answer()), None, None)
        }
        Err(error) => (None, Some(describe(lang, &error)), error.line()),
    };
    Input {
        answer,
        remarks: render(&Remarks { error, notes }),
        line,
    }
}

fn describe(lang: Lang, error: &InputError) -> String {
    let cause = lang.input_error(error.kind());
    let fault = escape::line(&error.excerpt()[error.span()]);
    match error.line() {
        Some(line) if fault.is_empty() => format!("{}: {cause}", lang.line_label(line)),
        Some(line) => format!("{} (`{fault}`): {cause}", lang.line_label(line)),
        None => cause,
    }
}

/// The player for an input, if it can be drawn.
#[wasm_bindgen]
pub fn player(tag: &str, text: &str) -> Option<String> {
    let puzzle: Puzzle = text.parse().ok()?;
    (puzzle.spins().len() <= MOST_SPINS).then(|| bare_player(lang(tag), &puzzle))
}

/// A short log, which is mostly that of a real wheel.
#[wasm_bindgen]
pub fn random_input(seed: u32) -> String {
    let seed = seed as usize;
    let kind = match seed % 5 {
        3 => Kind::Clash,
        4 => Kind::Duplicate,
        _ => Kind::Wheel,
    };
    let (cells, spins) = (4 + seed / 5 % 6, 4 + seed / 30 % 4);
    let made = cases::generate(seed as u64, kind, Some(cells), Some(spins));
    made.map(|puzzle| puzzle.to_string()).unwrap_or_default()
}

#[wasm_bindgen]
pub fn sample(number: usize) -> String {
    cases::SAMPLES[number - 1].to_owned()
}

/// The second comes first, as it has the most to show.
#[wasm_bindgen]
pub fn samples() -> Vec<String> {
    [2, 1, 3].map(sample).into()
}
