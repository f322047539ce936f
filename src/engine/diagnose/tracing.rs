//! Gives the findings their lines, by tracing the program on their inputs.

use std::sync::Arc;

use super::mistakes::{Finding, Mistake, Seen, Suspicion};
use super::resolve::Traces;
use super::{BuildInfo, Diagnosis};
use crate::Puzzle;
use crate::engine::cases::{literal, suite};
use crate::engine::note::Note;
use crate::engine::run::host::Host;
use crate::engine::run::outcome::Counterexample;
use crate::engine::run::trials::Trials;
use crate::engine::search::{first_failure, minimise};
use crate::engine::trace::divergence::{self, Fact, What};
use crate::engine::trace::{TracedRun, Tracer, WithoutRecords, roles_input};

/// Small logs with no contradiction, which show a wrong state more plainly than the roles' input does.
const CONTROLS: [&str; 2] = ["3 2/1 A/1 B", "5 3/2 A/4 B/1 C"];

pub async fn add_lines<H: Host>(
    host: &H,
    tracer: &mut Tracer<'_, H>,
    trials: &mut Trials<'_, H>,
    build_info: &BuildInfo<'_>,
    found: &Counterexample,
    diagnosis: &mut Diagnosis,
) -> Result<(), H::Error> {
    let mut traced_runs = resolve(tracer, trials, found, &mut diagnosis.findings).await?;
    let findings = &mut diagnosis.findings;
    findings
        .iter_mut()
        .for_each(|finding| build_info.complete(finding, trials.known()));
    let is_unset = |finding: &Finding| matches!(finding.seen, Seen::Parted(What::Unset { .. }));
    if findings.iter().any(is_unset) {
        // Whatever else was seen may be the rubbish's doing.
        let warned = findings
            .iter()
            .find(|finding| matches!(finding.seen, Seen::Unset(_)));
        let line = warned.and_then(|finding| finding.line);
        findings.retain(|finding| {
            matches!(finding.seen, Seen::Parted(_)) || finding.mistake() == Mistake::ExtraOutput
        });
        for finding in findings.iter_mut().filter(|finding| is_unset(finding)) {
            finding.line = line.or(finding
                .divergence
                .as_ref()
                .map(|divergence| divergence.line));
            build_info.complete(finding, trials.known());
        }
        tracer.owns_zeros = true;
        let mut hidden = hidden(&WithoutRecords(host), tracer, build_info).await?;
        hidden.retain(|one| {
            findings
                .iter()
                .all(|known| known.mistake() != one.mistake())
        });
        findings.extend(hidden);
        diagnosis.notes.retain(|note| *note != Note::NotRepeatable);
    }
    if !traced_runs.is_empty() {
        // The trace has shown whether the compiler was right.
        diagnosis
            .notes
            .retain(|note| !matches!(note, Note::MayBeUnset { .. }));
    }
    findings
        .iter_mut()
        .for_each(|finding| confirm_suspicion(finding, build_info));
    if findings
        .iter()
        .any(|finding| finding.explains && finding.mistake() != Mistake::OnlyWhen)
    {
        diagnosis.notes.retain(|note| !note.stands_in_for_a_cause());
    }
    let shown = findings
        .iter()
        .find(|finding| finding.divergence.is_some() && !finding.is_hidden);
    let shown = shown.map_or(&found.puzzle, |finding| &finding.input);
    let index = traced_runs
        .iter()
        .position(|traced| traced.trace.input == *shown);
    diagnosis.traced = index.map(|index| Arc::new(traced_runs.swap_remove(index)));
    Ok(())
}

