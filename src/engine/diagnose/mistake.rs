//! The one list of mistakes, in the order in which a report gives them.

use strum::{IntoStaticStr, VariantArray};

use crate::Puzzle;
use crate::engine::cases::literal;

/// The parts of a solution, in its own order. A fault in one shows in all that follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Reading,
    /// What the language does otherwise than it seems to, wherever that stands.
    Language,
    Sizing,
    Turning,
    Storing,
    Running,
    Rules,
    Printing,
    Unknown,
}

/// A row for each: its stage, and the smallest input that shows its usual form.
macro_rules! mistakes {
    ($($name:ident: $stage:ident, $example:literal;)*) => {
        /// Users' programs rely on the ids, which are these names in kebab case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Mistake { $($name),* }

        impl Mistake {
            fn row(self) -> (Stage, &'static str) {
                match self { $(Self::$name => (Stage::$stage, $example)),* }
            }
        }
    };
}

mistakes! {
    NoMain: Reading, "2 1/1 A";
    SeveralFiles: Reading, "2 1/1 A";
    InputNotRead: Reading, "2 1/1 A";
    ScanfArgument: Reading, "2 1/1 A";
    UsedBeforeRead: Reading, "2 1/1 A";
    MisreadInput: Reading, "2 1/1 A";
    SpinCount: Reading, "2 1/1 A";
    SpinIgnored: Reading, "3 2/1 A/2 B";
    HiddenBuiltin: Language, "2 1/1 A";
    UnsetVariable: Language, "2 1/1 A";
    ParameterCopy: Language, "2 2/1 A/1 B";
    AssignmentInCondition: Language, "2 1/1 A";
    StringIdentity: Language, "2 2/1 A/2 A";
    EndlessLoop: Language, "2 1/1 A";
    WrongBound: Language, "2 1/1 A";
    EmptyWheel: Sizing, "2 1/1 A";
    PositionLost: Turning, "2 2/1 A/1 B";
    WrongMove: Turning, "3 2/1 A/1 B";
    PositionOffWheel: Turning, "2 2/1 A/2 A";
    LargeSpin: Turning, "2 1/3 A";
    WrongStore: Storing, "3 2/1 A/1 B";
    LetterNotStored: Storing, "2 1/1 A";
    OutOfBounds: Running, "2 1/1 Z";
    Crash: Running, "2 1/1 A";
    AlwaysImpossible: Rules, "2 1/1 A";
    FalseContradiction: Rules, "2 2/1 A/1 B";
    DuplicateLetter: Rules, "2 2/1 A/1 A";
    CellClash: Rules, "2 2/1 A/2 B";
    Revisit: Rules, "2 2/1 A/2 A";
    UnknownAsDuplicate: Rules, "3 1/1 A";
    MissedContradiction: Rules, "2 2/1 A/2 B";
    OutputToFile: Printing, "2 1/1 A";
    NoOutput: Printing, "2 1/1 A";
    LettersAsNumbers: Printing, "2 1/1 A";
    LetterCase: Printing, "2 1/1 A";
    ExtraOutput: Printing, "2 1/1 A";
    OutputAfterContradiction: Printing, "2 2/1 A/2 B";
    WrongLength: Printing, "2 1/1 A";
    Direction: Printing, "3 2/1 A/1 B";
    StartCell: Printing, "2 1/1 A";
    UnknownCell: Printing, "2 1/1 A";
    WrongPrint: Printing, "3 2/1 A/1 B";
    ExitCode: Printing, "2 1/1 A";
    Parting: Unknown, "3 2/1 A/1 B";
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
}
