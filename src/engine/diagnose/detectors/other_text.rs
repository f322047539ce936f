//! What is printed besides the answer, or in place of one.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::trace::{Site, SiteKind, StepId, TracedRun, Value};

/// ```text
///     print("!")
///     break
/// print("".join(wheel))
/// ```
pub fn goes_on(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let first = trace
        .printers()
        .find(|&step| trace.steps[step].printed.trim_ascii() == b"!")?;
    let next = trace.printers().find(|&step| step > first)?;
    let mut beside =
        (first + 1..next).take_while(|&step| trace.steps[step].parent == trace.steps[first].parent);
    // A flag that was raised and is not heeded, or a way out that does not go far enough.
    let raised = trace.writes(
        trace.steps[first].parent.unwrap_or(first)..beside.clone().last().unwrap_or(first) + 1,
    );
    let flags: Vec<_> = raised
        .filter(|(_, write)| write.changes())
        .map(|(_, write)| write.variable)
        .collect();
    let heeding = trace.parents(next).find(|&test| {
        trace.kind(test) == SiteKind::Branch
            && flags
                .iter()
                .any(|&flag| trace.steps[test].read(flag).is_some())
    });
    let exit = beside.find(|&step| {
        matches!(trace.kind(step), SiteKind::Jump | SiteKind::Return)
            || statements::does_nothing(run, step)
    });
    let found = Seen::PrintsMore {
        then: trace.steps[next].line,
    }
    .at(first)
    .since(first);
    Some(found.blaming(StatementKind::Step(heeding.or(exit).unwrap_or(first))))
}

/// The first print with something in it that no answer has, or that comes before the last spin.
///
/// ```text
/// cout << wheel[i] << " ";
/// ```
pub fn extra_text(run: &TracedRun) -> Option<Divergence> {
    let (trace, last) = (&run.trace, run.trace.printers().next_back()?);
    let is_early = |step: StepId| {
        step < run.tail().start.min(last)
            && !matches!(trace.steps[step].printed.trim_ascii(), b"" | b"!")
    };
    let step = trace
        .all()
        .find(|&step| is_early(step) || other_byte(run, step).is_some());
    // Cells may also be printed before a `!`.
    let step = step.or(trace
        .printers()
        .next()
        .filter(|_| trace.input.solve().is_err()))?;
    let found = Seen::PrintsOther {
        text: statements::shown(&trace.steps[step].printed),
    }
    .at(step);
    let wanted = other_byte(run, step).map_or(StatementKind::Step(step), StatementKind::Text);
    Some(found.since(run.tail().start.min(step)).blaming(wanted))
}

/// A character that `step` prints, and that neither an answer nor the wheel has.
fn other_byte(run: &TracedRun, step: StepId) -> Option<char> {
    let (trace, printed) = (&run.trace, &run.trace.steps[step].printed);
    let is_end = trace.steps[step + 1..]
        .iter()
        .all(|later| later.printed.trim_ascii().is_empty());
    let printed = if is_end || printed.trim_ascii() == b"!" {
        printed.trim_ascii_end()
    } else {
        printed
    };
    let cells = run
        .wheel()
        .and_then(|wheel| trace.before(wheel.variable, step))
        .map_or(&[][..], Value::items);
    let is_cell = |c: char| {
        c.is_ascii_uppercase()
            || "?!\0".contains(c)
            || cells
                .iter()
                .any(|cell| cell.text().is_some_and(|text| text.contains(c)))
    };
    printed
        .iter()
        .map(|&byte| char::from(byte))
        .find(|&c| !is_cell(c))
}

/// The statement that gives the answer its last form.
pub fn last_print(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let step = trace
        .printers()
        .rfind(|&step| other_byte(run, step).is_some())
        .or(trace.printers().next_back())?;
    let found = Seen::Prints {
        text: statements::shown(&trace.output),
        right_wheel: None,
    };
    // The answer may be put together first, and be printed as it is.
    let has_odd = |&earlier: &StepId| {
        let mut texts = trace.steps[earlier]
            .writes
            .iter()
            .filter_map(|write| write.new.text());
        texts.any(|text| other_byte(run, step).is_some_and(|odd| text.contains(odd)))
    };
    let maker = (run.tail().start..step).find(has_odd).unwrap_or(step);
    Some(
        found
            .at(step)
            .since(run.tail().start.min(step))
            .blaming(StatementKind::Step(maker)),
    )
}

/// ```text
/// if (bad) return 0;  // and no `!`
/// ```
pub fn silence(run: &TracedRun) -> Option<Divergence> {
    let (trace, symbols) = (&run.trace, &run.trace.symbols);
    let found = Seen::EndsSilently.at(trace.all().last()?);
    let is_broken = trace.input.solve().is_err();
    let prints = |site: &Site| site.prints && site.literals.contains('!') == is_broken;
    // A print that ran has gone into a buffer, or had nothing to print.
    let ran = trace
        .all()
        .rfind(|&step| prints(trace.site(step)) && trace.kind(step) == SiteKind::Plain);
    let is_buffered = |&step: &StepId| {
        let mut reads = trace.steps[step].reads.iter();
        reads.any(|read| read.value.as_deref() == Some(&Value::Other))
            && !symbols.has_undefined_behaviour
            && !symbols.is_python
            && trace.steps[step]
                .reads
                .iter()
                .all(|read| read.value.as_deref() != Some(&Value::Text(Vec::new())))
    };
    if let Some(step) = ran.filter(is_buffered) {
        return Some(Seen::Unflushed.at(step).since(step));
    }
    let bars = |&step: &StepId| {
        let skipped = trace.skipped_by(step);
        skipped
            .into_iter()
            .any(|site| symbols.reaches(site, prints))
    };
    let barriers: Vec<StepId> = trace
        .all()
        .filter(|&step| is_broken || step >= run.tail().start.min(found.step))
        .filter(bars)
        .collect();
    let barrier = barriers
        .iter()
        .find(|&&step| {
            trace.kind(step) == SiteKind::Loop && run.iteration_of(step).is_none() && !is_broken
        })
        .or(barriers.last());
    let exit = Some(found.step)
        .filter(|&last| trace.steps[last].is_unfinished && trace.steps[last].parent.is_some());
    let outermost = trace
        .all()
        .rev()
        .filter(|&step| trace.kind(step) != SiteKind::Entry)
        .min_by_key(|&step| trace.steps[step].call.max(1));
    let is_empty = |&step: &StepId| statements::empty_arm(run, step).is_some();
    let taker = run.tail().rfind(|&step| {
        trace.steps[step]
            .reads
            .iter()
            .any(|read| run.is_wheel(read.variable))
            && trace.kind(step) == SiteKind::Plain
    });
    let wanted = match (
        ran.or(exit).or(barrier.copied()),
        run.tail().rfind(is_empty),
    ) {
        (None, Some(test)) => statements::arm(run, test),
        (_, Some(test)) if is_broken => statements::arm(run, test),
        // What it printed was empty, as the loop that makes it never went round.
        (Some(_), _)
            if let Some(idle) = run.tail().find(|&step| {
                !is_broken
                    && trace.kind(step) == SiteKind::Loop
                    && trace.pass(step).iterations.is_empty()
                    && trace.steps[step].parent == trace.steps[found.step].parent
            }) =>
        {
            StatementKind::Step(idle)
        }
        (Some(step), _) => StatementKind::Step(step),
        _ => statements::end_of(run, taker.or(outermost).unwrap_or(found.step)),
    };
    let since = run.tail().start.min(found.step);
    Some(found.since(since).blaming(wanted))
}
