//! `unset-variable`: a variable, or an item of one, is read before it has a value.
//!
//! ```text
//! int at;
//! at = (at + s) % n;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::{Undefined, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let (step, Undefined::Unset(variable)) = undefined(trace)? else {
        return None;
    };
    let name = trace.name(variable);
    Some(
        match trace.steps[step]
            .visits
            .iter()
            .find(|visit| visit.variable == variable && visit.is_unset)
        {
            Some(visit) => Wrong::Unset(format!("{name}[{}]", visit.index))
                .at(step)
                .about(&[&[variable][..], &trace.subscript(visit).variables].concat()),
            None => Wrong::Unset(name)
                .at(step)
                .about(&[variable])
                .after(Sound::MOVES),
        },
    )
}
