//! The list of mistakes. Each has a file with its probe, its smallest input and its tests.
//!
//! A probe reads what it needs from its runner, and returns its evidence or nothing. It changes
//! nothing, and knows of no other probe.

mod always_impossible;
mod cell_clash;
mod contradiction;
mod direction;
mod duplicate_letter;
pub mod extra_output;
mod large_spin;
mod letter_case;
mod letters_as_numbers;
mod no_output;
pub mod not_one_program;
pub mod only_when;
mod output_after_contradiction;
mod position_lost;
mod revisit;
mod start_cell;
mod unknown_as_duplicate;
mod unknown_cell;
mod wrong_length;

pub use large_spin::Suspicion;
pub use only_when::Trait;
use strum::{IntoStaticStr, VariantArray};

use super::probe_runner::ProbeRunner;
use crate::Puzzle;
use crate::engine::cases::literal;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::Ending;
use crate::engine::trace::divergence::{Divergence, What};

pub type Probe = fn(&ProbeRunner) -> Option<Finding>;

/// In any order. Crashes are read off the runs instead, and `only-when` is the last resort.
pub const PROBES: &[Probe] = &[
    always_impossible::probe,
    cell_clash::probe,
    direction::probe,
    duplicate_letter::probe,
    extra_output::probe,
    extra_output::list_probe,
    large_spin::probe,
    letter_case::probe,
    letters_as_numbers::probe,
    no_output::probe,
    output_after_contradiction::probe,
    position_lost::probe,
    revisit::probe,
    start_cell::probe,
    unknown_as_duplicate::probe,
    unknown_cell::probe,
    wrong_length::probe,
];

/// Their ids are a promise. Findings are listed in this order: what hides other mistakes, first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    NoMain,
    SeveralFiles,
    MisreadInput,
    UnsetVariable,
    EndlessLoop,
    OutputToFile,
    NoOutput,
    LettersAsNumbers,
    LetterCase,
    ExtraOutput,
    LargeSpin,
    OutOfBounds,
    Crash,
    ExitCode,
    AlwaysImpossible,
    PositionLost,
    LetterNotStored,
    Parting,
    DuplicateLetter,
    CellClash,
    Revisit,
    UnknownAsDuplicate,
    OutputAfterContradiction,
    WrongLength,
    Direction,
    StartCell,
    UnknownCell,
    OnlyWhen,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The wider id that also covers it. Programs may look for that, so JSON and CSV have both.
    pub fn wider(self) -> Option<Self> {
        match self {
            Self::UnsetVariable | Self::ExitCode | Self::NoMain | Self::SeveralFiles => {
                Some(Self::Crash)
            }
            Self::OutputToFile => Some(Self::NoOutput),
            _ => None,
        }
    }

    /// The smallest input that shows the mistake in its usual form.
    pub fn example(self) -> Puzzle {
        literal(match self {
            Self::NoOutput => no_output::EXAMPLE,
            Self::ExtraOutput => extra_output::EXAMPLE,
            Self::LargeSpin => large_spin::EXAMPLE,
            Self::OutOfBounds => "2 1/1 Z",
            Self::NoMain
            | Self::SeveralFiles
            | Self::OutputToFile
            | Self::ExitCode
            | Self::MisreadInput
            | Self::UnsetVariable
            | Self::EndlessLoop
            | Self::Crash
            | Self::LetterNotStored => "2 1/1 A",
            Self::AlwaysImpossible => always_impossible::EXAMPLE,
            Self::WrongLength => wrong_length::EXAMPLE,
            Self::LetterCase => letter_case::EXAMPLE,
            Self::LettersAsNumbers => letters_as_numbers::EXAMPLE,
            Self::Parting => "3 2/1 A/1 B",
            Self::PositionLost => position_lost::EXAMPLE,
            Self::DuplicateLetter => duplicate_letter::EXAMPLE,
            Self::CellClash => cell_clash::EXAMPLE,
            Self::Revisit => revisit::EXAMPLE,
            Self::UnknownAsDuplicate => unknown_as_duplicate::EXAMPLE,
            Self::OutputAfterContradiction => output_after_contradiction::EXAMPLE,
            Self::Direction => direction::EXAMPLE,
            Self::StartCell => start_cell::EXAMPLE,
            Self::UnknownCell => unknown_cell::EXAMPLE,
            Self::OnlyWhen => only_when::EXAMPLE,
        })
    }
}

