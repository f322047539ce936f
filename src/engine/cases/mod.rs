//! Inputs made by kolo: generated ones, and the judge's suite.

mod generate;
mod suite;

pub use generate::{Dice, Kind, MAX_CLICKS, TooFewSpins, generate};
pub use suite::{Case, SAMPLES, SUITE_SIZE, generated, suite};

use crate::{Puzzle, Spin};

/// A puzzle from parts that kolo itself chose, so they are known to be in range.
pub fn puzzle(cells: usize, spins: impl IntoIterator<Item = (usize, char)>) -> Puzzle {
    let spin = |(clicks, letter)| Spin::new(clicks as u64, letter).expect("a capital letter");
    Puzzle::new(cells, spins.into_iter().map(spin).collect()).expect("at most 26 cells")
}

/// The letter at `index` of the alphabet, going round again after Z.
pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// A puzzle written out in kolo's own source, with a slash for each line end.
pub fn literal(text: &str) -> Puzzle {
    text.parse().expect("a well-formed literal")
}

/// The spins of a puzzle within the contest's limits, in the form that [`puzzle`] takes.
pub fn parts(puzzle: &Puzzle) -> Vec<(usize, char)> {
    let part = |spin: &Spin| (spin.clicks() as usize, spin.letter());
    puzzle.spins().iter().map(part).collect()
}

/// The clicks made by the end of each spin, less each spin's whole turns.
pub fn totals(input: &Puzzle) -> Vec<i64> {
    let add = |total: &mut i64, (clicks, _): (usize, char)| {
        *total += (clicks % input.cells()) as i64;
        Some(*total)
    };
    parts(input).into_iter().scan(0, add).collect()
}

/// The shortest spin that ends where one of `clicks` does.
pub fn without_turns(clicks: usize, cells: usize) -> usize {
    (clicks + cells - 1) % cells + 1
}

/// `log` with no whole turn in any spin.
pub fn shortened(log: &Puzzle) -> Puzzle {
    let shortest = |(clicks, letter)| (without_turns(clicks, log.cells()), letter);
    puzzle(log.cells(), parts(log).into_iter().map(shortest))
}

/// Whether no spin is long enough to be at fault: none passes a whole turn, or has two digits.
pub fn has_only_short_spins(log: &Puzzle) -> bool {
    parts(log).iter().all(|spin| spin.0 <= log.cells().min(9))
}

pub fn with_letter(log: &Puzzle, index: usize, letter: char) -> Puzzle {
    let mut spins = parts(log);
    spins[index].1 = letter;
    puzzle(log.cells(), spins)
}

/// The order of smallness: K, N, the sum of S, the letters, and last the S themselves.
pub fn size(puzzle: &Puzzle) -> impl Ord + use<> {
    let (clicks, letters): (Vec<usize>, String) = parts(puzzle).into_iter().unzip();
    let sum: usize = clicks.iter().sum();
    (clicks.len(), puzzle.cells(), sum, letters, clicks)
}

/// Counted from 1.
pub fn sample(number: usize) -> Puzzle {
    literal(SAMPLES[number - 1])
}
