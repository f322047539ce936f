//! A program as shrinking and diagnosis see it: a cached function from puzzle to outcome, with a budget.

mod budget;
mod repeats;
mod time_outs;

use std::collections::HashMap;

use super::host::{Host, Limits};
use super::launcher::{Each, Launcher, Predicate, Purpose};
use super::outcome::{Outcome, Verdict};
use super::warm_trust::WarmTrust;
use crate::Puzzle;
use budget::RunBudget;

/// Every outcome that has been kept, in no fixed order.
pub type Known = HashMap<Puzzle, Outcome>;

pub struct Trials<'a, H: Host> {
    launcher: Launcher<'a, H>,
    known: Known,
    budget: RunBudget,
    /// Whether some run was wanted and not made.
    pub cut_short: bool,
}

impl<'a, H: Host> Trials<'a, H> {
    pub fn new(host: &'a H, program: &'a H::Program, limits: Limits) -> Self {
        Self {
            launcher: Launcher::new(host, program, limits),
            known: Known::new(),
            budget: RunBudget::default(),
            cut_short: false,
        }
    }

    /// Lets the host's warm runner make runs. What is reported of them must be [confirmed](Self::confirm).
    pub fn warm_up(&mut self) {
        self.launcher.warm_up();
    }

    /// Whether a fresh process has contradicted the warm runner. Then no outcome here can be trusted.
    pub fn is_void(&self) -> bool {
        matches!(self.launcher.warm_trust, WarmTrust::Disproved)
    }

    /// Starts a new budget, of `runs` runs.
    pub fn allow(&mut self, runs: usize) {
        self.budget.renew(runs);
        self.cut_short = false;
    }

    pub fn known(&self) -> &Known {
        &self.known
    }

    pub fn record(&mut self, puzzle: &Puzzle, outcome: Outcome) {
        let is_late = outcome.verdict == Verdict::TimeLimit;
        let is_new = self.known.insert(puzzle.clone(), outcome).is_none();
        self.budget.time_outs += usize::from(is_late && is_new);
    }

    /// Runs whichever of `puzzles` are new, as far as the budget goes.
    pub async fn run_all(&mut self, puzzles: &[Puzzle]) -> Result<(), H::Error> {
        self.find(puzzles, &|_| false).await.map(drop)
    }

    /// The first of `puzzles` whose outcome is `wanted`.
    pub async fn find<'p>(
        &mut self,
        puzzles: &'p [Puzzle],
        wanted: Predicate<'_>,
    ) -> Result<Option<&'p Puzzle>, H::Error> {
        loop {
            let found = puzzles
                .iter()
                .position(|puzzle| self.known.get(puzzle).is_some_and(wanted));
            let before = puzzles[..found.unwrap_or(puzzles.len())].iter();
            let mut new: Vec<&Puzzle> = Vec::new();
            for puzzle in before
                .filter(|&puzzle| !self.known.contains_key(puzzle))
                .take(32)
            {
                if !new.contains(&puzzle) {
                    new.push(puzzle);
                }
            }
            if new.is_empty() || !self.spend(&new, wanted).await? {
                return Ok(found.map(|index| &puzzles[index]));
            }
        }
    }

    /// Runs at least the first of `puzzles`, or returns false.
    async fn spend(
        &mut self,
        puzzles: &[&Puzzle],
        wanted: Predicate<'_>,
    ) -> Result<bool, H::Error> {
        if self.budget.is_spent() {
            self.cut_short = true;
            return Ok(false);
        }
        let puzzles = &puzzles[..puzzles.len().min(self.budget.runs)];
        let is_last = |outcome: &Outcome| wanted(outcome) || outcome.verdict == Verdict::TimeLimit;
        let outcomes = self
            .test(puzzles, self.purpose(), &is_last, &mut |_| {})
            .await?;
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            self.budget.charge(outcome.usage.cpu);
            self.record(puzzle, outcome);
        }
        Ok(true)
    }

    /// Runs `puzzles` past the cache and the budget, up to and including the first that `is_last`.
    pub async fn test(
        &mut self,
        puzzles: &[&Puzzle],
        purpose: Purpose,
        is_last: Predicate<'_>,
        each: Each<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        self.launcher.run(puzzles, purpose, is_last, each).await
    }
}
