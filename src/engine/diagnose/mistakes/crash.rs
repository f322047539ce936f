//! `crash`: the run ends with an error, or a C++ function ends without the value that it must return.
//!
//! ```text
//! at = (at + s) % n  # s is still text
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{Undefined, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    if let Some((step, Undefined::NoReturn(function))) = undefined(run) {
        let function = &run.symbols.functions[function];
        let found = Wrong::NoReturn(function.name.clone()).at(step).alone();
        return Some(found.declaring(function.name.clone(), function.line));
    }
    Some(Wrong::Fails.at(run.crash().filter(|_| !run.is_cut)?))
}