/// Which S first fails only suggests a cause. It is told where the trace shows the same.
fn confirm_suspicion(finding: &mut Finding, build_info: &BuildInfo) {
    let (
        Seen::LongSpin {
            suspicion,
            is_confirmed,
            ..
        },
        Some(divergence),
    ) = (&mut finding.seen, &finding.divergence)
    else {
        return;
    };
    let takes_remainder = divergence
        .pointers
        .iter()
        .any(|pointer| build_info.line_has(pointer.line, '%'));
    *is_confirmed = match (*suspicion, &divergence.what) {
        (Some(Suspicion::OneDigit), What::Misread { .. }) => true,
        (Some(Suspicion::NegativeRemainder), What::OffWheel { value: ..0, .. }) => takes_remainder,
        (Some(Suspicion::OneWrap), What::OffWheel { .. }) => {
            !takes_remainder
                && divergence
                    .pointers
                    .iter()
                    .any(|pointer| matches!(pointer.fact, Fact::Tests(true, _)))
        }
        _ => false,
    };
}

/// `trials` are of a program that does what the traced one does.
async fn resolve<H: Host, P: Host<Error = H::Error>>(
    tracer: &Tracer<'_, H>,
    trials: &mut Trials<'_, P>,
    found: &Counterexample,
    findings: &mut Vec<Finding>,
) -> Result<Vec<TracedRun>, H::Error> {
    let mut inputs: Vec<Puzzle> = vec![found.puzzle.clone()];
    // Each further run of a program that does not end is a long wait.
    if found.outcome.ended_itself() {
        let others = findings.iter().map(|finding| finding.input.clone());
        for input in others.chain(CONTROLS.map(literal)).chain([roles_input()]) {
            inputs.extend(Some(input).filter(|input| !inputs.contains(input)));
        }
    }
    trials.allow(inputs.len());
    trials.run_all(&inputs).await?;
    let known = trials.known();
    let plain: Vec<_> = inputs
        .iter()
        .filter_map(|input| known.get_key_value(input))
        .collect();
    let mut traced_runs = tracer.trace_all(&plain).await?;
    // Where any two runs may differ, a trace that agrees is chance, unless it shows why they differ.
    traced_runs.retain(|traced| found.repeatable || divergence::undefined(traced).is_some());
    let traces = Traces {
        traced_runs: &traced_runs,
        known,
        counterexample: &found.puzzle,
    };
    traces.resolve(findings);
    Ok(traced_runs)
}

/// The mistakes that are left once every unset variable starts at zero.
async fn hidden<H: Host>(
    host: &WithoutRecords<'_, H>,
    tracer: &Tracer<'_, H>,
    build_info: &BuildInfo<'_>,
) -> Result<Vec<Finding>, H::Error> {
    let mut trials = Trials::new(host, &tracer.program, tracer.limits);
    let Some(first) = first_failure(&mut trials, suite().into_iter(), &mut |_| {}).await? else {
        return Ok(Vec::new());
    };
    if !first.outcome.ended_itself() {
        return Ok(Vec::new());
    }
    let found = minimise(&mut trials, first, &mut |_| {}).await?;
    let mut findings = super::failure(&mut trials, None, &BuildInfo::default(), &found)
        .await?
        .findings;
    // Zero may not be the value that was meant, so only what no start could cause is kept.
    findings.retain(|finding| {
        use Mistake::{
            CellClash, Direction, DuplicateLetter, ExtraOutput, OutputAfterContradiction,
        };
        matches!(
            finding.mistake(),
            CellClash | Direction | DuplicateLetter | ExtraOutput | OutputAfterContradiction
        )
    });
    let plain = findings
        .iter()
        .filter_map(|finding| trials.known().get_key_value(&finding.input));
    let traced_runs = tracer.trace_all(&plain.collect::<Vec<_>>()).await?;
    let traces = Traces {
        traced_runs: &traced_runs,
        known: trials.known(),
        counterexample: &found.puzzle,
    };
    traces.resolve(&mut findings);
    findings.retain(|finding| !matches!(finding.seen, Seen::Parted(_)));
    for finding in &mut findings {
        build_info.complete(finding, trials.known());
        (finding.is_hidden, finding.explains) = (true, false);
    }
    Ok(findings)
}
