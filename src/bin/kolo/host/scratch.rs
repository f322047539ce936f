//! A solution's own folder, which only the user can open, and which is removed when it is dropped.
//! It holds the folder `build`, and beside that a folder for each worker's runs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use kolo::engine::source::encoding::decode_output;

use super::error::{Result, no_scratch};
use super::platform;

pub const BUILD: &str = "build";

pub struct Scratch {
    /// As programs will print it.
    pub folder: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = platform::private_folder("kolo-").and_then(|path| platform::real_path(&path));
        Ok(Self {
            folder: folder.map_err(no_scratch)?,
        })
    }

    /// `text` from a compiler or a stack trace, with these folders left out of its paths.
    pub fn hide_in(&self, text: &[u8]) -> String {
        let (text, folder) = (decode_output(text), self.folder.to_string_lossy());
        let text = String::from_utf8_lossy(&text);
        let mut parts = text.split(&*folder);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let part = part.trim_start_matches(['/', '\\']);
            let inside = (part.strip_prefix("run-").or(part.strip_prefix(BUILD)))
                .and_then(|rest| rest.split_once(['/', '\\']));
            text += inside.map_or(part, |(_, rest)| rest);
        }
        text
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = empty(&self.folder).and_then(|()| fs::remove_dir(&self.folder));
    }
}

/// Removes all that is in `folder`, whatever a solution has made of its permissions.
pub fn empty(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    platform::make_writable(folder);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(&path)
                .or_else(|_| empty(&path).and_then(|()| fs::remove_dir(&path)))?;
        } else {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}
