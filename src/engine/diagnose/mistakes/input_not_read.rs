//! `input-not-read`: every step is as it was on another input.
//!
//! ```text
//! Scanner in = new Scanner("3 3\n1 A\n2 B\n3 C\n");
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{End, SiteKind, roles_input};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let is_same = trace.end == End::Finished
        && !trace.is_cut
        && run.cells() != roles_input().cells()
        && run.roles.digest == trace.digest();
    let readers = || trace.all().filter(|&step| trace.site(step).takes_input);
    let source = readers()
        .next()
        .and_then(|step| trace.steps[step].reads.first()?.from);
    // What is read into no variable leaves no record.
    let is_seen = readers().next().is_none()
        || source.is_some() && readers().all(|step| !trace.steps[step].writes.is_empty());
    let step = source.or(trace
        .all()
        .find(|&step| trace.kind(step) != SiteKind::Entry))?;
    (is_same && is_seen).then(|| Wrong::AsTitled.at(step).with(readers().next()))
}
