//! What is printed: nothing, more than the answer, or the wrong cells.

use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::trace::{SiteKind, StepId, TracedRun};

pub fn silence(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let last = trace.all().next_back()?;
    let skipping = trace
        .all()
        .filter(|&step| trace.skips(step, |site| site.prints));
    let skipping = trace.one_of_each(skipping);
    let found = match trace
        .all()
        .rfind(|&step| trace.site(step).prints && !trace.site(step).takes_input)
    {
        Some(step)
            if trace.steps[step].printed.is_empty()
                && !trace.symbols.is_python
                && !trace.symbols.has_undefined_behaviour =>
        {
            Wrong::Buffered.at(step).beside([last])
        }
        Some(step) => Wrong::NothingPrinted.at(step),
        None => Wrong::NothingPrinted.at(last),
    };
    Some(found.with(skipping).after(Sound::STORES))
}

/// Every statement that prints something which is no part of the answer.
pub fn other_text(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let printers: Vec<StepId> = trace
        .all()
        .filter(|&step| !trace.steps[step].printed.is_empty())
        .collect();
    let last_word = trace.printers().next_back()?;
    let is_rejected = trace.input.solve().is_err() && trace.output.contains(&b'!');
    let is_other = |&step: &StepId| {
        let printed = &trace.steps[step].printed[..];
        // White space after the answer does no harm.
        let printed = if step >= last_word {
            printed.trim_ascii_end()
        } else {
            printed
        };
        match is_rejected {
            true => !matches!(printed.trim_ascii(), b"" | b"!"),
            false => {
                step < run.tail().start
                    || printed
                        .iter()
                        .any(|&byte| !byte.is_ascii_uppercase() && byte != b'?')
            }
        }
    };
    let others: Vec<StepId> = printers.into_iter().filter(is_other).collect();
    let step = others.first().copied().unwrap_or(last_word);
    let bang = trace
        .printers()
        .find(|&step| is_rejected && trace.steps[step].printed.contains(&b'!'));
    Some(
        Wrong::NotTheAnswer
            .at(step)
            .with(trace.one_of_each(others.into_iter()))
            .beside(bang)
            .after(Sound::VERDICT),
    )
}

pub fn cells(run: &TracedRun) -> Option<Divergence> {
    let (trace, answer) = (&run.trace, run.trace.input.answer());
    let late: Vec<StepId> = run
        .tail()
        .filter(|&step| !trace.steps[step].printed.is_empty())
        .collect();
    let mut printed = Vec::new();
    let strays = |&step: &StepId| {
        printed.extend(&trace.steps[step].printed);
        !answer.as_bytes().starts_with(printed.trim_ascii_end())
    };
    let printer = late
        .iter()
        .copied()
        .find(strays)
        .filter(|&step| !trace.steps[step].printed.trim_ascii().is_empty());
    let printer = printer.or(trace.printers().next_back())?;
    let making = trace.sources(&late, run.tail().start);
    let taken = taken(run, &making);
    let indexes: Vec<i64> = taken.iter().map(|&(_, index)| index).collect();
    let ways = needed(run, taken.first().map_or(printer, |&(step, _)| step));
    let output = trace.output.trim_ascii_end();
    let is_in_order = output.len() == answer.len()
        && (output.iter().zip(answer.bytes()))
            .all(|(&own, right)| own == right || right == b'?' && !own.is_ascii_uppercase());
    let is_garbled =
        !output.iter().any(u8::is_ascii_uppercase) && output.iter().any(u8::is_ascii_alphanumeric);
    let is_odd = |&&(step, index): &&(StepId, i64)| {
        let cell = run
            .wheel()
            .and_then(|wheel| trace.before(wheel.variable, step)?.cell(index));
        cell.is_some_and(|cell| cell.letter(65).is_none() && cell.text().as_deref() != Some("?"))
    };
    let blank = taken.iter().find(is_odd).map(|&(step, _)| step);
    let found = match (run.wheel(), ways.first()) {
        _ if is_in_order || ways.contains(&indexes) || is_garbled && !ways.is_empty() => {
            Wrong::Answer(answer)
                .at(printer)
                .with(blank)
                .after(Sound::VERDICT)
        }
        (Some(wheel), Some(needed)) => {
            let stray = taken
                .iter()
                .zip(needed)
                .find(|((_, index), due)| index != *due);
            let step = stray
                .map(|(taken, _)| taken)
                .or(taken.last())
                .map(|&(step, _)| step);
            let takes = |&&step: &&StepId| {
                trace.steps[step].read(wheel.variable).is_some()
                    && trace.steps[step].returns.is_empty()
            };
            let step = step
                .or(making.iter().rfind(takes).copied())
                .unwrap_or(printer);
            let wrong = Wrong::Cells {
                name: trace.name(wheel.variable),
                taken: indexes,
                needed: needed.clone(),
            };
            // The order of the cells depends on the moves as much as on the print.
            wrong
                .at(step)
                .with(trace.one_of_each(making.iter().filter(takes).copied()))
                .with(last_move(run))
                .after(Sound {
                    moves: false,
                    ..Sound::VERDICT
                })
        }
        _ => Wrong::Answer(answer).at(printer).after(Sound::SET_UP),
    };
    // A cell may be missing because a test or a loop kept it from the output.
    let outputs =
        |site: usize| trace.symbols.sites[site].prints && !trace.symbols.sites[site].has_bang();
    let skipping = run.tail().filter(|&step| {
        trace.kind(step) != SiteKind::Return && trace.skipped_by(step).into_iter().any(outputs)
    });
    let printers = trace.printers().filter(|step| run.tail().contains(step));
    Some(found.with(trace.one_of_each(printers.chain(skipping))))
}

