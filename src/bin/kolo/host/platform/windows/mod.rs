//! Windows, made to treat a solution as Linux does.

mod child;
mod exception;
mod job;
mod scratch;
mod stack;

use std::io;
use std::path::{Path, PathBuf};

use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

pub use child::Child;
pub use scratch::private_folder;
pub use stack::deepen_stack;

/// An open file or pipe.
pub type Stream = std::os::windows::io::OwnedHandle;

pub const HAS_DEV_STDIN: bool = false;
pub const CAN_FORK: bool = false;
pub const INHERITS_STACK: bool = false;
pub const HAS_UNICODE_ARGUMENTS: bool = false;
pub const FINDS_LIBRARIES_ON_PATH: bool = true;
pub const UTF8_LOCALE: &str = "C.UTF-8";
/// Python and node cannot seed their random numbers without `SYSTEMROOT`.
pub const KEPT_VARIABLES: &[&str] = &[
    "PATH",
    "PATHEXT",
    "COMSPEC",
    "PYTHONHOME",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "APPDATA",
    "USERPROFILE",
];

#[expect(unsafe_code, reason = "the error mode has no safe wrapper")]
pub fn prepare_to_spawn() {
    // Children inherit this. Without it, a crash waits on a dialog and looks like a time-out.
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Not `canonicalize`: compilers and the JVM do not take its `\\?\` paths.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// As in the Command Prompt, the current folder comes before the `PATH`.
pub fn find_command(name: &Path) -> Option<PathBuf> {
    let found = which::which(Path::new(".").join(name)).or_else(|_| which::which(name));
    found.ok()
}

/// A read-only file cannot be removed on every file system.
#[expect(
    clippy::permissions_set_readonly_false,
    reason = "here it only clears an attribute"
)]
pub fn make_writable(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let permissions = entry.metadata().map(|about| about.permissions());
        if let Some(mut permissions) = permissions.ok().filter(|now| now.readonly()) {
            permissions.set_readonly(false);
            _ = std::fs::set_permissions(entry.path(), permissions);
        }
    }
}

pub fn make_executable(_: &Path) {}

pub fn give_way() {}

pub fn inherited_memory() -> u64 {
    0
}
