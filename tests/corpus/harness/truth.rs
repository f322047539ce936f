//! What must hold of every report: each value that it shows is in the trace, and its hints suppose no code.

use kolo::engine::diagnose::{Act, Finding, Slice};
use kolo::engine::report::Report;
use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::{Trace, Value};
use kolo::view::Lang;

use super::cache::Cache;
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
            let run = cache.trace(&fixture.source(), &finding.input);
            assert_values_are_in(&run.traced.expect("it is traced").trace, slice);
        }
    }
}

fn assert_hints_quote_the_source(finding: &Finding, code: &str) {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_alphanumeric())
    }
    let hints = |lang: Lang| [lang.hint_for(finding), lang.what_to_do(finding.mistake)];
    for hint in [Lang::En, Lang::Ko].map(hints).concat() {
        for word in hint.split('`').skip(1).step_by(2).flat_map(words) {
            let is_there = word.is_empty() || words(code).any(|own| own == word);
            assert!(is_there, "the source has no `{word}`: {hint}");
        }
    }
}

/// `name` is a variable's, or one item's, as in `wheel[2]` or `seen['A']`.
fn assert_held(trace: &Trace, name: &str, value: &Value) {
    let mut parts = name.split(['[', ']']);
    let variable = parts.next().unwrap();
    let number = |index: &str| index.parse().unwrap_or_else(|_| index.as_bytes()[1].into());
    let index: Option<i64> = parts.next().map(number);
    let is_it = |held: &Value| match (index, held.length()) {
        (Some(index @ ..0), Some(length)) => held.cell(index + length as i64) == Some(value),
        (Some(index), _) => held.cell(index) == Some(value),
        (None, _) => held == value,
    };
    let mut named = trace.variables().filter(|&one| trace.name(one) == variable);
    let was_held = named.any(|one| trace.values(one).any(|(_, held)| is_it(held)));
    assert!(was_held, "{name} never is {value}");
}

fn assert_values_are_in(trace: &Trace, slice: &Slice) {
    assert!(slice.lines.len() <= 5);
    let held = |name: &str, value: &Value| assert_held(trace, name, value);
    for line in &slice.lines {
        assert!(line.step.is_none_or(|step| trace[step].line == line.line));
        assert!(line.spin <= Some(trace.input.spins().len()));
        line.used.iter().for_each(|(name, value)| held(name, value));
        let steps = || trace.steps.iter().filter(|step| step.line == line.line);
        for act in &line.acts {
            match act {
                Act::Sets { name, old, new } => {
                    old.iter().chain([new]).for_each(|it| held(name, it))
                }
                Act::Fills(name, indexes, value) => indexes
                    .clone()
                    .for_each(|index| held(&format!("{name}[{index}]"), value)),
                Act::Keeps((name, value)) => held(name, value),
                Act::Loops(_, Some((name, values))) => values.iter().for_each(|it| held(name, it)),
                Act::Tests(outcome) => assert!(steps().any(|step| step.outcome == Some(*outcome))),
                Act::Prints(_) => assert!(steps().any(|step| !step.printed.is_empty())),
                _ => {}
            }
        }
    }
}
