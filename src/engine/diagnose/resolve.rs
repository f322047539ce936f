//! Makes findings of the symptoms and the traces: each fault once, on its smallest input, and in the
//! order in which to mend them.

use super::compare;
use super::divergence::Divergence;
use super::finding::Finding;
use super::meaning::{Also, Meaning};
use super::mistakes::{Mistake, Stage};
use super::probe_runner::ProbeRunner;
use super::slice::slice;
use super::tracing::{Traces, long_control};
use crate::engine::cases::{SAMPLES, has_only_short_spins, literal, size};
use crate::engine::run::outcome::Verdict;
use crate::engine::trace::{TracedRun, roles_input};
use crate::{Contradiction, Puzzle};

pub fn findings(symptoms: &[Finding], traces: &Traces, runner: &ProbeRunner) -> Vec<Finding> {
    let causes: Vec<_> = traces
        .runs
        .iter()
        .map(|run| (run, traces.cause(run, runner)))
        .collect();
    let cause_on = |input: &Puzzle| {
        causes
            .iter()
            .find(|(run, _)| run.trace.input == *input)?
            .1
            .as_ref()
    };
    let lost = runner.format.position_lost.then_some(Mistake::PositionLost);
    let everyday = [roles_input(), Mistake::WrongMove.example()]
        .iter()
        .find_map(cause_on)
        .map(|&(mistake, _)| mistake)
        .or(lost);
    let told = |finding: Finding, run: &TracedRun, divergence: &Divergence| {
        let mut finding = finding;
        finding.slice = Some(slice(run, divergence));
        finding
    };

    let mut all = Vec::new();
    for symptom in symptoms {
        let (mistake, run) = (symptom.mistake(), traces.run(&symptom.input));
        let shown = run.and_then(|run| {
            Some(told(
                symptom.clone(),
                run,
                &compare::output(run, mistake.stage())?,
            ))
        });
        all.extend(match run.zip(cause_on(&symptom.input)) {
            // Nothing but spare cells can account for other text.
            _ if mistake.stage() == Stage::Text && everyday != Some(Mistake::EmptyWheel) => {
                shown.or(Some(symptom.clone()))
            }
            // Of two names for one fault, the list of mistakes has the more telling first.
            Some((run, (cause, divergence))) => {
                let name = if cause.stage() == mistake.stage()
                    || (*cause, mistake) == (Mistake::Crash, Mistake::LargeSpin)
                {
                    mistake.min(*cause)
                } else {
                    *cause
                };
                Some(told(symptom.clone().named(name), run, divergence))
            }
            // The probes allow for a lost position themselves.
            None if everyday.is_some_and(|cause| Some(cause) != lost && hides(cause, mistake)) => {
                None
            }
            None => shown.or(Some(symptom.clone())),
        });
    }
    // The long control is there only to tell style from fault.
    for (run, cause) in causes
        .iter()
        .filter(|(run, _)| runner.fails(&run.trace.input) && run.trace.input != long_control())
    {
        let unnamed = || {
            let mistake = of_output(run, runner)
                .filter(|&one| everyday.is_none_or(|cause| !hides(cause, one)))?;
            let is_told = symptoms.iter().any(|symptom| {
                symptom.mistake() != mistake
                    && (symptom.mistake().stage() == mistake.stage()
                        || symptom.input == run.trace.input
                            && symptom.mistake().stage() != Stage::Text)
            });
            Some((
                mistake,
                compare::output(run, mistake.stage()).filter(|_| !is_told)?,
            ))
        };
        let found = cause.clone().or_else(unnamed);
        all.extend(found.map(|(mistake, divergence)| {
            told(Finding::new(mistake, &run.trace.input), run, &divergence)
        }));
    }
    let mut findings = in_order(each_fault_once(all, runner), everyday, runner);
    // A verdict of WA must not stand over an input that crashes.
    if findings
        .first()
        .is_some_and(|first| crashes_aside(first, runner))
        && runner.output(runner.counterexample).is_some()
    {
        let (finding, run) = (
            Finding::new(Mistake::Parting, runner.counterexample),
            traces.run(runner.counterexample),
        );
        let shown = run.and_then(|run| {
            Some(told(
                finding.clone(),
                run,
                &compare::output(run, Stage::Unknown)?,
            ))
        });
        findings.insert(0, shown.unwrap_or(finding));
    }
    findings
}

/// Whether `mistake` may be no more than the effect of `cause`, which shows on an everyday log.
fn hides(cause: Mistake, mistake: Mistake) -> bool {
    use Mistake::*;
    mistake.stage() > cause.stage() && (cause.stage() == Stage::Reading || cause == UnsetVariable)
        || mistake != cause
            && cause.stage() < Stage::Running
            && matches!(
                mistake,
                LargeSpin
                    | PositionLost
                    | FalseContradiction
                    | WrongLength
                    | Direction
                    | StartCell
                    | WrongPrint
                    | Parting
            )
}

