//! The `!`: printed for a log that has a wheel, not printed for one that has none, or followed by more.

use crate::engine::diagnose::divergence::{Divergence, Follow, Sound, Wrong};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun, Value};

/// Of a step that prints, only the flags say why it printed what it did.
fn by_flags(run: &TracedRun, step: StepId) -> (StepId, Follow) {
    let flags = run.trace.steps[step]
        .reads
        .iter()
        .filter(|read| run.is_flag(read));
    match run.trace.steps[step].printed.is_empty() || run.tests_data(step) {
        true => (step, Follow::All),
        false => (
            step,
            Follow::Only(flags.map(|read| read.variable).collect()),
        ),
    }
}

fn bang(run: &TracedRun) -> Option<StepId> {
    let mut printers = run
        .trace
        .printers()
        .filter(|&step| run.trace.steps[step].printed.contains(&b'!'));
    // A prompt may have a `!` of its own.
    printers
        .clone()
        .find(|&step| run.trace.steps[step].printed.trim_ascii() == b"!")
        .or(printers.next_back())
}

pub fn false_contradiction(run: &TracedRun) -> Option<Divergence> {
    let (trace, printer) = (&run.trace, bang(run)?);
    let decides = |step: StepId| {
        run.tests_data(step)
            || trace.kind(step) == SiteKind::Branch
                && trace.steps[step].returns.is_empty()
                && trace.steps[step].reads.len() > 1
    };
    // Back from the print, through flags and calls, to the test that looked at the wheel.
    let cause = |&step: &StepId| {
        let did = &trace.steps[step];
        let flags = did.reads.iter().filter(|read| run.is_flag(read));
        let next = did
            .returns
            .last()
            .copied()
            .or(flags.filter_map(|read| read.from).max())
            .or(did.parent);
        next.filter(|&next| next < step && !decides(step))
    };
    let chain: Vec<StepId> = std::iter::successors(Some(printer), cause).collect();
    let found = match chain[..] {
        // The step that the test led to is shown too, unless it only prints the `!`.
        [.., led_to, test] if decides(test) => Wrong::NoRuleBroken
            .at(test)
            .beside(Some(led_to).filter(|&step| step != printer)),
        _ => Wrong::NoRuleBroken.at(printer).with(chain),
    };
    Some(found.after(Sound::MOVES))
}

pub fn missed_contradiction(run: &TracedRun) -> Option<Divergence> {
    let (trace, broken) = (&run.trace, run.trace.input.solve().err()?);
    let is_conflict = |index: &usize| {
        let iteration = &run.iterations[*index];
        run.played_before(iteration)
            .any(|spin| run.conflict(spin, iteration.spin))
    };
    let index = (0..run.iterations.len()).find(is_conflict);
    let iteration = index.map(|index| &run.iterations[index]);
    let steps = iteration.map_or(0..0, |iteration| iteration.steps.clone());
    let printer = trace
        .printers()
        .find(|&step| step >= steps.end)
        .or(trace.printers().next_back())?;
    // What no earlier spin did is the program's reaction to the contradiction.
    let is_new = |&step: &StepId| {
        index > Some(0)
            && trace.steps[step].outcome.is_none()
            && !run.is_move(step)
            && (0..steps.start).all(|other| trace.steps[other].site != trace.steps[step].site)
    };
    let store = iteration.and_then(|iteration| run.store(iteration));
    let reaction: Vec<StepId> = steps
        .clone()
        .filter(is_new)
        .filter(|&step| Some(step) != store)
        .collect();
    let could_reject = |&step: &StepId| {
        trace.kind(step) != SiteKind::Loop && trace.skips(step, Site::has_bang)
            || trace.site(step).has_bang()
            || trace.leads_nowhere(step)
    };
    let own_tests = steps
        .clone()
        .filter(|&step| run.tests_data(step) || could_reject(&step));
    let later_tests = (steps.end..trace.steps.len())
        .filter(could_reject)
        .filter(|&step| run.iteration_of(step).is_none());
    // The first of the two letters may have been stored by a statement of its own.
    let earlier = trace.input.spins()[broken.spins().0].letter();
    let earlier = trace
        .all()
        .find(|&step| !run.places(earlier, step + 1).is_empty());
    let own_tests = trace.one_of_each(own_tests.filter(|_| reaction.is_empty()));
    let has_tests = !reaction.is_empty() || !own_tests.is_empty();
    // A flag that the contradiction has changed may be changed back.
    let undone = trace.writes(steps.end..printer).find(|(_, write)| {
        matches!(*write.new, Value::Truth(_))
            && write.changes()
            && steps.start > 0
            && trace.before(write.variable, steps.start) == Some(&write.new)
            && trace.before(write.variable, steps.end) != Some(&write.new)
    });
    let step = undone
        .map(|(step, _)| step)
        .or(store.filter(|_| reaction.is_empty()))
        .unwrap_or(printer);
    let mut found = Wrong::RuleBroken(broken)
        .at(step)
        .after(Sound::MOVES)
        .with(reaction)
        .beside(store);
    if has_tests {
        found.starts[0] = by_flags(run, step);
    }
    found.starts.extend(
        own_tests
            .into_iter()
            .chain(trace.one_of_each(later_tests))
            .map(|step| by_flags(run, step)),
    );
    Some(found.beside(earlier.filter(|&step| run.iteration_of(step).is_none())))
}

pub fn goes_on(run: &TracedRun) -> Option<Divergence> {
    let (trace, first) = (&run.trace, bang(run)?);
    let Some(next) = trace.printers().find(|&step| step > first) else {
        // One statement has printed both the `!` and the rest.
        let is_alone = trace.printers().next() == Some(first) && trace.output.trim_ascii() != b"!";
        return is_alone.then(|| Wrong::NotTheAnswer.at(first).after(Sound::STORES));
    };
    // The rest of the block with the `!`, and each way out that the run took from there.
    let led_on = (first + 1..next).filter(|&step| {
        let did = &trace.steps[step];
        did.parent == trace.steps[first].parent && did.parent.is_some()
            || matches!(trace.kind(step), SiteKind::Jump | SiteKind::Return)
                && did.call <= trace.steps[first].call
            || !did.returns.is_empty()
                && step > 0
                && trace.steps[step - 1].call == trace.steps[first].call
    });
    let mut found = Wrong::NotTheAnswer.at(next).after(Sound::STORES);
    found.starts[0] = by_flags(run, next);
    Some(found.beside([first]).beside(led_on.take(2)))
}
