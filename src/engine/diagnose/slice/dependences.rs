//! What one step depends on: what wrote the values that it used, the tests that let it run, and the
//! steps that kept those values from changing.

use crate::engine::trace::{Site, SiteId, SiteKind, StepId, TracedRun, Value, VariableId};

/// How far back to look for a step that kept something from happening.
const MOST_STEPS: usize = 300;

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// A line that is no step, such as a function's head.
    Head(usize),
    /// A global, whose declaration is no step.
    Declaration(VariableId),
    /// With the variable that led to it.
    Step(StepId, Option<VariableId>),
    /// A statement that would give a variable its value, and has not run.
    NotRun(SiteId),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// A statement that was meant to change a value and did not. That tells the most.
    Idle,
    Direct,
    /// One of many that may matter, such as an earlier change to a container. It is followed no further.
    Loose,
}

impl Link {
    fn direct_if(is_direct: bool) -> Self {
        if is_direct { Self::Direct } else { Self::Loose }
    }
}

/// Of the values that `step` uses, only `variables` are followed. The likeliest to matter come first.
pub fn dependences(run: &TracedRun, step: StepId, variables: &[VariableId]) -> Vec<(Link, Origin)> {
    let did = &run[step];
    let direct = |step: StepId| (Link::Direct, Origin::Step(step, None));
    let mut found: Vec<_> = did.returns.iter().copied().map(direct).collect();
    let is_container = |&&one: &&VariableId| run.before(one, step).is_some_and(Value::is_container);
    for &variable in variables.iter().filter(|one| !is_container(one)) {
        found.extend(of_value(run, step, variable, None));
    }
    found.extend(did.parent.map(direct));
    for &variable in variables.iter().filter(is_container) {
        let held = run.before(variable, step).unwrap_or(&Value::Other);
        // The items of a map, or of a wheel that turns, have no index to follow them by.
        let turns = run.is_wheel(variable) && run.wheel().is_some_and(|it| it.turns);
        let moves = turns || matches!(held, Value::Map(_));
        let is_fixed =
            |&index: &i64| !moves || held.length().is_some() && held.cell(index).is_none();
        let visits = did.visits_to(variable).take(3);
        let mut indexes = Vec::from_iter(visits.map(|visit| visit.place.filter(is_fixed)));
        indexes.extend(indexes.is_empty().then_some(None));
        for index in indexes {
            found.extend(of_value(run, step, variable, index));
        }
    }
    // A step is also reached by passing a test such as `if (fits) continue;`. What a function returns
    // depends on every test that could have returned sooner.
    let is_return = run.kind(step) == SiteKind::Return;
    let since = did.parent.filter(|_| !is_return).map_or(0, |test| test + 1);
    let leaves = |site: &Site| site.kind == SiteKind::Return || site.leaves() && !is_return;
    let passed = (since.max(step.saturating_sub(MOST_STEPS))..step).filter(|&test| {
        run[test].call == did.call
            && (is_return || run[test].parent == did.parent)
            && run.kind(test) == SiteKind::Branch
            && run.skipped_by(test).any(leaves)
    });
    let link = Link::direct_if(is_return && did.reads.is_empty());
    let passed = run.one_of_each(passed).into_iter();
    found.extend(passed.map(|test| (link, Origin::Step(test, None))));
    found
}

/// The steps that gave `variable`, or one item of it, the value that `reader` found, or kept it so.
fn of_value(
    run: &TracedRun,
    reader: StepId,
    variable: VariableId,
    index: Option<i64>,
) -> Vec<(Link, Origin)> {
    let (mut found, mut sites, mut made) = (Vec::new(), Vec::new(), None);
    let is_wheel = run.is_wheel(variable);
    for (step, write) in run.writes_to(variable, 0..reader).rev() {
        let (did, old) = (&run[step], write.old.as_deref());
        let is_whole = !write.new.is_container()
            || old.is_none()
            || run.site(step).use_of(variable).rebinds && did.read(variable).is_none();
        let is_item = index.is_some_and(|index| {
            let mut stores = did.visits_to(variable).filter(|it| it.subscript.stores);
            old.and_then(|old| old.cell(index)) != write.new.cell(index)
                || stores.any(|visit| visit.place == Some(index))
        });
        // A write to another item may have been meant for this one, unless the comparison has followed it.
        let is_latest = index.is_none() && (sites.is_empty() || !is_wheel);
        let is_near = is_whole || is_item || run.is_before_spins(step) || is_latest;
        if !sites.contains(&did.site) && (is_near || index.is_none() || !is_wheel) {
            sites.push(did.site);
            found.push((Link::direct_if(is_near), Origin::Step(step, Some(variable))));
        }
        if is_whole || is_item {
            made = Some(step);
            break;
        }
    }
    let held = run.before(variable, reader);
    if made.is_none() && held.is_some_and(|value| *value != Value::Other) {
        let link = Link::direct_if(sites.is_empty() || is_wheel);
        found.push((link, Origin::Declaration(variable)));
    }
    if made.is_none_or(|step| run.site(step).use_of(variable).unsets) {
        let is_missing = held.is_none() || run[reader].unset == Some(variable);
        let not_run = run.symbols.sites.iter().enumerate().find(|&(id, site)| {
            let sets = site.use_of(variable).assigns && !site.use_of(variable).reads;
            (site.takes_input && site.names(variable) || is_missing && sets)
                && run.steps[..=reader].iter().all(|step| step.site != id)
        });
        found.extend(not_run.map(|(id, _)| (Link::Direct, Origin::NotRun(id))));
    }

    let since = made.map_or(0, |made| made + 1);
    let between = since.max(reader.saturating_sub(MOST_STEPS))..reader;
    let is_container = held.is_some_and(Value::is_container);
    // Whether a step keeps a value so depends little on which time round it is, so one of each is asked.
    for outcome in [None, Some(false), Some(true)] {
        let steps = between.clone().filter(|&step| run[step].outcome == outcome);
        let steps = run.one_of_each(steps).into_iter();
        found.extend(steps.filter_map(|step| keeper(run, step, variable, is_container)));
    }
    found
}

/// `step`, if it kept `variable` from changing: by doing nothing, or by skipping a write.
fn keeper(
    run: &TracedRun,
    step: StepId,
    variable: VariableId,
    is_container: bool,
) -> Option<(Link, Origin)> {
    let (site, names_it) = (run.site(step), run[step].read(variable).is_some());
    let skips_write = || run.skips(step, |site| run.may_write(site, variable));
    let never_loops = || run.pass(step).iterations.is_empty();
    let is_set_up = run.is_before_spins(step);
    let is_idle = match site.kind {
        SiteKind::Plain => {
            run.is_idle(step)
                && names_it
                && (is_container || site.is_bare_comparison || site.takes_input)
        }
        SiteKind::Branch => names_it && run.leads_nowhere(step),
        SiteKind::Loop => is_set_up && (names_it && is_container || never_loops() && skips_write()),
        _ => false,
    };
    if is_idle {
        return Some((Link::Idle, Origin::Step(step, Some(variable))));
    }
    // Many tests stand between a container and a change, and few of them matter.
    let is_test = run[step].outcome.is_some() && (site.kind == SiteKind::Branch || !never_loops());
    let link = Link::direct_if(!is_container || !is_test || is_set_up);
    skips_write().then_some((link, Origin::Step(step, None)))
}
