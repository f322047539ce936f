//! What an editor marks in the code, and `--format editor`.

use super::{Entry, outline, text};
use crate::engine::report::Report;
use crate::view::labels;
use crate::view::{Lang, escape};

/// Each line of each finding, and each compile error and note, with its line if it has one.
pub fn marks(lang: Lang, report: &Report) -> Vec<(Option<usize>, String)> {
    let mut marks = Vec::new();
    for finding in &report.findings {
        let mut lines = labels::of_finding(lang, &report.code, finding);
        let title = lang.title(finding.mistake);
        // An editor goes to the first mark, so the line where the run goes wrong leads.
        marks.push(match lines.extract_if(.., |it| it.wrong.is_some()).next() {
            Some(line) => (Some(line.line), format!("{title}: {}", line.why())),
            None => (None, format!("{title}: {}", lang.finding(finding))),
        });
        let note = lang.note_label();
        marks.extend(
            lines
                .iter()
                .map(|it| (Some(it.line), format!("{note}: {}", it.why()))),
        );
    }
    if let Some((error, said)) = report
        .refusal
        .as_ref()
        .zip(outline::compiler_output(lang, report))
    {
        marks.push((error.line, text::first_lines(said.as_bytes(), 4).join("\n")));
    }
    marks.extend(report.notes.iter().map(|it| (it.line(), lang.note(it))));
    marks
}

/// `FILE: VERDICT`, and then `FILE:LINE: MESSAGE` for each mark. What has no line is given none.
pub fn text(lang: Lang, entry: &Entry) -> String {
    let Some((report, verdict)) = entry.report().zip(entry.verdict()) else {
        return String::new();
    };
    let file = escape::name(&report.file);
    let line = |(line, message): (Option<usize>, String)| {
        let place = line.map(|line| format!(":{line}")).unwrap_or_default();
        let parts: Vec<&str> = message.lines().map(str::trim).collect();
        format!("{file}{place}: {}\n", parts.join(" "))
    };
    let verdict = format!("{file}: {} ({})\n", verdict.code(), lang.verdict(verdict));
    verdict + &String::from_iter(marks(lang, report).into_iter().map(line))
}
