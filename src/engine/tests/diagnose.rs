//! The probes, on modelled solutions with known mistakes.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::Fault::{self, *};
use super::model::FORMS;
use super::{Pretend, Printed, model, now, report_on, seen, seen_in, seen_where};
use crate::Puzzle;
use crate::engine::cases::{Dice, parts, puzzle, suite};
use crate::engine::diagnose::{BuildInfo, Finding, Mistake as M, accepted};
use crate::engine::note::Note;

fn findings(faults: &[Fault]) -> Vec<Finding> {
    report_on(|input| model(faults, input)).findings
}

fn names(findings: &[Finding]) -> Vec<M> {
    findings.iter().map(|finding| finding.mistake).collect()
}

/// Whether all of a bundle's mistakes are named. It panics if any other is.
fn fully_named(bundle: &[(M, Fault)]) -> bool {
    let faults: Vec<Fault> = bundle.iter().map(|&(_, fault)| fault).collect();
    let made: BTreeSet<M> = bundle.iter().map(|&(mistake, _)| mistake).collect();
    let found = findings(&faults);
    let named: BTreeSet<M> = names(&found).into_iter().collect();
    assert!(named.is_subset(&made), "{faults:?} is accused of {found:?}");
    named == made
}

fn all_forms() -> Vec<(M, Fault)> {
    let forms = FORMS
        .iter()
        .flat_map(|&(mistake, faults)| faults.iter().map(move |&fault| (mistake, fault)));
    forms.collect()
}

#[test]
fn every_single_mistake_is_named() {
    for (mistake, fault) in all_forms().into_iter().chain([(M::NoOutput, Silent)]) {
        let found = findings(&[fault]);
        assert_eq!(names(&found), [mistake], "{fault:?}");
    }
}

#[test]
fn pairs_are_named_and_never_falsely() {
    let forms = all_forms();
    let (mut pairs, mut missed) = (0, Vec::new());
    for &first in &forms {
        for &second in forms.iter().filter(|second| first.0 < second.0) {
            pairs += 1;
            missed.extend((!fully_named(&[first, second])).then_some((first.1, second.1)));
        }
    }
    assert!(missed.len() * 100 <= 3 * pairs, "missed: {missed:?}");
}

#[test]
fn bundles_of_up_to_five_are_never_named_falsely() {
    let mut dice = Dice::new(4);
    for (size, least) in [(3, 245), (4, 210), (5, 165)] {
        let bundle = |_| {
            let mut forms = FORMS.to_vec();
            dice.shuffle(&mut forms);
            let pick = |&(mistake, faults): &(M, &[Fault])| {
                (mistake, faults[dice.roll(0..=faults.len() - 1)])
            };
            forms[..size].iter().map(pick).collect::<Vec<_>>()
        };
        let named = (0..300).map(bundle).filter(|it| fully_named(it)).count();
        assert!(named >= least, "{named} of 300 bundles of {size}");
    }
}

#[test]
fn rare_faults_are_named_for_what_they_do() {
    for (fault, expected) in [
        (ZNeverDuplicate, &[M::DuplicateLetter][..]),
        (OnlyNeighboursCompared, &[M::DuplicateLetter]),
        (LastCellNotCompared, &[M::DuplicateLetter]),
        (LaterLetterWins, &[M::CellClash]),
        (VerdictOverwritten, &[M::CellClash, M::DuplicateLetter]),
        (ThirdVisitRejected, &[M::Revisit]),
        (NoPlaceForZ, &[M::OutOfBounds]),
        (NegativeIndexInPrinting, &[M::OutOfBounds]),
        (LogHas(25), &[M::OutOfBounds]),
        (Drift, &[M::LargeSpin]),
        (SumInByte, &[M::LargeSpin]),
        (TwoDigitsAtMost, &[M::LargeSpin]),
    ] {
        let mut named = names(&findings(&[fault]));
        named.sort();
        assert_eq!(named, expected, "{fault:?}");
    }
}

#[test]
fn what_fails_the_samples_comes_first_and_what_crashes_under_wa_last() {
    assert_eq!(
        names(&findings(&[StartsAtZero, NoDuplicateCheck, OneWrap])),
        [M::StartCell, M::DuplicateLetter, M::LargeSpin]
    );
}

