//! Runs the cases until one fails, then makes that failure as small as it will go.

mod moves;
mod shrink;

pub use shrink::minimise;

use crate::engine::cases::Case;
use crate::engine::run::host::{Host, Usage};
use crate::engine::run::launcher::Purpose;
use crate::engine::run::outcome::{Counterexample, Outcome, Verdict};
use crate::engine::run::trials::Trials;

/// Cases are made, and their outcomes held, this many at a time.
const BATCH: usize = 256;

/// The first of `cases` that fails, not yet shrunk.
pub async fn first_failure<H: Host>(
    trials: &mut Trials<'_, H>,
    mut cases: impl Iterator<Item = Case>,
    on_pass: &mut dyn FnMut(Usage),
) -> Result<Option<Counterexample>, H::Error> {
    let mut tell = |outcome: &Outcome| {
        if !outcome.failed() {
            on_pass(outcome.usage);
        }
    };
    let mut batch: Vec<Case> = Vec::new();
    let mut purpose = if H::HAS_PROCESSES {
        Purpose::Screening
    } else {
        Purpose::Verdict
    };
    loop {
        batch.extend(cases.by_ref().take(BATCH - batch.len()));
        if batch.is_empty() {
            return Ok(None);
        }
        let puzzles: Vec<_> = batch.iter().map(|case| &case.puzzle).collect();
        let outcomes = trials
            .test(&puzzles, purpose, &Outcome::failed, &mut tell)
            .await?;
        for (case, mut outcome) in batch.drain(..outcomes.len()).zip(outcomes) {
            if purpose == Purpose::Screening && trials.was_hurried(&outcome) {
                purpose = Purpose::Verdict;
                outcome = shrink::wait_once(trials, &case.puzzle, outcome).await?;
                tell(&outcome);
            }
            if outcome.verdict == Verdict::TimeLimit {
                outcome = trials.settle(&case.puzzle, outcome).await?;
                tell(&outcome);
            }
            if trials.known().len() < BATCH || outcome.failed() {
                trials.record(&case.puzzle, outcome.clone());
            }
            if outcome.failed() {
                return Ok(Some(Counterexample::new(case.name, case.puzzle, outcome)));
            }
        }
    }
}
