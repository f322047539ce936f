//! Nothing that is right is blamed.

use std::sync::Arc;

use kolo::Puzzle;
use kolo::engine::cases::{literal, sample};
use kolo::engine::diagnose::{divergences, long_control};
use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::{TracedRun, roles_input};
use kolo::view::Lang;
use kolo::view::report::single_run;
use serde_json::Value;

use super::cache::Cache;
use super::labels::Fixture;
use super::slips::slips;
use super::snapshot;

fn trace(fixture: &Fixture, cache: &Cache, input: &Puzzle) -> Arc<TracedRun> {
    let run = cache.trace(&fixture.source(), input);
    run.traced.expect("it is traced")
}

/// What `--trace` says of sample 2, and whether each "Your wheel" in it is true.
pub fn shown_on_a_sample(fixture: &Fixture, cache: &Cache) -> (String, bool) {
    let sample = sample(2);
    let run = cache.trace(&fixture.source(), &sample);
    let json: Value = serde_json::from_str(&single_run::json(Lang::En, "", &run)).unwrap();
    let mut said = snapshot::of_trace(&json["trace"]);
    let method = single_run::shown(&run).and_then(|shown| shown.method(Lang::En));
    said.extend(method.map(|method| format!("Method: {method}\n")));

    let wheels = &json["trace"]["wheels"];
    let truths: Vec<String> = sample.steps().map(|step| step.wheel.to_string()).collect();
    // A program that plays the log backwards holds a part of the answer after each spin.
    let (is_backwards, answer) = (wheels[0]["spin"].as_u64() > Some(2), sample.answer());
    let is_true = |shown: &Value| {
        let wheel = shown["wheel"].as_str().unwrap();
        let mut cells = wheel.chars().zip(answer.chars());
        wheel == truths[shown["spin"].as_u64().unwrap() as usize - 1]
            || is_backwards && cells.all(|(cell, right)| [right, '?'].contains(&cell))
    };
    (said, wheels.as_array().into_iter().flatten().all(is_true))
}

/// The comparison and the detectors are asked directly, as the check would drop whatever they saw in a right run.
pub fn assert_nothing_diverges(fixture: &Fixture, cache: &Cache) {
    let others = [
        "2 1/1 A",
        "3 2/21 A/100 B",
        "2 3/1 A/2 B/1 C",
        "5 3/1 A/12 A/3 B",
        "25 3/25 Z/50 Z/24 A",
    ];
    let controls = [sample(2), roles_input(), long_control()];
    for input in controls.into_iter().chain(others.map(literal)) {
        let found = divergences(&trace(fixture, cache, &input)).into_iter();
        let seen = Vec::from_iter(found.map(|(mistake, one)| (mistake, one.wrong)));
        assert_eq!(seen, [], "{} on\n{input}", fixture.path);
    }
}

/// Plants the first slip that makes the program fail, on a line that prints the wheel. The report
/// may then blame nothing that comes before the printing.
pub fn assert_printing_is_blamed_for_its_slip(fixture: &Fixture, cache: &Cache) {
    let run = trace(fixture, cache, &sample(2));
    let planted = slips(fixture.language, &fixture.text).into_iter();
    let planted = planted.filter(|slip| is_printing(&run, slip.lines[0]));
    // Some programs print in one call, which has no room for a slip.
    let other_mark = (fixture.text.replace("\"!\"", "\"-1\"")).replace("'!'", "'X'");
    let texts = planted.map(|slip| slip.text).chain([other_mark]);
    let mut reports = texts.map(|text| cache.judge(&fixture.source_with(&text)));
    let fails = |verdict| !matches!(verdict, Some(Verdict::Accepted | Verdict::CompileError));
    let report = reports.find(|report| fails(report.verdict()));
    let report = report.expect("a slip can be planted in its printing");
    assert!(
        !(report.findings.iter()).any(|found| found.mistake.stage().has_one_fault()),
        "{} with a slip in its printing:\n{}\n{}",
        fixture.path,
        report.code,
        snapshot::of_report(&report)
    );
}

/// Whether `line` prints, or only reads the wheel after the last spin.
fn is_printing(run: &TracedRun, line: usize) -> bool {
    let mut steps = run.all().filter(|&step| run[step].line == line);
    steps.clone().any(|step| run.site(step).prints)
        || steps.next().is_some_and(|first| {
            let step = &run[first];
            run.tail().contains(&first)
                && step.outcome.is_none()
                && !step.writes.iter().any(|write| run.is_wheel(write.variable))
                && step.reads.iter().any(|read| run.is_wheel(read.variable))
        })
}
