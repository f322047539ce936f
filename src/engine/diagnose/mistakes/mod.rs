//! The one list of mistakes, and a file for each that has its own way of being found.
//!
//! A probe looks only at outputs, and returns the smallest input that shows its mistake. A detector
//! looks at one trace, for a pitfall of the language. The other mistakes are found by the comparison
//! with the true wheel, or are read off a crash.

mod assignment_in_condition;
mod broken_rule;
mod cell_clash;
mod crash;
mod direction;
mod duplicate_letter;
mod endless_loop;
mod extra_output;
mod false_contradiction;
mod hidden_builtin;
mod input_not_read;
mod large_spin;
mod letter_case;
mod letters_as_numbers;
pub mod no_main;
mod no_output;
mod out_of_bounds;
mod output_after_contradiction;
mod parameter_copy;
mod position_lost;
mod revisit;
mod scanf_argument;
pub mod several_files;
mod start_cell;
mod string_identity;
mod unknown_as_duplicate;
mod unknown_cell;
mod unset_variable;
mod wrong_length;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::divergence::{Divergence, Sound, Wrong};
use super::probe_runner::ProbeRunner;
use crate::Puzzle;
use crate::engine::cases::literal;
use crate::engine::trace::TracedRun;

/// The parts of a solution. A fault in one can show in all that follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Reading,
    /// What the language does otherwise than it seems to, wherever that stands.
    Language,
    Sizing,
    Turning,
    Storing,
    Running,
    /// Printing anything at all.
    Answering,
    /// Printing nothing but the answer.
    Text,
    /// Printing `!` only for a contradiction, printing it for every one, and printing nothing after it.
    Rejecting,
    Accepting,
    Stopping,
    Printing,
    Unknown,
}

pub type Probe = fn(&ProbeRunner) -> Option<Puzzle>;

enum FoundBy {
    Probe(Probe),
    Detector(fn(&TracedRun) -> Option<Divergence>),
    Comparison,
    Runtime,
}

macro_rules! mistakes {
    ($($name:ident: $stage:ident, $example:literal, $found_by:expr;)*) => {
        /// Users' programs rely on the ids, which are these names in kebab case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Mistake { $($name),* }

        impl Mistake {
            fn row(self) -> (Stage, &'static str, FoundBy) {
                use FoundBy::*;
                match self { $(Self::$name => (Stage::$stage, $example, $found_by)),* }
            }
        }
    };
}

// In a report's order. Each row has the stage, and the smallest input that shows the usual form.
mistakes! {
    InputNotRead: Reading, "2 1/1 A", Detector(input_not_read::detect);
    ScanfArgument: Reading, "2 1/1 A", Detector(scanf_argument::detect);
    MisreadInput: Reading, "2 1/10 A", Comparison;
    SpinCount: Reading, "2 1/1 A", Comparison;
    HiddenBuiltin: Language, "2 1/1 A", Detector(hidden_builtin::detect);
    UnsetVariable: Language, "2 1/1 A", Detector(unset_variable::detect);
    ParameterCopy: Language, "2 2/1 A/1 B", Detector(parameter_copy::detect);
    AssignmentInCondition: Language, "2 1/1 A", Detector(assignment_in_condition::detect);
    StringIdentity: Language, "2 2/1 A/2 A", Detector(string_identity::detect);
    EmptyWheel: Sizing, "2 1/1 A", Comparison;
    PositionLost: Turning, "2 2/1 A/1 B", Probe(position_lost::probe);
    LargeSpin: Turning, "2 1/3 A", Probe(large_spin::probe);
    WrongMove: Turning, "3 2/1 A/1 B", Comparison;
    PositionOffWheel: Turning, "2 2/1 A/2 A", Comparison;
    WrongStore: Storing, "3 2/1 A/1 B", Comparison;
    NoMain: Running, "2 1/1 A", Runtime;
    SeveralFiles: Running, "2 1/1 A", Runtime;
    EndlessLoop: Running, "2 1/1 A", Detector(endless_loop::detect);
    OutOfBounds: Running, "2 1/1 Z", Detector(out_of_bounds::detect);
    ExitCode: Running, "2 2/1 A/2 B", Runtime;
    Crash: Running, "2 1/1 A", Detector(crash::detect);
    BuildDependent: Running, "2 1/1 A", Runtime;
    OutputToFile: Answering, "2 1/1 A", Runtime;
    NoOutput: Answering, "2 1/1 A", Probe(no_output::probe);
    ExtraOutput: Text, "2 1/1 A", Probe(extra_output::probe);
    Revisit: Rejecting, "2 2/1 A/2 A", Probe(revisit::probe);
    UnknownAsDuplicate: Rejecting, "3 1/1 A", Probe(unknown_as_duplicate::probe);
    FalseContradiction: Rejecting, "2 1/1 A", Probe(false_contradiction::probe);
    CellClash: Accepting, "2 2/1 A/2 B", Probe(cell_clash::probe);
    DuplicateLetter: Accepting, "2 2/1 A/1 A", Probe(duplicate_letter::probe);
    OutputAfterContradiction: Stopping, "2 2/1 A/2 B", Probe(output_after_contradiction::probe);
    LettersAsNumbers: Printing, "2 1/1 A", Probe(letters_as_numbers::probe);
    LetterCase: Printing, "2 1/1 A", Probe(letter_case::probe);
    WrongLength: Printing, "2 1/1 A", Probe(wrong_length::probe);
    UnknownCell: Printing, "2 1/1 A", Probe(unknown_cell::probe);
    Direction: Printing, "3 2/1 A/1 B", Probe(direction::probe);
    StartCell: Printing, "2 1/1 A", Probe(start_cell::probe);
    WrongPrint: Printing, "3 2/1 A/1 B", Comparison;
    Parting: Unknown, "3 2/1 A/1 B", Comparison;
}

impl Stage {
    /// Whether two findings of this stage are likely to be one fault, seen in two ways.
    pub fn has_one_fault(self) -> bool {
        [Self::Reading, Self::Sizing, Self::Turning, Self::Storing].contains(&self)
    }
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn stage(self) -> Stage {
        self.row().0
    }

    pub fn example(self) -> Puzzle {
        literal(self.row().1)
    }

    /// Whether it can be named with no trace, and so in any language.
    pub fn needs_trace(self) -> bool {
        use Mistake::{Crash, OutOfBounds};
        !matches!(self.row().2, FoundBy::Probe(_) | FoundBy::Runtime)
            && !matches!(self, Crash | OutOfBounds)
    }
}

pub fn probes() -> impl Iterator<Item = (Mistake, Probe)> {
    let probe = |&mistake: &Mistake| match mistake.row().2 {
        FoundBy::Probe(probe) => Some((mistake, probe)),
        _ => None,
    };
    Mistake::VARIANTS.iter().filter_map(probe)
}

pub fn detect(run: &TracedRun) -> impl Iterator<Item = (Mistake, Divergence)> {
    let found = |&mistake: &Mistake| match mistake.row().2 {
        FoundBy::Detector(detect) => Some((mistake, detect(run)?)),
        _ => None,
    };
    Mistake::VARIANTS.iter().filter_map(found)
}
