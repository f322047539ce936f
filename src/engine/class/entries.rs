//! What a folder and a zip have in common.

use std::io::{self, Read, Seek, Write};

use super::{Roster, SkipReason};

/// A folder on a disk, or a zip: a flat list of all that is in it.
pub trait Entries {
    fn count(&self) -> usize;
    /// From its top, parted by `/`. A folder's ends with one.
    fn path(&self, index: usize) -> String;
    /// The size that a zip gives for an entry.
    fn packed_size(&self, _index: usize) -> Option<u64> {
        None
    }
    /// Only a zip has limits.
    fn is_zip(&self) -> bool {
        false
    }
    /// Settles how names that are not UTF-8 are read, and returns the encoding if there are any.
    fn guess_encoding(&mut self, roster: Option<&Roster>) -> Option<&'static str>;
    /// Why an entry cannot be read, if that is known without trying.
    fn flaw(&self, index: usize) -> Option<SkipReason>;
    /// Copies up to `most` bytes of a file.
    fn copy(&mut self, index: usize, most: u64, to: &mut dyn Write) -> Result<(), SkipReason>;
    fn open_zip(&mut self, index: usize, spool: Spool) -> Result<Box<dyn Entries>, SkipReason>;
}

pub trait Seekable: Read + Write + Seek {}
impl<T: Read + Write + Seek> Seekable for T {}

/// Makes an empty place for a zip from inside another, which must be whole before it can be read.
pub type Spool = fn() -> io::Result<Box<dyn Seekable>>;
