//! `grades.csv`.

use std::collections::BTreeSet;

use super::{Grade, roster};
use crate::engine::run::outcome::Verdict;
use crate::view::report::{Entry, csv};
use crate::view::{Lang, escape};

/// The columns are a promise.
pub fn grades_csv(lang: Lang, grades: &[Grade]) -> String {
    let columns = [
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
    ];
    let row = |grade: &Grade| {
        let other = |entry: &Entry| {
            format!(
                "{} ({})",
                escape::name(entry.file()),
                entry.verdict().map_or("--", Verdict::code)
            )
        };
        let others: Vec<String> = grade.attempts.iter().skip(1).map(other).collect();
        let doubt = (!grade.doubt.is_empty()).then(|| roster::doubt_in_full(lang, &grade.doubt));
        let caveats: Vec<String> = doubt.into_iter().chain(grade.caveats(lang)).collect();
        csv::record([
            escape::name(&grade.name),
            grade.verdict().map_or("", Verdict::code).to_owned(),
            grade
                .passed()
                .map(|passed| passed.to_string())
                .unwrap_or_default(),
            grade.total.to_string(),
            grade
                .best()
                .map(|best| escape::name(best.file()))
                .unwrap_or_default(),
            grade
                .best()
                .map(|best| best.shown_ids().join(" "))
                .unwrap_or_default(),
            grade.reason(lang),
            others.join(", "),
            grade.page(),
            grade.platform_id.clone(),
            caveats.join(" "),
        ])
    };
    csv::header_of(columns) + &grades.iter().map(row).collect::<String>()
}

/// The files that have a verdict in an earlier sheet.
pub fn judged_files(sheet: &[u8]) -> BTreeSet<String> {
    let rows = ::csv::Reader::from_reader(sheet).into_records().flatten();
    let judged = rows.filter(|row| row.get(1).is_some_and(|verdict| !verdict.is_empty()));
    judged
        .filter_map(|row| Some(row.get(4)?.to_owned()))
        .collect()
}
