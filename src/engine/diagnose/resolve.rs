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

fn with_steps(mut finding: Finding, run: &TracedRun, divergence: &Divergence) -> Finding {
    finding.slice = Some(slice(run, divergence));
    finding
}

/// `finding`, with the steps that led to its wrong output, where a trace shows them.
fn by_output(mut finding: Finding, traces: &Traces) -> Finding {
    let steps = |run| Some(slice(run, &compare::output(run, finding.mistake.stage())?));
    finding.slice = traces.run(&finding.input).and_then(steps);
    finding
}

pub fn findings(symptoms: &[Finding], traces: &Traces, runner: &ProbeRunner) -> Vec<Finding> {
    let causes = Vec::from_iter(
        traces
            .runs
            .iter()
            .map(|run| (run, traces.cause(run, runner))),
    );
    let cause_on = |input: &Puzzle| causes.iter().find(|it| it.0.input == *input)?.1.as_ref();
    let lost = runner.format.position_lost.then_some(Mistake::PositionLost);
    let everyday = [roles_input(), Mistake::WrongMove.example()];
    let everyday = everyday.iter().find_map(cause_on).map(|it| it.0).or(lost);

    let mut all = Vec::new();
    for mut symptom in symptoms.iter().cloned() {
        let (mistake, run) = (symptom.mistake, traces.run(&symptom.input));
        match run.zip(cause_on(&symptom.input)) {
            // Nothing but spare cells can account for other text.
            _ if mistake.stage() == Stage::Text && everyday != Some(Mistake::EmptyWheel) => {
                all.push(by_output(symptom, traces))
            }
            // Of two names for one fault, the list of mistakes has the more telling first.
            Some((run, &(cause, ref divergence))) => {
                let is_one = cause.stage() == mistake.stage()
                    || (cause, mistake) == (Mistake::Crash, Mistake::LargeSpin);
                symptom.mistake = if is_one { mistake.min(cause) } else { cause };
                all.push(with_steps(symptom, run, divergence));
            }
            // The probes allow for a lost position themselves.
            None if everyday.is_some_and(|cause| Some(cause) != lost && hides(cause, mistake)) => {}
            None => all.push(by_output(symptom, traces)),
        }
    }
    // The long control is there only to tell style from fault.
    let counts = |run: &TracedRun| runner.fails(&run.input) && run.input != long_control();
    for (run, cause) in causes.iter().filter(|(run, _)| counts(run)) {
        let unnamed = || {
            let mistake = of_output(run, runner)?;
            let is_told = symptoms.iter().any(|symptom| {
                let stage = symptom.mistake.stage();
                let is_here = symptom.input == run.input && stage != Stage::Text;
                symptom.mistake != mistake && (stage == mistake.stage() || is_here)
            });
            let is_new = !is_told && everyday.is_none_or(|cause| !hides(cause, mistake));
            is_new.then_some((mistake, compare::output(run, mistake.stage())?))
        };
        if let Some((mistake, divergence)) = cause.clone().or_else(unnamed) {
            let finding = Finding::new(mistake, &run.input);
            all.push(with_steps(finding, run, &divergence));
        }
    }
    let mut findings = each_fault_once(all, runner);
    // What fails the samples comes first, as the learner has seen that. Then comes the order of a solution's stages.
    findings.sort_by_cached_key(|one| {
        let is_everyday = everyday.is_some_and(|cause| cause.stage() == one.mistake.stage());
        let is_rare = !is_everyday && !may_fail_a_sample(one, runner);
        let has_no_line = one.slice.is_none() && one.line.is_none();
        (
            crashes_aside(one, runner),
            is_rare,
            has_no_line,
            one.mistake,
        )
    });
    // A verdict of WA must not stand over an input that crashes.
    let crashes_first = findings.first().is_some_and(|it| crashes_aside(it, runner));
    if crashes_first && runner.output(runner.counterexample).is_some() {
        let parting = Finding::new(Mistake::Parting, runner.counterexample);
        findings.insert(0, by_output(parting, traces));
    }
    findings
}

/// Whether `mistake` may be no more than the effect of `cause`, which shows on an everyday log.
fn hides(cause: Mistake, mistake: Mistake) -> bool {
    use Mistake::*;
    let is_of_order = matches!(mistake, WrongLength | Direction | StartCell | WrongPrint);
    let is_vague = matches!(
        mistake,
        LargeSpin | PositionLost | FalseContradiction | Parting
    );
    mistake.stage() > cause.stage() && (cause.stage() == Stage::Reading || cause == UnsetVariable)
        || mistake != cause && cause.stage() < Stage::Running && (is_of_order || is_vague)
}

/// The mistake that a wrong output shows by itself.
fn of_output(run: &TracedRun, runner: &ProbeRunner) -> Option<Mistake> {
    let input = &run.input;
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
    all.sort_by_cached_key(|it| {
        (
            crashes_aside(it, runner),
            it.slice.is_none(),
            size(&it.input),
        )
    });
    // After a wrong read, or on a wheel of the wrong size, no later step is sure.
    let earliest = all.iter().map(|one| one.mistake.stage()).min();
    let is_unsound = matches!(earliest, Some(Stage::Reading | Stage::Sizing));
    let marked = |one: &Finding| {
        let slice = one.slice.as_ref()?;
        (one.mistake.stage() <= Stage::Running).then(|| slice.marked().line)
    };
    let mut kept: Vec<Finding> = Vec::new();
    for finding in all {
        let (mistake, stage) = (finding.mistake, finding.mistake.stage());
        let is_same = |other: &Finding| {
            other.mistake == mistake
                || other.mistake.stage() == stage
                    && stage.has_one_fault()
                    && finding.slice.is_some()
                || marked(other).is_some() && marked(other) == marked(&finding)
        };
        let is_unsure = is_unsound && Some(stage) > earliest && stage <= Stage::Running;
        if !is_unsure && !kept.iter().any(is_same) {
            kept.push(finding);
        }
    }
    // A wrong answer with no name is told only where there is nothing else to tell.
    let is_named = |one: &Finding| one.mistake != Mistake::Parting;
    let comes_first = |it: &Finding| !crashes_aside(it, runner) && may_fail_a_sample(it, runner);
    if kept.iter().any(|one| is_named(one) && comes_first(one)) {
        kept.retain(is_named);
    }
    kept
}

/// Whether the finding's input crashes, while the verdict is another.
fn crashes_aside(finding: &Finding, runner: &ProbeRunner) -> bool {
    let crashes = |input| runner.outcome(input).map(|it| it.verdict) == Some(Verdict::RuntimeError);
    crashes(&finding.input) && !crashes(runner.counterexample)
}

/// Whether a sample fails that has all that the finding's smallest input needs.
fn may_fail_a_sample(finding: &Finding, runner: &ProbeRunner) -> bool {
    let input = &finding.input;
    let kind = |log: &Puzzle| log.solve().err().as_ref().map(std::mem::discriminant);
    let last_letter = |log: &Puzzle| log.spins().iter().map(|spin| spin.letter()).max();
    SAMPLES.map(literal).iter().any(|sample| {
        runner.fails(sample)
            && kind(sample) == kind(input)
            && has_only_short_spins(input)
            && input.spins().len() <= sample.spins().len()
            && last_letter(input) <= last_letter(sample)
    })
}
