//! What is printed: nothing, more than the answer, or the wrong cells.

use crate::engine::diagnose::divergence::{Divergence, Sound, Wrong};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun};

pub fn silence(run: &TracedRun) -> Option<Divergence> {
    let last = run.all().next_back()?;
    let skipping = run.all().filter(|&step| run.skips(step, |it| it.prints));
    let prints = |&step: &StepId| run.site(step).prints && !run.site(step).takes_input;
    let is_java = !run.symbols.is_python && !run.symbols.has_undefined_behaviour;
    let found = match run.all().rfind(prints) {
        Some(step) if is_java && run[step].printed.is_empty() => {
            Wrong::Buffered.at(step).beside([last])
        }
        step => Wrong::NothingPrinted.at(step.unwrap_or(last)),
    };
    Some(found.with(run.one_of_each(skipping)).after(Sound::STORES))
}

fn is_cell(byte: &u8) -> bool {
    byte.is_ascii_uppercase() || *byte == b'?'
}

/// Every statement that prints something which is no part of the answer.
pub fn other_text(run: &TracedRun) -> Option<Divergence> {
    let last_word = run.printers().next_back()?;
    let is_rejected = run.input.solve().is_err() && run.has_bang();
    let is_other = |&step: &StepId| match &run[step].printed[..] {
        [] => false,
        printed if is_rejected => !matches!(printed.trim_ascii(), b"" | b"!"),
        _ if step < run.tail().start => true,
        // White space after the answer does no harm.
        printed if step >= last_word => !printed.trim_ascii_end().iter().all(is_cell),
        printed => !printed.iter().all(is_cell),
    };
    let mut others = run.all().filter(is_other);
    let shown = run.one_of_each(others.clone());
    let found = Wrong::NotTheAnswer.at(others.next().unwrap_or(last_word));
    Some(found.with(shown).after(Sound::VERDICT))
}

pub fn cells(run: &TracedRun) -> Option<Divergence> {
    let answer = run.input.answer();
    let late = Vec::from_iter(run.tail().filter(|&step| !run[step].printed.is_empty()));
    let mut printed: Vec<u8> = Vec::new();
    let stray = late.iter().copied().find(|&step| {
        printed.extend(&run[step].printed);
        !answer.as_bytes().starts_with(printed.trim_ascii_end())
    });
    let printer = run.printers().find(|&step| Some(step) == stray);
    let printer = printer.or(run.printers().next_back())?;
    let making = run.sources(&late, run.tail().start);
    let taken = taken(run, &making);
    let indexes: Vec<i64> = taken.iter().map(|&(_, index)| index).collect();
    let ways = needed(run, taken.first().map_or(printer, |&(step, _)| step));
    let output = run.output.trim_ascii_end();
    let is_in_order = output.len() == answer.len()
        && (output.iter().zip(answer.bytes()))
            .all(|(&own, right)| own == right || right == b'?' && !own.is_ascii_uppercase());
    let is_garbled =
        !output.iter().any(u8::is_ascii_uppercase) && output.iter().any(u8::is_ascii_alphanumeric);
    let blank = taken.iter().find_map(|&(step, index)| {
        let cell = run.before(run.wheel()?.variable, step)?.cell(index)?;
        (cell.letter(65).is_none() && !cell.is("?")).then_some(step)
    });
    let wrong_answer = Wrong::Answer(answer).at(printer);
    let found = match (run.wheel(), ways.first()) {
        _ if is_in_order || ways.contains(&indexes) || is_garbled && !ways.is_empty() => {
            wrong_answer.with(blank).after(Sound::VERDICT)
        }
        (Some(wheel), Some(needed)) => {
            let stray = taken.iter().zip(needed).find(|(it, due)| it.1 != **due);
            let stray = stray.map(|it| it.0).or(taken.last());
            let takes = |&step: &StepId| {
                run[step].read(wheel.variable).is_some() && run[step].returns.is_empty()
            };
            let takers = making.into_iter().filter(takes);
            let step = stray.map(|it| it.0).or(takers.clone().next_back());
            let wrong = Wrong::Cells {
                name: run.name(wheel.variable),
                taken: indexes,
                needed: needed.clone(),
            };
            // The order of the cells depends on the moves as much as on the print.
            let sound = Sound {
                moves: false,
                ..Sound::VERDICT
            };
            let found = wrong.at(step.unwrap_or(printer)).after(sound);
            found.with(run.one_of_each(takers)).with(last_move(run))
        }
        _ => wrong_answer.after(Sound::SET_UP),
    };
    // A cell may be missing because a test or a loop kept it from the output.
    let outputs = |site: &Site| site.prints && !site.has_bang();
    let skips =
        |&step: &StepId| run.kind(step) != SiteKind::Return && run.skipped_by(step).any(outputs);
    let printers = run.printers().filter(|step| run.tail().contains(step));
    Some(found.with(run.one_of_each(printers.chain(run.tail().filter(skips)))))
}

