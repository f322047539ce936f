//! What has become of each mistake since the learner's earlier tries.

use super::Report;
use crate::Puzzle;
use crate::engine::diagnose::{Finding, Mistake, Stage};
use crate::engine::run::outcome::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The mistake was found in the first round, or is shown for the first time.
    First,
    /// The mistake has only ever been folded under another, so the learner may never have seen it.
    Folded,
    New,
    StillThere,
    Back,
    /// The mistake's input now gets the right answer.
    Mended,
    /// The mistake is no longer found, but its input still fails.
    NotSeen,
    /// The mistake is no longer found, but a fault in an earlier stage may be hiding it.
    Hidden,
    /// The mistake had gone by an earlier round.
    Gone,
}

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// From 1. Before any, it is 0.
    pub number: usize,
    /// Each mistake of any round so far, as it was last found.
    pub mistakes: Vec<(Finding, Change)>,
    is_refused: bool,
    /// Whether it builds, and did not in the round before.
    pub builds_now: bool,
}

impl Change {
    fn is_open(self) -> bool {
        !matches!(self, Self::Mended | Self::NotSeen | Self::Gone)
    }
}

impl Round {
    /// The inputs that the next round must run, to tell what was mended.
    pub fn open_inputs(&self) -> Vec<Puzzle> {
        let open = self.mistakes.iter().filter(|(_, change)| change.is_open());
        open.map(|(finding, _)| finding.input.clone()).collect()
    }

    pub fn change_of(&self, mistake: Mistake) -> Option<Change> {
        let mut all = self.mistakes.iter();
        Some(all.find(|(one, _)| one.mistake() == mistake)?.1)
    }

    /// `verdicts` are those of the open inputs, as far as they were run.
    pub fn next(&self, report: &Report, verdicts: &[(Puzzle, Verdict)]) -> Self {
        let is_refused = report.refusal.is_some();
        let mut next = Self {
            number: self.number + 1,
            mistakes: Vec::new(),
            is_refused,
            builds_now: self.is_refused && !is_refused,
        };
        // What has no known cause cannot be known to be the same in two rounds.
        let named = |finding: &&Finding| finding.mistake().stage() != Stage::Unknown;
        for (index, finding) in report.findings.iter().filter(named).enumerate() {
            let change = match self.change_of(finding.mistake()) {
                None | Some(Change::Folded) if index > 0 => Change::Folded,
                Some(Change::Folded) => Change::First,
                None if self.number == 0 => Change::First,
                None => Change::New,
                Some(change) if change.is_open() => Change::StillThere,
                Some(_) => Change::Back,
            };
            next.add(finding, change);
        }
        for (old, change) in &self.mistakes {
            let verdict = verdicts.iter().find(|(input, _)| *input == old.input);
            next.add(
                old,
                match change.is_open() {
                    true => fate(old, verdict.map(|(_, verdict)| *verdict), report),
                    false => Change::Gone,
                },
            );
        }
        next
    }

    fn add(&mut self, finding: &Finding, change: Change) {
        if self.change_of(finding.mistake()).is_none() {
            self.mistakes.push((finding.clone(), change));
        }
    }
}

/// Of a mistake that `report` does not have. `verdict` is that of its input.
fn fate(old: &Finding, verdict: Option<Verdict>, report: &Report) -> Change {
    // Undefined behaviour may have given the right answer then too.
    let had_failed = old.has_crashed || old.actual.trim_ascii() != old.input.answer().as_bytes();
    // A crash, or another mistake of the same stage, may be the same fault in another form.
    let is_past_it = report.findings.first().is_some_and(|first| {
        let (stage, old) = (first.mistake().stage(), old.mistake());
        let is_later = stage > old.stage() || stage == Stage::Printing && first.mistake() > old;
        is_later && !matches!(stage, Stage::Running | Stage::Unknown)
    });
    match verdict {
        _ if report.verdict() == Some(Verdict::Accepted) && report.findings.is_empty() => {
            Change::Mended
        }
        Some(Verdict::Accepted) if had_failed => Change::Mended,
        Some(Verdict::WrongAnswer)
            if old.mistake().stage() == Stage::Running && old.has_crashed =>
        {
            Change::NotSeen
        }
        Some(_) if is_past_it => Change::NotSeen,
        _ => Change::Hidden,
    }
}
