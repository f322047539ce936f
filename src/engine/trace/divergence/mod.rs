//! Finds the first step at which a program parts from the truth, and the lines to look at for it.
//!
//! Each rule is a plain function of one watched run. A rule about the program's state holds however
//! the wheel is kept, so a right program breaks none.

mod blame;
mod crash;
mod false_contradiction;
mod input;
mod language;
mod missed;
mod missed_contradiction;
mod moves;
mod order;
mod output;
mod position;
mod suspect_code;
mod turning;
mod wheel;

pub use crash::crash;
pub use false_contradiction::false_contradiction;
pub use missed_contradiction::missed_contradiction;
pub use order::{Flaw, wrong_wheel};
pub use output::{extra_text, goes_on, printing, silence};

use super::steps::{End, StepId};
use super::traced_run::TracedRun;
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    pub step: StepId,
    /// The line of that step.
    pub line: usize,
    pub what: What,
    /// One to three lines, the first to look at first.
    pub pointers: Vec<Pointer>,
}

/// What went wrong, in the learner's own names and values. Spins count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum What {
    Unset {
        name: String,
        index: Option<Value>,
    },
    /// The variable that got N counts the spins, and the one that got K sizes the wheel.
    Swapped {
        first: String,
        second: String,
    },
    ThirdNumber {
        name: String,
    },
    Misread {
        spin: usize,
        name: String,
        value: Value,
        wanted: String,
    },
    /// The spin's letter is an item of `name`, and only other items are taken.
    LetterLeft {
        letter: char,
        name: String,
    },
    SpinCount {
        rounds: usize,
        spins: usize,
        is_over: bool,
    },
    WheelSize {
        name: String,
        size: usize,
        cells: usize,
    },
    NotBlank {
        name: String,
        indexes: [i64; 2],
        values: [Value; 2],
    },
    OffWheel {
        spin: usize,
        /// Whether the program comes to this spin from a later one.
        is_backwards: bool,
        index: String,
        value: i64,
        first: i64,
        last: i64,
    },
    Moved {
        /// Whether the cell is worked out with nothing from any earlier spin.
        is_afresh: bool,
        since: usize,
        spin: usize,
        index: String,
        from: i64,
        to: i64,
        clicks: i64,
    },
    TwoCells {
        spin: usize,
        looked: i64,
        stored: i64,
    },
    Turned {
        spin: usize,
        name: String,
        from: Value,
        to: Value,
        clicks: u64,
    },
    /// An array is larger than the wheel, and an item past the wheel is used.
    PastWheel {
        name: String,
        index: i64,
        first: i64,
        last: i64,
    },
    NotStored {
        spin: usize,
        letter: char,
        name: String,
    },
    OutOfRange {
        name: String,
        index: i64,
        size: usize,
        /// Whether the index stands for a place on the wheel.
        is_position: bool,
    },
    AssignsInTest {
        name: String,
        value: Value,
    },
    SameText {
        text: Value,
    },
    Crash,
    Endless {
        rounds: usize,
    },
    FalseContradiction {
        spin: Option<usize>,
    },
    /// The log contradicts itself at this spin, and the program stores its letter all the same.
    StoredTwice {
        letter: char,
        name: String,
        index: i64,
        other: i64,
    },
    Overwritten {
        letter: char,
        name: String,
        index: i64,
        held: char,
    },
    MissedContradiction {
        earlier: usize,
        later: usize,
    },
    GoesOn {
        then: usize,
    },
    ExtraText {
        text: String,
    },
    Silence,
    /// With the wheel's name, where that was found to be right.
    WrongOutput {
        name: Option<String>,
        printed: String,
    },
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
    /// It has its first value from here, and not from any step.
    Starts(String),
    Sets(Vec<(String, Value)>),
    /// It moves the position by the variable that holds K.
    UsesSpins(String),
    OnlyCompares,
    /// It drops the sign of a position.
    TakesAbs,
    /// It gives a value to a variable that nothing reads.
    Unused(String),
    Leaves,
    Stops,
    Tests(bool, Vec<(String, Value)>),
    Loops(usize),
    Prints(String),
    Uses(Vec<(String, Value)>),
    Runs,
    DoesNothing,
    /// It is the last of its block, and something was still to be done.
    Ends,
    NeverRuns,
}

type Rule = fn(&TracedRun) -> Option<Divergence>;

/// Of two that part at one step, the earlier says more.
const OF_STATE: [Rule; 17] = [
    input::swapped,
    input::third_number,
    input::misread,
    input::letter_left,
    input::spin_count,
    crash::unset,
    language::assigns_in_test,
    language::same_text,
    wheel::not_blank,
    crash::spare_item,
    position::of_index,
    position::of_sum,
    position::left_behind,
    turning::of_turning,
    wheel::not_stored,
    crash::out_of_range,
    crash::endless,
];

/// The first step at which what the program holds is wrong, whatever it goes on to print.
pub fn of_state(traced: &TracedRun) -> Option<Divergence> {
    let all = OF_STATE.iter().filter_map(|rule| rule(traced));
    all.min_by_key(|divergence| divergence.step)
}

/// The first step that reads an unset variable or reaches outside an array.
pub fn undefined(traced: &TracedRun) -> Option<StepId> {
    let found = [crash::unset(traced), crash::out_of_range(traced)];
    found
        .into_iter()
        .flatten()
        .map(|divergence| divergence.step)
        .min()
}

/// Where a program whose state is right, and which ran to its end, comes to print a wrong answer.
/// `others` are runs of the same program.
pub fn of_answer(traced: &TracedRun, others: &[TracedRun]) -> Option<Divergence> {
    let (output, is_broken) = (
        traced.trace.output.trim_ascii(),
        traced.trace.input.solve().is_err(),
    );
    if traced.trace.end != End::Finished || traced.trace.is_cut {
        return crash(traced, None);
    }
    match (is_broken, output.contains(&b'!')) {
        (true, true) => goes_on(traced).or_else(|| extra_text(traced)),
        (true, false) => missed_contradiction(traced, others),
        (false, true) => false_contradiction(traced),
        (false, false) if output.is_empty() => silence(traced),
        (false, false) => extra_text(traced).or_else(|| wrong_wheel(traced, Flaw::Nothing)),
    }
}

impl Divergence {
    /// Takes the order of lines from `other`, the same parting on a log that leaves less to chance.
    pub fn sharpen(&mut self, traced: &TracedRun, other: &Self) {
        let trace = &traced.trace;
        let here = |pointer: &Pointer| {
            let own = self
                .pointers
                .iter()
                .find(|own| own.line == pointer.line)
                .cloned();
            let is_on_it = |&step: &StepId| trace.steps[step].line == pointer.line;
            let step = (0..=self.step)
                .rfind(is_on_it)
                .or_else(|| trace.all().find(is_on_it));
            own.or_else(|| {
                Some(Pointer {
                    line: pointer.line,
                    fact: traced.fact(step?),
                })
            })
        };
        let mut pointers: Vec<Pointer> = other.pointers.iter().filter_map(here).collect();
        for own in &self.pointers {
            pointers.extend(Some(own.clone()).filter(|own| !pointers.contains(own)));
        }
        pointers.truncate(blame::MOST_LINES);
        self.pointers = pointers;
    }
}

impl What {
    pub fn is_about_input(&self) -> bool {
        matches!(
            self,
            Self::Swapped { .. }
                | Self::ThirdNumber { .. }
                | Self::Misread { .. }
                | Self::LetterLeft { .. }
                | Self::SpinCount { .. }
        )
    }
}
