//! Shows a learner's program running: in a terminal, as JSON, and beside the true wheel on a page.

mod json;
mod player;
mod text;

pub use json::json;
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

impl<'a> Shown<'a> {
    /// The run that shows a report's first finding.
    pub fn of(report: &'a Report) -> Option<Self> {
        let traced = report.traced.as_ref()?;
        let findings = report.findings.iter();
        let mut shown = findings.filter(|one| one.input == traced.input);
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
        let (answer, sign) = (traced.input.answer(), wheel.sign?);
        let last = traced.drawn_wheel(traced.iterations.last()?.steps.end - 1)?;
        if last.text()? != answer || traced.output.trim_ascii() != answer.as_bytes() {
            return None;
        }
        let name = escape::line(&traced.name(wheel.variable));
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

    /// The slice, if `step` is where it goes wrong.
    fn mark(&self, step: StepId) -> Option<&'a Slice> {
        self.slice.filter(|slice| slice.step == step)
    }

    /// What is wrong at `step`, if anything, escaped for a terminal.
    fn wrong(&self, lang: Lang, step: StepId) -> Option<String> {
        Some(labels::wrong(lang, self.mark(step)?, self.traced.cells()))
    }

    /// The true wheel once so many spins have been made, or `!` from a contradiction on.
    fn true_wheel(&self, spins: usize) -> String {
        let input = &self.traced.input;
        let last = input.steps().take(spins).last();
        last.map_or("?".repeat(input.cells()), |step| match step.contradiction {
            Some(_) => input.answer(),
            None => step.wheel.to_string(),
        })
    }

    /// The steps that do something. A call is told by the steps inside it.
    fn steps(&self) -> impl Iterator<Item = StepId> {
        let (run, sliced) = (self.traced, self.slice.map_or(&[][..], |it| &it.lines));
        let is_idle = move |step: StepId| match run.kind(step) {
            SiteKind::Entry => run[step].writes.is_empty(),
            SiteKind::Plain if step > 0 && run[step - 1].call > run[step].call => {
                run[step].printed.is_empty() && run.values_written(step).is_empty()
            }
            _ => false,
        };
        run.all()
            .filter(move |&step| !is_idle(step) || sliced.iter().any(|it| it.step == Some(step)))
    }

    /// What a step did, in a few words. It is escaped for a terminal.
    fn effect(&self, lang: Lang, id: StepId) -> String {
        let (traced, step) = (self.traced, &self.traced[id]);
        let list = |values: Vec<Named>| {
            let each = values.iter().map(|(name, it)| format!("{name} = {it}"));
            escape::line(&Vec::from_iter(each).join(", "))
        };
        let mut parts = vec![list(traced.values_written(id))];
        parts.push(match (traced.kind(id), step.outcome) {
            (SiteKind::Loop, Some(true)) => lang.loop_goes_on(),
            (SiteKind::Loop, Some(false)) => lang.loop_ends(),
            (_, Some(true)) => lang.is_true(),
            (_, Some(false)) => lang.is_false(),
            (_, None) => String::new(),
        });
        if !step.printed.is_empty() {
            let text = format!("{:.60}", String::from_utf8_lossy(&step.printed));
            parts.push(lang.step_prints(&escape::line(&text.replace("\r\n", "\n"))));
        }
        parts.retain(|part| !part.is_empty());
        let mut read = traced.values_read(id);
        read.retain(|(_, value)| !value.is_container() || parts.is_empty());
        match (parts.join("; "), list(read)) {
            (did, read) if read.is_empty() => did,
            (did, read) if did.is_empty() => format!("({})", lang.step_reads(&read)),
            (did, read) => format!("{did} ({})", lang.step_reads(&read)),
        }
    }
}
