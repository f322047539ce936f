//! The few lines that led to a divergence: what wrote the values that it used, the tests that let it
//! run, and the tests that kept those values from changing. It knows nothing of any mistake.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::acts::{self, Act, SliceLine};
use super::divergence::{Divergence, Follow, Wrong};
use crate::engine::trace::{Read, Site, SiteId, SiteKind, StepId, TracedRun, Value, VariableId};

const MOST_LINES: usize = 5;
/// How many lines away from the divergence a line may be.
const FURTHEST: usize = 3;
/// Bounds on the work, for a run of thousands of steps.
const MOST_STEPS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    /// In the order in which they ran.
    pub lines: Vec<SliceLine>,
    /// The step at which the run goes wrong. It is that of one of the lines.
    pub step: StepId,
    pub wrong: Wrong,
}

impl Slice {
    pub fn marked(&self) -> &SliceLine {
        let marked = self.lines.iter().find(|line| line.step == Some(self.step));
        marked.expect("the walk starts at the marked step")
    }
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Origin {
    /// A line that is no step, such as a function's head.
    Head(usize),
    /// A global, whose declaration is no step.
    Declaration(VariableId),
    /// With the variable that led to it.
    Step(StepId, Option<VariableId>),
    /// A statement that would give a variable its value, and has not run.
    NotRun(SiteId),
}

pub fn slice(run: &TracedRun, divergence: &Divergence) -> Slice {
    let mut slicer = Slicer {
        run,
        divergence,
        queue: BinaryHeap::new(),
        added: 0,
        skips: HashMap::new(),
    };
    slicer.add(0, divergence.step);
    divergence
        .declared_on
        .into_iter()
        .for_each(|line| slicer.push(1, Origin::Head(line)));
    divergence
        .starts
        .iter()
        .for_each(|&(step, _)| slicer.add(1, step));
    let (mut lines, mut seen) = (Vec::<(usize, usize, Origin)>::new(), HashSet::new());
    while let Some(Reverse((distance, _, origin))) = slicer.queue.pop()
        && distance <= FURTHEST
        && seen.len() < MOST_STEPS
    {
        let (step, line) = (origin.step(), slicer.line(origin));
        let start = divergence
            .starts
            .iter()
            .find(|&&(start, _)| Some(start) == step);
        let follow = start.map_or(&Follow::All, |(_, follow)| follow);
        let is_wanted = step == Some(divergence.step) || *follow == Follow::Nothing;
        if !seen.insert((step, line)) || !is_wanted && slicer.is_sound(origin) {
            continue;
        }
        // A step that only hands a value on takes the walk no further away, and is the first to be left out.
        let is_relay = !is_wanted && step.is_some_and(|step| is_relay(run, step));
        let is_loop =
            start.is_none() && step.is_some_and(|step| run.trace.kind(step) == SiteKind::Loop);
        let rank = distance * 2 + usize::from(is_relay) * 5 + usize::from(is_loop);
        let known = lines.iter().position(|&(_, known, _)| known == line);
        match known {
            Some(known) if rank < lines[known].0 => lines[known] = (rank, line, origin),
            Some(_) => {}
            None => lines.push((rank, line, origin)),
        }
        if let Some(step) = step.filter(|_| *follow != Follow::Nothing) {
            slicer.expand(
                distance + usize::from(known.is_none() && !is_relay),
                step,
                follow,
            );
        }
    }
    lines.retain(|&(rank, ..)| rank <= FURTHEST * 2 + 1);
    lines.sort_by_key(|&(rank, ..)| rank);
    lines.truncate(MOST_LINES);
    lines.sort_by_key(|&(.., origin)| {
        origin.step().map_or(origin, |step| {
            Origin::Step(acts::first_head(run, step), None)
        })
    });
    let describe = |(_, line, origin)| match origin {
        Origin::Head(_) => acts::of_line(line, None),
        Origin::Declaration(variable) => acts::of_declaration(run, variable),
        Origin::Step(step, variable) => acts::of_step(run, step, variable),
        Origin::NotRun(_) => acts::of_line(line, Some(Act::NotRun)),
    };
    Slice {
        lines: lines.into_iter().map(describe).collect(),
        step: divergence.step,
        wrong: divergence.wrong.clone(),
    }
}

impl Origin {
    fn step(self) -> Option<StepId> {
        match self {
            Self::Step(step, _) => Some(step),
            _ => None,
        }
    }
}

fn is_relay(run: &TracedRun, step: StepId) -> bool {
    let did = &run.trace.steps[step];
    match run.trace.kind(step) {
        SiteKind::Entry => did.passed.len() >= did.writes.len(),
        SiteKind::Branch => {
            did.reads.iter().all(|read| run.is_flag(read)) || !did.returns.is_empty()
        }
        // A flag's first value.
        SiteKind::Plain => {
            did.parent.is_none()
                && did.reads.is_empty()
                && !did.writes.is_empty()
                && did
                    .writes
                    .iter()
                    .all(|write| write.old.is_none() && matches!(*write.new, Value::Truth(_)))
        }
        SiteKind::Return => did.reads.len() == 1 && did.visits.is_empty(),
        _ => false,
    }
}

struct Slicer<'a> {
    run: &'a TracedRun,
    divergence: &'a Divergence,
    /// The nearest first, and of those the first to be added.
    queue: BinaryHeap<Reverse<(usize, usize, Origin)>>,
    added: usize,
    /// Whether a site, with an outcome, keeps a variable from being written.
    skips: HashMap<(SiteId, Option<bool>, VariableId), bool>,
}

