//! This machine as the engine's host: it builds and runs somebody's program under limits.
//! Nothing here knows about wheels.

mod background_build;
mod barrier;
mod build;
mod compiler;
mod environment;
mod error;
mod headers;
mod install;
mod installation;
mod lookup;
mod parser;
mod platform;
mod pool;
mod process;
mod program;
mod project;
mod recipe;
mod run_folder;
mod scratch;
mod shortage;
mod too_old;
mod toolchain;
mod version;
mod warm;
mod warm_suitability;

use std::num::NonZero;
use std::sync::Arc;

use kolo::engine::note::Barrier;
use kolo::engine::run::host::{
    Batch, Build, Ending, Host, Limits, Refusal, Run, Setting, SyntaxNode,
};
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;

pub use error::Error;
use error::Result;
pub use install::how_to_install;
#[cfg(all(test, target_os = "linux"))]
#[allow(unused_imports, reason = "for tests/corpus")]
pub use lookup::find as find_toolchain;
pub use lookup::{distrust_current_folder, use_pypy};
pub use platform::can_confine;
pub use process::{catch_interrupts, check_interrupt};
pub use program::Program;
pub use recipe::package;

use background_build::BackgroundBuild;
use headers::{Headers, Shared};
use project::Project;

#[derive(Clone)]
pub struct Machine {
    /// How many runs may go on at once. With more than one, a checked build may go on beside them.
    pub jobs: usize,
    /// Whether solutions and compilers are kept away from the user's files.
    pub confined: bool,
    /// Whether a solution may have a warm runner.
    pub warm: bool,
    /// What the solutions of a class have in common.
    headers: Option<Arc<Headers>>,
}

impl Machine {
    /// This also sets the limits that every child inherits. By default there is a job for each core.
    pub fn new(jobs: Option<usize>, confined: bool, warm: bool) -> Self {
        platform::prepare_to_spawn();
        catch_interrupts();
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            jobs: jobs.unwrap_or_else(cores),
            confined: confined && can_confine(),
            warm,
            headers: None,
        }
    }

    /// One worker's share of this machine, when `workers` judge a class side by side.
    pub fn shared_by(&self, workers: usize) -> Self {
        Self {
            jobs: self.jobs / workers,
            headers: Some(Arc::default()),
            ..*self
        }
    }
}

impl Host for Machine {
    type Program = Program;
    type Error = Error;

    const HAS_PROCESSES: bool = true;

    async fn build(
        &self,
        source: &Source,
        limits: Limits,
    ) -> Result<std::result::Result<Build<Program>, Refusal>> {
        let mut project = Project::new(source, limits, self.confined)?;
        project.header = (self.headers.as_ref()).and_then(|all| Shared::for_source(all, source));
        if self.warm {
            project.add_runner()?;
        }
        let project = Arc::new(project);
        // In these languages, every whole report needs a checked build.
        let is_wanted = self.jobs > 1 && source.language.has_undefined_behaviour();
        Ok(project.build()?.map(|artifact| {
            let background = is_wanted
                .then(|| BackgroundBuild::start(&project, artifact.choice))
                .flatten();
            let mut build = Program::of((project, artifact));
            build.program.background = background;
            build
        }))
    }

    fn barrier_to_build(&self, said: &str) -> Option<Barrier> {
        barrier::met_by_compiler(said).filter(|_| self.confined)
    }

    async fn build_checked(&self, program: &Program) -> Result<Option<Build<Program>>> {
        program.checked()
    }

    async fn parse(&self, language: Language, text: &str) -> Result<Vec<SyntaxNode>> {
        Ok(parser::parse(language, text).unwrap_or_default())
    }

    async fn build_traced(
        &self,
        plain: &Program,
        copy: &Source,
        limits: Limits,
    ) -> Result<Option<Program>> {
        let mut project = Project::new(copy, limits, self.confined)?;
        project.header = plain.project().and_then(|plain| plain.header.clone());
        let built = project.build_traced(plain.choice())?;
        Ok(built.map(|built| Program::of(built).program))
    }

    async fn run(
        &self,
        program: &Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<()> {
        pool::run(program, batch, self.jobs, ran)
    }

    fn warm_up(&self, program: &Program) -> bool {
        program.warm_up()
    }

    async fn run_warm(
        &self,
        program: &Program,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Run>> {
        let run = program.run_warm(input, limits);
        check_interrupt().map(|()| run)
    }

    async fn check_toolchain(&self, language: Language, limits: Limits) -> Result<()> {
        let soundness = &lookup::find(language)?.soundness;
        soundness
            .get_or_init(|| self.try_toolchain(language, limits))
            .clone()
    }
}

impl Machine {
    fn try_toolchain(&self, language: Language, limits: Limits) -> Result<()> {
        let empty = Source::new("", recipe::of(language).trivial, language);
        let mut said = None;
        let project = Arc::new(Project::new(&empty, limits, self.confined)?);
        match project
            .build()?
            .map(|artifact| Program::of((project, artifact)))
        {
            Err(Refusal::Said(complaint)) => said = Some(complaint),
            Err(Refusal::TooSlow(_)) => said = Some(String::new()),
            Ok(build) => {
                let inputs = &[String::new()];
                let batch = Batch {
                    inputs,
                    limits,
                    setting: Setting::Usual,
                    is_last: &|_, _| true,
                };
                pool::run(&build.program, batch, 1, &mut |run| {
                    if matches!(run.ending, Ending::Exit(..=-1 | 1..) | Ending::Signal(..)) {
                        said = Some(String::from_utf8_lossy(&run.stderr).into_owned());
                    }
                })?;
            }
        }
        said.map_or(Ok(()), |said| {
            Err(Error::BrokenToolchain {
                language,
                said: said.lines().next().unwrap_or_default().into(),
                was_confined: self.confined,
            })
        })
    }
}
