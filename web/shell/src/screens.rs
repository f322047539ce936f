//! The parts of the screens that no state changes. Most are HTML.

use askama::Template;
use kolo::engine::cases::{SAMPLES, literal};
use kolo::engine::source::language::Language;
use kolo::view::page::{input_box, prose, render};
use kolo::view::{Lang, editorial, statement, wheel};
use wasm_bindgen::prelude::*;

use crate::lang;

#[derive(Template)]
#[template(path = "splash.html")]
struct Splash {
    langs: [Lang; 2],
}

/// What stands in `index.html` until the shell has loaded, or if it cannot.
#[wasm_bindgen]
pub fn splash() -> String {
    render(&Splash {
        langs: [Lang::Ko, Lang::En],
    })
}

#[wasm_bindgen]
pub fn showcase(tag: &str) -> String {
    wheel::showcase(lang(tag), &literal(SAMPLES[2]))
}

#[wasm_bindgen]
pub fn story(tag: &str) -> String {
    let paragraphs = statement::story(lang(tag)).into_iter();
    paragraphs
        .map(|text| ["<p>", &prose(text), "</p>"].concat())
        .collect()
}

#[wasm_bindgen]
pub fn story_wheel(tag: &str) -> String {
    wheel::known_wheel(lang(tag), "ABCDE")
}

#[derive(Template)]
#[template(path = "formats.html")]
struct Formats {
    lang: Lang,
}

/// The rest of the statement, after its story.
#[wasm_bindgen]
pub fn formats(tag: &str) -> String {
    render(&Formats { lang: lang(tag) })
}

/// As text.
#[wasm_bindgen]
pub fn hints(tag: &str) -> Vec<String> {
    editorial::hints(lang(tag)).into()
}

#[derive(Template)]
#[template(path = "editorial.html")]
struct Editorial {
    lang: Lang,
}

#[wasm_bindgen]
pub fn editorial(tag: &str) -> String {
    render(&Editorial { lang: lang(tag) })
}

#[wasm_bindgen(getter_with_clone)]
pub struct Solution {
    /// The language's name, and its id.
    pub name: String,
    pub language: String,
    pub code: String,
}

#[wasm_bindgen]
pub fn solutions() -> Vec<Solution> {
    let solution = |(name, code): (&str, &str)| Solution {
        name: name.to_owned(),
        language: Language::named(name).map_or("", Language::id).to_owned(),
        code: code.to_owned(),
    };
    editorial::solutions().map(solution).into()
}

#[derive(Template)]
#[template(path = "command_screen.html")]
struct CommandScreen<'a> {
    lang: Lang,
    /// An address, or nothing.
    repository: &'a str,
    /// Without a repository, the name of the source's archive and of the folder in it.
    source: &'a str,
    /// The downloads' `SHA256SUMS`, or nothing if the site has none.
    checksums: &'a str,
}

impl CommandScreen<'_> {
    fn downloads(&self, ending: &str) -> Vec<&str> {
        let words = self.checksums.split_whitespace();
        words.filter(|word| word.ends_with(ending)).collect()
    }
}

#[wasm_bindgen]
pub fn command_screen(tag: &str, repository: &str, source: &str, checksums: &str) -> String {
    render(&CommandScreen {
        lang: lang(tag),
        repository,
        source,
        checksums,
    })
}