impl Slicer<'_> {
    fn push(&mut self, distance: usize, origin: Origin) {
        self.added += 1;
        self.queue.push(Reverse((distance, self.added, origin)));
    }

    fn add(&mut self, distance: usize, step: StepId) {
        self.push(distance, Origin::Step(step, None));
    }

    fn line(&self, origin: Origin) -> usize {
        let trace = &self.run.trace;
        match origin {
            Origin::Declaration(variable) => trace.symbols.variables[variable].line,
            Origin::Head(line) => line,
            Origin::Step(step, _) => trace.steps[step].line,
            Origin::NotRun(site) => trace.symbols.sites[site].line,
        }
    }

    fn is_sound(&self, origin: Origin) -> bool {
        let (run, sound) = (self.run, self.divergence.sound);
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
        // The loop over the spins lets every step of a spin run, which says nothing.
        run.is_spin_loop(step)
            && (sound.reads
                || run.trace.steps[step]
                    .writes
                    .iter()
                    .all(|write| Some(write.variable) != run.roles.spins))
            || sound.reads && run.is_right_read(step)
            || sound.set_up && run.sets_wheel_up(step) && run.is_set_up_right()
            || sound.moves && run.is_move(step)
            || sound.stores && run.is_right_store(step)
            || sound.verdict && is_rule()
    }

    fn expand(&mut self, distance: usize, step: StepId, follow: &Follow) {
        let (run, trace) = (self.run, &self.run.trace);
        let (did, site) = (&trace.steps[step], trace.site(step));
        let is_verdict = |read: &&Read| {
            self.divergence.sound.verdict && matches!(read.value.as_deref(), Some(Value::Truth(_)))
        };
        let variables = match follow {
            Follow::Only(variables) => variables.clone(),
            _ => did
                .reads
                .iter()
                .filter(|read| !is_verdict(read))
                .map(|read| read.variable)
                .collect(),
        };
        did.returns
            .iter()
            .for_each(|&other| self.add(distance, other));
        for variable in variables {
            let visits = did.visits.iter().filter(|visit| visit.variable == variable);
            let is_overwritten = visits.clone().next().is_some()
                && visits.clone().all(|visit| trace.subscript(visit).stores)
                || site.takes_input
                    && did
                        .write(variable)
                        .is_some_and(|write| *write.new != Value::Other)
                    && !site.assigns(variable);
            if is_overwritten && *follow == Follow::All {
                continue;
            }
            // The items of a map, or of a wheel that turns, have no index to follow them by.
            let is_fixed = !run
                .wheel()
                .is_some_and(|wheel| wheel.turns && wheel.variable == variable)
                && !matches!(trace.before(variable, step), Some(Value::Map(_)));
            let mut indexes: Vec<_> = visits
                .take(3)
                .map(|visit| run.place_of(visit).filter(|_| is_fixed))
                .collect();
            indexes.extend(indexes.is_empty().then_some(None));
            indexes
                .into_iter()
                .for_each(|index| self.follow(distance, step, variable, index));
        }
        did.parent
            .into_iter()
            .for_each(|test| self.add(distance, test));
        // A read goes on from where the one before stopped.
        let last_read = (0..step).rfind(|&other| {
            site.takes_input && !self.divergence.sound.reads && trace.site(other).takes_input
        });
        last_read
            .into_iter()
            .for_each(|other| self.add(distance + 1, other));
        // A step is also reached by passing a test such as `if (fits) continue;`.
        let beside = (did.parent.map_or(0, |test| test + 1)..step)
            .rev()
            .take(MOST_STEPS);
        let beside = beside.filter(|&test| {
            trace.steps[test].parent == did.parent && trace.steps[test].call == did.call
        });
        let leaves = |&site: &SiteId| {
            matches!(
                trace.symbols.sites[site].kind,
                SiteKind::Jump | SiteKind::Return
            )
        };
        for test in beside.filter(|&test| {
            trace.kind(test) == SiteKind::Branch && trace.skipped_by(test).iter().any(leaves)
        }) {
            self.add(distance + 1, test);
        }
    }

    /// Adds the steps that gave `variable`, or one item of it, the value that `reader` found.
    fn follow(
        &mut self,
        distance: usize,
        reader: StepId,
        variable: VariableId,
        index: Option<i64>,
    ) {
        let (run, trace) = (self.run, &self.run.trace);
        let (mut sites, mut made, mut shown) = (Vec::new(), None, 0);
        for (step, write) in trace
            .writes(0..reader)
            .rev()
            .filter(|(_, write)| write.variable == variable)
        {
            let (did, old) = (&trace.steps[step], write.old.as_deref());
            let is_whole = !write.new.is_container()
                || old.is_none()
                || trace.site(step).rebinds(variable) && did.read(variable).is_none();
            let is_item = index.is_some_and(|index| {
                old.and_then(|old| old.cell(index)) != write.new.cell(index)
                    || did.visits.iter().any(|visit| {
                        visit.variable == variable
                            && trace.subscript(visit).stores
                            && run.place_of(visit) == Some(index)
                    })
            });
            // What sets a container up matters to an item that it has missed, too.
            let is_set_up = run
                .iterations
                .first()
                .is_none_or(|first| step < first.steps.start);
            if (is_whole || is_item || is_set_up || index.is_none()) && !sites.contains(&did.site) {
                sites.push(did.site);
                self.push(distance + shown / 2, Origin::Step(step, Some(variable)));
                shown += usize::from(!self.is_sound(Origin::Step(step, None)));
            }
            if is_whole || is_item {
                made = Some(step);
                break;
            }
        }
        if made.is_none()
            && trace
                .before(variable, reader)
                .is_some_and(|value| *value != Value::Other)
        {
            self.push(distance + shown / 2, Origin::Declaration(variable));
        }
        if made.is_none_or(|step| trace.site(step).unsets(variable)) {
            let is_missing = made.is_some() && trace.steps[reader].unset == Some(variable)
                || trace.before(variable, reader).is_none();
            for (id, site) in trace.symbols.sites.iter().enumerate() {
                let would_set = site.takes_input && site.names(variable)
                    || is_missing && site.assigns(variable);
                if would_set && (0..=reader).all(|step| trace.steps[step].site != id) {
                    self.push(
                        distance + usize::from(!site.takes_input),
                        Origin::NotRun(id),
                    );
                }
            }
        }
        let between = (made.map_or(0, |made| made + 1)..reader)
            .rev()
            .take(MOST_STEPS);
        let keeping: Vec<StepId> = between.filter(|&step| self.keeps(step, variable)).collect();
        // Many tests stand between a container and a change, and few of them matter.
        let is_container = trace
            .before(variable, reader)
            .is_some_and(Value::is_container);
        for step in trace.one_of_each(keeping.into_iter().rev()) {
            self.add(
                distance + usize::from(is_container && trace.kind(step) == SiteKind::Branch),
                step,
            );
        }
    }

    /// Whether `step` could have changed `variable`, and did not.
    fn keeps(&mut self, step: StepId, variable: VariableId) -> bool {
        let (trace, did) = (&self.run.trace, &self.run.trace.steps[step]);
        let is_plain = trace.kind(step) == SiteKind::Plain;
        let holds_items = did
            .read(variable)
            .and_then(|read| read.value.as_deref())
            .is_some_and(Value::is_container);
        let is_idle = trace.is_idle(step)
            && (holds_items
                || did.read(variable).is_some()
                    && (trace.site(step).is_bare_comparison || trace.site(step).takes_input))
            || trace.kind(step) == SiteKind::Loop
                && holds_items
                && self
                    .run
                    .iterations
                    .first()
                    .is_some_and(|first| step < first.steps.start);
        // As in `int at = next;` for `at = next;`.
        let sets_namesake = is_plain
            && did.writes.iter().any(|write| {
                let mut uses = trace.symbols.sites.iter().flat_map(|site| &site.uses);
                write.variable != variable
                    && trace.name(write.variable) == trace.name(variable)
                    && !uses.any(|one| one.variable == write.variable && one.reads)
            });
        let skips = self.skips.entry((did.site, did.outcome, variable));
        is_idle
            || sets_namesake
            || *skips.or_insert_with(|| trace.skips(step, |site| trace.may_write(site, variable)))
    }
}
