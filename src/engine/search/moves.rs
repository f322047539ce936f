//! The shrinker's moves: each proposes inputs near the best so far.
//!
//! Nothing is assumed about the program: even dropping whole turns is tried, not taken for granted,
//! as the mistake may be in that very remainder.

use std::collections::HashMap;
use std::hash::Hash;

use crate::engine::cases::{MAX_CLICKS, letter, parts, puzzle, shortened, totals, without_turns};

type Log = Vec<(usize, char)>;
/// Takes N and the log, and proposes others.
type Move = fn(usize, &[(usize, char)]) -> Vec<(usize, Log)>;

/// Bold and cheap moves come first, so that the thorough ones have little left to do.
pub const MOVES: [Move; 9] = [
    tiny,
    plain_logs,
    drop_spins,
    drop_all_turns,
    rename_in_order,
    fewer_cells,
    shorter_spins,
    sweep,
    earlier_letters,
];

/// The smallest inputs of all, and the corners of one spin. A program with several mistakes may
/// fail here for a reason that has nothing to do with the case in hand.
fn tiny(_: usize, _: &[(usize, char)]) -> Vec<(usize, Log)> {
    let corners = [
        (2, 1),
        (2, 2),
        (2, 99),
        (2, 100),
        (3, 1),
        (3, 100),
        (25, 1),
        (25, 100),
    ];
    let mut logs: Vec<_> = corners
        .map(|(cells, clicks)| (cells, vec![(clicks, 'A')]))
        .into();
    logs.push((2, vec![(1, 'Z')]));
    for second in ['A', 'B'] {
        for cells in 2..=3 {
            logs.extend(pairs(cells).map(|(a, b)| (cells, vec![(a, 'A'), (b, second)])));
        }
        logs.push((2, vec![(100, 'A'), (100, second)]));
    }
    logs
}

/// Uniform logs, for a fault that depends only on how many spins, cells or clicks there are.
fn plain_logs(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let mut logs = Vec::new();
    for spins in [log.len() / 2, log.len() - 1, log.len()] {
        for cells in [2, cells - 1, cells] {
            let round: Log = (0..spins).map(|spin| (1, letter(spin % cells))).collect();
            logs.extend([1, MAX_CLICKS].map(|clicks| (cells, vec![(clicks, 'A'); spins])));
            logs.push((cells, round.clone()));
            if let Some((_, before)) = round.split_last() {
                let spoiled = ['A', 'B', 'C'].map(|last| (cells, [before, &[(1, last)]].concat()));
                logs.extend(spoiled);
            }
        }
    }
    logs
}

/// Takes out a run of spins. Merging their clicks into the next keeps the rest on their cells.
fn drop_spins(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let mut logs = Vec::new();
    let mut length = log.len();
    while length > 1 {
        length = length.div_ceil(2);
        for start in (0..log.len()).step_by(length) {
            let end = log.len().min(start + length);
            let dropped: Log = [&log[..start], &log[end..]].concat();
            let with_next = log[start..].iter().take(length + 1);
            let clicks: usize = with_next.map(|spin| spin.0).sum();
            for clicks in [without_turns(clicks, cells), at_most_100(clicks, cells)] {
                let mut merged = dropped.clone();
                if let Some(next) = merged.get_mut(start) {
                    next.0 = clicks;
                }
                logs.push((cells, merged));
            }
            // Plain deletion mostly turns a long log into nonsense, which is not worth the runs.
            if log.len() <= 8 {
                logs.push((cells, dropped));
            }
        }
    }
    logs
}

fn at_most_100(clicks: usize, cells: usize) -> usize {
    clicks - clicks.saturating_sub(MAX_CLICKS).next_multiple_of(cells)
}

fn drop_all_turns(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    vec![(cells, parts(&shortened(&puzzle(cells, log.to_vec()))))]
}

/// Makes the letters A, B, C... in the order that they first appear.
fn rename_in_order(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let ranks = ranks_by_first_sight(log.iter().map(|spin| spin.1));
    let renamed = log.iter().zip(ranks).map(|(it, rank)| (it.0, letter(rank)));
    vec![(cells, renamed.collect())]
}

fn ranks_by_first_sight(items: impl Iterator<Item = impl Eq + Hash>) -> Vec<usize> {
    let mut ranks = HashMap::new();
    let rank = |item| {
        let next = ranks.len();
        *ranks.entry(item).or_insert(next)
    };
    items.map(rank).collect()
}

