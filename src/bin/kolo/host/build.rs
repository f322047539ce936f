//! Builds a source with the user's toolchain.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use kolo::engine::diagnose::CompileError;
use kolo::engine::note::common_errors::CommonError;
use kolo::engine::run::host::{Ending, Refusal};
use kolo::engine::source::language::Language;

use super::compiler::Extra;
use super::error::{Error, Result};
use super::project::{CHECKS, Project};
use super::{platform, recipe, shortage, too_old};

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

type Built<T> = std::result::Result<T, Refusal>;

impl Project {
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
}
