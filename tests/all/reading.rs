//! The library's lenient and strict readers.

use kolo::InputErrorKind::{self, *};
use kolo::{InputError, Puzzle, Reader, Spin};
use proptest::prelude::*;

use crate::support::seeded;

fn place(error: &InputError) -> (InputErrorKind, usize, &str) {
    let marked = &error.excerpt()[error.span()];
    (error.kind(), error.line().unwrap_or(0), marked)
}

fn too_few(expected: usize, found: usize) -> InputErrorKind {
    TooFewSpins { expected, found }
}

#[test]
fn lenient_reading_takes_what_people_paste() {
    for (text, skipped) in [
        ("4. 예제 입력 1\n3 2\n10 A\n1 B", &[1][..]),
        ("2840\n\n3 2\n10 A\n1 B", &[1]),
        ("2840 행운의 바퀴\n1, 2번 예제\n3 2\n10 A\n1 B", &[1, 2]),
        (
            "1 2 예제\r\n```text\r\n3 2\r\n10 A\r\n1 B\r\n```\r\n",
            &[1, 2, 6],
        ),
        ("1 예제\nN K\n3 2\n10 A\n1 B", &[1, 2]),
        ("~~~\n3 2 10 A 1 B\n~~~", &[1, 3]),
        ("3\n\n2\n10\nA\n1\nB\n", &[]),
        ("\t3\t2\r  10,A\r  1 b", &[]),
        (
            "3\u{2005}2\u{2028}1\u{200b}0\u{3000}\u{feff}A\u{85}1\u{3164}B\u{2029}\x1a",
            &[],
        ),
        ("３ ２\n１０ａ\n\u{200b}1\u{200b}B\n", &[]),
        ("\"3\",\"2\"\n| 010 | A |\n1;B;\n", &[]),
    ] {
        let mut reader = Reader::new();
        reader.feed(text).unwrap();
        assert_eq!(Vec::from_iter(reader.skipped_lines()), skipped, "{text}");
        let read = reader.finish().unwrap().to_string();
        assert_eq!(read, "3 2\n10 A\n1 B\n", "{text}");
    }
}

#[test]
fn every_kind_of_line_end_ends_a_title() {
    for end in ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\u{2029}"] {
        let puzzle = format!("title{end}2 1{end}1 A").parse::<Puzzle>();
        assert_eq!(puzzle.unwrap().answer(), "A?", "{end:?}");
    }
}

