//! Something that is ready to run: a build of a source file, or a command of the user's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use kolo::engine::run::host::{Build, Ending, Limits, Run, Sanitizers, Setting};
use kolo::engine::source::language::Language;

use super::background_build::BackgroundBuild;
use super::build::Artifact;
use super::error::{Error, Result, cannot_confine, no_scratch};
use super::platform::{self, AllowedPaths, Bounds, Confinement, Launch};
use super::project::Project;
use super::run_folder::RunFolder;
use super::scratch::Scratch;
use super::warm::Runner;
use super::{barrier, environment, process};

pub struct Program {
    words: Vec<OsString>,
    /// The runner and the background build are dropped first, so that their processes have ended before the folder
    /// is removed.
    runner: Mutex<Option<Runner>>,
    pub(super) background: Option<BackgroundBuild>,
    origin: Origin,
    is_confined: bool,
}

enum Origin {
    Built {
        project: Arc<Project>,
        choice: usize,
        checked: bool,
    },
    Command(Scratch),
}

impl Program {
    pub fn command(words: &[OsString], is_confined: bool) -> Result<Self> {
        let mut words = words.to_vec();
        let name = Path::new(&words[0]);
        let found = platform::find_command(name).ok_or_else(|| Error::NoCommand(name.into()));
        words[0] = found?.into();
        Ok(Self {
            words,
            runner: Mutex::default(),
            background: None,
            origin: Origin::Command(Scratch::new()?),
            is_confined,
        })
    }

    pub(super) fn of((project, artifact): (Arc<Project>, Artifact)) -> Build<Self> {
        let Artifact {
            words,
            warnings,
            choice,
            extra,
        } = artifact;
        let newer_standard = project.recipe.newer_standard(choice);
        let is_confined = project.is_confined;
        let origin = Origin::Built {
            project,
            choice,
            checked: !extra.is_empty(),
        };
        Build {
            program: Self {
                words,
                runner: Mutex::default(),
                background: None,
                origin,
                is_confined,
            },
            warnings,
            newer_standard: newer_standard.map(|(name, _)| name.to_owned()),
            doubt: None,
            sanitizers: if extra.contains("address") {
                Sanitizers::On
            } else {
                Sanitizers::Absent
            },
        }
    }

    /// The same source, built with the strongest checks that work here.
    pub(super) fn checked(&self) -> Result<Option<Build<Self>>> {
        let Origin::Built {
            project, choice, ..
        } = &self.origin
        else {
            return Ok(None);
        };
        let mut background = self.background.as_ref().and_then(BackgroundBuild::take);
        for &extra in project.checked_builds() {
            let mut artifact = background.take_if(|background| background.extra == extra);
            if artifact.is_none() {
                artifact = project.build_checked(*choice, extra)?;
            }
            let Some(artifact) = artifact else {
                continue;
            };
            let mut build = Self::of((project.clone(), artifact));
            if build.sanitizers == Sanitizers::On && !build.program.starts()? {
                project.toolchain.sanitizers_broken.store(true, Relaxed);
                return self.checked();
            }
            if project.toolchain.sanitizers_broken.load(Relaxed) {
                build.sanitizers = Sanitizers::Broken;
            }
            return Ok(Some(build));
        }
        Ok(None)
    }

    /// Whether a sanitized build gets as far as the canary in `checks.h`.
    fn starts(&self) -> Result<bool> {
        let (place, confinement) = self.place("canary", false)?;
        let roomy = Limits::new(Limits::default().cpu, 4096);
        let mut launch = Launch {
            command: self.start(&place),
            stdin: None,
            bounds: self.bounds(roomy, Setting::Usual),
            confinement: confinement.as_ref(),
        };
        launch.command.env("KOLO_CANARY", "1");
        Ok(process::run(launch, &|| true)?.ending == Ending::Exit(0))
    }

    /// Which of its recipe's builds it is.
    pub(super) fn choice(&self) -> usize {
        match self.origin {
            Origin::Built { choice, .. } => choice,
            Origin::Command(_) => 0,
        }
    }

    fn is_checked(&self) -> bool {
        matches!(self.origin, Origin::Built { checked: true, .. })
    }

