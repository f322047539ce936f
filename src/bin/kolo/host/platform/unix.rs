//! Processes on Unix: each child leads a process group, which is killed as a whole.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use kolo::engine::run::host::{Ending, Usage};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{self as os, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::other_unix as system;
use super::{Capture, Launch, STACK_BYTES};

pub use system::{UTF8_LOCALE, give_way, inherited_memory};

/// An open file or pipe.
pub type Stream = OwnedFd;

pub const HAS_DEV_STDIN: bool = true;
pub const CAN_FORK: bool = true;
/// Whether a child's stack is as deep as [`prepare_to_spawn`] asks.
pub const INHERITS_STACK: bool = true;
/// Whether the JVM can be given any name on its command line.
pub const HAS_UNICODE_ARGUMENTS: bool = true;
pub const FINDS_LIBRARIES_ON_PATH: bool = false;
/// The variables that a solution still needs from the user's environment.
pub const KEPT_VARIABLES: &[&str] = &[
    "PATH",
    "HOME",
    "JAVA_HOME",
    "PYTHONHOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
];

pub fn prepare_to_spawn() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES.into()), (Resource::Core, 0)] {
        let maximum = os::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        _ = os::setrlimit(resource, Rlimit { current, maximum });
    }
}

/// On Unix a program inherits the size of its stack, so its file needs no change.
pub fn deepen_stack(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn private_folder(prefix: &str) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(prefix)
        .permissions(PermissionsExt::from_mode(0o700));
    Ok(builder.tempdir()?.keep())
}

pub fn find_command(name: &Path) -> Option<PathBuf> {
    which::which(name).ok()
}

/// The path as programs will print it.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// A confined linker cannot do this itself.
pub fn make_executable(file: &Path) {
    _ = std::fs::set_permissions(file, PermissionsExt::from_mode(0o700));
}

/// Gives a folder back to its owner, whatever a solution made of its permissions.
pub fn make_writable(folder: &Path) {
    _ = std::fs::set_permissions(folder, PermissionsExt::from_mode(0o700));
}

fn signal_name(number: i32) -> Option<&'static str> {
    let names = [
        (Signal::SEGV, "SIGSEGV"),
        (Signal::ABORT, "SIGABRT"),
        (Signal::FPE, "SIGFPE"),
        (Signal::ILL, "SIGILL"),
        (Signal::BUS, "SIGBUS"),
        (Signal::TRAP, "SIGTRAP"),
        (Signal::KILL, "SIGKILL"),
        (Signal::XFSZ, "SIGXFSZ"),
    ];
    let known = names.iter().find(|(signal, _)| signal.as_raw() == number);
    known.map(|&(_, name)| name)
}

/// Most runs are over before the first search for their other processes, and so pay nothing for it.
const SEARCH_INTERVAL: Duration = Duration::from_millis(40);

pub struct Child {
    pid: Pid,
    /// After that, its id may be somebody else's.
    is_reaped: bool,
    /// stdout and stderr, while they are open.
    pipes: [Option<PipeReader>; 2],
    /// Readable once the process has exited, where the system has such a thing.
    exit: Option<OwnedFd>,
    waited_before: bool,
    started: Instant,
    /// When to look for the group's other members again, and what the last look found.
    next_search: Duration,
    others: Vec<Pid>,
    /// The most that the group was seen to use. Reaping tells nothing of a member that was killed.
    seen: Usage,
}

impl Child {
    pub fn spawn(launch: Launch) -> io::Result<Self> {
        let Launch {
            mut command,
            stdin,
            bounds,
            confinement,
        } = launch;
        let stdin = stdin.map_or_else(|| File::open("/dev/null").map(Stream::from), Ok)?;
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        let pid = if let Some(confinement) = confinement {
            confinement.spawn(
                &command,
                [stdin, to_stdout.into(), to_stderr.into()],
                bounds,
            )?
        } else {
            command.stdin(stdin).stdout(to_stdout).stderr(to_stderr);
            let pid = Pid::from_child(&command.process_group(0).spawn()?);
            system::set_backstops(Some(pid), bounds);
            pid
        };
        Ok(Self {
            pid,
            is_reaped: false,
            pipes: [Some(stdout), Some(stderr)],
            exit: system::exit_event(pid),
            waited_before: false,
            started: Instant::now(),
            next_search: SEARCH_INTERVAL,
            others: Vec::new(),
            seen: Usage::default(),
        })
    }

