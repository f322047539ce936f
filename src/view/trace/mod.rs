//! Shows a learner's program running: in a terminal, as JSON, and beside the true wheel on a page.

mod json;
mod player;
mod text;

pub use json::TraceJson;
pub use player::player;
pub use text::table;

use crate::engine::diagnose::Slice;
use crate::engine::report::Report;
use crate::engine::trace::{Named, SiteKind, StepId, TracedRun};
use crate::view::{Lang, escape, labels};

/// A run, with all that it takes to show it.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub traced: &'a TracedRun,
    pub code: &'a str,
    pub slice: Option<&'a Slice>,
}

#[derive(Clone, Copy)]
struct TraceRow<'a> {
    step: StepId,
    line: usize,
    mark: Option<&'a Slice>,
}

impl<'a> Shown<'a> {
    /// The run that shows a report's first finding.
    pub fn of(report: &'a Report) -> Option<Self> {
        let traced = report.traced.as_ref()?;
        let findings = report.findings.iter();
        let mut shown = findings.filter(|one| one.input == traced.trace.input);
        Some(Self {
            traced,
            code: &report.code,
            slice: shown.find_map(|finding| finding.slice.as_ref()),
        })
    }

    /// The number of the run's part that `step` is in. A new part starts at each spin, and after the last.
    fn part(&self, step: StepId) -> usize {
        let iterations = &self.traced.iterations;
        let ended = iterations.partition_point(|iteration| iteration.steps.end <= step);
        ended * 2 + usize::from(self.traced.iteration_of(step).is_some())
    }

    /// How a program that gave the right answer keeps its wheel, if its wheel has been followed to
    /// that answer.
    pub fn method(&self, lang: Lang) -> Option<String> {
        let (traced, wheel) = (self.traced, self.traced.wheel()?);
        let (answer, sign) = (traced.trace.input.answer(), wheel.sign?);
        let last = traced.drawn_wheel(traced.iterations.last()?.steps.end - 1)?;
        if last.text()? != answer || traced.trace.output.trim_ascii() != answer.as_bytes() {
            return None;
        }
        let name = escape::line(&traced.trace.name(wheel.variable));
        let moving = match (traced.roles.playing?.backwards, wheel.turns, sign > 0) {
            (true, ..) => lang.method_backwards(&name),
            (_, true, _) => lang.method_turns(&name),
            (_, _, true) => lang.method_adds(&name),
            (_, _, false) => lang.method_subtracts(&name),
        };
        Some(match sign > 0 {
            true => format!("{moving} {}", lang.lies_anticlockwise(&name)),
            false => format!("{moving} {}", lang.lies_clockwise(&name)),
        })
    }

    fn rows(&self) -> Vec<TraceRow<'a>> {
        let row = |step| TraceRow {
            step,
            line: self.traced.trace.steps[step].line,
            mark: self.slice.filter(|slice| slice.step == step),
        };
        self.steps().map(row).collect()
    }

    /// What is wrong at the marked step, escaped for a terminal.
    fn wrong(&self, lang: Lang, slice: &Slice) -> String {
        labels::wrong(lang, slice, self.traced.cells())
    }

    /// The true wheel once so many spins have been made, or `!` from a contradiction on.
    fn true_wheel(&self, spins: usize) -> String {
        let input = &self.traced.trace.input;
        let last = input.steps().take(spins).last();
        last.map_or("?".repeat(input.cells()), |step| match step.contradiction {
            Some(_) => input.answer(),
            None => step.wheel.to_string(),
        })
    }

    /// The steps that do something. A call is told by the steps inside it.
    fn steps(&self) -> impl Iterator<Item = StepId> {
        let trace = &self.traced.trace;
        trace.all().filter(|&step| {
            let is_idle =
                trace.kind(step) == SiteKind::Entry && trace.steps[step].writes.is_empty();
            let did = &trace.steps[step];
            let has_called = step > 0
                && trace.steps[step - 1].call > did.call
                && trace.kind(step) == SiteKind::Plain;
            let is_idle = is_idle
                || has_called
                    && did.printed.is_empty()
                    && self.traced.values_written(step).is_empty();
            !is_idle
                || self
                    .slice
                    .is_some_and(|slice| slice.lines.iter().any(|line| line.step == Some(step)))
        })
    }

    /// What its step did, in a few words. It is escaped for a terminal.
    fn effect(&self, lang: Lang, TraceRow { step: id, .. }: TraceRow) -> String {
        let (traced, step) = (self.traced, &self.traced.trace.steps[id]);
        let list = |values: Vec<Named>| {
            let each = values
                .iter()
                .map(|(name, value)| format!("{name} = {value}"));
            escape::line(&each.collect::<Vec<_>>().join(", "))
        };
        let mut parts = vec![list(traced.values_written(id))];
        parts.extend(
            step.outcome
                .map(|outcome| match (traced.trace.kind(id), outcome) {
                    (SiteKind::Loop, true) => lang.loop_goes_on(),
                    (SiteKind::Loop, false) => lang.loop_ends(),
                    (_, true) => lang.is_true(),
                    (_, false) => lang.is_false(),
                }),
        );
        if !step.printed.is_empty() {
            let text: String = String::from_utf8_lossy(&step.printed)
                .chars()
                .take(60)
                .collect();
            parts.push(lang.step_prints(&escape::line(&text.replace("\r\n", "\n"))));
        }
        parts.retain(|part| !part.is_empty());
        let mut read = traced.values_read(id);
        read.retain(|(_, value)| !value.is_container() || parts.is_empty());
        match (parts.join("; "), list(read)) {
            (did, read) if read.is_empty() => did,
            (did, read) => format!("{did} ({})", lang.step_reads(&read))
                .trim_start()
                .to_owned(),
        }
    }
}
