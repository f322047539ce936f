//! Traces a program on the inputs that matter, and keeps the divergences that are no mere style.

use std::sync::Arc;

use super::compare;
use super::divergence::{Divergence, Follow};
use super::finding::Diagnosis;
use super::mistakes::{Mistake, Stage, detect};
use super::output_format::OutputFormat;
use super::printed_wheel::PrintedWheel;
use super::probe_runner::ProbeRunner;
use super::slice::{Slice, slice};
use crate::Puzzle;
use crate::engine::cases::{has_only_short_spins, literal};
use crate::engine::run::host::Host;
use crate::engine::run::outcome::{Counterexample, Outcome};
use crate::engine::run::trials::Trials;
use crate::engine::trace::{End, TracedRun, Tracer, roles_input, undefined};

/// Traced when a longer everyday log fails, to show the same on a smaller input.
const SMALL_LOGS: [&str; 2] = ["3 2/1 A/1 B", "5 3/2 A/4 B/2 C"];

/// The roles' input with whole turns added, as the control for a failure that has long spins.
pub fn long_control() -> Puzzle {
    literal("7 8/23 R/11 L/13 V/10 N/17 X/15 V/16 P/31 T")
}

/// All that is wrong with the state of `run`, the earliest first.
pub fn divergences(run: &TracedRun) -> Vec<(Mistake, Divergence)> {
    let mut all: Vec<_> = compare::state(run).chain(detect(run)).collect();
    all.sort_by_key(|(_, one)| one.step);
    all
}

#[derive(Default)]
pub struct Traces {
    pub runs: Vec<TracedRun>,
}

impl Traces {
    /// Of the counterexample, `others`, the controls, and an everyday log that fails.
    pub async fn of<H: Host>(
        tracer: &Tracer<'_, H>,
        trials: &mut Trials<'_, H>,
        found: &Counterexample,
        others: &[Puzzle],
    ) -> Result<Self, H::Error> {
        let mut inputs = vec![found.puzzle.clone()];
        // Each further run of a program that does not end is a long wait.
        if found.outcome.ended_itself() {
            inputs.extend_from_slice(others);
            let is_long = !inputs.iter().all(has_only_short_spins);
            inputs.push(roles_input());
            inputs.extend(is_long.then(long_control));
            trials.allow(inputs.len() + SMALL_LOGS.len());
            trials.run_all(&inputs).await?;
            if (trials.known().get(&roles_input())).is_some_and(Outcome::failed) {
                let small = SMALL_LOGS.map(literal);
                trials.run_all(&small).await?;
                let fails = |log: &Puzzle| trials.known().get(log).is_some_and(Outcome::failed);
                inputs.extend(small.into_iter().filter(fails));
            }
        }
        let mut traces = Self::default();
        traces.add(tracer, trials, found, &inputs).await?;
        Ok(traces)
    }

    /// Traces those of `inputs` that the program has been run on.
    pub async fn add<H: Host>(
        &mut self,
        tracer: &Tracer<'_, H>,
        trials: &Trials<'_, H>,
        found: &Counterexample,
        inputs: &[Puzzle],
    ) -> Result<(), H::Error> {
        let is_new = |&(index, input): &(usize, &Puzzle)| {
            !inputs[..index].contains(input) && self.run(input).is_none()
        };
        let new = inputs.iter().enumerate().filter(is_new);
        let plain = Vec::from_iter(new.filter_map(|it| trials.known().get_key_value(it.1)));
        // Where any two runs may differ, a trace agrees with the plain run only by chance, unless it
        // ends at undefined behaviour.
        let runs = tracer.trace_all(&plain).await?.into_iter();
        self.runs
            .extend(runs.filter(|run| found.repeatable || run.end == End::Undefined));
        Ok(())
    }

    pub fn run(&self, input: &Puzzle) -> Option<&TracedRun> {
        self.runs.iter().find(|run| run.input == *input)
    }

    pub fn into_run(self, input: &Puzzle) -> Option<TracedRun> {
        self.runs.into_iter().find(|run| run.input == *input)
    }

