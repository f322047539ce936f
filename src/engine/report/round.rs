//! What has become of each mistake that the learner was shown in an earlier try.

use super::Report;
use crate::Puzzle;
use crate::engine::diagnose::{Finding, Mistake, Stage};
use crate::engine::run::outcome::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The mistake is shown for the first time.
    First,
    StillThere,
    Back,
    Mended,
    /// The mistake is not found, but another fault may be hiding it.
    Hidden,
    /// The mistake was mended in an earlier round.
    Gone,
}

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// From 1. Before any, it is 0.
    pub number: usize,
    /// Each mistake that has ever been the first of a report, as it was last found.
    pub mistakes: Vec<(Finding, Change)>,
    /// All that this round found, shown or folded.
    found: Vec<Mistake>,
    is_refused: bool,
    /// Whether it builds, and did not in the round before.
    pub builds_now: bool,
}

impl Change {
    fn is_open(self) -> bool {
        !matches!(self, Self::Mended | Self::Gone)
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
        Some(all.find(|(one, _)| one.mistake == mistake)?.1)
    }

    /// `verdicts` are those of the open inputs, as far as they were run.
    pub fn next(&self, report: &Report, verdicts: &[(Puzzle, Verdict)]) -> Self {
        let found = |mistake| report.findings.iter().find(|one| one.mistake == mistake);
        let follow =
            |(old, change): &(Finding, Change)| match (found(old.mistake), change.is_open()) {
                (Some(new), true) => (new.clone(), Change::StillThere),
                (Some(new), false) => (new.clone(), Change::Back),
                (None, true) if self.is_mended(old, *change, report, verdicts) => {
                    (old.clone(), Change::Mended)
                }
                (None, true) => (old.clone(), Change::Hidden),
                (None, false) => (old.clone(), Change::Gone),
            };
        // What has no known cause cannot be known to be the same in two rounds.
        let first = report.findings.first().filter(|first| {
            first.mistake.stage() != Stage::Unknown && self.change_of(first.mistake).is_none()
        });
        let is_refused = report.refusal.is_some();
        let mut mistakes = Vec::from_iter(self.mistakes.iter().map(follow));
        mistakes.extend(first.map(|first| (first.clone(), Change::First)));
        Self {
            number: self.number + 1,
            mistakes,
            found: report.findings.iter().map(|it| it.mistake).collect(),
            is_refused,
            builds_now: self.is_refused && !is_refused,
        }
    }

    /// Of a mistake that `report` does not have.
    fn is_mended(
        &self,
        old: &Finding,
        change: Change,
        report: &Report,
        verdicts: &[(Puzzle, Verdict)],
    ) -> bool {
        let verdict = verdicts.iter().find(|it| it.0 == old.input).map(|it| it.1);
        // The input may still fail, for a later reason or for one that did not hide the mistake before.
        // A crash, or another mistake of the same stage, may be the same fault in another form.
        let cannot_hide = |new: &Finding| {
            let (new, old) = (new.mistake, old.mistake);
            let is_later = new.stage() > old.stage()
                || new.stage() == Stage::Printing && new > old && new != Mistake::WrongPrint;
            is_later && !matches!(new.stage(), Stage::Running | Stage::Unknown)
                || change != Change::Hidden && self.found.contains(&new)
        };
        match verdict {
            _ if report.verdict() == Some(Verdict::Accepted) && report.findings.is_empty() => true,
            // Undefined behaviour may have given the right answer then too.
            Some(Verdict::Accepted) => old.verdict != Some(Verdict::Accepted),
            Some(_) => !report.findings.is_empty() && report.findings.iter().all(cannot_hide),
            None => false,
        }
    }
}
