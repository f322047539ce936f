//! The one place that decides which findings are causes, which are side effects of another, and
//! which explain the counterexample.

mod divergences;

pub use divergences::Traces;

use super::crashes::{BuildInfo, Crashes, Suspects, unset_variable};
use super::mistakes::{Finding, Mistake, Seen};
use super::printed_wheel::PrintedWheel;
use super::probe_runner::{ProbeRunner, Reading};
use crate::engine::cases::literal;
use crate::{Contradiction, Puzzle};

pub struct Resolver {
    counterexample: Puzzle,
    findings: Vec<Finding>,
}

impl Resolver {
    /// Starts with what the probes saw.
    pub fn new(runner: &ProbeRunner, mut findings: Vec<Finding>) -> Self {
        for finding in &mut findings {
            finding.explains = explains(runner, finding);
        }
        let counterexample = runner.counterexample.clone();
        let mut resolver = Self {
            counterexample,
            findings,
        };
        if resolver.find(Mistake::AlwaysImpossible).is_some() {
            resolver
                .findings
                .retain(|finding| finding.mistake() == Mistake::AlwaysImpossible);
        }
        if resolver.find(Mistake::PositionLost).is_some() {
            // A program that has lost its position has no last stop to start from. That is also
            // why it fails where there is one spin.
            resolver
                .findings
                .retain(|finding| finding.mistake() != Mistake::StartCell);
            if !resolver.is_explained() && runner.read(runner.counterexample).wheel().is_some() {
                resolver.change(Mistake::PositionLost, |lost| lost.explains = true);
            }
        }
        resolver
    }

    pub fn is_explained(&self) -> bool {
        self.findings.iter().any(|finding| finding.explains)
    }

    /// Where a crash would be a cause of its own.
    pub fn suspects(&self) -> Suspects {
        Suspects {
            counterexample: self.counterexample.clone(),
            long_spin: self
                .find(Mistake::LargeSpin)
                .map(|finding| finding.input.clone()),
            // If even the smallest input fails for no known reason, the program may not be reading
            // its input at all, and whatever goes wrong on larger ones follows from that.
            widely: self.is_explained() || self.counterexample != literal("2 1/1 A"),
        }
    }

    /// Adds the crashes, and takes away the findings that they account for.
    pub fn add_crashes(&mut self, found: Crashes, build_info: &BuildInfo, repeatable: bool) {
        let mut crashes = found.ordinary;
        // Where any two runs may differ, it says nothing that two builds do.
        if let Some(trap) = found
            .checked
            .filter(|trap| repeatable || trap.seen != Seen::Unset(None))
        {
            crashes.retain(|other| {
                other.line.is_some()
                    && other.input != trap.input
                    && other.mistake() != trap.mistake()
            });
            if trap.mistake() == Mistake::OutOfBounds {
                // What is printed from outside the array is no choice of a mark for unknown cells.
                self.findings.retain(|other| {
                    other.mistake() != Mistake::UnknownCell || other.input != trap.input
                });
            }
            crashes.push(trap);
        }
        // Where long spins are the mistake, a crash on one is its symptom, and only lends it a line.
        let line = found
            .long_spin_line
            .filter(|&line| crashes.iter().all(|crash| crash.line != Some(line)));
        self.change(Mistake::LargeSpin, |large| large.line = line);
        for crash in crashes {
            let explains = crash.input == self.counterexample;
            self.findings.push(Finding { explains, ..crash });
        }
        self.add_unset_variable(build_info);
        if let Some((name, line)) = build_info.output_file() {
            for silence in self
                .findings
                .iter_mut()
                .filter(|one| one.seen == Seen::Silence)
            {
                (silence.seen, silence.line) = (Seen::WritesFile(name.clone()), Some(line));
            }
        }
    }

    fn add_unset_variable(&mut self, build_info: &BuildInfo) {
        let unexplained = !self.is_explained();
        // A mere "may be" is believed only where a single spin fails for no other known reason.
        let is_likely = unexplained && self.counterexample.spins().len() == 1;
        let warning = build_info
            .uninitialised
            .iter()
            .find(|warning| warning.certain || is_likely);
        if warning.is_some()
            && self
                .find(Mistake::Crash)
                .or(self.find(Mistake::UnsetVariable))
                .is_none()
        {
            self.findings
                .push(unset_variable(warning, &self.counterexample));
        }
        let Some(unset) = self
            .findings
            .iter_mut()
            .find(|finding| matches!(finding.seen, Seen::Unset(_)))
        else {
            return;
        };
        // Rubbish decides which inputs fail, so the checked build may well have shown it on another.
        if unexplained {
            (unset.input, unset.explains) = (self.counterexample.clone(), true);
        }
        // It can also decide the one contrast that this finding rests on.
        self.findings
            .retain(|finding| finding.mistake() != Mistake::LargeSpin || finding.line.is_some());
    }

    /// What the failing inputs have in common stands in for a cause where none was found.
    pub fn add_pattern(&mut self, pattern: Finding) {
        self.findings.push(Finding {
            explains: true,
            ..pattern
        });
    }

    pub fn findings(mut self) -> Vec<Finding> {
        sort(&mut self.findings);
        self.findings
    }

    fn find(&self, mistake: Mistake) -> Option<&Finding> {
        self.findings
            .iter()
            .find(|finding| finding.mistake() == mistake)
    }

    fn change(&mut self, mistake: Mistake, change: impl FnMut(&mut Finding)) {
        self.findings
            .iter_mut()
            .filter(|finding| finding.mistake() == mistake)
            .for_each(change);
    }
}

/// Those that explain the counterexample come first.
fn sort(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| {
        (
            !finding.explains,
            finding.mistake(),
            finding.seen == Seen::List,
        )
    });
}

/// Whether what a probe saw, on an input of its own, also shows in the counterexample.
fn explains(runner: &ProbeRunner, finding: &Finding) -> bool {
    let input = runner.counterexample;
    let (reading, ended) = (runner.read(input), runner.output(input).is_some());
    let (broken, unknown) = (input.solve().err(), input.answer().matches('?').count());
    let printed_wheel = PrintedWheel::of(runner, input);
    match finding.seen {
        Seen::Silence | Seen::SilenceOnWheels | Seen::SilenceOnContradiction => {
            reading == Reading::Silent
        }
        Seen::Separators | Seen::List | Seen::ExtraText if runner.format.layout.noisy => ended,
        Seen::AlwaysImpossible | Seen::SmallLetters | Seen::Numbers(_) => ended && broken.is_none(),
        Seen::PositionLost => ended && input.spins().len() > 1,
        Seen::Duplicate { .. } => {
            matches!(broken, Some(Contradiction::Duplicate { .. })) && reading.wheel().is_some()
        }
        Seen::Clash { .. } => {
            matches!(broken, Some(Contradiction::Clash { .. })) && reading.wheel().is_some()
        }
        Seen::Revisit => {
            broken.is_none()
                && input.steps().any(|step| step.revisit_of.is_some())
                && reading.is_rejected()
        }
        Seen::UnknownsRejected => unknown > 1 && reading.is_rejected(),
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
