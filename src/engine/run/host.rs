//! All that the engine asks of the machine that it runs on: build this text, run it on these inputs.
//!
//! The methods are `async` because a browser can only wait that way. The command's host blocks
//! inside them instead, so it needs no runtime.

use std::ops::Range;
use std::time::Duration;

use crate::engine::note::{Barrier, Note};
use crate::engine::source::Source;
use crate::engine::source::language::Language;

#[expect(
    async_fn_in_trait,
    reason = "one thread polls the engine, so its futures need not be Send"
)]
pub trait Host {
    /// Something that is ready to run.
    type Program;
    /// The host's own failure, or a request to stop. It is never a verdict.
    type Error;

    /// Whether runs are processes, which go side by side and whose CPU time is known exactly.
    const HAS_PROCESSES: bool = false;

    /// The ordinary build, on which the verdict rests.
    async fn build(
        &self,
        source: &Source,
        limits: Limits,
    ) -> Result<Result<Build<Self::Program>, Refusal>, Self::Error>;

    /// The host's own rule that a compiler seems to have come up against, by what the compiler `said`.
    fn barrier_to_build(&self, _said: &str) -> Option<Barrier> {
        None
    }

    /// Another build of `program` that traps faults, if one can be had. It must be known to start,
    /// so that any trap is the program's own.
    async fn build_checked(
        &self,
        _program: &Self::Program,
    ) -> Result<Option<Build<Self::Program>>, Self::Error> {
        Ok(None)
    }

    /// The syntax tree of `text`, or nothing if the host has no parser for it.
    async fn parse(
        &self,
        _language: Language,
        _text: &str,
    ) -> Result<Vec<SyntaxNode>, Self::Error> {
        Ok(Vec::new())
    }

    /// A build of a traced copy of `plain`, which need not be fast. Both stay ready to run.
    async fn build_traced(
        &self,
        _plain: &Self::Program,
        _copy: &Source,
        _limits: Limits,
    ) -> Result<Option<Self::Program>, Self::Error> {
        Ok(None)
    }

    /// Hands each run of `batch` to `ran`, in order. No run may see anything that another left.
    async fn run(
        &self,
        program: &Self::Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Self::Error>;

    /// Starts a runner that can make one run of `program` after another, and says whether there is one.
    fn warm_up(&self, _program: &Self::Program) -> bool {
        false
    }

    /// A run by the warm runner. `None` if the runner cannot tell what a fresh process would have done.
    async fn run_warm(
        &self,
        _program: &Self::Program,
        _input: &str,
        _limits: Limits,
    ) -> Result<Option<Run>, Self::Error> {
        Ok(None)
    }

    /// Does `work`, and says whether it came to its end without a panic.
    fn survives(&self, work: &mut dyn FnMut()) -> bool {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).is_ok()
    }

    /// Fails if even an empty program would, so that a broken host is not blamed on the learner.
    async fn check_toolchain(
        &self,
        _language: Language,
        _limits: Limits,
    ) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A node of a syntax tree. They come in document order, each parent before its children.
#[derive(Clone, Debug)]
pub struct SyntaxNode {
    pub kind: String,
    /// What it is to its parent, or nothing.
    pub field: String,
    /// Whether it is more than a keyword or a mark.
    pub is_named: bool,
    pub depth: usize,
    pub bytes: Range<usize>,
}

pub struct Build<P> {
    pub program: P,
    /// What the compiler said.
    pub warnings: String,
    /// Such as `C++20`, if it needed a later version of the language than an online judge's default.
    pub newer_standard: Option<String>,
    pub sanitizers: Sanitizers,
    /// Why it may not behave as a judge's build would.
    pub doubt: Option<Note>,
}

/// What became of the checks that trap errors of memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sanitizers {
    On,
    Absent,
    /// The checked program was built, but hung or died before its own code ran.
    Broken,
}

impl<P> Build<P> {
    /// A build of which there is nothing more to say.
    pub fn of(program: P) -> Self {
        Self {
            program,
            warnings: String::new(),
            newer_standard: None,
            sanitizers: Sanitizers::Absent,
            doubt: None,
        }
    }
}

/// Why a source did not build.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The compiler's own words, whole.
    Said(String),
    TooSlow(Duration),
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub inputs: &'a [String],
    pub limits: Limits,
    pub setting: Setting,
    /// Whether the run of the input at this index ends the batch. Any thread may ask, in any order.
    pub is_last: &'a (dyn Fn(usize, &Run) -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Usual,
    /// For someone who will read all that it says on stderr.
    FullStderr,
    /// With no other run or build of kolo's going on.
    Alone,
    /// With the input in the files that the source names, even if it is not known to need them.
    WithFiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// Looser than `cpu`: it is only for programs that wait.
    pub wall: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// The bytes that a run may print.
    pub const STDOUT: usize = 1 << 20;

    pub fn new(cpu: Duration, megabytes: u64) -> Self {
        let wall = cpu + (cpu / 2).max(Duration::from_millis(1500));
        Self {
            cpu,
            wall,
            megabytes,
        }
    }

    /// These limits, with a language's allowances.
    pub fn allowing_for(self, language: Language) -> Self {
        let ((times, seconds), (factor, megabytes)) = language.allowances();
        Self::new(
            self.cpu * times + Duration::from_secs(seconds),
            self.megabytes * factor + megabytes,
        )
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(Duration::from_secs(1), 128)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only the start and the end are kept, as a stack trace may be at either.
    pub stderr: Vec<u8>,
    pub usage: Usage,
    pub barrier: Option<Barrier>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    /// With the system's name for it, where that is known.
    Signal(i32, Option<&'static str>),
    TooMuchCpu,
    /// The wall clock ran out before the CPU limit did.
    Waited,
    TooMuchMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
}

#[test]
fn allowances_are_those_of_boj() {
    let limits = Language::ALL.map(|language| Limits::default().allowing_for(language));
    assert_eq!(
        limits.map(|limits| limits.cpu.as_secs()),
        [1, 1, 5, 3, 5, 1, 3, 3]
    );
    assert_eq!(
        limits.map(|limits| limits.megabytes),
        [128, 128, 288, 272, 256, 144, 640, 272]
    );
}
