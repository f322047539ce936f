//! What a program gets right: the samples, and with `--all` how many cases.

use crate::engine::report::counts::{Counts, Group, Samples};

use super::plan::Plan;
use crate::engine::cases::{Case, SAMPLES, literal};
use crate::engine::run::host::Host;
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::run::trials::{Known, Trials};
use crate::{Contradiction, Puzzle};

/// Each time-out is waited for in full, so after this many the other cases are not run.
const MOST_TIME_OUTS: usize = 3;

pub async fn samples<H: Host>(trials: &mut Trials<'_, H>) -> Result<Samples, H::Error> {
    let samples = SAMPLES.map(literal);
    trials.allow(samples.len());
    trials.run_all(&samples).await?;
    let fails = |sample: &&Puzzle| trials.known().get(sample).is_some_and(Outcome::failed);
    let failed: Vec<_> = samples.iter().filter(fails).collect();
    trials.confirm(&failed).await?;
    Ok(samples.map(|sample| {
        let outcome = trials.known().get(&sample)?;
        (outcome.verdict != Verdict::TimeLimit).then_some(!outcome.failed())
    }))
}

/// A right `!` proves nothing if the program prints `!` for every log of two spins or more.
fn tells_contradictions(known: &Known) -> bool {
    known.iter().any(|(input, run)| {
        input.spins().len() > 1 && input.solve().is_ok() && !run.stdout.contains(&b'!')
    })
}

/// The verdicts on `inputs`, without any that is right only by luck.
pub async fn verdicts<H: Host>(
    trials: &mut Trials<'_, H>,
    inputs: Vec<Puzzle>,
) -> Result<Vec<(Puzzle, Verdict)>, H::Error> {
    trials.allow(inputs.len());
    trials.run_all(&inputs).await?;
    let known = trials.known();
    let verdict = |input: Puzzle| {
        let run = known.get(&input)?;
        let is_luck = !run.failed() && input.solve().is_err() && !tells_contradictions(known);
        (!is_luck).then_some((input, run.verdict))
    };
    Ok(inputs.into_iter().filter_map(verdict).collect())
}

fn group(log: &Puzzle) -> Group {
    match log.solve() {
        Err(Contradiction::Clash { .. }) => Group::Clashes,
        Err(_) => Group::Duplicates,
        Ok(_)
            if log
                .spins()
                .iter()
                .any(|spin| spin.clicks() > log.cells() as u64) =>
        {
            Group::LongSpins
        }
        Ok(_) if log.steps().any(|step| step.revisit_of.is_some()) => Group::Revisits,
        Ok(_) => Group::ShortSpins,
    }
}

/// Runs every case past the first `passed`, which are known to pass.
pub async fn count<H: Host>(
    trials: &mut Trials<'_, H>,
    plan: &Plan,
    passed: usize,
) -> Result<Counts, H::Error> {
    let (mut counts, mut time_outs) = (Counts::new(), 0);
    let mut cases = plan.cases().enumerate().peekable();
    while cases.peek().is_some() {
        let batch: Vec<(usize, Case)> = cases.by_ref().take(256).collect();
        let mut results: Vec<bool> = batch
            .iter()
            .take_while(|(index, _)| *index < passed)
            .map(|_| true)
            .collect();
        while results.len() < batch.len() && time_outs < MOST_TIME_OUTS {
            let rest: Vec<_> = batch[results.len()..]
                .iter()
                .map(|(_, case)| &case.puzzle)
                .collect();
            let is_late = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
            let outcomes = trials.test_all(&rest, &is_late).await?;
            time_outs += outcomes.iter().filter(|outcome| is_late(outcome)).count();
            results.extend(outcomes.iter().map(|outcome| !outcome.failed()));
        }
        for (at, (index, case)) in batch.iter().enumerate() {
            let group = match case {
                _ if *index >= plan.count => Group::OwnTests,
                Case { name, .. } if name.starts_with("sample-") => Group::Samples,
                Case { puzzle, .. } => group(puzzle),
            };
            let count = counts.entry(group).or_default();
            count.total += 1;
            count.run += usize::from(at < results.len());
            count.passed += usize::from(results.get(at) == Some(&true));
        }
    }
    Ok(counts)
}
