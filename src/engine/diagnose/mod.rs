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
pub use finding::{Detail, Diagnosis, Finding};
pub use mistakes::{Mistake, Stage};
pub use old_c::old_c;
pub use slice::{Act, Quirk, Slice, SliceLine};
pub use tracing::{divergences, long_control, one_run};

use crate::Puzzle;
use crate::engine::cases::{SAMPLES, literal, parts, puzzle, suite};
use crate::engine::note::Note;
use crate::engine::run::host::{Host, Refusal};
use crate::engine::run::outcome::{Counterexample, Outcome};
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;
use crate::engine::trace::{Tracer, can_trace, roles_input};
use crashes::Suspects;
use output_format::OutputFormat;
use probe_runner::{ProbeRunner, run_probes};
use tracing::Traces;

/// For the ordinary and the checked build together.
pub const MOST_RUNS: usize = 60;
const CHECKED_RUNS_AFTER_FAILURE: usize = 8;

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
        let usual = OutputFormat::default();
        format = (run_probes(trials, &found.puzzle, &usual, &[survey]).await?).pop();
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
    let long_spin = findings.iter().find(|it| it.mistake == Mistake::LargeSpin);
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
            let runner = ProbeRunner::new(trials.known(), &found.puzzle, &self.format);
            resolve::findings(&self.findings, traces, &runner)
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
            let start = |count| puzzle(cells, spins[..count].to_vec());
            let starts: Vec<Puzzle> = (1..spins.len()).map(start).collect();
            trials.allow(starts.len());
            trials.run_all(&starts).await?;
            traces.add(tracer, trials, found, &starts).await?;
            findings = resolve(&traces, trials);
        }
        let inputs = Vec::from_iter(findings.iter().map(|one| &one.input));
        trials.confirm(&inputs).await?;
        for finding in &mut findings {
            build_info.complete(finding, trials.known());
        }

        let mut notes = Vec::new();
        if findings.is_empty() {
            notes.extend([Note::CauseUnknown].into_iter().chain(self.oddity.clone()));
        }
        let lacks_steps = |first: &Finding| first.slice.is_none() && first.has_evidence();
        match build_info
            .language()
            .filter(|_| findings.first().is_none_or(lacks_steps))
        {
            Some(language) if can_trace(language) => notes.push(Note::NoSteps),
            language => notes.extend(language.map(|it| Note::NotTraced(it.name()))),
        }
        // A trace shows whether the compiler was right.
        if traces.runs.is_empty() {
            notes.extend(build_info.untold_warnings(&findings));
        }
        let shown = findings.first().filter(|finding| finding.has_evidence());
        let shown = shown.map_or(&found.puzzle, |finding| &finding.input);
        Ok(Diagnosis {
            traced: traces.into_run(shown).map(Arc::new),
            findings,
            notes,
        })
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
    let Some(checked) = checked else {
        return Ok(diagnosis);
    };
    // The tiny cases, which make the best evidence, and a share of each kind that follows them.
    let cases = suite().into_iter().enumerate();
    let cases = cases.filter(|&(index, _)| index < 20 || index % 4 == 0);
    let mut inputs = Vec::from_iter(cases.map(|(_, case)| case.puzzle));
    inputs.retain(|input| trials.known().contains_key(input));
    checked.allow(MOST_RUNS);
    checked.find(&inputs, &crashes::is_trapped).await?;
    let trap = |input| build_info.undefined_behaviour(input, trials.known(), checked.known());
    if let Some(mut finding) = inputs.iter().find_map(trap) {
        // A difference between two builds is no evidence if two runs of one build differ too.
        let (is_contrast, input) = (finding.mistake == Mistake::BuildDependent, &finding.input);
        if is_contrast && !(repeats(trials, input).await? && repeats(checked, input).await?) {
            diagnosis.notes.push(Note::NotRepeatable);
        } else {
            build_info.complete(&mut finding, trials.known());
            diagnosis.findings.push(finding);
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
