//! A panic in the diagnosis costs only the diagnosis.

use std::cell::Cell;

use super::{Fault, Pretend, model};
use crate::Puzzle;
use crate::engine::Plan;
use crate::engine::note::Note;
use crate::engine::report::Phase;
use crate::engine::run::outcome::Verdict;

#[test]
fn the_verdict_and_the_counterexample_stand() {
    let (is_armed, has_panicked) = (Cell::new(false), Cell::new(false));
    let host = Pretend(|input: &Puzzle| {
        assert!(!is_armed.get() || has_panicked.replace(true), "on purpose");
        model(&[Fault::NoDuplicateCheck], input)
    });
    let report = host.judge(&Plan::default(), &mut |report| {
        is_armed.set(report.phase == Phase::Diagnosing)
    });
    assert_eq!(
        (report.verdict(), report.phase),
        (Some(Verdict::WrongAnswer), Phase::Done)
    );
    assert_eq!(
        report.counterexample.unwrap().puzzle.to_string(),
        "2 2\n1 A\n1 A\n"
    );
    assert_eq!(
        (report.notes, report.findings),
        (vec![Note::DiagnosisFailed], vec![])
    );
    assert_eq!(report.samples, Some([Some(true); 3]));
}
