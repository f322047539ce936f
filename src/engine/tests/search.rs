//! The suite and the shrinker, on modelled solutions.

use std::cell::Cell;
use std::collections::HashSet;

use super::Fault::{self, *};
use super::{Pretend, Printed, model, now};
use crate::Puzzle;
use crate::engine::cases::{Case, generated, literal, puzzle, size, suite};
use crate::engine::run::host::Setting;
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::search::{first_failure, minimise};

/// One for each mistake seen in public solutions that a model can have.
const COMMON: &[Fault] = &[
    NoDuplicateCheck,
    NegativeRemainder,
    CubedOffset,
    NegativeIndexInPrinting,
    Drift,
    OneDigit,
    LogHasNPlaces,
    GoesOn,
    GoesOnAfterDuplicate,
    Anticlockwise,
    RevisitOfCell,
    RevisitOfLetter,
    StartsAtZero,
    UnknownAs("\0"),
    UnknownAs(" "),
    UnknownAs("!"),
    PositionLost,
    DebugLines,
    OneWrap,
    UnknownsAreDuplicates,
    ClashOverwrites,
];

/// Rare faults whose smallest input is within reach of exhaustive search.
const RARE: &[Fault] = &[
    WheelHas24,
    NoPlaceForZ,
    ZNeverDuplicate,
    OnlyNeighboursCompared,
    LastCellNotCompared,
    VerdictOverwritten,
    StopsWhenFull,
    SumInByte,
    TwoDigitsAtMost,
    LaterLetterWins,
    ThirdVisitRejected,
];

fn judge(program: &dyn Fn(&Puzzle) -> Printed) -> Option<Counterexample> {
    let host = Pretend::new(program);
    let mut trials = host.trials();
    let first = now(first_failure(&mut trials, suite().into_iter(), &mut drop))?;
    Some(now(minimise(&mut trials, first, &mut drop)))
}

/// Shrinks `start`, with no other run to help.
fn shrink(program: &dyn Fn(&Puzzle) -> Printed, start: Puzzle) -> Counterexample {
    let host = Pretend::new(program);
    let mut trials = host.trials();
    let outcome = now(trials.once(&start, Setting::Usual));
    let first = Counterexample::new(String::new(), start, outcome);
    now(minimise(&mut trials, first, &mut drop))
}

fn verdict(faults: &[Fault], puzzle: &Puzzle) -> Verdict {
    match model(faults, puzzle) {
        Ok(printed) if printed.trim() == puzzle.answer() => Verdict::Accepted,
        Ok(_) => Verdict::WrongAnswer,
        Err(_) => Verdict::RuntimeError,
    }
}

/// Every list of `count` values from `values`, in order.
fn lists<T: Copy>(values: &[T], count: usize) -> impl Iterator<Item = Vec<T>> {
    (0..values.len().pow(count as u32)).map(move |number| {
        let digit = |place| values[number / values.len().pow(place) % values.len()];
        (0..count as u32).rev().map(digit).collect()
    })
}

/// The true minimum, by trying every input in order. The model treats all letters but Z alike,
/// so K letters from the start of the alphabet, and Z where it matters, stand for all.
fn exhaustive(faults: &[Fault], wanted: Verdict) -> Puzzle {
    let all_clicks: Vec<usize> = (1..=100).collect();
    let minds_z = faults.contains(&NoPlaceForZ) || faults.contains(&ZNeverDuplicate);
    for spins in 1..=3 {
        let letters: Vec<char> = ('A'..).take(spins).chain(minds_z.then_some('Z')).collect();
        let words: Vec<_> = lists(&letters, spins).collect();
        for cells in 2..=25 {
            for sum in spins..=100 * spins {
                let starts = lists(&all_clicks[..sum.min(100)], spins - 1);
                let splits = starts.filter_map(|start| {
                    let last = sum.checked_sub(start.iter().sum())?;
                    (1..=100)
                        .contains(&last)
                        .then(|| [start, vec![last]].concat())
                });
                let splits: Vec<_> = splits.collect();
                for word in &words {
                    for clicks in &splits {
                        let input = puzzle(cells, clicks.iter().copied().zip(word.iter().copied()));
                        if verdict(faults, &input) == wanted {
                            return input;
                        }
                    }
                }
            }
        }
    }
    panic!("{faults:?} needs more than three spins");
}

