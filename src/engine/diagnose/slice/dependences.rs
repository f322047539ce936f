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

/// Of the values that `step` uses, only `variables` are followed. The likeliest to matter come first.
pub fn dependences(run: &TracedRun, step: StepId, variables: &[VariableId]) -> Vec<(Link, Origin)> {
    let (trace, did) = (&run.trace, &run.trace.steps[step]);
    let direct = |step: StepId| (Link::Direct, Origin::Step(step, None));
    let mut found: Vec<_> = did.returns.iter().copied().map(direct).collect();
    let (containers, others): (Vec<VariableId>, _) = variables
        .iter()
        .partition(|&&one| trace.before(one, step).is_some_and(Value::is_container));
    others
        .into_iter()
        .for_each(|variable| found.extend(of_value(run, step, variable, None)));
    found.extend(did.parent.map(direct));
    for variable in containers {
        let held = trace.before(variable, step);
        // The items of a map, or of a wheel that turns, have no index to follow them by.
        let moves = matches!(held, Some(Value::Map(_)))
            || run
                .wheel()
                .is_some_and(|wheel| wheel.turns && wheel.variable == variable);
        let is_fixed = |&index: &i64| {
            !moves || held.is_some_and(|held| held.length().is_some() && held.cell(index).is_none())
        };
        let visits = did
            .visits
            .iter()
            .filter(|visit| visit.variable == variable)
            .take(3);
        let mut indexes: Vec<_> = visits
            .map(|visit| run.place_of(visit).filter(is_fixed))
            .collect();
        indexes.extend(indexes.is_empty().then_some(None));
        indexes
            .into_iter()
            .for_each(|index| found.extend(of_value(run, step, variable, index)));
    }
    // A step is also reached by passing a test such as `if (fits) continue;`. What a function returns
    // depends on every test that could have returned sooner.
    let is_return = trace.kind(step) == SiteKind::Return;
    let since = did.parent.filter(|_| !is_return).map_or(0, |test| test + 1);
    let passed = (since.max(step.saturating_sub(MOST_STEPS))..step).filter(|&test| {
        let leaves = |site: SiteId| {
            matches!(
                (trace.symbols.sites[site].kind, is_return),
                (SiteKind::Return, _) | (SiteKind::Jump, false)
            )
        };
        let other = &trace.steps[test];
        other.call == did.call
            && (is_return || other.parent == did.parent)
            && trace.kind(test) == SiteKind::Branch
            && trace.skipped_by(test).into_iter().any(leaves)
    });
    let link = if is_return && did.reads.is_empty() {
        Link::Direct
    } else {
        Link::Loose
    };
    found.extend(
        trace
            .one_of_each(passed)
            .into_iter()
            .map(|test| (link, Origin::Step(test, None))),
    );
    found
}

/// The steps that gave `variable`, or one item of it, the value that `reader` found, or kept it so.
fn of_value(
    run: &TracedRun,
    reader: StepId,
    variable: VariableId,
    index: Option<i64>,
) -> Vec<(Link, Origin)> {
    let trace = &run.trace;
    let is_set_up = |step: StepId| {
        run.iterations
            .first()
            .is_some_and(|first| step < first.steps.start)
    };
    let (mut found, mut sites, mut made) = (Vec::new(), Vec::new(), None);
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
            let mut stores = did
                .visits
                .iter()
                .filter(|visit| visit.variable == variable && trace.subscript(visit).stores);
            old.and_then(|old| old.cell(index)) != write.new.cell(index)
                || stores.any(|visit| run.place_of(visit) == Some(index))
        });
        // A write to another item may have been meant for this one, unless the comparison has followed it.
        let is_near = is_whole
            || is_item
            || is_set_up(step)
            || index.is_none() && (sites.is_empty() || !run.is_wheel(variable));
        if !sites.contains(&did.site) && (is_near || index.is_none() || !run.is_wheel(variable)) {
            sites.push(did.site);
            found.push((
                if is_near { Link::Direct } else { Link::Loose },
                Origin::Step(step, Some(variable)),
            ));
        }
        if is_whole || is_item {
            made = Some(step);
            break;
        }
    }
    let held = trace.before(variable, reader);
    if made.is_none() && held.is_some_and(|value| *value != Value::Other) {
        found.push((
            if sites.is_empty() || run.is_wheel(variable) {
                Link::Direct
            } else {
                Link::Loose
            },
            Origin::Declaration(variable),
        ));
    }
    if made.is_none_or(|step| trace.site(step).unsets(variable)) {
        let is_missing = held.is_none() || trace.steps[reader].unset == Some(variable);
        let would_set = |site: &Site| {
            site.takes_input && site.names(variable)
                || is_missing
                    && site
                        .uses
                        .iter()
                        .any(|one| one.variable == variable && one.assigns && !one.reads)
        };
        let sites = trace.symbols.sites.iter().enumerate();
        let not_run = sites.filter(|&(id, site)| {
            would_set(site) && trace.steps[..=reader].iter().all(|step| step.site != id)
        });
        found.extend(
            not_run
                .take(1)
                .map(|(id, _)| (Link::Direct, Origin::NotRun(id))),
        );
    }

    let between = made
        .map_or(0, |made| made + 1)
        .max(reader.saturating_sub(MOST_STEPS))..reader;
    let is_container = held.is_some_and(Value::is_container);
    let kept = |step: StepId| {
        let (did, site) = (&trace.steps[step], trace.site(step));
        let names_it = did.read(variable).is_some();
        let is_idle = match site.kind {
            SiteKind::Plain => {
                trace.is_idle(step)
                    && names_it
                    && (is_container || site.is_bare_comparison || site.takes_input)
                    || sets_namesake(run, step, variable, made.is_none())
            }
            SiteKind::Branch => names_it && trace.leads_nowhere(step),
            SiteKind::Loop => {
                names_it && is_container && is_set_up(step)
                    || trace.pass(step).iterations.is_empty()
                        && is_set_up(step)
                        && trace.skips(step, |site| trace.may_write(site, variable))
            }
            _ => false,
        };
        // Many tests stand between a container and a change, and few of them matter.
        let link = if is_container
            && did.outcome.is_some()
            && !is_set_up(step)
            && (site.kind == SiteKind::Branch || !trace.pass(step).iterations.is_empty())
        {
            Link::Loose
        } else {
            Link::Direct
        };
        match is_idle {
            true => Some((Link::Idle, Origin::Step(step, Some(variable)))),
            false => trace
                .skips(step, |site| trace.may_write(site, variable))
                .then_some((link, Origin::Step(step, None))),
        }
    };
    // Whether a step keeps a value so depends little on which time round it is, so one of each is asked.
    for outcome in [None, Some(false), Some(true)] {
        let steps = between
            .clone()
            .filter(|&step| trace.steps[step].outcome == outcome);
        found.extend(trace.one_of_each(steps).into_iter().filter_map(kept));
    }
    found
}

/// As in `int at = next;` for `at = next;`. That matters if nothing reads the namesake, or if `variable` was never set.
fn sets_namesake(run: &TracedRun, step: StepId, variable: VariableId, is_never_set: bool) -> bool {
    let trace = &run.trace;
    trace.steps[step].writes.iter().any(|write| {
        let mut uses = trace.symbols.sites.iter().flat_map(|site| &site.uses);
        write.variable != variable
            && trace.name(write.variable) == trace.name(variable)
            && (is_never_set && write.old.is_none()
                || !uses.any(|one| one.variable == write.variable && one.reads))
    })
}
