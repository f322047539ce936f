//! macOS and the BSDs. CPU time is known only at the exit, so the wall clock ends a busy loop.

use std::os::fd::OwnedFd;

use kolo::engine::run::host::Usage;
use rustix::process::Pid;

use super::Bounds;

pub const UTF8_LOCALE: &str = "en_US.UTF-8";

/// Only on Linux has a thread a niceness of its own.
pub fn give_way() {}

pub fn exit_event(_: Pid) -> Option<OwnedFd> {
    None
}

pub fn set_backstops(_: Option<Pid>, _: Bounds) {}

pub fn inherited_memory() -> u64 {
    0
}

#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "no safe call lists a process group")]
pub fn other_members(leader: Pid) -> Vec<Pid> {
    let mut ids: [libc::pid_t; 256] = [0; _];
    let size = size_of_val(&ids) as libc::c_int;
    // SAFETY: the call writes at most `size` bytes of ids. What it leaves is zero, which is no id.
    unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), ids.as_mut_ptr().cast(), size) };
    let members = ids.into_iter().filter_map(Pid::from_raw);
    members.filter(|&pid| pid != leader).collect()
}

#[cfg(not(target_os = "macos"))]
pub fn other_members(_: Pid) -> Vec<Pid> {
    Vec::new()
}

#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "no safe call tells a running child's memory")]
pub fn usage(pid: Pid) -> Option<Usage> {
    // SAFETY: the struct is plain integers, and is the one that `RUSAGE_INFO_V0` fills.
    let (status, info) = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let into = (&raw mut info).cast();
        (
            libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V0, into),
            info,
        )
    };
    (status == 0).then(|| Usage {
        bytes: info.ri_resident_size,
        ..Usage::default()
    })
}

#[cfg(not(target_os = "macos"))]
pub fn usage(_: Pid) -> Option<Usage> {
    None
}
