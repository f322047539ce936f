//! `input-not-read`: every step is as it was on another input.
//!
//! ```text
//! Scanner in = new Scanner("3 3\n1 A\n2 B\n3 C\n");
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{SiteKind, roles_input};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let is_same =
        run.is_whole() && run.cells() != roles_input().cells() && run.roles.digest == run.digest();
    let readers = || run.all().filter(|&step| run.site(step).takes_input);
    let source = readers().next().and_then(|it| run[it].reads.first()?.from);
    // What is read into no variable leaves no record.
    let is_seen = readers().all(|step| source.is_some() && !run[step].writes.is_empty());
    let step = source.or(run.all().find(|&step| run.kind(step) != SiteKind::Entry))?;
    (is_same && is_seen).then(|| Wrong::AsTitled.at(step).with(readers().next()))
}
