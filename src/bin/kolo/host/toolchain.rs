//! One language's compiler or interpreter.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kolo::engine::run::host::{Ending, Run};
use kolo::engine::source::language::Language;

use super::error::Result;
use super::platform::{Bounds, Launch};
use super::version::Version;
use super::{environment, process};

pub struct Toolchain {
    pub program: PathBuf,
    /// Arguments that came with it, as in `CXX="ccache g++"`.
    pub arguments: Vec<String>,
    /// The JVM, for a language that runs on one.
    pub java: PathBuf,
    /// What it and its programs must be able to read when they are confined, besides the system's files.
    pub readable: Vec<PathBuf>,
    /// Where the tool keeps its standard library, once it has compiled that. No solution can reach it.
    pub cache: Option<PathBuf>,
    /// Set once a sanitized build has failed to start, so that a class waits for that only once.
    pub sanitizers_broken: AtomicBool,
    /// Whether it builds and runs an empty program, once that has been tried.
    pub soundness: OnceLock<Result<()>>,
}

impl Toolchain {
    /// The version of Python or Java that it is for, if it says.
    pub fn version(&self, language: Language) -> Result<Option<Version>> {
        let flag = if language == Language::Java {
            "-version"
        } else {
            "-V"
        };
        Ok(self.ask(&[flag], None)?.and_then(|answer| {
            // Java 8 prints it on stderr.
            Version::parse(&String::from_utf8_lossy(
                &[answer.stdout, answer.stderr].concat(),
            ))
        }))
    }

    /// A run with these arguments, if it succeeds. It is given no solution, so it is not confined.
    pub fn ask(&self, arguments: &[&str], folder: Option<&str>) -> Result<Option<Run>> {
        let mut command = Command::new(&self.program);
        environment::for_tool(&mut command);
        command.args(&self.arguments).args(arguments);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let launch = Launch {
            command,
            stdin: None,
            bounds: Bounds::for_tool(Duration::from_secs(30)),
            confinement: None,
        };
        let asked = process::run(launch, &|| true);
        process::check_interrupt()?;
        Ok(asked.ok().filter(|answer| answer.ending == Ending::Exit(0)))
    }
}

pub fn bare(program: PathBuf) -> Toolchain {
    Toolchain {
        program,
        arguments: Vec::new(),
        java: PathBuf::new(),
        readable: Vec::new(),
        cache: None,
        sanitizers_broken: AtomicBool::new(false),
        soundness: OnceLock::new(),
    }
}
