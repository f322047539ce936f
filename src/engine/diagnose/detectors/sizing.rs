//! The wheel before the first spin: N cells, all with the same blank.

use super::{Divergence, Seen, Wanted, statements};
use crate::engine::trace::{StepId, TracedRun, Value};

/// The first spin's first step, and the wheel that it finds.
fn empty_wheel(run: &TracedRun) -> Option<(StepId, &Value)> {
    let start = run.rounds.first()?.steps.start;
    Some((start, run.trace.before(run.wheel()?.variable, start + 1)?))
}

/// The last statement to fill the wheel before `start`, or its loop.
fn filling(run: &TracedRun, start: StepId) -> Option<Wanted> {
    let (trace, wheel) = (&run.trace, run.wheel()?.variable);
    Some(
        match trace
            .writes(0..start)
            .rfind(|(_, write)| write.variable == wheel)
        {
            Some((step, _)) => Wanted::Step(step),
            None => statements::making(run, wheel, start),
        },
    )
}

/// Spare cells do no harm, unless the whole container is turned.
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
    let found = Seen::WheelSize {
        name: trace.name(wheel.variable),
        size,
        cells,
    }
    .at(start)
    .about(&[wheel.variable]);
    (size < cells || size > cells && is_turned_whole)
        .then(|| found.wanting(statements::making(run, wheel.variable, start)))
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
    let wanted = match filling(run, start)? {
        Wanted::Step(step) => Wanted::Step(trace.loops(step).next().unwrap_or(step)),
        line => line,
    };
    (!may_start_at_one).then(|| {
        Seen::NotBlank { cells }
            .at(start)
            .about(&[wheel.variable])
            .wanting(wanted)
    })
}

/// A spin asks whether its cell is `?`, and cells start as something else.
///
/// ```text
/// char[] wheel = new char[n];
/// if (wheel[at] != '?' && wheel[at] != c) bad = true;
/// ```
pub fn other_blank(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&run.trace, run.wheel()?);
    let (start, _) = empty_wheel(run)?;
    let (step, visit) = run
        .visits(run.rounds[0].steps.clone())
        .find(|&(step, _)| trace.site(step).compares)?;
    let value = visit.within.as_ref()?.cell(run.place_of(visit)?)?;
    let is_other = value.number() != Some(63)
        && value.text().as_deref() != Some("?")
        && value.letter(65).is_none()
        && *value != Value::Other
        && !value.is_container();
    let seen = Seen::OtherBlank {
        name: format!("{}[{}]", trace.name(wheel.variable), visit.index),
        value: value.clone(),
    };
    let is_misled = trace.site(step).literals == "?"
        && run.store(&run.rounds[0]).is_none_or(|store| store > step);
    (is_other && is_misled).then(|| {
        seen.at(step)
            .about(&[wheel.variable])
            .wanting(filling(run, start).unwrap_or(Wanted::Step(step)))
    })
}
