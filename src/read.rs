//! Lenient reading: inputs as people save and paste them, without guessing.

use std::str::FromStr;

use crate::InputErrorKind as Kind;
use crate::puzzle::{check_cells, check_spins};
use crate::token::{Token, tokens};
use crate::{InputError, Puzzle, Spin};

/// Reads a puzzle as its lines arrive, so that a caller can stop at the first fault or at the
/// last spin. For text that is already whole, [`str::parse`] does the same.
///
/// Fields may be parted by any Unicode space, by a line end or by one of `, ; / | "`. Letters may
/// be small or full-width, and invisible characters are ignored. Titles before `N K` and a code
/// fence after the log are skipped. Anything else is an error.
///
/// ```
/// let mut reader = kolo::Reader::new();
/// reader.feed("Sample input\n2 1\n")?;
/// assert!(!reader.is_complete());
/// reader.feed("1, a\n")?;
/// assert_eq!(reader.skipped_lines().collect::<Vec<_>>(), [1]);
/// assert_eq!(reader.finish()?.answer(), "A?");
/// # Ok::<(), kolo::InputError>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    line: usize,
    after_cr: bool,
    skipped: Vec<u32>,
    /// The line to blame if `N K` never comes, and whether that line starts with a number.
    suspect: Option<(InputError, bool)>,
    /// A number alone on the line before: N if K follows, otherwise a title.
    lone_cells: Option<Result<usize, InputError>>,
    header: Option<Header>,
    spins: Vec<Spin>,
    /// An S whose letter has not come yet.
    clicks: Option<u64>,
    /// The error if that letter never comes.
    missing_letter: Option<InputError>,
    failed: Option<InputError>,
}

#[derive(Debug)]
struct Header {
    cells: usize,
    spins: usize,
    /// An error that points at K, for a log that turns out too short.
    place: InputError,
}

impl Reader {
    /// A reader that has seen nothing. It allocates only for what it is fed. O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads one or more whole lines. Only the input's last line may lack its line end.
    /// O(length of `lines`).
    ///
    /// # Errors
    ///
    /// The first fault. Every later call returns it again.
    pub fn feed(&mut self, lines: &str) -> Result<(), InputError> {
        if self.failed.is_none() {
            self.failed = self.read_lines(lines).err().map(InputError::or_not_text);
        }
        self.failed.clone().map_or(Ok(()), Err)
    }

    /// Whether all K spins have been read. O(1).
    pub fn is_complete(&self) -> bool {
        let header = self.header.as_ref();
        header.is_some_and(|header| header.spins == self.spins.len())
    }

    /// The numbers of the lines skipped as titles or fences, in order. There are none until `N K`
    /// has been read, as until then any of them may be a mistyped `N K`. O(1) for each.
    pub fn skipped_lines(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        let count = self.header.as_ref().map_or(0, |_| self.skipped.len());
        self.skipped[..count].iter().map(|&line| line as usize)
    }

    /// Ends the input. O(1).
    ///
    /// # Errors
    ///
    /// An earlier fault, or a puzzle that is not complete.
    pub fn finish(self) -> Result<Puzzle, InputError> {
        if let Some(error) = self.failed.or(self.missing_letter) {
            return Err(error);
        }
        let Some(header) = self.header else {
            let suspect = self.suspect.map(|(error, _)| error.or_not_text());
            return Err(suspect.unwrap_or(InputError::nowhere(Kind::Empty)));
        };
        let (expected, found) = (header.spins, self.spins.len());
        if found < expected {
            let kind = Kind::TooFewSpins { expected, found };
            return Err(header.place.with_kind(kind));
        }
        Ok(Puzzle {
            cells: header.cells,
            spins: self.spins,
        })
    }

