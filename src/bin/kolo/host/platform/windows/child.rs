//! Processes on Windows: each child starts inside a Job Object, which is ended as a whole.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use kolo::engine::run::host::{Ending, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild, KillOnDrop};

use super::super::{Capture, Launch};
use super::exception;
use super::job::Meter;

type Sink = fn(&mut Capture, &[u8]);

pub struct Child {
    process: Box<dyn ChildWrapper>,
    meter: Meter,
    /// Pipes cannot be polled, so a thread reads each.
    output: Receiver<(Sink, Vec<u8>)>,
}

impl Child {
    pub fn spawn(launch: Launch) -> io::Result<Self> {
        let mut command = launch.command;
        command.stdin(launch.stdin.map_or_else(Stdio::null, Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = CommandWrap::from(command)
            .wrap(KillOnDrop)
            .wrap(JobObject)
            .spawn()?;
        let job = (&*process as &dyn Any).downcast_ref::<JobObjectChild>();
        let (job, first) = job
            .zip(process.process_handle())
            .ok_or(ErrorKind::Unsupported)?;
        let first = (process.id(), first.try_clone_to_owned()?);
        let meter = Meter::new(job.job_handle().clone(), first);
        let (sender, output) = sync_channel(16);
        forward(process.stdout().take(), Capture::stdout, sender.clone());
        forward(process.stderr().take(), Capture::stderr, sender);
        Ok(Self {
            process,
            meter,
            output,
        })
    }

    /// Waits up to `timeout` for output or the exit, and says whether it has exited.
    pub fn pump(&mut self, capture: &mut Capture, timeout: Duration) -> io::Result<bool> {
        match self.output.recv_timeout(timeout) {
            Ok((sink, bytes)) => sink(capture, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(timeout / 10),
        }
        // The inner child, as the job's own wait would include whatever it left running.
        Ok(self.process.inner_mut().try_wait()?.is_some())
    }

    /// What the whole job has used so far.
    pub fn usage(&mut self) -> Usage {
        self.meter.usage()
    }

    /// Ends whatever is left of the job, and collects the rest of the output.
    pub fn finish(mut self, capture: &mut Capture) -> io::Result<(Ending, Usage)> {
        _ = self.process.start_kill();
        // For all of the job: a process that is still dying keeps its files from being removed.
        let status = self.process.wait()?;
        while let Ok((sink, bytes)) = self.output.recv_timeout(Duration::from_secs(1)) {
            sink(capture, &bytes);
        }
        let ending = exception::ending(status.code().unwrap_or_default());
        Ok((ending, self.usage()))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.process.start_kill();
        _ = self.process.wait();
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, sink: Sink, to: SyncSender<(Sink, Vec<u8>)>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if to.send((sink, buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}
