//! Steps that cannot go on as they should: undefined behaviour, an error, a loop with no end.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::finding::{Fact, Pointer};
use crate::engine::trace::{
    End, SiteKind, StepId, TracedRun, Undefined, Value, VariableId, Visit, outside, undefined,
};

/// ```text
/// int at;
/// at = (at + s) % n;
/// ```
pub fn undefined_step(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let (step, what) = undefined(trace)?;
    Some(match what {
        Undefined::Unset(variable) => unset(run, step, variable),
        Undefined::Index(visit, size) => out_of_range(run, step, visit, size)?,
        Undefined::NoAddress(variable) => Seen::NoAddress {
            name: trace.name(variable),
        }
        .at(step)
        .about(&[variable]),
        Undefined::Conversion(variable, conversion) => Seen::WideConversion {
            name: trace.name(variable),
            conversion,
        }
        .at(step)
        .about(&[variable]),
        Undefined::NoReturn(function) => {
            let (name, line) = (
                trace.symbols.functions[function].name.clone(),
                trace.symbols.functions[function].line,
            );
            let wanted = StatementKind::Line(Pointer {
                line,
                fact: Fact::Declares(name.clone()),
            });
            Seen::NoReturn { name }.at(step).since(step).blaming(wanted)
        }
    })
}

fn unset(run: &TracedRun, step: StepId, variable: VariableId) -> Divergence {
    let (trace, name) = (&run.trace, run.trace.name(variable));
    let declared = statements::declaration(run, variable, Fact::Declares);
    let mut visits = trace.steps[step].visits.iter();
    let Some(visit) = visits.find(|visit| visit.variable == variable && visit.is_unset) else {
        // If no line gives it a value, one is needed before this one.
        let is_ever_set = trace
            .symbols
            .sites
            .iter()
            .any(|site| !site.unsets(variable) && trace.may_write(site, variable));
        let found = Seen::ReadsUnset { name }.at(step).about(&[variable]);
        let has_read = (0..step).any(|earlier| trace.site(earlier).takes_input);
        return if is_ever_set || !has_read {
            found.blaming(declared)
        } else {
            found
        };
    };
    let found = Seen::ReadsUnset {
        name: format!("{name}[{}]", visit.index),
    }
    .at(step);
    // An item that the input has no cell or spin for is the reader's fault, and not the filler's.
    let count = if run.is_wheel(variable) {
        run.cells()
    } else {
        match trace
            .writes(0..step)
            .any(|(at, write)| write.variable == variable && trace.site(at).takes_input)
        {
            true => trace.input.spins().len(),
            false => run.cells().max(trace.input.spins().len()),
        }
    };
    let base = run.wheel().map_or(0, |wheel| wheel.base);
    if visit.index.letter(0).is_none_or(|_| run.is_wheel(variable))
        && visit.index.number() >= Some(base + count as i64)
    {
        return found
            .about(&trace.subscript(visit).variables)
            .blaming(StatementKind::Wrap);
    }
    let filler = trace.writes(0..step).rfind(|&(at, write)| {
        write.variable == variable
            && !trace.site(at).unsets(variable)
            && (run.iteration_of(at).is_none() || trace.site(at).takes_input)
    });
    let filling = filler.and_then(|(at, _)| {
        Some(at)
            .filter(|&at| trace.site(at).takes_input)
            .or(trace.loops(at).next())
    });
    found
        .about(&[variable])
        .blaming(filling.map_or(declared, StatementKind::Step))
}

/// In a language that stops at it. One that is caught may be meant.
///
/// ```text
/// used = [False] * 25
/// used[ord(c) - 65] = True
/// ```
pub fn index_error(run: &TracedRun) -> Option<Divergence> {
    let step = run
        .trace
        .all()
        .find(|&step| run.trace.steps[step].is_unfinished)?;
    let (visit, size) = outside(&run.trace, step).filter(|_| run.trace.end == End::Crashed)?;
    out_of_range(run, step, visit, size)
}

fn out_of_range(run: &TracedRun, step: StepId, visit: &Visit, size: usize) -> Option<Divergence> {
    let (trace, subscript, index) = (
        &run.trace,
        run.trace.subscript(visit),
        visit.index.number()?,
    );
    let mut reads = subscript
        .variables
        .iter()
        .filter_map(|&one| trace.steps[step].read(one));
    let counting = reads
        .clone()
        .find_map(|read| read.from.filter(|&from| trace.kind(from) == SiteKind::Loop));
    let is_bound = |role: Option<VariableId>| {
        counting
            .zip(role)
            .is_some_and(|(test, role)| trace.steps[test].touches(role))
    };
    let counts_spins = is_bound(run.roles.spins) && !run.is_wheel(visit.variable);
    let is_wheel = run.is_wheel(visit.variable);
    // A fair index is a letter, a spin or a cell that the input has. Then the container is too small.
    let is_letter = !is_wheel
        && reads.any(|read| {
            read.value
                .as_ref()
                .and_then(|value| value.letter(65))
                .is_some_and(|letter| visit.index.letter(0) == Some(letter))
        });
    let is_fair = is_letter
        || size == 0
        || subscript.is_plain
            && (counts_spins && (0..trace.input.spins().len() as i64).contains(&index)
                || is_wheel && (0..run.cells() as i64).contains(&index));
    let wanted = match counting {
        _ if is_fair => statements::making(run, visit.variable, step),
        Some(test) if subscript.is_plain && (index < 0 || !counts_spins) => {
            StatementKind::Step(if run.wheel().is_some() || is_bound(run.roles.cells) {
                test
            } else {
                step
            })
        }
        _ => StatementKind::Wrap,
    };
    let is_position = is_wheel && wanted == StatementKind::Wrap;
    let seen = Seen::OutOfRange {
        name: trace.name(visit.variable),
        index,
        size,
        is_position,
    };
    let since = run
        .iteration_of(step)
        .map_or(run.tail().start.min(step), |iteration| {
            iteration.steps.start
        });
    Some(
        seen.at(step)
            .about(&subscript.variables)
            .since(since)
            .blaming(wanted),
    )
}

/// ```text
/// while (at < 0) at - n;
/// ```
pub fn endless(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let last = trace
        .all()
        .rfind(|&step| !trace.steps[step].is_unfinished)
        .filter(|_| trace.end == End::Endless)?;
    let own = Some(last).filter(|&last| trace.kind(last) == SiteKind::Loop);
    let open = own
        .into_iter()
        .chain(trace.loops(last))
        .map(|test| trace.pass(test).iterations);
    let iterations = open
        .max_by_key(Vec::len)
        .filter(|iterations| iterations.len() > 100)?;
    Some(
        Seen::Endless {
            iterations: iterations.len(),
        }
        .at(iterations[1].start)
        .since(iterations[0].start),
    )
}

/// The step at which a run ended with an error. A fraction or a null that it read is never meant.
pub fn stops(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let step = trace
        .all()
        .find(|&step| trace.steps[step].is_unfinished)
        .filter(|_| !trace.is_cut && trace.end == End::Crashed)?;
    let mut reads = trace.steps[step].reads.iter();
    let odd = reads.find(|read| {
        matches!(
            read.value.as_deref(),
            Some(Value::Fraction(_) | Value::Nothing(_))
        )
    });
    Some(Seen::Stops.at(step).blaming(StatementKind::Step(
        odd.and_then(|read| read.from).unwrap_or(step),
    )))
}