/// What a program was seen to do: one form of a mistake.
#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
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
        suspicion: Option<Suspicion>,
        /// Whether a trace bears the suspicion out.
        is_confirmed: bool,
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
    OnlyWhen(Vec<Trait>),
    /// A trace shows it, and no probe.
    Parted(What),
}

impl Seen {
    pub fn mistake(&self) -> Mistake {
        match self {
            Self::Silence | Self::SilenceOnWheels | Self::SilenceOnContradiction => {
                Mistake::NoOutput
            }
            Self::ExtraText | Self::Separators | Self::List | Self::CellsBeforeBang => {
                Mistake::ExtraOutput
            }
            Self::LongSpin { .. } | Self::LongSpins => Mistake::LargeSpin,
            Self::Died { out_of_bounds, .. } if *out_of_bounds => Mistake::OutOfBounds,
            Self::Died { .. } | Self::Unset(None) => Mistake::Crash,
            Self::Unset(Some(_)) => Mistake::UnsetVariable,
            Self::NoMain => Mistake::NoMain,
            Self::NeedsFile(_) => Mistake::SeveralFiles,
            Self::WritesFile(_) => Mistake::OutputToFile,
            Self::ExitCode(_) => Mistake::ExitCode,
            Self::AlwaysImpossible => Mistake::AlwaysImpossible,
            Self::WrongLength { .. } => Mistake::WrongLength,
            Self::SmallLetters => Mistake::LetterCase,
            Self::Numbers(_) => Mistake::LettersAsNumbers,
            Self::PositionLost => Mistake::PositionLost,
            Self::Duplicate { .. } => Mistake::DuplicateLetter,
            Self::Clash { .. } => Mistake::CellClash,
            Self::Revisit => Mistake::Revisit,
            Self::UnknownsRejected => Mistake::UnknownAsDuplicate,
            Self::GoesOn => Mistake::OutputAfterContradiction,
            Self::Anticlockwise | Self::Backwards => Mistake::Direction,
            Self::WrongStart => Mistake::StartCell,
            Self::UnknownAs(_) | Self::UnknownRejected => Mistake::UnknownCell,
            Self::OnlyWhen(_) => Mistake::OnlyWhen,
            Self::Parted(what) if what.is_about_input() => Mistake::MisreadInput,
            Self::Parted(What::Unset { .. }) => Mistake::UnsetVariable,
            Self::Parted(What::Endless { .. }) => Mistake::EndlessLoop,
            Self::Parted(What::NotStored { .. }) => Mistake::LetterNotStored,
            Self::Parted(What::Crash) => Mistake::Crash,
            Self::Parted(What::GoesOn { .. }) => Mistake::OutputAfterContradiction,
            Self::Parted(What::ExtraText { .. }) => Mistake::ExtraOutput,
            Self::Parted(What::Silence) => Mistake::NoOutput,
            Self::Parted(What::OutOfRange { .. }) => Mistake::OutOfBounds,
            Self::Parted(_) => Mistake::Parting,
        }
    }

    /// The finding that this was seen on `input`.
    pub fn on(self, input: &Puzzle) -> Finding {
        Finding {
            seen: self,
            input: input.clone(),
            actual: Vec::new(),
            has_crashed: false,
            line: None,
            source: None,
            divergence: None,
            explains: false,
            is_hidden: false,
            answer_part: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub seen: Seen,
    pub input: Puzzle,
    /// What the program printed for it.
    pub actual: Vec<u8>,
    /// Whether it then crashed.
    pub has_crashed: bool,
    /// Of that, what stands in the answer's place, where other text is around it.
    pub answer_part: Option<String>,
    /// Where the runtime or the compiler puts it.
    pub line: Option<usize>,
    /// The text of that line.
    pub source: Option<String>,
    /// Where a trace puts it.
    pub divergence: Option<Divergence>,
    /// Whether this mistake accounts for the counterexample. That is not for a probe to say.
    pub explains: bool,
    /// Whether it was seen only once an unset variable was made to start at zero.
    pub is_hidden: bool,
}

impl Finding {
    pub fn mistake(&self) -> Mistake {
        self.seen.mistake()
    }

    /// Whether its input matters.
    pub fn has_evidence(&self) -> bool {
        !matches!(self.seen, Seen::NoMain | Seen::NeedsFile(_))
    }
}
