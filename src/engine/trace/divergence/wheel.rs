//! What the learner's wheel holds: the same blank in N cells, and then each letter.

use super::blame::Blame;
use super::{Divergence, What};
use crate::engine::trace::outline::Kind;
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

pub fn not_blank(traced: &TracedRun) -> Option<Divergence> {
    let (trace, wheel, cells) = (&traced.trace, traced.wheel()?, traced.cells());
    let start = traced.rounds.first()?.steps.start;
    let value = trace.before(wheel.variable, start + 1)?;
    let (name, size) = (trace.name(wheel.variable), value.length()?);
    let last = (0..start).rfind(|&step| trace.steps[step].write(wheel.variable).is_some());
    let step = last.unwrap_or(start);
    if size < cells
        || wheel.turns
            && size > cells
            && traced
                .visits(trace.all())
                .all(|(_, visit)| trace.subscript(visit).variables.is_empty())
    {
        let blame = traced.blame().creation(wheel.variable, start);
        return blame.at(step, What::WheelSize { name, size, cells });
    }
    let odd_pair = |first: usize| {
        let window = value.cells().into_iter().skip(first).take(cells);
        let blanks: Vec<(i64, &Value)> = window
            .filter(|(_, item)| item.letter(65).is_none())
            .collect();
        let odd = blanks.iter().find(|(_, item)| *item != blanks[0].1)?;
        // Cells may also start as marks of their own, such as their numbers.
        let is_two = blanks
            .iter()
            .all(|(_, item)| *item == blanks[0].1 || *item == odd.1);
        is_two.then(|| ([blanks[0].0, odd.0], [blanks[0].1.clone(), odd.1.clone()]))
    };
    let (indexes, values) = odd_pair(wheel.base as usize)?;
    // Its cells may start at 1 all the same, if no run has shown where they do.
    let may_start_at_one = wheel.base == 0
        && size > cells
        && odd_pair(1).is_none()
        && wheel.sign.is_none()
        && values[0].text().as_deref() != Some("?");
    let blame = traced
        .blame()
        .steps(last.and_then(|last| trace.loops(last).next()))
        .steps(last);
    let what = What::NotBlank {
        name,
        indexes,
        values,
    };
    blame
        .creation(wheel.variable, start)
        .at(step, what)
        .filter(|_| !may_start_at_one)
}

pub fn not_stored(traced: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&traced.trace, traced.wheel()?);
    // A program that has seen a contradiction, rightly or not, need store no more.
    let is_calm = trace.input.solve().is_ok() && !trace.output.contains(&b'!');
    let round = traced.rounds.iter().find(|round| {
        let mut later = trace
            .values(wheel.variable)
            .filter(|&(step, _)| step >= round.steps.start);
        let has_it = |value: &Value| {
            value
                .cells()
                .iter()
                .any(|(_, item)| item.letter(wheel.coding) == Some(round.letter))
        };
        // Then it is kept somewhere, if not here.
        let is_printed = trace.output.contains(&(round.letter as u8))
            && traced.printers().all(|step| step >= traced.tail().start);
        round.is_whole
            && !is_printed
            && trace.before(wheel.variable, round.steps.end).is_some()
            && traced.places(round.letter, round.steps.start).is_empty()
            && !later.any(|(_, value)| has_it(value))
    })?;
    let steps = round.steps.clone();
    let letter = traced.roles.letter;
    let is_store = |site: usize| {
        let site = &trace.outline.sites[site];
        let changes = site.uses.iter().any(|one| {
            (one.assigns || one.lends) && trace.name(one.variable) == trace.name(wheel.variable)
        });
        changes
            && site.kind == Kind::Plain
            && site.guard.is_some()
            && letter.is_none_or(|letter| site.names(letter))
    };
    let stores_wrongly = |&step: &usize| {
        let stored = trace.steps[step].write(wheel.variable).is_some();
        let indexed = traced
            .visits(step..step + 1)
            .any(|(_, visit)| trace.subscript(visit).stores);
        stored && (indexed || !wheel.turns) && !traced.is_in_inner_loop(step, round)
    };
    let is_idle = |&step: &usize| {
        let (did, site) = (&trace.steps[step], trace.site(step));
        site.kind == Kind::Plain
            && site.compares
            && did.writes.is_empty()
            && did.touches(wheel.variable)
    };
    let jump = steps.clone().rfind(|&step| trace.kind(step) == Kind::Jump);
    let own =
        |&step: &usize| !traced.is_in_inner_loop(step, round) && trace.kind(step) != Kind::Loop;
    let stored = steps
        .clone()
        .filter(stores_wrongly)
        .flat_map(|step| &trace.steps[step].reads);
    let given = stored.filter(|read| Some(read.variable) == letter && !traced.is_sound(read));
    let last = steps
        .clone()
        .rfind(|step| own(step) && !traced.is_relay(*step))
        .unwrap_or(steps.start);
    let blame = (given.fold(traced.blame(), Blame::origin))
        .steps(steps.clone().filter(is_idle))
        .steps(steps.clone().filter(stores_wrongly))
        .steps(traced.barriers(steps.clone(), is_store))
        .steps(jump.and_then(|jump| traced.branch_above(jump, &steps)))
        .end_of_block(last)
        .steps(
            steps
                .clone()
                .rev()
                .filter(own)
                .filter(|&step| !traced.is_relay(step)),
        );
    let what = What::NotStored {
        spin: round.spin + 1,
        letter: round.letter,
        name: trace.name(wheel.variable),
    };
    blame.at(steps.end - 1, what).filter(|_| {
        is_calm || wheel.first_place(traced.cells()).is_none() && !trace.output.contains(&b'!')
    })
}
