//! All that a saved run depends on, but for its input and limits.

use std::fs;
use std::process::Command;
use std::sync::{LazyLock, OnceLock};

use kolo::engine::run::host::Limits;
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use proc_macro2::TokenStream;
use regex_lite::Regex;
use walkdir::WalkDir;

use super::project;
use crate::host;

/// The pattern has no `..`, so that a new field cannot be left out unnoticed.
pub fn of_build(source: &Source, limits: Limits) -> String {
    let Source {
        language,
        text,
        name,
        class,
        headers,
        prelude,
        preamble,
        input_files,
        needs_files,
        writes_elsewhere,
        output_file,
        neighbours,
        // These two only word the report.
        users_name: _,
        notes: _,
    } = source;
    let code = (language, text, name, class, headers, prelude, preamble);
    let files = (input_files, writes_elsewhere, output_file, neighbours);
    let supplied = if *needs_files { " with files" } else { "" };
    checksum(format!("{code:?} {files:?} {limits:?}{supplied}").as_bytes())
}

/// Of the host's code and the language's toolchain. `None` if there is no toolchain that runs.
pub fn of_machine(language: Language) -> Option<String> {
    static HOST: LazyLock<String> = LazyLock::new(of_host);
    static TOOLCHAINS: [OnceLock<Option<String>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    let toolchain = TOOLCHAINS[language as usize].get_or_init(|| of_toolchain(language));
    Some(format!("{} {}", *HOST, toolchain.as_ref()?))
}

fn of_toolchain(language: Language) -> Option<String> {
    let toolchain = host::find_toolchain(language).ok()?;
    let flag = match language {
        Language::Go => "version",
        Language::Java | Language::Kotlin => "-version",
        _ => "--version",
    };
    let mut command = Command::new(&toolchain.program);
    let said = command.args(&toolchain.arguments).arg(flag).output().ok()?;
    let described = format!("{command:?} {said:?} {:?}", toolchain.java);
    said.status.success().then_some(described)
}

/// Rust counts without its comments and layout. The other files are built or run as they are.
fn of_host() -> String {
    let doc_comment = Regex::new(r#"# (! )?\[doc = "(\\.|[^"\\])*"\] ?"#).unwrap();
    let walk = |folder| WalkDir::new(project(folder)).sort_by_file_name();
    let folders = ["src/bin/kolo/host", "assets/include"].into_iter();
    let paths = folders.flat_map(walk).map(|one| one.unwrap().into_path());
    let texts = paths.filter(|path| path.is_file()).map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        if path.extension().is_none_or(|extension| extension != "rs") {
            return text;
        }
        let tokens = text.parse::<TokenStream>().unwrap().to_string();
        doc_comment.replace_all(&tokens, "").into_owned()
    });
    checksum(texts.collect::<String>().as_bytes())
}

/// Recordings are committed, and the standard library's hash may change with its version.
fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}
