//! What must hold of every report: each value that it shows is in the trace, and its hints suppose no code.

use kolo::engine::diagnose::{Act, Finding, Slice};
use kolo::engine::report::Report;
use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::{Trace, Value};
use kolo::view::Lang;

use super::cache::{Cache, traced_run};
use super::labels::Fixture;

pub fn assert_holds(fixture: &Fixture, cache: &Cache, report: &Report) {
    let first = report.findings.first().and_then(|first| first.verdict);
    assert!(
        (report.verdict(), first) != (Some(Verdict::WrongAnswer), Some(Verdict::RuntimeError)),
        "WA stands over a crash"
    );
    for finding in &report.findings {
        assert_hints_quote_the_source(finding, &report.code);
        if let Some(slice) = &finding.slice {
            // The program is traced afresh, so the values are not checked against the data that they came from.
            cache.rewind();
            let run = traced_run(cache, &fixture.source(), &finding.input).unwrap();
            assert_values_are_in(&run.traced.expect("it is traced").trace, slice);
        }
    }
}

fn assert_hints_quote_the_source(finding: &Finding, code: &str) {
    let words = |text: &str| {
        Vec::from_iter(
            text.split(|c: char| !c.is_ascii_alphanumeric())
                .filter(|word| !word.is_empty())
                .map(String::from),
        )
    };
    for hint in [Lang::En, Lang::Ko]
        .into_iter()
        .flat_map(|lang| [lang.hint_for(finding), lang.what_to_do(finding.mistake())])
    {
        for word in hint.split('`').skip(1).step_by(2).flat_map(words) {
            assert!(
                words(code).contains(&word),
                "the source has no `{word}`: {hint}"
            );
        }
    }
}

fn assert_values_are_in(trace: &Trace, slice: &Slice) {
    assert!(slice.lines.len() <= 5);
    // `name` is a variable's, or one item's, as in `wheel[2]`.
    let assert_held = |name: &str, value: &Value| {
        let (variable, index) = name
            .split_once('[')
            .map_or((name, None), |(variable, rest)| {
                (variable, Some(&rest[..rest.len() - 1]))
            });
        let is_it = |held: &Value| match index.map(|index| {
            index
                .parse()
                .ok()
                .or(index.chars().nth(1).map(|c| c as i64))
                .unwrap()
        }) {
            Some(index @ ..0) if held.length().is_some() => {
                held.cell(index + held.items().len() as i64) == Some(value)
            }
            Some(index) => held.cell(index) == Some(value),
            None => held == value,
        };
        let mut named =
            (0..trace.symbols.variables.len()).filter(|&one| trace.name(one) == variable);
        assert!(
            named.any(|one| trace.values(one).any(|(_, held)| is_it(held))),
            "{name} never is {value}"
        );
    };
    for line in &slice.lines {
        assert!(
            line.step
                .is_none_or(|step| trace.steps[step].line == line.line)
                && line.spin <= Some(trace.input.spins().len())
        );
        line.used
            .iter()
            .for_each(|(name, value)| assert_held(name, value));
        for act in &line.acts {
            match act {
                Act::Sets { name, old, new } => old
                    .iter()
                    .chain([new])
                    .for_each(|value| assert_held(name, value)),
                Act::Fills {
                    name,
                    first,
                    last,
                    value,
                } => (*first..=*last)
                    .for_each(|index| assert_held(&format!("{name}[{index}]"), value)),
                Act::Keeps((name, value)) => assert_held(name, value),
                Act::Loops(_, Some((name, values))) => {
                    values.iter().for_each(|value| assert_held(name, value))
                }
                Act::Tests(outcome) => assert!(trace.steps.iter().any(|step| (
                    step.line,
                    step.outcome
                ) == (
                    line.line,
                    Some(*outcome)
                ))),
                Act::Prints(_) => assert!(
                    trace
                        .steps
                        .iter()
                        .any(|step| step.line == line.line && !step.printed.is_empty())
                ),
                Act::Names(_)
                | Act::Namesake(..)
                | Act::Declares(_)
                | Act::Loops(..)
                | Act::DoesNothing
                | Act::Runs
                | Act::NotRun => {}
            }
        }
    }
}
