//! The few lines that led to a divergence: what wrote the values that it used, the tests that let it
//! run, and the tests that kept those values from changing. It knows nothing of any mistake.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::acts::{self, Act, SliceLine};
use super::divergence::{Divergence, Sound, Wrong};
use crate::engine::trace::{SiteId, SiteKind, StepId, TracedRun, Value, VariableId};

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

/// Where a value comes from. They sort in the order of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Origin {
    /// A line that is no step, such as a function's head.
    Head(usize),
    /// A global, whose declaration is no step.
    Declaration(VariableId),
    Step(StepId),
    /// The statement that will read a variable from the input, and has not yet run.
    Later(SiteId),
}

pub fn slice(run: &TracedRun, divergence: &Divergence) -> Slice {
    let mut slicer = Slicer {
        run,
        divergence,
        queue: BinaryHeap::new(),
        skips: HashMap::new(),
    };
    slicer.add(0, divergence.step);
    divergence.also.iter().for_each(|&step| slicer.add(1, step));
    slicer.queue.extend(
        divergence
            .declared_on
            .map(|line| (Reverse(2), Origin::Head(line))),
    );
    let (mut lines, mut seen) = (Vec::<(usize, usize, Origin)>::new(), HashSet::new());
    while let Some((Reverse(distance), origin)) = slicer.queue.pop()
        && distance <= FURTHEST
        && seen.len() < MOST_STEPS
    {
        let is_marked = origin == Origin::Step(divergence.step);
        if !seen.insert(origin) || !is_marked && slicer.is_sound(origin) {
            continue;
        }
        // A step that only hands a value on takes the walk no further away, and is the first to be left out.
        let (line, is_relay) = (slicer.line(origin), !is_marked && slicer.is_relay(origin));
        let rank = distance * 2 + usize::from(is_relay) * 3;
        let known = lines.iter().position(|&(_, known, _)| known == line);
        match known {
            Some(known) if rank < lines[known].0 => lines[known] = (rank, line, origin),
            Some(_) => {}
            None => lines.push((rank, line, origin)),
        }
        if let Origin::Step(step) = origin {
            slicer.expand(distance + usize::from(known.is_none() && !is_relay), step);
        }
    }
    lines.sort_by_key(|&(rank, ..)| rank);
    lines.retain(|&(rank, ..)| rank <= FURTHEST * 2);
    lines.truncate(MOST_LINES);
    lines.sort_by_key(|&(.., origin)| origin);
    let describe = |(_, line, origin)| match origin {
        Origin::Declaration(variable) => acts::of_declaration(run, variable),
        Origin::Step(step) => acts::of_step(run, step),
        Origin::Head(_) => acts::of_line(line, None),
        Origin::Later(_) => acts::of_line(line, Some(Act::NotYet)),
    };
    Slice {
        lines: lines.into_iter().map(describe).collect(),
        step: divergence.step,
        wrong: divergence.wrong.clone(),
    }
}

struct Slicer<'a> {
    run: &'a TracedRun,
    divergence: &'a Divergence,
    /// The nearest first, and of those the latest.
    queue: BinaryHeap<(Reverse<usize>, Origin)>,
    /// Whether a site, with an outcome, keeps a variable from being written.
    skips: HashMap<(SiteId, Option<bool>, VariableId), bool>,
}

impl Slicer<'_> {
    fn add(&mut self, distance: usize, step: StepId) {
        self.queue.push((Reverse(distance), Origin::Step(step)));
    }

    fn line(&self, origin: Origin) -> usize {
        let trace = &self.run.trace;
        match origin {
            Origin::Declaration(variable) => trace.symbols.variables[variable].line,
            Origin::Head(line) => line,
            Origin::Step(step) => trace.steps[step].line,
            Origin::Later(site) => trace.symbols.sites[site].line,
        }
    }

    fn is_sound(&self, origin: Origin) -> bool {
        let (
            run,
            Sound {
                reads,
                moves,
                stores,
            },
        ) = (self.run, self.divergence.sound);
        let Origin::Step(step) = origin else {
            return false;
        };
        // The loop over the spins lets every step of a spin run, which says nothing.
        reads && (run.is_spin_loop(step) || run.is_right_read(step))
            || moves && run.is_move(step)
            || stores && run.is_right_store(step)
    }

    fn is_relay(&self, origin: Origin) -> bool {
        let (run, Origin::Step(step)) = (self.run, origin) else {
            return false;
        };
        let did = &run.trace.steps[step];
        let has_only_flags = did.reads.iter().all(|read| run.is_flag(read));
        match run.trace.kind(step) {
            SiteKind::Entry => did.passed.len() >= did.writes.len(),
            SiteKind::Branch => has_only_flags || !did.returns.is_empty(),
            SiteKind::Return => did.reads.len() == 1 && did.visits.is_empty(),
            _ => false,
        }
    }

    fn expand(&mut self, distance: usize, step: StepId) {
        let (run, trace) = (self.run, &self.run.trace);
        let (did, site) = (&trace.steps[step], trace.site(step));
        let named = Some(&self.divergence.variables)
            .filter(|named| step == self.divergence.step && !named.is_empty());
        let variables = named
            .cloned()
            .unwrap_or_else(|| did.reads.iter().map(|read| read.variable).collect());
        for variable in variables {
            let visits = did.visits.iter().filter(|visit| visit.variable == variable);
            let is_overwritten = visits.clone().next().is_some()
                && visits.clone().all(|visit| trace.subscript(visit).stores)
                || site.takes_input
                    && did
                        .write(variable)
                        .is_some_and(|write| *write.new != Value::Other)
                    && !site.assigns(variable);
            if is_overwritten && named.is_none() {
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
        // A read goes on from where the one before stopped.
        let last_read = (0..step).rfind(|&other| site.takes_input && trace.site(other).takes_input);
        for other in did
            .returns
            .iter()
            .copied()
            .chain(did.parent)
            .chain(last_read)
        {
            self.add(distance, other);
        }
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
                self.add(distance + shown / 2, step);
                shown += usize::from(!self.is_sound(Origin::Step(step)));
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
            self.queue
                .push((Reverse(distance + shown / 2), Origin::Declaration(variable)));
        }
        if made.is_none_or(|step| trace.site(step).unsets(variable)) {
            let mut later = trace.symbols.sites.iter().enumerate();
            let later = later.find(|(id, site)| {
                site.takes_input
                    && site.names(variable)
                    && (0..=reader).all(|step| trace.steps[step].site != *id)
            });
            self.queue
                .extend(later.map(|(site, _)| (Reverse(distance), Origin::Later(site))));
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
        let is_idle = is_plain
            && did.has_ended
            && did.writes.is_empty()
            && did.printed.is_empty()
            && did.returns.is_empty()
            && did.read(variable).is_some_and(|read| {
                trace.site(step).is_bare_comparison
                    || read.value.as_deref().is_some_and(Value::is_container)
            });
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
