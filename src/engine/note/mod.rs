//! What is worth saying beside a verdict, and is no mistake of the program's logic.

pub mod common_errors;

use std::ops::RangeInclusive;

use common_errors::CommonError;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    // What an online judge would have minded.
    /// With the name of the encoding.
    NotUtf8(&'static str),
    OddSpaces {
        line: usize,
    },
    /// With the lines inside the Markdown fence.
    Fenced(RangeInclusive<usize>),
    /// With the line of the `main` that is outside any class.
    CompactJava {
        line: usize,
    },
    JavaClass(String),
    JavaPackage,
    JavaMark,
    GoPackage,
    /// With the name of the standard that the source needed.
    NewerStandard(String),
    OldC {
        line: usize,
        habit: OldHabit,
    },
    /// It was taken for C, and builds only as C++.
    OnlyAsCpp,
    VoidMain,
    SavedAsText,
    Notebook,
    /// It is the record of an interactive shell, with the first line that shows that.
    SavedShell {
        line: usize,
    },
    /// The solution is the file of this name that a notebook writes.
    NotebookFile(String),
    /// With the first statement that works only in Colab or Jupyter.
    ForNotebooks {
        line: usize,
    },
    /// JavaScript that is an ES module, and is not named as one.
    Module,
    /// With the function or header that only it has.
    VisualStudio(String),
    ConsoleCommand(String),
    RelativeStdin(String),
    ReadsAFile(String),

    // How far the report can be trusted.
    NoSanitizers,
    BrokenSanitizers,
    Met(Barrier),
    /// `long` or a size had 32 bits, where a judge's has 64.
    NarrowTypes,
    NotRepeatable,
    ShrinkingCutShort,
    CauseUnknown,
    /// The first finding has no steps, though its language can be traced.
    NoSteps,
    /// With the name of the language.
    NotTraced(&'static str),
    /// kolo itself failed while it looked for the cause.
    DiagnosisFailed,
    StoppedShrinking,
    StoppedDiagnosing,

    // What was seen, short of a mistake.
    /// It reads the whole input and answers, and then does both again.
    ReadsTwice,
    Waited,
    /// It ran out of wall-clock time while it was using the CPU.
    Starved,
    /// What the compiler's first error means.
    CommonError(CommonError),
    NoLetterPrinted,
    WrongLength {
        printed: usize,
        cells: usize,
    },
    LettersMisplaced,
    MayBeUnset {
        line: usize,
        variable: String,
    },
}

/// C that GCC 12 only warns of, and GCC 14 refuses.
#[derive(Clone, Debug, PartialEq)]
pub enum OldHabit {
    /// With the function that is called.
    Undeclared(String),
    NoType,
    IntegerAndPointer,
    OtherPointer,
    ReturnMismatch,
}

/// A rule of the host's own, not of the problem's, that a run seems to have come up against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    Confinement,
    FileSize {
        megabytes: u64,
    },
    /// A time limit that a faster host might not have reached.
    SlowHost,
}

impl Note {
    /// Whether the verdict itself may be the host's doing.
    pub fn doubts_verdict(&self) -> bool {
        matches!(self, Self::NarrowTypes | Self::Met(Barrier::SlowHost))
    }

    /// Whether another judge or another run might give another verdict.
    pub fn is_caveat(&self) -> bool {
        use Note::*;
        let is_of_build = matches!(
            self,
            NarrowTypes | NewerStandard(_) | OldC { .. } | OnlyAsCpp
        );
        is_of_build || matches!(self, Starved | NotRepeatable | Met(_) | ReadsAFile(_))
    }

    pub fn is_about_counterexample(&self) -> bool {
        use Note::*;
        matches!(
            self,
            ShrinkingCutShort | NotRepeatable | CauseUnknown | NoLetterPrinted | WrongLength { .. }
        )
    }

    /// The line of the source that it is about.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::OddSpaces { line }
            | Self::OldC { line, .. }
            | Self::CompactJava { line }
            | Self::ForNotebooks { line }
            | Self::SavedShell { line }
            | Self::MayBeUnset { line, .. } => Some(*line),
            _ => None,
        }
    }
}