    /// A folder for its runs, and the confinement that keeps them there.
    pub(super) fn place(
        &self,
        name: &str,
        with_files: bool,
    ) -> Result<(RunFolder, Option<Confinement>)> {
        let folder = self.scratch().folder.join(format!("run-{name}"));
        let place =
            RunFolder::new(folder, self.project().cloned(), with_files).map_err(no_scratch)?;
        let readable = self.project().map_or(vec!["/".into()], |project| {
            let own = [project.folder(), place.stdin.clone()];
            let is_for_compiler =
                |path: &&PathBuf| path.ends_with("bin") || path.ends_with("include");
            let tools = project
                .toolchain
                .readable
                .iter()
                .filter(|path| !is_for_compiler(path));
            tools.cloned().chain(own).collect()
        });
        let access = AllowedPaths {
            readable,
            writable: vec![place.folder.clone()],
            reads_own_proc: self.is_checked(),
        };
        let confinement = self.is_confined.then(|| Confinement::new(&access));
        Ok((place, confinement.transpose().map_err(cannot_confine)?))
    }

    /// The command `words`, in the surroundings that the program has.
    fn command_in(&self, words: &[OsString], place: &RunFolder) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(project) = self.project() {
            environment::for_solution(command.current_dir(&place.folder), self.is_checked());
            environment::prefer_libraries_of(&mut command, &project.toolchain.program);
        } else {
            // A command of the user's runs where and as they typed it.
            command.envs(std::env::vars_os());
        }
        environment::temporary_files_in(&mut command, &place.folder);
        command
    }

    /// The command that runs it.
    pub(super) fn start(&self, place: &RunFolder) -> Command {
        self.command_in(&self.words, place)
    }

    pub(super) fn bounds(&self, limits: Limits, setting: Setting) -> Bounds {
        Bounds {
            limits,
            patience: 8,
            capped: !self.is_checked(),
            alone: setting == Setting::Alone,
            file_megabytes: self.is_confined.then_some(barrier::FILE_MEGABYTES),
            stderr_bytes: match setting {
                Setting::FullStderr => Limits::STDOUT,
                _ => 6 << 10,
            },
        }
    }

    /// Makes `run` speak of the user's own file, and marks any barrier that it met.
    pub(super) fn in_users_terms(&self, mut run: Run) -> Run {
        let (said, writes_elsewhere) = match &self.origin {
            Origin::Built { project, .. } => (
                project.in_users_terms(&run.stderr),
                project.source.writes_elsewhere,
            ),
            Origin::Command(scratch) => (scratch.hide_in(&run.stderr), false),
        };
        run.stderr = said.into();
        run.barrier = barrier::met_by(&run, writes_elsewhere).filter(|_| self.is_confined);
        run
    }

    /// Starts its warm runner, and says whether it has one.
    pub(super) fn warm_up(&self) -> bool {
        let mut runner = self.runner.lock().unwrap_or_else(PoisonError::into_inner);
        if runner.is_none()
            && let Some(project) = self.project().filter(|project| project.has_runner)
        {
            *runner = self
                .place("warm", false)
                .ok()
                .and_then(|(place, confinement)| {
                    let launch = Launch {
                        command: self.command_in(&project.warm_words(), &place),
                        stdin: None,
                        bounds: self.bounds(project.limits, Setting::Usual),
                        confinement: confinement.as_ref(),
                    };
                    Runner::start(launch, place).ok()
                });
        }
        runner.is_some()
    }

    pub(super) fn run_warm(&self, input: &str, limits: Limits) -> Option<Run> {
        // Kotlin's runner is compiled as it starts, which is too slow to do twice.
        if self.project()?.source.language != Language::Kotlin {
            self.warm_up();
        }
        let mut runner = self.runner.lock().unwrap_or_else(PoisonError::into_inner);
        let run = runner.as_mut()?.run(input, limits);
        if !run
            .as_ref()
            .is_some_and(|run| matches!(run.ending, Ending::Exit(_)))
        {
            *runner = None;
        }
        Some(self.in_users_terms(run?))
    }

    pub(super) fn project(&self) -> Option<&Arc<Project>> {
        match &self.origin {
            Origin::Built { project, .. } => Some(project),
            Origin::Command(_) => None,
        }
    }

    pub(super) fn scratch(&self) -> &Scratch {
        match &self.origin {
            Origin::Built { project, .. } => &project.scratch,
            Origin::Command(scratch) => scratch,
        }
    }
}