    /// Waits up to `timeout` for output or the exit, and says whether it has exited.
    pub fn pump(&mut self, capture: &mut Capture, timeout: Duration) -> io::Result<bool> {
        match (&self.exit, std::mem::replace(&mut self.waited_before, true)) {
            // Most runs end within the first wait, with their output safe in the pipes, and
            // being woken once is cheaper than being woken for each write.
            (Some(exit), false) => wait_for(&mut [PollFd::new(exit, PollFlags::IN)], timeout)?,
            // Nothing is left that would tell of the exit, which is probably a moment away.
            (None, _) if self.pipes.iter().all(Option::is_none) => std::thread::sleep(timeout / 50),
            _ => _ = self.read(capture, timeout)?,
        }
        // The process is not reaped yet, so that its group can still be killed by id.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(retry_on_intr(|| os::waitid(WaitId::Pid(self.pid), peek))?.is_some())
    }

    /// What the whole group has used so far, as far as the system can tell.
    pub fn usage(&mut self) -> Usage {
        if self.started.elapsed() >= self.next_search {
            self.next_search = self.started.elapsed() + SEARCH_INTERVAL;
            self.others = system::other_members(self.pid);
        }
        let mut now = Usage::default();
        // Parents first, so that a child that is reaped meanwhile is not counted twice.
        let members = [&self.pid].into_iter().chain(&self.others);
        for used in members.filter_map(|&pid| system::usage(pid)) {
            now.cpu += used.cpu;
            now.bytes += used.bytes;
        }
        self.seen = Usage {
            cpu: self.seen.cpu.max(now.cpu),
            bytes: self.seen.bytes.max(now.bytes),
        };
        self.seen
    }

    /// Kills whatever is left of the group, and collects the rest of the output.
    pub fn finish(mut self, capture: &mut Capture) -> io::Result<(Ending, Usage)> {
        let (status, used) = self.kill_and_reap()?;
        self.exit = None;
        // A process that left the group may hold the pipes open, so take only what is there.
        for _ in 0..256 {
            if !self.read(capture, Duration::ZERO)? {
                break;
            }
        }
        let ending = match status.signal() {
            Some(signal) => Ending::Signal(signal, signal_name(signal)),
            None => Ending::Exit(status.code().unwrap_or_default()),
        };
        Ok((
            ending,
            Usage {
                cpu: used.cpu.max(self.seen.cpu),
                bytes: used.bytes.max(self.seen.bytes),
            },
        ))
    }

    fn kill_and_reap(&mut self) -> io::Result<(ExitStatus, Usage)> {
        if std::mem::replace(&mut self.is_reaped, true) {
            return Err(Errno::CHILD.into());
        }
        _ = os::kill_process_group(self.pid, Signal::KILL);
        _ = os::kill_process(self.pid, Signal::KILL);
        reap(self.pid)
    }

    /// Reads once from each pipe that is ready, and says whether any was.
    fn read(&mut self, capture: &mut Capture, timeout: Duration) -> io::Result<bool> {
        let pipes = self.pipes.iter().flatten();
        let mut events: Vec<_> = pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        events.extend(
            self.exit
                .iter()
                .map(|exit| PollFd::new(exit, PollFlags::IN)),
        );
        wait_for(&mut events, timeout)?;
        let ready: Vec<_> = events
            .iter()
            .map(|event| !event.revents().is_empty())
            .collect();

        let mut any = false;
        let mut buffer = [0; 16 << 10];
        let sinks = [Capture::stdout, Capture::stderr];
        let open = self
            .pipes
            .iter_mut()
            .zip(sinks)
            .filter(|(pipe, _)| pipe.is_some());
        for ((pipe, sink), _) in open.zip(ready).filter(|&(_, ready)| ready) {
            any = true;
            match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
                0 => *pipe = None,
                count => sink(capture, &buffer[..count]),
            }
        }
        Ok(any)
    }
}

#[expect(
    unsafe_code,
    reason = "no safe call tells what a process has used, by its id"
)]
fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: the struct is plain integers.
    let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to values of the types that the call fills.
    while unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        cpu: time(used.ru_utime) + time(used.ru_stime),
        bytes: used.ru_maxrss as u64 * unit,
    };
    Ok((ExitStatus::from_raw(status), usage))
}

fn wait_for(events: &mut [PollFd], timeout: Duration) -> io::Result<()> {
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    Ok(retry_on_intr(|| poll(events, Some(&timeout))).map(drop)?)
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.kill_and_reap();
    }
}
