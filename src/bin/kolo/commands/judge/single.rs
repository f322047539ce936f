//! Judges one solution.

use kolo::engine::report::{Phase, Report};
use kolo::view::report::outline::Outline;
use kolo::view::report::question::question;
use kolo::view::report::{Entry, csv, editor, html, json, text};

use super::judge_file::FileJudge;
use super::progress::Phases;
use super::solution::Solution;
use crate::args::{JudgeArgs, JudgeFormat, lang};
use crate::commands::exit::{Result, Stop};
use crate::commands::terminal;
use crate::files::output::Output;

pub fn judge(
    file_judge: FileJudge,
    solution: &Solution,
    args: &JudgeArgs,
    save: Option<&Output>,
    page: Option<&Output>,
) -> Result<Report> {
    let mut phases = Phases::new(file_judge.plan.total());
    let mut printed = PartialText {
        text: String::new(),
        is_whole: args.all,
    };
    let on_event = &mut |report: &Report| {
        phases.follow(report);
        if args.format == JudgeFormat::Text && !args.ask && report.phase > Phase::Testing {
            // What could not be printed now is tried again at the end, where it is an error.
            _ = phases.bar.suspend(|| printed.catch_up(report));
        }
    };
    let report = file_judge.examine(solution, on_event);
    drop(phases);
    let report = report?;
    if report.verdict().is_none() {
        terminal::say(&lang().stopped_early(report.cases));
        return Err(Stop::Interrupted);
    }

    let entry = Entry::Judged(Box::new(report.clone()));
    let shown = match args.format {
        JudgeFormat::Text if args.ask => ask(&report),
        JudgeFormat::Text => printed.catch_up(&report),
        JudgeFormat::Json => terminal::print(&json::line(lang(), &entry)).map(drop),
        JudgeFormat::Editor => terminal::print(&editor::text(lang(), &entry)).map(drop),
        JudgeFormat::Csv => terminal::print(&(csv::header() + &csv::row(&entry))).map(drop),
    };
    if args.trace && args.format == JudgeFormat::Text && report.counterexample.is_some() {
        terminal::print(&text::steps(lang(), &report))?;
    }
    if report.stopped && args.format == JudgeFormat::Csv {
        report
            .notes
            .last()
            .into_iter()
            .for_each(|why| terminal::note(&lang().note(why)));
    }
    // If one output cannot be written, the others are still tried.
    let found = report.counterexample.as_ref();
    let saved = save.zip(found).map_or(Ok(()), |(save, found)| {
        terminal::save(save, &found.puzzle.to_string())
    });
    let paged = page.map_or(Ok(()), |page| {
        terminal::save(page, &html::single(lang(), &report))
    });
    shown?;
    saved.and(paged)?;
    match report.stopped {
        true => Err(Stop::Interrupted),
        false => Ok(report),
    }
}

fn ask(report: &Report) -> Result<()> {
    match question(lang(), report, &Outline::of(lang(), report)) {
        Some(question) => _ = terminal::print(&question)?,
        None => terminal::say(&lang().nothing_to_ask()),
    }
    Ok(())
}

/// The part of the text report that is out.
struct PartialText {
    text: String,
    is_whole: bool,
}

impl PartialText {
    fn catch_up(&mut self, report: &Report) -> Result<()> {
        let text = text::settled(lang(), report, self.is_whole);
        if self.text.starts_with(&text) {
            return Ok(());
        }
        match text.strip_prefix(&self.text) {
            Some(rest) => terminal::print(rest)?,
            // The judging has started over, and has come to another verdict.
            None => terminal::print(&format!("{}\n{text}", lang().judged_again()))?,
        };
        self.text = text;
        Ok(())
    }
}
