//! A panic in the diagnosis costs only the diagnosis.

use std::cell::Cell;

use super::{Fault, Pretend, model};
use crate::engine::Plan;
use crate::engine::cases::literal;
use crate::engine::note::Note;
use crate::engine::report::Phase;
use crate::engine::run::outcome::Verdict;

#[test]
fn the_verdict_and_the_counterexample_stand() {
    let (is_armed, has_panicked) = (Cell::new(false), Cell::new(false));
    let host = Pretend::new(|input| {
        assert!(!is_armed.get() || has_panicked.replace(true), "on purpose");
        model(&[Fault::NoDuplicateCheck], input)
    });
    let report = host.judge(&Plan::default(), &mut |report| {
        is_armed.set(report.phase == Phase::Diagnosing)
    });
    assert_eq!(report.verdict(), Some(Verdict::WrongAnswer));
    assert_eq!(report.phase, Phase::Done);
    assert_eq!(
        report.counterexample.unwrap().puzzle,
        literal("2 2/1 A/1 A")
    );
    assert_eq!(report.notes, [Note::DiagnosisFailed]);
    assert_eq!(report.findings, []);
    assert_eq!(report.samples, Some([Some(true); 3]));
}
