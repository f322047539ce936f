//! What is right is not blamed.

use kolo::engine::cases::{literal, sample};
use kolo::engine::diagnose::{Stage, divergences, long_control};
use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::{can_trace, roles_input};

use super::labels::Program;
use super::slips::slips;
use super::{for_each, judge, programs, say, snapshot, traced_run};

fn right_programs() -> Vec<Program> {
    let mut programs = programs(&["right", "slips"]);
    programs.retain(|program| can_trace(program.language));
    programs
}

/// The detectors are asked directly, as the check would drop whatever they saw in a right run.
#[test]
fn no_detector_fires_on_them() {
    let others = [
        "2 1/1 A",
        "3 2/21 A/100 B",
        "2 3/1 A/2 B/1 C",
        "5 3/1 A/12 A/3 B",
        "25 3/25 Z/50 Z/24 A",
    ];
    let inputs = [
        [sample(2), roles_input(), long_control()].to_vec(),
        others.map(literal).to_vec(),
    ]
    .concat();
    let fired = for_each(&right_programs(), |program, cache| {
        let fired = |input| {
            let traced = traced_run(program, cache, input)
                .unwrap()
                .traced
                .expect("it is traced");
            let seen = divergences(&traced).into_iter().next()?.seen;
            Some(format!(
                "{} on {:?}: {seen:?}",
                program.name,
                input.to_string()
            ))
        };
        inputs.iter().find_map(fired)
    });
    let fired: Vec<String> = fired.into_iter().flatten().collect();
    assert!(fired.is_empty(), "{}", fired.join("\n"));
}

/// Each gets the first slip that makes it fail, on a line that prints the wheel.
#[test]
fn a_fault_in_the_printing_is_not_laid_on_what_comes_before() {
    let blamed = for_each(&right_programs(), |program, cache| {
        let trace = &traced_run(program, cache, &sample(2))
            .unwrap()
            .traced
            .unwrap()
            .trace;
        let lines: Vec<usize> = trace
            .printers()
            .map(|step| trace.steps[step].line)
            .collect();
        let mut planted = slips(program.language, &program.text);
        planted.retain(|slip| lines.contains(&slip.lines[0]));
        let mut reports = planted.into_iter().map(|slip| {
            judge(
                &Program {
                    text: slip.text,
                    ..program.clone()
                },
                cache,
            )
        });
        let fails = |verdict| !matches!(verdict, Some(Verdict::Accepted | Verdict::CompileError));
        let report = reports
            .find(|report| fails(report.verdict()))
            .expect("some slip fails");
        let traced = report
            .findings
            .iter()
            .filter_map(|one| one.location.as_ref());
        let mut seen = report
            .findings
            .iter()
            .map(|one| &one.seen)
            .chain(traced.map(|one| &one.seen));
        let is_blamed = seen.any(|seen| {
            matches!(
                seen.mistake().stage(),
                Stage::Reading | Stage::Sizing | Stage::Turning | Stage::Storing
            )
        });
        is_blamed.then(|| {
            format!(
                "{}\n{}\n{}",
                program.name,
                report.code,
                snapshot::of_report(&report)
            )
        })
    });
    let blamed: Vec<String> = blamed.into_iter().flatten().collect();
    blamed.iter().for_each(|report| say(report));
    assert!(blamed.is_empty());
}
