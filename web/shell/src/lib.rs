//! What the page needs for its first view: its words, the lessons and the wheel. The judge is `kolo-web`, which
//! is several times larger and comes when there is code to judge.

mod code;
mod puzzles;
mod screens;
mod wheel;
mod words;

use kolo::view::Lang;

/// The script passes the language with every call, as a locale's tag.
fn lang(tag: &str) -> Lang {
    Lang::of_locale(tag)
}