/// Lays the stops out afresh, on this wheel and each smaller one, keeping which spins share a cell.
fn fewer_cells(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let totals = totals(&puzzle(cells, log.to_vec())).into_iter();
    let stops = Vec::from_iter(totals.map(|total| total as usize % cells));
    let ranks = ranks_by_first_sight(stops.iter());
    let side_by_side = Vec::from_iter(ranks.iter().map(|rank| rank + 1));
    let visited = side_by_side.iter().copied().max().unwrap_or(1);

    let mut logs = Vec::new();
    for fewer in 2..=cells {
        if fewer >= visited {
            // The same, with the unvisited cells squeezed out from the start or from the end.
            let unvisited: Vec<usize> = (1..cells).filter(|cell| !stops.contains(cell)).collect();
            let gone = (cells - fewer).min(unvisited.len());
            let squeeze = |gone: &[usize]| {
                let moved = |&stop: &usize| stop - gone.iter().filter(|&&cell| cell < stop).count();
                stops.iter().map(moved).collect()
            };
            let squeezed = [&unvisited[..gone], &unvisited[unvisited.len() - gone..]].map(squeeze);
            for stops in squeezed.iter().chain([&side_by_side]) {
                // With no whole turns, or as many as make each spin at least as long as it was.
                logs.push((fewer, relaid(fewer, stops, log, |_| 0)));
                logs.push((fewer, relaid(fewer, stops, log, |clicks| clicks)));
            }
        }
        logs.push((fewer, log.to_vec()));
        if log.len() <= 3 && log.iter().any(|spin| spin.0 > cells) {
            logs.push((fewer, relaid(fewer, &side_by_side, log, |_| MAX_CLICKS)));
        }
    }
    logs
}

/// The log that makes `stops`, with each spin at least `least(its old length)` where that fits.
fn relaid(cells: usize, stops: &[usize], log: &[(usize, char)], least: fn(usize) -> usize) -> Log {
    let mut at = 0;
    let spin = |(&stop, &(old, letter)): (&usize, &(usize, char))| {
        let shortest = without_turns(stop % cells + cells - at, cells);
        at = stop % cells;
        let clicks = shortest + least(old).saturating_sub(shortest).next_multiple_of(cells);
        (at_most_100(clicks, cells), letter)
    };
    stops.iter().zip(log).map(spin).collect()
}

/// Shortens one spin, alone or with the next making up for it.
fn shorter_spins(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let mut logs = Vec::new();
    for (index, &(clicks, _)) in log.iter().enumerate() {
        let turns = (clicks - 1) / cells;
        let mut cuts = vec![clicks - 1, turns * cells, turns.div_ceil(2) * cells];
        if log.len() <= 8 {
            cuts.extend([1, cells, turns.div_ceil(4) * cells]);
        }
        for cut in cuts.into_iter().filter(|cut| (1..clicks).contains(cut)) {
            let mut shorter = log.to_vec();
            shorter[index].0 -= cut;
            logs.push((cells, shorter.clone()));
            if let Some(next) = shorter.get_mut(index + 1) {
                next.0 = at_most_100(next.0 + cut % cells, cells);
                logs.push((cells, shorter));
            }
        }
    }
    logs
}

/// For the shortest logs, tries everything nearby that is cheap enough to try.
fn sweep(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let mut logs = Vec::new();
    match *log {
        [(clicks, letter)] => {
            logs.extend((1..clicks).map(|clicks| (cells, vec![(clicks, letter)])));
            for fewer in 2..cells {
                let near = [
                    1,
                    fewer - 1,
                    fewer,
                    fewer + 1,
                    2 * fewer,
                    clicks - 1,
                    99,
                    100,
                ];
                logs.extend(near.map(|clicks| (fewer, vec![(clicks, letter)])));
            }
        }
        [(a, first), (b, second)] => {
            // Each second spin after the shortest first one, and each split of the same sum.
            for (cells, second) in [(2, first), (2, second), (cells, first), (cells, second)] {
                logs.extend((1..a + b).map(|b| (cells, vec![(1, first), (b, second)])));
            }
            for sum in [a + b - 1, a + b] {
                logs.extend((1..sum).map(|a| (cells, vec![(a, first), (sum - a, second)])));
            }
        }
        [_, _, _] => {
            // Every pattern of cells and letters on the two smallest wheels.
            for (y, z) in [('A', 'A'), ('A', 'B'), ('B', 'A'), ('B', 'B'), ('B', 'C')] {
                for cells in 2..=3 {
                    logs.extend(pairs(cells).map(|(b, c)| (cells, vec![(1, 'A'), (b, y), (c, z)])));
                }
            }
        }
        _ => {}
    }
    logs
}

