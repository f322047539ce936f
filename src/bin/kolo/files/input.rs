//! Reads a puzzle from a file or stdin, a piece at a time.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use kolo::engine::source::encoding::Detector;
use kolo::{Puzzle, Reader};

use super::lines::Lines;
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

/// Reads leniently.
pub fn read(path: &Path) -> Result<Input> {
    let mut reader = Reader::new();
    let fed = match is_stdin(path) {
        true => feed(&mut reader, io::stdin().lock(), is_typed(path)),
        false => open(path).and_then(|file| feed(&mut reader, file, false)),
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
    paths.retain(|path| {
        path.is_file()
            && path
                .extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("in"))
    });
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

/// Passes on each line as soon as it is whole. A person typing is not asked for an end of file.
fn feed(reader: &mut Reader, mut from: impl Read, typed: bool) -> std::result::Result<(), Cause> {
    let (mut lines, mut detector) = (Lines::default(), Detector::default());
    // Every page touched costs time, so the buffer starts at the size of a contest input.
    let mut buffer = vec![0; 1024];
    let mut total = 0;
    loop {
        let count = match from.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read.map_err(Cause::Unreadable)?,
        };
        total += count as u64;
        if total > MAX_BYTES {
            return Err(Cause::TooLarge { mib: MAX_MIB });
        }
        let whole = lines.push(&buffer[..count]);
        let bytes = &lines.pending[..whole];
        // It would take a second over a million spins after one Korean title.
        let telling = if bytes.is_ascii() { &[] } else { bytes };
        let (text, ..) = detector.guess(telling, count == 0).decode(bytes);
        reader.feed(&text).map_err(Cause::Refused)?;
        lines.pending.drain(..whole);
        if count == 0 || (typed && reader.is_complete()) {
            return Ok(());
        }
        if count == buffer.len() {
            buffer.resize(64 << 10, 0);
        }
    }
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
        feed(&mut reader, from, false)?;
        reader.finish().map_err(Cause::Refused)
    }

    #[test]
    fn every_encoding_reads_the_same_in_pieces_of_any_size() {
        let text = "4. 예제 입력 1\r\n3 2\r\n1\u{3000}A\r\n1 B\r\n";
        let marked = format!("\u{feff}{text}");
        let mut files = vec![encoding_rs::EUC_KR.encode(text).0.into_owned()];
        for text in [text, &marked] {
            files.push(text.into());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for file in &files {
            for size in [1, 2, 3, 7, 1000] {
                let puzzle = read_from(Trickle(file, size)).unwrap();
                assert_eq!(puzzle.answer(), "BA?", "{file:?} by {size}");
            }
        }
        assert_eq!(read_from(&b"2\xa01\n1\xa0A\n"[..]).unwrap().answer(), "A?");
    }

    #[test]
    fn an_endless_input_is_refused() {
        assert!(matches!(
            read_from(io::repeat(b' ')),
            Err(Cause::TooLarge { .. })
        ));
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
