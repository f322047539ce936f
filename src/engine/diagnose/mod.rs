//! Names the mistakes behind a failure.
//!
//! Mistakes come in bundles, so no probe looks at a whole answer: each looks only at what its own
//! rule governs, against a control that the program handles. A wrong name is worse than none.

mod compile_error;
mod crashes;
mod layout;
mod mistakes;
mod output_format;
mod printed_wheel;
mod probe_runner;
mod resolve;
mod stderr;
mod tracing;

use std::sync::Arc;

pub use compile_error::CompileError;
pub use crashes::BuildInfo;
pub use mistakes::{Finding, Mistake, Seen, Suspicion, Trait};
pub use tracing::add_lines;

use crate::Puzzle;
use crate::engine::cases::{literal, suite};
use crate::engine::note::Note;
use crate::engine::run::host::{Host, Refusal};
use crate::engine::run::outcome::{Counterexample, Outcome};
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;
use crate::engine::trace::TracedRun;
use mistakes::{PROBES, Probe, extra_output, not_one_program, only_when};
use probe_runner::{OutputFormat, ProbeRunner, run_probes};
use resolve::Resolver;

/// For the ordinary and the checked build together.
pub const MOST_RUNS: usize = 60;
const CHECKED_RUNS_AFTER_FAILURE: usize = 8;

#[derive(Default)]
pub struct Diagnosis {
    /// The one that explains the counterexample is first.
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

/// Every mistake that can be shown in a program that fails on `found`.
pub async fn failure<H: Host>(
    trials: &mut Trials<'_, H>,
    mut checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
    found: &Counterexample,
) -> Result<Diagnosis, H::Error> {
    trials.allow(MOST_RUNS - checked.as_ref().map_or(0, |_| CHECKED_RUNS_AFTER_FAILURE));
    if let Some(checked) = &mut checked {
        checked.allow(CHECKED_RUNS_AFTER_FAILURE);
    }
    // A program that passes a limit on the very smallest input has shown all that it will.
    let hopeless = !found.outcome.ended_itself() && found.puzzle == literal("2 1/1 A");
    let mut format = None;
    if !hopeless {
        let survey = |runner: &ProbeRunner| output_format::survey(runner, found.repeatable);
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
    let observation = output_format::observation(&runner);
    let mut resolver = Resolver::new(&runner, seen.into_iter().flatten().collect());
    let crashes = crashes::gather(trials, checked, build_info, &resolver.suspects()).await?;
    resolver.add_crashes(crashes, build_info, found.repeatable);

    let is_explained = resolver.is_explained();
    let may_guess = found.repeatable && !hopeless && !is_explained;
    if may_guess && let Some(pattern) = only_when::search(trials, &found.puzzle).await? {
        resolver.add_pattern(pattern);
    }
    let mut notes = Vec::new();
    notes.extend((!is_explained).then_some(Note::CauseUnknown));
    notes.extend(observation.filter(|_| may_guess));
    let mut findings = resolver.findings();
    let runner = ProbeRunner::new(trials.known(), &found.puzzle, &format);
    for finding in &mut findings {
        build_info.complete(finding, trials.known());
        let is_about_text = finding.mistake() == Mistake::ExtraOutput;
        finding.answer_part = match finding.seen {
            Seen::List if format.layout.has_other_text() => runner.last_line(&finding.input),
            _ => runner
                .answer_part(&finding.input)
                .filter(|_| !is_about_text),
        };
    }
    notes.extend(build_info.untold_warnings(&findings));
    Ok(Diagnosis {
        findings,
        notes,
        traced: None,
    })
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
            // It says nothing that two builds differ, if two runs of one do.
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
