//! Colour and line breaks, for a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const BLUE: Style = AnsiColor::Cyan.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

/// The columns that prose and tables keep within.
pub const WIDTH: usize = 80;

/// `text` as a paragraph whose first line starts with `lead`, and whose others align under it.
pub fn wrap(lead: &str, text: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent);
    let whole_words = options
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, whole_words) + "\n"
}

/// `text` in at most so many columns, with dots in place of what is left out.
pub fn cut(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut width = 3;
    let fits = |letter: &char| {
        width += letter.width().unwrap_or(0);
        width <= columns
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// A title as the start of a line.
pub fn capital(title: &str) -> String {
    let first = title.chars().next().map_or(0, char::len_utf8);
    title[..first].to_uppercase() + &title[first..]
}

pub fn heading(text: String) -> String {
    paint(BOLD, &format!("{text}:"))
}

/// `body` under a heading, after an empty line.
pub fn section(title: String, body: &str) -> String {
    format!("\n{}\n{body}", heading(title))
}

/// `text` with spaces after it, up to so many columns.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
