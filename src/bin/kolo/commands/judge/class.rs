//! Many files, with a row for each.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use kolo::engine::class::{Attempt, Rules, Skipped, order, sort};
use kolo::view::escape;
use kolo::view::feedback::{Row, files_page, name_width, skipped_text, summary};
use kolo::view::report::Entry;

use super::identical_files::IdenticalFiles;
use super::judge_file::FileJudge;
use super::solution::Solution;
use super::workers::{self, Printer};
use crate::args::{JudgeFormat, lang};
use crate::commands::exit::{Result, Status, Stop};
use crate::commands::terminal;
use crate::files::class::Found;
use crate::files::output::Output;
use crate::files::{self, Cause, sources};

enum Job {
    Named(files::Result<PathBuf>),
    /// A file from a folder or a zip. Its path starts with the one that the user typed.
    Found(Attempt),
}

pub fn judge(
    file_judge: FileJudge,
    found: Vec<Found>,
    rules: &Rules,
    format: JudgeFormat,
    page: Option<Output>,
) -> Result<Status> {
    let (jobs, skipped) = jobs(found, rules);
    let width = name_width(jobs.iter().map(|job| escape::name(&job.name())));
    let mut printer = Printer::new(format, jobs.len())?;
    let identical = &IdenticalFiles::among(jobs.iter().filter_map(|job| job.peek(file_judge)));
    let file_judge = FileJudge {
        identical,
        ..file_judge
    };
    let mut entries = BTreeMap::new();
    workers::run_side_by_side(
        file_judge,
        &jobs,
        |file_judge, _, job| job.entry(file_judge),
        |index, mut entry| {
            printer.print_errors(std::slice::from_ref(&entry));
            let is_read = printer.print(
                index,
                std::slice::from_ref(&entry),
                Row::of_file(index, &entry).line(lang(), width, false),
            )?;
            if page.is_none() {
                entry.forget_run();
            }
            entries.insert(index, entry);
            Ok(is_read || page.is_some())
        },
    )?;

    let entries: Vec<Entry> = entries.into_values().collect();
    let rows = Vec::from_iter(
        entries
            .iter()
            .enumerate()
            .map(|(index, entry)| Row::of_file(index, entry)),
    );
    let stopped = entries.iter().filter(|entry| entry.is_stopped()).count();
    printer.finish(
        &summary(lang(), &rows, false, stopped),
        &skipped_text(lang(), &skipped),
        stopped,
    )?;
    if let Some(page) = page {
        terminal::save(&page, &files_page(lang(), &rows, &entries, &skipped))?;
    }
    if stopped > 0 {
        return Err(Stop::Interrupted);
    }
    let worst = entries
        .iter()
        .map(|entry| Status::of(entry.verdict()))
        .max();
    Ok(worst
        .filter(|_| entries.len() == jobs.len())
        .unwrap_or(Status::Error))
}

fn jobs(found: Vec<Found>, rules: &Rules) -> (Vec<Job>, Vec<Skipped>) {
    let (mut jobs, mut skipped) = (Vec::new(), Vec::new());
    for one in found {
        match one {
            Found::File(path) => jobs.push(Job::Named(Ok(path))),
            Found::Failed(error) => jobs.push(Job::Named(Err(error))),
            Found::Class(root, gathered) => {
                let mut class = sort(vec![gathered], rules);
                let whole = |path: &str| joined(&root, path);
                let mut attempts = Vec::new();
                for student in class.students {
                    attempts.extend(student.attempts);
                    class.skipped.extend(student.skipped);
                }
                attempts.sort_by_cached_key(|attempt| order(&attempt.path));
                if attempts.is_empty() {
                    jobs.push(Job::Named(Err(Cause::NoSources.at(&root))));
                }
                jobs.extend(attempts.into_iter().map(|attempt| {
                    Job::Found(Attempt {
                        path: whole(&attempt.path),
                        ..attempt
                    })
                }));
                skipped.extend(class.skipped.into_iter().map(|one| Skipped {
                    path: whole(&one.path),
                    ..one
                }));
            }
        }
    }
    (jobs, skipped)
}

fn joined(root: &Path, path: &str) -> String {
    sources::name(root.join(path.replace('/', MAIN_SEPARATOR_STR)).as_os_str())
}

impl Job {
    fn name(&self) -> String {
        match self {
            Self::Named(file) => sources::name(sources::path_of(file).as_os_str()),
            Self::Found(attempt) => attempt.path.clone(),
        }
    }

    /// Its code, unless that can be read only once, as from a pipe.
    fn peek(&self, file_judge: FileJudge) -> Option<Solution> {
        match self {
            Self::Named(file) => file_judge
                .file(file.as_ref().ok().filter(|path| path.is_file())?)
                .ok(),
            Self::Found(attempt) => Solution::attempt(attempt).ok(),
        }
    }

    fn entry(&self, file_judge: FileJudge) -> Entry {
        match self {
            Self::Named(file) => {
                let language = file_judge.language_of(sources::path_of(file));
                file_judge.entry(self.name(), language, || file_judge.file(file.as_ref()?))
            }
            Self::Found(attempt) => file_judge.attempt(attempt),
        }
    }
}
