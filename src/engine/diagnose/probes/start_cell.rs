//! `start-cell`: every wheel is a rotation, whichever way round, and one starts elsewhere.
//!
//! ```text
//! print("".join(wheel))  # from cell 0, wherever the pointer is
//! ```

use super::{Finding, ProbeRunner, Seen};
use crate::engine::diagnose::printed_wheel::{self, PrintedWheel};

pub fn probe(runner: &ProbeRunner) -> Option<Finding> {
    // An answer printed back to front has the right cell at its other end.
    let wheels = printed_wheel::reliable(runner)
        .filter(|wheels| !wheels.iter().all(PrintedWheel::is_backwards))?;
    let first = wheels.iter().find(|wheel| wheel.starts_wrong())?;
    Some(Seen::WrongStart.on(&first.log))
}

#[test]
fn a_wheel_in_the_debug_lines_is_not_taken_for_the_answer() {
    use crate::engine::tests::{Fault, model, report_on};
    // The array as it is stored, printed after the right answer.
    let report = report_on(|input| {
        Ok(format!(
            "{}\n{}",
            input.answer(),
            model(&[Fault::StartsOneLate], input)?
        ))
    });
    assert_eq!(report.findings[0].seen, Seen::ExtraText);
    assert!(
        report
            .findings
            .iter()
            .all(|finding| finding.seen != Seen::WrongStart)
    );
}
