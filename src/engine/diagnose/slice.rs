//! The backward slice: the steps that a step depends on, the nearest first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::statements;
use crate::engine::trace::{Read, Site, SiteId, SiteKind, StepId, TracedRun, VariableId};

/// A ranking looks only at the nearest few.
const MOST_STEPS: usize = 300;

/// The weakest link on the way to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// What it wrote was used.
    Value,
    /// It decided that something ran.
    Control,
    /// It kept something from running that would have mattered.
    Skipped,
}

#[derive(Clone, Copy, Debug)]
pub struct Dependence {
    pub step: StepId,
    pub link: Link,
}

/// Of `starts` only `variables` are followed, if any are given. Steps before `since` are listed, but
/// not followed.
pub fn slice(
    run: &TracedRun,
    starts: &[StepId],
    variables: &[VariableId],
    since: StepId,
) -> Vec<Dependence> {
    let trace = &run.trace;
    let mut slicer = Slicer {
        run,
        since,
        queue: BinaryHeap::new(),
        skips: HashMap::new(),
    };
    starts
        .iter()
        .for_each(|&step| slicer.add(0, Link::Value, step));
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    while let Some((Reverse((distance, link)), id)) = slicer.queue.pop()
        && found.len() < MOST_STEPS
    {
        if !seen.insert(id) {
            continue;
        }
        found.push(Dependence { step: id, link });
        if id < since {
            continue;
        }
        let (step, next) = (&trace.steps[id], distance + 1);
        if distance == 0 && !variables.is_empty() {
            for &variable in variables
                .iter()
                .filter(|&&one| !step.read(one).is_some_and(|read| is_as_given(run, read)))
            {
                let from = trace
                    .writes(0..id)
                    .rfind(|(_, write)| write.variable == variable);
                slicer.follow(next, link, id, variable, from.map(|(from, _)| from));
            }
        } else {
            for read in step.reads.iter().filter(|read| !is_as_given(run, read)) {
                slicer.follow(next, link, id, read.variable, read.from);
            }
            slicer.skippers(next, id);
        }
        step.returns
            .iter()
            .for_each(|&step| slicer.add(next, link, step));
        // The loop over the spins lets every step of a spin run, which says nothing.
        let is_iteration = |&test: &StepId| {
            run.iterations
                .iter()
                .any(|iteration| iteration.steps.start == test)
        };
        if let Some(test) = step
            .parent
            .filter(|test| *test >= since && !is_iteration(test))
        {
            slicer.add(next, link.max(Link::Control), test);
        }
    }
    found
}

/// Whether `read` is of N, K, S or a letter as the input has it, so that its line is not at fault.
fn is_as_given(run: &TracedRun, read: &Read) -> bool {
    let (trace, roles, variable) = (&run.trace, &run.roles, Some(read.variable));
    let Some(value) = read.value.as_deref() else {
        return false;
    };
    let is = |number: usize| value.number() == Some(number as i64);
    let is_taken = read.from.is_some_and(|step| trace.site(step).takes_input);
    variable == roles.letter && value.letter(65).is_some()
        || variable == roles.cells && is(trace.input.cells())
        || variable == roles.spins && is(trace.input.spins().len())
        || variable == roles.clicks && is_taken && value.number().is_some()
}

struct Slicer<'a> {
    run: &'a TracedRun,
    since: StepId,
    queue: BinaryHeap<(Reverse<(usize, Link)>, StepId)>,
    skips: HashMap<(SiteId, Option<bool>), Vec<SiteId>>,
}

impl Slicer<'_> {
    fn add(&mut self, distance: usize, link: Link, step: StepId) {
        self.queue.push((Reverse((distance, link)), step));
    }

    fn skipped_by(&mut self, step: StepId) -> &[SiteId] {
        let trace = &self.run.trace;
        let (site, outcome) = (trace.steps[step].site, trace.steps[step].outcome);
        let known = self.skips.entry((site, outcome));
        known.or_insert_with(|| trace.symbols.skipped_by(site, outcome))
    }

    /// Adds the step that gave `variable` the value that `reader` found, and those that kept it so.
    fn follow(
        &mut self,
        distance: usize,
        link: Link,
        reader: StepId,
        variable: VariableId,
        from: Option<StepId>,
    ) {
        let trace = &self.run.trace;
        from.into_iter()
            .for_each(|from| self.add(distance, link, from));
        let writes = |site: &Site| trace.may_write(site, variable);
        for step in (from.map_or(0, |from| from + 1).max(self.since)..reader)
            .rev()
            .take(MOST_STEPS)
        {
            let (site, outcome) = (trace.site(step), trace.steps[step].outcome);
            let is_idle = site.is_bare_comparison && site.kind == SiteKind::Plain
                || site.kind == SiteKind::Branch
                    && outcome == Some(true)
                    && site.empty_arms[1].is_some()
                    && trace.steps[step].visits.is_empty();
            if is_idle && trace.steps[step].touches(variable)
                || statements::sets_namesake(self.run, step, |one| one == variable)
                || self
                    .skipped_by(step)
                    .iter()
                    .any(|&site| trace.symbols.reaches(site, writes))
            {
                self.add(distance + 1, Link::Skipped, step);
            }
        }
    }

    /// Adds the conditions that `step` was reached by passing, as in `if (fits) continue;`.
    fn skippers(&mut self, distance: usize, step: StepId) {
        let (trace, own) = (&self.run.trace, &self.run.trace.steps[step]);
        let first = own.parent.map_or(0, |test| test + 1).max(self.since);
        for test in (first..step).rev().take(MOST_STEPS) {
            let is_beside =
                trace.steps[test].call == own.call && trace.kind(test) == SiteKind::Branch;
            let leaves = |&site: &SiteId| {
                matches!(
                    trace.symbols.sites[site].kind,
                    SiteKind::Jump | SiteKind::Return
                )
            };
            if is_beside && self.skipped_by(test).iter().any(leaves) {
                self.add(distance + 1, Link::Skipped, test);
            }
        }
    }
}
