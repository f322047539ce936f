//! Imports follow the arrows of docs/internals/architecture.md, and the engine and views stay pure.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::support::{project, read};

/// A module's path from `src`, with the command under `bin::kolo`.
type Module = Vec<String>;

/// What each part may import, besides itself. `library` is the files directly in `src`.
const ARROWS: [(&str, &[&str]); 8] = [
    ("library", &[]),
    ("engine", &["library"]),
    ("view", &["engine", "library"]),
    ("host", &["engine", "library"]),
    ("files", &["engine", "library"]),
    ("args", &["view", "engine", "library"]),
    (
        "commands",
        &["args", "host", "files", "view", "engine", "library"],
    ),
    ("main", &["args", "commands"]),
];

/// What only the command may touch. A browser has none of them.
const IMPURE: &str =
    "fs process env thread net Instant SystemTime stdin stdout stderr LazyLock OnceLock Mutex";

fn module(text: &str) -> Module {
    text.split("::").map(String::from).collect()
}

fn is_in_command(module: &[String]) -> bool {
    module.first().is_some_and(|first| first == "bin")
}

fn part_of(module: &[String]) -> &str {
    let parts: Vec<&str> = module.iter().map(String::as_str).collect();
    match parts[..] {
        ["engine" | "view", ..] => &module[0],
        ["bin", "kolo", _, ..] => &module[2],
        ["bin", ..] => "main",
        _ => "library",
    }
}

/// Every path in `tokens`, with each `use` group spelled out. Test items are left out.
fn paths(tokens: TokenStream, start: &[String], found: &mut Vec<Module>) {
    let (mut path, mut colons, mut in_test) = (start.to_vec(), 0, false);
    for token in tokens {
        let before = std::mem::take(&mut colons);
        let goes_on = before == 2;
        match token {
            TokenTree::Group(group) if in_test => in_test = group.delimiter() != Delimiter::Brace,
            TokenTree::Punct(mark) if in_test => in_test = mark.as_char() != ';',
            _ if in_test => {}
            TokenTree::Ident(name) => {
                if !goes_on {
                    found.push(std::mem::replace(&mut path, start.to_vec()));
                }
                path.push(name.to_string());
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => colons = before + 1,
            TokenTree::Group(group) => {
                let text = group.to_string().replace(' ', "");
                in_test = text == "[test]" || text == "[cfg(test)]";
                let is_use_group = goes_on && group.delimiter() == Delimiter::Brace;
                let start = if is_use_group { &path[..] } else { &[] };
                paths(group.stream(), start, found);
            }
            _ => {}
        }
    }
    found.push(path);
}

/// The paths that the file of module `from` names, made absolute where they are kolo's own.
fn imports(from: &[String], text: &str) -> Vec<Module> {
    let root = if is_in_command(from) { &from[..2] } else { &[] };
    let mut found = Vec::new();
    paths(text.parse().unwrap(), &[], &mut found);
    let absolute = |path: Module| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path.first()?.as_str() {
            _ if path.len() < 2 => None,
            "crate" => Some([root, &path[1..]].concat()),
            "kolo" => Some(path[1..].to_vec()),
            "super" => Some([&from[..from.len() - ups], &path[ups..]].concat()),
            "std" => Some(path),
            _ => None,
        }
    };
    found.into_iter().filter_map(absolute).collect()
}

/// Each import that breaks a rule, given each module's text.
fn offences(files: &[(Module, String)]) -> BTreeSet<String> {
    let mut offences = BTreeSet::new();
    let mut siblings = BTreeSet::new();
    for (from, text) in files {
        for to in imports(from, text) {
            let (ours, theirs) = (part_of(from), part_of(&to));
            let is_arrow = |row: &(&str, &[&str])| row.0 == ours && row.1.contains(&theirs);
            let is_impure = IMPURE.split(' ').any(|word| to.contains(&word.into()));
            let offends = match to[0].as_str() {
                "std" => is_impure && !is_in_command(from),
                _ => ours != theirs && !ARROWS.iter().any(is_arrow),
            };
            if offends {
                offences.insert(format!("{} imports {}", from.join("::"), to.join("::")));
            }
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                siblings.insert((from[..=fork].to_vec(), to[..=fork].to_vec()));
            }
        }
    }
    let modules = siblings.iter().map(|(from, _)| &from[..]);
    for module in modules.collect::<BTreeSet<_>>() {
        let mut reached: BTreeSet<&[String]> = BTreeSet::new();
        let mut next = vec![module];
        while let Some(at) = next.pop() {
            let onward = siblings
                .iter()
                .filter(|(from, to)| from == at && reached.insert(to));
            next.extend(onward.map(|(_, to)| &to[..]));
        }
        if reached.contains(module) {
            offences.insert(format!("{} lies on a circle", module.join("::")));
        }
    }
    offences
}

#[test]
fn imports_follow_the_arrows() {
    let mut files = Vec::new();
    for file in walkdir::WalkDir::new(project("src")) {
        let file = file.unwrap();
        let name = file.path().strip_prefix(project("src")).unwrap();
        let name = name.to_str().unwrap().replace('\\', "/");
        let is_test = name.contains("/tests/");
        if let Some(stem) = name.strip_suffix(".rs").filter(|_| !is_test) {
            let path = stem
                .split('/')
                .filter(|part| !["mod", "main", "lib"].contains(part));
            files.push((path.map(String::from).collect(), read(file.path())));
        }
    }
    assert!(files.len() > 50);
    assert_eq!(offences(&files), BTreeSet::new());
}

#[test]
fn each_kind_of_offence_is_caught() {
    let offends = |files: &[(&str, &str)]| {
        let files = files.iter().map(|it| (module(it.0), it.1.to_owned()));
        !offences(&Vec::from_iter(files)).is_empty()
    };
    for (name, text) in [
        ("engine::judge", "use crate::view::Lang;"),
        ("engine::judge", "use crate::{Puzzle, view::{escape}};"),
        ("engine::judge", "fn f() { g(super::super::view::h()) }"),
        ("engine::judge", "use std::time::{Duration, Instant};"),
        ("view::page", "fn f() { std::fs::read(x) }"),
        ("read", "use crate::engine::source::encoding;"),
        ("bin::kolo::host::pool", "use kolo::view::escape;"),
        ("bin::kolo::files::input", "use crate::host::Error;"),
    ] {
        assert!(offends(&[(name, text)]), "{name}: {text}");
    }
    let up = ("engine::search::shrink", "use crate::engine::report::A;");
    let down = ("engine::report", "use super::search::B;");
    assert!(!offends(&[up]) && offends(&[up, down]));
    let there = ("engine::class::archive", "use super::gather::A;");
    let back = ("engine::class::gather", "use super::archive::B;");
    assert!(offends(&[there, back]));
}
