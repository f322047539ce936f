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

/// Removes all that is in `folder`, whatever a solution has made of its permissions. Each folder inside
/// is first moved to the top, as `remove_dir_all` would overflow the stack on thousands of levels.
pub fn empty(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    platform::make_writable(folder);
    let numbered = (0_u64..).map(|number| folder.join(number.to_string()));
    let mut free_names = numbered.filter(|name| name.symlink_metadata().is_err());
    let mut pending = vec![folder.to_owned()];
    while let Some(current) = pending.pop() {
        for entry in fs::read_dir(&current)?.collect::<io::Result<Vec<_>>>()? {
            let mut path = entry.path();
            if !entry.file_type()?.is_dir() {
                // On Windows, a link to a folder is removed as a folder.
                fs::remove_file(&path).or_else(|_| fs::remove_dir(&path))?;
                continue;
            }
            platform::make_writable(&path);
            if current != folder {
                let moved = free_names.next().expect("numbers do not run out");
                fs::rename(&path, &moved)?;
                path = moved;
            }
            pending.push(path);
        }
        if current != folder {
            fs::remove_dir(current)?;
        }
    }
    Ok(())
}

#[test]
fn folders_nested_beyond_any_path_or_stack_are_removed() {
    let scratch = Scratch::new().unwrap();
    let (folder, [inner, outer]) = (
        scratch.folder.clone(),
        ["0", "1"].map(|name| scratch.folder.join(name)),
    );
    fs::create_dir(&inner).unwrap();
    for _ in 0..2000 {
        fs::create_dir(&outer).unwrap();
        fs::rename(&inner, outer.join("deeper")).unwrap();
        fs::rename(&outer, &inner).unwrap();
    }
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    small_stack.spawn(|| drop(scratch)).unwrap().join().unwrap();
    assert!(!folder.exists());
}
