//! Learns how to read a program's output, before any probe looks at it.

use super::meaning::Meaning;
use super::output_format::OutputFormat;
use super::output_layout::OutputLayout;
use super::printed_wheel::{self, PrintedWheel};
use super::probe_runner::ProbeRunner;
use crate::Puzzle;
use crate::engine::cases::literal;
use crate::engine::note::Note;

/// Each property is read in the light of those before it. Of a program that is not `repeatable`, only
/// the layout can be learned.
pub fn survey(runner: &ProbeRunner, repeatable: bool) -> OutputFormat {
    let mut format = OutputFormat::default();
    if let Some(layout) = layout(runner) {
        (format.layout, format.shows_full_wheels) = (layout, true);
    }
    if repeatable {
        if let Some(filler) = filler(&runner.assuming(&format)) {
            format.filler = filler;
        }
        format.position_lost = loses_position(&runner.assuming(&format));
        format.moves_right = moves_right(&runner.assuming(&format));
    }
    format
}

/// Where the answer stands in the output, if any full wheel came out whole.
fn layout(runner: &ProbeRunner) -> Option<OutputLayout> {
    // The last log is for a program that loses its position.
    let wheels = ["3 3/1 A/1 B/1 C", "2 2/1 A/1 B", "2 2/2 A/1 B"].map(literal);
    let mut layouts = wheels
        .iter()
        .filter_map(|wheel| OutputLayout::learn(&runner.output(wheel)?, &wheel.answer()));
    // Two letters with punctuation between them can be chance, so letters side by side win.
    let first = layouts.next()?;
    match first.has_separator() {
        true => layouts.find(|other| !other.has_separator()).or(Some(first)),
        false => Some(first),
    }
}

/// What it prints for an unknown cell, if that is not `?`.
fn filler(runner: &ProbeRunner) -> Option<String> {
    let (body, others) = runner.with_one_unknown()?;
    let keeps_letters =
        |body: &String| body.contains('B') && body.contains('C') && !body.contains('?');
    (body.contains('A') && others.iter().all(keeps_letters)).then(|| body.replacen('A', "", 1))
}

/// Only the second spin's S should decide whether two spins share a cell. To this program, they
/// share one exactly when their S are equal.
fn loses_position(runner: &ProbeRunner) -> bool {
    let collides = |log: &Puzzle| match runner.read(log) {
        Meaning::Rejected(_) => true,
        wheel @ Meaning::Wheel(_) => !wheel.shows_all(log),
        _ => false,
    };
    let [apart, equal] = [
        ["2 2/2 A/1 B", "2 2/1 A/2 B"],
        ["3 2/1 A/1 B", "3 2/2 A/2 B"],
    ];
    collides(&literal("2 2/1 A/1 B"))
        && apart.iter().all(|log| runner.shows_all(&literal(log)))
        && equal.iter().all(|log| collides(&literal(log)))
}

fn moves_right(runner: &ProbeRunner) -> bool {
    let seen = printed_wheel::all(runner);
    let loses_letters = |log: &Puzzle| match runner.read(log) {
        Meaning::Rejected(_) => !log.answer().contains('?'),
        wheel => wheel.wheel().is_some() && !wheel.shows_all(log) && runner.format.filler != "A",
    };
    (seen.iter().all(PrintedWheel::is_clockwise) || seen.iter().all(PrintedWheel::is_anticlockwise))
        && !printed_wheel::logs(runner).iter().any(loses_letters)
}

/// What is plainly odd about the output on the counterexample, short of naming a mistake.
pub fn oddity(runner: &ProbeRunner) -> Option<Note> {
    let found = runner.counterexample;
    let output = runner.output(found)?;
    let has_letter = found.spins().iter().any(|it| output.contains(it.letter()));
    let (printed, cells) = (output.trim_ascii().chars().count(), found.cells());
    if printed == 0 || output.contains('!') || runner.format.layout.noisy {
        None
    } else if !has_letter {
        Some(Note::NoLetterPrinted)
    } else if printed != cells {
        Some(Note::WrongLength { printed, cells })
    } else {
        (!runner.format.moves_right).then_some(Note::LettersMisplaced)
    }
}
