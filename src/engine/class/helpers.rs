//! Finds the programs that are in several files.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Attempt, file_name, split, stem};
use crate::engine::source::language::Language::{self, *};
use crate::engine::source::lexer::{self, Syntax};

/// Another file that a program refers to.
#[derive(Clone)]
pub struct Need {
    /// What the program calls the file or a thing in it, as a compiler would say if that were missing.
    pub name: String,
    pub file: String,
}

/// Marks the files that others use, and gives each attempt its needs. The paths are as the student gave them.
pub fn link(files: &mut [(&mut Attempt, &str)], headers: &[&str]) {
    // C and C++ find a file by its name, and the other languages by its path.
    let key = |language, path: &str| match language {
        C | Cpp => (C.id(), file_name(path).to_owned()),
        _ => (language.id(), path.to_owned()),
    };
    let headers = headers
        .iter()
        .map(|&path| (key(C, stem(path)), (None, path)));
    let mut offers: HashMap<_, _> = headers.collect();
    let mut wants = Vec::new();
    for (index, (attempt, path)) in files.iter().enumerate() {
        let (language, text) = (attempt.language, attempt.text());
        let code = match language {
            Python | JavaScript => String::new(),
            _ => lexer::code_only(&text, Syntax::Slashes),
        };
        let words = lexer::bare_words(&code);
        let defined = definitions(&words);
        if !words.contains(&"main") {
            let names = defined.iter().copied().chain([stem(path)]);
            offers.extend(names.map(|name| (key(language, name), (Some(index), *path))));
        }
        let is_use = |pair: &&[&str]| pair[1] == "(" || pair[0].starts_with(char::is_uppercase);
        let used = words.windows(2).filter(is_use).map(|pair| pair[0]);
        let used = used.filter(|name| !defined.contains(name)).map(Into::into);
        let imported = text.lines().flat_map(|line| imports(line, language));
        let imported = imported.map(|module| split(path).0.to_owned() + &module);
        wants.push(BTreeSet::<String>::from_iter(used.chain(imported)));
    }
    for (index, names) in wants.iter().enumerate() {
        let (language, mut signs) = (files[index].0.language, files[index].0.signs);
        for name in names.iter().filter(move |_| !signs.is_test) {
            let offer = offers.get(&key(language, name));
            let Some(&(helper, path)) = offer.filter(|offer| offer.0 != Some(index)) else {
                continue;
            };
            if let Some(theirs) = helper.map(|helper| &mut files[helper].0.signs) {
                theirs.is_helper = !theirs.runs_alone;
                signs.add(*theirs);
            }
            let (name, file) = (file_name(name).into(), file_name(path).into());
            files[index].0.needs.push(Need { name, file });
        }
        files[index].0.signs = signs;
    }
}

/// The types that the code defines, and the functions that it defines outside any type.
fn definitions<'a>(words: &[&'a str]) -> HashSet<&'a str> {
    let (mut found, mut depth, mut function) = (HashSet::new(), 0, None);
    for pair in words.windows(2) {
        match *pair {
            ["class" | "interface" | "enum" | "record" | "object", name] => _ = found.insert(name),
            [name, "("] if depth == 0 => function = function.or(Some(name)),
            [_, ";"] => function = None,
            _ => {}
        }
        found.extend(function.take_if(|_| pair[1] == "{"));
        depth += i32::from(pair[1] == "{") - i32::from(pair[1] == "}");
    }
    found.retain(|name| name.starts_with(char::is_alphabetic));
    found
}

/// The modules and headers that a line brings in by name, as paths without an extension.
fn imports(line: &str, language: Language) -> Vec<String> {
    let words = line.split([' ', '\t', ',', ';']);
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let path = |module: &str| module.trim_matches('.').replace('.', "/");
    let quoted = line.split(['"', '\'']).nth(1).map(stem).unwrap_or_default();
    match (language, &words[..]) {
        (Python, ["import", modules @ ..]) => modules.iter().map(|it| path(it)).collect(),
        (Python, ["from", from, _, name, ..]) => vec![path(from), path(&format!("{from}.{name}"))],
        (Rust, ["mod", module]) => vec![path(module)],
        (JavaScript, _) if quoted.starts_with("./") => vec![quoted[2..].into()],
        (C | Cpp, _) if line.contains("include") => vec![quoted.into()],
        _ => Vec::new(),
    }
}
