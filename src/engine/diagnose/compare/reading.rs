//! The values that each spin reads, and how many spins are played.

use std::ops::Range;

use crate::Spin;
use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::trace::{End, Field, SiteKind, SpinLoop, StepId, TracedRun, Value};

pub fn values(run: &TracedRun) -> Option<Divergence> {
    let mut spins = run.roles.loops().flat_map(|one| one.iterations(run));
    spins.find_map(|(spin, steps)| {
        let given = run.input.spins()[spin];
        let step = misparsed(run, given, &steps).or_else(|| without_letter(run, given, &steps))?;
        // A read goes on from where the one before stopped.
        let last_read =
            (0..step).rfind(|&other| run.site(step).takes_input && run.site(other).takes_input);
        let wrong = Wrong::Misread(format!("{} {}", given.clicks(), given.letter()));
        Some(wrong.at(step).beside(last_read).after(Sound::READS))
    })
}

/// The statement that gives a field on the roles' log, if it gives another value in these `steps`.
fn misparsed(run: &TracedRun, given: Spin, steps: &Range<StepId>) -> Option<StepId> {
    let mut parsers = run.roles.parsing.iter();
    parsers.find_map(|&(field, site, variable)| {
        let writes = run.writes_to(variable, steps.clone());
        let own = writes.filter(|&(step, _)| run[step].site == site);
        let fit = |(step, write)| Some((field.is_in(write, given, run.cells())?, step));
        let (fits, step) = own.filter_map(fit).max()?;
        (!fits).then_some(step)
    })
}

/// If no variable ever gets a letter, there is no statement that is known to parse one. So this is the last read.
fn without_letter(run: &TracedRun, given: Spin, steps: &Range<StepId>) -> Option<StepId> {
    let shows_targets = |&step: &StepId| {
        let (did, site) = (&run[step], run.site(step));
        let mut targets = site.uses.iter().filter(|one| one.assigns || one.lends);
        let is_seen =
            |variable| !matches!(run.before(variable, step + 1), None | Some(Value::Other));
        (site.kind != SiteKind::Loop || did.writes.iter().any(|it| it.new.text().is_some()))
            && site.takes_input
            && did.has_ended
            && targets.any(|target| is_seen(target.variable))
    };
    let step = steps.clone().rfind(shows_targets)?;
    let has_clicks = |write| Field::Clicks.is_in(write, given, run.cells()) == Some(true);
    let is_cut_short = run[step].writes.iter().any(has_clicks) && run[steps.end - 1].is_unfinished;
    (!run.roles.holds_letters && !is_cut_short).then_some(step)
}

pub fn count(run: &TracedRun) -> Option<Divergence> {
    let miscounts = |one| too_many(run, one).or_else(|| too_few(run, one));
    let found = run.roles.loops().find_map(miscounts);
    found.or_else(|| none_played(run))
}

fn counted(run: &TracedRun, played: usize) -> Wrong {
    let spins = run.input.spins().len();
    Wrong::SpinCount { played, spins }
}

/// An iteration that only finds the end of the input, as in `while True`, plays no spin.
fn too_many(run: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let (pass, spins) = (spin_loop.pass(run)?, run.input.spins());
    // A spin before the loop counts only if something was read or stored for it.
    let start = pass.start()?;
    let has_stored = spins.iter().any(|it| run.has_letter(it.letter(), start));
    let reads = run.under(start).any(|step| run.site(step).takes_input);
    let skipped = spin_loop.skipped * usize::from(has_stored || reads);
    let extra = pass.iterations.get(spins.len().checked_sub(skipped)?)?;
    let moves = |variable| run.is_wheel(variable) || Some(variable) == run.roles.position;
    let mut bounds = [run.roles.spins, run.roles.cells].into_iter().flatten();
    let is_counted = !run.site(extra.start).takes_input
        && bounds.any(|bound| run[extra.start].read(bound).is_some());
    let plays = |step: StepId| {
        run[step].writes.iter().any(|write| moves(write.variable))
            || is_counted && run.site(step).takes_input
            || run[step].is_unfinished && run.end != End::Finished
    };
    (run.kind(extra.start) == SiteKind::Loop && extra.clone().any(plays))
        .then(|| counted(run, spins.len() + 1).at(extra.start))
}

fn too_few(run: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let pass = spin_loop.pass(run)?;
    let start = pass.start().or(pass.exit)?;
    let played = pass.iterations.len() + spin_loop.skipped;
    let last = pass.iterations.last().map(|iteration| iteration.end - 1);
    let end = pass.exit.or(last.filter(|&last| run.site(last).leaves()))?;
    // A program may stop at a contradiction, or at what it takes for one.
    let broken = run.input.solve().err();
    let may_stop = broken.is_some_and(|it| spin_loop.backwards || it.spins().1 < played)
        || played > 0 && run.has_bang()
        || run.is_cut
        || run.kind(start) != SiteKind::Loop;
    (played < run.input.spins().len() && !may_stop)
        .then(|| counted(run, played).at(end).with([start]))
}

/// A loop that never goes round has no role, so it is known by its bound and by the store that it skips.
fn none_played(run: &TracedRun) -> Option<Divergence> {
    let (bound, wheel) = (run.roles.spins?, run.wheel()?);
    let left = |step: StepId| run[step].read(bound)?.value.as_ref()?.number();
    let step = run.all().find(|&step| {
        run.kind(step) == SiteKind::Loop
            && left(step).is_some_and(|left| left <= 0)
            && run.pass(step).iterations.is_empty()
            && run.skips(step, |site| run.may_write(site, wheel.variable))
    })?;
    (!run.input.spins().is_empty()).then(|| counted(run, 0).at(step))
}
