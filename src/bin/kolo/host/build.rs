//! Builds a source with the user's toolchain.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{env, fs, io};

use kolo::engine::diagnose::CompileError;
use kolo::engine::note::common_errors::CommonError;
use kolo::engine::run::host::{Ending, Limits, Refusal, Run};
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;

use super::error::{Error, Result, cannot_confine, no_scratch};
use super::headers::Shared;
use super::platform::{self, AllowedPaths, Bounds, Confinement, Launch};
use super::recipe::{self, Recipe};
use super::scratch::{BUILD, Scratch};
use super::toolchain::Toolchain;
use super::{environment, installation, lookup, process, shortage, too_old, warm_suitability};

/// A source in its scratch folder, with all that it takes to build it.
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
    build_time: Duration,
    /// Whether it is to have a warm runner.
    pub has_runner: bool,
    /// A header that is compiled once for its class, if it can use one.
    pub header: Option<Shared>,
    /// Once set, a build that is under way is stopped.
    pub is_abandoned: AtomicBool,
}

/// What one run of the compiler made.
#[derive(Clone)]
pub struct Artifact {
    /// The command that runs it.
    pub words: Vec<OsString>,
    pub warnings: String,
    /// Which of the recipe's builds it is. Any but the first is a newer standard.
    pub choice: usize,
    /// The flags that make it a checked build, if it is one.
    pub extra: &'static str,
}

const CHECKS: &str = include_str!("../../../../assets/include/checks.h");
/// Where there is no `/dev/stdin`, the source is changed to read this file.
const STDIN_FILE: &str = "kolo_stdin";
const AS_ON_LINUX: &str = "as_on_linux.cjs";
const RUNNER: &str = "kolo_runner/Warm.java";

