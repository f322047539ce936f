//! `out-of-bounds`: an index is outside its array. An error that the program catches may be meant.
//!
//! ```text
//! used = [False] * 25
//! used[ord(c) - 65] = True
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::{End, Undefined, outside, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let (step, (visit, length)) = match undefined(trace) {
        Some((step, Undefined::Index(visit, length))) => (step, (visit, length)),
        _ => {
            let step = trace
                .all()
                .find(|&step| trace.steps[step].is_unfinished && trace.end == End::Crashed)?;
            (step, outside(trace, step)?)
        }
    };
    let (index, variables) = (visit.index.number()?, &trace.subscript(visit).variables);
    let wrong = Wrong::Outside {
        name: trace.name(visit.variable),
        index,
        length,
    };
    let found = wrong
        .at(step)
        .about(&[&[visit.variable][..], variables].concat());
    let is_late = run.iteration_of(step).is_none();
    Some(found.after(Sound {
        stores: is_late,
        verdict: is_late,
        ..Sound::READS
    }))
}
