//! What one line of a slice did, with the values that the trace has for it.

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
    Fills {
        name: String,
        first: i64,
        last: i64,
        value: Value,
    },
    /// The line that brings a name in, such as a function's head.
    Names(String),
    /// It sets another variable than the one of this name that is declared on this line.
    Namesake(String, usize),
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
    let trace = &run.trace;
    let first = trace
        .values(variable)
        .next()
        .map(|(_, value)| value.clone());
    let act = first.map(|new| Act::Sets {
        name: trace.name(variable),
        old: None,
        new,
    });
    of_line(trace.symbols.variables[variable].line, act)
}

/// Whether all the rounds of the loop at `step` are told at once. A head that reads tells what it read.
fn is_told_whole(run: &TracedRun, step: StepId) -> bool {
    let site = run.trace.site(step);
    site.kind == SiteKind::Loop && !site.takes_input && run.trace.end != End::Endless
}

/// A loop is told from its first test on. Any other step stands for itself.
pub fn first_head(run: &TracedRun, step: StepId) -> StepId {
    is_told_whole(run, step)
        .then(|| Some(run.trace.pass(step).iterations.first()?.start))
        .flatten()
        .unwrap_or(step)
}

/// Of a declaration of several variables, only `variable` is told.
pub fn of_step(run: &TracedRun, step: StepId, variable: Option<VariableId>) -> SliceLine {
    let (trace, line) = (&run.trace, run.trace.steps[step].line);
    // A line may have a test or a loop, and what that led to.
    let is_here = |&other: &StepId| trace.steps[other].line == line;
    let head = [Some(step), trace.steps[step].parent]
        .into_iter()
        .flatten()
        .filter(is_here)
        .find(|&head| trace.steps[head].outcome.is_some());
    let first = first_head(run, head.unwrap_or(step));
    let led_to = head.and_then(|head| {
        Some(step)
            .filter(|&step| step != head)
            .or(trace.under(first).find(is_here))
    });
    let mut acts = acts(run, first);
    acts.extend(
        led_to
            .into_iter()
            .flat_map(|step| self::acts(run, step))
            .filter(|act| *act != Act::Runs),
    );
    if let Some(name) = variable
        .filter(|_| head.is_none() && !trace.site(step).takes_input)
        .map(|one| trace.name(one))
        && let Some(own) = acts.iter().find(
            |act| matches!(act, Act::Sets { name: set, .. } | Act::Declares(set) if *set == name),
        )
    {
        acts = vec![own.clone()];
    }
    let is_namesake = |&variable: &VariableId| {
        trace.steps[step].writes.iter().any(|write| {
            write.variable != variable && trace.name(write.variable) == trace.name(variable)
        })
    };
    acts.extend(variable.filter(is_namesake).map(|variable| {
        Act::Namesake(trace.name(variable), trace.symbols.variables[variable].line)
    }));
    let mut used = used(run, first);
    // All that a statement prints is told at once, so only values that were the same each time go with it.
    let same = trace.all().filter(|&other| {
        trace.steps[other].site == trace.steps[first].site && !trace.steps[other].printed.is_empty()
    });
    same.take(30)
        .for_each(|other| used.retain(|value| run.values_read(other).contains(value)));
    used.retain(|(name, value)| {
        acts.iter().all(|act| match act {
            Act::Sets { name: set, old, .. } => {
                set != name || head.is_some() && old.as_ref() != Some(value)
            }
            Act::Keeps((kept, _)) | Act::Loops(_, Some((kept, _))) => kept != name,
            Act::Fills { .. } => head.is_some(),
            _ => true,
        })
    });
    SliceLine {
        line,
        step: Some(step),
        spin: run
            .iteration_of(step)
            .filter(|_| !run.is_spin_loop(step) && run.plays_each_spin())
            .map(|one| one.spin + 1),
        acts,
        used,
    }
}

/// The values that `step` read. An index is left out where the item shows it, and N comes last.
fn used(run: &TracedRun, step: StepId) -> Vec<Named> {
    let (trace, did) = (&run.trace, &run.trace.steps[step]);
    let mut left_out: Vec<String> = did
        .unset
        .iter()
        .map(|&variable| trace.name(variable))
        .collect();
    for visit in &did.visits {
        let subscript = trace.subscript(visit);
        let is_inside = run
            .place_of(visit)
            .and_then(|place| visit.within.as_ref()?.cell(place))
            .is_some();
        let shows_item = is_inside && !subscript.repeats && !visit.is_unset;
        left_out.extend((subscript.is_plain && shows_item).then(|| subscript.index.clone()));
        left_out.extend(
            (!is_inside
                && visit
                    .within
                    .as_ref()
                    .is_some_and(|all| all.length().is_some())
                && visit.index.number().is_some())
            .then(|| trace.name(visit.variable)),
        );
        left_out.extend(
            (visit.is_unset || subscript.stores)
                .then(|| format!("{}[{}]", trace.name(visit.variable), visit.index)),
        );
    }
    // A map's item shows without the rest.
    let is_stored = |variable| {
        did.visits
            .iter()
            .any(|visit| visit.variable == variable && trace.subscript(visit).stores)
    };
    let unused = did
        .reads
        .iter()
        .map(|read| read.variable)
        .filter(|&variable| is_stored(variable) || trace.is_unreached(step, variable));
    left_out.extend(unused.map(|variable| trace.name(variable)));
    // What a read is about to overwrite has no meaning yet.
    let targets = trace
        .site(step)
        .uses
        .iter()
        .filter(|one| trace.site(step).takes_input && one.lends);
    left_out.extend(targets.map(|one| trace.name(one.variable)));
    let mut used = run.values_read(step);
    used.retain(|(name, _)| !left_out.contains(name));
    let cells = run.roles.cells.map(|cells| trace.name(cells));
    used.sort_by_key(|(name, _)| Some(name) == cells.as_ref());
    used
}

