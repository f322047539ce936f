//! Lines of code with their labels, for a terminal. They stand in the order in which they ran, which
//! annotate-snippets cannot do.

use unicode_width::UnicodeWidthStr;

use crate::view::escape;
use crate::view::labels::Line;
use crate::view::style::{BLUE, RED, WIDTH, cut, pad, paint};

/// A label goes beside code of up to so many columns, and otherwise under it.
const MOST_CODE: usize = 44;

pub fn labelled_code(lines: &[Line]) -> String {
    let last = lines.iter().map(|line| line.line).max();
    let digits = last.unwrap_or(0).to_string().len();
    let room = WIDTH - digits - 3;
    let codes: Vec<String> = lines.iter().map(|line| fitted(line, room)).collect();
    let is_beside = |code: &str, line: &Line, column: usize| {
        code.width() + 2 <= column && column + line.label.width() <= room
    };
    // The column that lets the most labels stand beside their code.
    let rows = || codes.iter().zip(lines);
    let count = |&column: &usize| rows().filter(|it| is_beside(it.0, it.1, column)).count();
    let columns = codes.iter().map(|code| code.width() + 2);
    let column = columns.filter(|&it| it <= MOST_CODE + 2).max_by_key(count);

    let (mut text, margin) = (String::new(), paint(BLUE, &format!("{:digits$} |", "")));
    for (code, line) in rows() {
        let number = paint(BLUE, &format!("{:digits$} |", line.line));
        let label = paint(BLUE, &cut(&line.label, room - 4));
        let mut columns = column.into_iter().chain([code.width() + 2]);
        text += &match columns.find(|&column| is_beside(code, line, column)) {
            _ if line.label.is_empty() => format!("{number} {code}"),
            Some(column) => format!("{number} {}{label}", pad(code, column)),
            None => format!("{number} {code}\n{margin}     {label}"),
        };
        if let Some(wrong) = &line.wrong {
            let carets = code.width().min(room.saturating_sub(wrong.width() + 1));
            let said = format!("{} {wrong}", "^".repeat(carets.max(3)));
            let options = textwrap::Options::new(room).subsequent_indent("    ");
            for part in textwrap::wrap(&said, options) {
                text += &format!("\n{margin} {}", paint(RED, &part));
            }
        }
        text.push('\n');
    }
    text
}

/// A line that is too long keeps the part with the last of the names that its label speaks of.
fn fitted(line: &Line, room: usize) -> String {
    let code = escape::line(&line.source.replace('\t', " "));
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::from_iter(line.label.split(|c| !is_name(c)));
    names.retain(|word| word.starts_with(char::is_alphabetic));
    let (mut start, mut end) = (0, 0);
    for word in code.split_inclusive(|c| !is_name(c)) {
        start += word.len();
        if names.contains(&word.trim_end_matches(|c| !is_name(c))) {
            end = start;
        }
    }
    if code.width() <= room || code[..end].width() + 3 <= room {
        return cut(&code, room);
    }
    let mut starts = code.char_indices().map(|(at, _)| at);
    let skipped = starts.find(|&at| code[at.min(end)..end].width() + 12 <= room);
    cut(&format!("...{}", &code[skipped.unwrap_or(0)..]), room)
}
