//! Code that the language allows, and that does not mean what it seems to.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::finding::{Fact, Pointer};
use crate::engine::diagnose::slice::{Link, slice};
use crate::engine::trace::{End, SiteKind, StepId, TracedRun, Value};

const PYTHONS: &str = "abs all any chr dict enumerate exit input int len list map max min next open ord print \
                       range reversed set sorted str sum tuple zip";

/// ```text
/// list = ["?"] * n
/// print("".join(list(reversed(list))))
/// ```
pub fn hides_builtin(run: &TracedRun) -> Option<Divergence> {
    let (trace, symbols) = (&run.trace, &run.trace.symbols);
    let step = trace.all().find(|&step| trace.steps[step].is_unfinished);
    let step = step.filter(|_| symbols.is_python && trace.end == End::Crashed)?;
    let calls = trace.site(step).calls.iter().filter(|call| !call.is_method);
    let mut called = calls.flat_map(|call| {
        // `map` calls its first argument, with an item of each of the others.
        let mapped = call.arguments.split_first().filter(|_| call.name == "map");
        let mapped = mapped.map(|(first, others)| (&first.text, others.len()));
        [(&call.name, call.arguments.len())]
            .into_iter()
            .chain(mapped)
    });
    called.find_map(|(name, arguments)| {
        let name = PYTHONS.split_whitespace().find(|one| one == name)?;
        let mut functions = symbols.functions.iter();
        let function = functions.find(|one| one.name == name && one.parameters.len() != arguments);
        let variable = (0..symbols.variables.len()).find(|&one| {
            let is_in_scope = trace.values(one).next().is_some_and(|(from, _)| {
                [0, trace.site(step).function].contains(&trace.site(from).function)
            });
            trace.name(one) == name
                && is_in_scope
                && trace
                    .before(one, step)
                    .is_some_and(|value| *value != Value::Other)
        });
        let line = function
            .map(|one| one.line)
            .or(variable.map(|one| symbols.variables[one].line))?;
        let wanted = StatementKind::Line(Pointer {
            line,
            fact: Fact::Declares(name.into()),
        });
        Some(
            Seen::HidesBuiltin { name: name.into() }
                .at(step)
                .blaming(wanted),
        )
    })
}

/// A function changes its parameter, and the caller goes on with a variable that nothing ever changes.
///
/// ```text
/// void turn(int at, int s) { at = (at + s) % n; }
/// ```
pub fn changes_copy(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let mut heads = trace.all().flat_map(|head| {
        trace.steps[head]
            .passed
            .iter()
            .map(move |&pair| (head, pair))
    });
    heads.find_map(|(head, (parameter, callers))| {
        let call = trace.call(head);
        run.iteration_of(head).or(run.iteration_of(call.end))?;
        let mut own = trace.writes(head + 1..call.end);
        let (step, write) = own.rfind(|(_, one)| one.variable == parameter && one.changes())?;
        let is_input = run.roles.all()[..4]
            .iter()
            .any(|&(_, role)| role == Some(callers));
        let first = run.iterations.first()?.steps.start;
        let is_changed = trace
            .writes(first..trace.steps.len())
            .any(|(_, one)| one.variable == callers)
            || trace
                .symbols
                .under(trace.steps[first].site)
                .any(|site| trace.symbols.sites[site].assigns(callers));
        // A new value may also come back by `return`.
        let is_returned = trace.steps.get(call.end).is_some_and(|caller| {
            let flowing = slice(run, &caller.returns, &[], head);
            !caller.writes.is_empty()
                && flowing
                    .iter()
                    .any(|one| one.step == step && one.link == Link::Value)
        });
        let seen = Seen::ChangesCopy {
            name: trace.name(parameter),
            callers: trace.name(callers),
        };
        // Only in C and C++ can the fault be mended in the function's head.
        let wanted = match trace.symbols.has_undefined_behaviour {
            true => statements::declaration(run, parameter, Fact::Declares),
            false => StatementKind::Step(head),
        };
        // If the call changes only its own variables, it does nothing.
        let is_own = |variable| {
            trace
                .values(variable)
                .all(|(at, _)| trace.site(at).function == trace.site(head).function)
        };
        let is_all = call.clone().all(|one| {
            let did = &trace.steps[one];
            did.printed.is_empty() && did.writes.iter().all(|write| is_own(write.variable))
        });
        let is_idle = is_all
            && write.new.is_container()
            && trace
                .steps
                .get(call.end)
                .is_some_and(|caller| caller.outcome.is_none() && caller.writes.is_empty());
        (!is_input && !is_returned && (!is_changed || is_idle))
            .then(|| seen.at(step).about(&[parameter]).blaming(wanted))
    })
}

/// ```text
/// if (wheel[at] = c) continue;
/// ```
pub fn assigns_in_test(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let (step, _) = trace.writes(trace.all()).find(|&(step, write)| {
        let site = trace.site(step);
        site.kind == SiteKind::Branch
            && site.is_bare_assignment
            && !site.takes_input
            && write.changes()
            && trace.steps[step].returns.is_empty()
    })?;
    let (name, value) = run.values_written(step).pop()?;
    Some(Seen::AssignsInTest { name, value }.at(step))
}

/// Java finds two strings of one text to differ.
///
/// ```text
/// if (wheel[at] != letter) bad = true;
/// ```
pub fn same_text(run: &TracedRun) -> Option<Divergence> {
    let mut steps = run.trace.steps.iter().enumerate();
    steps.find_map(|(id, step)| {
        Some(
            Seen::SameText {
                text: step.same_text.clone()?,
            }
            .at(id),
        )
    })
}

/// A loop over the cells goes round once for each spin.
///
/// ```text
/// for (int i = 0; i < k; i++) cout << wheel[(at + i) % n];
/// ```
pub fn bound_is_spins(run: &TracedRun) -> Option<Divergence> {
    let (trace, bound, spins) = (&run.trace, run.roles.spins?, run.trace.input.spins().len());
    let spin_loops = [run.roles.reading, run.roles.playing].map(|one| one.map(|one| one.site));
    let is_over_cells = |test: StepId| {
        run.visits(trace.under(test)).any(|(step, visit)| {
            let mut indexes = trace.subscript(visit).variables.iter();
            indexes.any(|&one| {
                trace.steps[step]
                    .read(one)
                    .is_some_and(|read| read.from == Some(test))
            })
        })
    };
    let test = trace.all().find(|&test| {
        let held = trace.steps[test]
            .read(bound)
            .and_then(|read| read.value.as_ref()?.number());
        trace.kind(test) == SiteKind::Loop
            && held == Some(spins as i64)
            && !spin_loops.contains(&Some(trace.steps[test].site))
            && is_over_cells(test)
    })?;
    let seen = Seen::BoundIsSpins {
        name: trace.name(bound),
        spins,
        cells: run.cells(),
    };
    let prints = trace
        .under(test)
        .any(|step| !trace.steps[step].printed.is_empty());
    (trace.pass(test).iterations.len() == spins
        && (spins < run.cells() || spins > run.cells() && prints))
        .then(|| seen.at(test))
}
