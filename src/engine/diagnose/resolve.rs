//! The one place that decides which findings are causes, which only follow from another, and which
//! explain the counterexample.

use super::crashes::{BuildInfo, Crashes, unset_variable};
use super::finding::Finding;
use super::meaning::Meaning;
use super::mistake::{Mistake, Stage};
use super::printed_wheel::PrintedWheel;
use super::probe_runner::ProbeRunner;
use super::seen::Seen;
use super::tracing::Traces;
use crate::engine::cases::size;
use crate::engine::trace::roles_input;
use crate::{Contradiction, Puzzle};

pub fn is_explained(findings: &[Finding]) -> bool {
    findings.iter().any(|one| one.explains)
}

fn has(findings: &[Finding], mistake: Mistake) -> bool {
    findings.iter().any(|finding| finding.mistake() == mistake)
}

/// The probes' findings, without those that another probe's finding accounts for.
pub fn probes(runner: &ProbeRunner, mut findings: Vec<Finding>) -> Vec<Finding> {
    if has(&findings, Mistake::AlwaysImpossible) {
        findings.retain(|finding| finding.mistake() == Mistake::AlwaysImpossible);
    }
    // A program that has lost its position has no last stop to start from.
    if has(&findings, Mistake::PositionLost) {
        findings.retain(|finding| finding.mistake() != Mistake::StartCell);
    }
    let others_explain = findings.iter().any(|finding| explains(runner, finding));
    for finding in &mut findings {
        // A lost position also explains a wrong wheel after a single spin.
        let is_lost = finding.seen == Seen::PositionLost
            && runner.read(runner.counterexample).wheel().is_some();
        finding.explains = explains(runner, finding) || is_lost && !others_explain;
    }
    findings
}

/// Adds the crashes, and takes away the findings that they account for.
pub fn crashes(
    findings: &mut Vec<Finding>,
    found: Crashes,
    build_info: &BuildInfo,
    counterexample: &Puzzle,
) {
    let mut crashes = found.ordinary;
    if let Some(trap) = found.checked {
        crashes.retain(|other| {
            other.line.is_some() && other.input != trap.input && other.mistake() != trap.mistake()
        });
        // What is printed from outside the array is no choice of a mark for unknown cells.
        let is_outside = trap.mistake() == Mistake::OutOfBounds;
        findings.retain(|other| {
            !(is_outside && other.mistake() == Mistake::UnknownCell && other.input == trap.input)
        });
        crashes.push(trap);
    }
    for finding in findings.iter_mut() {
        match (finding.mistake(), build_info.output_file()) {
            // Where long spins are the mistake, a crash on one is its symptom, and only lends it a line.
            (Mistake::LargeSpin, _) => {
                finding.line = found
                    .long_spin_line
                    .filter(|&line| crashes.iter().all(|crash| crash.line != Some(line)))
            }
            (_, Some((name, line))) if finding.seen == Seen::Silence => {
                (finding.seen, finding.line) = (Seen::WritesFile(name), Some(line))
            }
            _ => {}
        }
    }
    findings.extend(crashes.into_iter().map(|crash| Finding {
        explains: crash.input == *counterexample,
        ..crash
    }));

    // A compiler's "may be unset" is believed only where a single spin fails for no other known reason.
    let is_likely = !is_explained(findings) && counterexample.spins().len() == 1;
    let warning = build_info
        .uninitialised
        .iter()
        .find(|warning| warning.certain || is_likely);
    if warning.is_some() && !has(findings, Mistake::Crash) && !has(findings, Mistake::UnsetVariable)
    {
        findings.push(unset_variable(warning, counterexample));
    }
    if let Some(unset) = findings
        .iter()
        .position(|finding| matches!(finding.seen, Seen::Unset(_)))
    {
        // Rubbish decides which inputs fail, so the checked build may have shown the unset variable
        // on another input.
        if !is_explained(findings) {
            (findings[unset].input, findings[unset].explains) = (counterexample.clone(), true);
        }
        // Rubbish can also cause the one difference between two runs that `large-spin` rests on.
        findings
            .retain(|finding| finding.mistake() != Mistake::LargeSpin || finding.line.is_some());
    }
}

