//! Wheels with no log beside them, which the page's reader turns a cell at a time.

use askama::Template;

use super::frames::{Cell, Face, Frame, spin_faces};
use super::svg;
use crate::Puzzle;
use crate::view::page::render;
use crate::view::{Lang, escape};

/// How long a wheel that plays by itself rests between two spins.
const PAUSE_MS: usize = 900;

#[derive(Template)]
#[template(path = "by_hand.html")]
struct ByHand<'a> {
    lang: Lang,
    frames: &'a [Frame],
    plays_itself: bool,
}

fn show(lang: Lang, frames: &[Frame], plays_itself: bool) -> String {
    render(&ByHand {
        lang,
        frames,
        plays_itself,
    })
}

/// The cell under the pointer after so many clicks.
fn under_pointer(count: usize, clicks: usize) -> usize {
    (count - clicks % count) % count
}

/// `letters` are clockwise from the cell that the pointer started on.
fn turned(lang: Lang, letters: &[char], clicks: usize) -> (Face, String) {
    let (count, at) = (letters.len(), under_pointer(letters.len(), clicks));
    let mut cells: Vec<Cell> = letters.iter().copied().map(Cell::new).collect();
    if letters[at] != '?' {
        cells[at].mark = "current";
    }
    let reading: String = letters[at..].iter().chain(&letters[..at]).collect();
    let face = Face {
        angle: (clicks % count * 360) as f64 / count as f64,
        turn: 360.0 / count as f64,
        cells,
        label: lang.wheel_label(&reading),
        ..Face::default()
    };
    (face, reading)
}

fn captioned(face: Face, caption: String) -> Frame {
    Frame {
        wheels: vec![face],
        caption,
        reading_ms: PAUSE_MS,
        ..Frame::default()
    }
}

/// A wheel whose letters all show, for a little over two laps.
pub fn known_wheel(lang: Lang, wheel: &str) -> String {
    let letters: Vec<char> = wheel.chars().collect();
    let frame = |clicks| {
        let (face, reading) = turned(lang, &letters, clicks);
        let caption = match clicks {
            0 => lang.before_turning(letters[0]),
            _ => lang.after_turning(clicks, &reading),
        };
        let hub = format!("S = {clicks}");
        captioned(Face { hub, ..face }, caption)
    };
    let frames: Vec<Frame> = (0..=2 * letters.len() + 2).map(frame).collect();
    show(lang, &frames, false)
}

/// A short log. It marks no contradiction, as that is for the reader to see.
pub fn log_wheel(lang: Lang, puzzle: &Puzzle) -> String {
    let mut letters = vec!['?'; puzzle.cells()];
    let start = turned(lang, &letters, 0).0;
    let mut frames = vec![captioned(start, lang.before_the_log())];
    for (number, spin) in (1..).zip(puzzle.spins()) {
        let (clicks, letter) = (spin.clicks(), spin.letter());
        for gone in 1..=clicks {
            let at = under_pointer(letters.len(), frames.len());
            if gone == clicks && letters[at] == '?' {
                letters[at] = letter;
            }
            let caption = match gone < clicks {
                true => lang.within_spin(number, gone, clicks),
                false => lang.end_of_spin(number, letter),
            };
            let (face, _) = turned(lang, &letters, frames.len());
            let hub = format!("S = {clicks}");
            frames.push(captioned(Face { hub, ..face }, caption));
        }
    }
    if let Some(last) = frames.last_mut() {
        last.caption += &format!(" {}", lang.end_of_log());
    }
    show(lang, &frames, false)
}

/// A log that plays by itself, a whole spin at a time.
pub fn showcase(lang: Lang, puzzle: &Puzzle) -> String {
    let spins = puzzle.spins().iter();
    let captions = spins.map(|spin| lang.home_caption(spin.clicks(), spin.letter()));
    let captions = [lang.home_question()].into_iter().chain(captions);
    let faces = spin_faces(lang, puzzle).into_iter().zip(captions);
    let frames = Vec::from_iter(faces.map(|(face, caption)| captioned(face, caption)));
    show(lang, &frames, true)
}

#[test]
fn a_wheel_turned_a_cell_at_a_time_ends_as_the_answer_does() {
    for sample in &crate::engine::cases::SAMPLES[1..] {
        let puzzle = crate::engine::cases::literal(sample);
        let html = log_wheel(Lang::En, &puzzle);
        let label = Lang::En.wheel_label(&puzzle.answer());
        assert!(html.contains(&label), "{label}");
    }
}
