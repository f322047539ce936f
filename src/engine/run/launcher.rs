//! Makes a program's runs and judges each: by the warm runner where that is safe, and else afresh.

use std::time::Duration;

use super::host::{Batch, Ending, Host, Limits, Run, Setting};
use super::outcome::{Outcome, Verdict};
use super::warm_trust::{WarmTrust, agree};
use crate::Puzzle;

pub type Predicate<'a> = &'a (dyn Fn(&Outcome) -> bool + Sync);
pub type Each<'a> = &'a mut dyn FnMut(&Outcome);

pub struct Launcher<'a, H: Host> {
    host: &'a H,
    program: &'a H::Program,
    pub limits: Limits,
    /// The most CPU that a run has needed to end by itself, if any has.
    slowest: Option<Duration>,
    pub warm_trust: WarmTrust,
}

/// What a run is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// If it fails, that is reported.
    Verdict,
    /// Like `Verdict`, but a slow run is stopped early, to be made again.
    Screening,
    Search,
    /// A search in a program that is known to hang, and so is not waited for in full.
    HurriedSearch,
}

impl<'a, H: Host> Launcher<'a, H> {
    pub fn new(host: &'a H, program: &'a H::Program, limits: Limits) -> Self {
        Self {
            host,
            program,
            limits,
            slowest: None,
            warm_trust: WarmTrust::Off,
        }
    }

    pub fn warm_up(&mut self) {
        if self.host.warm_up(self.program) {
            self.warm_trust = WarmTrust::Untried(Vec::new());
        }
    }

    pub fn limits_for(&self, purpose: Purpose) -> Limits {
        let Limits { cpu, wall, .. } = self.limits;
        match purpose {
            Purpose::Verdict | Purpose::Search => return self.limits,
            Purpose::Screening => {
                return Limits {
                    cpu: cpu / 8,
                    ..self.limits
                };
            }
            Purpose::HurriedSearch => {}
        }
        let least = if H::HAS_PROCESSES { cpu / 32 } else { cpu / 8 };
        let enough = self
            .slowest
            .map_or(cpu / 8, |slowest| (slowest * 2).max(least));
        Limits {
            cpu: enough.min(cpu),
            wall: (wall / 8).max(enough * 2).min(wall),
            ..self.limits
        }
    }

    /// Runs `puzzles` up to and including the first that `is_last`. `each` sees every outcome as
    /// soon as its turn has come.
    pub async fn run(
        &mut self,
        puzzles: &[&Puzzle],
        purpose: Purpose,
        is_last: Predicate<'_>,
        each: Each<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        while outcomes.len() < puzzles.len() && !outcomes.last().is_some_and(is_last) {
            let rest = &puzzles[outcomes.len()..];
            self.try_runner().await?;
            let mut warm = None;
            if matches!(self.warm_trust, WarmTrust::Trusted { .. }) {
                warm = self.warm(rest[0], purpose).await?;
            }
            let is_reported = matches!(purpose, Purpose::Verdict | Purpose::Screening);
            let needs_fresh = |warm: &Outcome| warm.failed() && is_reported;
            if let Some(warm) =
                warm.take_if(|warm| !needs_fresh(warm) && !self.warm_trust.is_audited())
            {
                each(&warm);
                outcomes.push(warm);
                continue;
            }
            let some = &rest[..self.warm_trust.fresh_share(rest.len())];
            let limits = self.limits_for(purpose);
            let fresh = self
                .fresh(some, limits, Setting::Usual, is_last, each)
                .await?;
            match warm {
                Some(warm) => self.warm_trust.compare(&warm, &fresh[0]),
                None => self.warm_trust.doubt(),
            }
            for (puzzle, outcome) in some.iter().zip(&fresh) {
                self.warm_trust.saw_fresh(puzzle, outcome);
            }
            outcomes.extend(fresh);
        }
        Ok(outcomes)
    }

    /// Like [`Self::run`], with a fresh process for each run.
    pub async fn fresh(
        &mut self,
        puzzles: &[&Puzzle],
        limits: Limits,
        setting: Setting,
        is_last: Predicate<'_>,
        each: Each<'_>,
    ) -> Result<Vec<Outcome>, H::Error> {
        let inputs: Vec<String> = puzzles.iter().map(|puzzle| puzzle.to_string()).collect();
        // A run gets a little more than its full time, to show whether it only just misses the limit.
        // A browser knows no CPU time. It scales the limit to the device, and tries a time-out again itself.
        let most = limits.cpu;
        let limits = match H::HAS_PROCESSES && limits == self.limits {
            true => Limits {
                cpu: most + most / 4,
                ..limits
            },
            false => limits,
        };
        let outcome_of = |index: usize, run: &Run| {
            let outcome = Outcome::new(puzzles[index], run);
            match limits.cpu > most && outcome.ended_itself() && run.usage.cpu > most {
                true => outcome.just_too_slow(),
                false => outcome,
            }
        };
        let is_last = &|index: usize, run: &Run| is_last(&outcome_of(index, run));
        let mut outcomes = Vec::new();
        let mut ran = |run: Run| {
            let outcome = outcome_of(outcomes.len(), &run);
            if outcome.verdict != Verdict::TimeLimit {
                self.slowest = self.slowest.max(Some(outcome.usage.cpu));
            }
            each(&outcome);
            outcomes.push(outcome);
        };
        let batch = Batch {
            inputs: &inputs,
            limits,
            setting,
            is_last,
        };
        self.host.run(self.program, batch, &mut ran).await?;
        Ok(outcomes)
    }

    async fn try_runner(&mut self) -> Result<(), H::Error> {
        let Some(first_runs) = self.warm_trust.take_first_runs() else {
            return Ok(());
        };
        for (puzzle, fresh) in first_runs {
            let warm = self.warm(&puzzle, Purpose::Search).await?;
            if !warm.is_some_and(|warm| agree(&warm, &fresh)) {
                return Ok(());
            }
        }
        self.warm_trust.trust();
        Ok(())
    }

    /// `None` if the run must be made afresh. A warm run is quicker than a fresh one and uses memory
    /// differently, so it counts only if it stays well inside the limits.
    async fn warm(&self, puzzle: &Puzzle, purpose: Purpose) -> Result<Option<Outcome>, H::Error> {
        let Limits {
            cpu,
            wall,
            megabytes,
        } = self.limits;
        let may_hang = purpose == Purpose::HurriedSearch;
        // A hurried limit is mostly for the start of a process, which a warm run does not pay for.
        let quarters = if may_hang { 2 } else { 3 };
        let limits = Limits {
            cpu: (self.limits_for(purpose).cpu * quarters / 4).min(cpu / 8),
            wall: self.limits_for(purpose).wall.min(wall / 4),
            megabytes: megabytes * 3 / 4,
        };
        let input = puzzle.to_string();
        let run = self.host.run_warm(self.program, &input, limits).await?;
        let outcome = run.map(|run| Outcome {
            is_warm: true,
            ..Outcome::new(puzzle, &run)
        });
        Ok(outcome.filter(|outcome| {
            outcome.ended_itself() || may_hang && outcome.ending == Ending::TooMuchCpu
        }))
    }
}
