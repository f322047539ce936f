//! What kind of statement a step is, by what it did.

use super::finding::{Fact, Pointer};

use crate::engine::source::encoding::decode_output;
use crate::engine::trace::{Read, SiteKind, StepId, TracedRun, Value, VariableId, Write, signs};

/// The kind of statement to name first.
#[derive(Clone, Debug, PartialEq)]
pub enum StatementKind {
    Step(StepId),
    /// One that is no step, such as a global's declaration.
    Line(Pointer),
    /// One that takes input.
    Input,
    /// One that works out a position, or turns the wheel.
    Move,
    /// A condition on a position, which should have kept it on the wheel. Failing that, a move.
    Wrap,
    /// One with this character in a literal.
    Text(char),
}

/// Whether `step` only passes on what was worked out elsewhere, or takes a spin's own S and letter.
pub fn only_hands_on(run: &TracedRun, step: StepId) -> bool {
    let (trace, did, site) = (&run.trace, &run.trace.steps[step], run.trace.site(step));
    let is_spins = |write: &Write| {
        let is_changed = did
            .read(write.variable)
            .and_then(|read| read.value.as_ref()?.number())
            .is_some();
        [run.roles.letter, run.roles.clicks].contains(&Some(write.variable)) && !is_changed
            || site.unsets(write.variable)
    };
    let is_copy = !did.writes.is_empty() && did.writes.iter().all(is_spins);
    let only_reads = site.takes_input
        && !site
            .uses
            .iter()
            .any(|one| one.reads && one.assigns || one.lends && run.is_wheel(one.variable));
    trace.kind(step) == SiteKind::Entry || !did.returns.is_empty() || is_copy || only_reads
}

/// Whether `step` works out a number, or moves the wheel's letters. Where the fault `shows`, that is
/// in an index.
pub fn computes(run: &TracedRun, step: StepId, shows: bool) -> bool {
    let (trace, did) = (&run.trace, &run.trace.steps[step]);
    let is_sum =
        |visit| !trace.subscript(visit).is_plain && !trace.subscript(visit).variables.is_empty();
    let is_store = run
        .iteration_of(step)
        .is_some_and(|iteration| run.store(iteration) == Some(step));
    let is_moved = |write: &Write| {
        matches!(*write.new, Value::Number(_) | Value::Fraction(_))
            || write.new.is_container() && !is_store
    };
    match trace.kind(step) {
        _ if shows
            && did.visits.iter().any(|visit| {
                is_sum(visit) && !run.wheel().is_some_and(|wheel| wheel.turns && is_store)
            }) =>
        {
            true
        }
        _ if only_hands_on(run, step) => false,
        SiteKind::Plain => did.writes.iter().any(is_moved),
        SiteKind::Loop => run.iteration_of(step).is_none(),
        SiteKind::Return => did.reads.len() > 1,
        _ => false,
    }
}

/// Whether `step` puts something into an item of `container`, or only compares one.
pub fn stores(run: &TracedRun, step: StepId, container: VariableId) -> bool {
    let mut visits = run.trace.steps[step].visits.iter();
    let is_inner = run
        .iteration_of(step)
        .is_some_and(|iteration| run.is_in_inner_loop(step, iteration));
    !is_inner && visits.any(|one| one.variable == container && run.trace.subscript(one).stores)
}

/// Whether `step` puts the spin's letter, or something made of it, anywhere.
pub fn passes_letter(run: &TracedRun, step: StepId) -> bool {
    let did = &run.trace.steps[step];
    let is_letter = |read: &Read| {
        run.iteration_of(step).is_some_and(|iteration| {
            read.value.as_ref().and_then(|value| value.letter(65)) == Some(iteration.letter)
        })
    };
    run.trace.kind(step) == SiteKind::Plain
        && did.printed.is_empty()
        && !run.trace.site(step).takes_input
        && did.reads.iter().any(is_letter)
        && did.returns.is_empty()
}

