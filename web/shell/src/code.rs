//! The code in the editor, before it is judged.

use kolo::engine::source::language::Language;
use kolo::engine::{class, source};
use wasm_bindgen::prelude::*;

use crate::lang;

/// The id of the language that `code` seems to be in, or nothing. A file's name settles C or C++.
#[wasm_bindgen]
pub fn language_of(name: &str, code: &str) -> String {
    let named = Language::of_file(name.as_ref());
    let language = match source::guess_language(code) {
        Some(Language::C) if named == Some(Language::Cpp) => named,
        guess => guess.or(named),
    };
    language.map(Language::id).unwrap_or_default().to_owned()
}

/// The first choice in the list of languages.
#[wasm_bindgen]
pub fn automatic_label(tag: &str, language: &str) -> String {
    match Language::named(language) {
        Some(language) => lang(tag).detected(language.name()),
        None => lang(tag).automatic(),
    }
}

#[wasm_bindgen]
pub fn starting_label(tag: &str, language: &str) -> String {
    lang(tag).starting(Language::named(language).map_or("", Language::name))
}

/// With no language, it is the judge itself that is being downloaded.
#[wasm_bindgen]
pub fn downloading_label(tag: &str, language: &str, bytes_left: f64) -> String {
    // A wait is never said to be for 0.0 MB.
    let (lang, left) = (lang(tag), (bytes_left / 1e5).ceil() / 10.0);
    match Language::named(language) {
        Some(language) => lang.downloading(language.name(), left),
        None => lang.downloading_the_judge(left),
    }
}

/// Whether a file of this name is a class's, and not one solution.
#[wasm_bindgen]
pub fn is_archive(name: &str) -> bool {
    class::is_archive(name)
}

/// The languages that the page runs, each with a program that reads the input and does nothing more.
const STARTERS: [(Language, &str); 5] = [
    (Language::Python, include_str!("../starters/main.py")),
    (Language::Java, include_str!("../starters/Main.java")),
    (Language::Cpp, include_str!("../starters/main.cpp")),
    (Language::C, include_str!("../starters/main.c")),
    (Language::JavaScript, include_str!("../starters/main.js")),
];

/// The ids of the languages that the page runs.
#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    STARTERS
        .map(|(language, _)| language.id().to_owned())
        .into()
}

#[wasm_bindgen]
pub fn language_name(id: &str) -> String {
    Language::named(id)
        .map_or(id, |language| language.name())
        .to_owned()
}

/// The name to save code under. `opened` is the file that it came from, which may have been a notebook or in another language.
#[wasm_bindgen]
pub fn file_name(opened: &str, language: &str) -> String {
    let language = Language::named(language);
    let extensions = language.map_or(&["txt"][..], Language::extensions);
    match opened.rsplit_once('.') {
        Some((_, extension)) if extension != "ipynb" && extensions.contains(&extension) => {
            opened.to_owned()
        }
        _ if language == Some(Language::Java) => "Main.java".to_owned(),
        _ if language == Some(Language::JavaScript) => "solution.js".to_owned(),
        _ => format!("solution.{}", extensions[0]),
    }
}

#[wasm_bindgen]
pub fn starter(tag: &str, language: &str) -> String {
    let found = STARTERS.iter().find(|(one, _)| one.id() == language);
    let code = found.map_or("", |(_, code)| code);
    code.replace("SPIN", &lang(tag).spin_comment())
        .replace("PRINT", &lang(tag).print_comment())
}

/// A solution that passes all three samples, and is wrong.
#[wasm_bindgen]
pub fn example_code() -> String {
    let file = include_str!("../../../assets/solutions/wrong_answer/no_duplicate_check.py");
    // Its comment would give the mistake away.
    let lines = file.split_inclusive('\n');
    lines
        .skip_while(|line| line.starts_with(['#', '"', '\n']))
        .collect()
}
