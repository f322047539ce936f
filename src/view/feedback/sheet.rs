//! `grades.csv`.

use std::collections::HashSet;

use super::row::{Row, Score};
use crate::engine::class::{Rule, read_table};
use crate::engine::source::encoding;
use crate::view::report::csv;
use crate::view::{Lang, escape};

/// A title, and the cell under it in each row.
type Column = (&'static str, fn(&Row) -> String);

/// These are a promise. A new column goes at the end.
const COLUMNS: [Column; 13] = [
    ("student", |row| row.student.clone()),
    ("verdict", |row| row.score.verdict.clone()),
    ("passed", |row| {
        row.score.passed.iter().map(usize::to_string).collect()
    }),
    ("total", |row| row.score.total.to_string()),
    ("file", |row| row.file.clone()),
    ("mistakes", |row| row.mistakes.join(" ")),
    ("reason", |row| row.reason.clone()),
    ("other_attempts", |row| row.other_attempts.clone()),
    ("page", |row| row.page.clone()),
    ("platform_id", |row| row.platform_id.clone()),
    ("caveat", |row| Vec::from_iter(row.all_caveats()).join(" ")),
    ("id", |row| row.id.clone()),
    ("previous", |row| {
        row.previous.iter().map(previous).collect()
    }),
];

fn previous(score: &Score) -> String {
    score.text().unwrap_or("none".into())
}

pub fn grades_csv(rows: &[Row]) -> String {
    let record = |row| csv::record(COLUMNS.map(|(_, cell)| cell(row)));
    csv::header_of(COLUMNS.map(|(title, _)| title)) + &rows.iter().map(record).collect::<String>()
}

/// The number that a student's page starts with. `None` for any other path, which kolo must not write to.
pub fn page_number(path: &str) -> Option<usize> {
    let stem = path.strip_prefix("students/")?.strip_suffix(".html")?;
    let (number, name) = stem.split_once('-')?;
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '-');
    is_plain.then_some(number.parse::<u32>().ok()? as usize)
}

/// The rows of a sheet that a release wrote, and that the tutor may since have edited in a spreadsheet.
/// Each page among `files` gets a row, even if the sheet has lost it.
pub fn rows<'a>(lang: Lang, sheet: &[u8], files: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let (table, platforms) = (read_table(&encoding::decode(sheet).0), Rule::platforms());
    let titles = table.iter().find(|row| row.iter().any(|it| it == "page"));
    let column = |title: &str| titles?.iter().position(|own| own == title);
    let row = |cells: &Vec<String>| {
        let cell = |title: &str| {
            let cell = column(title).and_then(|column| cells.get(column));
            escape::name(&csv::undefuse(cell.map_or("", String::as_str)))
        };
        // The first release had no `platform_id`.
        let platform_id = match (column("platform_id"), platforms.owner(&cell("file"))) {
            (None, Some(owner)) => owner.platform_id(),
            _ => cell("platform_id"),
        };
        Some(Row {
            number: page_number(&cell("page"))?,
            student: cell("student"),
            platform_id,
            page: cell("page"),
            score: Score {
                verdict: cell("verdict"),
                passed: cell("passed").parse().ok(),
                total: cell("total").parse().unwrap_or_default(),
            },
            file: cell("file"),
            mistakes: cell("mistakes")
                .split_whitespace()
                .map(String::from)
                .collect(),
            reason: cell("reason"),
            other_attempts: cell("other_attempts"),
            caveats: vec![cell("caveat")],
            ..Row::default()
        })
    };
    let of_page = |page: &str| {
        let (_, name) = page.strip_suffix(".html")?.split_once('-')?;
        Some(Row {
            number: page_number(page)?,
            student: name.replace('-', " "),
            page: page.into(),
            reason: lang.row_was_removed(),
            ..Row::default()
        })
    };
    let mut numbers = HashSet::new();
    let in_sheet = table.iter().filter_map(row);
    let rows = in_sheet.chain(files.filter_map(of_page));
    rows.filter(|row| numbers.insert(row.number)).collect()
}