/// Whether `step`, in a spin, changes a number by something other than the spin, a click or whole
/// turns, or is a loop that goes round neither once a click nor once a cell. After the
/// spins, what is odd is a loop that goes on past the cells, or a move by more than one.
pub fn moves_oddly(run: &TracedRun, step: StepId) -> bool {
    let (trace, did, cells) = (&run.trace, &run.trace.steps[step], run.cells());
    let iterations = || trace.pass(step).iterations.len();
    let is_move = |moved: i64, by: i64| signs(moved, by, cells).next().is_some();
    let Some(iteration) = run.iteration_of(step) else {
        let is_negative = did
            .writes
            .iter()
            .any(|write| write.new.number() < Some(0) && write.new.number().is_some());
        let jumps = |write: &Write| match (write.old.as_deref(), &*write.new) {
            (Some(Value::Number(old)), Value::Number(new)) => [0, 1]
                .iter()
                .all(|&by| !is_move(new.wrapping_sub(*old), by)),
            _ => false,
        };
        return step >= run.tail().start
            && match trace.kind(step) {
                SiteKind::Loop => {
                    did.outcome == Some(true) && (iterations() > cells || is_negative)
                }
                _ => trace.loops(step).next().is_some() && did.writes.iter().any(jumps),
            };
    };
    let (clicks, is_inner) = (
        run.clicks(iteration.spin),
        run.is_in_inner_loop(step, iteration),
    );
    let is_odd = |write: &Write| match (write.old.as_deref(), &*write.new) {
        (_, Value::Number(new)) if Some(write.variable) == run.roles.clicks && !is_inner => {
            !is_move(*new, clicks)
        }
        (Some(Value::Number(old)), Value::Number(new))
            if did.read(write.variable).is_some() || did.parent > Some(iteration.steps.start) =>
        {
            ![0, if is_inner { 1 } else { clicks }]
                .iter()
                .any(|&by| is_move(new.wrapping_sub(*old), by))
        }
        (_, new) => matches!(new, Value::Fraction(_)),
    };
    match trace.kind(step) {
        SiteKind::Plain => {
            let is_past = |(_, visit)| {
                run.place_of(visit)
                    .zip(run.wheel())
                    .is_some_and(|(place, wheel)| wheel.turns && place >= wheel.base + cells as i64)
            };
            !only_hands_on(run, step)
                && (did.writes.iter().any(is_odd) || run.visits(step..step + 1).any(is_past))
        }
        SiteKind::Loop if step != iteration.steps.start && trace.pass(step).exit.is_some() => {
            let is_wrap = run
                .roles
                .position
                .is_some_and(|one| did.read(one).is_some());
            !is_wrap
                && !(cells - 1..=cells).contains(&iterations())
                && (is_inner || !is_move(iterations() as i64, clicks))
        }
        _ => false,
    }
}

/// Whether `step` sets a variable that nothing reads, while another has its name.
///
/// ```text
/// int at = next;  // and not `at = next;`
/// ```
pub fn sets_namesake(run: &TracedRun, step: StepId, other: impl Fn(VariableId) -> bool) -> bool {
    let (trace, symbols) = (&run.trace, &run.trace.symbols);
    trace.kind(step) == SiteKind::Plain
        && trace.steps[step].writes.iter().any(|write| {
            let name = &symbols.variables[write.variable].name;
            let is_namesake =
                |one| one != write.variable && other(one) && symbols.variables[one].name == *name;
            let mut uses = symbols.sites.iter().flat_map(|site| &site.uses);
            (0..symbols.variables.len()).any(is_namesake)
                && !uses.any(|one| one.variable == write.variable && one.reads)
        })
}

/// Whether `step` works out the position, or a number from S.
pub fn feeds_position(run: &TracedRun, step: StepId) -> bool {
    let mut roles = [run.roles.position, run.roles.clicks].into_iter().flatten();
    roles.any(|one| run.trace.steps[step].write(one).is_some())
        || run.roles.clicks.is_some_and(|one| {
            run.trace.steps[step].read(one).is_some()
                && run.trace.kind(step) == SiteKind::Plain
                && run.trace.steps[step].returns.is_empty()
        })
}

/// Whether `step` only names something, as `exit` does without its brackets.
pub fn does_nothing(run: &TracedRun, step: StepId) -> bool {
    let site = run.trace.site(step);
    site.kind == SiteKind::Plain && site.calls.is_empty() && site.uses.is_empty() && !site.prints
}