/// The mistake that a wrong output shows by itself.
fn of_output(run: &TracedRun, runner: &ProbeRunner) -> Option<Mistake> {
    let input = &run.trace.input;
    runner.output(input)?;
    let moves_right = runner.format.moves_right && !runner.format.position_lost;
    Some(match (runner.read(input), input.solve().err()) {
        (Meaning::Silent, _) => Mistake::NoOutput,
        (Meaning::Rejected(_), None) => Mistake::FalseContradiction,
        (Meaning::Rejected(Also::More), _) => Mistake::OutputAfterContradiction,
        (Meaning::Rejected(_), _) => Mistake::ExtraOutput,
        (Meaning::Wheel(wheel), None) if wheel == input.answer() => return None,
        (Meaning::Wheel(_), Some(Contradiction::Clash { .. })) if moves_right => Mistake::CellClash,
        (Meaning::Wheel(_), Some(_)) if moves_right => Mistake::DuplicateLetter,
        _ if compare::holds_answer(run) => Mistake::WrongPrint,
        _ => Mistake::Parting,
    })
}

/// A fault shows on many inputs. The smallest is kept, but one that ends as the verdict says comes first.
fn each_fault_once(mut all: Vec<Finding>, runner: &ProbeRunner) -> Vec<Finding> {
    all.sort_by_cached_key(|one| {
        (
            crashes_aside(one, runner),
            one.slice.is_none(),
            size(&one.input),
        )
    });
    // After a wrong read, or on a wheel of the wrong size, no later step is sure.
    let earliest = all.iter().map(|one| one.mistake().stage()).min();
    let is_unsound = matches!(earliest, Some(Stage::Reading | Stage::Sizing));
    let mut kept: Vec<Finding> = Vec::new();
    for finding in all {
        let (mistake, stage) = (finding.mistake(), finding.mistake().stage());
        let marked = |one: &Finding| {
            one.slice
                .as_ref()
                .filter(|_| one.mistake().stage() <= Stage::Running)
                .map(|slice| slice.marked().line)
        };
        let is_same = |other: &&mut Finding| {
            other.mistake() == mistake
                || other.mistake().stage() == stage
                    && stage.has_one_fault()
                    && finding.slice.is_some()
                || marked(other).is_some() && marked(other) == marked(&finding)
        };
        match kept.iter_mut().find(is_same) {
            Some(_) => {}
            None if is_unsound && Some(stage) > earliest && stage <= Stage::Running => {}
            None => kept.push(finding),
        }
    }
    // A wrong answer with no name is told only where there is nothing else to tell.
    let is_named = |one: &Finding| one.mistake() != Mistake::Parting;
    if kept
        .iter()
        .any(|one| is_named(one) && !crashes_aside(one, runner) && may_fail_a_sample(one, runner))
    {
        kept.retain(is_named);
    }
    kept
}

/// Whether the finding's input crashes, while the verdict is another.
fn crashes_aside(finding: &Finding, runner: &ProbeRunner) -> bool {
    let crashes = |input| {
        runner
            .outcome(input)
            .is_some_and(|run| run.verdict == Verdict::RuntimeError)
    };
    crashes(&finding.input) && !crashes(runner.counterexample)
}

/// Whether a sample fails that has all that the finding's smallest input needs.
fn may_fail_a_sample(finding: &Finding, runner: &ProbeRunner) -> bool {
    let (input, kind) = (&finding.input, |log: &Puzzle| {
        log.solve()
            .err()
            .map(|broken| matches!(broken, Contradiction::Clash { .. }))
    });
    let last_letter = |log: &Puzzle| log.spins().iter().map(|spin| spin.letter()).max();
    SAMPLES
        .map(literal)
        .iter()
        .filter(|sample| runner.fails(sample))
        .any(|sample| {
            kind(sample) == kind(input)
                && has_only_short_spins(input)
                && input.spins().len() <= sample.spins().len()
                && last_letter(input) <= last_letter(sample)
        })
}

/// What fails the samples comes first, as the learner has seen that. Then comes the order of a solution's stages.
fn in_order(
    mut findings: Vec<Finding>,
    everyday: Option<Mistake>,
    runner: &ProbeRunner,
) -> Vec<Finding> {
    findings.sort_by_cached_key(|one| {
        let is_everyday = everyday.is_some_and(|cause| cause.stage() == one.mistake().stage());
        (
            crashes_aside(one, runner),
            !is_everyday && !may_fail_a_sample(one, runner),
            one.slice.is_none() && one.line.is_none(),
            one.mistake(),
        )
    });
    findings
}
