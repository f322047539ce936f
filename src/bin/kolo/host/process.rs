//! One process, with all that it starts, under limits.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use kolo::engine::run::host::{Ending, Limits, Run, Usage};

use super::error::{Error, Result};
use super::platform::{self, Bounds, Capture, Child, Launch};

/// How often limits and Ctrl-C are checked. An exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Each run holds this lock for reading. A run that must be alone holds it for writing.
static MACHINE: RwLock<()> = RwLock::new(());

/// Makes Ctrl-C something to check for, so that kolo can clean up before it ends.
pub fn catch_interrupts() {
    // Without the handler Ctrl-C still works, only less tidily.
    _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    // Past a limit on file sizes, a write then fails with an error, where this signal would kill kolo.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(AtomicBool::new(false)),
    );
}

pub fn check_interrupt() -> Result<()> {
    match INTERRUPTED.load(Ordering::Relaxed) {
        true => Err(Error::Interrupted),
        false => Ok(()),
    }
}

/// Runs a process until it ends, passes a limit, or is no longer wanted. Nothing in its process
/// group outlives the call.
pub fn run(launch: Launch, is_wanted: &dyn Fn() -> bool) -> Result<Run> {
    let name = launch.command.get_program().into();
    let run = supervise(launch, &|| is_wanted() && check_interrupt().is_ok());
    check_interrupt()?;
    run.map_err(|error| Error::CannotRun(name, error.into()))
}

fn supervise(launch: Launch, is_wanted: &dyn Fn() -> bool) -> io::Result<Run> {
    let bounds = launch.bounds;
    let _alone = bounds
        .alone
        .then(|| MACHINE.write().unwrap_or_else(PoisonError::into_inner));
    let _shared = (!bounds.alone).then(|| MACHINE.read().unwrap_or_else(PoisonError::into_inner));

    let mut process = Supervised::spawn(launch)?;
    let (mut capture, stopped) = process.pump(bounds.limits, is_wanted, &|_| false)?;
    let (ending, usage) = process.child.finish(&mut capture)?;
    Ok(run_of(
        capture,
        usage,
        bounds.limits,
        stopped.unwrap_or(ending),
    ))
}

/// A process that is running. It ends, with its group, when this is dropped.
pub struct Supervised {
    child: Child,
    bounds: Bounds,
    /// The CPU time of its earlier turns.
    spent: Duration,
}

impl Supervised {
    pub fn spawn(launch: Launch) -> io::Result<Self> {
        Ok(Self {
            bounds: launch.bounds,
            child: Child::spawn(launch)?,
            spent: Duration::ZERO,
        })
    }

    /// Watches one run of a warm runner. The run counts as an exit with 0 once its output `is_over`. `None` if the
    /// runner itself has exited.
    pub fn supervise(
        &mut self,
        limits: Limits,
        is_over: &dyn Fn(&Capture) -> bool,
    ) -> io::Result<Option<Run>> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let (capture, stopped) = self.pump(limits, &|| check_interrupt().is_ok(), is_over)?;
        let usage = self.usage();
        self.spent += usage.cpu;
        let ending = stopped.or(is_over(&capture).then_some(Ending::Exit(0)));
        Ok(ending.map(|ending| run_of(capture, usage, limits, ending)))
    }

    fn usage(&mut self) -> Usage {
        let usage = self.child.usage();
        Usage {
            cpu: usage.cpu.saturating_sub(self.spent),
            ..usage
        }
    }

    /// Collects its output until it exits, that `is_over`, or it must be stopped for the reason returned.
    fn pump(
        &mut self,
        limits: Limits,
        is_wanted: &dyn Fn() -> bool,
        is_over: &dyn Fn(&Capture) -> bool,
    ) -> io::Result<(Capture, Option<Ending>)> {
        let mut capture = Capture::new(self.bounds.stderr_bytes);
        let start = Instant::now();
        let mut next_look = TICK;
        let mut stopped = None;
        let (mut cpu, mut last_busy) = (Duration::ZERO, start);
        while stopped.is_none() && !self.child.pump(&mut capture, TICK)? && !is_over(&capture) {
            if start.elapsed() >= next_look || capture.stdout.len() > Limits::STDOUT {
                next_look = start.elapsed() + TICK;
                let usage = self.usage();
                if std::mem::replace(&mut cpu, usage.cpu) < usage.cpu {
                    last_busy = Instant::now();
                }
                // On a busy machine a program is slow through no fault of its own, but not idle.
                let is_idle = last_busy.elapsed() > limits.wall / 4;
                let most = limits.wall * if is_idle { 1 } else { self.bounds.patience };
                let waited = start.elapsed() > most || !is_wanted();
                stopped =
                    passed_limit(&capture, usage, limits).or(waited.then_some(Ending::Waited));
            }
        }
        Ok((capture, stopped))
    }
}

fn run_of(capture: Capture, usage: Usage, limits: Limits, ending: Ending) -> Run {
    Run {
        ending: passed_limit(&capture, usage, limits).unwrap_or(ending),
        stdout: capture.stdout,
        stderr: capture.stderr,
        usage,
        barrier: None,
    }
}

fn passed_limit(capture: &Capture, usage: Usage, limits: Limits) -> Option<Ending> {
    if capture.stdout.len() > Limits::STDOUT {
        Some(Ending::TooMuchOutput)
    } else if usage.bytes > limits.megabytes << 20 && usage.bytes > platform::inherited_memory() {
        Some(Ending::TooMuchMemory)
    } else {
        (usage.cpu > limits.cpu).then_some(Ending::TooMuchCpu)
    }
}
