//! `endless-loop`: a loop is still going round when the time runs out.
//!
//! ```text
//! while (at < 0) at + n;
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{End, Site, SiteKind, StepId};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let last = run.all().rfind(|&step| !run[step].is_unfinished);
    let last = last.filter(|_| run.end == End::Endless)?;
    let own = Some(last).filter(|&last| run.kind(last) == SiteKind::Loop);
    let open = own.into_iter().chain(run.loops(last));
    let longest = open
        .map(|it| run.pass(it).iterations)
        .max_by_key(Vec::len)?;
    let heads: Vec<StepId> = longest.iter().map(|steps| steps.start).collect();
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
    let exits = (later[0]..later[1]).filter(|&step| run.skips(step, Site::leaves));
    Some(wrong.at(later[1]).with(exits))
}
