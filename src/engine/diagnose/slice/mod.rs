//! The few lines that led to a divergence: the nearest of those that it depends on, without those that
//! are known to be right. It knows nothing of any mistake.

mod acts;
mod dependences;
mod quirks;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub use acts::{Act, SliceLine};
pub use quirks::Quirk;

use super::divergence::{Divergence, Follow, Sound, Wrong};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun, Value, VariableId};
use dependences::{Link, Origin, dependences};

const MOST_LINES: usize = 5;
/// How many lines away from the divergence a line may be.
const FURTHEST: usize = 3;
/// A bound on the work, for a run of thousands of steps.
const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    /// In the order in which they ran.
    pub lines: Vec<SliceLine>,
    /// The step at which the run goes wrong. It is that of one of the lines.
    pub step: StepId,
    pub wrong: Wrong,
    /// Of the marked step, or of a step that made one of its values.
    pub quirk: Option<Quirk>,
}

impl Slice {
    pub fn marked(&self) -> &SliceLine {
        let marked = self.lines.iter().find(|line| line.step == Some(self.step));
        marked.expect("the walk starts at the marked step")
    }
}

pub fn slice(run: &TracedRun, divergence: &Divergence) -> Slice {
    let mut lines = walk(run, divergence);
    lines.sort_by_key(|&(rank, ..)| rank);
    lines.truncate(MOST_LINES);
    lines.sort_by_key(|&(.., origin)| match origin {
        Origin::Step(step, _) => Origin::Step(acts::first_head(run, step), None),
        other => other,
    });
    let makers = run.trace.steps[divergence.step]
        .reads
        .iter()
        .filter_map(|read| read.from);
    let is_shown = |&step: &StepId| {
        lines
            .iter()
            .any(|&(.., origin)| matches!(origin, Origin::Step(own, _) if own == step))
    };
    let quirk = [divergence.step]
        .into_iter()
        .chain(makers)
        .filter(is_shown)
        .find_map(|step| quirks::quirk(run, step));
    let describe = |(_, line, origin)| match origin {
        Origin::Head(_) => acts::of_line(
            line,
            divergence
                .declared
                .clone()
                .map(|(name, _)| Act::Names(name)),
        ),
        Origin::Declaration(variable) => acts::of_declaration(run, variable),
        Origin::Step(step, variable) => acts::of_step(run, step, variable),
        Origin::NotRun(_) => acts::of_line(line, Some(Act::NotRun)),
    };
    Slice {
        lines: lines.into_iter().map(describe).collect(),
        step: divergence.step,
        wrong: divergence.wrong.clone(),
        quirk,
    }
}

/// Each line that is near enough, with its rank, which is lower for a nearer line.
fn walk(run: &TracedRun, divergence: &Divergence) -> Vec<(usize, usize, Origin)> {
    let trace = &run.trace;
    // The nearest comes first, and of those the first to be added.
    let (mut queue, mut added) = (BinaryHeap::new(), 0..);
    let starts = divergence
        .starts
        .iter()
        .map(|&(step, _)| Origin::Step(step, None));
    for origin in divergence
        .declared
        .iter()
        .map(|&(_, line)| Origin::Head(line))
        .chain(starts)
    {
        queue.push(Reverse((
            usize::from(origin != Origin::Step(divergence.step, None)),
            added.next(),
            origin,
            Link::Direct,
        )));
    }
    let (mut lines, mut seen) = (Vec::<(usize, usize, Origin)>::new(), HashSet::new());
    while let Some(Reverse((distance, _, origin, link))) = queue.pop()
        && distance <= FURTHEST
        && seen.len() < MOST_STEPS
    {
        let (step, line) = match origin {
            Origin::Head(line) => (None, line),
            Origin::Declaration(variable) => (None, trace.symbols.variables[variable].line),
            Origin::Step(step, _) => (Some(step), trace.steps[step].line),
            Origin::NotRun(site) => (None, trace.symbols.sites[site].line),
        };
        let start = divergence
            .starts
            .iter()
            .find(|&&(start, _)| Some(start) == step);
        let follow = start.map_or(&Follow::All, |(_, follow)| follow);
        let is_wanted = distance == 0 || *follow == Follow::Nothing;
        if !is_wanted && is_sound(run, origin, divergence.sound) || !seen.insert((step, line)) {
            continue;
        }
        // A step that only hands a value on takes the walk no further away, and is the first to be left out.
        let is_relay = !is_wanted && step.is_some_and(|step| is_relay(run, step));
        let is_only_around = start.is_none()
            && matches!(origin, Origin::Step(step, None) if trace.kind(step) == SiteKind::Loop);
        let guards_mark = step.is_some() && step == trace.steps[divergence.step].parent;
        let rank = distance * 2
            + usize::from(is_only_around) * distance
            + if guards_mark {
                usize::from(is_relay) * 2
            } else {
                usize::from(is_relay) * 5
            };
        let known = lines.iter().position(|&(_, known, _)| known == line);
        match known {
            Some(known) if rank < lines[known].0 => lines[known] = (rank, line, origin),
            None if rank <= FURTHEST * 2 + 1 => lines.push((rank, line, origin)),
            _ => {}
        }
        let Some(step) = step.filter(|_| *follow != Follow::Nothing && link != Link::Loose) else {
            continue;
        };
        let next = (distance + usize::from(known.is_none() && !is_relay)).max(1);
        let variables = match follow {
            Follow::Only(variables) => variables.clone(),
            _ => used(run, step, divergence.sound),
        };
        // A read goes on from where the one before stopped.
        let last_read =
            (0..step).rfind(|&other| trace.site(step).takes_input && trace.site(other).takes_input);
        let last_read = last_read.map(|other| (Link::Loose, Origin::Step(other, None)));
        for (link, origin) in dependences(run, step, &variables)
            .into_iter()
            .chain(last_read)
        {
            let distance = match link {
                Link::Idle => next.max(2) - 1,
                Link::Direct => next,
                Link::Loose => next + 1,
            };
            queue.push(Reverse((distance, added.next(), origin, link)));
        }
    }
    lines
}

