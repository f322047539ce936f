//! How far the host's warm runner is trusted with one program.
//!
//! The runner saves the start of a process, but a fresh process has the last word. So it must first repeat the
//! program's earliest fresh runs, and it is checked again now and then.

use super::outcome::{Outcome, Verdict};
use crate::Puzzle;

/// How many fresh runs the runner must repeat before it is used.
const FIRST_RUNS: usize = 2;
/// One run in this many is made both ways.
const AUDIT: usize = 32;
/// A runner that gives up on more runs than this saves no time.
const MOST_DOUBTS: usize = 2;

#[derive(Default)]
pub enum WarmTrust {
    #[default]
    Off,
    Untried(Vec<(Puzzle, Outcome)>),
    Trusted {
        runs: usize,
        doubts: usize,
    },
    /// A fresh run has contradicted the runner.
    Disproved,
}

impl WarmTrust {
    /// How many of `wanted` fresh runs to make before the runner is asked again.
    pub fn fresh_share(&self, wanted: usize) -> usize {
        match self {
            Self::Off | Self::Disproved => wanted,
            Self::Untried(seen) => FIRST_RUNS.saturating_sub(seen.len()).clamp(1, wanted),
            Self::Trusted { .. } => 1,
        }
    }

    pub fn saw_fresh(&mut self, puzzle: &Puzzle, outcome: &Outcome) {
        if let Self::Untried(seen) = self
            && outcome.ended_itself()
            && seen.len() < FIRST_RUNS
            && seen.iter().all(|(known, _)| known != puzzle)
        {
            seen.push((puzzle.clone(), outcome.clone()));
        }
    }

    /// The runs that the runner must now repeat, if there are enough. The runner is off until it has done so.
    pub fn take_first_runs(&mut self) -> Option<Vec<(Puzzle, Outcome)>> {
        match std::mem::take(self) {
            Self::Untried(seen) if seen.len() == FIRST_RUNS => return Some(seen),
            other => *self = other,
        }
        None
    }

    pub fn trust(&mut self) {
        *self = Self::Trusted { runs: 0, doubts: 0 };
    }

    /// Counts a warm run, and says whether it is one to make afresh as well.
    pub fn is_audited(&mut self) -> bool {
        let Self::Trusted { runs, .. } = self else {
            return false;
        };
        *runs += 1;
        runs.is_multiple_of(AUDIT)
    }

    /// Counts a run that the runner gave up on.
    pub fn doubt(&mut self) {
        if let Self::Trusted { doubts, .. } = self {
            *doubts += 1;
            if *doubts > MOST_DOUBTS {
                *self = Self::Off;
            }
        }
    }

    pub fn compare(&mut self, warm: &Outcome, fresh: &Outcome) {
        if !agree(warm, fresh) {
            *self = Self::Disproved;
        }
    }
}

pub fn agree(warm: &Outcome, fresh: &Outcome) -> bool {
    let is_late = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
    is_late(warm) && is_late(fresh)
        || (warm.ending, &warm.stdout, &warm.stderr) == (fresh.ending, &fresh.stdout, &fresh.stderr)
}