fn pairs(most: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=most).flat_map(move |a| (1..=most).map(move |b| (a, b)))
}

/// Swaps a letter with an earlier one throughout, or changes it in one spin.
fn earlier_letters(cells: usize, log: &[(usize, char)]) -> Vec<(usize, Log)> {
    let mut logs = Vec::new();
    for (index, &(_, old)) in log.iter().enumerate() {
        // A long log has too many spins to try the whole alphabet on each.
        let most = if log.len() <= 4 { 26 } else { 1 };
        for new in ('A'..old).take(most) {
            let swap = |&(clicks, letter): &(usize, char)| match letter {
                _ if letter == old => (clicks, new),
                _ if letter == new => (clicks, old),
                _ => (clicks, letter),
            };
            logs.push((cells, log.iter().map(swap).collect()));
            let mut changed = log.to_vec();
            changed[index].1 = new;
            logs.push((cells, changed));
        }
    }
    logs
}

/// The moves overlap, so the search as a whole can hide a broken one.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::engine::cases::{generated, literal};

    fn proposals(propose: Move, from: &Puzzle) -> Vec<Puzzle> {
        let logs = propose(from.cells(), &parts(from)).into_iter();
        logs.map(|(cells, log)| puzzle(cells, log)).collect()
    }

    #[test]
    fn each_move_makes_its_own_kind_of_proposal() {
        let moves: [(Move, &str, &[&str]); 9] = [
            (
                plain_logs,
                "4 4/9 Q/9 Q/9 Q/9 Q",
                &[
                    "2 2/100 A/100 A",
                    "3 3/1 A/1 B/1 C",
                    "3 4/1 A/1 B/1 C/1 A",
                    "2 3/1 A/1 B/1 B",
                ],
            ),
            (
                drop_spins,
                "7 3/60 A/50 B/3 C",
                &[
                    "7 2/96 B/3 C",
                    "7 2/5 B/3 C",
                    "7 2/50 B/3 C",
                    "7 2/60 A/53 C",
                    "7 1/1 C",
                ],
            ),
            (drop_all_turns, "5 2/13 A/10 B", &["5 2/3 A/5 B"]),
            (rename_in_order, "5 3/1 Z/1 C/1 Z", &["5 3/1 A/1 B/1 A"]),
            (
                fewer_cells,
                "7 3/2 A/3 B/11 A",
                &[
                    "5 3/1 A/2 B/3 A",
                    "5 3/2 A/7 B/13 A",
                    "2 3/1 A/1 B/1 A",
                    "2 3/99 A/99 B/99 A",
                    "4 3/2 A/3 B/11 A",
                ],
            ),
            (
                shorter_spins,
                "5 2/43 A/2 B",
                &[
                    "5 2/1 A/2 B",
                    "5 2/1 A/4 B",
                    "5 2/3 A/2 B",
                    "5 2/23 A/2 B",
                    "5 2/33 A/2 B",
                    "5 2/38 A/2 B",
                    "5 2/42 A/3 B",
                ],
            ),
            (
                sweep,
                "9 1/20 A",
                &["9 1/7 A", "5 1/4 A", "5 1/6 A", "5 1/10 A", "5 1/19 A"],
            ),
            (
                sweep,
                "5 2/4 A/7 B",
                &["2 2/1 A/10 A", "5 2/1 A/9 B", "5 2/3 A/7 B", "5 2/2 A/9 B"],
            ),
            (
                earlier_letters,
                "5 3/1 C/1 B/1 C",
                &["5 3/1 B/1 C/1 B", "5 3/1 A/1 B/1 A", "5 3/1 C/1 B/1 B"],
            ),
        ];
        for (propose, from, expected) in moves {
            let made = proposals(propose, &literal(from));
            for wanted in expected {
                assert!(made.contains(&literal(wanted)), "{from} to {wanted}");
            }
        }
    }

    #[test]
    fn a_smaller_wheel_keeps_which_spins_share_a_cell() {
        let story = |log: &Puzzle| -> Vec<_> {
            log.steps()
                .map(|step| (step.revisit_of, step.contradiction))
                .collect()
        };
        for case in generated(3).take(200) {
            let mut made = proposals(fewer_cells, &case.puzzle);
            made.retain(|log| log.spins() != case.puzzle.spins() && log.spins().len() > 3);
            let is_alike = |log: &Puzzle| log.fits_contest() && story(log) == story(&case.puzzle);
            assert!(made.iter().all(is_alike));
        }
    }
}
