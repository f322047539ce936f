//! `out-of-bounds`: an index is outside its array. An error that the program catches may be meant.
//!
//! ```text
//! used = [False] * 25
//! used[ord(c) - 65] = True
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::{Undefined, outside, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let (step, (visit, length)) = match undefined(run) {
        Some((step, Undefined::Index(visit, length))) => (step, (visit, length)),
        _ => (run.crash()?, outside(run, run.crash()?)?),
    };
    let wrong = Wrong::Outside {
        name: run.name(visit.variable),
        index: visit.index.number()?,
        length,
    };
    let found = wrong.at(step).about(&visit.variables());
    let is_late = run.iteration_of(step).is_none();
    Some(found.after(Sound {
        stores: is_late,
        verdict: is_late,
        ..Sound::READS
    }))
}
