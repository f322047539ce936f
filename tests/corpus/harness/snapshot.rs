//! All that a report says, but for what depends on the machine: times, and a runtime's own words.

use kolo::engine::diagnose::Seen;
use kolo::engine::report::Report;
use kolo::view::report::lines;
use kolo::view::report::text::one_line;
use kolo::view::{Lang, escape};
use serde_json::Value;

pub fn of_report(report: &Report) -> String {
    let lang = Lang::En;
    let mut text = report.verdict().unwrap().code().to_owned();
    if let Some(found) = &report.counterexample {
        let printed = String::from_utf8_lossy(found.outcome.stdout.trim_ascii_end());
        let printed: String = escape::line(&printed).chars().take(60).collect();
        text += &format!(" on {}: `{printed}`", one_line(&found.puzzle));
    }
    for finding in &report.findings {
        let mut message = lang.finding(finding);
        if let Seen::Died {
            cause: Some(cause), ..
        } = &finding.seen
        {
            message = message.replace(&escape::line(cause), "...");
        }
        let (id, title) = (finding.mistake().id(), lang.title_of(finding));
        text += &format!(
            "\n\n{id}: {title}, on {}\n  {message}",
            one_line(&finding.input)
        );
        text.extend(lines::divergence(lang, finding).map(|said| format!("\n  {said}")));
        for line in lines::lines(lang, report, finding) {
            text += &format!(
                "\n  {:3} | {}\n      | {}",
                line.line, line.source, line.why
            );
        }
        text += &format!("\n  Hint: {}", lang.hint_for(finding, report));
    }
    text.extend((report.notes.iter()).map(|note| format!("\n\nNote: {}", lang.note(note))));
    text + "\n"
}

/// From the JSON of `--trace`.
pub fn of_trace(trace: &Value) -> String {
    let wheels = trace["wheels"].as_array().into_iter().flatten();
    let wheels: Vec<&str> = wheels.filter_map(|one| one["wheel"].as_str()).collect();
    format!(
        "\nRoles: {}\nWheels: [{}]\n",
        trace["roles"],
        wheels.join(" ")
    )
}
