//! How the program reads its input. Whatever follows a fault here proves nothing about the rules.

use super::blame::Blame;
use super::{Divergence, What};
use crate::engine::trace::outline::{Kind, VariableId};
use crate::engine::trace::roles::SpinLoop;
use crate::engine::trace::steps::StepId;
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

fn first_write(traced: &TracedRun, variable: VariableId, value: usize) -> Option<StepId> {
    let mut values = traced.trace.values(variable);
    let found = values.find(|(_, held)| **held == Value::Number(value as i64));
    found.map(|(step, _)| step)
}

pub fn swapped(traced: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&traced.trace, &traced.roles);
    let (first, second) = (roles.cells?, roles.spins?);
    let test = roles.reading?.pass(trace)?.rounds.first()?.start;
    let counts = |variable| trace.steps[test].touches(variable);
    let is_used = |step: StepId| {
        let names = trace.steps[step].read(second).is_some() && !trace.site(step).takes_input;
        names
            && traced
                .wheel()
                .is_some_and(|wheel| trace.steps[step].write(wheel.variable).is_some())
    };
    let sizing = (0..test).find(|&step| {
        is_used(step) || trace.kind(step) == Kind::Loop && trace.steps[step].read(second).is_some()
    });
    let read = first_write(traced, first, trace.input.cells())?;
    let differ = trace.input.cells() != trace.input.spins().len();
    let blame = traced.blame().step(read).step(test).step(sizing?);
    let (first_name, second_name) = (trace.name(first), trace.name(second));
    let what = What::Swapped {
        first: first_name,
        second: second_name,
    };
    blame
        .at(read, what)
        .filter(|_| counts(first) && !counts(second) && differ)
}

pub fn third_number(traced: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&traced.trace, &traced.roles);
    let step = first_write(traced, roles.spins?, trace.input.spins().len())?;
    let clicks = Value::Number(trace.input.spins().first()?.clicks() as i64);
    let mut writes = trace.steps[step].writes.iter();
    let third = writes.find(|write| {
        let is_known = [roles.cells, roles.spins].contains(&Some(write.variable));
        !is_known && Some(write.variable) == roles.clicks && *write.new == clicks
    })?;
    let name = trace.name(third.variable);
    let is_lost = trace.site(step).takes_input && roles.letter.is_none();
    traced
        .blame()
        .step(step)
        .at(step, What::ThirdNumber { name })
        .filter(|_| is_lost)
}

/// A variable that takes a spin's S or letter, and gets something else.
pub fn misread(traced: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&traced.trace, &traced.roles);
    let (spin_loop, spins) = (roles.reading?, trace.input.spins());
    for (index, round) in spin_loop.pass(trace)?.rounds.into_iter().enumerate() {
        let number = spin_loop.spin(index, spins.len())?;
        let spin = spins[number];
        let writes = round.flat_map(|step| {
            trace.steps[step]
                .writes
                .iter()
                .map(move |write| (step, write))
        });
        let writes: Vec<_> = writes.collect();
        let first_to = |role: Option<VariableId>| {
            writes
                .iter()
                .find(|(_, write)| Some(write.variable) == role)
        };
        let has_letter = |value: &Value| {
            let is_it = |item: &Value| item.letter(65) == Some(spin.letter());
            value
                .items()
                .iter()
                .chain([value])
                .any(|item| is_it(item) || item.items().iter().any(is_it))
        };
        let wrong_clicks = first_to(roles.clicks).filter(|(step, write)| {
            let rest = |number: i64| (number - spin.clicks() as i64) % traced.cells() as i64;
            let is_own = trace
                .site(*step)
                .uses
                .iter()
                .any(|one| one.variable == write.variable && one.reads && one.assigns);
            let is_taken = !is_own && (trace.site(*step).takes_input || spin.clicks() > 9);
            let number = write
                .new
                .text()
                .map_or(write.new.number(), |digits| digits.parse().ok());
            matches!(number, Some(number @ 0..1000) if rest(number) != 0) && is_taken
        });
        let is_padded = |value: &Value| {
            matches!(value, Value::Text(text) if text.len() > 1) && value.letter(65).is_some()
        };
        let is_stored = |value: &Value| {
            let mut stored = writes
                .iter()
                .filter(|(_, write)| traced.is_wheel(write.variable));
            stored.any(|(_, write)| write.new.items().contains(value))
        };
        let wrong_letter = match writes.iter().any(|(_, write)| has_letter(&write.new)) {
            true => writes
                .iter()
                .find(|(_, write)| is_padded(&write.new) && is_stored(&write.new)),
            false => writes.iter().find(|(step, write)| {
                let is_blank = write
                    .new
                    .text()
                    .is_some_and(|text| text.len() == 1 && text.trim().is_empty());
                trace.site(*step).takes_input
                    && is_blank
                    && roles.letter.is_none_or(|role| role == write.variable)
            }),
        };
        let wrong_clicks = wrong_clicks.map(|found| (found, spin.clicks().to_string()));
        if let Some((&(step, write), wanted)) =
            wrong_clicks.or(wrong_letter.map(|found| (found, spin.letter().into())))
        {
            let what = What::Misread {
                spin: number + 1,
                name: trace.name(write.variable),
                value: (*write.new).clone(),
                wanted,
            };
            let blame = traced.blame().step(step);
            return match trace.site(step).takes_input {
                true => blame.at(step, what),
                false => blame.origins(step).at(step, what),
            };
        }
    }
    None
}

