//! One line of JSON for each solution. These keys are a promise: add to them, never change them.

use serde::Serialize;

use super::{Entry, outline};
use crate::engine::report::Report;
use crate::engine::report::counts::Samples;
use crate::engine::run::outcome::Verdict;
use crate::view::labels;
use crate::view::{Lang, escape};

#[derive(Default, Serialize)]
struct ReportJson<'a> {
    schema: u32,
    file: &'a str,
    language: Option<&'a str>,
    verdict: Option<&'a str>,
    cases: usize,
    counterexample: Option<CounterexampleJson<'a>>,
    findings: Vec<FindingJson<'a>>,
    notes: Vec<String>,
    time_ms: u128,
    memory_kb: u64,
    compiler_output: Option<String>,
    /// Why there is no verdict.
    error: Option<&'a str>,
    /// Whether kolo was stopped before the report was whole.
    incomplete: bool,
    passed: usize,
    samples: Option<Samples>,
    groups: Vec<GroupJson>,
}

#[derive(Serialize)]
struct GroupJson {
    group: &'static str,
    passed: usize,
    run: usize,
    total: usize,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    input: String,
    expected: String,
    actual: String,
    stderr: &'a str,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    id: &'a str,
    message: String,
    input: String,
    line: Option<usize>,
    source: Option<&'a str>,
    hint: String,
    lines: Vec<labels::LineJson<'a>>,
    what_to_do: String,
}

pub fn line(lang: Lang, entry: &Entry) -> String {
    let rest = match entry {
        Entry::Judged(report) => judged(lang, report),
        Entry::Unjudged { error, .. } => ReportJson {
            error: Some(error),
            ..ReportJson::default()
        },
    };
    escape::json(&ReportJson {
        schema: 1,
        file: entry.file(),
        language: entry.language_id(),
        incomplete: entry.is_stopped(),
        ..rest
    }) + "\n"
}

fn judged(lang: Lang, report: &Report) -> ReportJson<'_> {
    ReportJson {
        verdict: report.verdict().map(Verdict::code),
        cases: report.cases,
        passed: report.passed(),
        samples: report.samples,
        groups: (report.counts.iter())
            .map(|(group, count)| GroupJson {
                group: group.into(),
                passed: count.passed,
                run: count.run,
                total: count.total,
            })
            .collect(),
        counterexample: report
            .counterexample
            .as_ref()
            .map(|found| CounterexampleJson {
                input: found.puzzle.to_string(),
                expected: found.puzzle.answer(),
                actual: String::from_utf8_lossy(found.outcome.stdout.trim_ascii_end()).into(),
                stderr: &found.outcome.stderr,
            }),
        findings: (report.findings.iter())
            .map(|finding| FindingJson {
                id: finding.mistake().id(),
                message: lang.finding(finding),
                input: finding.input.to_string(),
                line: finding.line,
                source: finding.source.as_deref(),
                hint: lang.hint_for(finding),
                lines: Vec::from_iter(
                    labels::of_finding(lang, &report.code, finding)
                        .into_iter()
                        .map(labels::Line::json),
                ),
                what_to_do: lang.what_to_do(finding.mistake()),
            })
            .collect(),
        notes: report.notes.iter().map(|note| lang.note(note)).collect(),
        time_ms: report.usage.cpu.as_millis(),
        memory_kb: report.usage.bytes >> 10,
        compiler_output: outline::compiler_output(lang, report),
        ..ReportJson::default()
    }
}
