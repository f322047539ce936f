//! What is right is not blamed. Each function says what was, if anything.

use kolo::engine::cases::{literal, sample};
use kolo::engine::diagnose::{Stage, divergences, long_control};
use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::roles_input;

use super::cache::Cache;
use super::labels::Program;
use super::slips::slips;
use super::{judge, snapshot, traced_run};

/// The detectors are asked directly, as the check would drop whatever they saw in a right run.
pub fn detector_that_fires(program: &Program, cache: &Cache) -> Option<String> {
    let others = [
        "2 1/1 A",
        "3 2/21 A/100 B",
        "2 3/1 A/2 B/1 C",
        "5 3/1 A/12 A/3 B",
        "25 3/25 Z/50 Z/24 A",
    ];
    let mut inputs = [sample(2), roles_input(), long_control()]
        .into_iter()
        .chain(others.map(literal));
    inputs.find_map(|input| {
        cache.forget_asking();
        let traced = traced_run(program, cache, &input)
            .unwrap()
            .traced
            .expect("it is traced");
        let seen = divergences(&traced).into_iter().next()?.seen;
        Some(format!(
            "on {:?} a detector sees {seen:?}",
            input.to_string()
        ))
    })
}

/// It gets the first slip that makes it fail, on a line that prints the wheel. Nothing may then be
/// said of what comes before the printing.
pub fn blame_for_a_planted_print(program: &Program, cache: &Cache) -> Option<String> {
    cache.forget_asking();
    let run = traced_run(program, cache, &sample(2))
        .unwrap()
        .traced
        .unwrap();
    let is_printing = |line: usize| {
        let mut steps = run
            .trace
            .all()
            .filter(|&step| run.trace.steps[step].line == line);
        steps.clone().any(|step| run.trace.site(step).prints)
            || steps.next().is_some_and(|first| {
                run.tail().contains(&first)
                    && run.trace.steps[first].outcome.is_none()
                    && run.trace.steps[first]
                        .writes
                        .iter()
                        .all(|write| !run.is_wheel(write.variable))
                    && run.trace.steps[first]
                        .reads
                        .iter()
                        .any(|read| run.is_wheel(read.variable))
            })
    };
    let mut planted = slips(program.language, &program.text);
    planted.retain(|slip| is_printing(slip.lines[0]));
    // Some print in one call, which has no room for a slip.
    let other_mark = program
        .text
        .replace("\"!\"", "\"-1\"")
        .replace("'!'", "'X'");
    let texts = planted
        .into_iter()
        .map(|slip| slip.text)
        .chain([other_mark]);
    let mut reports = texts.map(|text| {
        judge(
            &Program {
                text,
                ..program.clone()
            },
            cache,
        )
    });
    let fails = |verdict| !matches!(verdict, Some(Verdict::Accepted | Verdict::CompileError));
    let Some(report) = reports.find(|report| fails(report.verdict())) else {
        return Some("no fault can be planted in its printing".into());
    };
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
            "with a fault in its printing\n{}\n{}",
            report.code,
            snapshot::of_report(&report)
        )
    })
}
