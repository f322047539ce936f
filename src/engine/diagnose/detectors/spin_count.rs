//! A loop over the spins that goes round too often, or too seldom.
//!
//! ```text
//! for (int i = 0; i < n; i++) {  // not k
//!     cin >> s >> c;
//! ```

use super::{Divergence, Seen, StatementKind};
use crate::engine::trace::{End, SiteKind, SpinLoop, StepId, TracedRun};

pub fn miscounted(run: &TracedRun) -> Option<Divergence> {
    let mut loops = [run.roles.reading, run.roles.playing].into_iter().flatten();
    let found = loops.find_map(|one| too_many(run, one).or_else(|| too_few(run, one)))?;
    // If no variable holds K, the bound was read wrongly.
    let (trace, did) = (&run.trace, &run.trace.steps[found.step]);
    let mut sources = did
        .reads
        .iter()
        .filter(|read| did.write(read.variable).is_none())
        .filter_map(|read| read.from);
    let source =
        sources.find(|&from| run.roles.spins.is_none() && trace.steps[from].parent.is_none());
    Some(source.map_or(found.clone(), |source| {
        found.blaming(StatementKind::Step(source))
    }))
}

/// With such a bound, no loop may be taken for the one over the spins.
///
/// ```text
/// for (int i = 0; i < n; i++) cin >> clicks[i] >> letters[i];
/// ```
pub fn reads_one_for_each_cell(run: &TracedRun) -> Option<Divergence> {
    let (trace, cells, spins) = (&run.trace, run.roles.cells?, run.trace.input.spins().len());
    let step = trace.all().find(|&test| {
        let takes = |step: StepId| trace.site(step).takes_input;
        trace.kind(test) == SiteKind::Loop
            && trace.steps[test].read(cells).is_some()
            && trace.under(test).any(takes)
    })?;
    let (pass, played) = (trace.pass(step), run.cells());
    let is_short = pass.exit.is_some() && pass.iterations.len() == played && played < spins;
    is_short.then(|| Seen::TooFewSpins { played, spins }.at(step))
}

/// ```text
/// while (k--) cin >> ...;
/// for (int i = 0; i < k; i++) wheel[at] = ...;
/// ```
pub fn bound_used_up(run: &TracedRun) -> Option<Divergence> {
    let (trace, bound, wheel) = (&run.trace, run.roles.spins?, run.wheel()?.variable);
    let step = trace.all().find(|&step| {
        let (did, symbols) = (&trace.steps[step], &trace.symbols);
        let is_used_up = did
            .read(bound)
            .and_then(|read| read.value.as_ref()?.number())
            .is_some_and(|left| left <= 0);
        let stores = |site| symbols.reaches(site, |site| trace.may_write(site, wheel));
        trace.kind(step) == SiteKind::Loop
            && is_used_up
            && trace.pass(step).iterations.is_empty()
            && symbols
                .skipped_by(did.site, did.outcome)
                .into_iter()
                .any(stores)
    })?;
    let spins = trace.input.spins().len();
    (spins > 0).then(|| Seen::TooFewSpins { played: 0, spins }.at(step))
}

/// An iteration that only finds the end of the input, as in `while True`, plays no spin.
fn too_many(run: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let (trace, spins) = (&run.trace, run.trace.input.spins().len());
    let pass = spin_loop.pass(trace)?;
    // A spin before the loop counts only if something was read or stored for it.
    let start = pass.iterations.first()?.start;
    let has_stored = trace
        .input
        .spins()
        .iter()
        .any(|spin| !run.places(spin.letter(), start).is_empty());
    let skipped = if has_stored || trace.under(start).any(|step| trace.site(step).takes_input) {
        spin_loop.skipped
    } else {
        0
    };
    let extra = pass.iterations.get(spins.checked_sub(skipped)?)?;
    let plays = |step: StepId| {
        let did = &trace.steps[step];
        let moves = did
            .writes
            .iter()
            .any(|one| run.is_wheel(one.variable) || Some(one.variable) == run.roles.position);
        let is_counted = run
            .roles
            .spins
            .is_some_and(|bound| trace.steps[extra.start].read(bound).is_some())
            && !trace.site(extra.start).takes_input;
        moves
            || is_counted && trace.site(step).takes_input
            || did.is_unfinished && trace.end != End::Finished
    };
    let is_loop = trace.kind(extra.start) == SiteKind::Loop;
    (is_loop && extra.clone().any(plays)).then(|| Seen::TooManySpins { spins }.at(extra.start))
}

fn too_few(run: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let (trace, spins) = (&run.trace, run.trace.input.spins());
    let pass = spin_loop.pass(trace)?;
    let start = pass
        .iterations
        .first()
        .map(|iteration| iteration.start)
        .or(pass.exit)?;
    // A spin before the loop counts if its letter is on the wheel.
    let first = spins
        .get(
            SpinLoop {
                skipped: 0,
                ..spin_loop
            }
            .spin(0, spins.len())?,
        )?
        .letter();
    let is_playing = run
        .roles
        .playing
        .is_some_and(|one| one.site == spin_loop.site);
    let is_left_out =
        is_playing && run.wheel().is_some() && run.places(first, trace.steps.len()).is_empty();
    let played = pass.iterations.len() + if is_left_out { 0 } else { spin_loop.skipped };
    let jump = pass.iterations.last().map(|iteration| iteration.end - 1);
    let step = pass
        .exit
        .or(jump.filter(|&last| matches!(trace.kind(last), SiteKind::Jump | SiteKind::Return)))?;
    // It may rightly stop at a contradiction.
    let has_met = trace
        .input
        .solve()
        .is_err_and(|broken| spin_loop.backwards || broken.spins().1 < played);
    let may_stop = has_met
        || played > 0 && trace.output.contains(&b'!')
        || trace.is_cut
        || trace.kind(start) != SiteKind::Loop;
    let found = Seen::TooFewSpins {
        played,
        spins: spins.len(),
    }
    .at(start);
    (played < spins.len() && !may_stop).then(|| found.blaming(StatementKind::Step(step)))
}
