//! `kolo judge`: from the command line to a plan, and on to one solution or a class.

mod class;
mod feedback;
mod identical_files;
mod judge_file;
mod progress;
mod roster;
mod single;
mod single_run;
mod solution;
mod watch;
mod workers;

use std::path::{Path, PathBuf};
use std::time::Duration;

use kolo::engine::Plan;
use kolo::engine::cases::{Case, sample};
use kolo::engine::class::Rules;
use kolo::engine::run::host::Limits;
use kolo::engine::source::encoding;
use kolo::view::escape;

use super::exit::{Result, Status};
use super::{input, terminal};
use crate::args::{JudgeArgs, JudgeFormat, lang};
use crate::files;
use crate::files::class::{find, is_zip};
use crate::files::feedback::Feedback;
use crate::files::output::{Output, OutputKind};
use crate::host::{self, Machine};
use identical_files::IdenticalFiles;
use judge_file::FileJudge;
use roster::Students;
use solution::Solution;

pub fn command(args: &JudgeArgs) -> Result<Status> {
    let tests = args
        .tests
        .as_deref()
        .map_or(Ok(Vec::new()), files::input::tests_in)?;
    let plan = plan(args, &tests)?;
    let has_folder = args.paths.iter().any(|path| path.is_dir() || is_zip(path));
    let is_class = args.paths.len() > 1 || args.is_by_student() || has_folder;
    let is_pasted = args.paths.iter().any(|path| files::input::is_stdin(path));
    check_flags(args, is_class, is_pasted)?;
    let pasted = is_pasted
        .then(|| Solution::pasted(args.language()))
        .transpose()?;
    let one_input = match &args.input {
        Some(path) => Some(input::read(path)?),
        None => args.sample.map(sample),
    };
    let folder = args.feedback.as_deref().filter(|_| !args.list);
    folder.map_or(Ok(()), Feedback::check)?;
    let list = args.roster.as_deref().map(roster::read).transpose()?;
    let rules = &Rules {
        is_by_student: args.is_by_student(),
        pattern: args.student.as_ref(),
        roster: list.as_ref(),
        language: args.language(),
        choose: &|path| args.choose(path),
        spool: || Ok(Box::new(tempfile::tempfile()?)),
    };
    let (found, sources) = find(&args.paths, rules, args.feedback.as_deref());
    if args.list {
        return Students::of(found, rules)?.list();
    }
    let inputs = inputs(args, sources, &tests);
    let save = Output::optional(args.save.as_deref(), OutputKind::Input, &inputs)?;
    let html = Output::optional(args.html.as_deref(), OutputKind::Page, &inputs)?;
    if let (Some(save), Some(html)) = (&save, &html)
        && save.is_same_as(html)
    {
        return Err(lang().same_output().into());
    }

    if args.language.is_some_and(|choice| choice.is_pypy) {
        host::use_pypy();
    }
    if is_class && !args.no_confine {
        host::distrust_current_folder();
    }
    let machine = Machine::new(args.jobs, !args.no_confine, !args.fresh);
    if !args.no_confine && !machine.confined {
        // Files that are named one by one are taken for the user's own.
        if has_folder {
            return Err(lang().class_needs_confinement().into());
        }
        terminal::note(&lang().not_confined());
    }
    let file_judge = FileJudge {
        machine: &machine,
        identical: &IdenticalFiles::default(),
        plan: &plan,
        language: args.language(),
    };
    if let Some(folder) = folder {
        return feedback::grade(file_judge, Students::of(found, rules)?, args.format, folder);
    } else if is_class {
        return class::judge(file_judge, found, rules, args.format, html);
    }
    let (save, html) = (save.as_ref(), html.as_ref());
    let solution = || file_judge.solution(args);
    match (one_input, args.watch) {
        (None, true) => watch::rounds(file_judge, args, save, html),
        (Some(input), true) => watch::runs(file_judge, args, &input, html),
        (None, false) => {
            let solution = pasted.map_or_else(solution, Ok)?;
            let report = single::judge(file_judge, &solution, args, save, html)?;
            Ok(Status::of(report.verdict()))
        }
        (Some(input), false) => {
            let solution = pasted.map_or_else(solution, Ok)?;
            single_run::run(file_judge, &solution, args, &input, html)
        }
    }
}

