//! What an editor marks in the code, and `--format editor`.

use super::{Entry, outline, text};
use crate::engine::diagnose::Finding;
use crate::engine::report::Report;
use crate::view::labels;
use crate::view::{Lang, escape};

/// Each line of each finding, and each compile error and note, with its line if it has one.
pub fn marks(lang: Lang, report: &Report) -> Vec<(Option<usize>, String)> {
    let of_finding = |finding: &Finding| {
        let (title, lines) = (
            lang.title_of(finding),
            labels::of_finding(lang, &report.code, finding),
        );
        // An editor goes to the first mark, so the line where the run goes wrong leads.
        let (wrong, others): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.wrong.is_some());
        let lead = match wrong.first() {
            Some(line) => (Some(line.line), format!("{title}: {}", line.why())),
            None => (None, format!("{title}: {}", lang.finding(finding))),
        };
        let others = others.iter().map(|line| {
            (
                Some(line.line),
                format!("{}: {}", lang.note_label(), line.why()),
            )
        });
        Vec::from_iter([lead].into_iter().chain(others))
    };
    let said = outline::compiler_output(lang, report).unwrap_or_default();
    let refused = report.refusal.iter();
    let refused =
        refused.map(|error| (error.line, text::first_lines(said.as_bytes(), 4).join("\n")));
    let notes = report
        .notes
        .iter()
        .map(|note| (note.line(), lang.note(note)));
    let findings = report.findings.iter().flat_map(of_finding);
    findings.chain(refused).chain(notes).collect()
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
    let verdict = (
        None,
        format!("{} ({})", verdict.code(), lang.verdict(verdict)),
    );
    [verdict]
        .into_iter()
        .chain(marks(lang, report))
        .map(line)
        .collect()
}
