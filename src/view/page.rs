//! The self-contained page.

use askama::Template;
use askama::filters::{Html, escape as escape_html};

use super::words::Lang;
use crate::Puzzle;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    body: &'a str,
    style: &'a str,
    scripts: &'a [&'a str],
}

#[derive(Template)]
#[template(path = "input.html")]
struct InputBox<'a> {
    lang: Lang,
    heading: &'a str,
    text: &'a str,
}

pub fn render(template: &impl Template) -> String {
    template.render().expect("writing to a string cannot fail")
}

/// A whole page around `body`, which is HTML.
pub fn page(lang: Lang, title: &str, body: &str) -> String {
    let player = concat!(
        asset!("page/player.js"),
        "startPlayers(document, { remember: true });\n",
        // Where the page opens with a player, the keys are its own from the start.
        "document.querySelector('h1 + .player .board')?.focus({ preventScroll: true });\n",
    );
    let report = concat!(asset!("page/report.js"), "startReport(document);\n");
    scripted(lang, title, body, &[player, report])
}

/// The same for a class's table, which goes to the row that the address names or that was left last.
pub fn table_page(lang: Lang, title: &str, body: &str) -> String {
    let table = concat!(
        asset!("page/table.js"),
        "const goTo = enlivenTable(document);\n",
        "const isBack = (event) => event.persisted || performance.getEntriesByType('navigation')[0]?.type === 'back_forward';\n",
        "addEventListener('pageshow', (event) => setTimeout(goTo, 0, isBack(event) ? undefined : location.hash.slice(1)));\n",
    );
    scripted(lang, title, body, &[table])
}

fn scripted(lang: Lang, title: &str, body: &str, scripts: &[&str]) -> String {
    let style = concat!(
        asset!("page/style.css"),
        asset!("page/player.css"),
        asset!("page/report.css"),
        asset!("page/class.css"),
        asset!("page/page.css"),
    );
    render(&Page {
        lang,
        title,
        body,
        style,
        scripts,
    }) + "\n"
}

/// An input as a program reads it, with a button that copies it.
pub fn input_box(lang: Lang, heading: &str, puzzle: &Puzzle) -> String {
    let text = &puzzle.to_string();
    render(&InputBox {
        lang,
        heading,
        text,
    })
}

/// Whether `text` is so many short lines that paper should have them in columns.
pub fn is_tall(text: &str) -> bool {
    text.lines().count() > 16 && text.lines().all(|line| line.len() <= 8)
}

/// A message as HTML, with what it has in backticks set as code.
pub fn prose(message: String) -> String {
    // An odd backtick comes from the user's own text, and must be shown like the rest of it.
    let paired = message.matches('`').count().is_multiple_of(2);
    let Ok(escaped) = escape_html(&message, Html);
    match paired {
        true => with_code(&escaped.to_string(), "<code>", "</code>"),
        false => escaped.to_string(),
    }
}

/// `text` with each pair of backticks turned into `open` and `close`.
pub fn with_code(text: &str, open: &str, close: &str) -> String {
    let marks = std::iter::once("").chain([open, close].into_iter().cycle());
    marks
        .zip(text.split('`'))
        .flat_map(<[_; 2]>::from)
        .collect()
}