/// The steps of the last spin that change the position by S, or turn the wheel.
fn last_move(run: &TracedRun) -> impl Iterator<Item = StepId> {
    let steps = run.iterations.last().map_or(0..0, |it| it.steps.clone());
    let moves = |&step: &StepId| {
        let mut written = run[step].writes.iter().map(|write| Some(write.variable));
        run.kind(step) == SiteKind::Plain
            && run.is_move(step)
            && written.any(|variable| variable != run.roles.clicks)
    };
    run.one_of_each(steps.filter(moves)).into_iter().take(2)
}

/// The indexes that spell the answer in the wheel as `step` finds it, for each way round that does.
pub fn needed(run: &TracedRun, step: StepId) -> Vec<Vec<i64>> {
    let (cells, answer) = (run.cells() as i64, run.input.answer());
    let spell = |sign: i64| {
        let wheel = run.wheel()?;
        let held = run.before(wheel.variable, step)?;
        let start = *run.places(answer.chars().next()?, step).first()?;
        let index = |turn: i64| wheel.base + (start - wheel.base - sign * turn).rem_euclid(cells);
        let letter = |turn| held.cell(index(turn))?.letter(wheel.coding);
        let letters = (0..cells).map(|turn| letter(turn).unwrap_or('?'));
        (letters.eq(answer.chars())).then(|| (0..cells).map(index).collect())
    };
    let sign = run.wheel().and_then(|wheel| wheel.sign).unwrap_or(-1);
    [sign, -sign].into_iter().filter_map(spell).collect()
}

/// The indexes of the wheel that `making` took for the output. Empty unless their letters are the output's.
fn taken(run: &TracedRun, making: &[StepId]) -> Vec<(StepId, i64)> {
    let Some(wheel) = run.wheel() else {
        return Vec::new();
    };
    let is_taking = |step: StepId| {
        let leads_to = |&made: &StepId| made == step || run[made].parent == Some(step);
        !run[step].writes_to(wheel.variable) && making.iter().any(leads_to)
    };
    let visits = run.visits(run.tail()).filter(|&(step, _)| is_taking(step));
    let mut taken = Vec::from_iter(visits.filter_map(|(step, it)| Some((step, it, it.place?))));
    // A cell may be tested and then printed, in one iteration of its loop.
    taken.reverse();
    taken.dedup_by_key(|&mut (step, _, place)| (run.loops(step).next(), place));
    taken.reverse();
    let letters = taken
        .iter()
        .filter_map(|it| it.1.item()?.letter(wheel.coding));
    let printed = Vec::from_iter(run.printed(run.tail()).into_iter().filter(is_cell));
    let printed_letters = printed
        .iter()
        .map(|&it| char::from(it))
        .filter(|&it| it != '?');
    let is_output = letters.eq(printed_letters) && printed.len() <= taken.len();
    taken.retain(|_| is_output);
    taken.iter().map(|it| (it.0, it.2)).collect()
}
