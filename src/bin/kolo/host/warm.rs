//! A JVM or a Python that stays up, and makes one run of a solution after another.
//!
//! For each byte on its stdin, `Warm.java` or `warm.py` makes a run on the file `../run-warm.in`. After each run,
//! and once at its start, the runner writes [`MARK`] and a line to both stdout and stderr. The line on stdout has
//! the exit code and the peak of memory. Any other text there means that the run must be made afresh.

use std::io::{self, PipeWriter, Write};
use std::time::Duration;

use kolo::engine::run::host::{Ending, Limits, Run};

use super::platform::{Bounds, Capture, Launch};
use super::process::Supervised;
use super::run_folder::RunFolder;

const MARK: &[u8] = b"\x1ekolo ";

pub struct Runner {
    process: Supervised,
    orders: PipeWriter,
    place: RunFolder,
    is_up: bool,
}

impl Runner {
    /// It does not wait for the runner to be up.
    pub fn start(mut launch: Launch, mut place: RunFolder) -> io::Result<Self> {
        place.prepare("")?;
        let (heard, orders) = io::pipe()?;
        launch.stdin = Some(heard.into());
        let process = Supervised::spawn(launch)?;
        Ok(Self {
            process,
            orders,
            place,
            is_up: false,
        })
    }

    /// After anything but an exit, the runner is of no more use.
    pub fn run(&mut self, input: &str, limits: Limits) -> Option<Run> {
        if !self.is_up {
            let patient = Bounds::for_tool(Duration::from_secs(10)).limits;
            self.is_up = self.wait(patient)?.ending == Ending::Exit(0);
            self.is_up.then_some(())?;
        }
        self.place.prepare(input).ok()?;
        self.orders.write_all(b"\n").ok()?;
        self.wait(limits)
    }

    fn wait(&mut self, limits: Limits) -> Option<Run> {
        let is_over =
            |said: &Capture| mark_in(&said.stdout).is_some() && mark_in(&said.stderr).is_some();
        let mut run = self.process.supervise(limits, &is_over).ok()??;
        if run.ending == Ending::Exit(0) {
            let last = run.stdout.split_off(mark_in(&run.stdout)?);
            run.stderr.truncate(mark_in(&run.stderr)?);
            let (code, peak) = str::from_utf8(&last[MARK.len()..])
                .ok()?
                .trim()
                .split_once(' ')?;
            // A JVM says 0, as it cannot tell one run's memory from its own.
            run.usage.bytes = peak.parse().ok()?;
            run.ending = match run.usage.bytes > limits.megabytes << 20 {
                true => Ending::TooMuchMemory,
                false => Ending::Exit(code.parse().ok()?),
            };
        }
        Some(run)
    }
}

/// Where the mark starts, if it has ended `said`.
fn mark_in(said: &[u8]) -> Option<usize> {
    let from = said.len().saturating_sub(64);
    let at = from + said[from..].iter().rposition(|&byte| byte == MARK[0])?;
    (said[at..].starts_with(MARK) && said.ends_with(b"\n")).then_some(at)
}
