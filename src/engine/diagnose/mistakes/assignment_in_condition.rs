//! `assignment-in-condition`: a whole condition is one assignment.
//!
//! ```text
//! if (wheel[at] = c) continue;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::SiteKind;

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let (step, _) = run.writes(run.all()).find(|&(step, _)| {
        let site = run.site(step);
        let is_assignment = site.kind == SiteKind::Branch && site.is_bare_assignment;
        is_assignment && !site.takes_input && run[step].returns.is_empty()
    })?;
    Some(Wrong::AsTitled.at(step).after(Sound::STORES))
}
