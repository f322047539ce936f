//! Running `kolo` from a test.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

use kolo::engine::source::language::Language;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const KOLO: &str = env!("CARGO_BIN_EXE_kolo");

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().expect("kolo was not killed"),
            stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
        }
    }
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `kolo`, in the project's root, in English and without colour.
pub fn kolo<S: AsRef<OsStr>>(args: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(KOLO);
    command
        .args(args)
        .current_dir(project(""))
        .stdin(Stdio::null());
    command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs [`kolo`] with `args` split at spaces.
pub fn run(args: &str) -> Ran {
    kolo(args.split_whitespace()).run()
}

pub trait Run {
    fn run(&mut self) -> Ran;
    fn run_on(&mut self, stdin: impl AsRef<[u8]>) -> Ran;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        self.output().unwrap().into()
    }

    fn run_on(&mut self, stdin: impl AsRef<[u8]>) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_ref()).unwrap();
        file.rewind().unwrap();
        self.stdin(file).run()
    }
}

/// For a name, a value or an id. Wording belongs in a snapshot.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Waits for half a minute at most, so a process that sleeps for a minute cannot outwait it.
#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    });
    assert!(held);
}

pub fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// The files of a folder of the project, in order.
pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project("").join(folder)).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

/// A right solution in each language but Rust, whose is `examples/solution.rs`.
pub fn one_in_each_language() -> Vec<PathBuf> {
    let names = "Main.java backwards.js backwards.py deque.cpp index.c index.go string.kt";
    let path = |name| project("tests/corpus/right").join(name);
    names.split(' ').map(path).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2840),
        failure_persistence: None,
        ..Config::default()
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    /// The error of a command that must exit with 2 and print nothing else.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.code, &*self.stdout), (2, ""), "{}", self.stderr);
        self.stderr
    }

    pub fn json_lines(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

/// Such as 17, for `javac 17.0.15`. Java 8 prints `javac 1.8.0` on stderr.
pub fn java_version() -> u32 {
    let ran = Command::new("javac").arg("-version").run();
    let said = ran.stdout + &ran.stderr;
    let (_, version) = said.split_once("javac ").unwrap();
    let major = version.split(|c: char| !c.is_ascii_digit()).next();
    major.unwrap().parse().unwrap()
}

/// The ids of a report's findings.
pub fn ids(report: &Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|it| it["id"].as_str().unwrap()).collect()
}

/// A report's notes for a snapshot, a line each after `label`.
pub fn notes(label: &str, report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter();
    let line = |note: &Value| format!("{label}: {}\n", note.as_str().unwrap());
    notes.map(line).collect()
}

/// Says that a test is skipped. Under `CI=true` the test fails instead.
pub fn skip(why: &str) {
    assert!(std::env::var("CI").as_deref() != Ok("true"), "{why}");
    // Not `eprintln!`, which the harness hides when a test passes.
    _ = writeln!(std::io::stderr(), "skipped: {why}");
}

/// CI runs `cargo test` with only these tools, and `cargo test extra_tools` with all the others.
const USUAL_TOOLS: [&str; 6] = ["gcc", "g++", "python3", "javac", "node", "rustc"];

/// For [`have`] and [`needs`]: Python, and a kernel that can confine it, which CI's must be.
pub const CONFINEMENT: &str = "confinement";

fn confines() -> bool {
    let said = run("judge --cases 1 -- true").stderr;
    if !said.is_empty() {
        skip(&said);
    }
    said.is_empty() && have("python3")
}

/// Whether `tool` runs. If not, the caller is to [`skip`] its test, and that has been said.
/// A name on the `PATH` is not enough: pyenv and macOS have stubs that only print an error.
pub fn have(tool: &str) -> bool {
    if tool == CONFINEMENT {
        return confines();
    }
    static RUNS: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let test = std::thread::current().name().unwrap().to_owned();
    assert!(
        USUAL_TOOLS.contains(&tool) || test.contains("extra_tools"),
        "{test} needs {tool}, so it must have `extra_tools` in its name"
    );
    let flag = match tool {
        "go" => "version",
        "javac" | "kotlinc" => "-version",
        _ => "--version",
    };
    let ask = || {
        let answer = which::which(tool).map(|path| Command::new(path).arg(flag).output());
        matches!(answer, Ok(Ok(output)) if output.status.success())
    };
    let runs = *RUNS.lock().unwrap().entry(tool.into()).or_insert_with(ask);
    if !runs {
        skip(&format!("{test} needs {tool}, which does not run"));
    }
    runs
}

/// Ends the test unless it can [`have`] each of these tools.
macro_rules! needs {
    ($($tool:expr),+) => {
        if $(!$crate::support::have($tool))||+ {
            return;
        }
    };
}
pub(crate) use needs;

fn tool_for(file: &Path) -> &'static str {
    match Language::of_file(file).unwrap() {
        Language::C => "gcc",
        Language::Cpp => "g++",
        Language::Python => "python3",
        Language::Java => "javac",
        Language::JavaScript => "node",
        Language::Rust => "rustc",
        Language::Go => "go",
        Language::Kotlin => "kotlinc",
    }
}

/// Whether the toolchain for a source file runs, as for [`have`].
pub fn can_build(file: impl AsRef<Path>) -> bool {
    have(tool_for(file.as_ref()))
}

/// Whether only a test with `extra_tools` in its name may build `file`.
pub fn needs_extra_tool(file: &Path) -> bool {
    !USUAL_TOOLS.contains(&tool_for(file))
}

/// A file of the project. One of the corpus comes without its labels.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = project("").join(path);
    let text = std::fs::read_to_string(&path).unwrap();
    if !path.starts_with(project("tests/corpus")) {
        return text;
    }
    let code = |line: &str| match line.split_once("//~").or(line.split_once("#~")) {
        Some(("", _)) => String::new(),
        Some((code, _)) => format!("{}\n", code.trim_end()),
        None => format!("{line}\n"),
    };
    text.lines().map(code).collect()
}

/// A folder of the test's own.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("test-").unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    /// A folder with this one file.
    pub fn of(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, bytes);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        read(self.path(name))
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `kolo` in this folder, with `args` split at spaces.
    pub fn kolo(&self, args: &str) -> Command {
        let mut command = kolo(args.split_whitespace());
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.kolo(args).run()
    }
}

/// Saves `text` as `name` and judges it, unless its toolchain is missing.
/// It also checks that the file is left as it was, and alone.
pub fn judge_text(name: &str, text: impl AsRef<[u8]>, flags: &str) -> Option<Value> {
    can_build(name).then(|| {
        let folder = Folder::new();
        let path = folder.write(name, &text);
        let judge = format!("judge --format json {flags}");
        let ran = folder.kolo(&judge).arg(name).run();
        assert_eq!(std::fs::read(&path).unwrap(), text.as_ref());
        assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
        let report = ran.json();
        assert_eq!(ran.code, i32::from(report["verdict"] != "AC"));
        report
    })
}
