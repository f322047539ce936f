//! Weighs the findings against the traces. A finding gets its lines, or gives way to an earlier
//! parting of which it is only a symptom.

use std::mem::discriminant;

use crate::Puzzle;
use crate::engine::cases::{has_only_short_spins, size};
use crate::engine::diagnose::mistakes::{Finding, Mistake, Seen};
use crate::engine::run::trials::Known;
use crate::engine::trace::divergence::{self, Divergence, What};
use crate::engine::trace::{TracedRun, roles_input};

pub struct Traces<'a> {
    pub traced_runs: &'a [TracedRun],
    /// What the plain program did.
    pub known: &'a Known,
    pub counterexample: &'a Puzzle,
}

/// The parts of a solution. A fault in one shows in many ways, and is told once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Input,
    Unset,
    Blank,
    Position,
    Store,
    Rest,
}

fn stage(what: &What) -> Stage {
    match what {
        _ if what.is_about_input() => Stage::Input,
        What::Unset { .. } => Stage::Unset,
        What::WheelSize { .. } | What::NotBlank { .. } => Stage::Blank,
        What::OffWheel { .. }
        | What::Moved { .. }
        | What::TwoCells { .. }
        | What::Turned { .. } => Stage::Position,
        What::NotStored { .. } => Stage::Store,
        _ => Stage::Rest,
    }
}

impl Traces<'_> {
    fn traced(&self, input: &Puzzle) -> Option<&TracedRun> {
        self.traced_runs
            .iter()
            .find(|traced| traced.trace.input == *input)
    }

    fn fails(&self, input: &Puzzle) -> bool {
        self.known.get(input).is_some_and(|run| run.failed())
    }

    /// Each failing run's first wrong state: the counterexample's, and then the smallest input's.
    fn causes(&self) -> Vec<(&Puzzle, Divergence)> {
        let failing = self
            .traced_runs
            .iter()
            .filter(|traced| self.fails(&traced.trace.input));
        let causes =
            failing.filter_map(|traced| Some((&traced.trace.input, divergence::of_state(traced)?)));
        let mut causes: Vec<_> = causes.collect();
        causes.sort_by_cached_key(|&(input, _)| (input != self.counterexample, size(input)));
        causes
    }

    pub fn resolve(&self, findings: &mut Vec<Finding>) {
        let causes = self.causes();
        let has = |stage_wanted: Stage, is_on: &dyn Fn(&Puzzle) -> bool| {
            causes
                .iter()
                .any(|(input, cause)| stage(&cause.what) == stage_wanted && is_on(input))
        };
        let misreads = has(Stage::Input, &|input| *input == roles_input());
        let strays = has(Stage::Position, &has_only_short_spins);
        self.drop_symptoms(findings, misreads, strays);
        self.add_causes(findings, causes, misreads);
        if !is_explained(findings) {
            let traced = self
                .traced(self.counterexample)
                .filter(|traced| divergence::of_state(traced).is_none());
            let found = traced.and_then(|traced| divergence::of_answer(traced, self.traced_runs));
            findings.extend(found.map(|found| parted(self.counterexample, found, true)));
        }
        findings
            .iter_mut()
            .for_each(|finding| self.sharpen(finding));
        if is_explained(findings) {
            let patterns = findings
                .iter_mut()
                .filter(|finding| finding.mistake() == Mistake::OnlyWhen);
            patterns.for_each(|pattern| pattern.explains = false);
        }
        super::sort(findings);
        for finding in findings.iter_mut().filter(|one| tells_of_two_runs(one)) {
            finding.divergence = None;
        }
    }

    /// Gives each finding its parting, and takes away those that follow from an earlier fault: from
    /// input that it `misreads`, or a position that `strays` even on short spins.
    fn drop_symptoms(&self, findings: &mut Vec<Finding>, misreads: bool, strays: bool) {
        findings.retain_mut(|finding| {
            let traced = self.traced(&finding.input);
            let cause = traced.and_then(divergence::of_state);
            let is_its_own = cause
                .as_ref()
                .is_some_and(|cause| accounts_for(&cause.what, finding));
            let is_seen_aside = matches!(
                finding.seen,
                Seen::Separators | Seen::Unset(None) | Seen::Died { checked: true, .. }
            );
            let is_symptom = match finding.mistake() {
                _ if misreads && is_seen_aside => true,
                Mistake::ExtraOutput
                | Mistake::OutputToFile
                | Mistake::UnsetVariable
                | Mistake::OnlyWhen
                | Mistake::Crash
                | Mistake::OutOfBounds => false,
                Mistake::LargeSpin if strays => true,
                _ => misreads || cause.is_some() && !is_its_own,
            };
            finding.divergence = match cause {
                Some(_) if is_its_own => cause,
                Some(_) if finding.mistake() != Mistake::ExtraOutput => {
                    finding.explains = false;
                    None
                }
                _ => traced.and_then(|traced| self.symptom(traced, finding)),
            };
            !is_symptom
        });
    }

    /// Makes a finding of each cause that none tells of yet.
    fn add_causes(
        &self,
        findings: &mut Vec<Finding>,
        causes: Vec<(&Puzzle, Divergence)>,
        misreads: bool,
    ) {
        for (input, cause) in causes {
            let is_alike = |told: &Divergence| {
                let is_same =
                    stage(&told.what) == stage(&cause.what) && stage(&told.what) != Stage::Rest;
                is_same
                    || discriminant(&told.what) == discriminant(&cause.what)
                    || told.pointers[0].line == cause.pointers[0].line
            };
            let told = findings
                .iter_mut()
                .find(|finding| finding.divergence.as_ref().is_some_and(is_alike));
            if let Some(told) = told {
                told.explains |= input == self.counterexample;
            } else if !misreads
                || findings
                    .iter()
                    .all(|finding| finding.mistake() != Mistake::MisreadInput)
            {
                let explains = input == self.counterexample || !is_explained(findings);
                findings.push(parted(input, cause, explains));
            }
        }
    }

    /// On a small log, a right count and a wrong one are too often the same number.
    fn sharpen(&self, finding: &mut Finding) {
        let (Some(traced), Some(large), Some(own)) = (
            self.traced(&finding.input),
            self.traced(&roles_input()),
            &mut finding.divergence,
        ) else {
            return;
        };
        let other = match (divergence::of_state(large), &own.what) {
            (Some(other), what)
                if stage(what) == Stage::Position && stage(&other.what) == Stage::Position =>
            {
                Some(other)
            }
            (None, What::WrongOutput { .. })
                if self.fails(&roles_input()) && !matches!(finding.seen, Seen::UnknownAs(_)) =>
            {
                divergence::of_answer(large, &[])
            }
            _ => None,
        };
        let is_alike = |other: &Divergence| {
            stage(&own.what) == Stage::Position
                || discriminant(&other.what) == discriminant(&own.what)
        };
        if let Some(other) = other.filter(is_alike) {
            own.sharpen(traced, &other);
        }
    }

    /// Where a program whose state is right does what `finding` says.
    fn symptom(&self, traced: &TracedRun, finding: &Finding) -> Option<Divergence> {
        match finding.seen {
            Seen::Silence | Seen::SilenceOnWheels | Seen::SilenceOnContradiction => {
                divergence::silence(traced)
            }
            Seen::ExtraText | Seen::CellsBeforeBang => divergence::extra_text(traced)
                .or_else(|| divergence::wrong_wheel(traced, divergence::Flaw::Nothing)),
            Seen::Duplicate { .. } | Seen::Clash { .. } => {
                divergence::missed_contradiction(traced, self.traced_runs)
            }
            Seen::AlwaysImpossible
            | Seen::Revisit
            | Seen::UnknownsRejected
            | Seen::UnknownRejected => divergence::false_contradiction(traced),
            Seen::Anticlockwise | Seen::Backwards => {
                divergence::wrong_wheel(traced, divergence::Flaw::Mirrored)
            }
            Seen::ExitCode(_) if finding.line.is_none() => divergence::crash(traced, None),
            Seen::UnknownAs(_) => divergence::wrong_wheel(traced, divergence::Flaw::UnknownCells),
            Seen::GoesOn => divergence::goes_on(traced),
            Seen::SmallLetters | Seen::Numbers(_) | Seen::Separators | Seen::List => {
                divergence::printing(traced)
            }
            Seen::WrongLength { .. } | Seen::WrongStart => {
                divergence::wrong_wheel(traced, divergence::Flaw::Nothing)
            }
            Seen::Died { .. } | Seen::LongSpin { .. } | Seen::LongSpins => {
                divergence::crash(traced, finding.line)
            }
            _ => None,
        }
    }
}

