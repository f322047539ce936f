//! Makes users' text safe to show: it cannot move the cursor, reorder a line or hide.

use std::fmt::Write;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::engine::source::encoding::{decode_path, is_invisible};

/// `text` on one line, with each control, invisible or deceptive character spelled out.
pub fn line(text: &str) -> String {
    spell_out(text.chars(), is_deceptive)
}

/// A file's name on one line. macOS stores Hangul in pieces, which other systems show as pieces.
pub fn name(text: &str) -> String {
    spell_out(text.nfc(), |_| false)
}

/// What passes for a plain space or an ASCII character, and would make a wrong output look right.
fn is_deceptive(c: char) -> bool {
    let is_filler = matches!(
        c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    );
    is_filler || c.is_whitespace() && c != ' ' || matches!(c, '\u{fe00}'..='\u{fe0f}' | '！'..='～')
}

fn spell_out(text: impl Iterator<Item = char>, also: fn(char) -> bool) -> String {
    let mut shown = String::new();
    for c in text {
        match c {
            '\0' => shown += "\\0",
            '\t' => shown += "\\t",
            '\n' => shown += "\\n",
            '\r' => shown += "\\r",
            _ if c.is_ascii_control() => _ = write!(shown, "\\x{:02x}", c as u8),
            _ if c.is_control() || is_invisible(c) || also(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A program's output, line by line as [`line`] shows it. Bytes that are not UTF-8 are spelled out.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    let show = |bytes: &[u8]| {
        let chunks = bytes.strip_suffix(b"\r").unwrap_or(bytes).utf8_chunks();
        let tabbed = |text: &str| line(&text.replace('\t', "    "));
        chunks
            .map(|chunk| tabbed(chunk.valid()) + &chunk.invalid().escape_ascii().to_string())
            .collect()
    };
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| show(line.strip_suffix(b"\n").unwrap_or(line)))
        .collect()
}

/// One line of JSON. It also escapes what JSON allows raw but a terminal would obey or drop.
pub fn json(value: &impl serde::Serialize) -> String {
    let text = serde_json::to_string(value).expect("plain data with string keys");
    let mut escaped = String::new();
    for c in text.chars() {
        if c.is_control() || is_invisible(c) {
            _ = write!(escaped, "\\u{:04x}", c as u32);
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn path(path: &Path) -> String {
    name(&decode_path(path.as_os_str().as_encoded_bytes()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn spells_out_what_a_terminal_would_obey() {
        let shown = super::line("바퀴\x1b[2J\0\r\n\t\u{9b}\u{202e}\u{200b} A");
        assert_eq!(shown, r"바퀴\x1b[2J\0\r\n\t\u{9b}\u{202e}\u{200b} A");
        assert_eq!(super::lines(b"A\xff\x07\r\n\nB"), [r"A\xff\x07", "", "B"]);
    }

    #[test]
    fn a_wrong_output_cannot_look_right_and_a_name_looks_as_it_was_typed() {
        assert_eq!(
            super::line("A\u{3164}？\u{3000}"),
            r"A\u{3164}\u{ff1f}\u{3000}"
        );
        assert_eq!(
            super::name("\u{1100}\u{1161}\u{2005}\x1b"),
            "가\u{2005}\\x1b"
        );
    }
}
