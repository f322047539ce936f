//! Hands one file or command to the engine, with this machine as its host.

use std::path::Path;

use kolo::engine::class::Attempt;
use kolo::engine::report::{Event, Report};
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use kolo::engine::{self, Plan};
use kolo::view::escape;
use kolo::view::report::Entry;

use super::identical_files::IdenticalFiles;
use super::solution::Solution;
use crate::args::{JudgeArgs, lang};
use crate::commands::exit::{Result, Stop};
use crate::files::sources;
use crate::host::{self, Machine};

#[derive(Clone, Copy)]
pub struct FileJudge<'a> {
    pub machine: &'a Machine,
    pub identical: &'a IdenticalFiles,
    pub plan: &'a Plan,
    /// As given by `--language`.
    pub language: Option<Language>,
}

type OnEvent<'a> = &'a mut dyn FnMut(&Report);

impl FileJudge<'_> {
    pub fn language_of(&self, path: &Path) -> Option<Language> {
        self.language.or(Language::of_file(path))
    }

    /// The solution that the command line names.
    pub fn solution(&self, args: &JudgeArgs) -> Result<Solution> {
        args.paths.first().map_or_else(
            || Ok(Solution::command(&args.command, self.language)),
            |path| self.file(path),
        )
    }

    pub fn file(&self, path: &Path) -> Result<Solution> {
        let bytes = sources::read(path)?;
        let unknown = || lang().unknown_language(&escape::path(path), &Language::ids());
        let language = self.language_of(path).ok_or_else(unknown)?;
        let name = escape::path(path.file_name().unwrap_or_default().as_ref());
        let mut source = Source::read(&name, &bytes, language)
            .map_err(|_| lang().bad_notebook(&escape::path(path)))?;
        source.neighbours = sources::neighbours(path);
        Ok(Solution::of(sources::name(path.as_os_str()), source))
    }

    /// Judges one file of a class. An error becomes that file's row, and does not stop the other files.
    pub fn entry(
        &self,
        file: String,
        language: Option<Language>,
        solution: impl FnOnce() -> Result<Solution>,
    ) -> Entry {
        let examine = || {
            host::check_interrupt()?;
            let solution = solution()?;
            let Some(source) = solution
                .source()
                .filter(|source| self.identical.has(source))
            else {
                return self.examine(&solution, &mut |_| {});
            };
            let examine = |copy| self.examine(&Solution::of(String::new(), copy), &mut |_| {});
            let report = self.identical.report(source, examine)?;
            Ok(Report {
                file: solution.name,
                ..report
            })
        };
        let (error, stopped) = match examine() {
            Ok(report) if !report.stopped => return Entry::Judged(Box::new(report)),
            Ok(_) | Err(Stop::Interrupted) => (lang().not_reached(), true),
            Err(Stop::Error(error)) => (error, false),
        };
        Entry::Unjudged {
            file,
            language,
            error,
            stopped,
        }
    }

    pub fn attempt(&self, attempt: &Attempt) -> Entry {
        let language = Some(attempt.language);
        self.entry(attempt.path.clone(), language, || {
            Solution::attempt(attempt)
        })
    }

    /// A report that Ctrl-C has cut off is marked as stopped, and is no error.
    pub fn examine(&self, solution: &Solution, on_event: OnEvent) -> Result<Report> {
        let mut report = Report::new(solution.name.clone(), solution.language, self.plan.limits);
        let judged = pollster::block_on(engine::judge(
            self.machine,
            solution.subject(self.machine)?,
            self.plan,
            &mut report,
            on_event,
        ));
        match judged {
            Err(host::Error::Interrupted) => report.apply(Event::Stopped),
            other => other?,
        }
        Ok(report)
    }
}
