//! `endless-loop`: a loop is still going round when the time runs out.
//!
//! ```text
//! while (at < 0) at + n;
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{End, Site, SiteKind, StepId};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let last = trace
        .all()
        .rfind(|&step| !trace.steps[step].is_unfinished)
        .filter(|_| trace.end == End::Endless)?;
    let own = Some(last).filter(|&last| trace.kind(last) == SiteKind::Loop);
    let open = own
        .into_iter()
        .chain(trace.loops(last))
        .map(|test| trace.pass(test).iterations);
    let heads: Vec<StepId> = open
        .max_by_key(Vec::len)?
        .iter()
        .map(|iteration| iteration.start)
        .collect();
    let later = heads.get(50..).filter(|later| later.len() > 50)?;
    let values = |&head: &StepId| [run.values_read(head), run.values_written(head)].concat();
    let first = values(&later[0]);
    let wrong = match !first.is_empty() && later.iter().all(|head| values(head) == first) {
        true => Wrong::Stuck(run.values_read(later[0])),
        false => Wrong::StillGoing {
            rounds: heads.len(),
        },
    };
    // With no condition, it is a test in the body that should have ended the loop.
    let leaves = |site: &Site| matches!(site.kind, SiteKind::Jump | SiteKind::Return);
    let exits = (later[0]..later[1]).filter(|&step| trace.skips(step, leaves));
    Some(wrong.at(later[1]).with(exits))
}
