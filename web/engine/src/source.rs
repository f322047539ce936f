//! A file that is opened in the editor, and the languages that the page can run.

use kolo::engine::source::encoding;
use kolo::engine::source::language::Language;
use kolo::engine::source::{self, MAX_MIB};
use kolo::view::escape;
use wasm_bindgen::prelude::*;

use crate::lang;

pub fn runs_here(language: Language) -> bool {
    matches!(
        language,
        Language::C | Language::Cpp | Language::Python | Language::Java | Language::JavaScript
    )
}

#[wasm_bindgen(getter_with_clone)]
pub struct Opened {
    /// Nothing, if the file cannot be used.
    pub code: Option<String>,
    /// Why not, or what had to be done to it.
    pub notice: String,
}

/// `bytes` need only be the first `most_file_bytes()` of the file.
#[wasm_bindgen]
pub fn open_file(tag: &str, name: &str, bytes: &[u8]) -> Opened {
    let (lang, shown) = (lang(tag), escape::name(name));
    let refuse = |notice: String| Opened {
        code: None,
        notice: notice.replace('`', ""),
    };
    if bytes.len() >= most_file_bytes() {
        return refuse(lang.too_large(&shown, MAX_MIB));
    }
    if encoding::decode(bytes).0.contains('\0') {
        return refuse(lang.not_source(&shown));
    }
    let language = Language::of_file(name.as_ref()).unwrap_or(Language::Python);
    match source::unpack(name, bytes, language) {
        Ok((code, _)) if code.trim_start_matches('\u{feff}').trim().is_empty() => {
            refuse(lang.file_is_empty(&shown))
        }
        Ok((code, notes)) => Opened {
            code: Some(code.trim_start_matches('\u{feff}').to_owned()),
            notice: Vec::from_iter(notes.iter().map(|it| lang.note(it).replace('`', ""))).join(" "),
        },
        Err(_) => refuse(lang.bad_notebook(&shown)),
    }
}

#[wasm_bindgen]
pub fn most_file_bytes() -> usize {
    (MAX_MIB << 20) as usize + 1
}
