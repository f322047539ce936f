//! Goes back from a divergence through what it depends on, the nearest first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::dependences::{Link, Origin, dependences};
use crate::engine::diagnose::divergence::{Divergence, Follow, Sound};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun, Value, VariableId};

/// How many lines away from the divergence a line may be.
const FURTHEST: usize = 3;
/// A bound on the work, for a run of thousands of steps.
const MOST_STEPS: usize = 100;

/// An origin for each line that is near enough, the nearest first.
pub fn nearest(run: &TracedRun, divergence: &Divergence) -> Vec<Origin> {
    // The nearest comes first, and of those the first to be added.
    let (mut queue, mut added) = (BinaryHeap::new(), 0..);
    let head = divergence.declared.as_ref().map(|it| Origin::Head(it.1));
    let starts = divergence.starts.iter().map(|it| Origin::Step(it.0, None));
    for origin in head.into_iter().chain(starts) {
        let distance = usize::from(origin != Origin::Step(divergence.step, None));
        queue.push(Reverse((distance, added.next(), origin, Link::Direct)));
    }
    let (mut lines, mut seen) = (Vec::<(usize, usize, Origin)>::new(), HashSet::new());
    while let Some(Reverse((distance, _, origin, link))) = queue.pop()
        && distance <= FURTHEST
        && seen.len() < MOST_STEPS
    {
        let (step, line) = place(run, origin);
        let start = divergence.starts.iter().find(|it| Some(it.0) == step);
        let follow = start.map_or(&Follow::All, |(_, follow)| follow);
        let is_wanted = distance == 0 || *follow == Follow::Nothing;
        if !is_wanted && is_sound(run, origin, divergence.sound) || !seen.insert((step, line)) {
            continue;
        }
        // A step that only hands a value on takes the walk no further away, and is the first to be left out.
        let is_relay = !is_wanted && step.is_some_and(|step| is_relay(run, step));
        let is_only_around = start.is_none()
            && matches!(origin, Origin::Step(step, None) if run.kind(step) == SiteKind::Loop);
        let guards_mark = step == run[divergence.step].parent;
        let rank = distance * if is_only_around { 3 } else { 2 }
            + usize::from(is_relay) * if guards_mark { 2 } else { 5 };
        let known = lines.iter().position(|&(_, known, _)| known == line);
        match known {
            Some(known) if rank < lines[known].0 => lines[known] = (rank, line, origin),
            None if rank <= FURTHEST * 2 + 1 => lines.push((rank, line, origin)),
            _ => {}
        }
        let next = (distance + usize::from(known.is_none() && !is_relay)).max(1);
        let step = step.filter(|_| link != Link::Loose);
        for (link, origin) in step
            .iter()
            .flat_map(|&it| followed(run, it, follow, divergence.sound))
        {
            let distance = match link {
                Link::Idle => next.max(2) - 1,
                Link::Direct => next,
                Link::Loose => next + 1,
            };
            queue.push(Reverse((distance, added.next(), origin, link)));
        }
    }
    lines.sort_by_key(|&(rank, ..)| rank);
    lines.into_iter().map(|(.., origin)| origin).collect()
}

/// The origin's step, if it is one, and its line.
fn place(run: &TracedRun, origin: Origin) -> (Option<StepId>, usize) {
    match origin {
        Origin::Head(line) => (None, line),
        Origin::Declaration(variable) => (None, run.symbols.variables[variable].line),
        Origin::Step(step, _) => (Some(step), run[step].line),
        Origin::NotRun(site) => (None, run.symbols.sites[site].line),
    }
}

fn followed(run: &TracedRun, step: StepId, follow: &Follow, sound: Sound) -> Vec<(Link, Origin)> {
    match follow {
        Follow::All => dependences(run, step, &used(run, step, sound)),
        Follow::Only(variables) => dependences(run, step, variables),
        Follow::Nothing => Vec::new(),
    }
}

/// The variables whose earlier values matter to `step`.
fn used(run: &TracedRun, step: StepId, sound: Sound) -> Vec<VariableId> {
    let (did, site) = (&run[step], run.site(step));
    let is_overwritten = |variable: VariableId| {
        let is_read_in = site.takes_input && !site.use_of(variable).assigns;
        did.store(variable).is_some() && did.visits_to(variable).all(|it| it.subscript.stores)
            || is_read_in
                && did
                    .write(variable)
                    .is_some_and(|it| *it.new != Value::Other)
    };
    let is_verdict = |value| sound.verdict && matches!(value, Some(&Value::Truth(_)));
    let reads = did
        .reads
        .iter()
        .filter(|it| !is_verdict(it.value.as_deref()));
    let matters = |&one: &VariableId| !is_overwritten(one) && !run.is_unreached(step, one);
    reads.map(|read| read.variable).filter(matters).collect()
}

fn is_sound(run: &TracedRun, origin: Origin, sound: Sound) -> bool {
    let is_set_up = || sound.set_up && run.is_set_up_right();
    let (step, variable) = match origin {
        Origin::Step(step, variable) => (step, variable),
        Origin::Declaration(variable) => return run.is_wheel(variable) && is_set_up(),
        _ => return false,
    };
    let is_rule = || {
        run.kind(step) == SiteKind::Branch
            && !run.is_move(step)
            && (run.iteration_of(step).is_some() || run.skips(step, Site::has_bang))
    };
    // The loop over the spins lets every step of a spin run, which says nothing unless it has changed K.
    run.is_spin_loop(step) && (variable.is_none() || variable != run.roles.spins)
        || sound.reads && run.is_right_read(step)
        || run.sets_wheel_up(step) && is_set_up()
        || sound.moves && run.is_move(step)
        || sound.stores && run.is_right_store(step)
        || sound.verdict && is_rule()
}

fn is_relay(run: &TracedRun, step: StepId) -> bool {
    let did = &run[step];
    match (run.kind(step), &did.writes[..]) {
        _ if run.leads_nowhere(step) => false,
        (SiteKind::Entry, writes) => did.passed.len() >= writes.len(),
        (SiteKind::Branch, _) => {
            did.reads.iter().all(|it| run.is_flag(it)) || !did.returns.is_empty()
        }
        // A flag's first value, or the empty text that an output starts as.
        (SiteKind::Plain, [write]) if did.parent.is_none() && did.reads.is_empty() => {
            write.old.is_none() && matches!(*write.new, Value::Truth(_))
                || step >= run.tail().start && write.new.is("")
        }
        (SiteKind::Return, _) => did.reads.len() == 1 && did.visits.is_empty(),
        _ => false,
    }
}
