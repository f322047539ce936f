//! Reads an input, and tells the user what they should know about it.

use std::path::Path;

use kolo::Puzzle;
use kolo::engine::source::language::Language;

use super::exit::{Result, name};
use super::terminal;
use crate::args::lang;
use crate::files::{self, Cause, Error};

/// With a note on stderr for skipped lines, and for passing the contest's limits.
pub fn read(path: &Path) -> Result<Puzzle> {
    if files::input::is_typed(path) {
        terminal::say(&lang().waiting());
    }
    let input = match files::input::read(path) {
        Err(Error {
            cause: Cause::Refused(_),
            ..
        }) if Language::of_file(path).is_some() => {
            return Err(lang().looks_like_source(&name(path)).into());
        }
        read => read?,
    };
    match input.skipped {
        None => {}
        Some((line, 1)) => terminal::note(&lang().skipped_line(&name(path), line)),
        Some((line, count)) => terminal::note(&lang().skipped_lines(&name(path), line, count)),
    }
    if !input.puzzle.fits_contest() {
        terminal::note(&lang().beyond_limits(&name(path)));
    }
    Ok(input.puzzle)
}
