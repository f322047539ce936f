//! Finds, in a C compiler's warnings, what a newer compiler would have refused.

use super::stderr::line_in;
use crate::engine::note::{Note, OldHabit};
use crate::engine::source::Source;
use crate::engine::source::language::Language;

/// The note for the first such warning.
pub fn old_c(warnings: &str, source: &Source) -> Option<Note> {
    // An indented line quotes the source.
    let mut lines = warnings.lines().filter(|text| !text.starts_with(' '));
    let note = lines.find_map(|text| {
        let (place, warning) = text.split_once(": warning: ")?;
        Some(Note::OldC {
            line: line_in(place, &source.name)?,
            habit: habit(&warning.replace(['‘', '’'], "'"))?,
        })
    });
    note.filter(|_| source.language == Language::C)
}

/// Goes by the warning's words, as GCC 12 names no flag for some of these warnings.
fn habit(warning: &str) -> Option<OldHabit> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| warning.contains(phrase));
    if says(&["[-Wimplicit-function-declaration]"]) {
        Some(OldHabit::Undeclared(warning.split('\'').nth(1)?.to_owned()))
    } else if says(&["[-Wimplicit-int]", "parameter names (without types)"]) {
        Some(OldHabit::NoType)
    } else if says(&["[-Wint-conversion]"]) {
        Some(OldHabit::IntegerAndPointer)
    } else if says(&[
        "[-Wincompatible-pointer-types]",
        "[-Wincompatible-function-pointer-types]",
    ]) {
        Some(OldHabit::OtherPointer)
    } else {
        says(&["[-Wreturn-mismatch]", "'return' with "]).then_some(OldHabit::ReturnMismatch)
    }
}