fn acts(run: &TracedRun, step: StepId) -> Vec<Act> {
    let (trace, did, site) = (&run.trace, &run.trace.steps[step], run.trace.site(step));
    // What the copy did from undefined behaviour on says nothing of the plain program.
    if undefined(trace)
        .is_some_and(|(first, what)| first == step && !matches!(what, Undefined::NoReturn(_)))
    {
        return Vec::new();
    }
    let writes = did.writes.iter().filter(|write| *write.new != Value::Other);
    let mut acts: Vec<Act> = writes
        .filter_map(|write| of_write(run, step, write))
        .collect();
    if is_told_whole(run, step) && did.outcome.is_some() {
        return vec![of_loop(run, step)];
    }
    acts.splice(..0, did.outcome.map(Act::Tests));
    acts.extend(trace.leads_nowhere(step).then_some(Act::DoesNothing));
    if !did.printed.is_empty() {
        let same = trace.steps.iter().filter(|other| other.site == did.site);
        let printed: Vec<u8> = same
            .flat_map(|other| other.printed.iter().copied())
            .take(200)
            .collect();
        acts.push(Act::Prints(
            String::from_utf8_lossy(&decode_output(&printed)).replace("\r\n", "\n"),
        ));
    }
    if acts.is_empty() && !(did.is_unfinished && trace.end != End::Finished) {
        let is_idle = trace.is_idle(step) && !site.prints;
        let kept = run
            .values_read(step)
            .into_iter()
            .find(|(_, value)| is_idle && (site.is_bare_comparison || value.is_container()));
        acts.push(kept.map_or(Act::Runs, Act::Keeps));
    }
    acts
}

fn of_loop(run: &TracedRun, step: StepId) -> Act {
    let (trace, pass) = (&run.trace, run.trace.pass(step));
    let heads = pass
        .iterations
        .iter()
        .map(|iteration| &trace.steps[iteration.start]);
    let counter = heads
        .clone()
        .next()
        .and_then(|head| head.writes.first())
        .map(|write| write.variable);
    let counter = counter.and_then(|counter| {
        let values: Option<Vec<Value>> = heads
            .map(|head| Some((*head.write(counter)?.new).clone()))
            .collect();
        let is_plain = |values: &Vec<Value>| {
            values
                .iter()
                .all(|value| !value.is_container() && *value != Value::Other)
        };
        // A count that is also the bound, as in `while (k--)`, is more use as the value that it started with.
        let is_own = trace.site(step).rebinds(counter);
        Some((
            trace.name(counter),
            values.filter(|values| is_own && is_plain(values))?,
        ))
    });
    Act::Loops(pass.iterations.len(), counter)
}

fn of_write(run: &TracedRun, step: StepId, write: &Write) -> Option<Act> {
    let (trace, did, name) = (
        &run.trace,
        &run.trace.steps[step],
        run.trace.name(write.variable),
    );
    if trace.site(step).unsets(write.variable) {
        return Some(Act::Declares(name));
    }
    // A loop outside the spins that sets up a container is told as one act.
    let pass = trace.loops(step).next().filter(|_| {
        run.iterations
            .first()
            .is_some_and(|first| step < first.steps.start)
            && did.reads.len() <= 2
            && !trace.site(step).takes_input
    });
    let pass = pass
        .filter(|_| write.new.is_container())
        .map(|head| trace.pass(head));
    let (old, new) = match &pass {
        Some(pass) => (
            trace.before(write.variable, pass.iterations.first()?.start + 1),
            trace.before(write.variable, pass.end())?,
        ),
        None => (write.old.as_deref(), &*write.new),
    };
    if let Some(old) =
        old.filter(|old| old.items().len() == new.items().len() && new.items().len() > run.cells())
    {
        let changed: Vec<_> = new
            .cells()
            .into_iter()
            .filter(|&(index, item)| old.cell(index) != Some(item))
            .collect();
        if let [(first, value), .., (last, _)] = changed[..]
            && changed.iter().all(|(_, item)| *item == value)
            && last - first + 1 == changed.len() as i64
        {
            return Some(Act::Fills {
                name,
                first,
                last,
                value: value.clone(),
            });
        }
    }
    let store = did
        .visits
        .iter()
        .rfind(|visit| visit.variable == write.variable && trace.subscript(visit).stores);
    let is_one = |pass: &Pass| pass.iterations.len() == 1;
    if let Some((visit, place)) = store
        .filter(|_| pass.as_ref().is_none_or(is_one))
        .and_then(|visit| Some((visit, run.place_of(visit)?)))
        && let Some(item) = new.cell(place)
    {
        let held = old
            .and_then(|old| old.cell(place))
            .filter(|&held| held != item && held.letter(65).is_some());
        return Some(Act::Sets {
            name: format!("{name}[{}]", visit.index),
            old: held.cloned(),
            new: item.clone(),
        });
    }
    if store.is_some() && !write.changes() && new.length().is_some() {
        return None;
    }
    let is_update = did.read(write.variable).is_some() && !trace.site(step).takes_input
        || matches!(new, Value::Truth(_))
            && trace.site(step).line != trace.symbols.variables[write.variable].line;
    let old = old.filter(|&old| is_update && old != new && !new.is_container());
    Some(Act::Sets {
        name,
        old: old.cloned(),
        new: new.clone(),
    })
}
