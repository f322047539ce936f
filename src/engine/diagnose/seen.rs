//! What a program can be seen to do: each form of each mistake, with the values that its words need.

use super::mistake::Mistake;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::Ending;
use crate::engine::trace::Value;

/// Names are the learner's own, and spins count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    // Symptoms, from real runs.
    NoMain,
    /// With the name of the file beside it.
    NeedsFile(String),
    /// It is silent, and opens this file to write.
    WritesFile(String),
    /// With the right output.
    ExitCode(i32),
    AlwaysImpossible,
    WrongLength {
        printed: usize,
        cells: usize,
    },
    SmallLetters,
    /// With the number that stands for A.
    Numbers(usize),
    Silence,
    SilenceOnWheels,
    SilenceOnContradiction,
    ExtraText,
    Separators,
    /// The wheel is printed as the language prints a list.
    List,
    CellsBeforeBang,
    /// Whole turns matter from this S on a wheel of this size.
    LongSpin {
        cells: usize,
        from: usize,
    },
    LongSpins,
    Died {
        out_of_bounds: bool,
        /// Whether it took a checked build to show it.
        checked: bool,
        /// The runtime's own words.
        cause: Option<String>,
        fault: Option<CommonError>,
        ending: Ending,
    },
    /// It reads a variable that has no value. With no name, all that was seen is that two builds differ.
    Unset(Option<String>),
    PositionLost,
    Duplicate {
        always: bool,
    },
    Clash {
        always: bool,
    },
    Revisit,
    UnknownsRejected,
    GoesOn,
    Anticlockwise,
    Backwards,
    WrongStart,
    UnknownAs(String),
    UnknownRejected,

    // Divergences, from a trace.
    IgnoresInput,
    NoAddress {
        name: String,
    },
    WideConversion {
        name: String,
        conversion: char,
    },
    UsedBeforeRead {
        name: String,
        read_on: usize,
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
    LetterNeverRead {
        letter: char,
    },
    TooFewSpins {
        played: usize,
        spins: usize,
    },
    TooManySpins {
        spins: usize,
    },
    ClicksUnused {
        name: String,
    },
    HidesBuiltin {
        name: String,
    },
    ReadsUnset {
        name: String,
    },
    /// A parameter is changed, and the caller's variable stays as it was.
    ChangesCopy {
        name: String,
        callers: String,
    },
    AssignsInTest {
        name: String,
        value: Value,
    },
    SameText {
        text: Value,
    },
    Endless {
        iterations: usize,
    },
    BoundIsSpins {
        name: String,
        spins: usize,
        cells: usize,
    },
    StartsWithLetters {
        name: String,
        value: Value,
    },
    WheelSize {
        name: String,
        size: usize,
        cells: usize,
    },
    NotBlank {
        cells: [(String, Value); 2],
    },
    /// A cell that no spin has stopped on is compared with `?`.
    OtherBlank {
        name: String,
        value: Value,
    },
    SharedCells {
        name: String,
    },
    OffWheel {
        spin: usize,
        index: String,
        value: i64,
        first: i64,
        last: i64,
        is_remainder: bool,
    },
    /// From the stop of spin `since` to that of `spin`, in the order in which the program plays them.
    Moved {
        since: usize,
        spin: usize,
        clicks: u64,
        index: String,
        from: i64,
        to: i64,
    },
    TwoCells {
        spin: usize,
        looked: i64,
        stored: i64,
    },
    Turned {
        spin: usize,
        clicks: u64,
        name: String,
        from: Value,
        to: Value,
    },
    /// The store makes the wheel longer, or shorter.
    Grows {
        name: String,
        from: usize,
        to: usize,
    },
    NotStored {
        spin: usize,
        letter: char,
        name: String,
    },
    LetterLost {
        letter: char,
        name: String,
    },
    OutOfRange {
        name: String,
        index: i64,
        size: usize,
        is_position: bool,
    },
    NoReturn {
        name: String,
    },
    Stops,
    FalseContradiction {
        spin: Option<usize>,
    },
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
    /// What marks a contradiction is set back.
    FlagUndone {
        name: String,
        raised_on: usize,
    },
    PrintsMore {
        then: usize,
    },
    PrintsOther {
        text: String,
    },
    EndsSilently,
    /// It has written its answer to a buffer.
    Unflushed,
    /// The indexes of the wheel that were printed, and those that make the answer.
    PrintsCells {
        name: String,
        printed: Vec<i64>,
        needed: Vec<i64>,
    },
    /// With the wheel's name, where that was found to be right.
    Prints {
        text: String,
        right_wheel: Option<String>,
    },
}

