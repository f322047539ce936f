//! A question that a learner can paste to a tutor or a forum, in Markdown.

use super::outline::Outline;
use crate::engine::report::Report;
use crate::view::labels::Line;
use crate::view::{Lang, escape};

/// `None` unless something is wrong.
pub fn question(lang: Lang, report: &Report, outline: &Outline) -> Option<String> {
    let first = outline.first.as_ref();
    let evidence = outline.shown_evidence();
    if first.is_none() && evidence.is_none() {
        return None;
    }
    let language = report.language.map_or("", |language| language.id());
    let mut parts = vec![lang.ask_problem()];
    if !report.code.is_empty() {
        parts.push(block(&lang.ask_code(), language, &*report.code));
    }
    if let Some(evidence) = evidence {
        parts.push(block(&lang.input_label(), "", evidence.input.to_string()));
        parts.push(block(&lang.right_answer(), "", evidence.input.answer()));
        parts.extend(evidence.output.as_ref().map(|(_, printed)| match printed {
            [] => format!("{}: {}", lang.ask_output(), evidence.nothing),
            _ => block(&lang.ask_output(), "", printed),
        }));
    }
    if let Some(first) = first {
        let seen = format!("{}: {}. {}", lang.ask_seen(), first.title, first.message);
        parts.push(seen.trim_end().to_owned());
        let line = |line: &Line| format!("{}: {}\n", lang.line_label(line.line), line.why());
        let said: String = match first.said.is_empty() {
            true => first.lines.iter().map(line).collect(),
            false => first.said.clone(),
        };
        parts.extend((!said.is_empty()).then(|| fenced("", said.as_bytes())));
    }
    parts.push(lang.ask_ending());
    Some(parts.join("\n\n") + "\n")
}

fn block(heading: &str, language: &str, text: impl AsRef<[u8]>) -> String {
    format!("{heading}:\n{}", fenced(language, text.as_ref()))
}

/// The fence is longer than any run of backticks inside it.
fn fenced(language: &str, text: &[u8]) -> String {
    let text = escape::lines(text).join("\n");
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}