type Built<T> = std::result::Result<T, Refusal>;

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

    /// The ordinary build.
    pub fn build(&self) -> Result<Built<Artifact>> {
        if let Some(prepare) = self.recipe.prepare {
            self.compile(&self.fill(prepare, Path::new("")), Extra::Nothing)?;
        }
        let mut first_complaint = None;
        for choice in 0..=self.recipe.newer_standards.len() {
            match self.attempt(&self.recipe.arguments(choice), choice, "")? {
                // Each try costs seconds, and an error of punctuation is an error in every standard.
                Err(Refusal::Said(said)) if choice > 0 && self.is_punctuation(&said) => break,
                Err(Refusal::Said(said)) => _ = first_complaint.get_or_insert(said),
                settled => return Ok(settled),
            }
        }
        let said = first_complaint.unwrap_or_default();
        too_old::check(self.toolchain, &self.source, &said)?;
        Ok(Err(Refusal::Said(said)))
    }

    fn is_punctuation(&self, complaint: &str) -> bool {
        use CommonError::{Brackets, Quotes, Semicolon, StrayCharacter};
        let error = CompileError::new(Refusal::Said(complaint.into()), &self.source);
        matches!(
            error.fault,
            Some(Semicolon | Brackets | Quotes | StrayCharacter)
        )
    }

    /// A build like the recipe's `choice`, in one run of the compiler that is as quick as it can be.
    pub fn build_traced(self, choice: usize) -> Result<Option<(Arc<Self>, Artifact)>> {
        let build = self.recipe.arguments(choice).replace("-O2", "-O0 -w");
        let built = match self.source.language {
            // Python's build is only a check of the syntax, which the copy does not need.
            Language::Python => Some(self.artifact(Path::new(""), String::new(), choice, "")),
            _ => self.attempt(&build, choice, "")?.ok(),
        };
        Ok(built.map(|artifact| (Arc::new(self), artifact)))
    }

    /// The flags that may make a build that traps faults, the strongest first.
    pub fn checked_builds(&self) -> impl Iterator<Item = &&'static str> {
        let broken = self.toolchain.sanitizers_broken.load(Relaxed);
        self.recipe
            .checked_builds
            .iter()
            .filter(move |extra| !(broken && extra.contains("address")))
    }

    pub fn build_checked(&self, choice: usize, extra: &'static str) -> Result<Option<Artifact>> {
        Ok(self
            .attempt(&self.recipe.arguments(choice), choice, extra)?
            .ok())
    }

    fn attempt(&self, build: &str, choice: usize, extra: &'static str) -> Result<Built<Artifact>> {
        let checked = !extra.is_empty();
        let program = Path::new(if checked { "checked" } else { "program" });
        let program = program.with_extension(env::consts::EXE_EXTENSION);
        let arguments = self.fill(&format!("{build} {extra}"), &program);
        if let Some(header) = self.compiled_header(build, extra) {
            let quick = [&["-include".into(), header.clone().into()], &arguments[..]].concat();
            let run = self.compile_and_link(&quick, Extra::Reading(&header))?;
            // After an error it is built again without the header, which would show in the messages.
            if run.ending == Ending::Exit(0) {
                return Ok(Ok(self.artifact(
                    &program,
                    self.in_users_terms(&run.stderr),
                    choice,
                    extra,
                )));
            }
        }
        let mut run = self.compile_and_link(&arguments, Extra::Nothing)?;
        if matches!(run.ending, Ending::Waited | Ending::Signal(..)) && !checked {
            // Too many jobs can starve a compiler of time or memory.
            run = self.compile(&arguments, Extra::Alone)?;
        }
        let said = self.in_users_terms(&[run.stdout, run.stderr].concat());
        if run.ending != Ending::Exit(0) {
            let (tool, folder) = (&self.toolchain.program, &self.scratch.folder);
            shortage::check_build(tool, &said, &self.source.text, folder)?;
        }
        match run.ending {
            Ending::Exit(0) => Ok(Ok(self.artifact(&program, said, choice, extra))),
            Ending::Waited | Ending::TooMuchCpu => Ok(Err(Refusal::TooSlow(self.build_time))),
            Ending::Signal(..) if !checked => {
                Err(Error::ToolDied(self.toolchain.program.clone(), run.ending))
            }
            _ => Ok(Err(Refusal::Said(said))),
        }
    }

    /// Where there is the gold linker, it links C++ in a quarter of the time. Errors are those of the usual linker.
    fn compile_and_link(&self, arguments: &[OsString], extra: Extra) -> Result<Run> {
        static HAS_GOLD: LazyLock<bool> = LazyLock::new(|| Path::new("/usr/bin/ld.gold").exists());
        if self.recipe.chooses_linker && *HAS_GOLD {
            let run = self.compile(&[arguments, &["-fuse-ld=gold".into()]].concat(), extra)?;
            let said = String::from_utf8_lossy(&run.stderr);
            let is_from_linker = ["collect2", "linker", "gold"].map(|word| said.contains(word));
            if run.ending == Ending::Exit(0) || !is_from_linker.contains(&true) {
                return Ok(run);
            }
        }
        self.compile(arguments, extra)
    }

    /// The class's compiled header for a build with these arguments.
    fn compiled_header(&self, build: &str, extra: &str) -> Option<PathBuf> {
        let flags = recipe::flags_of(&format!("{build} {extra}"));
        let compile = |header: &Path| {
            let mut arguments = self.fill(&format!("{flags} -x c++-header"), header);
            let compiled = header.with_extension("h.gch");
            arguments.extend([header.into(), "-o".into(), compiled.into()]);
            self.compile(&arguments, Extra::Writing(header))
                .is_ok_and(|run| run.ending == Ending::Exit(0))
        };
        let first = if extra.is_empty() { "" } else { CHECKS };
        self.header.as_ref()?.get(&flags, first, compile)
    }

    fn artifact(
        &self,
        program: &Path,
        warnings: String,
        choice: usize,
        extra: &'static str,
    ) -> Artifact {
        let program = self.folder().join(program);
        platform::make_executable(&program);
        if self.recipe.has_system_stack {
            // Few programs need a deep stack, so a failure here is no error.
            _ = platform::deepen_stack(&program);
        }
        Artifact {
            words: self.fill(self.recipe.run, &program),
            warnings,
            choice,
            extra,
        }
    }

    fn fill(&self, template: &str, program: &Path) -> Vec<OsString> {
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

    fn compile(&self, arguments: &[OsString], extra: Extra) -> Result<Run> {
        let (folder, tool) = (self.folder(), self.toolchain);
        let mut command = Command::new(&tool.program);
        command.args(&tool.arguments).args(arguments);
        command.current_dir(&folder);
        if self.is_confined {
            environment::for_confined_tool(&mut command, &folder.join("tmp"));
            command.envs(installation::variables(tool));
        } else {
            environment::for_tool(&mut command);
        }
        environment::prefer_libraries_of(&mut command, &tool.program);
        environment::temporary_files_in(&mut command, &folder.join("tmp"));
        // Go keeps its cache under the home folder, and will not build without one.
        if ["GOCACHE", "HOME", "LOCALAPPDATA"]
            .iter()
            .all(|name| env::var_os(name).is_none())
        {
            command.env("GOCACHE", folder.join("go-cache"));
        }
        let confinement = self
            .is_confined
            .then(|| Confinement::new(&self.access(extra)));
        let confinement = confinement.transpose().map_err(cannot_confine)?;
        let launch = Launch {
            command,
            stdin: None,
            bounds: Bounds {
                alone: matches!(extra, Extra::Alone),
                // A large array with a first value is stored whole in the program.
                file_megabytes: self.is_confined.then_some(2048),
                ..Bounds::for_tool(self.build_time)
            },
            confinement: confinement.as_ref(),
        };
        process::run(launch, &|| !self.is_abandoned.load(Relaxed))
    }

    fn access(&self, extra: Extra) -> AllowedPaths {
        let mut access = AllowedPaths {
            readable: self.toolchain.readable.clone(),
            writable: vec![self.folder()],
            reads_own_proc: true,
        };
        access.writable.extend(self.toolchain.cache.clone());
        match extra {
            Extra::Reading(header) => access.readable.extend(header.parent().map(Into::into)),
            Extra::Writing(header) => access.writable.extend(header.parent().map(Into::into)),
            Extra::Nothing | Extra::Alone => {}
        }
        access
    }
}

/// What one run of the compiler needs beyond the usual.
#[derive(Clone, Copy)]
enum Extra<'a> {
    Nothing,
    /// The machine to itself.
    Alone,
    /// The folder of this header of the class's.
    Reading(&'a Path),
    Writing(&'a Path),
}

#[cfg(unix)]
#[test]
fn compiling_has_a_time_limit() {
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
