//! A folder of feedback. An update is first written whole beside the old files, and only then moved over them.
//! If the move fails part of the way, the next run finishes it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use kolo::engine::class::FEEDBACK_MARK;

use super::output::{parent, unwritable};
use super::{Cause, Result, input};

const LOCK: &str = ".kolo-lock";
/// An update that is being written. Renaming it to [`WAITING`] makes it count.
const DRAFT: &str = ".kolo-draft";
/// An update that is whole, and has not all been moved into place.
const WAITING: &str = "kolo-update";

/// Each file's path in the folder, and its checksum as kolo wrote it. The mark holds a line for each.
type Written = BTreeMap<String, u32>;

/// Is told the new name of each file that the user had changed, and that is kept.
type OnKept<'a> = &'a mut dyn FnMut(&Path);

pub struct Feedback<'a> {
    folder: &'a Path,
    /// What the folder will hold once the draft is moved into it.
    written: Written,
    _lock: File,
}

/// `None` if `folder` has no mark.
fn written_in(folder: &Path) -> Option<Written> {
    let mark = fs::read_to_string(folder.join(FEEDBACK_MARK)).ok()?;
    let entry = |line: &str| {
        let (sum, path) = line.split_once(' ')?;
        let name = path.strip_prefix("students/").unwrap_or(path);
        let is_inside = !name.contains(['/', '\\', ':']) && name.contains(char::is_alphanumeric);
        is_inside.then_some((path.to_owned(), u32::from_str_radix(sum, 16).ok()?))
    };
    Some(mark.lines().filter_map(entry).collect())
}

impl<'a> Feedback<'a> {
    /// Checks, before any work is done, that `folder` is new, empty or earlier feedback.
    pub fn check(folder: &Path) -> Result<()> {
        // The page's download had no mark in the first releases, and a copy may have lost its hidden files.
        let has_sheet = || {
            let sheet = input::head(&folder.join("grades.csv"), 64);
            sheet.is_ok_and(|start| {
                start.starts_with("\u{feff}student,verdict,passed,total,file,".as_bytes())
            })
        };
        match fs::read_dir(folder).map(|mut entries| entries.next()) {
            Ok(Some(_)) if written_in(folder).is_none() && !has_sheet() => {
                Err(Cause::NotFeedback.at(folder))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(folder, error)),
            _ => Ok(()),
        }
    }

    pub fn begin(folder: &'a Path, on_kept: OnKept) -> Result<Self> {
        let mut options = File::options();
        let options = &*options.append(true).create(true);
        let touch = |name| options.open(folder.join(name));
        // With its mark the folder is known for kolo's, even if kolo is killed.
        let lock = fs::create_dir_all(folder)
            .and_then(|()| touch(FEEDBACK_MARK))
            .and_then(|_| touch(LOCK));
        let lock = lock.map_err(|error| unwritable(folder, error))?;
        // Some network drives have no locks, which is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Cause::FeedbackInUse.at(folder));
        }
        _ = fs::remove_dir_all(folder.join(DRAFT));
        move_into_place(folder, on_kept)?;
        Ok(Self {
            folder,
            written: written_in(folder).unwrap_or_default(),
            _lock: lock,
        })
    }

    /// The files that kolo has written here.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.written.keys().map(String::as_str)
    }

    /// A file of the earlier feedback, if it is there.
    pub fn earlier(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.folder.join(name);
        path.exists()
            .then(|| input::head(&path, u64::MAX))
            .transpose()
    }

    pub fn write(&mut self, path: &str, text: &str) -> Result<()> {
        let file = self.folder.join(DRAFT).join(path);
        let write = || {
            fs::create_dir_all(parent(&file))?;
            let mut file = File::create(&file)?;
            file.write_all(text.as_bytes())?;
            // The grades must outlast a power cut. To wait for each student's page too would be slow.
            if path.contains('/') {
                Ok(())
            } else {
                file.sync_all()
            }
        };
        write().map_err(|error| unwritable(&self.folder.join(path), error))?;
        self.written
            .insert(path.to_owned(), crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    /// `dropped` are earlier files that are no longer wanted. All others stay, unless they are replaced.
    pub fn finish(mut self, dropped: &[String], on_kept: OnKept) -> Result<()> {
        self.written.retain(|path, _| !dropped.contains(path));
        let lines = self.written.iter();
        let lines = lines.map(|(path, sum)| format!("{sum:08x} {path}\n"));
        self.write(FEEDBACK_MARK, &lines.collect::<String>())?;
        let renamed = fs::rename(self.folder.join(DRAFT), self.folder.join(WAITING));
        renamed.map_err(|error| unwritable(self.folder, error))?;
        move_into_place(self.folder, on_kept)
    }
}

impl Drop for Feedback<'_> {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.folder.join(DRAFT));
    }
}

/// Moves a waiting update, if there is one, over the old files. Its mark goes last, so this can be done again.
fn move_into_place(folder: &Path, on_kept: OnKept) -> Result<()> {
    let waiting = folder.join(WAITING);
    let Some(new) = written_in(&waiting) else {
        // A run may have been killed just after it had moved the mark.
        _ = fs::remove_dir(waiting.join("students")).and(fs::remove_dir(&waiting));
        return Ok(());
    };
    let old = written_in(folder).unwrap_or_default();
    let is_as_written = |path: &String| {
        fs::read(folder.join(path)).map(|bytes| old.get(path) == Some(&crc32fast::hash(&bytes)))
    };
    let mut replace = |path: &String| {
        let file = folder.join(path);
        match is_as_written(path) {
            Ok(false) if !path.starts_with('.') => on_kept(&set_aside(&file)?),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        fs::create_dir_all(parent(&file))?;
        fs::rename(waiting.join(path), file)
    };
    // One file that is open in Excel does not hold back the others.
    let mut failure = None;
    for path in new.keys().filter(|path| waiting.join(path).exists()) {
        failure = failure.or(replace(path).err().map(|error| (folder.join(path), error)));
    }
    if let Some((file, error)) = failure {
        return Err(Cause::NotReplaced(error, waiting).at(&file));
    }
    let is_dropped =
        |path: &&String| !new.contains_key(*path) && is_as_written(path).unwrap_or(false);
    for path in old.keys().filter(is_dropped) {
        _ = fs::remove_file(folder.join(path));
    }
    let moved = fs::rename(waiting.join(FEEDBACK_MARK), folder.join(FEEDBACK_MARK));
    moved.map_err(|error| unwritable(folder, error))?;
    _ = fs::remove_dir_all(waiting);
    Ok(())
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| file.with_extension(format!("edited-{number}.{extension}")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &free)?;
    Ok(free)
}
