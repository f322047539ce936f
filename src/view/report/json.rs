//! One line of JSON for each solution. These keys are a promise: add to them, never change them.

use serde_json::{Value, json};

use super::{Entry, outline};
use crate::engine::diagnose::Finding;
use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::view::labels::{self, Line};
use crate::view::{Lang, escape};

pub fn line(lang: Lang, entry: &Entry) -> String {
    let blank = Report::default();
    let (report, error) = match entry {
        Entry::Judged(report) => (&**report, None),
        Entry::Unjudged { error, .. } => (&blank, Some(error)),
    };
    let counterexample = report.counterexample.as_ref().map(|found| {
        json!({
            "input": found.puzzle.to_string(),
            "expected": found.puzzle.answer(),
            "actual": String::from_utf8_lossy(found.outcome.stdout.trim_ascii_end()),
            "stderr": found.outcome.stderr,
        })
    });
    let groups = report.counts.iter().map(|(group, count)| {
        let group: &str = group.into();
        json!({"group": group, "passed": count.passed, "run": count.run, "total": count.total})
    });
    escape::json(&json!({
        "schema": 1,
        "file": entry.file(),
        "language": entry.language_id(),
        "verdict": report.verdict().map(Verdict::code),
        "cases": report.cases,
        "counterexample": counterexample,
        "findings": Value::from_iter(report.findings.iter().map(|one| finding(lang, &report.code, one))),
        "notes": Value::from_iter(report.notes.iter().map(|note| lang.note(note))),
        "time_ms": report.usage.cpu.as_millis(),
        "memory_kb": report.usage.bytes >> 10,
        "compiler_output": outline::compiler_output(lang, report),
        "error": error,
        "incomplete": entry.is_stopped(),
        "passed": report.passed(),
        "samples": report.samples,
        "groups": Value::from_iter(groups),
    })) + "\n"
}

fn finding(lang: Lang, code: &str, finding: &Finding) -> Value {
    let source = finding.line.and_then(|line| code.lines().nth(line - 1));
    json!({
        "id": finding.mistake.id(),
        "message": lang.finding(finding),
        "input": finding.input.to_string(),
        "line": finding.line,
        "source": source.map(str::trim),
        "hint": lang.hint_for(finding),
        "lines": Value::from_iter(labels::of_finding(lang, code, finding).iter().map(Line::json)),
        "what_to_do": lang.what_to_do(finding.mistake),
    })
}
