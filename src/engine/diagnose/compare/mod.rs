//! Compares a traced run with the true wheel, and finds the first step that is known to be wrong.
//!
//! A program may keep its wheel in any way, so only what every right program does is asked of it.

mod printing;
mod reading;
mod verdict;
mod wheel;

use super::divergence::{Divergence, Follow, Sound};
use super::mistakes::{Mistake, Stage};
use crate::engine::trace::TracedRun;

/// Where the values read, the spins played, the wheel's size, the position and the cells first differ.
pub fn state(run: &TracedRun) -> impl Iterator<Item = (Mistake, Divergence)> {
    let misread = reading::values(run).map(|found| (Mistake::MisreadInput, found));
    let miscounted = reading::count(run).map(|found| (Mistake::SpinCount, found));
    let sized = wheel::size(run).map(|found| (Mistake::EmptyWheel, found));
    let all = [misread, miscounted, sized, wheel::spins(run)];
    all.into_iter().flatten()
}

/// Where a run whose state is right comes to the wrong output that `stage` is about.
pub fn output(run: &TracedRun, stage: Stage) -> Option<Divergence> {
    if stage != Stage::Text && !run.is_whole() {
        return None;
    }
    match (stage, run.input.solve().is_ok(), run.has_bang()) {
        (Stage::Text, ..) => printing::other_text(run),
        (Stage::Running | Stage::Language, ..) => None,
        // The turning is at fault, and the comparison could not follow it. So each use of S is shown.
        (Stage::Turning, ..) => {
            let reads_clicks = |&step: &usize| {
                run.roles
                    .clicks
                    .is_some_and(|it| run[step].read(it).is_some())
            };
            let mut found = output(run, Stage::Unknown)?.after(Sound::SET_UP);
            let uses = run.one_of_each(run.all().filter(reads_clicks)).into_iter();
            let uses = uses.map(|step| (step, Follow::All));
            found.starts.splice(1..1, uses);
            Some(found)
        }
        _ if run.output.trim_ascii().is_empty() => printing::silence(run),
        (Stage::Rejecting, ..) | (Stage::Unknown, true, true) => verdict::false_contradiction(run),
        (Stage::Stopping, ..) | (Stage::Unknown, false, true) => {
            verdict::goes_on(run).or_else(|| printing::other_text(run))
        }
        (Stage::Accepting, ..) | (_, false, _) => verdict::missed_contradiction(run),
        _ => printing::cells(run),
    }
}

/// Whether the learner's wheel holds the answer once the spins are over.
pub fn holds_answer(run: &TracedRun) -> bool {
    !printing::needed(run, run.tail().start).is_empty()
}
