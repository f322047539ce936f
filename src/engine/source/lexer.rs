//! Tells code from comments and string literals, well enough for every supported language.

use std::ops::Range;

use crate::engine::source::language::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// `//` and `/* */` comments.
    Slashes,
    /// `#` comments.
    Hash,
}

impl Syntax {
    pub fn of(language: Language) -> Self {
        match language {
            Language::Python => Self::Hash,
            _ => Self::Slashes,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Code,
    Comment,
    Literal,
}

/// Cuts `text` into pieces that join up to it again. Code comes one character at a time.
pub fn pieces(text: &str, syntax: Syntax) -> impl Iterator<Item = (PieceKind, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let line_comment = if syntax == Syntax::Hash { "#" } else { "//" };
        let quotes = ["\"\"\"", "'''", "\"", "'", "`"];
        let quote = quotes.into_iter().find(|&quote| rest.starts_with(quote));
        let (piece, length) = if rest.starts_with(line_comment) {
            (PieceKind::Comment, rest.find('\n').unwrap_or(rest.len()))
        } else if syntax == Syntax::Slashes && rest.starts_with("/*") {
            let end = rest[2..].find("*/");
            (PieceKind::Comment, end.map_or(rest.len(), |end| end + 4))
        } else if let Some(quote) = quote {
            (PieceKind::Literal, literal_length(rest, quote))
        } else {
            (PieceKind::Code, first.len_utf8())
        };
        let (text, after) = rest.split_at(length);
        rest = after;
        Some((piece, text))
    })
}

/// A plain quote ends with its line, so a Rust lifetime or a stray one misleads us no further.
fn literal_length(text: &str, quote: &str) -> usize {
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '\n' if matches!(quote, "\"" | "'") => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// `text` with comments and literals turned into spaces. Lines and byte offsets stay true.
pub fn code_only(text: &str, syntax: Syntax) -> String {
    let mut code = String::with_capacity(text.len());
    for (piece, text) in pieces(text, syntax) {
        match piece {
            PieceKind::Code => code += text,
            _ => code += &blank(text),
        }
    }
    code
}

pub fn blank(text: &str) -> String {
    text.bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect()
}

/// Combining marks count too: macOS likes to store Hangul decomposed.
pub fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$') || !c.is_ascii()
}

/// Each identifier and each mark of punctuation, with its offset.
pub fn words(code: &str) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    let mut at = 0;
    while let Some(first) = code[at..].chars().next() {
        let length = code[at..].len() - code[at..].trim_start_matches(is_in_word).len();
        let word = &code[at..at + length.max(1)];
        if !first.is_ascii_whitespace() {
            words.push((at, word));
        }
        at += word.len();
    }
    words
}

/// Likewise, without the offsets.
pub fn bare_words(code: &str) -> Vec<&str> {
    words(code).into_iter().map(|(_, word)| word).collect()
}

/// `text` with each range replaced. The ranges must not overlap, and insertions at one place keep their order.
pub fn edited(text: &str, mut edits: Vec<(Range<usize>, impl AsRef<str>)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut new, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        new.extend([&text[done..range.start], replacement.as_ref()]);
        done = range.end;
    }
    new + &text[done..]
}

#[test]
fn comments_and_literals_are_blanked() {
    let text = "a/*/ \"가\n*/b'\"'c\"\\\"//\"d//e\n'f\ng\"\"\"\n\"\"\"h#";
    let code = code_only(text, Syntax::Slashes);
    assert_eq!(code.len(), text.len());
    assert_eq!(code.replace(' ', ""), "a\nbcd\n\ng\nh#");
    assert_eq!(code_only("a//b/*'#'#c\nd", Syntax::Hash), "a//b/*     \nd");
}
