//! A mistake in one program, with its input and the steps that led to it.

use super::mistakes::Mistake;
use super::slice::Slice;
use crate::Puzzle;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::Ending;
use crate::engine::run::outcome::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    mistake: Mistake,
    pub input: Puzzle,
    /// What the program printed for the input, and the verdict on that run.
    pub actual: Vec<u8>,
    pub verdict: Option<Verdict>,
    pub detail: Option<Detail>,
    /// The line that the runtime or the compiler names, and its text.
    pub line: Option<usize>,
    pub source: Option<String>,
    pub slice: Option<Slice>,
}

/// What the runtime, the compiler or the source adds to a mistake.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    File(String),
    /// A variable that the compiler says has no value.
    Unset(String),
    Error {
        /// The runtime's own words.
        cause: Option<String>,
        common: Option<CommonError>,
        ending: Ending,
        /// Whether it took a checked build to show it.
        is_checked: bool,
    },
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
            source: None,
            slice: None,
        }
    }

    pub fn mistake(&self) -> Mistake {
        self.mistake
    }

    pub fn named(self, mistake: Mistake) -> Self {
        Self { mistake, ..self }
    }

    /// Whether the finding's input is worth showing.
    pub fn has_evidence(&self) -> bool {
        !matches!(self.mistake, Mistake::NoMain | Mistake::SeveralFiles)
    }
}
