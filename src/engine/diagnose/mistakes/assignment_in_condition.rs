//! `assignment-in-condition`: a whole condition is one assignment.
//!
//! ```text
//! if (wheel[at] = c) continue;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::SiteKind;

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let (step, _) = trace.writes(trace.all()).find(|&(step, _)| {
        let site = trace.site(step);
        site.kind == SiteKind::Branch
            && site.is_bare_assignment
            && !site.takes_input
            && trace.steps[step].returns.is_empty()
    })?;
    Some(Wrong::AsTitled.at(step).after(Sound::STORES))
}
