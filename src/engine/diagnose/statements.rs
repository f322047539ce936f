//! What kind of statement a step is, by what it did.

use super::finding::{Fact, Pointer};
use super::locate::Wanted;
use crate::engine::source::encoding::decode_output;
use crate::engine::trace::{Kind, Read, StepId, TracedRun, Value, VariableId, Write, signs};

/// Whether `step` only passes on what was worked out elsewhere, or takes a spin's own S and letter.
pub fn only_hands_on(run: &TracedRun, step: StepId) -> bool {
    let (trace, did) = (&run.trace, &run.trace.steps[step]);
    let is_spins = |write: &Write| {
        [run.roles.letter, run.roles.clicks].contains(&Some(write.variable))
            && did.read(write.variable).is_none()
    };
    let is_copy = !did.writes.is_empty() && did.writes.iter().all(is_spins);
    trace.kind(step) == Kind::Entry
        || !did.returns.is_empty()
        || is_copy
        || trace.site(step).takes_input && !reads_what_it_writes(run, step)
}

fn reads_what_it_writes(run: &TracedRun, step: StepId) -> bool {
    let mut uses = run.trace.site(step).uses.iter();
    uses.any(|one| one.reads && one.assigns || one.lends && run.is_wheel(one.variable))
}

/// Whether `step` works out a number, or moves the wheel's letters. Where the fault `shows`, that is
/// in an index.
pub fn computes(run: &TracedRun, step: StepId, shows: bool) -> bool {
    let (trace, did) = (&run.trace, &run.trace.steps[step]);
    let is_sum =
        |visit| !trace.subscript(visit).is_plain && !trace.subscript(visit).variables.is_empty();
    let is_store = run.round_of(step).is_some_and(|round| {
        run.store(round) == Some(step) && did.visits.iter().any(|one| trace.subscript(one).stores)
    });
    let is_moved = |write: &Write| {
        matches!(*write.new, Value::Number(_) | Value::Fraction(_))
            || write.new.is_container() && !is_store
    };
    match trace.kind(step) {
        _ if shows && did.visits.iter().any(is_sum) => true,
        _ if only_hands_on(run, step) => false,
        Kind::Plain => did.writes.iter().any(is_moved),
        Kind::Loop => run.round_of(step).is_none(),
        Kind::Return => did.reads.len() > 1,
        _ => false,
    }
}

/// Whether `step` puts something into an item of `container`, or only compares one.
pub fn stores(run: &TracedRun, step: StepId, container: VariableId) -> bool {
    let mut visits = run.trace.steps[step].visits.iter();
    let is_inner = run
        .round_of(step)
        .is_some_and(|round| run.is_in_inner_loop(step, round));
    !is_inner && visits.any(|one| one.variable == container && run.trace.subscript(one).stores)
}

/// Whether `step`, in a spin, changes a number by something other than the spin, a click or whole
/// turns, or is a loop that goes round neither once a click nor once a cell.
pub fn moves_oddly(run: &TracedRun, step: StepId) -> bool {
    let (trace, did, cells) = (&run.trace, &run.trace.steps[step], run.cells());
    let Some(round) = run.round_of(step).filter(|round| round.steps.start != step) else {
        return false;
    };
    let clicks = run.clicks(round.spin);
    let is_inner = run.is_in_inner_loop(step, round);
    let is_move = |moved: i64, by: i64| signs(moved, by, cells).next().is_some();
    let is_odd = |write: &Write| match (write.old.as_deref(), &*write.new) {
        (Some(Value::Number(old)), Value::Number(new))
            if did.read(write.variable).is_some() || did.parent > Some(round.steps.start) =>
        {
            ![0, if is_inner { 1 } else { clicks }]
                .iter()
                .any(|&by| is_move(new.wrapping_sub(*old), by))
                && !(Some(write.variable) == run.roles.clicks && is_move(*new, clicks))
        }
        (_, new) => matches!(new, Value::Fraction(_)),
    };
    match trace.kind(step) {
        Kind::Plain => {
            did.returns.is_empty()
                && !(trace.site(step).takes_input && !reads_what_it_writes(run, step))
                && did.writes.iter().any(is_odd)
        }
        Kind::Loop => {
            let rounds = trace.pass(step).rounds.len();
            let is_wrap = run
                .roles
                .position
                .is_some_and(|one| did.read(one).is_some());
            !is_wrap
                && !(cells - 1..=cells).contains(&rounds)
                && (is_inner || !is_move(rounds as i64, clicks))
        }
        _ => false,
    }
}

