//! The `!`: printed for a log that has a wheel, not printed for one that has none, or followed by more.

use crate::engine::diagnose::divergence::{Divergence, Follow, Sound, Wrong};
use crate::engine::trace::{Read, Site, SiteKind, StepId, TracedRun, Value};

fn flags(run: &TracedRun, step: StepId) -> impl Iterator<Item = &Read> {
    run[step].reads.iter().filter(|read| run.is_flag(read))
}

/// Of a step that prints, only the flags say why it printed what it did.
fn by_flags(run: &TracedRun, step: StepId) -> (StepId, Follow) {
    let flags = flags(run, step).map(|read| read.variable);
    match run[step].printed.is_empty() || run.tests_data(step) {
        true => (step, Follow::All),
        false => (step, Follow::Only(flags.collect())),
    }
}

fn bang(run: &TracedRun) -> Option<StepId> {
    let mut printers = run.printers().filter(|&it| run[it].printed.contains(&b'!'));
    // A prompt may have a `!` of its own.
    let bare = printers
        .clone()
        .find(|&it| run[it].printed.trim_ascii() == b"!");
    bare.or(printers.next_back())
}

pub fn false_contradiction(run: &TracedRun) -> Option<Divergence> {
    let printer = bang(run)?;
    let decides = |step: StepId| {
        let is_branch = run.kind(step) == SiteKind::Branch && run[step].returns.is_empty();
        run.tests_data(step) || is_branch && run[step].reads.len() > 1
    };
    // Back from the print, through flags and calls, to the test that looked at the wheel.
    let cause = |&step: &StepId| {
        let (did, flag) = (&run[step], flags(run, step).filter_map(|it| it.from).max());
        let next = did.returns.last().copied().or(flag).or(did.parent);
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
    let broken = run.input.solve().err()?;
    let index = run.iterations.iter().position(|it| run.contradicts(it));
    let iteration = index.map(|index| &run.iterations[index]);
    let steps = iteration.map_or(0..0, |iteration| iteration.steps.clone());
    let printer = run.printers().find(|&step| step >= steps.end);
    let printer = printer.or(run.printers().next_back())?;
    let store = iteration.and_then(|iteration| run.store(iteration));
    // What no earlier spin did is the program's reaction to the contradiction.
    let is_new = |&step: &StepId| {
        let is_act = run[step].outcome.is_none() && !run.is_move(step) && Some(step) != store;
        index > Some(0) && is_act && run.alike(step).all(|other| other >= steps.start)
    };
    let reaction: Vec<StepId> = steps.clone().filter(is_new).collect();
    let could_reject = |&step: &StepId| {
        run.kind(step) != SiteKind::Loop && run.skips(step, Site::has_bang)
            || run.site(step).has_bang()
            || run.leads_nowhere(step)
    };
    let is_test =
        |&step: &StepId| reaction.is_empty() && (run.tests_data(step) || could_reject(&step));
    let own_tests = run.one_of_each(steps.clone().filter(is_test));
    let later = (steps.end..run.steps.len()).filter(|&step| run.iteration_of(step).is_none());
    let later_tests = run.one_of_each(later.filter(could_reject));
    // The first of the two letters may have been stored by a statement of its own.
    let earlier = run.letter(broken.spins().0);
    let earlier = run.all().find(|&step| run.has_letter(earlier, step + 1));
    let has_tests = !reaction.is_empty() || !own_tests.is_empty();
    // A flag that the contradiction has changed may be changed back.
    let undone = run.writes(steps.end..printer).find(|(_, write)| {
        let has_it = |step| run.before(write.variable, step) == Some(&write.new);
        matches!(*write.new, Value::Truth(_))
            && write.changes()
            && has_it(steps.start)
            && !has_it(steps.end)
    });
    let unchecked = store.filter(|_| reaction.is_empty());
    let step = undone.map(|it| it.0).or(unchecked).unwrap_or(printer);
    let mut found = Wrong::RuleBroken(broken)
        .at(step)
        .with(reaction)
        .beside(store);
    if has_tests {
        found.starts[0] = by_flags(run, step);
    }
    let tests = own_tests.into_iter().chain(later_tests);
    found.starts.extend(tests.map(|step| by_flags(run, step)));
    let apart = earlier.filter(|&step| run.iteration_of(step).is_none());
    Some(found.beside(apart).after(Sound::MOVES))
}

pub fn goes_on(run: &TracedRun) -> Option<Divergence> {
    let first = bang(run)?;
    let Some(next) = run.printers().find(|&step| step > first) else {
        // One statement has printed both the `!` and the rest.
        let is_alone = run.printers().next() == Some(first) && run.output.trim_ascii() != b"!";
        return is_alone.then(|| Wrong::NotTheAnswer.at(first).after(Sound::STORES));
    };
    // The rest of the block with the `!`, and each way out that the run took from there.
    let led_on = (first + 1..next).filter(|&step| {
        let (did, bang) = (&run[step], &run[first]);
        did.parent == bang.parent && did.parent.is_some()
            || run.site(step).leaves() && did.call <= bang.call
            || !did.returns.is_empty() && run[step - 1].call == bang.call
    });
    let mut found = Wrong::NotTheAnswer.at(next).after(Sound::STORES);
    found.starts[0] = by_flags(run, next);
    Some(found.beside([first]).beside(led_on.take(2)))
}
