//! Runs a solution once on one input, and keeps all that it prints.

use std::borrow::Cow;
use std::sync::Arc;

use super::Subject;
use super::build::build;
use super::guard::guarded;
use crate::Puzzle;
use crate::engine::diagnose::{self, CompileError, Slice, crash_line};
use crate::engine::run::host::{Batch, Build, Ending, Host, Limits, Setting};
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::run::trials::Trials;
use crate::engine::source::encoding::decode_output;
use crate::engine::trace::{TracedRun, Tracer};

#[derive(Clone)]
pub struct SingleRun {
    pub input: Puzzle,
    pub verdict: Verdict,
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// Where it crashed, if it says.
    pub line: Option<usize>,
    /// As kolo's copy has it. Empty for a command.
    pub code: Arc<str>,
    /// Its steps, if they were asked for and could be had.
    pub traced: Option<Arc<TracedRun>>,
    /// The steps that led a wrong run astray.
    pub slice: Option<Slice>,
}

/// With `before_tracing`, it is traced as well, once that has seen the plain run.
pub async fn single_run<H: Host>(
    host: &H,
    subject: Subject<'_, H::Program>,
    input: &Puzzle,
    limits: Limits,
    before_tracing: Option<&mut dyn FnMut(&SingleRun)>,
) -> Result<Result<SingleRun, CompileError>, H::Error> {
    let (source, build) = match subject {
        Subject::Ready(program) => (None, Build::of(program)),
        Subject::Source(source) => {
            let mut source = Cow::Borrowed(source);
            match build(host, &mut source, limits).await? {
                Ok(build) => (Some(source), build),
                Err(refusal) => return Ok(Err(CompileError::new(refusal, &source))),
            }
        }
    };
    let source = source.as_deref();
    let batch = Batch {
        inputs: &[input.to_string()],
        limits,
        setting: Setting::FullStderr,
        is_last: &|_, _| true,
    };
    let mut last = None;
    host.run(&build.program, batch, &mut |run| last = Some(run))
        .await?;
    let run = last.expect("a host makes the first run of a batch, or fails");
    let outcome = Outcome::new(input, &run);
    let crashed = source.filter(|_| outcome.verdict == Verdict::RuntimeError);
    let mut tried = SingleRun {
        input: input.clone(),
        verdict: outcome.verdict,
        ending: outcome.ending,
        stdout: decode_output(&run.stdout),
        line: crashed.and_then(|source| crash_line(&outcome.stderr, source)),
        stderr: source.map_or(outcome.stderr.clone(), |source| {
            outcome.stderr.replace(&source.name, &source.users_name)
        }),
        code: source.map_or("", |source| &source.text).into(),
        traced: None,
        slice: None,
    };
    if let (Some(source), Some(show)) = (source, before_tracing) {
        show(&tried);
        let trace = async {
            let Some(tracer) = Tracer::new(host, &build.program, source, limits).await? else {
                return Ok(None);
            };
            let mut trials = Trials::new(host, &build.program, limits);
            diagnose::one_run(&tracer, &mut trials, input, &outcome).await
        };
        if let Some((traced, found)) = guarded(host, trace).await?.flatten() {
            tried.slice = found.filter(|_| outcome.failed()).map(|(_, slice)| slice);
            tried.traced = Some(Arc::new(traced));
        }
    }
    Ok(Ok(tried))
}