/// Refuses flags that do not fit each other, or what is to be judged.
fn check_flags(args: &JudgeArgs, is_class: bool, is_pasted: bool) -> Result<()> {
    for (flag, globs) in [("--include", &args.include), ("--exclude", &args.exclude)] {
        if !is_class && !globs.is_empty() {
            return Err(lang().needs_class(flag).into());
        }
    }
    for (flag, is_given) in [
        ("--student", args.student.is_some()),
        ("--roster", args.roster.is_some()),
    ] {
        if is_given && !args.is_by_student() {
            return Err(lang().needs_grading(flag).into());
        }
    }
    if is_class && args.save.is_some() {
        return Err(lang().save_needs_one().into());
    }
    let flags = [
        ("--input", args.input.is_some()),
        ("--sample", args.sample.is_some()),
        ("--trace", args.trace),
    ];
    if let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) {
        if is_class {
            return Err(lang().needs_one(flag).into());
        } else if args.format == JudgeFormat::Csv {
            return Err(lang().conflicting_arguments(flag, "--format csv").into());
        } else if args.format == JudgeFormat::Editor {
            return Err(lang().conflicting_arguments(flag, "--format editor").into());
        }
    }
    if args.ask && is_class {
        return Err(lang().needs_one("--ask").into());
    }
    if args.brief && is_class {
        return Err(lang().needs_one("--brief").into());
    } else if is_pasted && is_class {
        return Err(lang().needs_one("-").into());
    } else if is_pasted && args.input.as_deref().is_some_and(files::input::is_stdin) {
        return Err(lang().stdin_twice().into());
    } else if args.watch && (is_class || is_pasted || args.paths.is_empty()) {
        return Err(lang().watch_needs_file().into());
    }
    Ok(())
}

fn plan(args: &JudgeArgs, tests: &[PathBuf]) -> Result<Plan> {
    let time = Duration::from_millis((args.time_limit * 1000.0).round() as u64);
    Ok(Plan {
        limits: Limits::new(time, args.memory_limit),
        count: args.cases.unwrap_or_else(|| Plan::default().count),
        seed: args.seed,
        is_brief: args.brief,
        runs_all: args.all || args.feedback.is_some(),
        users_cases: tests
            .iter()
            .map(|path| users_case(path))
            .collect::<Result<_>>()?,
        ..Plan::default()
    })
}

fn users_case(path: &Path) -> Result<Case> {
    let (name, puzzle) = (escape::path(path), input::read(path)?);
    if !puzzle.fits_contest() {
        return Err(lang().unfair_test(&name).into());
    }
    for file in answer_files(path).iter().filter(|file| file.is_file()) {
        let bytes = files::input::head(file, 4096)?;
        if encoding::decode(&bytes)
            .0
            .trim_start_matches('\u{feff}')
            .trim()
            != puzzle.answer()
        {
            terminal::note(&lang().answer_disagrees(&escape::path(file), &puzzle.answer()));
        }
    }
    Ok(Case { name, puzzle })
}

fn answer_files(input: &Path) -> [PathBuf; 2] {
    ["out", "ans"].map(|extension| input.with_extension(extension))
}

/// Every file that this run depends on, which no output may replace.
fn inputs(args: &JudgeArgs, sources: Vec<PathBuf>, tests: &[PathBuf]) -> Vec<PathBuf> {
    let mut inputs = sources;
    inputs.extend(args.input.clone());
    for test in tests {
        inputs.push(test.clone());
        inputs.extend(answer_files(test));
    }
    // A command may name its solution anywhere, even inside a script for `sh -c`.
    for argument in &args.command {
        inputs.extend(
            argument
                .to_string_lossy()
                .split_whitespace()
                .map(PathBuf::from),
        );
        inputs.push(argument.into());
    }
    inputs
}
