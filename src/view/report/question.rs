//! A question that a learner can paste to a tutor or a forum, in Markdown.

use super::outline::Outline;
use crate::engine::report::Report;
use crate::view::{Lang, escape};

/// `None` unless something is wrong.
pub fn question(lang: Lang, report: &Report, outline: &Outline) -> Option<String> {
    let first = outline.first.as_ref();
    let evidence = first
        .and_then(|first| first.evidence.as_ref())
        .or(outline.evidence.as_ref());
    if first.is_none() && evidence.is_none() {
        return None;
    }
    let language = report.language.map_or("", |language| language.id());
    let mut parts = vec![lang.ask_problem()];
    parts.extend(
        (!report.code.is_empty())
            .then(|| block(&lang.ask_code(), language, report.code.as_bytes())),
    );
    if let Some(evidence) = evidence {
        parts.push(block(
            &lang.input_label(),
            "",
            evidence.input.to_string().as_bytes(),
        ));
        parts.push(block(
            &lang.right_answer(),
            "",
            evidence.input.answer().as_bytes(),
        ));
        parts.extend(evidence.output.as_ref().map(|(_, printed)| match printed {
            [] => format!("{}: {}", lang.ask_output(), evidence.nothing),
            _ => block(&lang.ask_output(), "", printed),
        }));
    }
    if let Some(first) = first {
        parts.push(
            format!("{}: {}. {}", lang.ask_seen(), first.title, first.message)
                .trim_end()
                .to_owned(),
        );
        let lines = first
            .lines
            .iter()
            .map(|line| format!("{}: {}\n", lang.line_label(line.line), line.why()));
        let said: String = lines
            .filter(|_| first.said.is_empty())
            .chain([first.said.clone()])
            .collect();
        parts.extend((!said.is_empty()).then(|| fenced("", said.as_bytes())));
    }
    parts.push(lang.ask_ending());
    Some(parts.join("\n\n") + "\n")
}

fn block(heading: &str, language: &str, text: &[u8]) -> String {
    format!("{heading}:\n{}", fenced(language, text))
}

/// The fence is longer than any run of backticks inside it.
fn fenced(language: &str, text: &[u8]) -> String {
    let text = escape::lines(text).join("\n");
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}
