//! Where the browser differs from a real judge, in words, and only when that could matter.

use kolo::engine::run::outcome::Verdict::{self, *};
use kolo::engine::source::language::Language;
use kolo::view::{Lang, escape};

use crate::host::Halt;

/// Why there is no verdict.
pub fn halt(lang: Lang, halt: &Halt) -> String {
    match halt {
        Halt::Stopped => lang.not_reached(),
        Halt::Download => lang.download_failed(),
        Halt::Stalled => lang.download_stalled(),
        Halt::Forbidden => lang.host_forbids(),
        Halt::Old => lang.browser_is_old(),
        Halt::Unsupported(what) => unsupported(lang, what),
        Halt::Broken(what) => format!("{} (`{}`)", lang.page_broke(), escape::line(what)),
    }
}

/// `what` is a name from the program, or one of a few fixed words.
fn unsupported(lang: Lang, what: &str) -> String {
    match what {
        "catch" => lang.page_cannot_catch(),
        "deep recursion" => lang.page_cannot_recurse(),
        "GNU syntax" => lang.page_is_not_gcc(),
        "huge arrays" => lang.page_lacks_room(),
        "concurrent threads" => lang.page_has_one_thread(),
        name => lang.page_lacks(&escape::line(name)),
    }
}

pub fn small_print(lang: Lang, language: Language, verdict: Verdict) -> Vec<String> {
    let mut lines = Vec::from_iter((verdict == Accepted).then(|| lang.not_the_contests_tests()));
    lines.extend(differences(lang, language, verdict));
    lines
}

/// The differences between the page and the command that could bear on this verdict.
pub fn differences(lang: Lang, language: Language, verdict: Verdict) -> Vec<String> {
    Vec::from_iter(match (language, verdict) {
        (_, TimeLimit | MemoryLimit) => Some(lang.browser_is_slower()),
        (Language::C | Language::Cpp, Accepted | CompileError) => Some(lang.built_by_clang()),
        (Language::JavaScript, RuntimeError | CompileError) => Some(lang.not_node()),
        (Language::Java, CompileError) => Some(lang.built_by_java_17()),
        _ => None,
    })
}