#[test]
fn lenient_reading_points_at_the_cause() {
    let (min, max) = (0, u64::MAX);
    let too_long = SpinsOutOfRange {
        min,
        max: 1_000_000,
    };
    for (text, kind, line, marked) in [
        (" \n\u{200b}\n", Empty, 0, ""),
        ("hello\nworld\n", MissingHeader, 1, "hello"),
        ("title\n1 A\n2 1\n1 A\n", MissingHeader, 2, "1 A"),
        ("title\n-5 1\n1 A\n", MissingHeader, 2, "-5 1"),
        ("5 1.0\n1 A\n", MissingHeader, 1, "5 1.0"),
        ("5\n1 A\n", MissingHeader, 1, "5"),
        ("2 예제\n1\n1 A\n", MissingHeader, 2, "1"),
        ("5 A\n", MissingHeader, 1, "5 A"),
        ("5\nA\n", MissingHeader, 1, "5"),
        ("27\n1\n1 A\n", CellsOutOfRange { min: 1, max: 26 }, 1, "27"),
        ("5 1000001\n", too_long, 1, "1000001"),
        (
            "5 1\n18446744073709551616 A\n",
            ClicksOutOfRange { min, max },
            2,
            "18446744073709551616",
        ),
        ("5 2\r\n1 A\r\n-1.5 A", NegativeNumber, 3, "-1.5"),
        ("5 2\r1 A\r.5 A", FractionalNumber, 3, ".5"),
        ("5 1\n. A", ExpectedNumber, 2, "."),
        ("5 1\n-x A", ExpectedNumber, 2, "-x"),
        ("5 1\n A\n", LetterFirst, 2, "A"),
        ("5 1\n1,000 A", ExpectedLetter, 2, "000"),
        ("5 3\n1 A\n2\n3 C\n", ExpectedLetter, 3, ""),
        ("5 2\n1\n\n2B\n", ExpectedLetter, 2, ""),
        ("```\n5 1\n1\n```\n", ExpectedLetter, 3, ""),
        ("5 1\n1\n?\n", ExpectedLetter, 3, "?"),
        ("5 2\n1 A B\n2 C\n", WordForLetter, 2, "B"),
        ("5 1\n1,A,B\n", WordForLetter, 2, "B"),
        ("5 2 / 1 A / B 2", LetterFirst, 1, "B"),
        ("5 1\n1\n\n", ExpectedLetter, 2, ""),
        ("5 1\n1AB", WordForLetter, 2, "AB"),
        ("5 3\n1 A\n", too_few(3, 1), 1, "3"),
        ("5 2\n1 A\n```\n1 B\n", ExpectedNumber, 3, "```"),
        ("5 1\n1 A\n2 B\n", TooManySpins { expected: 1 }, 3, "2"),
        ("5 1\n1 A\n``` A????\n", TrailingText, 3, "```"),
        ("5 1\n1 A\nA????\n", TrailingText, 3, "A????"),
        ("5\u{fffd}1\n1 A\n", NotText, 1, "5\u{fffd}1"),
        ("5 1\n1\0 A\n", NotText, 2, "1\0"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!(place(&error), (kind, line, marked), "{text}");
    }
}

#[test]
fn a_line_that_is_blamed_is_not_also_skipped() {
    for text in ["53\n1 A\n", "53\n", "5 3.0\n1 A\n", "hello\n"] {
        let mut reader = Reader::new();
        _ = reader.feed(text);
        assert_eq!(reader.skipped_lines().len(), 0, "{text}");
        assert_eq!(reader.finish().unwrap_err().line(), Some(1), "{text}");
    }
}

#[test]
fn a_reader_counts_lines_across_feeds_and_keeps_its_first_fault() {
    let mut reader = Reader::new();
    reader.feed("5 2\r").unwrap();
    reader.feed("\n1 A\r").unwrap();
    let error = reader.feed("\n1 ?\n").unwrap_err();
    assert_eq!(error.to_string(), "line 3: expected a letter from A to Z");
    assert_eq!(reader.feed("1 B\n").unwrap_err(), error);
    assert_eq!(reader.finish().unwrap_err(), error);
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let spins = "1 A ".repeat(50);
    let text = format!("5 101 {spins}1 {} {spins}", "가".repeat(50));
    let error = text.parse::<Puzzle>().unwrap_err();
    let marked = format!("{}...", "가".repeat(20));
    assert_eq!(place(&error).2, marked);
    assert_eq!(
        error.excerpt(),
        format!("...A 1 A 1 A 1 A 1 A 1 {marked} 1 A 1 A 1 A 1 A 1 A...")
    );
}

#[test]
fn strict_reading_names_the_first_departure() {
    let (min, max) = (1, 100);
    for (text, kind, line, marked) in [
        ("", Empty, 0, ""),
        ("\u{feff}2 1\n1 A\n", ByteOrderMark, 1, ""),
        ("2 1\r\n1 A\r\n", CarriageReturn, 1, "\r"),
        ("2 1\n\n1 A\n", BlankLine, 2, ""),
        ("2 1\n1 A\n\n", BlankLine, 3, ""),
        ("2  1\n1 A\n", ExtraSpace, 1, " "),
        ("2 1\n1 A \n", ExtraSpace, 2, " "),
        ("2\t1\n1 A\n", ExpectedSpace, 1, "\t"),
        ("2\n1\n1 A\n", ExpectedSpace, 1, ""),
        ("2 1\n1\u{a0}A\n", ExpectedSpace, 2, "\u{a0}"),
        ("2 1\n1 A", ExpectedNewline, 2, ""),
        ("2 1\n1 AB\n", ExpectedNewline, 2, "B"),
        ("2 1\n01 A\n", LeadingZero, 2, "01"),
        ("2 1\n+1 A\n", ExpectedNumber, 2, "+"),
        ("2 1\n1 a\n", LowerCase, 2, "a"),
        ("2 1\n1 ?\n", ExpectedLetter, 2, "?"),
        ("1 1\n1 A\n", CellsOutOfRange { min: 2, max: 25 }, 1, "1"),
        ("26 1\n1 A\n", CellsOutOfRange { min: 2, max: 25 }, 1, "26"),
        ("2 101\n", SpinsOutOfRange { min, max }, 1, "101"),
        ("2 1\n0 A\n", ClicksOutOfRange { min, max }, 2, "0"),
        ("2 1\n101 A\n", ClicksOutOfRange { min, max }, 2, "101"),
        ("2 12\n1 A\n", too_few(12, 1), 1, "12"),
        ("2 1\n1 A\n1 B\n", TooManySpins { expected: 1 }, 3, "1"),
        ("2 1\n1 A\nA?\n", TrailingText, 3, "A"),
    ] {
        let error = Puzzle::validate(text.as_bytes()).unwrap_err();
        assert_eq!(place(&error), (kind, line, marked), "{text}");
    }
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let clicks = prop_oneof![30 => 1..=100_u64, 1 => 0..=1000_u64, 1 => any::<u64>()];
    let spin = (clicks, prop::char::range('A', 'Z')).prop_map(|(s, c)| Spin::new(s, c).unwrap());
    (1..=26_usize, prop::collection::vec(spin, 0..30))
        .prop_map(|(cells, spins)| Puzzle::new(cells, spins).unwrap())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_then_reading_gives_the_same_puzzle(puzzle in puzzles()) {
        let text = puzzle.to_string();
        prop_assert_eq!(&text.parse::<Puzzle>()?, &puzzle);
        // A space at each line's end keeps it off the fast path.
        prop_assert_eq!(&text.replace('\n', " \n").parse::<Puzzle>()?, &puzzle);
        let strict = Puzzle::validate(text.as_bytes()).ok();
        prop_assert_eq!(strict, puzzle.fits_contest().then_some(puzzle));
    }

    #[test]
    fn a_damaged_input_is_read_or_refused_cleanly(
        puzzle in puzzles(),
        at: prop::sample::Index,
        damage in prop_oneof![any::<Vec<u8>>(), "[0-9A-C \r\n`.,가\u{200b}-]{0,4}".prop_map(Vec::from)],
    ) {
        let mut bytes = puzzle.to_string().into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, damage);
        let lenient = String::from_utf8_lossy(&bytes).parse::<Puzzle>();
        let strict = Puzzle::validate(&bytes);
        if let Ok(valid) = &strict {
            prop_assert_eq!(valid.to_string().into_bytes(), bytes);
            prop_assert_eq!(lenient.as_ref(), Ok(valid));
        }
        for error in [lenient, strict].into_iter().filter_map(Result::err) {
            prop_assert!(error.excerpt().get(error.span()).is_some());
            prop_assert!(error.excerpt().chars().count() <= 69);
        }
    }
}
