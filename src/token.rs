//! Splits a line into the fields that a person sees in it.

use std::borrow::Cow;
use std::ops::Range;

/// One field of a line.
pub(crate) struct Token<'a> {
    /// The field without invisible characters, and with full-width forms made ASCII.
    pub(crate) text: Cow<'a, str>,
    /// The field's bytes in the line.
    pub(crate) span: Range<usize>,
}

impl Token<'_> {
    pub(crate) fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(crate) fn starts_with_digit(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub(crate) fn is_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
    }
}

/// The non-empty fields of `line`. A number with letters joined on, as in `1A`, is two fields.
pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + line[from..].find(|c| !is_separator(c) && !is_invisible(c))?;
        let mut digits_only = true;
        let length = line[start..].char_indices().find(|&(at, c)| {
            let letter_after_number = at > 0 && digits_only && narrow(c).is_ascii_alphabetic();
            digits_only &= narrow(c).is_ascii_digit() || is_invisible(c);
            is_separator(c) || letter_after_number
        });
        from = length.map_or(line.len(), |(at, _)| start + at);
        let raw = &line[start..from];
        let text = if raw.is_ascii() {
            Cow::Borrowed(raw)
        } else {
            let visible = raw.chars().filter(|&c| !is_invisible(c));
            Cow::Owned(visible.map(narrow).collect())
        };
        let span = start..from;
        Some(Token { text, span })
    })
}

/// White space, the marks that tables put around fields, and the Ctrl-Z that ends a DOS file.
fn is_separator(c: char) -> bool {
    // The Hangul fillers and the empty Braille pattern are letters that look like spaces.
    c.is_whitespace()
        || matches!(narrow(c), ',' | ';' | '/' | '|' | '"' | '\x1a')
        || matches!(c, '\u{3164}' | '\u{ffa0}' | '\u{2800}')
}

/// Unicode's default-ignorable characters, which take no room on the screen.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// The ASCII twin of a character typed in an input method's full-width mode.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}