impl Seen {
    pub fn mistake(&self) -> Mistake {
        use Mistake as M;
        match self {
            Self::NoMain => M::NoMain,
            Self::NeedsFile(_) => M::SeveralFiles,
            Self::IgnoresInput => M::InputNotRead,
            Self::NoAddress { .. } | Self::WideConversion { .. } => M::ScanfArgument,
            Self::UsedBeforeRead { .. } => M::UsedBeforeRead,
            Self::Swapped { .. }
            | Self::ThirdNumber { .. }
            | Self::Misread { .. }
            | Self::LetterNeverRead { .. } => M::MisreadInput,
            Self::TooFewSpins { .. } | Self::TooManySpins { .. } => M::SpinCount,
            Self::ClicksUnused { .. } => M::SpinIgnored,
            Self::HidesBuiltin { .. } => M::HiddenBuiltin,
            Self::Unset(Some(_)) | Self::ReadsUnset { .. } => M::UnsetVariable,
            Self::ChangesCopy { .. } => M::ParameterCopy,
            Self::AssignsInTest { .. } => M::AssignmentInCondition,
            Self::SameText { .. } => M::StringIdentity,
            Self::Endless { .. } => M::EndlessLoop,
            Self::BoundIsSpins { .. } => M::WrongBound,
            Self::StartsWithLetters { .. }
            | Self::WheelSize { .. }
            | Self::NotBlank { .. }
            | Self::SharedCells { .. }
            | Self::OtherBlank { .. } => M::EmptyWheel,
            Self::PositionLost => M::PositionLost,
            Self::Moved { .. } | Self::Turned { .. } => M::WrongMove,
            Self::TwoCells { .. } | Self::Grows { .. } => M::WrongStore,
            Self::OffWheel { .. } => M::PositionOffWheel,
            Self::LongSpin { .. } | Self::LongSpins => M::LargeSpin,
            Self::NotStored { .. } | Self::LetterLost { .. } => M::LetterNotStored,
            Self::Died {
                out_of_bounds: true,
                ..
            }
            | Self::OutOfRange { .. } => M::OutOfBounds,
            Self::Died { .. } | Self::Unset(None) | Self::NoReturn { .. } | Self::Stops => M::Crash,
            Self::AlwaysImpossible => M::AlwaysImpossible,
            Self::FalseContradiction { .. } => M::FalseContradiction,
            Self::Duplicate { .. } => M::DuplicateLetter,
            Self::Clash { .. } => M::CellClash,
            Self::Revisit => M::Revisit,
            Self::UnknownsRejected => M::UnknownAsDuplicate,
            Self::StoredTwice { .. }
            | Self::Overwritten { .. }
            | Self::FlagUndone { .. }
            | Self::MissedContradiction { .. } => M::MissedContradiction,
            Self::WritesFile(_) => M::OutputToFile,
            Self::Silence
            | Self::SilenceOnWheels
            | Self::SilenceOnContradiction
            | Self::EndsSilently
            | Self::Unflushed => M::NoOutput,
            Self::Numbers(_) => M::LettersAsNumbers,
            Self::SmallLetters => M::LetterCase,
            Self::ExtraText
            | Self::Separators
            | Self::List
            | Self::CellsBeforeBang
            | Self::PrintsOther { .. } => M::ExtraOutput,
            Self::GoesOn | Self::PrintsMore { .. } => M::OutputAfterContradiction,
            Self::WrongLength { .. } => M::WrongLength,
            Self::Anticlockwise | Self::Backwards => M::Direction,
            Self::WrongStart => M::StartCell,
            Self::UnknownAs(_) | Self::UnknownRejected => M::UnknownCell,
            Self::PrintsCells { .. }
            | Self::Prints {
                right_wheel: Some(_),
                ..
            } => M::WrongPrint,
            Self::ExitCode(_) => M::ExitCode,
            Self::Prints { .. } => M::Parting,
        }
    }
}
