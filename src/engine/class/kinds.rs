//! What a file or a folder is, as far as names tell.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::{SkipReason, file_name, split, stem};
use crate::engine::source::guess_language;
use crate::engine::source::language::Language;

/// The file that marks a folder of kolo's own feedback.
pub const FEEDBACK_MARK: &str = ".kolo-feedback";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Source(Language),
    /// It may be code.
    Text,
    /// What was typed into Moodle's or Canvas's own editor.
    OnlineText,
    Zip,
    Other(SkipReason),
}

/// Names in these lists are in lower case, and parted by spaces.
fn lists(list: &str, name: &str) -> bool {
    list.split(' ')
        .any(|known| known.eq_ignore_ascii_case(name))
}

pub const PROBLEM_NUMBER: &str = "2840";
const DOCUMENTS: &str =
    "hwp hwpx doc docx odt rtf pages pdf ppt pptx png jpg jpeg heic gif bmp webp";
/// macOS keeps a folder's icon in a file whose name ends with a carriage return.
const TOOLS_FILES: &str = "thumbs.db desktop.ini icon\r setup.py conftest.py";
/// BaekjoonHub keeps each problem in `SITE/LEVEL/NUMBER. TITLE`. These are its sites and levels.
const HUB_FOLDERS: &str =
    "백준 프로그래머스 swea goormlevel bronze silver gold platinum diamond ruby unrated";
const OTHER_ARCHIVES: &str = "7z rar egg alz tar gz tgz bz2 xz";
/// Nobody gives these names to a folder of their own.
const TOOLS_FOLDERS: &str = "__macosx __pycache__ cmakefiles node_modules site-packages";
/// These may also be a student, or where one keeps their code.
const OUTPUT_NAMES: &str = "bin build debug dist obj out release target x64";
/// How a project's file ends, and the folders that its tool makes beside it, in their own letter case.
const PROJECTS: [(&str, &str); 11] = [
    ("cargo.toml", "target"),
    ("pom.xml", "target"),
    ("package.json", "build dist"),
    ("build.gradle", "build"),
    ("build.gradle.kts", "build"),
    ("cmakelists.txt", "build out"),
    (".vcxproj", "Debug Release x64"),
    (".sln", "Debug Release x64"),
    (".iml", "out"),
    (".cbp", "bin obj"),
    // A beginner may well save their own file in a venv's top folder.
    (
        "pyvenv.cfg",
        "bin etc include Include lib Lib lib64 Scripts share",
    ),
];

fn extension(path: &str) -> Option<&str> {
    Some(file_name(path).rsplit_once('.')?.1)
}

pub fn has_extension(path: &str, list: &str) -> bool {
    extension(path).is_some_and(|own| lists(list, own))
}

pub fn is_zip(path: &str) -> bool {
    has_extension(path, "zip")
}

/// Also of a kind that kolo cannot open.
pub fn is_archive(path: &str) -> bool {
    is_zip(path) || has_extension(path, OTHER_ARCHIVES)
}

pub fn without_zip(name: &str) -> &str {
    if is_zip(name) { stem(name) } else { name }
}

fn outputs_of(file: &str) -> Option<&'static str> {
    let name = file_name(file).to_lowercase();
    let project = PROJECTS.iter().find(|(ending, _)| name.ends_with(ending));
    project.map(|&(_, folders)| folders)
}

pub fn of_file(path: &str) -> Kind {
    let name = file_name(path);
    match Language::of_file(name.as_ref()) {
        _ if name.starts_with('.') || lists(TOOLS_FILES, name) => Kind::Other(SkipReason::Tool),
        Some(language) => Kind::Source(language),
        None if is_zip(name) => Kind::Zip,
        None if name.ends_with("onlinetext.html") || name.ends_with("_text.html") => {
            Kind::OnlineText
        }
        None if extension(name).is_none() || has_extension(name, "txt") => Kind::Text,
        None if has_extension(name, DOCUMENTS) => Kind::Other(SkipReason::Document),
        None if has_extension(name, OTHER_ARCHIVES) => Kind::Other(SkipReason::OtherArchive),
        None => Kind::Other(SkipReason::NotCode),
    }
}

/// For a folder whose path alone says that it holds no attempt.
pub fn why_not_entered(folder: &str) -> Option<SkipReason> {
    let name = file_name(folder);
    if name.starts_with('.') || name.starts_with("cmake-build-") || lists(TOOLS_FOLDERS, name) {
        return Some(SkipReason::Tool);
    }
    let (number, title) = name.split_once('.')?;
    let is_numbered = number.len() >= 4
        && number.parse::<u32>().is_ok()
        && title.starts_with(char::is_whitespace);
    let mut above = split(folder).0.rsplit('/').take(3);
    let is_hubs = above.any(|name| lists(HUB_FOLDERS, &name.nfc().collect::<String>()));
    (is_numbered && is_hubs && number != PROBLEM_NUMBER).then_some(SkipReason::OtherProblem)
}

/// A folder is build output only if a file in it or beside it says so. Each ends with its `/`.
pub fn output_folders(paths: &[String]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (folder, name) in paths.iter().map(|path| split(path)) {
        let is_cache =
            lists("cmakecache.txt cachedir.tag", name) && lists(OUTPUT_NAMES, file_name(folder));
        found.extend((is_cache || name == FEEDBACK_MARK).then(|| folder.to_owned()));
        let beside = outputs_of(name).unwrap_or_default().split_whitespace();
        found.extend(beside.map(|output| format!("{folder}{output}/")));
    }
    found
}

/// Whether `text` has any of `phrases`, which are parted by `|`.
pub fn has_any(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.contains(phrase))
}

pub fn reads_input(text: &str) -> bool {
    has_any(text, "input(|stdin|Stdin|open(0|scanf|cin|getchar|gets(")
        || has_any(text, "System.in|readLine|readln|readFileSync|Scan")
}

/// `None` for a note. One may quote a line of code, but a program both reads and prints.
pub fn language_of_program(text: &str) -> Option<Language> {
    let prints = has_any(text, "print|Print|cout|puts|putchar|write(|console.log");
    guess_language(text).filter(|_| reads_input(text) && prints && !text.contains('\0'))
}

#[test]
fn a_folder_is_output_only_on_evidence() {
    let paths = "class.iml Bin/a.py kim/bin/a.c lee/CMakeLists.txt lee/build/x.c park/out/CMakeCache.txt \
                 cho/venv/pyvenv.cfg cho/venv/main.py cho/venv/Scripts/x.py yun/Cargo.toml yun/src/bin/a.rs";
    let paths: Vec<String> = paths.split_whitespace().map(String::from).collect();
    let output = output_folders(&paths);
    let mut folders = Vec::from_iter(paths.iter().map(|path| split(path).0));
    folders.retain(|folder| output.contains(*folder));
    assert_eq!(folders, ["lee/build/", "park/out/", "cho/venv/Scripts/"]);
}

#[test]
fn a_tools_folder_is_not_entered() {
    let tools = ".git __MACOSX __pycache__ node_modules site-packages CMakeFiles cmake-build-debug";
    for name in tools.split(' ') {
        let why = why_not_entered(&format!("kim/{name}/"));
        assert_eq!(why, Some(SkipReason::Tool), "{name}");
    }
    assert_eq!(why_not_entered("kim/src/"), None);
}
