//! Lines of code with their labels, for a terminal. They stand in the order in which they ran, which
//! annotate-snippets cannot do.

use unicode_width::UnicodeWidthStr;

use crate::view::escape;
use crate::view::labels::Line;
use crate::view::style::{BLUE, RED, WIDTH, cut, paint};

/// A label goes beside code of up to so many columns, and otherwise under it.
const MOST_CODE: usize = 44;

pub fn labelled_code(lines: &[Line]) -> String {
    let digits = lines
        .iter()
        .map(|line| line.line.to_string().len())
        .max()
        .unwrap_or(0);
    let room = WIDTH - digits - 3;
    let codes: Vec<String> = lines.iter().map(|line| fitted(line, room)).collect();
    let is_beside = |code: &str, line: &Line, column: usize| {
        code.width() + 2 <= column && column + line.label.width() <= room
    };
    // The column that lets the most labels stand beside their code.
    let columns = codes
        .iter()
        .map(|code| code.width() + 2)
        .filter(|&column| column <= MOST_CODE + 2);
    let count = |&column: &usize| {
        codes
            .iter()
            .zip(lines)
            .filter(|(code, line)| is_beside(code, line, column))
            .count()
    };
    let column = columns.max_by_key(count).unwrap_or(0);

    let (mut text, margin) = (String::new(), paint(BLUE, &format!("{:digits$} |", "")));
    for (code, line) in codes.iter().zip(lines) {
        text += &format!(
            "{} {code}",
            paint(BLUE, &format!("{:digits$} |", line.line))
        );
        let label = cut(&line.label, room - 4);
        let column = [column, code.width() + 2]
            .into_iter()
            .find(|&column| is_beside(code, line, column));
        text += &match column {
            _ if label.is_empty() => String::new(),
            Some(column) => format!(
                "{}{}",
                " ".repeat(column - code.width()),
                paint(BLUE, &label)
            ),
            None => format!("\n{margin}     {}", paint(BLUE, &label)),
        };
        if let Some(wrong) = &line.wrong {
            let carets = "^".repeat(
                code.width()
                    .min(room.saturating_sub(wrong.width() + 1))
                    .max(3),
            );
            let said = format!("{carets} {wrong}");
            for part in textwrap::wrap(
                &said,
                textwrap::Options::new(room).subsequent_indent("    "),
            ) {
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
    let names: Vec<&str> = line
        .label
        .split(|c| !is_name(c))
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect();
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
    let skipped = code
        .char_indices()
        .map(|(at, _)| at)
        .find(|&at| code[at.min(end)..end].width() + 12 <= room);
    cut(&format!("...{}", &code[skipped.unwrap_or(0)..]), room)
}
