//! The verdict on one run, and a run that failed.

use super::host::{Ending, Limits, Run, Usage};
use crate::Puzzle;
use crate::engine::note::Barrier;
use crate::engine::source::encoding::decode_output;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RTE",
            Self::CompileError => "CE",
        }
    }
}

/// One run, judged. It is small, as thousands may be kept.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub ending: Ending,
    /// The first [`Outcome::KEPT`] bytes.
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub usage: Usage,
    pub barrier: Option<Barrier>,
    /// Whether the warm runner made it, and no fresh process has confirmed it.
    pub is_warm: bool,
    /// Whether it is a time-out that ended by itself, just after the limit.
    pub is_near_the_limit: bool,
}

/// What runtimes say when they give up before kolo sees the memory in use.
const OUT_OF_MEMORY: [&str; 5] = [
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "memory allocation of",
    "runtime: out of memory",
];

fn says_out_of_memory(line: &str) -> bool {
    // An indented line is the trace quoting the source.
    !line.starts_with(' ') && OUT_OF_MEMORY.iter().any(|words| line.contains(words))
}

impl Outcome {
    pub const KEPT: usize = 4096;

    pub fn new(puzzle: &Puzzle, run: &Run) -> Self {
        let Run {
            ending,
            ref stdout,
            usage,
            barrier,
            ..
        } = *run;
        let stderr = String::from_utf8_lossy(&decode_output(&run.stderr)).into_owned();
        let verdict = match ending {
            Ending::TooMuchCpu | Ending::Waited => Verdict::TimeLimit,
            Ending::TooMuchMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            // The answer is one token, so comparing tokens comes down to trimming.
            Ending::Exit(0) if stdout.trim_ascii() == puzzle.answer().as_bytes() => {
                Verdict::Accepted
            }
            Ending::Exit(0) => Verdict::WrongAnswer,
            _ if stderr.lines().any(says_out_of_memory) => Verdict::MemoryLimit,
            Ending::Exit(_) | Ending::Signal(..) => Verdict::RuntimeError,
        };
        let stdout = decode_output(&stdout[..stdout.len().min(Self::KEPT)]);
        Self {
            verdict,
            ending,
            stdout,
            stderr,
            usage,
            barrier,
            is_warm: false,
            is_near_the_limit: false,
        }
    }

    pub fn just_too_slow(self) -> Self {
        Self {
            verdict: Verdict::TimeLimit,
            ending: Ending::TooMuchCpu,
            is_near_the_limit: true,
            ..self
        }
    }

    /// Whether no limit cut it off, so that all it printed is its own doing.
    pub fn ended_itself(&self) -> bool {
        matches!(
            self.verdict,
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
        )
    }

    /// Whether it ran out of time with next to no use of the CPU. A loop on a busy machine uses some.
    pub fn slept(&self, limits: Limits) -> bool {
        self.ending == Ending::Waited && self.usage.cpu < limits.cpu / 10
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The name of the case that failed first.
    pub case: String,
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// Whether shrinking stopped for its budget, with ideas left.
    pub cut_short: bool,
    /// Whether a second run did the same.
    pub repeatable: bool,
}

impl Counterexample {
    pub fn new(case: String, puzzle: Puzzle, outcome: Outcome) -> Self {
        Self {
            case,
            puzzle,
            outcome,
            cut_short: false,
            repeatable: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(code: i32, stdout: &[u8], stderr: &str) -> Verdict {
        let run = Run {
            ending: Ending::Exit(code),
            stdout: stdout.into(),
            stderr: stderr.into(),
            usage: Usage::default(),
            barrier: None,
        };
        Outcome::new(&crate::engine::cases::literal("2 1/1 A"), &run).verdict
    }

    #[test]
    fn tokens_are_compared_with_their_case() {
        let passes = |stdout| verdict(0, stdout, "MemoryError") == Verdict::Accepted;
        assert!(
            [&b"A?"[..], b"A?\n", b"\n A? \r\n\r\n"]
                .into_iter()
                .all(passes)
        );
        assert!(
            ![&b"a?"[..], b"A ?", b"A?\0", b"A?\nA?", b"A\xff", b""]
                .into_iter()
                .any(passes)
        );
    }

    #[test]
    fn only_the_runtime_can_say_that_memory_ran_out() {
        assert_eq!(
            verdict(1, b"", "    f()\nMemoryError"),
            Verdict::MemoryLimit
        );
        let quoted = "    except (MemoryError, X):\nNameError: X";
        assert_eq!(verdict(1, b"", quoted), Verdict::RuntimeError);
    }
}
