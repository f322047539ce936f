//! The entries of a zip, within limits.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::rc::Rc;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, UTF_8, WINDOWS_1252};
use zip::read::{ZipFileEntry, ZipReadOptions, read_zipfile_from_stream_with_options};
use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::entries::{Entries, Spool};
use super::{Roster, SkipReason};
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
    pub const ALL: [Self; 4] = [Self::Entries, Self::Code, Self::Zips, Self::Depth];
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

trait Readable: Read + Seek {}
impl<T: Read + Seek> Readable for T {}
type Reader = Rc<RefCell<BufReader<Box<dyn Readable>>>>;

pub struct Zip {
    archive: ZipArchive<Metered>,
    reader: Reader,
    /// These are numbered after the archive's own entries.
    shadowed: Vec<Shadowed>,
    /// The encoding of the names that are not marked as UTF-8. `None` is the format's own, IBM437.
    encoding: Option<&'static Encoding>,
}

/// An entry that the zip crate hides, because a later entry has the same name.
struct Shadowed {
    /// The index of that later entry.
    namesake: usize,
    listing: Listing,
}

/// The start of an entry in the zip's list. The offsets of its fields are in APPNOTE.TXT, section 4.3.12.
type Listing = [u8; 46];

fn field(listing: &Listing, offset: usize, size: usize) -> u64 {
    let bytes = listing[offset..offset + size].iter().rev();
    bytes.fold(0, |sum, &byte| sum << 8 | u64::from(byte))
}

struct Metered {
    reader: Reader,
    bytes_left: Rc<Cell<u64>>,
    entries: u64,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_left.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.reader.borrow_mut().read(buffer)?;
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
        self.reader.borrow_mut().seek(to)
    }

    // The default would seek, which empties the buffer.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.reader.borrow_mut().stream_position()
    }
}

impl Zip {
    pub fn open(file: impl Read + Seek + 'static) -> Result<Self, SkipReason> {
        let bytes_left = Rc::new(Cell::new(MOST_LIST_BYTES));
        let reader: Reader = Rc::new(RefCell::new(BufReader::new(Box::new(file))));
        let metered = Metered {
            reader: reader.clone(),
            bytes_left: bytes_left.clone(),
            entries: 0,
        };
        let archive = ZipArchive::new(metered).map_err(|error| match bytes_left.get() {
            0 => SkipReason::Past(Limit::Entries),
            _ => why(error),
        })?;
        bytes_left.set(u64::MAX);
        let mut zip = Self {
            archive,
            reader,
            shadowed: Vec::new(),
            encoding: Some(UTF_8),
        };
        let files = || zip.entries().filter(|entry| entry.size() > 0);
        if files().next().is_some() && files().all(|entry| entry.encrypted()) {
            return Err(SkipReason::Locked);
        } else if zip.archive.has_duplicate_names() {
            zip.shadowed = zip.find_shadowed().map_err(|_| SkipReason::Damaged)?;
        }
        Ok(zip)
    }

    fn entries(&self) -> impl Iterator<Item = ZipFileEntry<'_>> {
        (0..self.archive.len()).filter_map(|index| self.archive.by_index_data(index).ok())
    }

    fn shadowed(&self, index: usize) -> Option<&Shadowed> {
        self.shadowed.get(index.checked_sub(self.archive.len())?)
    }

    fn find_shadowed(&self) -> io::Result<Vec<Shadowed>> {
        let mut kept = HashMap::new();
        for (index, entry) in self.entries().enumerate() {
            let place = (index, entry.central_header_start());
            kept.insert(entry.name_raw().to_vec(), place);
        }
        let (mut reader, mut found, mut listing) = (self.reader.borrow_mut(), Vec::new(), [0; 46]);
        let mut at = reader.seek(SeekFrom::Start(self.archive.central_directory_start()))?;
        while reader.read_exact(&mut listing).is_ok() && listing.starts_with(LISTED_ENTRY) {
            let mut name = vec![0; field(&listing, 28, 2) as usize];
            reader.read_exact(&mut name)?;
            let later = kept.get(&name).filter(|(_, kept_at)| *kept_at != at);
            found.extend(later.map(|&(namesake, _)| Shadowed { namesake, listing }));
            reader.seek_relative((field(&listing, 30, 2) + field(&listing, 32, 2)) as i64)?;
            at = reader.stream_position()?;
        }
        Ok(found)
    }
}

