//! `grades.csv`.

use std::collections::HashSet;

use super::row::{Row, Score};
use crate::engine::class::{Rule, read_table};
use crate::engine::source::encoding;
use crate::view::report::csv;
use crate::view::{Lang, escape};

/// These are a promise. A new column goes at the end.
const COLUMNS: [&str; 13] = [
    "student",
    "verdict",
    "passed",
    "total",
    "file",
    "mistakes",
    "reason",
    "other_attempts",
    "page",
    "platform_id",
    "caveat",
    "id",
    "previous",
];

pub fn grades_csv(rows: &[Row]) -> String {
    let previous = |score: &Score| score.text().unwrap_or("none".into());
    let record = |row: &Row| {
        csv::record([
            row.student.clone(),
            row.score.verdict.clone(),
            row.score
                .passed
                .map(|passed| passed.to_string())
                .unwrap_or_default(),
            row.score.total.to_string(),
            row.file.clone(),
            row.mistakes.join(" "),
            row.reason.clone(),
            row.other_attempts.clone(),
            row.page.clone(),
            row.platform_id.clone(),
            Vec::from_iter(row.all_caveats()).join(" "),
            row.id.clone(),
            row.previous.as_ref().map_or(String::new(), previous),
        ])
    };
    csv::header_of(COLUMNS) + &rows.iter().map(record).collect::<String>()
}

/// The number that a student's page starts with. `None` for any other path, which kolo must not write to.
pub fn page_number(path: &str) -> Option<usize> {
    let (number, name) = path
        .strip_prefix("students/")?
        .strip_suffix(".html")?
        .split_once('-')?;
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '-');
    number
        .parse::<u32>()
        .ok()
        .filter(|_| is_plain)
        .map(|number| number as usize)
}

/// The rows of a sheet that a release wrote, and that the tutor may since have edited in a spreadsheet.
/// Each page among `files` gets a row, even if the sheet has lost it.
pub fn rows<'a>(lang: Lang, sheet: &[u8], files: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let (table, platforms) = (read_table(&encoding::decode(sheet).0), Rule::platforms());
    let titles = table
        .iter()
        .find(|cells| cells.iter().any(|cell| cell == "page"));
    let row = |cells: &Vec<String>| {
        let cell = |title: &str| {
            let cell =
                titles.and_then(|titles| cells.get(titles.iter().position(|own| own == title)?));
            escape::name(&csv::undefuse(cell.map_or("", String::as_str)))
        };
        // The first release had no `platform_id`.
        let in_name = || {
            platforms
                .owner(&cell("file"))
                .map(|owner| owner.platform_id())
        };
        let has_ids =
            titles.is_some_and(|titles| titles.iter().any(|title| title == "platform_id"));
        Some(Row {
            number: page_number(&cell("page"))?,
            student: cell("student"),
            platform_id: if has_ids {
                cell("platform_id")
            } else {
                in_name().unwrap_or_default()
            },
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
        Some(Row {
            number: page_number(page)?,
            student: page
                .strip_suffix(".html")?
                .split_once('-')?
                .1
                .replace('-', " "),
            page: page.into(),
            reason: lang.row_was_removed(),
            ..Row::default()
        })
    };
    let mut numbers = HashSet::new();
    let rows = table
        .iter()
        .filter_map(row)
        .chain(files.filter_map(of_page));
    rows.filter(|row| numbers.insert(row.number)).collect()
}