/// Puts the causes that stand in place of the symptoms that follow from them, and gives the rest their lines.
pub fn causes(symptoms: Vec<Finding>, traces: &Traces, counterexample: &Puzzle) -> Vec<Finding> {
    let mut causes = traces.causes.clone();
    causes.sort_by_cached_key(|cause| (cause.input != *counterexample, size(&cause.input)));
    let earliest = causes.iter().map(|cause| cause.mistake().stage()).min();
    // A fault in one stage shows in many ways, and is told once. After a wrong read or on a wrong
    // wheel, no later cause is sure.
    let is_unsound = matches!(earliest, Some(Stage::Reading | Stage::Sizing));
    let mut findings: Vec<Finding> = Vec::new();
    for cause in causes
        .into_iter()
        .filter(|one| !is_unsound || Some(one.mistake().stage()) == earliest)
    {
        if !findings.iter().any(|told| is_same_fault(told, &cause)) {
            findings.push(cause);
        }
    }
    let told = findings.len();
    let everyday = traces.cause(&roles_input()).map(Finding::mistake);
    for mut symptom in symptoms {
        symptom.location = traces.location(&symptom.input, Some(&symptom.seen));
        let cause = traces
            .cause(&symptom.input)
            .filter(|_| !is_about_text(&symptom));
        let Some(cause) = cause else {
            if !everyday.is_some_and(|cause| follows_from(&symptom, cause)) {
                findings.push(symptom);
            }
            continue;
        };
        let Some(finding) = findings[..told]
            .iter_mut()
            .find(|told| is_same_fault(told, cause))
        else {
            continue;
        };
        if finding.seen
            == finding
                .location
                .as_ref()
                .map_or(&symptom.seen, |one| &one.seen)
                .clone()
            && names(&symptom, cause.mistake())
        {
            // An index that is made of rubbish differs from build to build, and one value is enough.
            if let (
                Seen::Died {
                    cause: said,
                    checked: true,
                    ..
                },
                Seen::OutOfRange { index, .. },
            ) = (&mut symptom.seen, &cause.seen)
            {
                said.take_if(|said| {
                    said.starts_with("index ") && !said.contains(&format!(" {index} "))
                });
            }
            *finding = Finding {
                location: cause.location.clone(),
                ..symptom
            };
        } else if matches!(symptom.seen, Seen::Died { .. } | Seen::Unset(Some(_))) {
            finding.line = finding.line.or(symptom.line);
        }
    }
    let own = traces.cause(counterexample);
    let is_open = own.is_none() && !is_explained(&findings[told..]);
    for finding in &mut findings[..told] {
        finding.explains =
            is_open || own.is_some_and(|own| is_same_fault(finding, own) || is_unsound);
    }
    if !is_explained(&findings)
        && let Some(location) = traces.location(counterexample, None)
    {
        findings.push(Finding {
            explains: true,
            location: Some(location.clone()),
            ..location.seen.on(counterexample)
        });
    }
    findings
}

fn is_same_fault(one: &Finding, other: &Finding) -> bool {
    let Some((one, other)) = one.location.as_ref().zip(other.location.as_ref()) else {
        return false;
    };
    let (mistake, others) = (one.seen.mistake(), other.seen.mistake());
    let is_same_stage = mistake.stage() == others.stage() && mistake.stage() != Stage::Language;
    mistake == others || is_same_stage || one.pointers[0].line == other.pointers[0].line
}

/// Whether the symptom is about the output's text, so that no fault in the wheel can account for it.
fn is_about_text(symptom: &Finding) -> bool {
    match symptom.seen {
        Seen::ExtraText | Seen::Separators | Seen::List => symptom.location.is_some(),
        _ => matches!(symptom.seen, Seen::WritesFile(_)),
    }
}

/// Whether `symptom` is the better name for `cause`, as it says on which inputs that shows.
fn names(symptom: &Finding, cause: Mistake) -> bool {
    use Mistake::*;
    match symptom.mistake() {
        LargeSpin => matches!(
            cause,
            PositionOffWheel | WrongMove | OutOfBounds | MisreadInput
        ),
        PositionLost => cause == WrongMove,
        OutOfBounds => cause == OutOfBounds,
        _ => false,
    }
}

/// Whether `symptom` may be no more than the effect of a `cause` that shows on an everyday log.
fn follows_from(symptom: &Finding, cause: Mistake) -> bool {
    use Mistake::*;
    let is_of_the_wheel = matches!(
        symptom.mistake(),
        LargeSpin | WrongLength | Direction | StartCell | PositionLost
    );
    match cause.stage() {
        _ if is_about_text(symptom) => false,
        Stage::Reading => true,
        _ => cause == UnsetVariable || cause.stage() < Stage::Running && is_of_the_wheel,
    }
}

/// Sorts the findings in the order of a solution's stages.
pub fn sort(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| {
        let cause = finding
            .location
            .as_ref()
            .map_or(finding.mistake(), |one| one.seen.mistake());
        let cause = if cause.stage() < Stage::Running {
            cause.min(finding.mistake())
        } else {
            finding.mistake()
        };
        (cause, finding.seen == Seen::List)
    });
}

/// Whether what a probe saw, on an input of its own, also shows in the counterexample.
fn explains(runner: &ProbeRunner, finding: &Finding) -> bool {
    let input = runner.counterexample;
    let (meaning, ended) = (runner.read(input), runner.output(input).is_some());
    let (broken, unknown) = (input.solve().err(), input.answer().matches('?').count());
    let printed_wheel = PrintedWheel::of(runner, input);
    match finding.seen {
        Seen::Silence | Seen::SilenceOnWheels | Seen::SilenceOnContradiction => {
            meaning == Meaning::Silent
        }
        Seen::Separators | Seen::List | Seen::ExtraText if runner.format.layout.noisy => ended,
        Seen::AlwaysImpossible | Seen::SmallLetters | Seen::Numbers(_) => ended && broken.is_none(),
        Seen::PositionLost => ended && input.spins().len() > 1,
        Seen::Duplicate { .. } => {
            matches!(broken, Some(Contradiction::Duplicate { .. })) && meaning.wheel().is_some()
        }
        Seen::Clash { .. } => {
            matches!(broken, Some(Contradiction::Clash { .. })) && meaning.wheel().is_some()
        }
        Seen::Revisit => {
            broken.is_none()
                && input.steps().any(|step| step.revisit_of.is_some())
                && meaning.is_rejected()
        }
        Seen::UnknownsRejected => unknown > 1 && meaning.is_rejected(),
        Seen::Backwards => printed_wheel.is_some(),
        Seen::Anticlockwise => {
            printed_wheel.is_some_and(|printed_wheel| !printed_wheel.is_clockwise())
        }
        Seen::WrongStart => printed_wheel.is_some_and(|printed_wheel| printed_wheel.starts_wrong()),
        Seen::UnknownAs(_) | Seen::UnknownRejected => ended && unknown > 0,
        // Any other probe tries the counterexample first.
        _ => finding.input == *input,
    }
}
