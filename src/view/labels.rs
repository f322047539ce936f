//! The lines of a finding with their labels, as every format tells them.

use serde::Serialize;

use crate::Contradiction;
use crate::engine::diagnose::{Act, Detail, Finding, Slice, SliceLine, Wrong};
use crate::engine::trace::{Named, StepId, Value};
use crate::view::style::cut;
use crate::view::{Lang, escape};

/// With more values, a label would not fit a line.
const MOST_VALUES: usize = 3;

pub struct Line<'a> {
    pub line: usize,
    pub source: &'a str,
    /// What the line did. Like `wrong`, it is plain text, escaped for a terminal.
    pub label: String,
    /// What is wrong, on the one line where the run goes wrong.
    pub wrong: Option<String>,
    pub step: Option<StepId>,
}

#[derive(Serialize)]
pub struct LineJson<'a> {
    line: usize,
    source: &'a str,
    why: String,
    wrong: bool,
}

impl<'a> Line<'a> {
    /// A line that a compiler or a runtime names.
    pub fn named(code: &'a str, line: usize, wrong: String) -> Self {
        let source = code
            .lines()
            .nth(line.wrapping_sub(1))
            .unwrap_or_default()
            .trim();
        Self {
            line,
            source,
            label: String::new(),
            wrong: Some(wrong),
            step: None,
        }
    }

    pub fn why(&self) -> String {
        let parts = [Some(&self.label), self.wrong.as_ref()]
            .into_iter()
            .flatten();
        Vec::from_iter(parts.filter(|part| !part.is_empty()).cloned()).join(" ← ")
    }

    pub fn json(self) -> LineJson<'a> {
        LineJson {
            line: self.line,
            source: self.source,
            why: self.why(),
            wrong: self.wrong.is_some(),
        }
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
    let labeller = Labeller { lang, cells };
    let line = |one: &SliceLine| Line {
        label: escape::line(&labeller.label(one)),
        wrong: (one.step == Some(slice.step)).then(|| wrong(lang, slice, cells)),
        step: one.step,
        ..Line::named(code, one.line, String::new())
    };
    slice.lines.iter().map(line).collect()
}

/// What is wrong at the slice's marked step.
pub fn wrong(lang: Lang, slice: &Slice, cells: usize) -> String {
    escape::line(&Labeller { lang, cells }.wrong(&slice.wrong))
}

struct Labeller {
    lang: Lang,
    cells: usize,
}

impl Labeller {
    /// The spare items of a long array are counted, and not shown.
    fn value(&self, value: &Value) -> String {
        let (length, most) = (value.items().len(), self.cells.min(6));
        match value {
            Value::List(_) if length > 8 || length > self.cells * 2 + 1 => {
                let start = format!("{value:.most$}");
                value.length().map_or(start.clone(), |length| {
                    self.lang.with_length(&start, length)
                })
            }
            _ => format!("{value:.8}"),
        }
    }

    fn values(&self, values: &[Named]) -> String {
        let each = values
            .iter()
            .take(MOST_VALUES)
            .map(|(name, value)| format!("{name} = {}", self.value(value)));
        Vec::from_iter(each).join(", ")
    }

