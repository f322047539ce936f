//! A program as shrinking and diagnosis see it: a cached function from puzzle to outcome, with a
//! budget. Budgets count the runs that one job would make, so the number of jobs changes nothing.

use std::collections::HashMap;
use std::time::Duration;

use super::host::{Ending, Host, Limits, Setting};
use super::launcher::{Each, Launcher, Purpose, Wanted};
use super::outcome::{Outcome, Verdict};
use super::warm_trust::WarmTrust;
use crate::Puzzle;

/// Time-outs are what make a search slow, so only this many are waited for.
const MOST_TIME_OUTS: usize = 14;

/// Every outcome that has been kept, in no fixed order.
pub type Known = HashMap<Puzzle, Outcome>;

pub struct Trials<'a, H: Host> {
    launcher: Launcher<'a, H>,
    known: Known,
    runs_left: usize,
    cpu_left: Duration,
    time_outs: usize,
    /// Whether some run was wanted and not made.
    pub cut_short: bool,
}

impl<'a, H: Host> Trials<'a, H> {
    pub fn new(host: &'a H, program: &'a H::Program, limits: Limits) -> Self {
        Self {
            launcher: Launcher::new(host, program, limits),
            known: Known::new(),
            runs_left: 0,
            cpu_left: Duration::ZERO,
            time_outs: 0,
            cut_short: false,
        }
    }

    /// Lets the host's warm runner make runs. What is reported of them must be [confirmed](Self::confirm).
    pub fn warm_up(&mut self) {
        self.launcher.warm_up();
    }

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

    /// True once, if the warm runner has been shown wrong. All its runs are then forgotten, and
    /// whatever was made of them must be done again.
    pub fn must_start_over(&mut self) -> bool {
        let must = matches!(self.launcher.warm_trust, WarmTrust::Disproved);
        if must {
            self.launcher.warm_trust = WarmTrust::Off;
            self.forget(|outcome| outcome.is_warm);
        }
        must
    }

    fn forget(&mut self, is_void: impl Fn(&Outcome) -> bool) {
        self.known.retain(|_, outcome| !is_void(outcome));
        let late = self
            .known
            .values()
            .filter(|run| run.verdict == Verdict::TimeLimit);
        self.time_outs = late.count();
    }

    /// Whether it was stopped for its CPU time before that was up.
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
        if ended(&outcome) {
            self.forget(|outcome| !ended(outcome));
        }
        self.known
            .extend(outcomes.pop().map(|outcome| (smaller.clone(), outcome)));
        Ok(outcome)
    }

    fn purpose(&self) -> Purpose {
        match self.time_outs {
            0 => Purpose::Search,
            _ => Purpose::HurriedSearch,
        }
    }

    /// Starts a new budget, of `runs` runs and half a minute of CPU.
    pub fn allow(&mut self, runs: usize) {
        (self.runs_left, self.cpu_left, self.cut_short) = (runs, Duration::from_secs(30), false);
    }

    pub fn runs_left(&self) -> usize {
        self.runs_left
    }

    pub fn known(&self) -> &Known {
        &self.known
    }

    pub fn record(&mut self, puzzle: &Puzzle, outcome: Outcome) {
        let is_late = outcome.verdict == Verdict::TimeLimit;
        let is_new = self.known.insert(puzzle.clone(), outcome).is_none();
        self.time_outs += usize::from(is_late && is_new);
    }

    /// Runs whichever of `puzzles` are new, as far as the budget goes.
    pub async fn run_all(&mut self, puzzles: &[Puzzle]) -> Result<(), H::Error> {
        self.find(puzzles, &|_| false).await.map(drop)
    }

    /// The first of `puzzles` whose outcome is `wanted`.
    pub async fn find<'p>(
        &mut self,
        puzzles: &'p [Puzzle],
        wanted: Wanted<'_>,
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
    async fn spend(&mut self, puzzles: &[&Puzzle], wanted: Wanted<'_>) -> Result<bool, H::Error> {
        if self.runs_left == 0 || self.cpu_left.is_zero() || self.time_outs > MOST_TIME_OUTS {
            self.cut_short = true;
            return Ok(false);
        }
        let puzzles = &puzzles[..puzzles.len().min(self.runs_left)];
        let is_last = |outcome: &Outcome| wanted(outcome) || outcome.verdict == Verdict::TimeLimit;
        let outcomes = self
            .launcher
            .run(puzzles, self.purpose(), &is_last, &mut |_| {})
            .await?;
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            self.runs_left -= 1;
            self.cpu_left = self.cpu_left.saturating_sub(outcome.usage.cpu);
            self.record(puzzle, outcome);
        }
        Ok(true)
    }

    /// Runs `puzzles` past the cache and the budget, up to and including the first that `is_last`.
    pub async fn test(
        &mut self,
        puzzles: &[&Puzzle],
        purpose: Purpose,
        is_last: Wanted<'_>,
        each: Each<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        self.launcher.run(puzzles, purpose, is_last, each).await
    }

    /// Likewise for runs that may well fail. Those that did so warm are then made afresh, together.
    pub async fn test_all(
        &mut self,
        puzzles: &[&Puzzle],
        is_last: Wanted<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        let outcomes = self
            .test(puzzles, Purpose::Search, is_last, &mut |_| {})
            .await?;
        let runs = puzzles.iter().copied().zip(&outcomes);
        let (failed, warm): (Vec<_>, Vec<&Outcome>) =
            runs.filter(|(_, run)| run.is_warm && run.failed()).unzip();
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
        differs: Wanted<'_>,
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
        is_last: Wanted<'_>,
    ) -> Result<Outcome, H::Error> {
        let mut outcomes = self
            .launcher
            .fresh(puzzles, limits, setting, is_last, &mut |_| {})
            .await?;
        for (&puzzle, fresh) in puzzles.iter().zip(&outcomes) {
            if let Some(warm) = self.known.get_mut(puzzle).filter(|run| run.is_warm)
                && setting != Setting::WithoutFiles
            {
                self.launcher.warm_trust.compare(warm, fresh);
                *warm = fresh.clone();
            }
        }
        Ok(outcomes
            .pop()
            .expect("a host makes the first run of a batch, or fails"))
    }
}
