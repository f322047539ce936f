//! Finds the smallest input that fails in the same way.
//!
//! Each move proposes inputs near the best so far, and the smallest of them that still fails takes
//! its place.

use super::moves::MOVES;
use crate::Puzzle;
use crate::engine::cases::{parts, puzzle, size};
use crate::engine::run::host::{Ending, Host};
use crate::engine::run::outcome::{Counterexample, Outcome, Verdict};
use crate::engine::run::trials::Trials;

const MOST_RUNS: usize = 1500;

/// Shrinks `first`, and runs the result again to see that it holds.
pub async fn minimise<H: Host>(
    trials: &mut Trials<'_, H>,
    first: Counterexample,
    on_smaller: &mut dyn FnMut(Counterexample),
) -> Result<Counterexample, H::Error> {
    trials.allow(MOST_RUNS);
    let verdict = first.outcome.verdict;
    let mut best = first.clone();
    while let Some(smaller) = improve(trials, &best.puzzle, verdict).await? {
        best.outcome = trials.known()[&smaller].clone();
        best.puzzle = smaller;
        // A warm failure, or a time-out under a hurried limit, is not yet known to be one.
        if verdict != Verdict::TimeLimit && !best.outcome.is_warm {
            on_smaller(best.clone());
        }
    }
    best.cut_short = trials.cut_short;
    let is_late = best.outcome.ending == Ending::TooMuchCpu && !trials.was_hurried(&best.outcome);
    if verdict == Verdict::TimeLimit && (is_late || best.puzzle == first.puzzle) {
        // This input has had its full time already.
        return Ok(best);
    }

    // Rubbish in a variable may repeat by luck, so a program that is quick to run gets more tries.
    let shrunk = &best.outcome;
    let tries = if shrunk.ended_itself() && !shrunk.is_warm && shrunk.usage.cpu.as_millis() < 8 {
        6
    } else {
        1
    };
    let differs = |again: &Outcome| {
        again.verdict != verdict || again.ended_itself() && again.stdout != shrunk.stdout
    };
    let again = trials.repeat(&best.puzzle, tries, &differs).await?;
    best.repeatable = !differs(&again);
    if again.verdict == verdict {
        best.outcome = again;
    } else if verdict == Verdict::TimeLimit {
        // The smaller input only went over the hurried limit. With its full time, the program ends.
        best = Counterexample {
            cut_short: true,
            ..first
        };
    }
    Ok(best)
}

/// The true outcome of a case that was `stopped` for being slow. It is shrunk first, so that one wait
/// serves both the case and the counterexample.
pub async fn wait_once<H: Host>(
    trials: &mut Trials<'_, H>,
    case: &Puzzle,
    stopped: Outcome,
) -> Result<Outcome, H::Error> {
    trials.record(case, stopped);
    // The program may be only slow, so few runs are spent here.
    trials.allow(MOST_RUNS / 15);
    let mut best = case.clone();
    while let Some(smaller) = improve(trials, &best, Verdict::TimeLimit).await? {
        best = smaller;
    }
    trials.wait_for(case, &best).await
}

/// A smaller input with the same verdict, from the first move that leads to one.
async fn improve<H: Host>(
    trials: &mut Trials<'_, H>,
    best: &Puzzle,
    verdict: Verdict,
) -> Result<Option<Puzzle>, H::Error> {
    let limit = size(best);
    for propose in MOVES {
        let mut smaller: Vec<Puzzle> = (propose(best.cells(), &parts(best)).into_iter())
            .map(|(cells, log)| puzzle(cells, log))
            .filter(|puzzle| puzzle.fits_contest() && size(puzzle) < limit)
            .collect();
        smaller.sort_by_cached_key(size);
        if let Some(found) = trials
            .find(&smaller, &|outcome| outcome.verdict == verdict)
            .await?
        {
            return Ok(Some(found.clone()));
        }
    }
    Ok(None)
}
