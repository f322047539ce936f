//! Traces a program on the inputs that matter, and keeps the divergences that are no mere style.

use super::compare;
use super::divergence::{Divergence, Follow};
use super::mistakes::{Mistake, Stage, detect};
use super::printed_wheel::PrintedWheel;
use super::probe_runner::ProbeRunner;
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
            inputs.extend(
                [roles_input()]
                    .into_iter()
                    .chain(is_long.then(long_control)),
            );
            trials.allow(inputs.len() + SMALL_LOGS.len());
            trials.run_all(&inputs).await?;
            let fails = |trials: &Trials<H>, input: &Puzzle| {
                trials.known().get(input).is_some_and(Outcome::failed)
            };
            if fails(trials, &roles_input()) {
                trials.run_all(&SMALL_LOGS.map(literal)).await?;
                inputs.extend(
                    SMALL_LOGS
                        .map(literal)
                        .into_iter()
                        .filter(|log| fails(trials, log)),
                );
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
        let plain: Vec<_> = new
            .filter_map(|(_, input)| trials.known().get_key_value(input))
            .collect();
        // Where any two runs may differ, a trace agrees with the plain run only by chance, unless it
        // ends at undefined behaviour.
        let runs = tracer.trace_all(&plain).await?.into_iter();
        self.runs
            .extend(runs.filter(|run| found.repeatable || run.trace.end == End::Undefined));
        Ok(())
    }

    pub fn run(&self, input: &Puzzle) -> Option<&TracedRun> {
        self.runs.iter().find(|run| run.trace.input == *input)
    }

    /// The first divergence in the state of `run` that stands. The roles are an inference, so a
    /// divergence must pass a check that a symptom need not.
    pub fn cause(&self, run: &TracedRun, runner: &ProbeRunner) -> Option<(Mistake, Divergence)> {
        let controls = [roles_input(), long_control()]
            .into_iter()
            .filter_map(|input| self.run(&input));
        let controls = controls.filter(|control| {
            keeps_wheel(runner, &control.trace.input) && undefined(&control.trace).is_none()
        });
        let habits: Vec<_> = controls
            .flat_map(|control| {
                divergences(control)
                    .into_iter()
                    .map(|(mistake, one)| (mistake, control.trace.steps[one.step].site))
            })
            .collect();
        let trace = &run.trace;
        divergences(run).into_iter().find(|(mistake, one)| {
            let is_undefined = undefined(trace).is_some_and(|(step, _)| step == one.step);
            // What a program also does on its way to a right wheel is its style. But a control has no
            // contradiction, so it cannot clear a pitfall of the language that only a contradiction shows.
            let is_style = habits.contains(&(*mistake, trace.steps[one.step].site))
                && !(mistake.stage() == Stage::Language && trace.input.solve().is_err());
            // A macro may set a variable with no record of it.
            let named = match &one.starts[0].1 {
                Follow::Only(variables) => variables.clone(),
                _ => Vec::from_iter(
                    run.wheel()
                        .map(|wheel| wheel.variable)
                        .filter(|_| trace.end == End::Finished),
                ),
            };
            let is_unseen = named
                .iter()
                .any(|&one| trace.symbols.variables[one].is_partly_unseen);
            (runner.fails(&trace.input) || is_undefined) && !is_style && !is_unseen
        })
    }
}

/// Whether the real output for `input` has every letter at its right distance, wherever it starts and
/// whichever way it goes. Then the reading, turning and storing have worked.
fn keeps_wheel(runner: &ProbeRunner, input: &Puzzle) -> bool {
    !runner.fails(input)
        || PrintedWheel::of(runner, input)
            .is_some_and(|one| one.is_clockwise() || one.is_anticlockwise())
}
