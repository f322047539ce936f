//! The named cases that `kolo judge` runs and `kolo export` writes, the most telling first.

use super::generate::{Dice, Kind};
use super::{letter, literal, puzzle};
use crate::Puzzle;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
}

pub const SAMPLES: [&str; 3] = [
    include_str!("../../../assets/samples/1.in"),
    include_str!("../../../assets/samples/2.in"),
    include_str!("../../../assets/samples/3.in"),
];

/// Most wrong solutions fail one of these, which are already as small as can be.
const FIRST: &[(&str, &str)] = &[
    ("one-spin", "2 1/1 A"),
    ("tiny-duplicate", "2 2/1 A/1 A"),
    ("tiny-clash", "2 2/1 A/2 B"),
    ("tiny-revisit", "2 2/1 A/2 A"),
    ("tiny-direction", "3 2/1 A/1 B"),
];

const TINY: &[(&str, &str)] = &[
    ("s-100", "2 1/100 A"),
    ("s-99", "2 1/99 A"),
    ("s-10", "2 1/10 A"),
    ("s-n", "2 1/2 A"),
    ("s-n-plus-1", "2 1/3 A"),
    ("s-2n", "2 1/4 A"),
    ("tiny-full", "2 2/1 A/1 B"),
    ("tiny-unknowns", "3 1/1 A"),
    ("tiny-z", "2 1/1 Z"),
    ("n-25-s-1", "25 1/1 A"),
    ("n-25-s-100", "25 1/100 Z"),
    ("n-25-s-n-and-2n", "25 4/25 A/50 A/24 B/26 A"),
    ("two-digits", "12 3/10 A/11 B/21 C"),
    ("long-spins", "3 2/100 A/100 B"),
    ("revisit-later", "3 3/1 A/1 B/2 A"),
    ("revisit-twice", "2 3/1 A/2 A/2 A"),
    ("clash-then-new", "3 3/1 A/3 B/1 C"),
    ("clash-then-revisit", "2 3/1 A/2 B/2 A"),
    ("clash-earlier-letter", "2 2/1 B/2 A"),
    ("clash-twice", "2 3/1 A/2 B/2 C"),
    ("duplicate-then-new", "3 3/1 A/1 A/1 B"),
    ("duplicate-then-revisit", "2 3/1 A/1 A/2 A"),
    ("duplicate-apart", "4 3/1 A/1 B/1 A"),
    ("duplicate-everywhere", "4 4/1 A/1 A/1 A/1 A"),
    ("both-rules", "2 3/1 A/1 B/1 B"),
];

pub const SUITE_SIZE: usize = 125;

