//! One solution's report, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::labelled::labelled_code;
use super::outline::{Evidence, Outline, Told};
use crate::engine::report::counts::{Count, Group};
use crate::engine::report::{Phase, Report};
use crate::engine::run::outcome::Verdict;
use crate::engine::trace::can_trace;
use crate::view::style::{BOLD, GREEN, RED, WIDTH, YELLOW, cut, heading, paint, section, wrap};
use crate::view::trace::{self, Shown};
use crate::view::{Lang, escape, wheel};

const MOST_LINES: usize = 24;

/// As much of the report as will not change any more: the verdict, and at the end all the rest. So it
/// can be printed a part at a time. Without `is_whole`, it should fit a screen.
pub fn settled(lang: Lang, report: &Report, is_whole: bool) -> String {
    let Some(verdict) = report.verdict() else {
        return String::new();
    };
    let file = escape::name(&report.file);
    let mut text = format!("{file}: {} ({})\n", painted(verdict), lang.verdict(verdict));
    if report.phase == Phase::Done || report.stopped {
        let mut writer = Writer {
            lang,
            report,
            is_whole,
            is_tight: false,
        };
        writer.is_tight = !is_whole && writer.body().lines().count() >= MOST_LINES;
        text += &writer.body();
    }
    text
}

struct Writer<'a> {
    lang: Lang,
    report: &'a Report,
    is_whole: bool,
    /// Whether to save lines, by putting the input in a row.
    is_tight: bool,
}

impl Writer<'_> {
    fn body(&self) -> String {
        let (lang, outline) = (self.lang, Outline::of(self.lang, self.report));
        let is_accepted = self.report.verdict() == Some(Verdict::Accepted);
        let mut text = paragraph(&outline.summary);
        for better in &outline.progress {
            text += &wrap("", &paint(GREEN, better));
        }
        if let Some(first) = &outline.first {
            text += &match is_accepted {
                true => self.told(&paint(YELLOW, &lang.warnings_label()), first),
                false => self.told(&lang.fix_first(), first),
            };
        }
        text.extend(outline.evidence.iter().map(|one| self.evidence(one)));
        // With no mistake to name, the error is all that there is to go by.
        if let Some(found) = &self.report.counterexample
            && !(self.is_whole || self.report.is_brief || outline.first.is_some())
        {
            text += &stderr(lang, &found.outcome.stderr);
        }
        let mut end = self.notes(&outline.notes);
        if is_accepted && self.report.phase == Phase::Done && !self.report.is_brief {
            if self.report.language.is_some_and(can_trace) {
                end += &wrap("", &lang.see_why_it_works());
            }
            end += &wrap("", &lang.after_acceptance());
        } else if !is_accepted && !self.report.is_brief {
            end += &match self.is_whole || self.report.findings.is_empty() {
                true => wrap("", &lang.see_question()),
                false => wrap("", &lang.see_more()),
            };
        }
        if !end.is_empty() {
            text += &format!("{}{end}", if self.is_tight { "" } else { "\n" });
        }
        match self.is_whole {
            true => text + &self.folded(&outline),
            false => text,
        }
    }

    fn folded(&self, outline: &Outline) -> String {
        let (lang, report, mut text) = (self.lang, self.report, String::new());
        if let Some(evidence) = outline.shown_evidence() {
            let table = wheel::brief(lang, evidence.input) + &wrap("", &lang.tables_cells());
            text += &section(lang.on_the_wheel(), &table);
        }
        for other in &outline.others {
            text += &self.told(&lang.also_found(), other);
        }
        if let Some((evidence, notes)) = &outline.counterexample {
            text += &(self.evidence(evidence) + &self.notes(notes));
        }
        if let Some(found) = &report.counterexample {
            text += &stderr(lang, &found.outcome.stderr);
        }
        if let Some(samples) = report.samples {
            text += &format!("\n{}", wrap("", &lang.samples(samples)));
        }
        if !report.counts.is_empty() {
            let total = report.counts.values().map(|count| count.total).sum();
            text += &format!("{}\n", paint(BOLD, &lang.passed_of(report.passed(), total)));
        }
        for (&group, count) in &report.counts {
            let kind = counted(lang, group, *count);
            text += &format!("  {:>3} / {:<3}  {kind}\n", count.passed, count.total);
        }
        text
    }

    fn told(&self, label: &str, told: &Told) -> String {
        let lang = self.lang;
        let change = told.change.as_ref().map(|change| format!(" ({change})"));
        let title = format!("{label}{}: {}", change.unwrap_or_default(), told.title);
        let mut text = format!("\n{}", wrap("", &paint(BOLD, &title)));
        text += &paragraph(&told.message);
        text.extend(told.evidence.iter().map(|one| self.evidence(one)));
        if !told.lines.is_empty() {
            let has_steps = !self.is_tight && told.lines.iter().any(|line| line.step.is_some());
            text += &match has_steps {
                true => section(lang.steps_to_it(), &labelled_code(&told.lines)),
                false => format!("\n{}", labelled_code(&told.lines)),
            };
        }
        if !told.said.is_empty() {
            let most = if self.is_whole { 40 } else { 8 };
            text += &format!("\n{}", block(&first_lines(told.said.as_bytes(), most)));
        }
        if !told.hint.is_empty() {
            text += &format!("\n{}", labelled(&lang.hint_label(), &told.hint));
        }
        match self.is_whole && !told.what_to_do.is_empty() {
            true => text + &what_to_do(lang, &told.what_to_do),
            false => text,
        }
    }

    fn evidence(&self, evidence: &Evidence) -> String {
        let (lang, input) = (self.lang, evidence.input);
        let is_alone = self.report.findings.is_empty();
        let mut text = match self.is_whole || is_alone || !self.is_tight {
            true => format!("\n{}\n{input}", heading(evidence.heading.clone())),
            false => format!("\n{}", labelled(&lang.input_in_a_row(), &one_line(input))),
        };
        let mut rows = vec![(lang.right_answer(), vec![input.answer()])];
        rows.extend(evidence.output.as_ref().map(|(label, printed)| {
            let in_a_row = escape::lines(printed).join("\\n");
            let lines = match printed {
                [] => vec![evidence.nothing.clone()],
                _ if self.is_whole || is_alone => first_lines(printed, 10),
                // In a row, each line end can be seen.
                [.., b'\n'] if printed.trim_ascii().is_empty() => vec![in_a_row + "\\n"],
                _ => vec![in_a_row],
            };
            (label.clone(), lines)
        }));
        // One over the other, the two can be compared a letter at a time.
        let width = rows.iter().map(|(label, _)| label.width()).max();
        for (label, lines) in rows {
            let gap = " ".repeat(width.unwrap_or(0) - label.width() + 1);
            let room = WIDTH - width.unwrap_or(0) - 2;
            text += &heading(label);
            text += &match &lines[..] {
                // White space at either end would not be seen.
                [line] if line.trim() != line => format!("{gap}`{}`\n", cut(line, room - 2)),
                [line] => format!("{gap}{}\n", cut(line, room)),
                lines => format!("\n{}", block(lines)),
            };
        }
        text
    }

    fn notes(&self, notes: &[String]) -> String {
        let note = |note: &String| labelled(&self.lang.note_label(), note);
        notes.iter().map(note).collect()
    }
}

