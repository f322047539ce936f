//! Names the mistakes behind a failure, and shows the steps that led to each.
//!
//! The probes in `mistakes/`, and `crashes`, find symptoms in real runs. `compare/` finds the first
//! step of a traced run that is known to be wrong, and `slice` goes back from there to a few lines.
//! `resolve` makes findings of both. A wrong name is worse than none.

mod compare;
mod compile_error;
mod crashes;
mod divergence;
mod finding;
mod meaning;
mod mistakes;
mod old_c;
mod output_format;
mod output_layout;
mod printed_wheel;
mod probe_runner;
mod resolve;
mod slice;
mod small_logs;
mod stderr;
mod survey;
mod tracing;

use std::sync::Arc;

pub use compile_error::CompileError;
pub use crashes::BuildInfo;
pub use divergence::Wrong;
pub use finding::{Detail, Finding};
pub use mistakes::{Mistake, Stage};
pub use old_c::old_c;
pub use slice::{Act, Quirk, Slice, SliceLine};
pub use tracing::{divergences, long_control};
#[cfg(test)]
pub use {compare::output as compare_output, slice::slice};

use crate::Puzzle;
use crate::engine::cases::{SAMPLES, literal, parts, puzzle, suite};
use crate::engine::note::Note;
use crate::engine::run::host::{Host, Refusal};
use crate::engine::run::outcome::{Counterexample, Outcome};
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;
use crate::engine::trace::{TracedRun, Tracer, can_trace, roles_input};
use crashes::Suspects;
use output_format::OutputFormat;
use probe_runner::{ProbeRunner, run_probes};
use tracing::Traces;

/// For the ordinary and the checked build together.
pub const MOST_RUNS: usize = 60;
const CHECKED_RUNS_AFTER_FAILURE: usize = 8;

#[derive(Default)]
pub struct Diagnosis {
    /// In the order in which to mend them.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    /// The run that shows the first finding.
    pub traced: Option<Arc<TracedRun>>,
}

/// The line of `source` that a run which said this on stderr died on.
pub fn crash_line(stderr: &str, source: &Source) -> Option<usize> {
    stderr::crash_report(stderr, Some(&source.name)).line
}

/// What a source that did not build can be told.
pub fn refusal(error: &CompileError, source: &Source) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    if let Refusal::Said(said) = &error.refusal {
        match crashes::not_one_program(said, source, &Mistake::NoMain.example()) {
            Some(finding) => diagnosis.findings.push(finding),
            None => diagnosis.notes.extend(error.fault.map(Note::CommonError)),
        }
    }
    diagnosis
}

/// What real runs show of a program that fails.
pub struct Symptoms {
    findings: Vec<Finding>,
    format: OutputFormat,
    /// What is plainly odd about the output, for when no cause is found.
    oddity: Option<Note>,
}

pub async fn observe<H: Host>(
    trials: &mut Trials<'_, H>,
    mut checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
    found: &Counterexample,
) -> Result<Symptoms, H::Error> {
    trials.allow(MOST_RUNS - checked.as_ref().map_or(0, |_| CHECKED_RUNS_AFTER_FAILURE));
    if let Some(checked) = &mut checked {
        checked.allow(CHECKED_RUNS_AFTER_FAILURE);
    }
    let is_smallest = found.puzzle == literal("2 1/1 A");
    // If a program exceeds a limit on the very smallest input, more runs would show nothing new.
    let hopeless = !found.outcome.ended_itself() && is_smallest;
    let mut format = None;
    if !hopeless {
        let survey = |runner: &ProbeRunner| survey::survey(runner, found.repeatable);
        format = run_probes(trials, &found.puzzle, &OutputFormat::default(), &[survey])
            .await?
            .pop();
    }
    // A contrast between two runs means nothing when any two runs differ.
    let is_wanted = |mistake: Mistake| {
        format.as_ref().is_some_and(|format| {
            found.repeatable || format.layout.noisy && mistake == Mistake::ExtraOutput
        })
    };
    let probes = mistakes::probes().filter(|&(mistake, _)| is_wanted(mistake));
    let probes = probes.map(|(mistake, probe)| {
        move |runner: &ProbeRunner| Some(Finding::new(mistake, &probe(runner)?))
    });
    let probes: Vec<_> = probes.collect();
    let format = format.unwrap_or_default();
    let findings = run_probes(trials, &found.puzzle, &format, &probes).await?;
    let mut findings: Vec<Finding> = findings.into_iter().flatten().collect();

    let oddity = survey::oddity(&ProbeRunner::new(trials.known(), &found.puzzle, &format));
    let long_spin = findings
        .iter()
        .find(|one| one.mistake() == Mistake::LargeSpin);
    let suspects = Suspects {
        counterexample: found.puzzle.clone(),
        long_spin: long_spin.map(|finding| finding.input.clone()),
        // If even the smallest input fails for no known reason, the program may not be reading
        // its input at all, and whatever goes wrong on larger ones follows from that.
        widely: !findings.is_empty() || !is_smallest,
        is_repeatable: found.repeatable,
    };
    crashes::add(&mut findings, trials, checked, build_info, &suspects).await?;
    if found.outcome.ended_itself() {
        trials.allow(SAMPLES.len());
        trials.run_all(&SAMPLES.map(literal)).await?;
    }
    Ok(Symptoms {
        findings,
        format,
        oddity: oddity.filter(|_| found.repeatable && !hopeless),
    })
}

