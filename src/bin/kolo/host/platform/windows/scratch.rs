//! A folder for a solution that no other user can open, and whose path is ASCII. GCC and the JVM see
//! paths through the system's code page, which may lack the letters of the user's name, and so of `%TEMP%`.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::{env, io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;
use windows_sys::Win32::Storage::FileSystem::{CreateDirectoryW, GetShortPathNameW};

pub fn private_folder(prefix: &str) -> io::Result<PathBuf> {
    let make_in = |parent: &Path| {
        let mut builder = tempfile::Builder::new();
        let made = (builder.prefix(prefix).disable_cleanup(true)).make_in(parent, make_private);
        made.map(|made| made.path().to_owned())
    };
    let usual = std::path::absolute(env::temp_dir())?;
    let is_ascii = |path: &PathBuf| path.as_os_str().is_ascii();
    // A missing `%TEMP%` is an error that the user should hear of.
    if is_ascii(&usual) || !usual.is_dir() {
        return make_in(&usual);
    }
    // A disk may keep no short names. Every user may make a folder in these two.
    let shared = ["ProgramData", "PUBLIC"]
        .into_iter()
        .filter_map(env::var_os);
    let parents = short_name(&usual).into_iter().chain(shared.map(Into::into));
    parents
        .filter(is_ascii)
        .find_map(|parent| make_in(&parent).ok())
        .map_or_else(|| make_in(&usual), Ok)
}

/// The folder inherits no rights. It, and all that is put in it, is open only to its owner, the
/// system and the administrators.
#[expect(unsafe_code, reason = "a folder's rights have no safe wrapper")]
fn make_private(path: &Path) -> io::Result<()> {
    let rights = windows_sys::w!("D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)");
    let mut attributes = SECURITY_ATTRIBUTES {
        nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
        ..Default::default()
    };
    // SAFETY: both texts end in a zero. The first call makes the descriptor that the last frees.
    unsafe {
        let is_made = ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rights,
            SDDL_REVISION_1,
            &mut attributes.lpSecurityDescriptor,
            ptr::null_mut(),
        ) != 0
            && CreateDirectoryW(wide(path).as_ptr(), &attributes) != 0;
        let result = is_made.then_some(()).ok_or_else(io::Error::last_os_error);
        LocalFree(attributes.lpSecurityDescriptor);
        result
    }
}

fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

/// The same path in the 8.3 form of MS-DOS.
#[expect(unsafe_code, reason = "short names have no safe wrapper")]
fn short_name(path: &Path) -> Option<PathBuf> {
    let long = wide(path);
    let mut short = [0; 260];
    // SAFETY: `long` ends in a zero, and the call writes no more than the length that it is given.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|_| length < 260)?;
    (!short.is_empty()).then(|| OsString::from_wide(short).into())
}
