//! Small rules that each look at one traced run. A detector says what it saw, at which step, and what
//! kind of statement is to blame. It knows nothing of lines, order or other detectors.

mod false_contradiction;
mod language;
mod missed_contradiction;
mod other_text;
mod printed_cells;
mod reading;
mod rule_tests;
mod running;
mod sizing;
mod spin_count;
mod storing;
mod turning;

use super::locate::Divergence;
use super::seen::Seen;
use super::statements::{self, StatementKind};
use crate::engine::trace::{End, TracedRun};

pub type Detector = fn(&TracedRun) -> Option<Divergence>;

/// These hold however a program keeps its wheel, so none may fire on a right one.
pub const DETECTORS: &[Detector] = &[
    reading::ignores_input,
    reading::used_before_read,
    reading::swapped,
    reading::third_number,
    reading::misread,
    reading::letter_never_read,
    reading::clicks_unused,
    spin_count::miscounted,
    spin_count::reads_one_for_each_cell,
    spin_count::bound_used_up,
    language::hides_builtin,
    language::changes_copy,
    language::assigns_in_test,
    language::same_text,
    language::bound_is_spins,
    sizing::starts_with_letters,
    sizing::wheel_size,
    sizing::not_blank,
    sizing::other_blank,
    sizing::shared_cells,
    turning::of_index,
    turning::of_sum,
    turning::left_behind,
    turning::of_letters,
    storing::two_cells,
    storing::grows,
    storing::not_stored,
    storing::letter_lost,
    running::undefined_step,
    running::index_error,
    running::endless,
];

/// Where `run`, whose state no detector faults, does what `symptom` says. `control` is a run with no
/// contradiction.
pub fn of_symptom(
    symptom: &Seen,
    run: &TracedRun,
    control: Option<&TracedRun>,
) -> Option<Divergence> {
    match symptom {
        Seen::Silence | Seen::SilenceOnWheels | Seen::SilenceOnContradiction => {
            other_text::silence(run)
        }
        Seen::ExtraText | Seen::Separators | Seen::CellsBeforeBang => other_text::extra_text(run),
        Seen::List | Seen::SmallLetters | Seen::Numbers(_) => other_text::last_print(run),
        Seen::GoesOn => other_text::goes_on(run),
        Seen::Duplicate { .. } | Seen::Clash { .. } => missed_contradiction::missed(run, control),
        Seen::AlwaysImpossible | Seen::Revisit | Seen::UnknownsRejected | Seen::UnknownRejected => {
            false_contradiction::false_contradiction(run)
        }
        Seen::Anticlockwise | Seen::Backwards | Seen::WrongLength { .. } | Seen::WrongStart => {
            printed_cells::wrong_cells(run)
        }
        Seen::UnknownAs(_) => printed_cells::unknown_cells(run),
        Seen::ExitCode(_) | Seen::Died { .. } => running::stops(run),
        Seen::LongSpin { .. } | Seen::LongSpins | Seen::PositionLost => {
            running::stops(run).or_else(|| turning::use_of_clicks(run))
        }
        _ => None,
    }
}

/// Likewise for a wrong answer of which nothing more is known.
pub fn of_answer(run: &TracedRun, control: Option<&TracedRun>) -> Option<Divergence> {
    let (trace, output) = (&run.trace, run.trace.output.trim_ascii());
    if trace.end != End::Finished || trace.is_cut {
        return running::stops(run);
    }
    match (trace.input.solve().is_err(), output.contains(&b'!')) {
        _ if output.is_empty() => other_text::silence(run),
        (true, true) => other_text::goes_on(run).or_else(|| other_text::extra_text(run)),
        (true, false) => missed_contradiction::missed(run, control),
        (false, true) => false_contradiction::false_contradiction(run),
        (false, false) => printed_cells::wrong_cells(run),
    }
}
