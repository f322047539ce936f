//! The comparison and the slice, on a solution with one slip at a time.

use crate::engine::cases::{SAMPLES, literal};
use crate::engine::diagnose::{
    Act, Mistake, Slice, Stage, Wrong, compare_output, divergences, slice,
};
use crate::engine::trace::Value;
use crate::engine::trace::model_run::{Slip, model_run};

fn lines(slice: &Slice) -> Vec<usize> {
    slice.lines.iter().map(|line| line.line).collect()
}

#[test]
fn a_right_run_has_no_divergence() {
    for input in SAMPLES.into_iter().chain(["2 1/100 Z", "2 2/1 A/1 A"]) {
        assert!(
            divergences(&model_run(Slip::None, input)).is_empty(),
            "{input}"
        );
    }
}

#[test]
fn the_first_wrong_step_is_marked_and_what_is_right_is_left_out() {
    let (wheel, at) = (|| "wheel".to_owned(), "at".to_owned());
    #[rustfmt::skip]
    let rows = [
        (Slip::CellTooFew, "3 1/2 A", Mistake::EmptyWheel, Wrong::Length { name: wheel(), length: 2, cells: 3 }, 2, &[1, 2][..]),
        (Slip::SpinTooFew, "3 2/1 A/1 B", Mistake::SpinCount, Wrong::SpinCount { played: 1, spins: 2 }, 5, &[1, 5]),
        (Slip::OneDigit, "2 1/10 A", Mistake::MisreadInput, Wrong::Misread("10 A".into()), 6, &[1, 6]),
        (Slip::NoWrap, "2 1/3 A", Mistake::PositionOffWheel, Wrong::OffWheel { index: at, value: -1, first: 0, last: 1 }, 7, &[3, 7, 8]),
        (Slip::ClickTooMany, "5 2/1 A/1 B", Mistake::WrongMove, Wrong::Moved { spins: [1, 2], clicks: 1, from: 3, to: 1 }, 7, &[3, 7, 8]),
        (Slip::NoStore, "2 1/1 A", Mistake::WrongStore, Wrong::NotOnWheel { letter: 'A', name: wheel() }, 10, &[3, 7, 8, 10]),
    ];
    for (slip, input, mistake, wrong, marked, shown) in rows {
        let run = model_run(slip, input);
        let (found, divergence) = divergences(&run).remove(0);
        let slice = slice(&run, &divergence);
        assert_eq!(
            (found, slice.marked().line, &slice.wrong, &lines(&slice)[..]),
            (mistake, marked, &wrong, shown),
            "{slip:?}"
        );
    }
}

/// The slice of a run whose state is right, and whose output is wrong at `stage`.
fn of_output(slip: Slip, input: &str, stage: Stage) -> Slice {
    let run = model_run(slip, input);
    assert!(divergences(&run).is_empty());
    slice(&run, &compare_output(&run, stage).unwrap())
}

#[test]
fn a_false_bang_is_followed_through_its_flag_to_the_test_and_the_earlier_store() {
    let slice = of_output(Slip::RejectsRevisit, "2 2/1 A/2 A", Stage::Rejecting);
    let spins: Vec<_> = slice
        .lines
        .iter()
        .map(|line| (line.line, line.spin))
        .collect();
    assert_eq!(spins, [(10, Some(1)), (8, Some(2)), (9, Some(2))]);
    assert_eq!(slice.marked().acts, [Act::Tests(true)]);
    assert!(
        slice
            .marked()
            .used
            .contains(&("wheel[1]".into(), Value::Char('A')))
    );
}

#[test]
fn a_missed_contradiction_shows_the_test_that_let_it_through() {
    let slice = of_output(Slip::NoDuplicateCheck, "2 2/1 A/1 A", Stage::Accepting);
    assert_eq!(
        slice.wrong,
        Wrong::RuleBroken(literal("2 2/1 A/1 A").solve().unwrap_err())
    );
    assert_eq!((slice.marked().line, lines(&slice)), (10, vec![8, 10, 11]));
    assert_eq!(
        (slice.lines[0].spin, &slice.lines[0].acts[..]),
        (Some(2), &[Act::Tests(false)][..])
    );
}

#[test]
fn a_wrong_print_is_told_the_cells_that_were_needed() {
    let slice = of_output(Slip::PrintsFromZero, "3 2/1 A/1 B", Stage::Printing);
    assert_eq!(
        slice.wrong,
        Wrong::Cells {
            name: "wheel".into(),
            taken: vec![],
            needed: vec![1, 2, 0]
        }
    );
    assert_eq!(slice.marked().acts, [Act::Prints("?BA".into())]);
}