pub fn suite() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |name: String, puzzle| cases.push(Case { name, puzzle });
    let mut dice = Dice::new(2840);

    for &(name, text) in FIRST {
        add(name.into(), literal(text));
    }
    for (number, text) in (1..).zip(SAMPLES) {
        add(format!("sample-{number}"), literal(text));
    }
    for &(name, text) in TINY {
        add(name.into(), literal(text));
    }
    // A loop that stops one short misses some pair of cells, or some cell.
    for first in 1..=3 {
        let log = puzzle(3, [(first, 'A'), (3, 'B')]);
        add(format!("clash-cell-{first}"), log);
        for second in 1..=2 {
            let log = puzzle(3, [(first, 'A'), (second, 'A')]);
            add(format!("duplicate-cells-{first}-{second}"), log);
        }
    }
    for (cells, spins, clicks) in [
        (25, 25, 1),
        (25, 100, 99),
        (25, 100, 100),
        (2, 100, 1),
        (23, 100, 100),
    ] {
        let stops = (1..=spins).map(|spin| (clicks, letter(25 - spin * clicks % cells)));
        let name = format!("n-{cells}-k-{spins}-all-s-{clicks}");
        add(name, puzzle(cells, stops));
    }
    let all_but_one = (0..24).map(|spin| (1, letter(spin)));
    add("all-but-one-of-25".into(), puzzle(25, all_but_one));
    add("full-25".into(), dice.puzzle(Kind::Full, 25, 25));
    add("full-25-k-100".into(), dice.puzzle(Kind::Full, 25, 100));
    let last_is_new = Vec::from_iter((0..100).map(|spin| (spin / 99, letter(spin / 99))));
    add("new-at-spin-100".into(), dice.log(25, &last_is_new));
    for cells in [25, 6] {
        for when in [When::Late, When::Full, When::Early] {
            for (distance, place) in [(cells / 2, "far"), (0, "near")] {
                for (rule, name) in [(Kind::Duplicate, "duplicate"), (Kind::Clash, "clash")] {
                    let name = format!("{name}-{when:?}-{place}-n-{cells}").to_lowercase();
                    add(name, spoiled(&mut dice, cells, rule, when, distance));
                }
            }
        }
    }
    for cells in Puzzle::CONTEST_CELLS {
        let (kind, spins) = match cells % 3 {
            0 => (Kind::Full, dice.roll(cells..=100)),
            _ => (Kind::Wheel, dice.roll(2..=2 * cells)),
        };
        add(format!("wheel-n-{cells}"), dice.puzzle(kind, cells, spins));
    }
    for index in (0..26).rev() {
        let cells = 2 + index % 24;
        let first = dice.roll(0..=cells - 1);
        let stops =
            [first, (first + dice.roll(1..=cells - 1)) % cells].map(|cell| (cell, letter(index)));
        let name = format!("duplicate-{}", letter(index)).to_lowercase();
        add(name, dice.log(cells, &stops));
    }
    debug_assert_eq!(cases.len(), SUITE_SIZE);
    cases
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum When {
    Early,
    /// At the hundredth spin.
    Late,
    /// Once every cell has been seen, or for a duplicate, in the last one to be seen.
    Full,
}

/// The log of a real wheel, with one spin that contradicts the first by `rule` alone.
/// A duplicate lies `distance` cells from its twin, or next to it; a clash is reached from there.
fn spoiled(dice: &mut Dice, cells: usize, rule: Kind, when: When, distance: usize) -> Puzzle {
    let letters = dice.alphabet();
    let twin = (rule == Kind::Duplicate).then_some(distance.max(1));
    let mut open: Vec<usize> = (0..cells).filter(|&cell| Some(cell) != twin).collect();
    if when != When::Full {
        open.pop();
    }
    let mut path = open.clone();
    path.extend((open.len()..100).map(|_| open[dice.roll(0..=open.len() - 1)]));
    let (at, spins) = match when {
        When::Early => (2, 30),
        When::Late => (99, 100),
        When::Full => (cells + 1, cells + 4),
    };
    if twin.is_none() {
        path[at - 1] = distance;
    }
    let mut stops = Vec::from_iter(path[..spins].iter().map(|&cell| (cell, letters[cell])));
    stops[at] = twin.map_or((0, letters[cells]), |twin| (twin, letters[0]));
    dice.log(cells, &stops)
}

/// Endless further cases. Few are plain random, as nearly all of those have the answer `!`.
pub fn generated(seed: u64) -> impl Iterator<Item = Case> {
    use Kind::{Clash, Duplicate, Full, Random, Wheel};
    let mut dice = Dice::new(seed);
    let kinds = [
        Wheel, Duplicate, Full, Wheel, Clash, Wheel, Duplicate, Random,
    ];
    let numbered = kinds.into_iter().cycle().zip(1_u64..);
    numbered.map(move |(kind, number)| {
        let (most_cells, most_spins) = [(5, 6), (25, 30), (25, 100)][dice.roll(0..=2)];
        let cells = dice.roll(2..=most_cells);
        let spins = dice.roll(kind.least_spins(cells)..=most_spins);
        Case {
            name: format!("generated-{number}"),
            puzzle: dice.puzzle(kind, cells, spins),
        }
    })
}
