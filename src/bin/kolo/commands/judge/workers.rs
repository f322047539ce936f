//! Judges many things side by side.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use indicatif::ProgressBar;
use kolo::view::report::{Entry, csv, editor, json};

use super::judge_file::FileJudge;
use super::progress;
use crate::args::{JudgeFormat, lang};
use crate::commands::exit::Result;
use crate::commands::terminal;

/// Hands what `work` makes of each job to `finished` as it ends, until that returns false.
pub fn run_side_by_side<J: Sync, T: Send>(
    file_judge: FileJudge,
    jobs: &[J],
    work: impl Fn(FileJudge, usize, &J) -> T + Sync,
    mut finished: impl FnMut(usize, T) -> Result<bool>,
) -> Result<()> {
    // Each worker has its share of `--jobs`.
    let workers = file_judge.machine.jobs.min(jobs.len()).max(1);
    let machine = &file_judge.machine.shared_by(workers);
    let file_judge = FileJudge {
        machine,
        ..file_judge
    };
    let (next, work) = (&AtomicUsize::new(0), &work);
    // The workers wait for the receiver, or else finished reports would pile up in memory.
    let (sender, receiver) = mpsc::sync_channel(workers);
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            scope.spawn(move || {
                while let index = next.fetch_add(1, Relaxed)
                    && let Some(job) = jobs.get(index)
                    && sender.send((index, work(file_judge, index, job))).is_ok()
                {}
            });
        }
        for (index, done) in receiver {
            if !finished(index, done)? {
                break;
            }
        }
        Ok(())
    })
}

/// Prints results as they come. Rows of text and CSV wait their turn, to keep a stable order.
pub struct Printer {
    format: JudgeFormat,
    bar: ProgressBar,
    errors: HashSet<String>,
    early: BTreeMap<usize, String>,
    printed: usize,
}

impl Printer {
    pub fn new(format: JudgeFormat, jobs: usize) -> Result<Self> {
        if format == JudgeFormat::Csv {
            terminal::print(&csv::header())?;
        }
        Ok(Self {
            format,
            bar: progress::bar(jobs, lang().testing()),
            errors: HashSet::new(),
            early: BTreeMap::new(),
            printed: 0,
        })
    }

    /// Says why kolo could not judge a file, once for each cause.
    pub fn print_errors(&mut self, entries: &[Entry]) {
        for entry in entries {
            if let Entry::Unjudged {
                error,
                stopped: false,
                ..
            } = entry
                && self.errors.insert(error.clone())
            {
                self.bar.suspend(|| terminal::error(error));
            }
        }
    }

    /// `row` is the job's line of text. Says whether anyone is still reading.
    pub fn print(&mut self, index: usize, entries: &[Entry], row: String) -> Result<bool> {
        self.bar.inc(1);
        let reached = || entries.iter().filter(|entry| !entry.is_stopped());
        let mut text = String::new();
        match self.format {
            JudgeFormat::Json => text.extend(reached().map(|entry| json::line(lang(), entry))),
            JudgeFormat::Editor => text.extend(reached().map(|entry| editor::text(lang(), entry))),
            JudgeFormat::Text if entries.iter().any(Entry::is_stopped) => {
                _ = self.early.insert(index, String::new())
            }
            JudgeFormat::Text => _ = self.early.insert(index, row),
            // A spreadsheet keeps a row for every file, so that none seems never to have been there.
            JudgeFormat::Csv => {
                _ = self
                    .early
                    .insert(index, entries.iter().map(csv::row).collect())
            }
        }
        while let Some(due) = self.early.remove(&self.printed) {
            text += &due;
            self.printed += 1;
        }
        self.bar.suspend(|| terminal::print(&text))
    }

    /// `left_out` goes to stderr where stdout is for a program. `stopped` counts what was not reached.
    pub fn finish(self, summary: &str, left_out: &str, stopped: usize) -> Result<()> {
        drop(self.bar);
        if self.format == JudgeFormat::Text {
            return terminal::print(&format!("{summary}{left_out}")).map(drop);
        }
        if !left_out.is_empty() {
            terminal::say(left_out.trim());
        }
        if stopped > 0 {
            terminal::say(&lang().incomplete(stopped));
        }
        Ok(())
    }
}
