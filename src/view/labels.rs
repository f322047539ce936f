//! The lines of a finding with their labels, as every format tells them.

use serde_json::json;

use super::words::listed;
use super::{Lang, escape};
use crate::engine::diagnose::{Act, Detail, Finding, Slice, SliceLine};
use crate::engine::trace::{StepId, Value};

pub struct Line<'a> {
    pub line: usize,
    pub source: &'a str,
    /// What the line did. Like `wrong`, it is plain text, escaped for a terminal.
    pub label: String,
    /// What is wrong, on the one line where the run goes wrong.
    pub wrong: Option<String>,
    pub step: Option<StepId>,
}

impl<'a> Line<'a> {
    /// A line that a compiler or a runtime names.
    pub fn named(code: &'a str, line: usize, wrong: String) -> Self {
        let source = code.lines().nth(line.wrapping_sub(1));
        Self {
            line,
            source: source.unwrap_or_default().trim(),
            label: String::new(),
            wrong: Some(wrong),
            step: None,
        }
    }

    pub fn why(&self) -> String {
        let parts = [&*self.label, self.wrong.as_deref().unwrap_or_default()];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ← ")
    }

    pub fn json(&self) -> serde_json::Value {
        json!({"line": self.line, "source": self.source, "why": self.why(), "wrong": self.wrong.is_some()})
    }
}

/// In the order in which they ran. With no trace, there is at most the line that an error names.
pub fn of_finding<'a>(lang: Lang, code: &'a str, finding: &Finding) -> Vec<Line<'a>> {
    if let Some(slice) = &finding.slice {
        return of_slice(lang, code, slice, finding.input.cells());
    }
    let wrong = match &finding.detail {
        Some(Detail::Unset(name)) => lang.wrong_unset(&escape::line(name)),
        Some(Detail::File(_)) if finding.has_evidence() => lang.opens_the_file(),
        _ => lang.wrong_fails(),
    };
    Vec::from_iter(finding.line.map(|line| Line::named(code, line, wrong)))
}

pub fn of_slice<'a>(lang: Lang, code: &'a str, slice: &Slice, cells: usize) -> Vec<Line<'a>> {
    let line = |one: &SliceLine| Line {
        label: escape::line(&label(lang, one, cells)),
        wrong: (one.step == Some(slice.step)).then(|| wrong(lang, slice, cells)),
        step: one.step,
        ..Line::named(code, one.line, String::new())
    };
    slice.lines.iter().map(line).collect()
}

/// What is wrong at the slice's marked step.
pub fn wrong(lang: Lang, slice: &Slice, cells: usize) -> String {
    escape::line(&lang.wrong(&slice.wrong, &|value| shown(lang, value, cells)))
}

/// The spare items of a long array are counted, and not shown.
fn shown(lang: Lang, value: &Value, cells: usize) -> String {
    if !matches!(value, Value::List(items) if items.len() > 8.min(cells * 2 + 1)) {
        return format!("{value:.8}");
    }
    let start = format!("{value:.*}", cells.min(6));
    let counted = value.length().map(|all| lang.with_length(&start, all));
    counted.unwrap_or(start)
}

fn label(lang: Lang, line: &SliceLine, cells: usize) -> String {
    let show = &|value: &Value| shown(lang, value, cells);
    let used = listed(&line.used, show);
    let is_told = |act: &&Act| **act != Act::Runs || used.is_empty();
    let acts = line.acts.iter().filter(is_told).take(4);
    let mut acts = Vec::from_iter(acts.map(|act| lang.act(act, show)));
    let label = match line.acts.first() {
        Some(Act::Tests(_) | Act::Loops(..)) if used.is_empty() => acts.join("; "),
        _ if used.is_empty() => acts.join(", "),
        _ if acts.is_empty() => used,
        Some(Act::Tests(_)) => {
            acts[0] = lang.as_values(&acts[0], &used);
            acts.join("; ")
        }
        Some(Act::Loops(..)) => {
            acts[0] += &format!(" ({used})");
            acts.join("; ")
        }
        _ => format!("{} ({used})", acts.join(", ")),
    };
    match line.spin {
        Some(spin) if !label.is_empty() => lang.in_spin(spin, &label),
        _ => label,
    }
}
