//! A row of CSV for each solution, fit to open in a spreadsheet. The columns are a promise.

use super::Entry;
use crate::engine::run::outcome::Verdict;
use crate::view::escape;

const COLUMNS: [&str; 7] = [
    "file", "language", "verdict", "findings", "input", "expected", "actual",
];

pub fn header() -> String {
    header_of(COLUMNS)
}

/// Without the byte order mark, Excel would take Hangul for the local code page.
pub fn header_of<const N: usize>(columns: [&str; N]) -> String {
    format!("\u{feff}{}", record(columns.map(String::from)))
}

pub fn row(entry: &Entry) -> String {
    let found = entry.report().and_then(|it| it.counterexample.as_ref());
    let failure = found.map(|found| {
        let actual = escape::lines(found.outcome.stdout.trim_ascii_end()).join("\n");
        let input = found.puzzle.to_string().trim_end().to_owned();
        [input, found.puzzle.answer(), actual]
    });
    let [input, expected, actual] = failure.unwrap_or_default();
    let language = entry.language_id().unwrap_or_default().to_owned();
    let verdict = entry.verdict().map_or("", Verdict::code).to_owned();
    let (file, findings) = (escape::name(entry.file()), entry.shown_ids().join(" "));
    record([file, language, verdict, findings, input, expected, actual])
}

pub fn record<const N: usize>(cells: [String; N]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    let written = writer.write_record(cells.map(|cell| defuse(&cell))).ok();
    let bytes = written.and_then(|()| writer.into_inner().ok());
    String::from_utf8_lossy(&bytes.expect("writing to memory cannot fail")).into_owned()
}

/// Puts an apostrophe before whatever a spreadsheet could take for the start of a formula. Where
/// the list separator is a semicolon, a cell may also start after one, or after a line end.
fn defuse(cell: &str) -> String {
    let is_formula = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let safe = |part| [if is_formula(part) { "'" } else { "" }, part];
    cell.split_inclusive([';', '\n']).flat_map(safe).collect()
}

/// The cell as it was before `defuse`.
pub fn undefuse(cell: &str) -> String {
    let parts = cell.split_inclusive([';', '\n']);
    let bare = |part| {
        str::strip_prefix(part, '\'')
            .filter(|rest| defuse(rest) == part)
            .unwrap_or(part)
    };
    parts.map(bare).collect()
}

#[test]
fn no_cell_starts_a_formula() {
    for (cell, safe) in [
        ("=1+1", "'=1+1"),
        (" @a", "' @a"),
        ("a;-1\n\"＋2", "a;'-1\n'\"＋2"),
        ("week-1/a=b.py", "week-1/a=b.py"),
    ] {
        assert_eq!((&*defuse(cell), &*undefuse(safe)), (safe, cell));
    }
}
