//! What was found, and the events on the way there. A report is the sum of its events, so one that
//! is cut off at any point holds all that was known by then.

pub mod counts;
pub mod round;

use std::sync::Arc;

use crate::Puzzle;
use crate::engine::diagnose::{CompileError, Finding};
use crate::engine::note::Note;
use crate::engine::run::host::{Limits, Refusal, Usage};
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::source::language::Language;
use crate::engine::trace::TracedRun;
use counts::{Counts, Samples};
use round::Round;

#[derive(Debug)]
pub enum Event {
    /// With the code, as kolo's copy has it.
    Read(Arc<str>),
    /// No cause is to be looked for.
    Brief,
    Built,
    Refused(CompileError),
    CasePassed(Usage),
    /// The warm runner was wrong, so all since the code was read is taken back.
    StartedOver,
    AllPassed,
    /// A case failed, and stands as the counterexample until a smaller one is found.
    Failed(Counterexample),
    Smaller(Counterexample),
    /// The counterexample will change no more.
    Shrunk(Counterexample),
    Traced(Arc<TracedRun>),
    Found(Box<Finding>),
    Noted(Note),
    Samples(Samples),
    Counted(Counts),
    /// With the round before, and the verdicts that its open inputs now get.
    Compared(Round, Vec<(Puzzle, Verdict)>),
    Finished,
    /// The user has stopped the judging. The engine does not send this event: its caller does.
    Stopped,
}

/// What the engine is doing, in the order that it does them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    #[default]
    Building,
    Testing,
    Shrinking,
    Diagnosing,
    Done,
}

#[derive(Clone, Default)]
pub struct Report {
    /// The path or command as the user gave it, not yet escaped.
    pub file: String,
    /// `None` for a command of no stated language.
    pub language: Option<Language>,
    /// With the language's allowances.
    pub limits: Limits,
    /// Empty for a command.
    pub code: Arc<str>,
    pub phase: Phase,
    /// Whether it is to give nothing away.
    pub is_brief: bool,
    /// Whether it was cut off in that phase.
    pub stopped: bool,
    pub refusal: Option<CompileError>,
    /// The cases run, the failing one included.
    pub cases: usize,
    /// The most that any of them used.
    pub usage: Usage,
    pub samples: Option<Samples>,
    /// Empty unless every case was to be run.
    pub counts: Counts,
    pub counterexample: Option<Counterexample>,
    /// In the order in which to mend them.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    /// The run that shows the first finding.
    pub traced: Option<Arc<TracedRun>>,
    /// There is none unless the mistakes were looked for.
    pub round: Option<Round>,
}

impl Report {
    pub fn new(file: String, language: Option<Language>, base: Limits) -> Self {
        Self {
            file,
            language,
            limits: language.map_or(base, |language| base.allowing_for(language)),
            ..Self::default()
        }
    }

    /// `None` until it is known. After that it changes only if the judging starts over.
    pub fn verdict(&self) -> Option<Verdict> {
        match (&self.refusal, &self.counterexample) {
            (Some(_), _) => Some(Verdict::CompileError),
            (None, Some(found)) => Some(found.outcome.verdict),
            (None, None) => (self.phase > Phase::Testing).then_some(Verdict::Accepted),
        }
    }

    /// Of all the cases if they were counted, and otherwise before the first that failed.
    pub fn passed(&self) -> usize {
        match self.counts.is_empty() {
            true => self.cases - usize::from(self.counterexample.is_some()),
            false => self.counts.values().map(|count| count.passed).sum(),
        }
    }

    pub fn is_in_doubt(&self) -> bool {
        self.notes.iter().any(Note::doubts_verdict)
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Read(code) => self.code = code,
            Event::Brief => self.is_brief = true,
            Event::Built => self.phase = Phase::Testing,
            Event::Refused(refusal) => self.refusal = Some(refusal),
            Event::CasePassed(usage) => self.count(usage),
            Event::StartedOver => {
                *self = Self {
                    language: self.language,
                    code: self.code.clone(),
                    is_brief: self.is_brief,
                    ..Self::new(self.file.clone(), None, self.limits)
                }
            }
            Event::AllPassed => self.phase = Phase::Diagnosing,
            Event::Failed(found) => {
                self.count(found.outcome.usage);
                (self.phase, self.counterexample) = (Phase::Shrinking, Some(found));
            }
            Event::Smaller(found) => self.counterexample = Some(found),
            Event::Shrunk(found) => {
                (self.phase, self.counterexample) = (Phase::Diagnosing, Some(found))
            }
            Event::Traced(traced) => self.traced = Some(traced),
            Event::Found(finding) => self.findings.push(*finding),
            Event::Noted(note) => self.notes.push(note),
            Event::Samples(samples) => self.samples = Some(samples),
            Event::Counted(counts) => self.counts = counts,
            Event::Compared(last, verdicts) => self.round = Some(last.next(self, &verdicts)),
            Event::Finished => self.phase = Phase::Done,
            Event::Stopped => {
                self.stopped = self.phase < Phase::Done;
                self.notes.extend(match self.phase {
                    Phase::Shrinking => Some(Note::StoppedShrinking),
                    Phase::Diagnosing => Some(Note::StoppedDiagnosing),
                    _ => None,
                });
            }
        }
    }

    /// Replaces a file's name in the compiler's words and in a crash's.
    pub fn rename(&mut self, from: &str, to: &str) {
        if let Some(Refusal::Said(said)) = self.refusal.as_mut().map(|it| &mut it.refusal) {
            *said = said.replace(from, to);
        }
        if let Some(found) = &mut self.counterexample {
            found.outcome.stderr = found.outcome.stderr.replace(from, to);
        }
    }

    fn count(&mut self, usage: Usage) {
        self.cases += 1;
        self.usage.cpu = self.usage.cpu.max(usage.cpu);
        self.usage.bytes = self.usage.bytes.max(usage.bytes);
    }
}
