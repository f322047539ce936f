//! A wheel that is printed wrongly: which cells were taken for the output, and which were needed.
//!
//! ```text
//! for (int i = at; i >= 0; i--) cout << wheel[i];
//! for (int i = at + 1; i < n; i++) cout << wheel[i];  // runs the other way
//! ```

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::slice::{Link, slice};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun, Value, Visit};

/// The steps after the last spin whose values are printed, in order.
fn making_output(run: &TracedRun) -> Vec<StepId> {
    let printers: Vec<StepId> = run
        .tail()
        .filter(|&step| !run.trace.steps[step].printed.is_empty())
        .collect();
    let all = slice(run, &printers, &[], run.tail().start).into_iter();
    let mut steps: Vec<StepId> = all
        .filter(|one| one.link == Link::Value)
        .map(|one| one.step)
        .collect();
    steps.retain(|step| run.tail().contains(step));
    steps.sort_unstable();
    steps
}

/// The indexes that spell the answer in the wheel as `step` finds it, each way round that does.
fn needed(run: &TracedRun, step: StepId) -> Vec<Vec<i64>> {
    let (trace, cells) = (&run.trace, run.cells() as i64);
    let spell = |sign: i64| {
        let (wheel, answer) = (run.wheel()?, trace.input.answer());
        let (held, start) = (
            trace.before(wheel.variable, step)?,
            *run.places(answer.chars().next()?, step).first()?,
        );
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

/// The wheel's cells as they were taken for the output, if their letters are the output's.
fn taken<'a>(run: &'a TracedRun, making: &[StepId]) -> Option<Vec<(StepId, &'a Visit, i64)>> {
    let (trace, coding) = (&run.trace, run.wheel()?.coding);
    let is_taking = |step: StepId| {
        making
            .iter()
            .any(|&made| made == step || trace.steps[made].parent == Some(step))
    };
    let visits = run.visits(run.tail()).filter(|&(step, visit)| {
        is_taking(step) && run.trace.steps[step].write(visit.variable).is_none()
    });
    let mut taken: Vec<_> = visits
        .map(|(step, visit)| Some((step, visit, run.place_of(visit)?)))
        .collect::<Option<_>>()?;
    // A cell may be tested and then printed, in one iteration of its loop.
    taken.dedup_by_key(|&mut (step, _, place)| (trace.loops(step).next(), place));
    let letters = taken
        .iter()
        .filter_map(|(_, visit, place)| visit.within.as_ref()?.cell(*place)?.letter(coding));
    let printed = run
        .tail()
        .flat_map(|step| &trace.steps[step].printed)
        .map(|&byte| char::from(byte));
    let is_output = letters.eq(printed.clone().filter(char::is_ascii_uppercase))
        && printed
            .filter(|&c| c == '?' || c.is_ascii_uppercase())
            .count()
            <= taken.len();
    (is_output && !taken.is_empty()).then_some(taken)
}

fn prints(run: &TracedRun, step: StepId) -> Seen {
    let is_right = !needed(run, run.tail().start).is_empty() || !needed(run, step).is_empty();
    let right_wheel = run
        .wheel()
        .filter(|_| is_right)
        .map(|wheel| run.trace.name(wheel.variable));
    Seen::Prints {
        text: statements::shown(&run.trace.output),
        right_wheel,
    }
}

pub fn wrong_cells(run: &TracedRun) -> Option<Divergence> {
    let (trace, making) = (&run.trace, making_output(run));
    let takes = |&&step: &&StepId| {
        trace.steps[step]
            .reads
            .iter()
            .any(|read| run.is_wheel(read.variable))
            && !statements::only_hands_on(run, step)
    };
    let taker = making
        .iter()
        .filter(takes)
        .min_by_key(|&&step| trace.kind(step) == SiteKind::Loop)
        .copied();
    let found = match (
        stray_cell(run, &making),
        taker.or(trace.printers().next_back())?,
    ) {
        (Some(found), _) => found,
        (None, step) if is_only_blanks(run) => {
            return unknown_cells(run).or(Some(prints(run, step).at(step)));
        }
        (None, _) if let Some(head) = short_loop(run) => prints(run, head).at(head).since(head),
        (None, step) if needed(run, run.tail().start).is_empty() => {
            prints(run, step).at(step).blaming(StatementKind::Move)
        }
        (None, step) => {
            let found = prints(run, step).at(step).since(run.tail().start.min(step));
            // If no cell comes to the print, some condition has kept them from it.
            let printed: Vec<_> = trace.steps[step]
                .reads
                .iter()
                .map(|read| read.variable)
                .collect();
            if taker.is_some() {
                let printer = trace.printers().next_back().filter(|&last| last > step);
                Divergence {
                    step: printer.unwrap_or(step),
                    ..found
                }
            } else {
                found.about(&printed).blaming(StatementKind::Wrap)
            }
        }
    };
    // A program that plays the log backwards prints from where its first letter went.
    let first = run
        .iterations
        .first()
        .filter(|_| run.roles.playing.is_some_and(|one| one.backwards));
    if let Some(stop) = first
        .and_then(|iteration| run.stops(iteration).pop())
        .filter(|stop| stop.place != run.wheel().map_or(0, |wheel| wheel.base))
        && !is_mirrored(run)
    {
        let source = stop
            .variables
            .iter()
            .filter(|&&one| Some(one) != run.roles.cells)
            .find_map(|&one| trace.steps[stop.step].read(one)?.from);
        return Some(found.blaming(StatementKind::Step(source.unwrap_or(stop.step))));
    }
    // Where the letters move, the print is plain, and it is the turn that goes the wrong way.
    Some(match mover(run).filter(|_| is_mirrored(run)) {
        Some(step) if run.wheel()?.turns && trace.kind(step) == SiteKind::Return => {
            Divergence { step, ..found }
                .since(run.iterations.last()?.steps.start)
                .blaming(StatementKind::Move)
        }
        Some(step) if run.wheel()?.turns => found.blaming(StatementKind::Step(step)),
        _ => found,
    })
}

/// The first cell that is taken out of its turn, or the loop that takes too few or too many.
fn stray_cell(run: &TracedRun, making: &[StepId]) -> Option<Divergence> {
    let (trace, taken) = (&run.trace, taken(run, making)?);
    let printed: Vec<i64> = taken.iter().map(|&(_, _, place)| place).collect();
    let ways = needed(run, taken[0].0);
    // These were the right cells, until something after the last spin changed the wheel.
    let mut changes = trace.writes(run.tail().start..taken[0].0);
    if let Some((step, _)) =
        changes.find(|(_, write)| run.is_wheel(write.variable) && write.changes())
        && needed(run, step).contains(&printed)
    {
        return Some(prints(run, step).at(step).since(step));
    }
    let needed = ways.first().filter(|_| !ways.contains(&printed))?.clone();
    let turn = printed
        .iter()
        .zip(&needed)
        .take_while(|(one, other)| one == other)
        .count();
    let (step, visit, _) = taken[turn.min(taken.len() - 1)];
    let (head, before) = (
        trace.loops(step).next(),
        turn.checked_sub(1).map(|turn| taken[turn].0),
    );
    let is_seam = before.is_some_and(|before| trace.steps[before].site != trace.steps[step].site);
    let idle = || {
        (step..trace.steps.len()).find(|&test| {
            trace.kind(test) == SiteKind::Loop && trace.pass(test).iterations.is_empty()
        })
    };
    let wanted = match before {
        // Every cell that it took was due, so a loop ended too soon or too late.
        _ if turn == printed.len() => idle()
            .or(head)
            .map_or(StatementKind::Move, StatementKind::Step),
        _ if turn == needed.len() => head.map_or(StatementKind::Move, StatementKind::Step),
        // The first of two loops has stopped short of its end of the array.
        Some(before) if is_seam && needed[turn].abs_diff(printed[turn - 1]) == 1 => trace
            .loops(before)
            .next()
            .map_or(StatementKind::Move, StatementKind::Step),
        _ if !needed.contains(&printed[turn]) => StatementKind::Wrap,
        // An index that is made of the loop's counter alone starts where the loop does.
        None if let Some(head) = head
            && trace.steps[step].reads.iter().all(|read| {
                read.from == Some(head)
                    || run.is_wheel(read.variable)
                    || Some(read.variable) == run.roles.cells
            })
            && !trace.steps[head].reads.iter().all(|read| {
                trace.steps[head].write(read.variable).is_some()
                    || Some(read.variable) == run.roles.cells
            }) =>
        {
            StatementKind::Step(head)
        }
        _ => StatementKind::Move,
    };
    let since = before
        .map_or(run.tail().start, |before| before + 1)
        .min(step);
    let seen = Seen::PrintsCells {
        name: trace.name(visit.variable),
        printed,
        needed,
    };
    Some(
        seen.at(step)
            .about(&trace.subscript(visit).variables)
            .since(since)
            .blaming(wanted),
    )
}

/// The one loop that prints, if it has N cells to take from and prints another number of them.
fn short_loop(run: &TracedRun) -> Option<StepId> {
    let (trace, first) = (&run.trace, run.trace.printers().next()?);
    let head = trace
        .loops(first)
        .next()
        .filter(|head| run.tail().contains(head))?;
    let mut values = trace.steps[first]
        .reads
        .iter()
        .filter_map(|read| read.value.as_ref());
    let iterations = trace.pass(head).iterations.len();
    (values.any(|value| value.length() == Some(run.cells()))
        && iterations != run.cells()
        && trace.output.trim_ascii().len() == iterations)
        .then_some(head)
}

/// Whether every letter is in its place, so that only the unknown cells are wrong.
fn is_only_blanks(run: &TracedRun) -> bool {
    let (output, answer) = (&run.trace.output, run.trace.input.answer());
    let fits = |(&one, right): (&u8, u8)| {
        one == right || right == b'?' && !one.is_ascii_uppercase() && one != b'\n'
    };
    output.len() >= answer.len()
        && output.trim_ascii_end().len() <= answer.len()
        && output.iter().zip(answer.bytes()).all(fits)
}

fn is_mirrored(run: &TracedRun) -> bool {
    let (output, answer) = (
        String::from_utf8_lossy(run.trace.output.trim_ascii_end()),
        run.trace.input.answer(),
    );
    let backwards: String = answer.chars().rev().collect();
    output.len() == answer.len()
        && output.starts_with(&answer[..1])
        && backwards.repeat(2).contains(&*output)
}

/// The step that turns the wheel in the last spin.
fn mover(run: &TracedRun) -> Option<StepId> {
    let (iteration, wheel) = (run.iterations.last()?, run.wheel()?.variable);
    let mut writes = run.trace.writes(iteration.steps.clone());
    let (step, _) = writes
        .find(|&(step, write)| write.variable == wheel && Some(step) != run.store(iteration))?;
    Some(
        run.trace.steps[step]
            .returns
            .last()
            .copied()
            .unwrap_or(step),
    )
}

/// What decides how a cell that no spin stopped on is printed: a statement with a `?` that did not
/// get its turn, or else what the cells start as.
///
/// ```text
/// wheel = [0] * n
/// ```
pub fn unknown_cells(run: &TracedRun) -> Option<Divergence> {
    let (trace, tail) = (&run.trace, run.tail());
    let printer = trace.printers().next_back()?;
    let has_mark = |site: &Site| site.literals.contains('?');
    let bars = |&step: &StepId| {
        let skipped = trace.skipped_by(step);
        has_mark(trace.site(step))
            || skipped
                .into_iter()
                .any(|site| trace.symbols.reaches(site, has_mark))
    };
    let start = run
        .iterations
        .first()
        .map_or(0, |iteration| iteration.steps.start);
    let filler = trace
        .writes(0..start)
        .rfind(|(_, write)| run.is_wheel(write.variable))
        .map(|(step, _)| step);
    // A map has no cell until one is stored.
    let is_map = run
        .wheel()
        .is_some_and(|wheel| matches!(trace.before(wheel.variable, printer), Some(Value::Map(_))));
    let is_filled = is_map || filler.is_some_and(|step| has_mark(trace.site(step)));
    let is_tested = |&step: &StepId| {
        trace.kind(step) == SiteKind::Branch
            && statements::empty_arm(run, step).is_some()
            && run.visits(step..step + 1).next().is_some()
    };
    let skips_print = |&step: &StepId| {
        let mut skipped = trace.skipped_by(step).into_iter();
        statements::tests_data(run, step)
            && skipped.any(|site| {
                trace.symbols.sites[site].prints && trace.symbols.sites[site].literals.is_empty()
            })
    };
    let takes = |&step: &StepId| run.visits(step..step + 1).next().is_some();
    let wanted = match (
        tail.clone()
            .find(bars)
            .or(tail.clone().find(is_tested))
            .or(tail.clone().find(skips_print))
            .or(filler.filter(|&step| !is_filled && !trace.site(step).literals.is_empty())),
        run.wheel(),
    ) {
        (Some(step), _) => StatementKind::Step(step),
        // Its tests take the default for empty, so to fill it would break them.
        (None, Some(_)) if !is_filled => StatementKind::Step(
            making_output(run)
                .into_iter()
                .find(takes)
                .unwrap_or(printer),
        ),
        _ => StatementKind::Step(printer),
    };
    Some(
        prints(run, printer)
            .at(printer)
            .since(tail.start.min(printer))
            .blaming(wanted),
    )
}
