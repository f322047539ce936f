//! A mistake in one program, with its input and its lines.

use super::mistake::Mistake;
use super::seen::Seen;
use crate::Puzzle;
use crate::engine::trace::{Named, StepId};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub seen: Seen,
    pub input: Puzzle,
    /// What the program printed for it.
    pub actual: Vec<u8>,
    /// Whether the program then crashed.
    pub has_crashed: bool,
    /// The part of `actual` that stands in the answer's place, where other text is around it.
    pub answer_part: Option<String>,
    /// The line that the runtime or the compiler names.
    pub line: Option<usize>,
    /// Where the compiler says that a variable with no value is declared.
    pub declared_on: Option<usize>,
    /// The text of `line`.
    pub source: Option<String>,
    /// The lines that a trace names.
    pub location: Option<Location>,
    /// Whether it accounts for the counterexample.
    pub explains: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    /// What the trace shows, and the line that its sentence speaks of.
    pub seen: Seen,
    pub line: usize,
    /// One to three lines, the first to look at first.
    pub pointers: Vec<Pointer>,
    /// The step that the player marks for the first pointer.
    pub step: StepId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    pub line: usize,
    pub fact: Fact,
}

/// What a line did in the run.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Declares(String),
    Reads(String),
    /// The variable has its first value from this line, and not from any step.
    Starts(String),
    Sets(Vec<Named>),
    OnlyCompares,
    Leaves,
    Stops,
    Tests(bool, Vec<Named>),
    Loops(usize),
    Prints(String),
    Uses(Vec<Named>),
    Runs,
    DoesNothing,
    /// The line ran last, though something was still to be done.
    Ends,
}

impl Seen {
    /// The finding that this was seen on `input`.
    pub fn on(self, input: &Puzzle) -> Finding {
        Finding {
            seen: self,
            input: input.clone(),
            actual: Vec::new(),
            has_crashed: false,
            answer_part: None,
            line: None,
            declared_on: None,
            source: None,
            location: None,
            explains: false,
        }
    }
}

impl Finding {
    pub fn mistake(&self) -> Mistake {
        self.seen.mistake()
    }

    /// Whether the finding's input is worth showing.
    pub fn has_evidence(&self) -> bool {
        !matches!(self.seen, Seen::NoMain | Seen::NeedsFile(_))
    }
}
