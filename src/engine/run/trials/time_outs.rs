//! Decides whether a run that was stopped for its time is really a TLE.

use super::Trials;
use crate::Puzzle;
use crate::engine::run::host::{Ending, Host, Setting};
use crate::engine::run::launcher::Purpose;
use crate::engine::run::outcome::{Outcome, Verdict};

/// A run that ends just over the limit gets this many more tries.
const TRIES_NEAR_THE_LIMIT: usize = 2;

impl<H: Host> Trials<'_, H> {
    /// Once a program has timed out, a search no longer waits for it in full.
    pub(super) fn purpose(&self) -> Purpose {
        match self.budget.time_outs {
            0 => Purpose::Search,
            _ => Purpose::HurriedSearch,
        }
    }

    /// Whether the run was stopped for its CPU time before that was up.
    pub fn was_hurried(&self, outcome: &Outcome) -> bool {
        outcome.ending == Ending::TooMuchCpu && outcome.usage.cpu <= self.launcher.limits.cpu
    }

    /// Gives the full time to `slow`, and beside it to `smaller`, whose outcome is then known.
    pub async fn wait_for(&mut self, slow: &Puzzle, smaller: &Puzzle) -> Result<Outcome, H::Error> {
        let both = &[slow, smaller][..1 + usize::from(slow != smaller)];
        let ended = |outcome: &Outcome| outcome.verdict != Verdict::TimeLimit;
        let (limits, each) = (self.launcher.limits, &mut |_: &Outcome| {});
        let mut outcomes = self
            .launcher
            .fresh(both, limits, Setting::Usual, &ended, each)
            .await?;
        let outcome = outcomes.remove(0);
        self.known
            .extend(outcomes.pop().map(|outcome| (smaller.clone(), outcome)));
        self.forget_time_outs_if_ended(&outcome);
        Ok(outcome)
    }

    /// The outcome that counts. A busy machine can keep a run waiting, or make it use more CPU time,
    /// so such a time-out is tried again with nothing else of kolo's running.
    pub async fn settle(
        &mut self,
        puzzle: &Puzzle,
        mut outcome: Outcome,
    ) -> Result<Outcome, H::Error> {
        for tries in 0..TRIES_NEAR_THE_LIMIT {
            if outcome.is_near_the_limit || outcome.ending == Ending::Waited && tries == 0 {
                outcome = self.once(puzzle, Setting::Alone).await?;
                self.forget_time_outs_if_ended(&outcome);
            }
        }
        Ok(outcome)
    }

    /// A program that ends is only slow, so the runs that were stopped early say nothing of it.
    fn forget_time_outs_if_ended(&mut self, outcome: &Outcome) {
        if outcome.verdict != Verdict::TimeLimit {
            (self.known).retain(|_, known| known.verdict != Verdict::TimeLimit);
            self.budget.time_outs = 0;
        }
    }
}
