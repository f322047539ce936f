//! Why a text is not a puzzle, and where.

use std::fmt;
use std::ops::Range;

/// A refused input: the cause, and the place to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    kind: InputErrorKind,
    line: Option<usize>,
    excerpt: String,
    span: Range<usize>,
}

/// The cause of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// There is nothing but white space.
    Empty,
    /// The line `N K` is missing or malformed.
    MissingHeader,
    /// N is outside the range that this way of reading allows.
    CellsOutOfRange {
        /// The least allowed.
        min: u64,
        /// The most allowed.
        max: u64,
    },
    /// K is outside the range that this way of reading allows.
    SpinsOutOfRange {
        /// The least allowed.
        min: u64,
        /// The most allowed.
        max: u64,
    },
    /// S is outside the range that this way of reading allows.
    ClicksOutOfRange {
        /// The least allowed.
        min: u64,
        /// The most allowed.
        max: u64,
    },
    /// Something else stands where a number should.
    ExpectedNumber,
    /// A number has a minus sign.
    NegativeNumber,
    /// A number has a decimal point.
    FractionalNumber,
    /// A spin has its letter before its number.
    LetterFirst,
    /// Something else stands where a letter `A` to `Z` should.
    ExpectedLetter,
    /// Several letters stand where one should.
    WordForLetter,
    /// The log is shorter than K.
    TooFewSpins {
        /// K.
        expected: usize,
        /// How many spins there are.
        found: usize,
    },
    /// The log is longer than K.
    TooManySpins {
        /// K.
        expected: usize,
    },
    /// Something follows the last spin.
    TrailingText,
    /// Strict reading only: a byte order mark, of UTF-8 or UTF-16.
    ByteOrderMark,
    /// Strict reading only: a line ends with CR or CRLF.
    CarriageReturn,
    /// Strict reading only: an empty line.
    BlankLine,
    /// Strict reading only: white space where none belongs.
    ExtraSpace,
    /// Strict reading only: two fields are not parted by one ASCII space.
    ExpectedSpace,
    /// Strict reading only: a line does not end with LF after its second field.
    ExpectedNewline,
    /// Strict reading only: a number starts with 0.
    LeadingZero,
    /// Strict reading only: a small letter.
    LowerCase,
    /// The line at fault holds a NUL or U+FFFD: it was decoded wrongly, or was never text.
    NotText,
}

impl InputError {
    pub(crate) fn nowhere(kind: InputErrorKind) -> Self {
        Self {
            kind,
            line: None,
            excerpt: String::new(),
            span: 0..0,
        }
    }

    /// An error at `span` of `text`, which is line number `line`.
    pub(crate) fn at(kind: InputErrorKind, line: usize, text: &str, span: Range<usize>) -> Self {
        const KEPT: usize = 20;
        let head = |part: &str| match part.char_indices().nth(KEPT) {
            Some((end, _)) => format!("{}...", &part[..end]),
            None => part.to_owned(),
        };
        let before = &text[..span.start];
        let mut excerpt = match before.char_indices().nth_back(KEPT) {
            Some((cut, last)) => format!("...{}", &before[cut + last.len_utf8()..]),
            None => before.to_owned(),
        };
        let start = excerpt.len();
        excerpt += &head(&text[span.clone()]);
        let end = excerpt.len();
        excerpt += &head(&text[span.end..]);
        Self {
            kind,
            line: Some(line),
            excerpt,
            span: start..end,
        }
    }

    pub(crate) fn with_kind(self, kind: InputErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Blames the encoding if the line shows that it was decoded wrongly, as any other cause would mislead.
    pub(crate) fn or_not_text(self) -> Self {
        match self.excerpt.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            true => self.with_kind(InputErrorKind::NotText),
            false => self,
        }
    }

    /// The cause. O(1).
    pub fn kind(&self) -> InputErrorKind {
        self.kind
    }

    /// The line at fault, counted from 1, unless there is none to point at. O(1).
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The line at fault, cut with `...` to at most 69 characters around the fault. It is the user's
    /// text, control characters included. O(1).
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The bytes of [`excerpt`](Self::excerpt) at fault; empty where something is missing. O(1).
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for InputError {}

impl fmt::Display for InputErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Empty => "the input is empty",
            Self::MissingHeader => "the input must start with two whole numbers, `N K`",
            Self::CellsOutOfRange { min, max } => {
                &format!("N, the number of cells, must be {min} to {max}")
            }
            Self::SpinsOutOfRange { min, max } => {
                &format!("K, the number of spins, must be {min} to {max}")
            }
            Self::ClicksOutOfRange { min, max } => {
                &format!("S, the length of a spin, must be {min} to {max}")
            }
            Self::ExpectedNumber => "expected a whole number",
            Self::NegativeNumber => "S cannot be negative: the wheel only turns clockwise",
            Self::FractionalNumber => "S must be a whole number, with no decimal point",
            Self::LetterFirst => "the number S comes first, then the letter, as in `1 A`",
            Self::ExpectedLetter => "expected a letter from A to Z",
            Self::WordForLetter => "a spin stops on one letter, not several",
            Self::TooFewSpins { expected, found } => {
                &format!("too few spins: K is {expected}, but the log has {found}")
            }
            Self::TooManySpins { expected } => {
                &format!("too many spins: K is {expected}, but the log goes on")
            }
            Self::TrailingText => "extra text after the last spin; was the answer pasted too?",
            Self::ByteOrderMark => "the file starts with a byte order mark; save it as plain ASCII",
            Self::CarriageReturn => "lines must end with LF alone, not CR or CRLF",
            Self::BlankLine => "blank lines are not allowed",
            Self::ExtraSpace => "extra white space",
            Self::ExpectedSpace => "expected one ordinary space",
            Self::ExpectedNewline => "expected a newline",
            Self::LeadingZero => "a number cannot start with 0",
            Self::LowerCase => "the letter must be a capital, not lower case",
            Self::NotText => "this is not text, or its encoding is unknown; save it as UTF-8",
        };
        f.write_str(text)
    }
}
