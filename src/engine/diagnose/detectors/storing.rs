//! Each letter goes onto the wheel, and stays there.

use super::{Divergence, Seen, Wanted, statements};
use crate::engine::diagnose::slice::{Link, slice};
use crate::engine::trace::{Kind, TracedRun, Value};

/// A program that has seen a contradiction, rightly or not, need keep no letter.
fn is_calm(run: &TracedRun) -> bool {
    run.trace.input.solve().is_ok() && !run.trace.output.contains(&b'!')
}

/// ```text
/// wheel[at] == c
/// ```
pub fn not_stored(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (&run.trace, run.wheel().filter(|_| is_calm(run))?);
    let round = run.rounds.iter().find(|round| {
        let has_it = |(_, value): (_, &Value)| {
            value
                .cells()
                .iter()
                .any(|(_, item)| item.letter(wheel.coding) == Some(round.letter))
        };
        // Then it is kept somewhere, if not here.
        let is_printed = trace.printers().any(|step| {
            step >= run.tail().start && trace.steps[step].printed.contains(&(round.letter as u8))
        });
        round.is_whole
            && !is_printed
            && trace.before(wheel.variable, round.steps.end).is_some()
            && !trace.values(wheel.variable).any(has_it)
    })?;
    let seen = Seen::NotStored {
        spin: round.spin + 1,
        letter: round.letter,
        name: trace.name(wheel.variable),
    };
    let (first, last) = (round.steps.start, round.steps.end - 1);
    if trace.steps[last].touches(wheel.variable)
        && (statements::stores(run, last, wheel.variable)
            || trace.site(last).is_bare_comparison && trace.kind(last) == Kind::Plain)
    {
        return Some(seen.at(last).since(first));
    }
    let found = seen.at(last).about(&[wheel.variable]).since(first);
    let near = slice(run, &[last], &found.variables, first);
    let is_tried = near.iter().any(|one| {
        one.step >= first
            && (one.link == Link::Skipped || statements::stores(run, one.step, wheel.variable))
    });
    let own = round.steps.clone().rfind(|&step| {
        !run.is_in_inner_loop(step, round)
            && trace.kind(step) != Kind::Loop
            && trace.steps[step].returns.is_empty()
    });
    Some(found.wanting(if is_tried {
        Wanted::Store
    } else {
        statements::end_of_block(run, own.unwrap_or(last))
    }))
}

/// For a wheel that stays still.
///
/// ```text
/// for _ in range(k):
///     wheel = ["?"] * n
/// ```
pub fn letter_lost(run: &TracedRun) -> Option<Divergence> {
    let (trace, wheel) = (
        &run.trace,
        run.wheel().filter(|wheel| !wheel.turns && is_calm(run))?,
    );
    run.rounds.windows(2).find_map(|pair| {
        let (letter, steps) = (pair[0].letter, pair[1].steps.clone());
        let has_it = |step| !run.places(letter, step).is_empty();
        let (step, _) = trace
            .writes(steps.clone())
            .find(|&(step, _)| has_it(step) && !has_it(step + 1))?;
        // Another letter in its cell is the position's fault.
        let is_lost = !has_it(steps.end) && run.store(&pair[1]) != Some(step);
        is_lost.then(|| {
            Seen::LetterLost {
                letter,
                name: trace.name(wheel.variable),
            }
            .at(step)
            .since(steps.start)
        })
    })
}
