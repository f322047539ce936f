//! Reads a puzzle from a file or stdin, a piece at a time.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use kolo::engine::source::encoding;
use kolo::{Puzzle, Reader};

use super::{Cause, Result};

const MAX_MIB: u64 = 32;
const MAX_BYTES: u64 = MAX_MIB << 20;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether a person is to type this input.
pub fn is_typed(path: &Path) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

/// The first `limit` bytes of an input.
pub fn head(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if is_stdin(path) {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    read.map_err(|error| Cause::Unreadable(error).at(path))?;
    Ok(bytes)
}

pub struct Input {
    pub puzzle: Puzzle,
    /// The first line that was skipped, and how many were.
    pub skipped: Option<(usize, usize)>,
}

/// Reads a puzzle as leniently as [`Reader`] does.
pub fn read(path: &Path) -> Result<Input> {
    let mut reader = Reader::new();
    let fed = match is_stdin(path) {
        true if is_typed(path) => feed(&mut reader, io::stdin().lock(), true),
        true => feed_saved(&mut reader, io::stdin().lock()),
        false => open(path).and_then(|file| feed_saved(&mut reader, file)),
    };
    let skipped =
        (reader.skipped_lines().next()).map(|first| (first, reader.skipped_lines().len()));
    let puzzle = fed.and_then(|()| reader.finish().map_err(Cause::Refused));
    Ok(Input {
        puzzle: puzzle.map_err(|cause| cause.at(path))?,
        skipped,
    })
}

/// The `.in` files of a folder, by name.
pub fn tests_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| Cause::Unreadable(error).at(folder))?;
    let is_input = |end: &OsStr| end.eq_ignore_ascii_case("in");
    paths.retain(|path| path.is_file() && path.extension().is_some_and(is_input));
    if paths.is_empty() {
        return Err(Cause::NoTests.at(folder));
    }
    paths.sort();
    Ok(paths)
}

fn open(path: &Path) -> std::result::Result<File, Cause> {
    let file = File::open(path).map_err(Cause::Unreadable)?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_BYTES) {
        return Err(Cause::TooLarge { mib: MAX_MIB });
    }
    Ok(file)
}

/// Feeds a file or a pipe, which may start with a byte order mark.
fn feed_saved(reader: &mut Reader, from: impl Read) -> std::result::Result<(), Cause> {
    // Every page of memory that is touched costs time, so the buffers are smaller than the default.
    let decoder = DecodeReaderBytesBuilder::new().build_with_buffer(from, [0; 256]);
    let from = BufReader::with_capacity(4096, decoder.map_err(Cause::Unreadable)?);
    feed(reader, from, false)
}

/// Passes on each line as soon as it is whole. A person typing is not asked for an end of file.
fn feed(reader: &mut Reader, from: impl BufRead, typed: bool) -> std::result::Result<(), Cause> {
    let mut from = from.take(MAX_BYTES + 1);
    let (mut lines, mut guessed) = (Vec::new(), None);
    loop {
        read_lines(&mut from, &mut lines).map_err(Cause::Unreadable)?;
        if from.limit() == 0 {
            return Err(Cause::TooLarge { mib: MAX_MIB });
        }
        // ASCII says nothing of the encoding, so the guess waits for the first lines that do.
        let encoding = match lines.is_ascii() {
            true => encoding_rs::UTF_8,
            false => *guessed.get_or_insert_with(|| encoding::guess(&lines)),
        };
        let text = encoding.decode_without_bom_handling(&lines).0;
        reader.feed(&text).map_err(Cause::Refused)?;
        if !lines.ends_with(b"\n") || (typed && reader.is_complete()) {
            return Ok(());
        }
    }
}

/// Replaces `lines` with all that has arrived, and the rest of its last line.
fn read_lines(from: &mut impl BufRead, lines: &mut Vec<u8>) -> io::Result<()> {
    from.fill_buf()?.clone_into(lines);
    from.consume(lines.len());
    if lines.last().is_some_and(|&last| last != b'\n') {
        from.read_until(b'\n', lines)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A pipe that delivers at most `self.1` bytes at a time.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let most = self.1.min(buffer.len());
            self.0.read(&mut buffer[..most])
        }
    }

    fn read_from(from: impl Read) -> std::result::Result<Puzzle, Cause> {
        let mut reader = Reader::new();
        feed_saved(&mut reader, from)?;
        reader.finish().map_err(Cause::Refused)
    }

    #[test]
    fn every_encoding_reads_the_same_in_pieces_of_any_size() {
        let text = "4. 예제 입력 1\r\n3 2\r\n1\u{3000}A\r\n1 B\r\n";
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 5] = [
            encoding_rs::EUC_KR.encode(text).0.into(),
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in &files {
            for size in [1, 2, 3, 7, 1000] {
                let puzzle = read_from(Trickle(file, size)).unwrap();
                assert_eq!(puzzle.answer(), "BA?", "{file:?} by {size}");
            }
        }
        assert_eq!(read_from(&b"2\xa01\n1\xa0A\n"[..]).unwrap().answer(), "A?");
    }

    #[test]
    fn what_cannot_be_decoded_is_refused_as_such() {
        let text = "3 2\n1 A\n1 B\n";
        let utf32 = |c| u32::from(c).to_le_bytes();
        let files: [Vec<u8>; 5] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            format!("\u{feff}{text}").chars().flat_map(utf32).collect(),
            // PowerShell's `>>` appends UTF-16 to any file.
            b"3 2\n1 A\n1\0 \0B\0\r\0\n\0".into(),
            b"\xef\xbb\xbf3 2\n1\xa1\xa1A\n1 B\n".into(),
        ];
        for file in files {
            let Err(Cause::Refused(error)) = read_from(&file[..]) else {
                panic!("{file:?} is not refused");
            };
            assert_eq!(error.kind(), kolo::InputErrorKind::NotText, "{file:?}");
        }
    }

    #[test]
    fn an_endless_input_is_refused() {
        let read = read_from(io::repeat(b' '));
        assert!(matches!(read, Err(Cause::TooLarge { .. })));
    }

    #[test]
    fn a_header_past_the_limits_is_refused_without_reading_on() {
        let mut rest = io::repeat(b'\n').take(1000);
        let read = read_from(b"5 1000001\n".chain(&mut rest));
        assert!(matches!(read, Err(Cause::Refused(_))));
        assert_eq!(rest.limit(), 1000);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(2840),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_bytes_give_a_puzzle_or_a_short_clean_message(
            bytes in prop::collection::vec(
                prop_oneof![any::<u8>(), prop::sample::select(&b"12 \n\rAB\0\xff\xfe"[..])],
                0..80,
            ),
            size in 1..20_usize,
        ) {
            match read_from(Trickle(&bytes, size)) {
                Ok(puzzle) => prop_assert!(!puzzle.answer().is_empty()),
                Err(Cause::Refused(error)) => {
                    let message = kolo::view::input::point_at(kolo::view::Lang::En, "in", &error);
                    let plain = anstream::adapter::strip_str(&message).to_string();
                    prop_assert!(plain.lines().count() <= 3 && plain.len() < 1000);
                }
                Err(other) => prop_assert!(false, "{other:?}"),
            }
        }
    }
}
