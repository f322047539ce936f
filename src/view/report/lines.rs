//! The lines that a finding points at, as every format tells them.

use serde::Serialize;

use crate::engine::diagnose::{Fact, Finding, Location, Seen};
use crate::engine::report::Report;
use crate::view::Lang;

#[derive(Serialize)]
pub struct Line<'a> {
    pub line: usize,
    pub source: &'a str,
    pub why: String,
}

/// The first to look at is first. Each says what it did in the run.
pub fn lines<'a>(lang: Lang, report: &'a Report, finding: &Finding) -> Vec<Line<'a>> {
    let why = match finding.seen {
        Seen::WritesFile(_) => lang.fact_opens(),
        _ => lang.fact_error(),
    };
    match (&finding.location, finding.line) {
        (Some(location), _) => of_location(lang, &report.code, location),
        (None, line) => {
            let declared = match (&finding.seen, finding.declared_on) {
                (Seen::Unset(Some(name)), Some(on)) if Some(on) != line => {
                    Some((on, lang.fact(&Fact::Declares(name.clone()))))
                }
                _ => None,
            };
            let all = declared.into_iter().chain(line.map(|line| (line, why)));
            all.map(|(line, why)| quote(&report.code, line, why))
                .collect()
        }
    }
}

pub fn of_location<'a>(lang: Lang, code: &'a str, location: &Location) -> Vec<Line<'a>> {
    let pointers = location.pointers.iter();
    pointers
        .map(|pointer| quote(code, pointer.line, lang.fact(&pointer.fact)))
        .collect()
}

pub fn quote(code: &str, line: usize, why: String) -> Line<'_> {
    let source = code.lines().nth(line - 1).unwrap_or_default().trim();
    Line { line, source, why }
}

/// What the trace adds to the finding's own message, if anything.
pub fn divergence(lang: Lang, finding: &Finding) -> Option<String> {
    let location = finding.location.as_ref()?;
    let is_told = location.seen == finding.seen
        || matches!(
            location.seen,
            Seen::Stops | Seen::EndsSilently | Seen::Prints { .. }
        );
    (!is_told).then(|| lang.location(location))
}

/// For formats that show the lines without the finding's message: the first line also says what went wrong.
pub fn whole_lines<'a>(lang: Lang, report: &'a Report, finding: &Finding) -> Vec<Line<'a>> {
    let mut lines = lines(lang, report, finding);
    if let (Some(first), Some(location)) = (lines.first_mut(), &finding.location) {
        first.why = format!("{} {}", lang.location(location), first.why);
    }
    lines
}
