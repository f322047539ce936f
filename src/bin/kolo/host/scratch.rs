//! A solution's own folder, which is removed when it is dropped.

use std::path::PathBuf;

use kolo::engine::source::encoding::decode_output;
use tempfile::TempDir;

use super::error::{Result, no_scratch};
use super::platform;

pub struct Scratch {
    _guard: TempDir,
    /// As programs will print it.
    pub folder: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let guard = platform::scratch_folder("kolo-").map_err(no_scratch)?;
        let folder = platform::real_path(guard.path()).map_err(no_scratch)?;
        Ok(Self {
            _guard: guard,
            folder,
        })
    }

    /// `text` from a compiler or a stack trace, with this folder left out of its paths.
    pub fn hide_in(&self, text: &[u8]) -> String {
        let (text, folder) = (decode_output(text), self.folder.to_string_lossy());
        let text = String::from_utf8_lossy(&text);
        let mut parts = text.split(&*folder);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let part = part.trim_start_matches(['/', '\\']);
            let inside = part
                .strip_prefix("run-")
                .and_then(|rest| rest.split_once(['/', '\\']));
            text += inside.map_or(part, |(_, rest)| rest);
        }
        text
    }
}
