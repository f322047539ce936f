//! Tells an ES module from a script, which Node does by the file's name.

use super::Source;
use super::lexer::{self, Syntax};
use crate::engine::note::Note;

pub fn adapt(source: &mut Source) {
    let name = source.users_name.to_ascii_lowercase();
    let is_named = name.trim_end_matches(".txt").ends_with(".mjs");
    if is_named || is_module(&lexer::code_only(&source.text, Syntax::Slashes)) {
        source.name = "solution.mjs".to_owned();
        source.notes.extend((!is_named).then_some(Note::Module));
    }
}

fn is_module(code: &str) -> bool {
    let words = lexer::bare_words(code);
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    let has = |wanted| words.contains(&wanted);
    // An `await` in braces may be in a function, unless there is no such function. And a program
    // with no `require` can only get at its input as a module does, or through `process`.
    let may_be_nested = has("async") && !has("import");
    let mut depth = 0;
    (0..words.len()).any(|index| {
        depth += i32::from(word(index) == "{") - i32::from(word(index) == "}");
        word(index.wrapping_sub(1)) != "."
            && match (word(index), word(index + 1)) {
                (_, ":") | ("import", "(") => false,
                ("import", ".") => true,
                ("import" | "export", _) => depth == 0,
                ("await", _) => !has("require") && (depth == 0 || !may_be_nested),
                _ => false,
            }
    })
}

#[test]
fn imports_and_top_level_await_make_a_module() {
    let name = |text| Source::new("a.js", text, super::Language::JavaScript).name;
    for module in [
        "import fs from 'fs'",
        "import*as fs from'fs'",
        "'use strict';import{a}from'fs'",
        "const fs = await import('fs')",
        "try { for await (const part of process.stdin) {} } finally {}",
        "async function main() {} await main()",
        "f(import.meta.url)",
    ] {
        assert_eq!(name(module), "solution.mjs", "{module}");
    }
    for script in [
        "/*\nimport x */ important()",
        "import('fs').then(f); a.import; b = {export: 1}",
        "(async () => { for await (x of process.stdin); })()",
        "require('fs'); const next = async () => await line()",
    ] {
        assert_eq!(name(script), "solution.cjs", "{script}");
    }
}