    /// The first divergence in the state of `run` that stands. The roles are an inference, so a
    /// divergence must pass a check that a symptom need not.
    pub fn cause(&self, run: &TracedRun, runner: &ProbeRunner) -> Option<(Mistake, Divergence)> {
        let mut habits = Vec::new();
        for input in [roles_input(), long_control()] {
            if let Some(control) = self.run(&input)
                && keeps_wheel(runner, &input)
                && undefined(control).is_none()
            {
                let all = divergences(control).into_iter();
                habits.extend(all.map(|(mistake, one)| (mistake, control[one.step].site)));
            }
        }
        divergences(run).into_iter().find(|(mistake, one)| {
            let is_undefined = undefined(run).is_some_and(|(step, _)| step == one.step);
            // What a program also does on its way to a right wheel is its style. But a control has no
            // contradiction, so it cannot clear a pitfall of the language that only a contradiction shows.
            let is_style = habits.contains(&(*mistake, run[one.step].site))
                && !(mistake.stage() == Stage::Language && run.input.solve().is_err());
            // A macro may set a variable with no record of it.
            let is_unseen = |variable: usize| run.symbols.variables[variable].is_partly_unseen;
            let is_unseen = match &one.starts[0].1 {
                Follow::Only(variables) => variables.iter().copied().any(is_unseen),
                _ => {
                    run.end == End::Finished && run.wheel().is_some_and(|it| is_unseen(it.variable))
                }
            };
            (runner.fails(&run.input) || is_undefined) && !is_style && !is_unseen
        })
    }
}

/// One run, traced, and the steps that led to its mistake or its undefined behaviour.
pub async fn one_run<H: Host>(
    tracer: &Tracer<'_, H>,
    trials: &mut Trials<'_, H>,
    input: &Puzzle,
    outcome: &Outcome,
) -> Result<Option<(TracedRun, Option<(Mistake, Slice)>)>, H::Error> {
    trials.record(input, outcome.clone());
    let found = Counterexample::new(String::new(), input.clone(), outcome.clone());
    let (mut traces, mut inputs) = (Traces::default(), vec![input.clone()]);
    if outcome.failed() && outcome.ended_itself() {
        inputs.extend([roles_input(), long_control()]);
        trials.allow(inputs.len());
        trials.run_all(&inputs).await?;
    }
    traces.add(tracer, trials, &found, &inputs).await?;
    let format = OutputFormat::default();
    let runner = ProbeRunner::new(trials.known(), input, &format);
    let sliced = traces.run(input).and_then(|run| {
        let of_output = || Some((Mistake::Parting, compare::output(run, Stage::Unknown)?));
        let of_failure = || of_output().filter(|_| outcome.failed());
        let (mistake, divergence) = traces.cause(run, &runner).or_else(of_failure)?;
        Some((mistake, slice(run, &divergence)))
    });
    Ok(traces.into_run(input).map(|run| (run, sliced)))
}

impl Diagnosis {
    /// Gives the warning of an accepted program its steps.
    pub async fn trace_warning<H: Host>(
        &mut self,
        tracer: &Tracer<'_, H>,
        trials: &mut Trials<'_, H>,
    ) -> Result<(), H::Error> {
        let Some(finding) = self.findings.first_mut() else {
            return Ok(());
        };
        let outcome = trials.known()[&finding.input].clone();
        let traced = one_run(tracer, trials, &finding.input, &outcome).await?;
        if let Some((run, Some((mistake, slice)))) = traced {
            (finding.mistake, finding.slice) = (mistake, Some(slice));
            self.traced = Some(Arc::new(run));
        }
        Ok(())
    }
}

/// Whether the real output for `input` has every letter at its right distance, wherever it starts and
/// whichever way it goes. Then the reading, turning and storing have worked.
fn keeps_wheel(runner: &ProbeRunner, input: &Puzzle) -> bool {
    !runner.fails(input)
        || PrintedWheel::of(runner, input)
            .is_some_and(|one| one.is_clockwise() || one.is_anticlockwise())
}