/// The first spin's line is split into words, and the letter is never taken from among them.
pub fn letter_left(traced: &TracedRun) -> Option<Divergence> {
    let (trace, spin_loop) = (
        &traced.trace,
        traced
            .roles
            .reading
            .filter(|spin_loop| spin_loop.skipped == 0)?,
    );
    let (pass, letter) = (spin_loop.pass(trace)?, trace.input.spins()[0].letter());
    let round = pass
        .rounds
        .first()
        .filter(|_| pass.rounds.len() > 1 || pass.exit.is_some())?
        .clone();
    let is_letter = |value: &Value| value.text() == Some(letter.into());
    let (read, words) = round.clone().find_map(|step| {
        let mut writes = trace.steps[step].writes.iter();
        let words = writes.find(|write| matches!(&*write.new, Value::List(words) if words.len() == 2 && is_letter(&words[1])))?;
        (trace.site(step).takes_input && trace.steps[step].visits.is_empty()).then_some((step, words.variable))
    })?;
    let mut users: Vec<StepId> = Vec::new();
    for id in (read + 1..round.end)
        .filter(|&id| trace.kind(id) != Kind::Entry && trace.steps[id].touches(words))
    {
        let mut visits = trace.steps[id]
            .visits
            .iter()
            .filter(|visit| visit.variable == words)
            .peekable();
        // A step that takes the whole list may take the letter with it.
        visits.peek()?;
        visits
            .all(|visit| traced.place_of(visit) == Some(0))
            .then(|| users.push(id))?;
    }
    // So may one that did not run for this spin.
    let has_run = |site: usize| round.clone().any(|step| trace.steps[step].site == site);
    let mut naming =
        (0..trace.outline.sites.len()).filter(|&site| trace.outline.sites[site].names(words));
    let what = What::LetterLeft {
        letter,
        name: trace.name(words),
    };
    let blame = traced.blame().steps(users.iter().copied().rev()).step(read);
    blame
        .at(read, what)
        .filter(|_| naming.all(has_run) && !users.is_empty() && traced.roles.letter.is_none())
}

/// A loop over the spins that goes round too often, or too seldom.
pub fn spin_count(traced: &TracedRun) -> Option<Divergence> {
    let spin_loops = [traced.roles.reading, traced.roles.playing];
    spin_loops
        .into_iter()
        .flatten()
        .find_map(|spin_loop| count_of(traced, spin_loop))
}

fn count_of(traced: &TracedRun, spin_loop: SpinLoop) -> Option<Divergence> {
    let trace = &traced.trace;
    let (pass, spins) = (spin_loop.pass(trace)?, trace.input.spins());
    // A loop that skips a spin may only be leaving it out.
    let first = spins[if spin_loop.backwards {
        spins.len() - 1
    } else {
        0
    }]
    .letter();
    let is_playing = traced
        .roles
        .playing
        .is_some_and(|playing| playing.site == spin_loop.site);
    let start = pass.rounds.first().map(|round| round.start).or(pass.exit)?;
    let is_left_out =
        is_playing && traced.wheel().is_some() && traced.places(first, start + 1).is_empty();
    let wanted = spins.len() - if is_left_out { 0 } else { spin_loop.skipped };
    let test = match pass.rounds.get(wanted) {
        Some(extra) => extra.start,
        None => pass.exit.filter(|_| pass.rounds.len() < wanted)?,
    };
    // It may rightly stop at a contradiction, or at the end of the input.
    let (step, site) = (&trace.steps[test], trace.site(test));
    let is_count = |value: Option<&Value>| matches!(value, Some(Value::Number(_)));
    let mut values = step.reads.iter().map(|read| read.value.as_deref());
    let may_have_seen = trace.input.solve().is_err() || trace.output.contains(&b'!');
    let may_stop = pass.rounds.len() < wanted
        && may_have_seen
        && step.reads.len() + step.writes.len() > 1
        && site.has_and;
    let counts = values.any(is_count) || step.writes.iter().any(|write| is_count(Some(&write.new)));
    if may_stop || site.takes_input || !counts && !is_left_out {
        return None;
    }
    let what = What::SpinCount {
        rounds: pass.rounds.len(),
        spins: spins.len(),
        is_over: pass.rounds.len() > wanted,
    };
    // A bound that is not K, where no variable holds K, was read wrongly.
    let bounds = trace.steps[start]
        .reads
        .iter()
        .filter(|read| is_count(read.value.as_deref()));
    let blame = bounds
        .clone()
        .filter(|_| traced.roles.spins.is_none())
        .fold(traced.blame(), Blame::origin);
    // A loop over a copy of the log goes round as often as the loop that made the copy did.
    let fills_copy = |&step: &StepId| {
        let is_inside = |site: &usize| {
            trace
                .outline
                .guards(*site)
                .any(|guard| guard == (trace.steps[step].site, true))
        };
        let mut inside = (0..trace.outline.sites.len())
            .filter(is_inside)
            .flat_map(|site| &trace.outline.sites[site].uses);
        trace.kind(step) == Kind::Loop
            && inside.any(|one| one.lends && trace.steps[start].read(one.variable).is_some())
    };
    let is_over_copy = bounds.clone().next().is_none();
    let blame = blame.steps((0..start).rfind(fills_copy).filter(|_| is_over_copy));
    bounds
        .fold(blame.step(test), Blame::origin)
        .origins(test)
        .at(test, what)
}
