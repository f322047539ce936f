//! What one line of a slice did, with the values that the trace has for it.

use std::ops::RangeInclusive;

use crate::engine::source::encoding::decode_output;
use crate::engine::trace::{
    End, Named, Pass, SiteKind, StepId, TracedRun, Undefined, Value, VariableId, Write, undefined,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SliceLine {
    pub line: usize,
    /// `None` for a line that is no step, such as a global's declaration.
    pub step: Option<StepId>,
    /// From 1.
    pub spin: Option<usize>,
    /// More than one where a line has a test and what the test led to.
    pub acts: Vec<Act>,
    /// The values that the first act used.
    pub used: Vec<Named>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Sets {
        name: String,
        old: Option<Value>,
        new: Value,
    },
    /// A container, the indexes that are filled, and with what.
    Fills(String, RangeInclusive<i64>, Value),
    /// The line that brings a name in, such as a function's head.
    Names(String),
    /// With no value.
    Declares(String),
    /// A statement that changes nothing.
    Keeps(Named),
    Tests(bool),
    /// The arm that a test has led to is empty.
    DoesNothing,
    /// How often a loop went round, and each value of its counter.
    Loops(usize, Option<(String, Vec<Value>)>),
    /// All that the statement printed in the run.
    Prints(String),
    Runs,
    NotRun,
}

pub fn of_line(line: usize, act: Option<Act>) -> SliceLine {
    SliceLine {
        line,
        step: None,
        spin: None,
        acts: act.into_iter().collect(),
        used: Vec::new(),
    }
}

pub fn of_declaration(run: &TracedRun, variable: VariableId) -> SliceLine {
    let act = run.values(variable).next().map(|(_, first)| Act::Sets {
        name: run.name(variable),
        old: None,
        new: first.clone(),
    });
    of_line(run.symbols.variables[variable].line, act)
}

/// Whether all the rounds of the loop at `step` are told at once. A head that reads tells what it read.
fn is_told_whole(run: &TracedRun, step: StepId) -> bool {
    let site = run.site(step);
    site.kind == SiteKind::Loop && !site.takes_input && run.end != End::Endless
}

/// A loop is told from its first test on. Any other step stands for itself.
pub fn first_head(run: &TracedRun, step: StepId) -> StepId {
    let start = is_told_whole(run, step).then(|| run.pass(step).start());
    start.flatten().unwrap_or(step)
}

/// Of a declaration of several variables, only `variable` is told.
pub fn of_step(run: &TracedRun, step: StepId, variable: Option<VariableId>) -> SliceLine {
    let line = run[step].line;
    // A line may have a test or a loop, and what that led to.
    let is_here = |&other: &StepId| run[other].line == line;
    let mut heads = std::iter::once(step).chain(run[step].parent);
    let head = heads.find(|head| is_here(head) && run[*head].outcome.is_some());
    let first = first_head(run, head.unwrap_or(step));
    let led_to = head.and_then(|head| {
        (step != head)
            .then_some(step)
            .or(run.under(first).find(is_here))
    });
    let later = led_to.into_iter().flat_map(|step| acts(run, step));
    let mut acts = acts(run, first);
    acts.extend(later.filter(|act| *act != Act::Runs));
    let chosen = variable.filter(|_| head.is_none() && !run.site(step).takes_input);
    let is_own = |act: &&Act| match act {
        Act::Sets { name, .. } | Act::Declares(name) => {
            chosen.is_some_and(|it| run.name(it) == *name)
        }
        _ => false,
    };
    if let Some(own) = acts.iter().find(is_own) {
        acts = vec![own.clone()];
    }
    let mut used = used(run, first);
    // All that a statement prints is told at once, so only values that were the same each time go with it.
    let printers = run.alike(first).filter(|&it| !run[it].printed.is_empty());
    for other in printers.take(30) {
        used.retain(|value| run.values_read(other).contains(value));
    }
    used.retain(|(name, value)| {
        acts.iter().all(|act| match act {
            Act::Sets { name: set, old, .. } => {
                set != name || head.is_some() && old.as_ref() != Some(value)
            }
            Act::Keeps((kept, _)) | Act::Loops(_, Some((kept, _))) => kept != name,
            Act::Fills(..) => head.is_some(),
            _ => true,
        })
    });
    let has_spin = !run.is_spin_loop(step) && run.plays_each_spin();
    let iteration = run.iteration_of(step).filter(|_| has_spin);
    SliceLine {
        line,
        step: Some(step),
        spin: iteration.map(|one| one.spin + 1),
        acts,
        used,
    }
}

/// The values that `step` read. An index is left out where the item shows it, and N comes last.
fn used(run: &TracedRun, step: StepId) -> Vec<Named> {
    let (did, site) = (&run[step], run.site(step));
    let mut left_out = Vec::from_iter(did.unset.map(|variable| run.name(variable)));
    for visit in &did.visits {
        let (subscript, name) = (&visit.subscript, run.name(visit.variable));
        let shows_item = visit.item().is_some() && !subscript.repeats && !visit.is_unset;
        left_out.extend((subscript.is_plain && shows_item).then(|| subscript.index.clone()));
        left_out.extend(
            (visit.is_unset || subscript.stores).then(|| format!("{name}[{}]", visit.index)),
        );
        let length = visit.within.as_deref().and_then(Value::length);
        let is_outside = visit.item().is_none() && length.is_some() && visit.place.is_some();
        // A map's item shows without the rest.
        left_out.extend((is_outside || subscript.stores).then_some(name));
    }
    let read = did.reads.iter().map(|read| read.variable);
    // What a read is about to overwrite has no meaning yet.
    let targets = site.uses.iter().filter(|it| site.takes_input && it.lends);
    let unused = read.filter(|&variable| run.is_unreached(step, variable));
    let unused = unused.chain(targets.map(|target| target.variable));
    left_out.extend(unused.map(|variable| run.name(variable)));
    let mut used = run.values_read(step);
    used.retain(|(name, _)| !left_out.contains(name));
    let cells = run.roles.cells.map(|cells| run.name(cells));
    used.sort_by_key(|(name, _)| Some(name) == cells.as_ref());
    used
}

fn acts(run: &TracedRun, step: StepId) -> Vec<Act> {
    let (did, site) = (&run[step], run.site(step));
    // What the copy did from undefined behaviour on says nothing of the plain program.
    if undefined(run).is_some_and(|it| it.0 == step && !matches!(it.1, Undefined::NoReturn(_))) {
        return Vec::new();
    }
    if is_told_whole(run, step) && did.outcome.is_some() {
        let pass = run.pass(step);
        return vec![Act::Loops(pass.iterations.len(), counter(run, &pass))];
    }
    let mut acts = Vec::from_iter(did.outcome.map(Act::Tests));
    let writes = did.writes.iter().filter(|write| *write.new != Value::Other);
    acts.extend(writes.filter_map(|write| of_write(run, step, write)));
    acts.extend(run.leads_nowhere(step).then_some(Act::DoesNothing));
    if !did.printed.is_empty() {
        let printed = run.printed(run.alike(step));
        let start = decode_output(&printed[..printed.len().min(200)]);
        let text = String::from_utf8_lossy(&start).replace("\r\n", "\n");
        acts.push(Act::Prints(text));
    }
    if acts.is_empty() && !(did.is_unfinished && run.end != End::Finished) {
        let is_idle = run.is_idle(step) && !site.prints;
        let is_kept = |it: &Named| is_idle && (site.is_bare_comparison || it.1.is_container());
        let kept = run.values_read(step).into_iter().find(is_kept);
        acts.push(kept.map_or(Act::Runs, Act::Keeps));
    }
    acts
}

/// A loop's counter, and each of its values.
fn counter(run: &TracedRun, pass: &Pass) -> Option<(String, Vec<Value>)> {
    let start = pass.start()?;
    let counter = run[start].writes.first()?.variable;
    let value = |head: StepId| {
        let value = &*run[head].write(counter)?.new;
        (!value.is_container() && *value != Value::Other).then(|| value.clone())
    };
    let values: Option<_> = pass.iterations.iter().map(|it| value(it.start)).collect();
    // A count that is also the bound, as in `while (k--)`, is more use as the value that it started with.
    (run.site(start).use_of(counter).rebinds).then_some((run.name(counter), values?))
}

fn of_write(run: &TracedRun, step: StepId, write: &Write) -> Option<Act> {
    let (did, site, variable) = (&run[step], run.site(step), write.variable);
    let mut name = run.name(variable);
    if site.use_of(variable).unsets {
        return Some(Act::Declares(name));
    }
    // A loop outside the spins that sets up a container is told as one act.
    let sets_up = run.is_before_spins(step) && did.reads.len() <= 2 && !site.takes_input;
    let head = (run.loops(step).next()).filter(|_| sets_up && write.new.is_container());
    let pass = head.map(|head| run.pass(head));
    let (mut old, mut new) = (write.old.as_deref(), &*write.new);
    if let Some(pass) = &pass {
        old = run.before(variable, pass.start()? + 1);
        new = run.before(variable, pass.end())?;
    }
    let length = new.items().len();
    if let Some(old) = old.filter(|old| old.items().len() == length && length > run.cells()) {
        let mut changed = new.cells();
        changed.retain(|&(index, item)| old.cell(index) != Some(item));
        if let [(first, value), .., (last, _)] = changed[..]
            && changed.iter().all(|(_, item)| *item == value)
            && last - first + 1 == changed.len() as i64
        {
            return Some(Act::Fills(name, first..=last, value.clone()));
        }
    }
    let store = did.store(variable);
    if let Some(visit) = store.filter(|_| pass.is_none_or(|it| it.iterations.len() == 1))
        && let Some(place) = visit.place
        && let Some(item) = new.cell(place)
    {
        let held = old.and_then(|old| old.cell(place));
        old = held.filter(|held| held.letter(65).is_some());
        (name, new) = (format!("{name}[{}]", visit.index), item);
    } else if store.is_some() && !write.changes() && new.length().is_some() {
        return None;
    } else {
        let is_update = did.read(variable).is_some() && !site.takes_input
            || matches!(new, Value::Truth(_)) && site.line != run.symbols.variables[variable].line;
        old = old.filter(|_| is_update && !new.is_container());
    }
    let (old, new) = (old.filter(|&old| old != new).cloned(), new.clone());
    Some(Act::Sets { name, old, new })
}
