//! A source in its scratch folder, and the words of its commands.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use kolo::engine::run::host::Limits;
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;

use super::error::{Result, no_scratch};
use super::headers::Shared;
use super::recipe::{self, Recipe};
use super::scratch::{BUILD, Scratch};
use super::toolchain::Toolchain;
use super::{lookup, platform, warm_suitability};

/// All that it takes to build a source.
pub struct Project {
    pub scratch: Scratch,
    pub source: Source,
    /// The lines that were changed for this system, each as the copy has it and as the user wrote it.
    changed_lines: Vec<(String, String)>,
    pub recipe: &'static Recipe,
    pub toolchain: &'static Toolchain,
    /// What the program will run under.
    pub limits: Limits,
    pub is_confined: bool,
    pub build_time: Duration,
    /// Whether it is to have a warm runner.
    pub has_runner: bool,
    /// A header that is compiled once for its class, if it can use one.
    pub header: Option<Shared>,
    /// Once set, a build that is under way is stopped.
    pub is_abandoned: AtomicBool,
}

pub const CHECKS: &str = include_str!("../../../../assets/include/checks.h");
/// Where there is no `/dev/stdin`, the source is changed to read this file.
const STDIN_FILE: &str = "kolo_stdin";
const AS_ON_LINUX: &str = "as_on_linux.cjs";
const RUNNER: &str = "kolo_runner/Warm.java";

impl Project {
    pub fn new(source: &Source, limits: Limits, is_confined: bool) -> Result<Self> {
        let mut source = source.clone();
        let mut changed_lines = Vec::new();
        if !platform::HAS_DEV_STDIN {
            let change = |text: &str| text.replace("/dev/stdin", STDIN_FILE);
            let lines = source.text.lines().map(str::trim);
            let lines = lines.filter(|line| line.contains("/dev/stdin"));
            // All that a run prints on stderr is searched for these lines, so only a few are kept.
            changed_lines.extend(lines.take(16).map(|line| (change(line), line.to_owned())));
            source.text = change(&source.text);
        }
        let project = Self {
            toolchain: lookup::find(source.language)?,
            recipe: recipe::of(source.language),
            scratch: Scratch::new()?,
            source,
            changed_lines,
            limits,
            is_confined,
            build_time: Duration::from_secs(60),
            has_runner: false,
            header: None,
            is_abandoned: AtomicBool::new(false),
        };
        project.write_files().map_err(no_scratch)?;
        Ok(project)
    }

    /// The folder that it is built in.
    pub fn folder(&self) -> PathBuf {
        self.scratch.folder.join(BUILD)
    }

    /// The names of the files in which a run finds its input, besides stdin.
    pub fn input_files(&self, with_files: bool) -> impl Iterator<Item = &str> {
        let for_stdin = (!self.changed_lines.is_empty()).then_some(STDIN_FILE);
        self.source.supplied_files(with_files).chain(for_stdin)
    }

    /// Whether a run starts from the source itself.
    pub fn is_script(&self) -> bool {
        self.recipe.run.contains("{source}")
    }

    fn write_files(&self) -> io::Result<()> {
        let folder = &self.folder();
        fs::create_dir_all(folder.join("tmp"))?;
        if self.asks_for_system() {
            fs::write(folder.join(AS_ON_LINUX), include_str!("as_on_linux.cjs"))?;
        }
        let mut headers = self.source.headers.clone();
        if self.source.language.has_undefined_behaviour() {
            headers.push(("kolo_checks.h".into(), CHECKS));
        }
        for (name, text) in headers {
            // MinGW has a real `conio.h`, whose functions wait for a key.
            let is_first = name.eq_ignore_ascii_case("conio.h");
            let path = folder
                .join(if is_first { "first" } else { "include" })
                .join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        if self.needs_starter() {
            let starter = include_str!("KoloStart.java").replace("{class}", &self.source.class);
            fs::write(folder.join("KoloStart.java"), starter)?;
            let sources = format!("{} KoloStart.java", self.source.name);
            fs::write(folder.join("sources"), sources)?;
        }
        self.copy_source_to(folder)
    }

    /// Whether a class is named in letters that the code page may lack, so that javac and the JVM
    /// must read the name from files.
    fn needs_starter(&self) -> bool {
        let is_ascii = self.source.name.is_ascii() && self.source.class.is_ascii();
        !is_ascii && !platform::HAS_UNICODE_ARGUMENTS
    }

    fn asks_for_system(&self) -> bool {
        self.source.language == Language::JavaScript && self.source.text.contains("platform")
    }

    pub fn copy_source_to(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(&self.source.name), &self.source.text)
    }

