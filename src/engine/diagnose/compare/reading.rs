//! The values that each spin reads, and how many spins are played.

use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::trace::{End, Field, SiteKind, SpinLoop, StepId, TracedRun, Value};

pub fn values(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let loops = [roles.reading, roles.playing].into_iter().flatten();
    loops
        .flat_map(|one| one.iterations(trace))
        .find_map(|(spin, steps)| {
            let given = trace.input.spins()[spin];
            let misparsed = roles.parsing.iter().find_map(|&(field, site, variable)| {
                let writes = trace.writes(steps.clone());
                let own = writes.filter(|&(step, write)| {
                    trace.steps[step].site == site && write.variable == variable
                });
                let fits: Vec<_> = own
                    .filter_map(|(step, write)| {
                        Some((step, field.is_in(write, given, run.cells())?))
                    })
                    .collect();
                fits.last()
                    .copied()
                    .filter(|_| fits.iter().all(|(_, fits)| !fits))
            });
            // If no variable ever gets a letter, there is no statement that is known to parse one.
            let without_letter = || {
                let shows_targets = |&step: &StepId| {
                    let mut targets = trace
                        .site(step)
                        .uses
                        .iter()
                        .filter(|one| one.assigns || one.lends);
                    (trace.kind(step) != SiteKind::Loop
                        || trace.steps[step]
                            .writes
                            .iter()
                            .any(|write| write.new.text().is_some()))
                        && trace.site(step).takes_input
                        && trace.steps[step].has_ended
                        && targets.any(|one| {
                            trace
                                .before(one.variable, step + 1)
                                .is_some_and(|value| *value != Value::Other)
                        })
                };
                let step = steps.clone().rfind(shows_targets)?;
                let has_clicks = trace.steps[step]
                    .writes
                    .iter()
                    .any(|write| Field::Clicks.is_in(write, given, run.cells()) == Some(true));
                let is_cut_short = has_clicks && trace.steps[steps.end - 1].is_unfinished;
                (!roles.holds_letters && !is_cut_short).then_some(step)
            };
            let step = misparsed.map(|(step, _)| step).or_else(without_letter)?;
            // A read goes on from where the one before stopped.
            let last_read = (0..step)
                .rfind(|&other| trace.site(step).takes_input && trace.site(other).takes_input);
            let wrong = Wrong::Misread(format!("{} {}", given.clicks(), given.letter()));
            Some(wrong.at(step).beside(last_read).after(Sound::READS))
        })
}

pub fn count(run: &TracedRun) -> Option<Divergence> {
    let mut loops = [run.roles.reading, run.roles.playing].into_iter().flatten();
    loops
        .find_map(|one| too_many(run, one).or_else(|| too_few(run, one)))
        .or_else(|| none_played(run))
}

/// An iteration that only finds the end of the input, as in `while True`, plays no spin.
fn too_many(run: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let (trace, spins) = (&run.trace, run.trace.input.spins());
    let pass = spin_loop.pass(trace)?;
    // A spin before the loop counts only if something was read or stored for it.
    let start = pass.iterations.first()?.start;
    let has_stored = spins
        .iter()
        .any(|spin| !run.places(spin.letter(), start).is_empty());
    let reads = trace.under(start).any(|step| trace.site(step).takes_input);
    let skipped = if has_stored || reads {
        spin_loop.skipped
    } else {
        0
    };
    let extra = pass.iterations.get(spins.len().checked_sub(skipped)?)?;
    let head = &trace.steps[extra.start];
    let is_counted = !trace.site(extra.start).takes_input
        && [run.roles.spins, run.roles.cells]
            .into_iter()
            .flatten()
            .any(|bound| head.read(bound).is_some());
    let plays = |step: StepId| {
        let did = &trace.steps[step];
        did.writes
            .iter()
            .any(|one| run.is_wheel(one.variable) || Some(one.variable) == run.roles.position)
            || is_counted && trace.site(step).takes_input
            || did.is_unfinished && trace.end != End::Finished
    };
    let wrong = Wrong::SpinCount {
        played: spins.len() + 1,
        spins: spins.len(),
    };
    (trace.kind(extra.start) == SiteKind::Loop && extra.clone().any(plays))
        .then(|| wrong.at(extra.start))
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
    let first = if spin_loop.backwards {
        spins.last()
    } else {
        spins.first()
    }?;
    let is_playing = run
        .roles
        .playing
        .is_some_and(|one| one.site == spin_loop.site);
    let is_left_out = is_playing
        && run.wheel().is_some()
        && run.places(first.letter(), trace.steps.len()).is_empty();
    let played = pass.iterations.len() + if is_left_out { 0 } else { spin_loop.skipped };
    let last = pass.iterations.last().map(|iteration| iteration.end - 1);
    let jump = last.filter(|&last| matches!(trace.kind(last), SiteKind::Jump | SiteKind::Return));
    // A program may stop at a contradiction, or at what it takes for one.
    let has_met = trace
        .input
        .solve()
        .is_err_and(|broken| spin_loop.backwards || broken.spins().1 < played);
    let may_stop = has_met
        || played > 0 && trace.output.contains(&b'!')
        || trace.is_cut
        || trace.kind(start) != SiteKind::Loop;
    let found = Wrong::SpinCount {
        played,
        spins: spins.len(),
    }
    .at(pass.exit.or(jump)?);
    (played < spins.len() && !may_stop).then(|| {
        // The body may have changed the loop's own counter.
        let body = pass
            .iterations
            .last()
            .map_or(0..0, |last| last.start + 1..last.end);
        let changes = trace
            .writes(body)
            .filter(|(_, write)| trace.site(start).assigns(write.variable));
        found
            .with([start])
            .beside(trace.one_of_each(changes.map(|(step, _)| step)))
    })
}

/// A loop that never goes round has no role, so it is known by its bound and by the store that it skips.
fn none_played(run: &TracedRun) -> Option<Divergence> {
    let (trace, bound, wheel) = (&run.trace, run.roles.spins?, run.wheel()?);
    let stores = |site| {
        trace
            .symbols
            .reaches(site, |site| trace.may_write(site, wheel.variable))
    };
    let step = trace.all().find(|&step| {
        let left = trace.steps[step]
            .read(bound)
            .and_then(|read| read.value.as_ref()?.number());
        trace.kind(step) == SiteKind::Loop
            && left.is_some_and(|left| left <= 0)
            && trace.pass(step).iterations.is_empty()
            && trace.skipped_by(step).into_iter().any(stores)
    })?;
    let spins = trace.input.spins().len();
    (spins > 0).then(|| Wrong::SpinCount { played: 0, spins }.at(step))
}
