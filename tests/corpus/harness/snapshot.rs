//! All that a report says, but for what depends on the machine: times, and a runtime's own words.

use kolo::engine::report::Report;
use kolo::view::report::text::one_line;
use kolo::view::{Lang, escape, labels};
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
        if let Some(cause) = finding.error().and_then(|error| error.cause.as_ref()) {
            message = message.replace(&escape::line(cause), "...");
        }
        let mistake = finding.mistake;
        text += &format!("\n\n{}, on {}", mistake.id(), one_line(&finding.input));
        // The mistake's own rule and hint are in the snapshot of the catalogue.
        text.extend((message != lang.rule(mistake)).then(|| format!("\n  {message}")));
        for line in labels::of_finding(lang, &report.code, finding) {
            let (number, why) = (line.line, line.why());
            text += &format!("\n  {number:3} | {}\n      |     {why}", line.source);
        }
        let hint = lang.hint_for(finding);
        text.extend((hint != lang.hint(mistake)).then(|| format!("\n  Hint: {hint}")));
    }
    text.extend((report.notes.iter()).map(|note| format!("\n\nNote: {}", lang.note(note))));
    text + "\n"
}

/// From the JSON of `--trace`.
pub fn of_trace(trace: &Value) -> String {
    let wheels = trace["wheels"].as_array().into_iter().flatten();
    let wheels: Vec<&str> = wheels.filter_map(|one| one["wheel"].as_str()).collect();
    let (roles, wheels) = (&trace["roles"], wheels.join(" "));
    format!("\nRoles: {roles}\nWheels: [{wheels}]\n")
}