#[test]
fn every_fault_is_caught_and_shrunk_to_the_true_minimum() {
    for &fault in COMMON.iter().chain(RARE) {
        let solution = |puzzle: &Puzzle| model(&[fault], puzzle);
        let found = judge(&solution).unwrap_or_else(|| panic!("{fault:?} passes"));
        assert!(found.repeatable && !found.cut_short, "{fault:?}");
        let wanted = found.outcome.verdict;
        let minimum = exhaustive(&[fault], wanted);
        assert_eq!(found.puzzle, minimum, "{fault:?}");

        // Large cases must get there too, with no other run to help.
        let fails = |case: &Case| verdict(&[fault], &case.puzzle) == wanted;
        for case in generated(7).take(400).filter(fails).take(12) {
            assert_eq!(shrink(&solution, case.puzzle).puzzle, minimum, "{fault:?}");
        }
    }
}

#[test]
fn pairs_of_faults_shrink_to_the_true_minimum() {
    for (index, &first) in COMMON.iter().enumerate() {
        for &second in &COMMON[..index] {
            let faults = [first, second];
            let found = judge(&|puzzle: &Puzzle| model(&faults, puzzle)).unwrap();
            let minimum = exhaustive(&faults, found.outcome.verdict);
            assert_eq!(found.puzzle, minimum, "{faults:?}");
        }
    }
}

#[test]
fn faults_that_need_long_logs_shrink_to_the_fewest_spins() {
    for (fault, cells, spins) in [
        (LogHas(25), 2, 26),
        (LogHas(99), 2, 100),
        (SumInTwelveBits, 2, 41),
        (GuessesLastLetter, 25, 24),
    ] {
        let found = judge(&|input| model(&[fault], input)).unwrap().puzzle;
        let size = (found.cells(), found.spins().len());
        assert_eq!(size, (cells, spins), "{fault:?}");
    }
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let solution = |puzzle: &Puzzle| model(&[OneWrap, StartsAtZero], puzzle);
    let start = literal("7 3/50 A/2 B/3 C");
    let small = shrink(&solution, start).puzzle;
    assert_eq!(small, literal("2 1/4 A"));
    assert!(size(&literal("2 1/1 A")) < size(&small));
}

#[test]
fn few_time_outs_are_waited_for_and_no_input_runs_twice() {
    let seen = std::cell::RefCell::new(Vec::new());
    let hangs = Cell::new(0);
    let solution = |puzzle: &Puzzle| {
        seen.borrow_mut().push(puzzle.clone());
        let long = puzzle.spins().iter().map(|spin| spin.clicks()).sum::<u64>() > 3000;
        hangs.set(hangs.get() + usize::from(long));
        if long {
            Err("hang".to_owned())
        } else {
            Ok(puzzle.answer())
        }
    };
    assert!(shrink(&solution, puzzle(25, [(100, 'A'); 100])).cut_short);
    // The first run and the last are not the shrinker's own, and only the last is a repeat.
    assert!(hangs.get() <= 15 + 2);
    let seen = seen.borrow();
    assert_eq!(HashSet::<_>::from_iter(&*seen).len(), seen.len() - 1);

    let found = judge(&|puzzle: &Puzzle| model(&[HangsOnWholeTurn], puzzle)).unwrap();
    assert_eq!(found.outcome.verdict, Verdict::TimeLimit);
    assert_eq!(found.puzzle, literal("2 1/2 A"));
}

#[test]
fn a_program_that_changes_its_mind_is_not_repeatable() {
    let calls = Cell::new(0);
    let found = judge(&|_: &Puzzle| Ok(calls.replace(calls.get() + 1).to_string())).unwrap();
    assert!(!found.repeatable);
}
