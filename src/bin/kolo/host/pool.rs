//! Runs a program on many inputs, several at a time, with the result of running them in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread;

use kolo::engine::run::host::{Batch, Ending, Run, Setting};

use super::error::{Result, no_scratch};
use super::platform::{Confinement, Launch};
use super::process;
use super::program::Program;
use super::run_folder::RunFolder;
use super::{shortage, too_old};

/// Hands each run to `ran` when its turn has come. What ran ahead of the batch's last is dropped,
/// so that the number of jobs changes nothing.
pub fn run(program: &Program, batch: Batch, jobs: usize, ran: &mut dyn FnMut(Run)) -> Result<()> {
    let pool = &Pool {
        program,
        batch,
        next: AtomicUsize::new(0),
        end: AtomicUsize::new(batch.inputs.len()),
    };
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        let spawn = |(worker, sender)| {
            scope.spawn(move || {
                pool.work(worker, sender)
                    .inspect_err(|_| pool.end.store(0, Relaxed))
            })
        };
        let senders = vec![sender; jobs.min(batch.inputs.len())].into_iter();
        let workers: Vec<_> = senders.enumerate().map(spawn).collect();
        let (mut early, mut turn) = (BTreeMap::new(), 0);
        for (index, run) in receiver {
            early.insert(index, run);
            while let Some(run) = early.remove(&turn).filter(|_| pool.wants(turn)) {
                ran(run);
                turn += 1;
            }
        }
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().try_for_each(join)
    })
}

struct Pool<'a> {
    program: &'a Program,
    batch: Batch<'a>,
    /// The index of the next input to start.
    next: AtomicUsize,
    /// No input from this index on is wanted.
    end: AtomicUsize,
}

impl Pool<'_> {
    fn wants(&self, index: usize) -> bool {
        index < self.end.load(Relaxed)
    }

    fn work(&self, worker: usize, runs: Sender<(usize, Run)>) -> Result<()> {
        let with_files = self.batch.setting == Setting::WithFiles;
        let (mut place, confinement) = self.program.place(&worker.to_string(), with_files)?;
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            if !self.wants(index) {
                return Ok(());
            }
            let run = self.run_in(&mut place, confinement.as_ref(), index)?;
            if (self.batch.is_last)(index, &run) {
                self.end.fetch_min(index + 1, Relaxed);
            }
            _ = runs.send((index, run));
        }
    }

    fn run_in(
        &self,
        place: &mut RunFolder,
        confinement: Option<&Confinement>,
        index: usize,
    ) -> Result<Run> {
        let stdin = place
            .prepare(&self.batch.inputs[index])
            .map_err(no_scratch)?;
        let launch = Launch {
            command: self.program.start(place),
            stdin: Some(stdin.into()),
            bounds: self.program.bounds(self.batch.limits, self.batch.setting),
            confinement,
        };
        let run = process::run(launch, &|| self.wants(index))?;
        let run = self.program.in_users_terms(run);
        if run.ending != Ending::Exit(0) {
            let said = String::from_utf8_lossy(&run.stderr);
            shortage::check_run(&said, &place.folder)?;
            if let Some(project) = self.program.project() {
                too_old::check(project.toolchain, &project.source, &said)?;
            }
        }
        Ok(run)
    }
}
