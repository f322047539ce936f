//! `crash`: the run ends with an error, or a C++ function ends without the value that it must return.
//!
//! ```text
//! at = (at + s) % n  # s is still text
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{End, Undefined, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    if let Some((step, Undefined::NoReturn(function))) = undefined(trace) {
        let function = &trace.symbols.functions[function];
        return Some(
            Wrong::NoReturn(function.name.clone())
                .at(step)
                .alone()
                .declaring(function.name.clone(), function.line),
        );
    }
    let step = trace.all().find(|&step| trace.steps[step].is_unfinished)?;
    (trace.end == End::Crashed && !trace.is_cut).then(|| Wrong::Fails.at(step))
}
