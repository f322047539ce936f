//! The engine on a host that only pretends, and what the tests of its parts share.

mod diagnose;
mod events;
mod model;
mod panics;
mod search;
mod time_outs;
mod warm;

use std::cell::Cell;
use std::convert::Infallible;

pub use model::{Fault, model};

use super::{Plan, Subject, judge};
use crate::Puzzle;
use crate::engine::cases::{SAMPLES, literal};
use crate::engine::diagnose::MOST_RUNS;
use crate::engine::report::{Phase, Report};
use crate::engine::run::host::{Batch, Build, Ending, Host, Limits, Refusal, Run, Usage};
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;
use crate::engine::source::language::Language;

/// What a program prints, or else what it dies saying. `hang` is a time-out.
pub type Printed = Result<String, String>;

type Fresh<'a> = Box<dyn Fn(&Puzzle, Limits) -> Run + 'a>;

/// A host on which every source is one program.
pub struct Pretend<'a> {
    fresh: Fresh<'a>,
    /// What a warm runner makes of the program, if there is one.
    runner: Option<&'a dyn Fn(&Puzzle) -> Printed>,
}

impl Host for Pretend<'_> {
    type Program = ();
    type Error = Infallible;

    const HAS_PROCESSES: bool = true;

    async fn build(&self, _: &Source, _: Limits) -> Result<Result<Build<()>, Refusal>, Infallible> {
        Ok(Ok(Build::of(())))
    }

    async fn run(
        &self,
        _: &(),
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Infallible> {
        for (index, input) in batch.inputs.iter().enumerate() {
            let run = (self.fresh)(&literal(input), batch.limits);
            let is_last = (batch.is_last)(index, &run);
            ran(run);
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn warm_up(&self, _: &()) -> bool {
        self.runner.is_some()
    }

    async fn run_warm(&self, _: &(), input: &str, _: Limits) -> Result<Option<Run>, Infallible> {
        Ok(self.runner.map(|runner| run_of(runner(&literal(input)))))
    }
}

impl<'a> Pretend<'a> {
    pub fn new(program: impl Fn(&Puzzle) -> Printed + 'a) -> Self {
        Self::running(move |input, _| run_of(program(input)))
    }

    fn running(run: impl Fn(&Puzzle, Limits) -> Run + 'a) -> Self {
        Self {
            fresh: Box::new(run),
            runner: None,
        }
    }
    pub fn trials(&self) -> Trials<'_, Self> {
        Trials::new(self, &(), Limits::default())
    }

    pub fn judge(&self, plan: &Plan, on_event: &mut dyn FnMut(&Report)) -> Report {
        let source = Source::new("a.py", "", Language::Python);
        let mut report = Report::new("a.py".into(), Some(source.language), plan.limits);
        let subject = Subject::Source(&source);
        now(judge(self, subject, plan, &mut report, on_event));
        report
    }
}

fn run_of(printed: Printed) -> Run {
    let (ending, stdout, stderr) = match printed {
        Ok(printed) => (Ending::Exit(0), printed.into(), Vec::new()),
        Err(said) if said == "hang" => (Ending::TooMuchCpu, Vec::new(), Vec::new()),
        Err(said) => (Ending::Exit(1), Vec::new(), said.into()),
    };
    Run {
        ending,
        stdout,
        stderr,
        usage: Usage::default(),
        barrier: None,
    }
}

pub fn now<T>(work: impl Future<Output = Result<T, Infallible>>) -> T {
    let Ok(done) = pollster::block_on(work);
    done
}

/// Judges a wrong program, and checks what must hold of every diagnosis.
pub fn report_on(program: impl Fn(&Puzzle) -> Printed) -> Report {
    let (runs, before) = (Cell::new(0), Cell::new(None));
    let host = Pretend::new(|input| {
        runs.set(runs.get() + 1);
        program(input)
    });
    let report = host.judge(&Plan::default(), &mut |report| {
        if report.phase == Phase::Diagnosing {
            before.set(before.get().or(Some(runs.get())));
        }
    });
    assert!(report.counterexample.is_some(), "it passes");
    assert!(runs.get() - before.get().unwrap() <= MOST_RUNS + SAMPLES.len());
    for finding in &report.findings {
        let passes =
            program(&finding.input).is_ok_and(|printed| printed.trim() == finding.input.answer());
        assert!(
            finding.input.fits_contest() && !passes,
            "no evidence: {finding:?}"
        );
    }
    report
}

/// The ids of a wrong program's findings.
pub fn seen(program: impl Fn(&Puzzle) -> Printed) -> Vec<&'static str> {
    let findings = report_on(program).findings;
    findings.iter().map(|one| one.mistake.id()).collect()
}

/// Likewise, of a program that prints the right answer with `change` made to it.
pub fn seen_in(change: impl Fn(String) -> String) -> Vec<&'static str> {
    seen(|input| Ok(change(input.answer())))
}

/// Likewise, of a program that prints `output` for each input that `is_chosen`, and is otherwise right.
pub fn seen_where(is_chosen: fn(&Puzzle) -> bool, output: &str) -> Vec<&'static str> {
    seen(|input| match is_chosen(input) {
        true => Ok(output.into()),
        false => Ok(input.answer()),
    })
}
