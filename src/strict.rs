//! Strict reading: the contest's format and limits, byte for byte.

use std::ops::{Range, RangeInclusive};

use crate::InputErrorKind as Kind;
use crate::{InputError, Puzzle, Spin};

impl Puzzle {
    /// Reads an input that is exactly as the contest would give it: ASCII, single spaces, an LF
    /// after every line, no leading zeros, and N, K and S within the contest's limits.
    /// O(length of `bytes`).
    ///
    /// # Errors
    ///
    /// The first departure from that format.
    pub fn validate(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.is_empty() {
            return Err(InputError::nowhere(Kind::Empty));
        }
        let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        if marks.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(InputError::at(Kind::ByteOrderMark, 1, "", 0..0));
        }
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.split_inclusive('\n').zip(1..).map(InputLine::new);
        let wide = |range: RangeInclusive<usize>| *range.start() as u64..=*range.end() as u64;

        let mut header = lines.next().ok_or(InputError::nowhere(Kind::Empty))?;
        let cells = header.number(wide(Self::CONTEST_CELLS), |min, max| {
            Kind::CellsOutOfRange { min, max }
        })? as usize;
        header.expect(' ', Kind::ExpectedSpace)?;
        let count_at = header.at;
        let expected = header.number(wide(Self::CONTEST_SPINS), |min, max| {
            Kind::SpinsOutOfRange { min, max }
        })? as usize;
        let count = count_at..header.at;
        header.expect('\n', Kind::ExpectedNewline)?;

        let mut spins = Vec::new();
        for mut line in lines {
            if spins.len() == expected {
                return Err(line.unexpected(match line.peek() {
                    Some('0'..='9') => Kind::TooManySpins { expected },
                    _ => Kind::TrailingText,
                }));
            }
            spins.push(line.spin()?);
        }
        let found = spins.len();
        if found < expected {
            return Err(header.error(Kind::TooFewSpins { expected, found }, count));
        }
        Ok(Self { cells, spins })
    }
}

/// A cursor in one line, whose text includes its LF.
struct InputLine<'a> {
    text: &'a str,
    number: usize,
    at: usize,
}

impl<'a> InputLine<'a> {
    fn new((text, number): (&'a str, usize)) -> Self {
        Self {
            text,
            number,
            at: 0,
        }
    }

    fn spin(&mut self) -> Result<Spin, InputError> {
        let clicks = self.number(Puzzle::CONTEST_CLICKS, |min, max| Kind::ClicksOutOfRange {
            min,
            max,
        })?;
        self.expect(' ', Kind::ExpectedSpace)?;
        let letter = match self.peek() {
            Some(letter @ 'A'..='Z') => letter as u8,
            Some('a'..='z') => return Err(self.unexpected(Kind::LowerCase)),
            _ => return Err(self.unexpected(Kind::ExpectedLetter)),
        };
        self.at += 1;
        self.expect('\n', Kind::ExpectedNewline)?;
        Ok(Spin { clicks, letter })
    }

    fn number(
        &mut self,
        range: RangeInclusive<u64>,
        out_of_range: fn(u64, u64) -> Kind,
    ) -> Result<u64, InputError> {
        let rest = &self.text[self.at..];
        let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        let span = self.at..self.at + digits.len();
        if digits.is_empty() {
            return Err(self.unexpected(Kind::ExpectedNumber));
        }
        if digits.len() > 1 && digits.starts_with('0') {
            return Err(self.error(Kind::LeadingZero, span));
        }
        self.at = span.end;
        let value = digits.parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| self.error(out_of_range(*range.start(), *range.end()), span))
    }

    fn expect(&mut self, wanted: char, otherwise: Kind) -> Result<(), InputError> {
        if self.peek() != Some(wanted) {
            return Err(self.unexpected(otherwise));
        }
        self.at += 1;
        Ok(())
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    /// An error at the next character. White space cannot be seen, so it gets a cause of its own.
    fn unexpected(&self, kind: Kind) -> InputError {
        let kind = match self.peek() {
            Some('\r') => Kind::CarriageReturn,
            Some('\n') if self.at == 0 => Kind::BlankLine,
            Some(' ' | '\t') if kind != Kind::ExpectedSpace => Kind::ExtraSpace,
            _ => kind,
        };
        let width = self.peek().filter(|&c| c != '\n').map_or(0, char::len_utf8);
        self.error(kind, self.at..self.at + width)
    }

    fn error(&self, kind: Kind, span: Range<usize>) -> InputError {
        InputError::at(kind, self.number, self.text.trim_end_matches('\n'), span)
    }
}