/// Whether `read` is of something that only says yes or no.
pub fn is_flag(run: &TracedRun, read: &Read) -> bool {
    let (trace, roles) = (&run.trace, &run.roles);
    let is_constant = |from: StepId| {
        let (did, site) = (&trace.steps[from], trace.site(from));
        !did.returns.is_empty()
            || site.kind != Kind::Loop
                && !site.takes_input
                && did.reads.iter().all(|one| one.variable == read.variable)
    };
    match read.value.as_deref() {
        Some(Value::Truth(_) | Value::Nothing(_)) => true,
        Some(Value::Number(_)) => {
            ![roles.position, roles.clicks, roles.cells, roles.spins].contains(&Some(read.variable))
                && read.from.is_none_or(is_constant)
        }
        value => value.and_then(Value::text).as_deref() == Some("!"),
    }
}

/// Whether `step` decides by the wheel, a letter or a number, and not only by flags.
pub fn tests_data(run: &TracedRun, step: StepId) -> bool {
    let (site, did) = (run.trace.site(step), &run.trace.steps[step]);
    let is_data = |read: &Read| !is_flag(run, read) && read.value.as_deref() != Some(&Value::Other);
    let decides = site.kind == Kind::Branch || site.compares && site.kind != Kind::Loop;
    decides && did.returns.is_empty() && did.reads.iter().any(is_data)
}

/// The statement that gave `variable` the size that it has at `step`: a loop, if it grew in one.
pub fn making(run: &TracedRun, variable: VariableId, step: StepId) -> Wanted {
    let trace = &run.trace;
    let length = |value: &Value| value.items().len();
    let resizes = |(_, write): &(StepId, &Write)| {
        write.variable == variable && write.old.as_deref().map(length) != Some(length(&write.new))
    };
    match trace.writes(0..step).rfind(resizes) {
        Some((step, _)) => Wanted::Step(
            trace
                .loops(step)
                .next()
                .filter(|_| run.round_of(step).is_none())
                .unwrap_or(step),
        ),
        None => declaration(run, variable, Fact::Starts),
    }
}

pub fn declaration(run: &TracedRun, variable: VariableId, fact: fn(String) -> Fact) -> Wanted {
    let variable = &run.trace.outline.variables[variable];
    Wanted::Line(Pointer {
        line: variable.line,
        fact: fact(variable.name.clone()),
    })
}

/// The end of the block that `step` is in, as the place for what is missing.
pub fn end_of_block(run: &TracedRun, step: StepId) -> Wanted {
    let line = run.trace.outline.end_of_block(run.trace.steps[step].site);
    Wanted::Line(Pointer {
        line,
        fact: Fact::Ends,
    })
}

/// The start of something printed, for a sentence.
pub fn shown(printed: &[u8]) -> String {
    let text = String::from_utf8_lossy(&decode_output(printed)).into_owned();
    let text = text.trim_end_matches(['\r', '\n']);
    let end = text.char_indices().nth(30);
    end.map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

pub fn fact(run: &TracedRun, id: StepId) -> Fact {
    let (trace, step) = (&run.trace, &run.trace.steps[id]);
    match (trace.kind(id), step.outcome, run.values_written(id)) {
        _ if let Some(unset) = step.unset => Fact::Reads(trace.name(unset)),
        (Kind::Loop, Some(_), _) => Fact::Loops(trace.pass(id).rounds.len()),
        (_, Some(outcome), _) => Fact::Tests(outcome, run.values_read(id)),
        _ if !step.printed.is_empty() => {
            let same = trace.steps.iter().filter(|other| other.site == step.site);
            let printed: Vec<u8> = same.flat_map(|other| other.printed.clone()).collect();
            Fact::Prints(shown(&printed))
        }
        (Kind::Plain, ..) if trace.site(id).is_bare_comparison => Fact::OnlyCompares,
        (Kind::Jump | Kind::Return, ..) if step.reads.is_empty() => Fact::Leaves,
        (_, _, written) if !written.is_empty() => Fact::Sets(written),
        _ if let Some(one) = trace.site(id).uses.iter().find(|one| one.unsets) => {
            Fact::Declares(trace.name(one.variable))
        }
        _ => match run.values_read(id) {
            values if values.is_empty() && step.is_unfinished => Fact::Stops,
            values if values.is_empty() => Fact::Runs,
            values => Fact::Uses(values),
        },
    }
}
