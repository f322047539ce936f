//! The system calls that a confined process may make. Any other fails as one that the kernel lacks,
//! which libraries know how to do without.
//!
//! Among those left out are all that open a socket, change a file's mode, owner, times or
//! attributes, leave the process group, or reach another process.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule};

/// Landlock decides which paths these may be given.
#[rustfmt::skip]
const FILES: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_close, SYS_close_range, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_fstatfs, SYS_statfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_linkat, SYS_umask, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_flock, SYS_sendfile, SYS_dup, SYS_dup3, SYS_pipe2, SYS_execve,
    SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// These concern only the caller and its children. A socket can only be one of its own pair.
#[rustfmt::skip]
const OWN: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
    SYS_futex, SYS_membarrier, SYS_rseq, SYS_set_robust_list, SYS_set_tid_address,
    SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_prctl, SYS_personality, SYS_seccomp,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_getitimer,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_sendto, SYS_sendmsg, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrlimit, SYS_setrlimit,
    SYS_getrandom, SYS_uname, SYS_sysinfo,
];

/// Landlock or [`for_signals`] decides whom these may reach.
const SIGNALS: [c_long; 3] = [SYS_kill, SYS_tgkill, SYS_tkill];

/// Older forms of the calls above, which newer processors do without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_link, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// In [`for_signals`], it stands for the id of the process, which is not known beforehand.
pub const OWN_ID: u32 = 0x7fff_2840;

/// `setpgid` takes two arguments. It is allowed with `key` as a third, which only kolo knows: so kolo
/// can give a process its group, and the process cannot leave that group.
pub fn for_all(key: u64) -> BpfProgram {
    let always = [FILES, OWN, OLDER, &SIGNALS].concat();
    let mut calls: Calls = always.into_iter().map(|call| (call, Vec::new())).collect();
    let is = |index, value: c_int| argument(index, Eq, value as u32);
    let masked =
        |index, mask: c_int, value: c_int| argument(index, MaskedEq(mask as u64), value as u32);

    // Before Linux 6.2, Landlock lets a file be emptied as it is opened for reading. And in any version it lets a
    // file be opened in the fourth mode, which neither reads nor writes.
    let opening = |flags| {
        let modes = [O_WRONLY, O_RDWR].map(|mode| masked(flags, O_ACCMODE, mode));
        any_of(
            [masked(flags, O_ACCMODE | O_TRUNC, O_RDONLY)]
                .into_iter()
                .chain(modes),
        )
    };
    calls.insert(SYS_openat, opening(2));
    #[cfg(target_arch = "x86_64")]
    calls.insert(SYS_open, opening(1));

    let namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC;
    let apart = namespaces | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    // With these, a file can signal a process or hold one up. 10 is `F_SETSIG`, and 15 `F_SETOWN_EX`.
    let commands = [F_SETOWN, 10, 15, F_SETLEASE].map(|command| argument(1, Ne, command as u32));
    // A pair of datagram sockets could send to any address.
    let kinds =
        [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| all_of([is(0, AF_UNIX), masked(1, 0xf, kind)]));
    let key = SeccompCondition::new(2, Qword, Eq, key).expect("there is a third argument");
    calls.extend([
        (SYS_clone, all_of([masked(0, apart, 0)])),
        (
            SYS_ioctl,
            any_of(requests.map(|request| is(1, request as c_int))),
        ),
        (SYS_fcntl, all_of(commands)),
        (SYS_socketpair, kinds.concat()),
        (SYS_prlimit64, all_of([is(0, 0)])),
        (
            SYS_setpriority,
            all_of([is(0, PRIO_PROCESS as c_int), is(1, 0)]),
        ),
        (SYS_setpgid, all_of([key])),
    ]);
    compile(
        calls,
        SeccompAction::Errno(ENOSYS as u32),
        SeccompAction::Allow,
    )
}

/// With `fallocate` a process could fill the disk at once. Go's linker does without the call only if
/// the file system is said to lack it. Applied after [`for_all`], this filter's error is the one given.
pub fn for_fallocate() -> BpfProgram {
    let unsupported = SeccompAction::Errno(EOPNOTSUPP as u32);
    compile(
        [(SYS_fallocate, Vec::new())].into(),
        SeccompAction::Allow,
        unsupported,
    )
}

/// Lets a process signal only itself, as `abort` does, and its own group, which is 0.
pub fn for_signals() -> BpfProgram {
    let is_another = || all_of([argument(0, Ne, OWN_ID), argument(0, Ne, 0)]);
    let calls = SIGNALS.map(|call| (call, is_another()));
    compile(
        calls.into(),
        SeccompAction::Allow,
        SeccompAction::Errno(EPERM as u32),
    )
}

/// A call matches if it has no rules, or if any of them holds.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

fn argument(index: u8, test: SeccompCmpOp, value: u32) -> SeccompCondition {
    SeccompCondition::new(index, Dword, test, value.into()).expect("the index is below 6")
}

fn all_of(conditions: impl Into<Vec<SeccompCondition>>) -> Vec<SeccompRule> {
    vec![SeccompRule::new(conditions.into()).expect("there is a condition")]
}

fn any_of(conditions: impl IntoIterator<Item = SeccompCondition>) -> Vec<SeccompRule> {
    let rules = conditions.into_iter().map(|one| all_of([one]));
    rules.flatten().collect()
}

fn compile(calls: Calls, otherwise: SeccompAction, on_match: SeccompAction) -> BpfProgram {
    let processor = std::env::consts::ARCH.try_into();
    processor
        .and_then(|processor| SeccompFilter::new(calls, otherwise, on_match, processor))
        .and_then(BpfProgram::try_from)
        .expect("the filter is valid for both processors that this is built for")
}