    /// What a compiler or a run said, with no trace of the scratch folder or of changed lines.
    pub fn in_users_terms(&self, said: &[u8]) -> String {
        let lines = self.changed_lines.iter();
        lines.fold(self.scratch.hide_in(said), |text, (copy, own)| {
            text.replace(copy, own)
        })
    }

    /// Prepares a warm runner, if the language has one and the source suits it.
    pub fn add_runner(&mut self) -> Result<()> {
        self.has_runner = self.recipe.warm.is_some() && warm_suitability::suits(&self.source);
        if self.has_runner && self.recipe.run.contains("{java}") {
            let path = self.folder().join(RUNNER);
            fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, include_str!("Warm.java")))
                .map_err(no_scratch)?;
        }
        Ok(())
    }

    /// The command that starts that runner.
    pub fn warm_words(&self) -> Vec<OsString> {
        self.fill(self.recipe.warm.unwrap_or_default(), Path::new(""))
    }

    pub fn fill(&self, template: &str, program: &Path) -> Vec<OsString> {
        let prelude = self
            .source
            .prelude
            .map(|name| format!("-include include/{name}"));
        let as_on_linux = (self.asks_for_system()).then(|| format!("-r ../{BUILD}/{AS_ON_LINUX}"));
        let template = template
            .replace("{as_on_linux}", &as_on_linux.unwrap_or_default())
            .replace("{prelude}", &prelude.unwrap_or_default())
            .replace("{runner}", if self.has_runner { RUNNER } else { "" })
            .replace("{stack}", &platform::STACK_BYTES.to_string())
            .replace("{memory}", &self.limits.megabytes.to_string());
        let word = |word: &str| match word {
            "{program}" => program.into(),
            "{tool}" => self.toolchain.program.clone().into(),
            "{java}" => self.toolchain.java.clone().into(),
            "{source}" if self.needs_starter() => "@sources".into(),
            "{class}" if self.needs_starter() => "KoloStart".into(),
            "{source}" => self.source.name.clone().into(),
            "{class}" => self.source.class.clone().into(),
            "{warm.py}" => include_str!("warm.py").into(),
            "{deep_stack}" => include_str!("deep_stack.py").into(),
            _ => word.into(),
        };
        template.split_whitespace().map(word).collect()
    }
}

#[cfg(unix)]
#[test]
fn compiling_has_a_time_limit() {
    use kolo::engine::run::host::Refusal;

    let build_time = Duration::from_millis(50);
    let project = Project {
        scratch: Scratch::new().unwrap(),
        source: Source::new("", "", Language::C),
        changed_lines: Vec::new(),
        recipe: Box::leak(Box::new(Recipe {
            build: "5",
            chooses_linker: false,
            ..*recipe::of(Language::C)
        })),
        toolchain: Box::leak(Box::new(super::toolchain::bare("sleep".into()))),
        limits: Limits::default(),
        is_confined: false,
        build_time,
        has_runner: false,
        header: None,
        is_abandoned: AtomicBool::new(false),
    };
    project.write_files().unwrap();
    assert_eq!(
        project.build().unwrap().err(),
        Some(Refusal::TooSlow(build_time))
    );
}