fn is_explained(findings: &[Finding]) -> bool {
    findings
        .iter()
        .any(|finding| finding.explains && finding.mistake() != Mistake::OnlyWhen)
}

/// Whether the trace has another wild index than the runtime's own error has. It then comes from
/// memory that was never set, which is zero in the traced copy alone.
fn tells_of_two_runs(finding: &Finding) -> bool {
    let what = finding
        .divergence
        .as_ref()
        .map(|divergence| &divergence.what);
    let (
        Seen::Died {
            cause: Some(said), ..
        },
        Some(What::OutOfRange { index, .. }),
    ) = (&finding.seen, what)
    else {
        return false;
    };
    let after = said
        .split_once("index ")
        .and_then(|(_, rest)| rest.split(' ').next());
    after
        .and_then(|word| word.parse().ok())
        .is_some_and(|said: i64| said != *index)
}

/// Whether `what` is the very mistake that `finding` names.
fn accounts_for(what: &What, finding: &Finding) -> bool {
    let is_range = matches!(what, What::OutOfRange { .. } | What::PastWheel { .. });
    match finding.mistake() {
        Mistake::LargeSpin => {
            is_range || stage(what) == Stage::Position || matches!(what, What::Misread { .. })
        }
        Mistake::PositionLost => matches!(
            what,
            What::Moved {
                is_afresh: true,
                ..
            } | What::Turned { .. }
        ),
        Mistake::OutOfBounds => is_range || matches!(stage(what), Stage::Position | Stage::Blank),
        Mistake::Crash => is_range && matches!(finding.seen, Seen::Died { .. }),
        Mistake::WrongLength => matches!(what, What::WheelSize { .. }),
        Mistake::UnknownCell => stage(what) == Stage::Blank,
        _ => false,
    }
}

fn parted(input: &Puzzle, divergence: Divergence, explains: bool) -> Finding {
    let finding = Seen::Parted(divergence.what.clone()).on(input);
    Finding {
        divergence: Some(divergence),
        explains,
        ..finding
    }
}