/// Whether `step` is a loop before the spins that does not go round at all.
pub fn sets_up_nothing(run: &TracedRun, step: StepId) -> bool {
    let is_early = run
        .iterations
        .first()
        .is_none_or(|iteration| step < iteration.steps.start);
    let mut spin_loops = [run.roles.reading, run.roles.playing].into_iter().flatten();
    is_early
        && spin_loops.all(|one| one.site != run.trace.steps[step].site)
        && run.trace.kind(step) == SiteKind::Loop
        && run.trace.steps[step].parent.is_none()
        && run.trace.pass(step).iterations.is_empty()
}

/// Whether `read` is of something that only says yes or no.
pub fn is_flag(run: &TracedRun, read: &Read) -> bool {
    let (trace, roles) = (&run.trace, &run.roles);
    let is_constant = |from: StepId| {
        let (did, site) = (&trace.steps[from], trace.site(from));
        !did.returns.is_empty()
            || site.kind != SiteKind::Loop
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
    let decides = site.kind == SiteKind::Branch || site.compares && site.kind != SiteKind::Loop;
    decides
        && did.returns.is_empty()
        && (did.printed.is_empty() || !did.reads.iter().any(|read| is_flag(run, read)))
        && did.reads.iter().any(is_data)
}

/// The statement that gave `variable` the size that it has at `step`: a loop, if it grew in one.
pub fn making(run: &TracedRun, variable: VariableId, step: StepId) -> StatementKind {
    let trace = &run.trace;
    let length = |value: &Value| value.items().len();
    let resizes = |(_, write): &(StepId, &Write)| {
        write.variable == variable && write.old.as_deref().map(length) != Some(length(&write.new))
    };
    match trace.writes(0..step).rfind(resizes) {
        Some((step, _)) => StatementKind::Step(
            trace
                .loops(step)
                .next()
                .filter(|_| run.iteration_of(step).is_none())
                .unwrap_or(step),
        ),
        None => declaration(run, variable, Fact::Starts),
    }
}

pub fn declaration(
    run: &TracedRun,
    variable: VariableId,
    fact: fn(String) -> Fact,
) -> StatementKind {
    let variable = &run.trace.symbols.variables[variable];
    StatementKind::Line(Pointer {
        line: variable.line,
        fact: fact(variable.name.clone()),
    })
}

/// The last line of the statement that `step` begins, as the place for what is missing.
pub fn end_of(run: &TracedRun, step: StepId) -> StatementKind {
    let symbols = &run.trace.symbols;
    let lines = symbols
        .under(run.trace.steps[step].site)
        .map(|site| symbols.sites[site].line);
    StatementKind::Line(Pointer {
        line: lines.fold(run.trace.site(step).line, usize::max),
        fact: Fact::Ends,
    })
}

/// The first statement that `test` led to.
pub fn arm(run: &TracedRun, test: StepId) -> StatementKind {
    match empty_arm(run, test) {
        Some(line) => StatementKind::Line(Pointer {
            line,
            fact: Fact::DoesNothing,
        }),
        None => StatementKind::Step(run.trace.under(test).next().unwrap_or(test)),
    }
}

/// The line of the arm that `test` led to, if there is nothing in it.
pub fn empty_arm(run: &TracedRun, test: StepId) -> Option<usize> {
    run.trace.site(test).empty_arms[usize::from(run.trace.steps[test].outcome?)]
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
        (SiteKind::Loop, Some(_), _) => Fact::Loops(trace.pass(id).iterations.len()),
        (_, Some(outcome), _) => Fact::Tests(outcome, run.values_read(id)),
        _ if !step.printed.is_empty() => {
            let same = trace.steps.iter().filter(|other| other.site == step.site);
            let printed: Vec<u8> = same.flat_map(|other| other.printed.clone()).collect();
            Fact::Prints(shown(&printed))
        }
        (SiteKind::Plain, ..) if trace.site(id).is_bare_comparison => Fact::OnlyCompares,
        (SiteKind::Jump | SiteKind::Return, ..) if step.reads.is_empty() => Fact::Leaves,
        // What a call writes is its parameters, which its line does not show.
        (kind, _, written) if !written.is_empty() && kind != SiteKind::Entry => Fact::Sets(written),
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
