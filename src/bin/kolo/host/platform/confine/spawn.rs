//! Starts a confined process.
//!
//! The standard library would have to fork for that, and to install the filter each time, which
//! together add more than half to a short run. So one thread has the filter and starts every
//! process, which inherits the filter. The process takes on Landlock's rules just before it starts
//! its program, as a thread of kolo's that shared those rules would be within its reach.

#![expect(unsafe_code, reason = "no safe call runs code between vfork and exec")]

use std::ffi::{CString, OsStr, c_char, c_int, c_long, c_void};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::{mem, ptr, thread};

use rustix::process::{self as os, Pid, WaitOptions};
use seccompiler::BpfProgram;

use super::super::{Bounds, linux};
use super::{Confinement, system_calls};

/// All that the new process needs, made beforehand: it shares kolo's memory, so it cannot allocate.
struct Start {
    words: Vec<CString>,
    variables: Vec<CString>,
    folder: Option<CString>,
    streams: [OwnedFd; 3],
    bounds: Bounds,
    niceness: i32,
    confinement: Confinement,
}

type Request = (Start, SyncSender<io::Result<Pid>>);

static SPAWNER: LazyLock<Sender<Request>> = LazyLock::new(|| {
    let (sender, requests) = mpsc::channel::<Request>();
    thread::spawn(move || {
        let mut spawner = Spawner::on_this_thread();
        for (start, reply) in requests {
            _ = reply.send(match &mut spawner {
                Ok(spawner) => spawner.spawn(start),
                Err(error) => Err(io::Error::other(error.to_string())),
            });
        }
    });
    sender
});

impl Confinement {
    /// The process leads a new group. Its program must be given by path, and its environment is only
    /// what was set on `command`.
    pub fn spawn(
        &self,
        command: &Command,
        streams: [OwnedFd; 3],
        bounds: Bounds,
    ) -> io::Result<Pid> {
        let text = |text: &OsStr| CString::new(text.as_bytes());
        let words = [command.get_program()]
            .into_iter()
            .chain(command.get_args());
        let variables = (command.get_envs())
            .filter_map(|(name, value)| Some(text(&[name, value?].join("=".as_ref()))));
        let folder = command.get_current_dir().map(|path| text(path.as_ref()));
        let start = Start {
            words: words.map(text).collect::<Result<_, _>>()?,
            variables: variables.collect::<Result<_, _>>()?,
            folder: folder.transpose()?,
            streams,
            bounds,
            niceness: os::getpriority_process(None)?,
            confinement: self.clone(),
        };
        let (reply, replies) = mpsc::sync_channel(1);
        _ = SPAWNER.send((start, reply));
        replies.recv().map_err(io::Error::other)?
    }
}

struct Spawner {
    /// See [`system_calls::for_all`].
    key: u64,
    /// Each process has this stack until it starts its program.
    stack: Vec<u128>,
}

/// What the new process is given, and where it leaves an error.
struct NewProcess<'a> {
    start: &'a Start,
    key: u64,
    words: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    signal_filter: Option<BpfProgram>,
    error: Option<io::Error>,
}

impl Spawner {
    fn on_this_thread() -> seccompiler::Result<Self> {
        let key = RandomState::new().hash_one(());
        seccompiler::apply_filter(&system_calls::for_all(key))?;
        seccompiler::apply_filter(&system_calls::for_fallocate())?;
        let stack = vec![0; 4096];
        Ok(Self { key, stack })
    }

    fn spawn(&mut self, start: Start) -> io::Result<Pid> {
        let pointers = |texts: &[CString]| {
            let pointers = texts.iter().map(|text| text.as_ptr());
            pointers.chain([ptr::null()]).collect()
        };
        let mut child = NewProcess {
            start: &start,
            key: self.key,
            words: pointers(&start.words),
            variables: pointers(&start.variables),
            signal_filter: (start.confinement.filters_signals).then(system_calls::for_signals),
            error: None,
        };
        let top = self.stack.as_mut_ptr_range().end;
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: with `CLONE_VFORK` this thread waits until the process has started its program or
        // exited, so until then `child` and the stack are that process's alone.
        let id = unsafe { libc::clone(in_child, top.cast(), flags, (&raw mut child).cast()) };
        let id = Pid::from_raw(check(id)? as i32).ok_or(io::ErrorKind::InvalidData)?;
        child.error.map_or(Ok(id), |error| {
            _ = os::waitpid(Some(id), WaitOptions::empty());
            Err(error)
        })
    }
}

extern "C" fn in_child(child: *mut c_void) -> c_int {
    // SAFETY: `Spawner::spawn` passes its `NewProcess`, and does not touch that meanwhile.
    let child = unsafe { &mut *child.cast::<NewProcess>() };
    child.error = child.become_program().err();
    127
}

/// The kernel's `landlock_path_beneath_attr`.
#[repr(C, packed)]
struct PathRule {
    access: u64,
    folder: c_int,
}

impl NewProcess<'_> {
    /// It returns only with an error.
    fn become_program(&mut self) -> io::Result<()> {
        let start = self.start;
        linux::set_backstops(None, start.bounds);
        _ = os::setpriority_process(None, start.niceness);
        os::set_parent_process_death_signal(Some(os::Signal::KILL))?;
        if let Some(folder) = &start.folder {
            os::chdir(&**folder)?;
        }
        let ruleset = c_long::from(start.confinement.ruleset.as_raw_fd());
        // SAFETY: these are bare system calls, and each pointer is to a value that outlives its call.
        unsafe {
            check(libc::syscall(libc::SYS_setpgid, 0, 0, self.key))?;
            for (number, stream) in (0..).zip(&start.streams) {
                check(libc::dup2(stream.as_raw_fd(), number))?;
            }
            // kolo may itself have been given open files.
            let on_exec = libc::CLOSE_RANGE_CLOEXEC;
            check(libc::syscall(libc::SYS_close_range, 3, u32::MAX, on_exec))?;
            // Rust ignores this signal, and that would be inherited.
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            let no_signals: libc::sigset_t = mem::zeroed();
            libc::sigprocmask(libc::SIG_SETMASK, &no_signals, ptr::null_mut());
            if start.confinement.reads_own_proc {
                // It stays open, or the kernel might forget the folder, and the rule with it.
                let folder = libc::open(c"/proc/self".as_ptr(), libc::O_PATH);
                let access = (landlock::AccessFs::ReadFile | landlock::AccessFs::ReadDir).bits();
                let (beneath, rule) = (1, PathRule { access, folder });
                libc::syscall(libc::SYS_landlock_add_rule, ruleset, beneath, &rule, 0);
            }
            check(libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0))?;
        }
        if let Some(filter) = &mut self.signal_filter {
            for step in filter
                .iter_mut()
                .filter(|step| step.k == system_calls::OWN_ID)
            {
                step.k = os::getpid().as_raw_pid().cast_unsigned();
            }
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        // SAFETY: both lists end with a null pointer, and their texts are `start`'s.
        check(unsafe { libc::execve(self.words[0], self.words.as_ptr(), self.variables.as_ptr()) })
            .map(drop)
    }
}

fn check(result: impl Into<c_long>) -> io::Result<c_long> {
    Some(result.into())
        .filter(|&result| result >= 0)
        .ok_or_else(io::Error::last_os_error)
}