/// The variables whose earlier values matter to `step`.
fn used(run: &TracedRun, step: StepId, sound: Sound) -> Vec<VariableId> {
    let (trace, did, site) = (&run.trace, &run.trace.steps[step], run.trace.site(step));
    let is_overwritten = |variable: VariableId| {
        let mut visits = did
            .visits
            .iter()
            .filter(|visit| visit.variable == variable)
            .peekable();
        visits.peek().is_some() && visits.all(|visit| trace.subscript(visit).stores)
            || site.takes_input
                && !site.assigns(variable)
                && did
                    .write(variable)
                    .is_some_and(|write| *write.new != Value::Other)
    };
    let reads = did
        .reads
        .iter()
        .filter(|read| !(sound.verdict && matches!(read.value.as_deref(), Some(Value::Truth(_)))));
    reads
        .map(|read| read.variable)
        .filter(|&one| !is_overwritten(one) && !trace.is_unreached(step, one))
        .collect()
}

fn is_sound(run: &TracedRun, origin: Origin, sound: Sound) -> bool {
    let step = match origin {
        Origin::Step(step, _) => step,
        Origin::Declaration(variable) => {
            return sound.set_up && run.is_wheel(variable) && run.is_set_up_right();
        }
        _ => return false,
    };
    let is_rule = || {
        run.trace.kind(step) == SiteKind::Branch
            && !run.is_move(step)
            && (run.iteration_of(step).is_some() || run.trace.skips(step, Site::has_bang))
    };
    // The loop over the spins lets every step of a spin run, which says nothing unless it has changed K.
    run.is_spin_loop(step)
        && run
            .roles
            .spins
            .is_none_or(|spins| origin != Origin::Step(step, Some(spins)))
        || sound.reads && run.is_right_read(step)
        || sound.set_up && run.sets_wheel_up(step) && run.is_set_up_right()
        || sound.moves && run.is_move(step)
        || sound.stores && run.is_right_store(step)
        || sound.verdict && is_rule()
}

fn is_relay(run: &TracedRun, step: StepId) -> bool {
    let did = &run.trace.steps[step];
    match run.trace.kind(step) {
        _ if run.trace.leads_nowhere(step) => false,
        SiteKind::Entry => did.passed.len() >= did.writes.len(),
        SiteKind::Branch => {
            did.reads.iter().all(|read| run.is_flag(read)) || !did.returns.is_empty()
        }
        // A flag's first value, or the empty text that an output starts as.
        SiteKind::Plain => {
            did.parent.is_none()
                && did.reads.is_empty()
                && matches!(&did.writes[..], [write] if write.old.is_none() && matches!(&*write.new, Value::Truth(_)) || step >= run.tail().start && write.new.text().as_deref() == Some(""))
        }
        SiteKind::Return => did.reads.len() == 1 && did.visits.is_empty(),
        _ => false,
    }
}
