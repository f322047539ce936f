//! What every divergence must pass before it is said. A symptom comes from real runs, but a
//! divergence is an inference.

use super::detectors::DETECTORS;
use super::locate::Divergence;
use super::printed_wheel::PrintedWheel;
use super::probe_runner::ProbeRunner;
use super::seen::Seen;
use crate::Puzzle;
use crate::engine::cases::{literal, parts, puzzle, with_letter};
use crate::engine::trace::{End, TracedRun};

/// All that the detectors see in `run`, the earliest first.
pub fn divergences(run: &TracedRun) -> Vec<Divergence> {
    let mut all: Vec<Divergence> = DETECTORS
        .iter()
        .filter_map(|detector| detector(run))
        .collect();
    all.sort_by_key(|one| (one.step, one.seen.mistake()));
    all
}

/// Whether the real output for `input` has every letter at its right distance, wherever it starts and
/// whichever way it goes. Then the reading, turning and storing have worked.
pub fn keeps_wheel(runner: &ProbeRunner, input: &Puzzle) -> bool {
    !runner.fails(input)
        || !runner.format.layout.has_separator()
            && PrintedWheel::of(runner, input)
                .is_some_and(|one| one.is_clockwise() || one.is_anticlockwise())
}

/// `controls` are runs on logs that are too long to come out right by luck.
pub fn stands(
    divergence: &Divergence,
    run: &TracedRun,
    controls: &[&TracedRun],
    runner: &ProbeRunner,
) -> bool {
    was_all_seen(divergence, run)
        && !controls
            .iter()
            .any(|control| is_style(divergence, run, control, runner))
        && is_borne_out(divergence, &run.trace.input, runner)
}

/// A macro may set a variable with no record of it.
fn was_all_seen(divergence: &Divergence, run: &TracedRun) -> bool {
    let variables = &run.trace.symbols.variables;
    let is_about_absence = matches!(
        divergence.seen,
        Seen::NotStored { .. }
            | Seen::ClicksUnused { .. }
            | Seen::LetterNeverRead { .. }
            | Seen::UsedBeforeRead { .. }
            | Seen::ChangesCopy { .. }
            | Seen::ReadsUnset { .. }
    );
    !is_about_absence
        || divergence
            .variables
            .iter()
            .all(|&one| !variables[one].is_partly_unseen)
}

/// What a program also does on its way to a right wheel is its style, and no mistake.
fn is_style(
    divergence: &Divergence,
    run: &TracedRun,
    control: &TracedRun,
    runner: &ProbeRunner,
) -> bool {
    let is_same = |other: &Divergence| {
        other.seen.mistake() == divergence.seen.mistake()
            && control.trace.steps[other.step].site == run.trace.steps[divergence.step].site
    };
    // A control has no contradiction and no unknown cell, so it cannot clear code that only fails on those.
    let is_alike = match divergence.seen {
        Seen::ChangesCopy { .. } | Seen::SameText { .. } | Seen::AssignsInTest { .. } => {
            run.trace.input.solve().is_ok()
        }
        Seen::NotBlank { .. } => !run.trace.input.answer().contains('?'),
        _ => true,
    };
    let is_lucky = control.trace.end == End::Undefined
        || crate::engine::trace::undefined(&control.trace).is_some();
    is_alike
        && !is_lucky
        && keeps_wheel(runner, &control.trace.input)
        && divergences(control).iter().any(is_same)
}

/// The program must fail on `input`, and treat alike any other input that the claim says it cannot
/// tell from it.
fn is_borne_out(divergence: &Divergence, input: &Puzzle, runner: &ProbeRunner) -> bool {
    let with_clicks = |spin: usize, clicks: usize| {
        let mut spins = parts(input);
        spins.get_mut(spin)?.0 = clicks;
        Some(puzzle(input.cells(), spins))
    };
    let unused =
        ('A'..='Z').find(|&letter| input.spins().iter().all(|spin| spin.letter() != letter));
    if matches!(
        divergence.seen,
        Seen::ClicksUnused { .. } | Seen::IgnoresInput
    ) {
        // These logs are compared, and not `input`, whose answer may be `!` whatever S is.
        let logs = ["3 2/1 A/1 B", "3 2/1 A/2 B", "3 2/2 A/3 B"].map(literal);
        runner.need(&logs);
        return runner.fails(input)
            && logs
                .iter()
                .all(|log| runner.read(log) == runner.read(&logs[0]));
    }
    let twin = match &divergence.seen {
        Seen::Misread {
            spin,
            value,
            wanted,
            ..
        } if wanted.parse::<u64>().is_ok() => value
            .text()
            .map_or(value.number(), |digits| digits.parse().ok())
            .and_then(|clicks| with_clicks(spin - 1, clicks.try_into().ok()?)),
        Seen::NotStored { spin, .. } => unused.map(|letter| with_letter(input, spin - 1, letter)),
        Seen::LetterNeverRead { .. } => unused.map(|letter| with_letter(input, 0, letter)),
        _ => None,
    };
    let twin = twin.filter(Puzzle::fits_contest);
    runner.fails(input) && twin.is_none_or(|twin| runner.read(&twin) == runner.read(input))
}