impl Symptoms {
    /// Every mistake that can be shown. Without a tracer, that is the symptoms alone.
    pub async fn explain<H: Host>(
        &self,
        tracer: Option<&Tracer<'_, H>>,
        trials: &mut Trials<'_, H>,
        build_info: &BuildInfo<'_>,
        found: &Counterexample,
    ) -> Result<Diagnosis, H::Error> {
        let resolve = |traces: &Traces, trials: &Trials<H>| {
            resolve::findings(
                &self.findings,
                traces,
                &ProbeRunner::new(trials.known(), &found.puzzle, &self.format),
            )
        };
        let inputs: Vec<Puzzle> = self.findings.iter().map(|one| one.input.clone()).collect();
        let mut traces = match tracer {
            Some(tracer) => Traces::of(tracer, trials, found, &inputs).await?,
            None => Traces::default(),
        };
        let mut findings = resolve(&traces, trials);
        let control = roles_input();
        // What only the control shows is looked for in the control's first spins.
        if let Some(tracer) = tracer.filter(|_| findings.iter().any(|one| one.input == control)) {
            let (cells, spins) = (control.cells(), parts(&control));
            let starts: Vec<Puzzle> = (1..spins.len())
                .map(|count| puzzle(cells, spins[..count].to_vec()))
                .collect();
            trials.allow(starts.len());
            trials.run_all(&starts).await?;
            traces.add(tracer, trials, found, &starts).await?;
            findings = resolve(&traces, trials);
        }
        trials
            .confirm(&findings.iter().map(|one| &one.input).collect::<Vec<_>>())
            .await?;
        findings
            .iter_mut()
            .for_each(|finding| build_info.complete(finding, trials.known()));

        let mut notes = Vec::new();
        if findings.is_empty() {
            notes.extend([Note::CauseUnknown].into_iter().chain(self.oddity.clone()));
        }
        if findings
            .first()
            .is_none_or(|first| first.slice.is_none() && first.has_evidence())
        {
            notes.extend(
                build_info
                    .language()
                    .map(|language| match can_trace(language) {
                        true => Note::NoSteps,
                        false => Note::NotTraced(language.name()),
                    }),
            );
        }
        // A trace shows whether the compiler was right.
        if traces.runs.is_empty() {
            notes.extend(build_info.untold_warnings(&findings));
        }
        let shown = findings.first().filter(|finding| finding.has_evidence());
        let shown = shown.map_or(&found.puzzle, |finding| &finding.input);
        let traced = traces
            .runs
            .into_iter()
            .find(|run| run.trace.input == *shown);
        Ok(Diagnosis {
            traced: traced.map(Arc::new),
            findings,
            notes,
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
    let mut traces = Traces::default();
    let mut inputs = vec![input.clone()];
    if outcome.failed() && outcome.ended_itself() {
        inputs.extend([roles_input(), long_control()]);
        trials.allow(inputs.len());
        trials.run_all(&inputs).await?;
    }
    traces.add(tracer, trials, &found, &inputs).await?;
    let format = OutputFormat::default();
    let runner = ProbeRunner::new(trials.known(), input, &format);
    let sliced = traces.run(input).and_then(|run| {
        let of_output = || {
            Some((
                Mistake::Parting,
                compare::output(run, Stage::Unknown).filter(|_| outcome.failed())?,
            ))
        };
        let (mistake, divergence) = traces.cause(run, &runner).or_else(of_output)?;
        Some((mistake, slice::slice(run, &divergence)))
    });
    let run = traces
        .runs
        .into_iter()
        .find(|run| run.trace.input == *input);
    Ok(run.map(|run| (run, sliced)))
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
        if let Some((run, Some((mistake, slice)))) =
            one_run(tracer, trials, &finding.input, &outcome).await?
        {
            *finding = finding.clone().named(mistake);
            (finding.slice, self.traced) = (Some(slice), Some(Arc::new(run)));
        }
        Ok(())
    }
}

/// Undefined behaviour in a program that has passed every case. A compiler's warning that no run
/// bears out is not passed on.
pub async fn accepted<H: Host>(
    trials: &mut Trials<'_, H>,
    checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
) -> Result<Diagnosis, H::Error> {
    let mut diagnosis = Diagnosis::default();
    if let Some(checked) = checked {
        // The tiny cases, which make the best evidence, and a share of each kind that follows them.
        let cases = suite()
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| index < 20 || index % 4 == 0);
        let passed = cases
            .map(|(_, case)| case.puzzle)
            .filter(|input| trials.known().contains_key(input));
        let inputs: Vec<Puzzle> = passed.collect();
        checked.allow(MOST_RUNS);
        checked.find(&inputs, &crashes::is_trapped).await?;
        let mut found = inputs.iter().filter_map(|input| {
            build_info.undefined_behaviour(input, trials.known(), checked.known())
        });
        if let Some(mut finding) = found.next() {
            // A difference between two builds is no evidence if two runs of one build differ too.
            let is_contrast = finding.mistake() == Mistake::BuildDependent;
            if is_contrast
                && !(repeats(trials, &finding.input).await?
                    && repeats(checked, &finding.input).await?)
            {
                diagnosis.notes.push(Note::NotRepeatable);
            } else {
                build_info.complete(&mut finding, trials.known());
                diagnosis.findings.push(finding);
            }
        }
    }
    Ok(diagnosis)
}

/// Whether further runs on a known input print what the first did.
async fn repeats<H: Host>(trials: &mut Trials<'_, H>, input: &Puzzle) -> Result<bool, H::Error> {
    let first = trials.known()[input].stdout.clone();
    let differs = |again: &Outcome| again.stdout != first;
    Ok(!differs(&trials.repeat(input, 6, &differs).await?))
}
