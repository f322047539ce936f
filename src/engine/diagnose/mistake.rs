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

/// A row for each: its stage, the smallest input that shows its usual form, and any wider id.
macro_rules! mistakes {
    ($($name:ident: $stage:ident, $example:literal $(, $wider:ident)?;)*) => {
        /// Their ids are a promise.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Mistake { $($name),* }

        impl Mistake {
            fn row(self) -> (Stage, &'static str, &'static [Self]) {
                match self { $(Self::$name => (Stage::$stage, $example, &[$(Self::$wider)?])),* }
            }
        }
    };
}

mistakes! {
    NoMain: Reading, "2 1/1 A", Crash;
    SeveralFiles: Reading, "2 1/1 A", Crash;
    InputNotRead: Reading, "2 1/1 A", MisreadInput;
    ScanfArgument: Reading, "2 1/1 A", MisreadInput;
    UsedBeforeRead: Reading, "2 1/1 A", Parting;
    MisreadInput: Reading, "2 1/1 A";
    SpinCount: Reading, "2 1/1 A", MisreadInput;
    SpinIgnored: Reading, "3 2/1 A/2 B", Parting;
    HiddenBuiltin: Language, "2 1/1 A", Crash;
    UnsetVariable: Language, "2 1/1 A", Crash;
    ParameterCopy: Language, "2 2/1 A/1 B", Parting;
    AssignmentInCondition: Language, "2 1/1 A", Parting;
    StringIdentity: Language, "2 2/1 A/2 A", Parting;
    EndlessLoop: Language, "2 1/1 A";
    WrongBound: Language, "2 1/1 A", Parting;
    EmptyWheel: Sizing, "2 1/1 A", Parting;
    PositionLost: Turning, "2 2/1 A/1 B";
    WrongMove: Turning, "3 2/1 A/1 B", Parting;
    PositionOffWheel: Turning, "2 2/1 A/2 A", Parting;
    LargeSpin: Turning, "2 1/3 A";
    WrongStore: Storing, "3 2/1 A/1 B", Parting;
    LetterNotStored: Storing, "2 1/1 A";
    OutOfBounds: Running, "2 1/1 Z";
    Crash: Running, "2 1/1 A";
    AlwaysImpossible: Rules, "2 1/1 A";
    FalseContradiction: Rules, "2 2/1 A/1 B", Parting;
    DuplicateLetter: Rules, "2 2/1 A/1 A";
    CellClash: Rules, "2 2/1 A/2 B";
    Revisit: Rules, "2 2/1 A/2 A";
    UnknownAsDuplicate: Rules, "3 1/1 A";
    MissedContradiction: Rules, "2 2/1 A/2 B", Parting;
    OutputToFile: Printing, "2 1/1 A", NoOutput;
    NoOutput: Printing, "2 1/1 A";
    LettersAsNumbers: Printing, "2 1/1 A";
    LetterCase: Printing, "2 1/1 A";
    ExtraOutput: Printing, "2 1/1 A";
    OutputAfterContradiction: Printing, "2 2/1 A/2 B";
    WrongLength: Printing, "2 1/1 A";
    Direction: Printing, "3 2/1 A/1 B";
    StartCell: Printing, "2 1/1 A";
    UnknownCell: Printing, "2 1/1 A";
    WrongPrint: Printing, "3 2/1 A/1 B", Parting;
    ExitCode: Printing, "2 1/1 A", Crash;
    Parting: Unknown, "3 2/1 A/1 B";
    OnlyWhen: Unknown, "25 1/1 A";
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

    /// An older id that also covers it. Programs may look for that, so JSON and CSV have both.
    pub fn wider(self) -> Option<Self> {
        self.row().2.first().copied()
    }
}
