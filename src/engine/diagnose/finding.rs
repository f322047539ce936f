//! A mistake in one program, with its input and the steps that led to it.

use std::sync::Arc;

use super::mistakes::Mistake;
use super::slice::Slice;
use crate::Puzzle;
use crate::engine::note::Note;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::Ending;
use crate::engine::run::outcome::Verdict;
use crate::engine::trace::TracedRun;

#[derive(Default)]
pub struct Diagnosis {
    /// In the order in which to mend them.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    /// The run that shows the first finding.
    pub traced: Option<Arc<TracedRun>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub mistake: Mistake,
    pub input: Puzzle,
    /// What the program printed for the input, and the verdict on that run.
    pub actual: Vec<u8>,
    pub verdict: Option<Verdict>,
    pub detail: Option<Detail>,
    /// The line that the runtime or the compiler names.
    pub line: Option<usize>,
    pub slice: Option<Slice>,
}

/// What the runtime, the compiler or the source adds to a mistake.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    File(String),
    /// A variable that the compiler says has no value.
    Unset(String),
    Error(RunError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunError {
    /// The runtime's own words.
    pub cause: Option<String>,
    pub common: Option<CommonError>,
    pub ending: Ending,
    /// Whether it took a checked build to show it.
    pub is_checked: bool,
}

impl Finding {
    pub fn new(mistake: Mistake, input: &Puzzle) -> Self {
        Self {
            mistake,
            input: input.clone(),
            actual: Vec::new(),
            verdict: None,
            detail: None,
            line: None,
            slice: None,
        }
    }

    pub fn error(&self) -> Option<&RunError> {
        match &self.detail {
            Some(Detail::Error(error)) => Some(error),
            _ => None,
        }
    }

    /// Whether the finding's input is worth showing.
    pub fn has_evidence(&self) -> bool {
        !matches!(self.mistake, Mistake::NoMain | Mistake::SeveralFiles)
    }
}