/// The steps of the last spin that change the position by S, or turn the wheel.
fn last_move(run: &TracedRun) -> Vec<StepId> {
    let (trace, steps) = (
        &run.trace,
        run.iterations
            .last()
            .map_or(0..0, |last| last.steps.clone()),
    );
    let moves = |&step: &StepId| {
        trace.kind(step) == SiteKind::Plain
            && run.is_move(step)
            && trace.steps[step]
                .writes
                .iter()
                .any(|write| Some(write.variable) != run.roles.clicks)
    };
    trace
        .one_of_each(steps.filter(moves))
        .into_iter()
        .take(2)
        .collect()
}

/// The indexes that spell the answer in the wheel as `step` finds it, for each way round that does.
pub fn needed(run: &TracedRun, step: StepId) -> Vec<Vec<i64>> {
    let (trace, cells, answer) = (&run.trace, run.cells() as i64, run.trace.input.answer());
    let spell = |sign: i64| {
        let wheel = run.wheel()?;
        let held = trace.before(wheel.variable, step)?;
        let start = *run.places(answer.chars().next()?, step).first()?;
        let indexes: Vec<i64> = (0..cells)
            .map(|turn| wheel.base + (start - wheel.base - sign * turn).rem_euclid(cells))
            .collect();
        let letter = |&index: &i64| {
            held.cell(index)
                .and_then(|item| item.letter(wheel.coding))
                .unwrap_or('?')
        };
        indexes
            .iter()
            .map(letter)
            .eq(answer.chars())
            .then_some(indexes)
    };
    let sign = run.wheel().and_then(|wheel| wheel.sign).unwrap_or(-1);
    [sign, -sign].into_iter().filter_map(spell).collect()
}

/// The indexes of the wheel that `making` took for the output. Empty unless their letters are the output's.
fn taken(run: &TracedRun, making: &[StepId]) -> Vec<(StepId, i64)> {
    let (trace, Some(wheel)) = (&run.trace, run.wheel()) else {
        return Vec::new();
    };
    let is_taking = |step: StepId| {
        trace.steps[step].write(wheel.variable).is_none()
            && making
                .iter()
                .any(|&made| made == step || trace.steps[made].parent == Some(step))
    };
    let visits = run.visits(run.tail()).filter(|&(step, _)| is_taking(step));
    let mut taken: Vec<_> = visits
        .filter_map(|(step, visit)| Some((step, visit, run.place_of(visit)?)))
        .collect();
    // A cell may be tested and then printed, in one iteration of its loop.
    taken.reverse();
    taken.dedup_by_key(|&mut (step, _, place)| (trace.loops(step).next(), place));
    taken.reverse();
    let letters = taken
        .iter()
        .filter_map(|(_, visit, place)| visit.within.as_ref()?.cell(*place)?.letter(wheel.coding));
    let printed = run
        .tail()
        .flat_map(|step| &trace.steps[step].printed)
        .map(|&byte| char::from(byte));
    let is_output = letters.eq(printed.clone().filter(char::is_ascii_uppercase))
        && printed
            .filter(|&c| c == '?' || c.is_ascii_uppercase())
            .count()
            <= taken.len();
    taken.retain(|_| is_output);
    taken
        .into_iter()
        .map(|(step, _, place)| (step, place))
        .collect()
}
