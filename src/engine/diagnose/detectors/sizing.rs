//! The wheel before the first spin: N cells, all with the same blank.

use std::collections::BTreeSet;

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::slice::slice;
use crate::engine::trace::{StepId, TracedRun, Value, VariableId};

/// Where the first spin first uses the wheel, and what it finds.
fn empty_wheel(run: &TracedRun) -> Option<(StepId, &Value)> {
    let (trace, wheel, iteration) = (&run.trace, run.wheel()?.variable, run.iterations.first()?);
    let visit = run
        .visits(iteration.steps.clone())
        .next()
        .filter(|_| !run.wheel().is_some_and(|wheel| wheel.turns));
    let start = visit.map_or(iteration.steps.start, |(step, _)| step);
    Some((
        start,
        trace.before(wheel, start.max(iteration.steps.start + 1))?,
    ))
}

/// ```text
/// wheel = list("HONITAVR")
/// ```
pub fn starts_with_letters(run: &TracedRun) -> Option<Divergence> {
    let (trace, iteration) = (&run.trace, run.iterations.first()?);
    trace
        .writes(iteration.steps.clone())
        .find_map(|(step, write)| {
            let old = write.old.as_deref()?;
            let is_foreign = |letter: &char| {
                trace
                    .input
                    .spins()
                    .iter()
                    .all(|spin| spin.letter() != *letter)
                    && trace.output.contains(&(*letter as u8))
            };
            let foreign: BTreeSet<char> = old
                .items()
                .iter()
                .filter_map(|item| item.letter(65))
                .filter(is_foreign)
                .collect();
            let is_store = statements::stores(run, step, write.variable)
                && statements::passes_letter(run, step);
            let found = Seen::StartsWithLetters {
                name: trace.name(write.variable),
                value: old.clone(),
            }
            .at(step)
            .about(&[write.variable]);
            (is_store && foreign.len() > 1)
                .then(|| found.blaming(statements::making(run, write.variable, step)))
        })
}

/// The last statement to fill the wheel before `start`.
fn filling(run: &TracedRun, wheel: VariableId, start: StepId) -> StatementKind {
    let mut behind = slice(run, &[start], &[wheel], 0)
        .into_iter()
        .map(|one| one.step);
    let idle = behind.find(|&step| statements::sets_up_nothing(run, step));
    let last = run
        .trace
        .writes(0..start)
        .rfind(|(_, write)| write.variable == wheel);
    idle.or(last.map(|(step, _)| step)).map_or_else(
        || statements::making(run, wheel, start),
        StatementKind::Step,
    )
}

/// Spare cells do no harm, unless the whole container is turned, or its length wraps the position.
///
/// ```text
/// wheel = ["?"] * (n - 1)
/// ```
pub fn wheel_size(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, cells) = (&run.trace, run.wheel()?, run.cells());
    let (start, value) = empty_wheel(run)?;
    let size = value.length()?;
    let is_turned_whole = wheel.turns
        && run
            .visits(trace.all())
            .all(|(_, one)| trace.subscript(one).variables.is_empty());
    let wraps_by_length = run.iterations[0].steps.clone().any(|step| {
        let did = &trace.steps[step];
        trace.site(step).has_remainder
            && did.read(wheel.variable).is_some()
            && did.visits.is_empty()
            && did.returns.is_empty()
            && did.writes.iter().any(|write| write.new.number().is_some())
    });
    let found = Seen::WheelSize {
        name: trace.name(wheel.variable),
        size,
        cells,
    }
    .at(start)
    .about(&[wheel.variable]);
    (size < cells || size > cells && (is_turned_whole || wraps_by_length))
        .then(|| found.blaming(statements::making(run, wheel.variable, start)))
}

/// ```text
/// char wheel[26] = {'?'};
/// ```
pub fn not_blank(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&run.trace, run.wheel()?);
    let (start, value) = empty_wheel(run)?;
    let odd_pair = |first: usize| {
        let window = value.cells().into_iter().skip(first).take(run.cells());
        let blanks: Vec<_> = window
            .filter(|(_, item)| item.letter(65).is_none())
            .collect();
        let odd = *blanks.iter().find(|(_, item)| *item != blanks[0].1)?;
        // Cells may also start as marks of their own, such as their numbers.
        let is_two = blanks
            .iter()
            .all(|(_, item)| [blanks[0].1, odd.1].contains(item));
        is_two.then_some([blanks[0], odd])
    };
    let pair = odd_pair(wheel.base as usize)?;
    // Its cells may start at 1 all the same, if no run has shown where they do.
    let may_start_at_one = wheel.sign.is_none()
        && value.length()? > run.cells()
        && odd_pair(1).is_none()
        && pair[0].1.text().as_deref() != Some("?");
    let cells = pair.map(|(index, item)| {
        (
            format!("{}[{index}]", trace.name(wheel.variable)),
            item.clone(),
        )
    });
    let wanted = match filling(run, wheel.variable, start) {
        StatementKind::Step(step) => StatementKind::Step(trace.loops(step).next().unwrap_or(step)),
        line => line,
    };
    (!may_start_at_one).then(|| {
        Seen::NotBlank { cells }
            .at(start)
            .about(&[wheel.variable])
            .blaming(wanted)
    })
}

/// A spin asks whether its cell is `?`, and cells start as something else.
///
/// ```text
/// char[] wheel = new char[n];
/// if (wheel[at] != '?' && wheel[at] != c) bad = true;
/// ```
pub fn other_blank(run: &TracedRun) -> Option<Divergence> {
    let (trace, iteration) = (&run.trace, run.iterations.first()?);
    let step = iteration
        .steps
        .clone()
        .find(|&step| trace.site(step).compares && trace.site(step).literals.contains('?'))?;
    let visit = trace.steps[step].visits.iter().find(|visit| {
        visit
            .within
            .as_ref()
            .is_some_and(|all| all.items().len() >= run.cells())
            && run
                .wheel()
                .is_none_or(|wheel| wheel.variable == visit.variable)
    })?;
    let all = visit.within.as_ref()?;
    let value = all.cell(run.place_of(visit)?)?;
    let is_other = value.number() != Some(63)
        && value.text().as_deref() != Some("?")
        && *value != Value::Other
        && !value.is_container();
    let seen = Seen::OtherBlank {
        name: format!("{}[{}]", trace.name(visit.variable), visit.index),
        value: value.clone(),
    };
    let is_alike = all.items()[..run.cells()].iter().all(|item| item == value);
    (is_other && is_alike).then(|| {
        seen.at(step).about(&[visit.variable]).blaming(filling(
            run,
            visit.variable,
            iteration.steps.start,
        ))
    })
}

/// One store shows in every cell.
///
/// ```text
/// cells = [[]] * n
/// ```
pub fn shared_cells(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, iteration) = (&run.trace, run.wheel()?.variable, run.iterations.first()?);
    let step = run.store(iteration)?;
    let cells = trace.before(wheel, step + 1)?.items();
    let is_shared = cells.len() > 1
        && cells[0].is_container()
        && cells.iter().all(|cell| *cell == cells[0])
        && run.places(iteration.letter, step + 1).len() == cells.len();
    let found = Seen::SharedCells {
        name: trace.name(wheel),
    }
    .at(step)
    .since(step);
    is_shared.then(|| found.blaming(statements::making(run, wheel, iteration.steps.start)))
}
