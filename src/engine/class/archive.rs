//! The entries of a zip, within limits.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};
use zip::read::ZipFileEntry;
use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::SkipReason;
use super::entries::{Entries, Seekable, Spool};
use crate::engine::source::encoding;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Entries,
    /// The bytes of all the source files, unpacked.
    Code,
    /// The bytes of all the inner zips, unpacked.
    Zips,
    Depth,
}

impl Limit {
    /// The limit for a whole zip. An inner zip gets a quarter of each amount, so that a huge one fails only its own student.
    pub const fn most(self) -> u64 {
        match self {
            Self::Entries => 100_000,
            Self::Code => 32 << 20,
            Self::Zips => 4 << 30,
            Self::Depth => 4,
        }
    }
}

/// The list of entries is held in memory before it can be counted.
const MOST_LIST_BYTES: u64 = 12 << 20;
/// What each entry of that list starts with.
const LISTED_ENTRY: &[u8] = b"PK\x01\x02";

pub struct Zip {
    archive: ZipArchive<Metered>,
    /// The encoding of the names that are not marked as UTF-8.
    encoding: &'static Encoding,
}

struct Metered {
    reader: BufReader<Box<dyn Seekable>>,
    bytes_left: Rc<Cell<u64>>,
    entries: u64,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_left.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.reader.read(buffer)?;
        // An entry with a short name takes ten times its size in memory, so bytes alone are too loose a bound.
        self.entries += u64::from(buffer[..count].starts_with(LISTED_ENTRY));
        self.bytes_left
            .update(|left| match self.entries > Limit::Entries.most() {
                true => 0,
                false => left.saturating_sub(count as u64),
            });
        Ok(count)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }

    // The default would seek, which empties the buffer.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.reader.stream_position()
    }
}

impl Zip {
    pub fn open(file: Box<dyn Seekable>) -> Result<Self, SkipReason> {
        let bytes_left = Rc::new(Cell::new(MOST_LIST_BYTES));
        let metered = Metered {
            reader: BufReader::new(file),
            bytes_left: bytes_left.clone(),
            entries: 0,
        };
        let archive = ZipArchive::new(metered).map_err(|error| match bytes_left.get() {
            0 => SkipReason::Past(Limit::Entries),
            _ => why(error),
        })?;
        bytes_left.set(u64::MAX);
        let entries = || (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
        let mut files = entries().filter(|entry| entry.size() > 0).peekable();
        if files.peek().is_some() && files.all(|entry| entry.encrypted()) {
            return Err(SkipReason::Locked);
        }
        let unmarked = entries().filter(|entry| !is_marked_utf8(entry));
        let names: Vec<u8> = unmarked
            .flat_map(|entry| [entry.name_raw(), b"\n"].concat())
            .collect();
        let encoding = encoding::guess(&names);
        Ok(Self { archive, encoding })
    }
}

impl Entries for Zip {
    fn count(&self) -> usize {
        self.archive.len()
    }

    fn path(&self, index: usize) -> String {
        let Ok(entry) = self.archive.by_index_data(index) else {
            return String::new();
        };
        let encoding = match is_marked_utf8(&entry) {
            true => UTF_8,
            false => self.encoding,
        };
        clean(&encoding.decode_without_bom_handling(entry.name_raw()).0)
    }

    fn packed_size(&self, index: usize) -> Option<u64> {
        Some(self.archive.by_index_data(index).ok()?.size())
    }

    fn is_zip(&self) -> bool {
        true
    }

    fn has_repeats(&self) -> bool {
        self.archive.has_duplicate_names()
    }

    fn flaw(&self, index: usize) -> Option<SkipReason> {
        let entry = self.archive.by_index_data(index).ok()?;
        entry.is_symlink().then_some(SkipReason::Link)
    }

    fn copy(&mut self, index: usize, most: u64, to: &mut dyn Write) -> Result<(), SkipReason> {
        let method = self
            .archive
            .by_index_data(index)
            .map_err(why)?
            .compression();
        if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
            return Err(SkipReason::OtherArchive);
        }
        let entry = self.archive.by_index(index).map_err(why)?;
        // The limits were charged for the size that the entry claims, so more than that is not read.
        let size = entry.size();
        let copied = io::copy(&mut entry.take(most.min(size.saturating_add(1))), to);
        match copied {
            Ok(count) if count <= size => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error.into()),
            _ => Err(SkipReason::Damaged),
        }
    }

    fn open_zip(&mut self, index: usize, spool: Spool) -> Result<Box<dyn Entries>, SkipReason> {
        let mut file = spool()?;
        self.copy(index, u64::MAX, &mut file)?;
        Ok(Box::new(Zip::open(file)?))
    }
}

/// Bit 11 marks a name as UTF-8, but some programs set it on every name.
fn is_marked_utf8(entry: &ZipFileEntry) -> bool {
    entry.flags().as_u16() & 1 << 11 != 0 && str::from_utf8(entry.name_raw()).is_ok()
}

impl From<io::Error> for SkipReason {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}

fn why(error: ZipError) -> SkipReason {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => SkipReason::Locked,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            SkipReason::OtherArchive
        }
        _ => SkipReason::Damaged,
    }
}

/// An entry's name without its drive, its root, and any `.` or `..`. It stays in its own folder.
fn clean(name: &str) -> String {
    let name = name.replace('\\', "/");
    let is_name = |&(at, part): &(usize, &str)| {
        let is_drive = at == 0 && part.len() == 2 && part.ends_with(':');
        !is_drive && !["", ".", ".."].contains(&part)
    };
    let parts: Vec<&str> = name
        .split('/')
        .enumerate()
        .filter(is_name)
        .map(|(_, part)| part)
        .collect();
    let is_folder = name.ends_with('/') && !parts.is_empty();
    parts.join("/") + if is_folder { "/" } else { "" }
}

#[test]
fn a_name_cannot_lead_out_of_its_folder() {
    for (name, cleaned) in [
        ("../x", "x"),
        ("/x", "x"),
        (r"C:\a\b.py", "a/b.py"),
        ("kim/../lee/./a.py", "kim/lee/a.py"),
        ("./a/", "a/"),
        ("../", ""),
    ] {
        assert_eq!(clean(name), cleaned);
    }
}
