//! Runs an input again in a fresh process, which has the last word over the warm runner.

use super::Trials;
use crate::Puzzle;
use crate::engine::run::host::{Host, Limits, Setting};
use crate::engine::run::launcher::{Predicate, Purpose};
use crate::engine::run::outcome::Outcome;

/// Of the warm failures that are only counted, one in this many is made afresh. The verdict rests on none of them.
const CHECKED_FAILURES: usize = 16;

impl<H: Host> Trials<'_, H> {
    /// Makes afresh any warm run of `puzzles`.
    pub async fn confirm(&mut self, puzzles: &[&Puzzle]) -> Result<(), H::Error> {
        let mut warm: Vec<&Puzzle> = Vec::new();
        for &puzzle in puzzles {
            if self.known.get(puzzle).is_some_and(|run| run.is_warm) && !warm.contains(&puzzle) {
                warm.push(puzzle);
            }
        }
        if !warm.is_empty() {
            let limits = self.launcher.limits_for(self.purpose());
            self.afresh(&warm, limits, Setting::Usual, &|_| false)
                .await?;
        }
        Ok(())
    }

    /// Like [`Self::test`], for runs that are only counted. Some that fail warm are then made afresh, together.
    pub async fn test_all(
        &mut self,
        puzzles: &[&Puzzle],
        is_last: Predicate<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        let outcomes = self
            .test(puzzles, Purpose::Search, is_last, &mut |_| {})
            .await?;
        let runs = puzzles.iter().copied().zip(&outcomes);
        let (failed, warm): (Vec<_>, Vec<&Outcome>) = runs
            .filter(|(_, run)| run.is_warm && run.failed())
            .step_by(CHECKED_FAILURES)
            .unzip();
        if !failed.is_empty() {
            let (limits, each) = (self.launcher.limits, &mut |_: &Outcome| {});
            let fresh = self
                .launcher
                .fresh(&failed, limits, Setting::Usual, is_last, each)
                .await?;
            for (warm, fresh) in warm.into_iter().zip(&fresh) {
                self.launcher.warm_trust.compare(warm, fresh);
            }
        }
        Ok(outcomes)
    }

    /// The first of `tries` fresh runs that `differs`, or else the last.
    pub async fn repeat(
        &mut self,
        puzzle: &Puzzle,
        tries: usize,
        differs: Predicate<'_>,
    ) -> Result<Outcome, H::Error> {
        let limits = self.launcher.limits;
        self.afresh(&vec![puzzle; tries], limits, Setting::Usual, differs)
            .await
    }

    /// One fresh run at the full limits, past the cache and the budget.
    pub async fn once(&mut self, puzzle: &Puzzle, setting: Setting) -> Result<Outcome, H::Error> {
        self.afresh(&[puzzle], self.launcher.limits, setting, &|_| false)
            .await
    }

    /// Each outcome takes the place of a warm one that is known. The last is returned.
    async fn afresh(
        &mut self,
        puzzles: &[&Puzzle],
        limits: Limits,
        setting: Setting,
        is_last: Predicate<'_>,
    ) -> Result<Outcome, H::Error> {
        let mut outcomes = self
            .launcher
            .fresh(puzzles, limits, setting, is_last, &mut |_| {})
            .await?;
        for (&puzzle, fresh) in puzzles.iter().zip(&outcomes) {
            if let Some(warm) = self.known.get_mut(puzzle).filter(|run| run.is_warm) {
                self.launcher.warm_trust.compare(warm, fresh);
                *warm = fresh.clone();
            }
        }
        Ok(outcomes
            .pop()
            .expect("a host makes the first run of a batch, or fails"))
    }
}
