//! Seeded inputs of each kind. A seed gives the same input on every platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use strum::{IntoStaticStr, VariantArray};

use super::{letter, puzzle, without_turns};
use crate::Puzzle;

pub const MAX_CLICKS: usize = *Puzzle::CONTEST_CLICKS.end() as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Wheel,
    Full,
    Clash,
    Duplicate,
    Random,
}

/// A log of this length cannot be of the kind asked for.
#[derive(Debug)]
pub struct TooFewSpins {
    pub cells: usize,
    pub spins: usize,
}

/// A puzzle of `kind`. The seed chooses whichever of N and K is not given.
pub fn generate(
    seed: u64,
    kind: Kind,
    cells: Option<usize>,
    spins: Option<usize>,
) -> Result<Puzzle, TooFewSpins> {
    let (min_cells, max_cells) = Puzzle::CONTEST_CELLS.into_inner();
    let max_spins = *Puzzle::CONTEST_SPINS.end();
    let mut dice = Dice::new(seed);
    let most = match (kind, spins) {
        (Kind::Full, Some(spins)) => spins.clamp(min_cells, max_cells),
        _ => max_cells,
    };
    let cells = cells.unwrap_or_else(|| dice.roll(min_cells..=most));
    let least = kind.least_spins(cells);
    match spins.unwrap_or_else(|| dice.roll(least..=max_spins)) {
        spins if spins >= least => Ok(dice.puzzle(kind, cells, spins)),
        spins => Err(TooFewSpins { cells, spins }),
    }
}

impl Kind {
    pub fn least_spins(self, cells: usize) -> usize {
        match self {
            Self::Wheel | Self::Random => 1,
            Self::Clash | Self::Duplicate => 2,
            Self::Full => cells,
        }
    }
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 2840))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, most) = range.into_inner();
        least + self.0.next_u32() as usize % (most - least + 1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.roll(0..=last));
        }
    }

    /// The alphabet in a random order: a wheel's letters, and at least one to spare.
    pub fn alphabet(&mut self) -> Vec<char> {
        let mut letters: Vec<char> = ('A'..='Z').collect();
        self.shuffle(&mut letters);
        letters
    }

    /// A log that stops on each given cell in turn, with some whole turns thrown in.
    /// Here cells are numbered in the order that they pass the pointer.
    pub fn log(&mut self, cells: usize, stops: &[(usize, char)]) -> Puzzle {
        let mut at = 0;
        let spins = stops.iter().map(|&(cell, letter)| {
            let least = without_turns(cell + cells - at, cells);
            at = cell;
            let turns = self.roll(0..=(MAX_CLICKS - least) / cells);
            (least + turns * cells, letter)
        });
        puzzle(cells, spins)
    }

    /// A puzzle of `kind`, which needs `spins` to be at least [`Kind::least_spins`].
    pub fn puzzle(&mut self, kind: Kind, cells: usize, spins: usize) -> Puzzle {
        let mut letters = self.alphabet();
        let mut path: Vec<usize> = (0..spins).map(|_| self.roll(0..=cells - 1)).collect();
        let mut order: Vec<usize> = (0..spins).collect();
        self.shuffle(&mut order);
        match kind {
            Kind::Wheel | Kind::Random => {}
            Kind::Full => (0..cells).for_each(|cell| path[order[cell]] = cell),
            Kind::Clash => path[order[1]] = path[order[0]],
            Kind::Duplicate => {
                let other = (path[order[0]] + self.roll(1..=cells - 1)) % cells;
                path[order[1]] = other;
                letters[other] = letters[path[order[0]]];
            }
        }
        let mut stops: Vec<_> = path.iter().map(|&cell| (cell, letters[cell])).collect();
        match kind {
            Kind::Clash => stops[order[1]].1 = letters[cells],
            Kind::Random => stops
                .iter_mut()
                .for_each(|stop| stop.1 = letter(self.roll(0..=25))),
            _ => {}
        }
        self.log(cells, &stops)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cases::{generated, totals};

    /// Whether any two spins clash, and whether any two are duplicates.
    fn broken_rules(puzzle: &Puzzle) -> (bool, bool) {
        let stops = totals(puzzle)
            .into_iter()
            .map(|total| total as usize % puzzle.cells());
        let stops = Vec::from_iter(stops.zip(puzzle.spins().iter().map(|spin| spin.letter())));
        let any = |rule| {
            stops
                .iter()
                .any(|a| stops.iter().any(|b| (a.0 == b.0, a.1 == b.1) == rule))
        };
        (any((true, false)), any((false, true)))
    }

    #[test]
    fn each_kind_is_valid_and_breaks_only_its_own_rule() {
        let sizes = [
            (None, None),
            (Some(2), Some(2)),
            (Some(25), Some(25)),
            (None, Some(3)),
        ];
        for (seed, (cells, spins)) in (0..400).zip(sizes.into_iter().cycle()) {
            let make = |kind| {
                let puzzle = generate(seed, kind, cells, spins).unwrap();
                assert!(Puzzle::validate(puzzle.to_string().as_bytes()).is_ok());
                assert!(cells.is_none_or(|cells| cells == puzzle.cells()));
                assert!(spins.is_none_or(|spins| spins == puzzle.spins().len()));
                puzzle
            };
            assert_eq!(broken_rules(&make(Kind::Wheel)), (false, false));
            assert_eq!(broken_rules(&make(Kind::Clash)), (true, false));
            assert_eq!(broken_rules(&make(Kind::Duplicate)), (false, true));
            assert!(!make(Kind::Full).answer().contains(['?', '!']));
            make(Kind::Random);
        }
        let mut further = generated(1).take(500);
        assert!(further.all(|case| case.puzzle.fits_contest()));
    }
}