    fn read_lines(&mut self, mut rest: &str) -> Result<(), InputError> {
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_cr) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
                continue;
            }
            rest = &rest[self.read_plain_spins(rest.as_bytes())..];
            if rest.is_empty() {
                break;
            }
            let is_end = |c| matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            let (line, after) = rest.split_once(is_end).unwrap_or((rest, ""));
            self.after_cr = rest[line.len()..].starts_with('\r');
            self.line += 1;
            self.read_line(line)?;
            rest = after;
        }
        Ok(())
    }

    /// The fast path: takes the leading lines that are exactly `S LETTER`, and returns their length.
    fn read_plain_spins(&mut self, bytes: &[u8]) -> usize {
        let (Some(header), None) = (&self.header, self.clicks) else {
            return 0;
        };
        let (before, wanted) = (self.spins.len(), header.spins);
        let mut rest = bytes;
        while self.spins.len() < wanted
            && let Some((spin, after)) = plain_spin(rest)
        {
            self.spins.push(spin);
            rest = after;
        }
        self.line += self.spins.len() - before;
        bytes.len() - rest.len()
    }

    fn read_line(&mut self, line: &str) -> Result<(), InputError> {
        let used = match self.header {
            Some(_) => 0,
            None => match self.read_header(line)? {
                Some(used) => used,
                None => return Ok(()),
            },
        };
        if self.is_complete() && is_fence(line) {
            self.skip_line();
            return Ok(());
        }
        let mut last = None;
        for token in tokens(line).skip(used) {
            // A number or a fence is no attempt at a letter, so the fault is the missing letter of the line before.
            if last.is_none()
                && (token.starts_with_digit() || is_fence(line))
                && let Some(error) = self.missing_letter.take()
            {
                return Err(error);
            }
            // A slash stands for a line end, after which a letter is the start of a spin.
            let follows_letter = self.clicks.is_none()
                && last.is_some_and(|end| !line[end..token.span.start].contains('/'));
            let read = match follows_letter && token.is_letter() {
                true => Err(Kind::WordForLetter),
                false => self.read_field(&token),
            };
            read.map_err(|kind| InputError::at(kind, self.line, line, token.span.clone()))?;
            last = Some(token.span.end);
        }
        if let Some(end) = last {
            let error = |_| InputError::at(Kind::ExpectedLetter, self.line, line, end..end);
            self.missing_letter = self.clicks.map(error);
        }
        Ok(())
    }

    /// Returns how many of the line's fields belong to `N K`, or `None` for a title or blank line.
    fn read_header(&mut self, line: &str) -> Result<Option<usize>, InputError> {
        let number = self.line;
        let at = |kind, token: &Token| InputError::at(kind, number, line, token.span.clone());
        // A number too long for u64 is out of range like any other.
        let value = |token: &Token| token.text.parse().unwrap_or(u64::MAX);
        let cells_in = |token: &Token| check_cells(value(token)).map_err(|kind| at(kind, token));

        let fields: Vec<Token> = tokens(line).take(3).collect();
        let (cells, spins, used) = match (&fields[..], self.lone_cells.take()) {
            ([], lone) => {
                self.lone_cells = lone;
                return Ok(None);
            }
            ([k], Some(cells)) if k.is_number() => {
                self.skipped.pop();
                (cells?, k, 1)
            }
            ([n, k, rest @ ..], _)
                if n.is_number() && k.is_number() && rest.iter().all(Token::starts_with_digit) =>
            {
                (cells_in(n)?, k, 2)
            }
            ([first, rest @ ..], _) => {
                let whole = first.span.start..line.trim_end().len();
                let here = InputError::at(Kind::MissingHeader, number, line, whole);
                // Skipping a spin as if it were a title would lose part of the log.
                if first.is_number() && matches!(rest, [letter] if letter.is_letter()) {
                    let suspect = self.suspect.take().filter(|&(_, numeric)| numeric);
                    return Err(suspect.map_or(here, |(error, _)| error));
                }
                if first.is_number() && rest.is_empty() {
                    self.lone_cells = Some(cells_in(first));
                }
                let numeric = first.starts_with_digit() || first.text.starts_with(['-', '+']);
                if numeric || self.suspect.is_none() {
                    self.suspect = Some((here, numeric));
                }
                self.skip_line();
                return Ok(None);
            }
        };
        self.header = Some(Header {
            cells,
            spins: check_spins(value(spins)).map_err(|kind| at(kind, spins))?,
            place: at(Kind::MissingHeader, spins),
        });
        Ok(Some(used))
    }

    fn read_field(&mut self, token: &Token) -> Result<(), Kind> {
        if self.is_complete() {
            let expected = self.spins.len();
            return Err(if token.is_number() {
                Kind::TooManySpins { expected }
            } else {
                Kind::TrailingText
            });
        }
        match self.clicks.take() {
            None => self.clicks = Some(clicks_in(token)?),
            Some(clicks) => {
                let letter = letter_in(token)?;
                self.spins.push(Spin { clicks, letter });
            }
        }
        Ok(())
    }

    fn skip_line(&mut self) {
        self.skipped.push(self.line.try_into().unwrap_or(u32::MAX));
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut reader = Reader::new();
        reader.feed(text)?;
        reader.finish()
    }
}

/// A line of at most three digits, a space and a capital, and what follows it.
fn plain_spin(bytes: &[u8]) -> Option<(Spin, &[u8])> {
    let digit = |byte: u8| char::from(byte).to_digit(10).map(u64::from);
    let (clicks, rest) = match *bytes {
        [a, b, b' ', ref rest @ ..] => (digit(a)? * 10 + digit(b)?, rest),
        [a, b' ', ref rest @ ..] => (digit(a)?, rest),
        [a, b, c, b' ', ref rest @ ..] => (digit(a)? * 100 + digit(b)? * 10 + digit(c)?, rest),
        _ => return None,
    };
    match *rest {
        [letter @ b'A'..=b'Z', b'\n', ref after @ ..]
        | [letter @ b'A'..=b'Z', b'\r', b'\n', ref after @ ..] => {
            Some((Spin { clicks, letter }, after))
        }
        _ => None,
    }
}

fn is_fence(line: &str) -> bool {
    let mut fields = tokens(line);
    let fence =
        |token: Token| token.text.len() >= 3 && token.text.chars().all(|c| "`~".contains(c));
    fields.next().is_some_and(fence) && fields.next().is_none()
}

fn clicks_in(token: &Token) -> Result<u64, Kind> {
    let text = &*token.text;
    let is_decimal = |text: &str| {
        text.contains(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || c == '.')
    };
    if token.is_number() {
        let (min, max) = (0, u64::MAX);
        text.parse().or(Err(Kind::ClicksOutOfRange { min, max }))
    } else if text.strip_prefix(['-', '\u{2212}']).is_some_and(is_decimal) {
        Err(Kind::NegativeNumber)
    } else if is_decimal(text) {
        Err(Kind::FractionalNumber)
    } else if token.is_letter() {
        Err(Kind::LetterFirst)
    } else {
        Err(Kind::ExpectedNumber)
    }
}

fn letter_in(token: &Token) -> Result<u8, Kind> {
    match token.text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Ok(letter.to_ascii_uppercase()),
        word if word.iter().all(u8::is_ascii_alphabetic) => Err(Kind::WordForLetter),
        _ => Err(Kind::ExpectedLetter),
    }
}
