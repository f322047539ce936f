//! Traces a program a statement at a time, and works out what its variables and loops are for.
//!
//! The host builds a copy of the source that records each step. No verdict ever comes from it.

mod display;
mod flow;
mod purpose;
mod records;
mod replay;
mod rewrite;
mod roles;
mod steps;
mod symbols;
mod syntax;
mod traced_run;
mod undefined;
mod value;

use std::sync::Arc;

pub use display::{Drawn, Named};
pub use roles::{Field, Role, Roles, SpinLoop, WheelRole, roles_input, signs};
pub use steps::{End, Pass, Read, StepId, Trace, Visit, Write};
pub use symbols::{Site, SiteId, SiteKind, VariableId};
pub use traced_run::{Iteration, SpinStop, TracedRun};
pub use undefined::{Undefined, outside, undefined};
pub use value::Value;

use crate::Puzzle;
use crate::engine::run::host::{Batch, Ending, Host, Limits, Run, Setting};
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::source::Source;
use crate::engine::source::encoding::decode_output;
use crate::engine::source::language::Language;
use symbols::SymbolTable;

/// Far more than any solution needs. There is a limit because the traced copy is many times as long.
const MOST_SOURCE_BYTES: usize = 64 << 10;

pub fn can_trace(language: Language) -> bool {
    use Language::{C, Cpp, Java, Python};
    matches!(language, C | Cpp | Java | Python)
}

/// The traced copy of a program, built.
pub struct Tracer<'a, H: Host> {
    host: &'a H,
    program: H::Program,
    limits: Limits,
    symbols: Arc<SymbolTable>,
    roles: Arc<Roles>,
    roles_input: Run,
}

impl<'a, H: Host> Tracer<'a, H> {
    /// `None` if the source cannot be traced.
    pub async fn new(
        host: &'a H,
        plain: &H::Program,
        source: &Source,
        limits: Limits,
    ) -> Result<Option<Self>, H::Error> {
        let language = source.language;
        // The copy's records would go to the file with the output.
        if !can_trace(language)
            || source.text.len() > MOST_SOURCE_BYTES
            || source.output_file.is_some()
        {
            return Ok(None);
        }
        let text = match language.has_undefined_behaviour() {
            true => rewrite::expand_loop_macros(&source.text),
            false => source.text.clone(),
        };
        let nodes = host.parse(language, &text).await?;
        let Some((text, symbols)) = rewrite::rewrite(language, &text, &nodes) else {
            return Ok(None);
        };
        let copy = Source {
            preamble: rewrite::preamble(&text),
            text,
            ..source.clone()
        };
        // Recording each step takes time, and a little memory.
        let limits = Limits::new(limits.cpu * 2, limits.megabytes + 64);
        let Some(program) = host.build_traced(plain, &copy, limits).await? else {
            return Ok(None);
        };
        let symbols = Arc::new(symbols);
        let mut runs = run_all(host, &program, limits, &[&roles_input()]).await?;
        let Some(run) = runs.pop() else {
            return Ok(None);
        };
        let trace = replay::replay(&symbols, &roles_input(), &run.stdout);
        let roles = trace.map(|(trace, _)| Roles::learn(&trace));
        Ok(Some(Self {
            host,
            program,
            limits,
            symbols,
            roles: Arc::new(roles.unwrap_or_default()),
            roles_input: run,
        }))
    }

    /// A trace of each of these runs of the plain program, leaving out runs in which the copy
    /// behaves otherwise.
    pub async fn trace_all(
        &self,
        plain: &[(&Puzzle, &Outcome)],
    ) -> Result<Vec<TracedRun>, H::Error> {
        let (known, new): (Vec<_>, Vec<_>) = plain.iter().partition(|it| *it.0 == roles_input());
        let inputs: Vec<&Puzzle> = new.iter().map(|&&(input, _)| input).collect();
        let runs = run_all(self.host, &self.program, self.limits, &inputs).await?;
        let known = known.into_iter().zip([&self.roles_input]);
        let all = new.into_iter().zip(&runs).chain(known);
        let traced = all.filter_map(|(&(input, plain), run)| self.check(input, plain, run));
        Ok(traced.collect())
    }

    fn check(&self, input: &Puzzle, plain: &Outcome, run: &Run) -> Option<TracedRun> {
        let (mut trace, is_abandoned) = replay::replay(&self.symbols, input, &run.stdout)?;
        let start = |output: &[u8]| decode_output(&output[..output.len().min(Outcome::KEPT)]);
        let output = start(&trace.output);
        let has_ended = run.ending == Ending::Exit(0) && !is_abandoned;
        let agrees = match plain.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                has_ended && without_addresses(&output) == without_addresses(&plain.stdout)
            }
            // What the plain program had not yet flushed is lost.
            Verdict::RuntimeError => {
                !is_abandoned
                    && output.starts_with(&plain.stdout)
                    && (!has_ended || output == plain.stdout)
            }
            _ => {
                trace.is_cut && !has_ended && output.iter().zip(&plain.stdout).all(|(a, b)| a == b)
            }
        };
        trace.end = match plain.verdict {
            _ if !plain.ended_itself() && agrees => End::Endless,
            Verdict::RuntimeError if !has_ended && agrees => End::Crashed,
            _ => End::Finished,
        };
        // Once a step has done what the language leaves undefined, two builds need not agree.
        let agrees = match undefined(&trace).filter(|_| plain.failed() || !agrees) {
            Some((last, _)) => {
                trace.stop_after(last);
                plain.stdout.starts_with(&start(&trace.output))
                    || !plain.ended_itself()
                    || plain.verdict == Verdict::RuntimeError
            }
            None => agrees,
        };
        agrees.then(|| TracedRun::new(trace, self.roles.clone()))
    }
}

/// Java prints an array as `[C@6d311334`, with a number that differs in the copy.
fn without_addresses(output: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::from_iter(output.split(|&byte| byte == b'@'));
    for part in &mut parts[1..] {
        *part = &part[part.iter().take_while(|it| it.is_ascii_hexdigit()).count()..];
    }
    parts
}

async fn run_all<H: Host>(
    host: &H,
    program: &H::Program,
    limits: Limits,
    inputs: &[&Puzzle],
) -> Result<Vec<Run>, H::Error> {
    let inputs: Vec<String> = inputs.iter().map(|input| input.to_string()).collect();
    let batch = Batch {
        inputs: &inputs,
        limits,
        setting: Setting::Usual,
        is_last: &|_, run| matches!(run.ending, Ending::TooMuchCpu | Ending::Waited),
    };
    let mut runs = Vec::new();
    if !inputs.is_empty() {
        host.run(program, batch, &mut |run| runs.push(run)).await?;
    }
    Ok(runs)
}
