//! Traces a program on the inputs that matter, and gives what stands in each run its lines.

use super::check;
use super::detectors;
use super::finding::{Finding, Location};
use super::locate::Divergence;
use super::mistake::Stage;
use super::output_format::OutputFormat;
use super::probe_runner::{ProbeRunner, run_probes};
use super::seen::Seen;
use super::statements::StatementKind;
use crate::Puzzle;
use crate::engine::cases::{has_only_short_spins, literal};
use crate::engine::run::host::Host;
use crate::engine::run::outcome::Counterexample;
use crate::engine::run::trials::Trials;
use crate::engine::trace::{End, TracedRun, Tracer, roles_input};

/// Traced when the controls fail, to show the wrong state on a smaller input.
const SMALL_LOGS: [&str; 2] = ["3 2/1 A/1 B", "5 3/2 A/4 B/1 C"];
/// How many real runs may be made to check the detectors' claims.
const MOST_TWINS: usize = 6;

/// The roles' input with whole turns added, as the control for a failure that has long spins.
pub fn long_control() -> Puzzle {
    literal("7 8/23 R/11 L/13 V/10 N/17 X/15 V/16 P/31 T")
}

#[derive(Default)]
pub struct Traces {
    pub runs: Vec<TracedRun>,
    /// For each failing run, the first divergence that stands, if any does.
    pub causes: Vec<Finding>,
}

/// Traces the counterexample, `others` and the controls.
pub async fn trace<H: Host>(
    tracer: &Tracer<'_, H>,
    trials: &mut Trials<'_, H>,
    format: &OutputFormat,
    found: &Counterexample,
    others: &[Puzzle],
) -> Result<Traces, H::Error> {
    let mut inputs = vec![found.puzzle.clone()];
    // Each further run of a program that does not end is a long wait.
    if found.outcome.ended_itself() {
        let is_long = !inputs.iter().chain(others).all(has_only_short_spins);
        for input in others
            .iter()
            .cloned()
            .chain([roles_input()])
            .chain(is_long.then(long_control))
        {
            inputs.extend(Some(input).filter(|input| !inputs.contains(input)));
        }
        trials.allow(inputs.len() + SMALL_LOGS.len());
        trials.run_all(&inputs).await?;
        if trials
            .known()
            .get(&roles_input())
            .is_some_and(|run| run.failed())
        {
            let small: Vec<Puzzle> = SMALL_LOGS
                .map(literal)
                .into_iter()
                .filter(|log| !inputs.contains(log))
                .collect();
            trials.run_all(&small).await?;
            inputs.extend(
                small
                    .into_iter()
                    .filter(|log| trials.known().get(log).is_some_and(|run| run.failed())),
            );
        }
    }
    let plain = inputs
        .iter()
        .filter_map(|input| trials.known().get_key_value(input));
    let mut runs = tracer.trace_all(&plain.collect::<Vec<_>>()).await?;
    // Where any two runs may differ, a trace agrees with the plain run only by chance, unless it
    // ends at undefined behaviour.
    runs.retain(|run| found.repeatable || run.trace.end == End::Undefined);

    let mut traces = Traces {
        runs,
        causes: Vec::new(),
    };
    let checks = traces.runs.iter().map(|run| {
        let (divergences, traces) = (check::divergences(run), &traces);
        move |runner: &ProbeRunner| {
            let stands = |one: &&Divergence| check::stands(one, run, &traces.controls(), runner);
            Some((run, divergences.iter().find(stands)?.clone()))
        }
    });
    trials.allow(MOST_TWINS);
    let standing = run_probes(trials, &found.puzzle, format, &checks.collect::<Vec<_>>()).await?;
    let cause = |(run, divergence): (&TracedRun, Divergence)| {
        let is_alike =
            |other: &Divergence| other.seen.mistake().stage() == divergence.seen.mistake().stage();
        let location = traces.locate(run, &divergence, |larger| {
            check::divergences(larger)
                .into_iter()
                .next()
                .filter(is_alike)
        });
        Finding {
            location: Some(location),
            ..divergence.seen.on(&run.trace.input)
        }
    };
    traces.causes = standing.into_iter().flatten().map(cause).collect();
    Ok(traces)
}

impl Traces {
    pub fn run(&self, input: &Puzzle) -> Option<&TracedRun> {
        self.runs.iter().find(|run| run.trace.input == *input)
    }

    pub fn cause(&self, input: &Puzzle) -> Option<&Finding> {
        self.causes.iter().find(|cause| cause.input == *input)
    }

    fn controls(&self) -> Vec<&TracedRun> {
        [roles_input(), long_control()]
            .iter()
            .filter_map(|input| self.run(input))
            .collect()
    }

    /// `observe` finds the same thing in a larger run.
    fn locate(
        &self,
        run: &TracedRun,
        divergence: &Divergence,
        observe: impl Fn(&TracedRun) -> Option<Divergence>,
    ) -> Location {
        let is_a_count = matches!(
            divergence.seen,
            Seen::OffWheel { .. }
                | Seen::Turned { .. }
                | Seen::PrintsCells { .. }
                | Seen::OutOfRange { .. }
        ) || divergence.blamed == StatementKind::Move
            && matches!(divergence.seen, Seen::Moved { .. });
        let rejects = |run: &TracedRun| {
            run.trace.output.contains(&b'!')
                && matches!(divergence.seen.mistake().stage(), Stage::Printing)
        };
        let mut controls = self
            .controls()
            .into_iter()
            .filter(|larger| is_a_count && rejects(larger) == rejects(run));
        divergence.locate(
            run,
            controls.find_map(|larger| Some((larger, observe(larger)?))),
        )
    }

    /// Where the run on `input` shows `symptom`, or with none, comes to its wrong answer.
    pub fn location(&self, input: &Puzzle, symptom: Option<&Seen>) -> Option<Location> {
        let (run, control) = (self.run(input)?, self.run(&roles_input()));
        let observe = |run: &TracedRun| match symptom {
            Some(symptom) => detectors::of_symptom(symptom, run, control),
            None => detectors::of_answer(run, control),
        };
        let divergence = observe(run)?;
        let is_alike = |other: &Divergence| other.seen.mistake() == divergence.seen.mistake();
        Some(self.locate(run, &divergence, |larger| observe(larger).filter(is_alike)))
    }
}
