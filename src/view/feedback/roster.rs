//! Who the students are taken to be, by which rule, and whether that is in doubt.

use askama::Template;
use unicode_width::UnicodeWidthStr;

use super::why;
use crate::engine::class::{Reading, Student};
use crate::view::page::render;
use crate::view::report::class::name_width;
use crate::view::style::{YELLOW, paint, wrap};
use crate::view::{Lang, escape};

/// The readings of one zip or folder.
pub struct Sorting {
    /// Empty if it is the only one.
    pub source: String,
    pub readings: Vec<Reading>,
}

impl Sorting {
    fn is_in_doubt(&self) -> bool {
        self.readings.len() > 1
    }

    fn heading(&self, lang: Lang) -> String {
        let words = match self.is_in_doubt() {
            true => lang.roster_in_doubt(),
            false => lang.roster_rule(),
        };
        match self.source.is_empty() {
            true => words,
            false => format!("{}: {words}", escape::name(&self.source)),
        }
    }
}

/// How many students it gives, and the first of them.
pub fn reading_names(lang: Lang, reading: &Reading) -> String {
    let names = reading.first_names.iter().map(|name| escape::name(name));
    let more = (reading.count > reading.first_names.len()).then(|| "…".to_owned());
    lang.reading_names(
        reading.count,
        &names.chain(more).collect::<Vec<_>>().join(", "),
    )
}

fn flag(reading: &Reading) -> String {
    format!("--student \"{}\"", escape::name(&reading.rule))
}

/// For a row that stands alone, as in a spreadsheet.
pub fn doubt_in_full(lang: Lang, readings: &[Reading]) -> String {
    let one = |reading| format!("{}, {}", flag(reading), reading_names(lang, reading));
    let all: Vec<String> = readings.iter().map(one).collect();
    format!("{}. {}", lang.row_in_doubt(), all.join("; "))
}

/// What comes first in a terminal.
pub fn rules_text(lang: Lang, sortings: &[Sorting]) -> String {
    let mut text = String::new();
    for sorting in sortings {
        let heading = wrap("", &sorting.heading(lang));
        text += &match sorting.is_in_doubt() {
            true => paint(YELLOW, heading.trim_end()) + "\n",
            false => heading,
        };
        for reading in &sorting.readings {
            text += &format!("  {}   {}\n", flag(reading), reading_names(lang, reading));
        }
    }
    if text.is_empty() { text } else { text + "\n" }
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesHtml<'a> {
    lang: Lang,
    sortings: &'a [Sorting],
}

/// The same as HTML.
pub fn rules(lang: Lang, sortings: &[Sorting]) -> String {
    render(&RulesHtml { lang, sortings })
}

/// What a student has handed in: their attempts, or else why there is none.
pub fn handed_in(lang: Lang, student: &Student) -> String {
    let paths: Vec<String> = student
        .attempts
        .iter()
        .map(|attempt| escape::name(&attempt.path))
        .collect();
    match student.skipped.iter().min_by_key(|skipped| skipped.why) {
        _ if !paths.is_empty() => paths.join(", "),
        Some(skipped) => format!(
            "{}: {}",
            escape::name(&skipped.path),
            why(lang, skipped.why)
        ),
        None => lang.nothing_handed_in(),
    }
}

/// `--list`'s row for each student.
pub fn roster_text(lang: Lang, students: &[Student]) -> String {
    let width = name_width(students.iter().map(|student| escape::name(&student.name)));
    let row = |student: &Student| {
        let name = escape::name(&student.name);
        let gap = " ".repeat(width.saturating_sub(name.width()));
        let doubt = match student.doubt.is_empty() {
            true => String::new(),
            false => format!("  {}", paint(YELLOW, &lang.row_in_doubt())),
        };
        format!("{name}{gap}  {}{doubt}\n", handed_in(lang, student))
    };
    students.iter().map(row).collect()
}
