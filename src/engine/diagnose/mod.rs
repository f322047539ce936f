//! Names the mistakes behind a failure.
//!
//! There is one way through. `probes/` and `crashes` observe symptoms in real runs, and `detectors/`
//! observe divergences in traces. `check` keeps the divergences that stand, `locate` gives them lines
//! from a `slice`, and `resolve` says which are causes. A wrong name is worse than none.

mod check;
mod compile_error;
mod crashes;
mod detectors;
mod finding;
mod locate;
mod meaning;
mod mistake;
mod old_c;
mod output_format;
mod output_layout;
mod printed_wheel;
mod probe_runner;
mod probes;
mod resolve;
mod seen;
mod slice;
mod small_logs;
mod statements;
mod stderr;
mod survey;
mod tracing;

use std::sync::Arc;

pub use check::divergences;
pub use compile_error::CompileError;
pub use crashes::BuildInfo;
pub use finding::{Fact, Finding, Location};
pub use mistake::{Mistake, Stage};
pub use old_c::old_c;
pub use seen::Seen;
pub use tracing::long_control;

use crate::Puzzle;
use crate::engine::cases::{literal, suite};
use crate::engine::note::Note;
use crate::engine::run::host::{Host, Refusal};
use crate::engine::run::outcome::{Counterexample, Outcome};
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;
use crate::engine::trace::{TracedRun, Tracer};
use crashes::Suspects;
use output_format::OutputFormat;
use probe_runner::{ProbeRunner, run_probes};
use probes::{PROBES, Probe, extra_output, not_one_program};
use tracing::Traces;

/// For the ordinary and the checked build together.
pub const MOST_RUNS: usize = 60;
const CHECKED_RUNS_AFTER_FAILURE: usize = 8;

#[derive(Default)]
pub struct Diagnosis {
    /// Causes come first, in the order of a solution's own stages.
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
        match not_one_program::seen_in(said, source) {
            Some(seen) => diagnosis.findings.push(seen.on(&Mistake::NoMain.example())),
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
    let probes: &[Probe] = match &format {
        Some(_) if found.repeatable => PROBES,
        // A contrast between two runs means nothing when any two runs differ.
        Some(format) if format.layout.noisy => &[extra_output::probe],
        _ => &[],
    };
    let format = format.unwrap_or_default();
    let seen = run_probes(trials, &found.puzzle, &format, probes).await?;

    let runner = ProbeRunner::new(trials.known(), &found.puzzle, &format);
    let oddity = survey::oddity(&runner);
    let mut findings = resolve::probes(&runner, seen.into_iter().flatten().collect());
    let long_spin = findings
        .iter()
        .find(|one| one.mistake() == Mistake::LargeSpin);
    let suspects = Suspects {
        counterexample: found.puzzle.clone(),
        long_spin: long_spin.map(|finding| finding.input.clone()),
        // If even the smallest input fails for no known reason, the program may not be reading
        // its input at all, and whatever goes wrong on larger ones follows from that.
        widely: resolve::is_explained(&findings) || !is_smallest,
        is_repeatable: found.repeatable,
    };
    let crashes = crashes::gather(trials, checked, build_info, &suspects).await?;
    resolve::crashes(&mut findings, crashes, build_info, &found.puzzle);

    let wants_oddity = found.repeatable && !hopeless && !resolve::is_explained(&findings);
    Ok(Symptoms {
        findings,
        format,
        oddity: oddity.filter(|_| wants_oddity),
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
        let inputs: Vec<Puzzle> = self.findings.iter().map(|one| one.input.clone()).collect();
        let traces = match tracer {
            Some(tracer) => tracing::trace(tracer, trials, &self.format, found, &inputs).await?,
            None => Traces::default(),
        };
        let mut findings = resolve::causes(self.findings.clone(), &traces, &found.puzzle);
        resolve::sort(&mut findings);
        trials
            .confirm(&findings.iter().map(|one| &one.input).collect::<Vec<_>>())
            .await?;
        let runner = ProbeRunner::new(trials.known(), &found.puzzle, &self.format);
        for finding in &mut findings {
            build_info.complete(finding, trials.known());
            let is_about_text = finding.mistake() == Mistake::ExtraOutput;
            finding.answer_part = match finding.seen {
                Seen::List if self.format.layout.has_other_text() => {
                    runner.last_line(&finding.input)
                }
                _ => runner.answer_part(&finding.input).filter(|part| {
                    !is_about_text && part.as_bytes() != finding.actual.trim_ascii()
                }),
            };
        }
        let mut notes = Vec::new();
        if !resolve::is_explained(&findings) {
            notes.extend([Note::CauseUnknown].into_iter().chain(self.oddity.clone()));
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

/// One run of the user's own, traced, and where it goes wrong if it does.
pub async fn one_run<H: Host>(
    tracer: &Tracer<'_, H>,
    trials: &mut Trials<'_, H>,
    input: &Puzzle,
    outcome: &Outcome,
) -> Result<Option<(TracedRun, Option<Location>)>, H::Error> {
    if !outcome.failed() {
        return Ok(tracer
            .trace_all(&[(input, outcome)])
            .await?
            .pop()
            .map(|run| (run, None)));
    }
    trials.record(input, outcome.clone());
    let found = Counterexample::new(String::new(), input.clone(), outcome.clone());
    let traces = tracing::trace(tracer, trials, &OutputFormat::default(), &found, &[]).await?;
    let location = traces.cause(input).map_or_else(
        || traces.location(input, None),
        |cause| cause.location.clone(),
    );
    let run = traces
        .runs
        .into_iter()
        .find(|run| run.trace.input == *input);
    Ok(run.map(|run| (run, location)))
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
            let is_contrast = matches!(finding.seen, Seen::Unset(None));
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
