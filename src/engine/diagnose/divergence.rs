//! The first step of a run that is known to be wrong, and what is wrong with it.

use crate::Contradiction;
use crate::engine::trace::{Named, StepId, Value, VariableId};

#[derive(Clone, Debug)]
pub struct Divergence {
    pub step: StepId,
    pub wrong: Wrong,
    /// Where its slice starts: at `step`, and then at other steps that show it, the most telling first.
    pub starts: Vec<(StepId, Follow)>,
    /// A name that it is about, and the line that brings the name in.
    pub declared: Option<(String, usize)>,
    pub sound: Sound,
}

/// Which of a step's values a slice follows back.
#[derive(Clone, Debug, PartialEq)]
pub enum Follow {
    All,
    Only(Vec<VariableId>),
    /// The step is shown, and not even the test that let it run is followed.
    Nothing,
}

/// The parts of the run that the comparison has found right. A slice leaves them out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sound {
    pub reads: bool,
    pub set_up: bool,
    pub moves: bool,
    pub stores: bool,
    /// The tests that decide between a wheel and `!`.
    pub verdict: bool,
}

impl Sound {
    pub const READS: Self = Self {
        reads: true,
        set_up: false,
        moves: false,
        stores: false,
        verdict: false,
    };
    pub const SET_UP: Self = Self {
        set_up: true,
        ..Self::READS
    };
    pub const MOVES: Self = Self {
        moves: true,
        ..Self::SET_UP
    };
    pub const STORES: Self = Self {
        stores: true,
        ..Self::MOVES
    };
    pub const VERDICT: Self = Self {
        verdict: true,
        ..Self::STORES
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
    },
    /// Between the stops of two spins, which count from 1.
    Moved {
        spins: [usize; 2],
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
    /// The cell that a spin looked at, and the one that its letter went to.
    TwoCells {
        looked: i64,
        stored: i64,
    },
    /// One store has put the letter into so many cells.
    ManyCells(usize),
    NotOnWheel {
        letter: char,
        name: String,
    },
    Outside {
        name: String,
        index: i64,
        length: usize,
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
            starts: vec![(step, Follow::All)],
            declared: None,
            sound: Sound::default(),
        }
    }
}

impl Divergence {
    /// Of the marked step's values, only `variables` are to be followed.
    pub fn about(mut self, variables: &[VariableId]) -> Self {
        self.starts[0].1 = Follow::Only(variables.to_vec());
        self
    }

    /// Nothing before the marked step has a part in it.
    pub fn alone(mut self) -> Self {
        self.starts[0].1 = Follow::Nothing;
        self
    }

    pub fn with(mut self, steps: impl IntoIterator<Item = StepId>) -> Self {
        self.starts
            .extend(steps.into_iter().map(|step| (step, Follow::All)));
        self
    }

    pub fn beside(mut self, steps: impl IntoIterator<Item = StepId>) -> Self {
        self.starts
            .extend(steps.into_iter().map(|step| (step, Follow::Nothing)));
        self
    }

    pub fn declaring(self, name: String, line: usize) -> Self {
        let declared = Some((name, line));
        Self { declared, ..self }
    }

    pub fn after(self, sound: Sound) -> Self {
        Self { sound, ..self }
    }
}