impl Entries for Zip {
    fn count(&self) -> usize {
        self.archive.len() + self.shadowed.len()
    }

    fn path(&self, index: usize) -> String {
        let index = self.shadowed(index).map_or(index, |entry| entry.namesake);
        let entry = self.archive.by_index_data(index);
        entry.map_or(String::new(), |entry| name_in(self.encoding, &entry))
    }

    fn packed_size(&self, index: usize) -> Option<u64> {
        let shadowed = self.shadowed(index).map(|it| field(&it.listing, 24, 4));
        shadowed.or_else(|| Some(self.archive.by_index_data(index).ok()?.size()))
    }

    fn is_zip(&self) -> bool {
        true
    }

    fn guess_encoding(&mut self, roster: Option<&Roster>) -> Option<&'static str> {
        let unmarked = || self.entries().filter(|entry| !is_marked_utf8(entry));
        let names = Vec::from_iter(unmarked().flat_map(|it| [it.name_raw(), b"\n"].concat()));
        let guess = Some(encoding::guess(&names)).filter(|&guess| guess != UTF_8)?;
        // Where text is in Windows-1252, a zip's names are in the code page of DOS.
        let mut chosen = Some(guess).filter(|&guess| guess != WINDOWS_1252);
        // The class list settles it: the right encoding spells the students' names. A tie goes to the last.
        if let Some(roster) = roster {
            let others = [EUC_KR, GBK, BIG5, SHIFT_JIS, IBM866, WINDOWS_1252].map(Some);
            let names = |encoding| unmarked().map(move |entry| name_in(encoding, &entry));
            let owned = |&it: &_| names(it).filter(|name| roster.find(name).is_ok()).count();
            let all = others.into_iter().chain([None, chosen]);
            chosen = all.max_by_key(owned).flatten();
        }
        self.encoding = chosen;
        Some(chosen.map_or("IBM437", Encoding::name))
    }

    fn flaw(&self, index: usize) -> Option<SkipReason> {
        let entry = self.archive.by_index_data(index).ok()?;
        entry.is_symlink().then_some(SkipReason::Link)
    }

    fn copy(&mut self, index: usize, most: u64, to: &mut dyn Write) -> Result<(), SkipReason> {
        // The limits were charged for the size that the entry claims, so more than that is not read.
        let size = self.packed_size(index).ok_or(SkipReason::Damaged)?;
        let most = most.min(size.saturating_add(1));
        let mut copy = |entry: &mut dyn Read| match io::copy(&mut entry.take(most), to) {
            Ok(count) if count <= size => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error.into()),
            _ => Err(SkipReason::Damaged),
        };
        if let Some(Shadowed { listing, .. }) = self.shadowed(index) {
            let start = self.archive.offset() + field(listing, 42, 4);
            let options = ZipReadOptions::new()
                .override_crc(field(listing, 16, 4) as u32)
                .override_compressed_size(field(listing, 20, 4))
                .override_uncompressed_size(size);
            let mut reader = self.reader.borrow_mut();
            reader.seek(SeekFrom::Start(start))?;
            let file = read_zipfile_from_stream_with_options(&mut *reader, options);
            return copy(&mut file.map_err(why)?.ok_or(SkipReason::Damaged)?);
        }
        let entry = self.archive.by_index_data(index).map_err(why)?;
        let method = entry.compression();
        match SUPPORTED_COMPRESSION_METHODS.contains(&method) {
            true => copy(&mut self.archive.by_index(index).map_err(why)?),
            false => Err(SkipReason::OtherArchive),
        }
    }

    fn open_zip(&mut self, index: usize, spool: Spool) -> Result<Box<dyn Entries>, SkipReason> {
        let mut file = spool()?;
        self.copy(index, u64::MAX, &mut file)?;
        Ok(Box::new(Zip::open(file)?))
    }
}

fn name_in(encoding: Option<&'static Encoding>, entry: &ZipFileEntry) -> String {
    clean(&match encoding.filter(|_| !is_marked_utf8(entry)) {
        Some(encoding) => encoding.decode_without_bom_handling(entry.name_raw()).0,
        None => entry.name().unwrap_or_default(),
    })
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
    let parts = name.split('/').enumerate().filter(is_name);
    let parts = Vec::from_iter(parts.map(|(_, part)| part));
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