    fn label(&self, line: &SliceLine) -> String {
        let lang = self.lang;
        let acts = line
            .acts
            .iter()
            .filter(|act| **act != Act::Runs || line.used.is_empty());
        let mut acts: Vec<String> = acts.take(4).map(|act| self.act(act)).collect();
        let used = self.values(&line.used);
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

    fn act(&self, act: &Act) -> String {
        let lang = self.lang;
        match act {
            Act::Sets {
                name,
                old: Some(old),
                new,
            } => format!("{name}: {} → {}", self.value(old), self.value(new)),
            Act::Sets { name, new, .. } => format!("{name} = {}", self.value(new)),
            Act::Fills {
                name,
                first,
                last,
                value,
            } => lang.act_fills(name, *first, *last, &self.value(value)),
            Act::Names(name) => lang.act_names(name),
            Act::Namesake(name, line) => lang.act_namesake(name, *line),
            Act::Declares(name) => lang.act_declares(name),
            Act::Keeps((name, value)) => lang.act_keeps(name, &self.value(value)),
            Act::Tests(true) => lang.is_true(),
            Act::Tests(false) => lang.is_false(),
            Act::Loops(rounds, Some((name, values))) if *rounds <= 8 => {
                let values = Vec::from_iter(values.iter().map(Value::to_string));
                format!(
                    "{}: {name} = {}",
                    lang.act_loops(*rounds),
                    values.join(", ")
                )
            }
            Act::Loops(rounds, _) => lang.act_loops(*rounds),
            Act::Prints(text) if text.chars().all(|c| c == '\n') => {
                lang.act_prints(&lang.a_line_end())
            }
            Act::Prints(text) => lang.act_prints(&format!(
                "\"{}\"",
                cut(&escape::line(text.strip_suffix('\n').unwrap_or(text)), 32)
            )),
            Act::DoesNothing => lang.act_does_nothing(),
            Act::Runs => lang.act_runs(),
            Act::NotRun => lang.act_not_yet(),
        }
    }

    fn wrong(&self, wrong: &Wrong) -> String {
        let lang = self.lang;
        let indexes = |indexes: &[i64]| {
            cut(
                &Vec::from_iter(indexes.iter().map(|index| format!("[{index}]"))).join(", "),
                26,
            )
        };
        match wrong {
            Wrong::AsTitled => lang.wrong_here(),
            Wrong::Fails => lang.wrong_fails(),
            Wrong::Misread(line) => lang.wrong_read(line),
            &Wrong::SpinCount { played, spins } if played > spins => lang.wrong_too_many(spins),
            &Wrong::SpinCount { played, spins } => lang.wrong_too_few(played, spins),
            Wrong::Length {
                name,
                length,
                cells,
            } => lang.wrong_length(name, *length, *cells),
            Wrong::OffWheel {
                index,
                value,
                first,
                last,
            } => lang.wrong_off_wheel(index, *value, *first, *last),
            &Wrong::Moved {
                spins: [one, other],
                clicks,
                from,
                to,
            } => lang.wrong_move(one, other, clicks, from, to),
            &Wrong::ManyCells(count) => lang.wrong_many_cells(count),
            Wrong::Turned { name, held, truth } => lang.wrong_turn(name, &self.value(held), truth),
            &Wrong::TwoCells { looked, stored } => lang.wrong_cell(looked, stored),
            Wrong::NotOnWheel { letter, name } => lang.wrong_not_stored(*letter, name),
            Wrong::Outside {
                name,
                index,
                length,
            } => lang.wrong_index(name, *index, *length),
            Wrong::Unset(name) => lang.wrong_unset(name),
            Wrong::Argument(name) => lang.wrong_argument(name),
            Wrong::Hidden(name) => lang.wrong_hidden(name),
            Wrong::SameText(text) => lang.wrong_same_text(&self.value(text)),
            Wrong::Unchanged((name, value)) => lang.wrong_copy(name, &self.value(value)),
            Wrong::NoReturn(name) => lang.wrong_no_return(name),
            Wrong::Stuck(values) => lang.wrong_stuck(&self.values(values)),
            &Wrong::StillGoing { rounds } => lang.wrong_still_going(rounds),
            Wrong::NoRuleBroken => lang.wrong_rejects(),
            Wrong::RuleBroken(Contradiction::Clash { earlier, later, .. }) => {
                lang.wrong_clash(earlier + 1, later + 1)
            }
            Wrong::RuleBroken(Contradiction::Duplicate { earlier, later, .. }) => {
                lang.wrong_duplicate(earlier + 1, later + 1)
            }
            Wrong::NotTheAnswer => lang.wrong_extra(),
            Wrong::Buffered => lang.wrong_buffered(),
            Wrong::NothingPrinted => lang.wrong_silence(),
            Wrong::Cells {
                name,
                taken,
                needed,
            } if taken.is_empty() => lang.wrong_order(name, &indexes(needed)),
            Wrong::Cells {
                name,
                taken,
                needed,
            } => lang.wrong_cells(name, &indexes(taken), &indexes(needed)),
            Wrong::Answer(answer) => lang.wrong_output(answer),
        }
    }
}
