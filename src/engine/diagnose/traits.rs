//! What the failing inputs may have in common.

use crate::Puzzle;
use crate::engine::cases::parts;

/// Something that can be true of an input. Where two tell as much, the earlier is the plainer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    HasLetter(char),
    Full,
    OneUnknown,
    CellsAre(usize),
    CellsFrom(usize),
    MoreSpinsThanCells,
    SpinsFrom(usize),
    WholeTurn,
    LessThanATurn,
    Revisit,
    ClicksFrom(usize),
    Contradiction,
    RealWheel,
    EvenCells,
    OddCells,
    FewerSpinsThanCells,
    SpinsUpTo(usize),
    CellsUpTo(usize),
}

fn longest_spin(input: &Puzzle) -> usize {
    parts(input).iter().map(|spin| spin.0).max().unwrap_or(0)
}

impl Trait {
    pub(super) fn holds(self, input: &Puzzle) -> bool {
        let (cells, log) = (input.cells(), parts(input));
        let unknown = || {
            input
                .solve()
                .ok()
                .map(|wheel| wheel.letters().filter(Option::is_none).count())
        };
        match self {
            Self::HasLetter(letter) => log.iter().any(|spin| spin.1 == letter),
            Self::Full => unknown() == Some(0),
            Self::OneUnknown => unknown() == Some(1),
            Self::CellsAre(value) => cells == value,
            Self::CellsFrom(least) => cells >= least,
            Self::CellsUpTo(most) => cells <= most,
            Self::EvenCells => cells.is_multiple_of(2),
            Self::OddCells => !cells.is_multiple_of(2),
            Self::MoreSpinsThanCells => log.len() > cells,
            Self::FewerSpinsThanCells => log.len() < cells,
            Self::SpinsFrom(least) => log.len() >= least,
            Self::SpinsUpTo(most) => log.len() <= most,
            Self::WholeTurn => log.iter().any(|spin| spin.0.is_multiple_of(cells)),
            Self::LessThanATurn => log.iter().map(|spin| spin.0).sum::<usize>() < cells,
            Self::Revisit => input.steps().any(|step| step.revisit_of.is_some()),
            Self::ClicksFrom(least) => longest_spin(input) >= least,
            Self::Contradiction => unknown().is_none(),
            Self::RealWheel => unknown().is_some(),
        }
    }

    /// Every trait that all of `failing` have, with its bound as tight as they allow.
    pub(super) fn shared_by(failing: &[&Puzzle]) -> Vec<Self> {
        let range = |measure: fn(&Puzzle) -> usize| {
            let values = failing.iter().map(|input| measure(input));
            (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
        };
        let (cells, spins) = (range(Puzzle::cells), range(|input| input.spins().len()));
        // Nearly every small input has A and B, so those tell nothing.
        let mut traits: Vec<Self> = ('C'..='Z')
            .rev()
            .map(Self::HasLetter)
            .take(if spins.0 <= 3 { 26 } else { 0 })
            .collect();
        traits.extend([
            Self::Full,
            Self::OneUnknown,
            Self::CellsAre(cells.0),
            Self::CellsFrom(cells.0),
            Self::MoreSpinsThanCells,
            Self::SpinsFrom(spins.0),
            Self::WholeTurn,
            Self::LessThanATurn,
            Self::Revisit,
            Self::ClicksFrom(range(longest_spin).0),
            Self::Contradiction,
            Self::RealWheel,
            Self::EvenCells,
            Self::OddCells,
            Self::FewerSpinsThanCells,
            Self::SpinsUpTo(spins.1),
            Self::CellsUpTo(cells.1),
        ]);
        traits.retain(|shared| failing.iter().all(|input| shared.holds(input)));
        traits
    }
}
