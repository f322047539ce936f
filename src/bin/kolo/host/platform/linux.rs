//! What Linux adds to plain Unix: watching and limiting a process that is already running.

use std::fs;
use std::os::fd::OwnedFd;
use std::time::Duration;

use kolo::engine::run::host::Usage;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self as os, Pid, PidfdFlags, Resource, Rlimit};

use super::Bounds;

pub const UTF8_LOCALE: &str = "C.UTF-8";

/// Lets other work go before the calling thread, and before the processes that it starts.
pub fn give_way() {
    _ = os::nice(5);
}

pub fn exit_event(pid: Pid) -> Option<OwnedFd> {
    os::pidfd_open(pid, PidfdFlags::empty()).ok()
}

/// Limits far above the real ones, for what kolo cannot see: a process that left the group, a
/// growing file, or its own sudden death. A tight cap on memory would stop the JVM, Go and node
/// from starting. With no `pid`, they are the caller's.
pub fn set_backstops(pid: Option<Pid>, bounds: Bounds) {
    let limits = bounds.limits;
    let set = |resource, limit| {
        let (current, maximum) = (Some(limit), Some(limit));
        _ = os::prlimit(pid, resource, Rlimit { current, maximum });
    };
    set(Resource::Cpu, limits.cpu.as_secs() * 2 + 10);
    if let Some(megabytes) = bounds.file_megabytes {
        set(Resource::Fsize, megabytes << 20);
    }
    if bounds.capped {
        set(Resource::Data, (limits.megabytes * 2 + 4096) << 20);
    }
}

/// The rest of the process group that `leader` leads, the oldest first.
pub fn other_members(leader: Pid) -> Vec<Pid> {
    let first = leader.as_raw_pid();
    // Ids are handed out round a circle, so only those from the leader's to the newest need reading.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load
        .split_whitespace()
        .nth(4)
        .and_then(|id| id.parse().ok());
    let age = |id: i32| id.wrapping_sub(first).cast_unsigned();
    let is_younger = |&id: &i32| id != first && newest.is_none_or(|newest| age(id) <= age(newest));
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut members: Vec<Pid> = ids.filter(is_younger).filter_map(Pid::from_raw).collect();
    members.retain(|&pid| stat(pid).is_some_and(|field| field(5) == Some(first as u64)));
    members.sort_by_key(|pid| age(pid.as_raw_pid()));
    members
}

/// A process's numbers, by their place in proc_pid_stat(5).
fn stat(pid: Pid) -> Option<impl Fn(usize) -> Option<u64>> {
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    // The name, field 2, may itself hold spaces and brackets.
    let rest = String::from_utf8_lossy(&stat)
        .rsplit_once(") ")?
        .1
        .to_owned();
    Some(move |number: usize| rest.split(' ').nth(number - 3)?.parse().ok())
}

pub fn usage(pid: Pid) -> Option<Usage> {
    let field = stat(pid)?;
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    Some(Usage {
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        bytes: field(24)? * page_size() as u64,
    })
}

/// A child's peak memory starts at its parent's, so a peak up to this says nothing of the child.
pub fn inherited_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = peak.and_then(|peak| peak.trim_end_matches("kB").trim().parse::<u64>().ok());
    // The kernel's counts are approximate.
    (kibibytes.unwrap_or(0) + 1024) << 10
}