/// A right solution, except that it sees each spin as `change` makes it.
fn misreading(change: fn(usize, usize) -> usize) -> impl Fn(&Puzzle) -> Printed {
    move |input| {
        let spins = parts(input)
            .into_iter()
            .map(|(clicks, letter)| (change(clicks, input.cells()), letter));
        Ok(puzzle(input.cells(), spins).answer())
    }
}

#[test]
fn side_effects_of_a_wrong_movement_are_not_blamed_on_the_rules() {
    let changes: [fn(usize, usize) -> usize; 6] = [
        |clicks, _| clicks + 1,
        |clicks, _| clicks - 1,
        |clicks, _| clicks * 2,
        |_, _| 1,
        |_, _| 0,
        |clicks, cells| (clicks % cells).max(1),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        assert_eq!(seen(misreading(change)), [""; 0], "{index}");
    }
}

#[test]
fn stubs_are_accused_of_nothing() {
    assert_eq!(seen_in(|_| "HONITAVR".into()), [""; 0]);
    assert_eq!(seen_in(|_| "Hello, World!".into()), [""; 0]);
    assert_eq!(seen(|input| Ok("?".repeat(input.cells()))), [""; 0]);
}

#[test]
fn a_program_that_is_not_repeatable_is_not_probed() {
    let calls = Cell::new(0);
    let rubbish = || calls.replace(calls.get() + 1).to_string();
    assert_eq!(seen_in(|answer| answer.replace('?', &rubbish())), [""; 0]);
}

#[test]
fn without_a_name_it_says_what_it_saw() {
    let notes = |change: fn(String) -> String| report_on(|input| Ok(change(input.answer()))).notes;
    let no_letters = notes(|answer| answer.replace(|c: char| c.is_ascii_uppercase(), "x"));
    assert!(no_letters.contains(&Note::NoLetterPrinted));
    let twice = notes(|answer| answer.repeat(1 + usize::from(answer.contains('?'))));
    assert!(twice.contains(&Note::WrongLength {
        printed: 4,
        cells: 2
    }));
    let misplaced = report_on(misreading(|clicks, _| clicks + 1)).notes;
    assert!(misplaced.contains(&Note::LettersMisplaced));
    assert_eq!(notes(|_| "!".into()), [Note::NoSteps]);
}

/// Each of these does what some probe looks for, but fails that probe's control.
#[test]
fn a_probe_whose_control_fails_names_nothing() {
    let found = [
        seen_where(|input| input.spins().len() > 1, "!"),
        seen_where(|input| input.spins().len() == 1, "!"),
        seen_where(|input| input.cells() > 2, "!"),
        seen_where(|input| input.cells() == 4, "!"),
        seen_where(|input| input.spins().len() > 1, ""),
        seen_in(|answer| answer.trim_end_matches('?').into()),
        seen(|input| match input.spins().len() {
            4.. => Ok("A".repeat(input.cells())),
            _ => Ok(input.answer()),
        }),
    ];
    assert!(found.iter().all(Vec::is_empty), "{found:?}");
}

#[test]
fn after_a_pass_the_builds_are_contrasted_only_if_each_repeats() {
    // The checked build prints rubbish on its first `wrong_runs` runs.
    let diagnosis = |wrong_runs: usize| {
        let runs = Cell::new(0);
        let ordinary = Pretend::new(|input| Ok(input.answer()));
        let checked = Pretend::new(|input| match runs.replace(runs.get() + 1) < wrong_runs {
            true => Ok("#".into()),
            false => Ok(input.answer()),
        });
        let (mut trials, mut checked) = (ordinary.trials(), checked.trials());
        trials.allow(1);
        now(trials.run_all(&[suite().remove(0).puzzle]));
        let build_info = BuildInfo::default();
        now(accepted(&mut trials, Some(&mut checked), &build_info))
    };
    assert_eq!(names(&diagnosis(usize::MAX).findings), [M::BuildDependent]);
    let by_chance = diagnosis(1);
    assert_eq!(names(&by_chance.findings), []);
    assert_eq!(by_chance.notes, [Note::NotRepeatable]);
}
