//! Runs one solution on one input of the user's.

use kolo::Puzzle;
use kolo::engine::report::{Event, Report};
use kolo::engine::{self, SingleRun};
use kolo::view::report::{Entry, html, json, single_run, text};

use super::judge_file::FileJudge;
use super::solution::Solution;
use crate::args::{JudgeArgs, JudgeFormat, lang};
use crate::commands::exit::{Result, Status};
use crate::commands::terminal;
use crate::files::output::Output;

pub fn run(
    file_judge: FileJudge,
    solution: &Solution,
    args: &JudgeArgs,
    input: &Puzzle,
    page: Option<&Output>,
) -> Result<Status> {
    let mut report = Report::new(
        solution.name.clone(),
        solution.language,
        file_judge.plan.limits,
    );
    let (file, is_text) = (&solution.name, args.format == JudgeFormat::Text);
    let mut printed = None;
    let mut print = |tried: &SingleRun| {
        printed.get_or_insert_with(|| {
            is_text.then(|| terminal::print(&single_run::text(lang(), file, tried)))
        });
    };
    let before_tracing: Option<&mut dyn FnMut(&SingleRun)> = match args.trace || page.is_some() {
        true => Some(&mut print),
        false => None,
    };
    let work = engine::single_run(
        file_judge.machine,
        solution.subject(file_judge.machine)?,
        input,
        report.limits,
        before_tracing,
    );
    let tried = match pollster::block_on(work)? {
        Ok(tried) => tried,
        Err(refusal) => {
            let code = solution.source().map_or("", |source| &source.text);
            report.apply(Event::Read(code.into()));
            report.apply(Event::Refused(refusal));
            report.apply(Event::Finished);
            terminal::print(&match is_text {
                true => text::settled(lang(), &report, false),
                false => json::line(lang(), &Entry::Judged(Box::new(report))),
            })?;
            return Ok(Status::Rejected);
        }
    };
    print(&tried);
    printed.flatten().transpose()?;
    match (is_text, args.trace) {
        (true, true) => terminal::print(&single_run::steps(lang(), &tried))?,
        (true, false) => true,
        (false, _) => terminal::print(&single_run::json(lang(), file, &tried))?,
    };
    if let Some(page) = page {
        terminal::save(page, &html::one_run(lang(), file, &tried))?;
    }
    Ok(Status::of(Some(tried.verdict)))
}