pub fn what_to_do(lang: Lang, text: &str) -> String {
    labelled(&lang.what_to_do_label(), text)
}

fn labelled(label: &str, text: &str) -> String {
    wrap("", &format!("{} {text}", heading(label.to_owned())))
}

fn paragraph(text: &str) -> String {
    String::from_iter((!text.is_empty()).then(|| wrap("", text)))
}

/// An input on one line. kolo reads the slashes back as line ends.
pub fn one_line(input: &crate::Puzzle) -> String {
    input.to_string().trim_end().replace('\n', " / ")
}

pub fn counted(lang: Lang, group: Group, count: Count) -> String {
    match count.total - count.run {
        0 => lang.group(group),
        left => format!("{} ({})", lang.group(group), lang.not_run(left)),
    }
}

/// What `--trace` adds to a report of a failure.
pub fn steps(lang: Lang, report: &Report) -> String {
    let Some(shown) = Shown::of(report) else {
        return format!("\n{}", wrap("", &lang.no_trace()));
    };
    let (title, input) = (heading(lang.step_by_step()), one_line(&shown.traced.input));
    format!("\n{title} {input}\n{}", trace::table(lang, shown))
}

pub fn painted(verdict: Verdict) -> String {
    let is_accepted = verdict == Verdict::Accepted;
    paint(if is_accepted { GREEN } else { RED }, verdict.code())
}

/// Escaped, and cut to so many lines.
pub fn first_lines(bytes: &[u8], most: usize) -> Vec<String> {
    let mut lines = escape::lines(bytes);
    if lines.len() > most {
        lines.splice(most.., ["...".to_owned()]);
    }
    lines.iter().map(|line| cut(line, 200)).collect()
}

/// The last lines of a program's stderr.
fn stderr(lang: Lang, said: &str) -> String {
    const MOST: usize = 10;
    let mut lines = escape::lines(said.trim_end().as_bytes());
    if lines.is_empty() {
        return String::new();
    } else if lines.len() > MOST {
        lines.splice(..lines.len() - MOST, ["...".to_owned()]);
    }
    let lines: Vec<String> = lines.iter().map(|line| cut(line, 200)).collect();
    section(lang.end_of_stderr(), &block(&lines))
}

pub fn block(lines: &[String]) -> String {
    let quoted = |line| format!("  | {line}").trim_end().to_owned() + "\n";
    lines.iter().map(quoted).collect()
}
