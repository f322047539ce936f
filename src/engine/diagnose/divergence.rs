//! The first step of a run that is known to be wrong, and what is wrong with it.

use crate::Contradiction;
use crate::engine::trace::{Named, StepId, Value, VariableId};

#[derive(Clone, Debug)]
pub struct Divergence {
    pub step: StepId,
    pub wrong: Wrong,
    /// The variables that it is about. With none, it is about all that the step reads.
    pub variables: Vec<VariableId>,
    /// Other steps that show it, such as the other print of a pair.
    pub also: Vec<StepId>,
    /// The line of a function's head or a name's first use, where that is part of it.
    pub declared_on: Option<usize>,
    pub sound: Sound,
}

/// The parts of the run that the comparison has found right. A slice leaves them out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sound {
    pub reads: bool,
    pub moves: bool,
    pub stores: bool,
}

impl Sound {
    pub const READS: Self = Self {
        reads: true,
        moves: false,
        stores: false,
    };
    pub const MOVES: Self = Self {
        moves: true,
        ..Self::READS
    };
    pub const STORES: Self = Self {
        stores: true,
        ..Self::MOVES
    };
}

/// What the step should have come to. Names are the learner's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Wrong {
    /// The mistake's title says all that is known.
    AsTitled,
    /// With the line of the input that was to be read.
    Misread(String),
    SpinCount {
        played: usize,
        spins: usize,
    },
    Length {
        name: String,
        length: usize,
        cells: usize,
    },
    OffWheel {
        index: String,
        value: i64,
        first: i64,
        last: i64,
        is_remainder: bool,
    },
    Moved {
        clicks: u64,
        from: i64,
        to: i64,
    },
    /// The learner's wheel after a spin, and the true one.
    Turned {
        name: String,
        held: Value,
        truth: String,
    },
    NotOnWheel {
        letter: char,
        name: String,
    },
    Outside {
        name: String,
        index: i64,
        length: usize,
        is_remainder: bool,
    },
    Unset(String),
    /// The variable that `scanf` cannot read into.
    Argument(String),
    /// The built-in function whose name is taken.
    Hidden(String),
    SameText(Value),
    Fails,
    /// A change to a copy, with the caller's variable as it stays.
    Unchanged(Named),
    /// A function that must return a value has come to its end.
    NoReturn(String),
    /// A loop's condition has these values every time.
    Stuck(Vec<Named>),
    StillGoing {
        rounds: usize,
    },
    NoRuleBroken,
    RuleBroken(Contradiction),
    NotTheAnswer,
    /// A statement that prints has run, and nothing has come out.
    Buffered,
    NothingPrinted,
    /// Indexes of the wheel. `taken` is empty if they cannot be seen.
    Cells {
        name: String,
        taken: Vec<i64>,
        needed: Vec<i64>,
    },
    /// With the right answer.
    Answer(String),
}

impl Wrong {
    pub fn at(self, step: StepId) -> Divergence {
        Divergence {
            step,
            wrong: self,
            variables: Vec::new(),
            also: Vec::new(),
            declared_on: None,
            sound: Sound::default(),
        }
    }
}

impl Divergence {
    pub fn about(self, variables: &[VariableId]) -> Self {
        Self {
            variables: variables.to_vec(),
            ..self
        }
    }

    pub fn with(mut self, steps: impl IntoIterator<Item = StepId>) -> Self {
        self.also.extend(steps);
        self
    }

    pub fn declared_on(self, line: usize) -> Self {
        Self {
            declared_on: Some(line),
            ..self
        }
    }

    pub fn after(self, sound: Sound) -> Self {
        Self { sound, ..self }
    }
}
