//! `large-spin`: adding N to an S must change nothing.
//!
//! ```text
//! at -= s
//! if at < 0:
//!     at += n  # once is not enough
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::{MAX_CLICKS, literal, parts, puzzle, shortened};
use crate::engine::diagnose::meaning::Meaning;

/// Below this, every S is tried. Above, the search takes it that a larger S is no better.
const SCANNED: usize = 12;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    let found = runner.counterexample;
    // The counterexample is as small as it can be, so its S is already the first that fails.
    match turns_matter(runner, found) && is_no_accident(runner, found) {
        true => Some(found.clone()),
        false => first_failing(runner),
    }
}

/// A longer log may fail for a reason of its own. If whole turns are the cause, it fails with one
/// more turn too.
fn is_no_accident(runner: &ProbeRunner, log: &Puzzle) -> bool {
    let mut spins = parts(log);
    let with_room = spins
        .iter_mut()
        .filter(|it| it.0 + log.cells() <= MAX_CLICKS);
    match with_room.max_by_key(|spin| spin.0) {
        Some(spin) if log.spins().len() > 2 => spin.0 += log.cells(),
        _ => return true,
    }
    turns_matter(runner, &puzzle(log.cells(), spins))
}

/// Whether the program fails `log`, and answers differently once the whole turns are taken out.
fn turns_matter(runner: &ProbeRunner, log: &Puzzle) -> bool {
    let control = shortened(log);
    if control == *log || !runner.fails(log) {
        return false;
    }
    let meaning = runner.read(&control);
    let handled = meaning.is_rejected() && control.solve().is_err() || meaning.shows_all(&control);
    // A program may miss a clash, but whole turns must still not change the wheel that it prints.
    let handled = handled || matches!(meaning, Meaning::Wheel(_)) && control.solve().is_err();
    handled && runner.read(log) != meaning
}

/// A log whose last S is the least at which whole turns start to matter.
fn first_failing(runner: &ProbeRunner) -> Option<Puzzle> {
    // One spin shows a crash. Two show a wrong cell, and on three cells, a wrong sign.
    let with_last = |log: &Puzzle, clicks| {
        let mut spins = parts(log);
        spins[log.spins().len() - 1].0 = clicks;
        puzzle(log.cells(), spins)
    };
    let mut longest = ["2 1/99 A", "2 1/100 A"].map(literal).to_vec();
    longest.extend(
        [(2, 10), (2, 99), (3, 98), (3, 100)]
            .map(|(cells, clicks)| runner.two_spins(cells, clicks, 'B')),
    );
    runner.need(&longest);
    let log = longest.into_iter().find(|log| turns_matter(runner, log))?;

    let (cells, mut failing) = (log.cells(), parts(&log).last()?.0);
    let matters = |clicks| turns_matter(runner, &with_last(&log, clicks));
    if let Some(first) = (cells + 1..=SCANNED).find(|&clicks| matters(clicks)) {
        return Some(with_last(&log, first));
    }
    // Bisect in whole turns, then look at the other remainders just below.
    let mut passing = failing - (failing - SCANNED).next_multiple_of(cells);
    while failing - passing > cells {
        let middle = passing + (failing - passing) / cells / 2 * cells;
        match matters(middle) {
            true => failing = middle,
            false => passing = middle,
        }
    }
    let first = (passing + 1..failing).find(|&clicks| matters(clicks));
    Some(with_last(&log, first.unwrap_or(failing)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::{Fault, model, report_on, seen_where};

    fn longest(log: &Puzzle) -> usize {
        parts(log).iter().map(|spin| spin.0).max().unwrap()
    }

    #[test]
    fn it_finds_the_first_s() {
        for (fault, from, line) in [
            (Fault::NegativeRemainder, 3, Some(7)),
            (Fault::CubedOffset, 9, Some(7)),
            (Fault::OneWrap, 4, Some(7)),
            (Fault::OneDigit, 10, None),
        ] {
            // With a prompt, the counterexample is the smallest input of all, so the probe must
            // search for its own.
            for faults in [&[fault][..], &[fault, Fault::Prompt]] {
                let report = report_on(|input| model(faults, input));
                let found = report.findings.last().unwrap();
                assert_eq!(found.mistake.id(), "large-spin");
                assert_eq!((longest(&found.input), found.line), (from, line));
            }
        }
    }

    #[test]
    fn any_threshold_is_found() {
        for least in [13, 30, 57, 98] {
            let report = report_on(|input| match longest(input) >= least {
                true => Ok("Answer: !".into()),
                false => Ok(format!("Answer: {}", input.answer())),
            });
            let found = report
                .findings
                .iter()
                .find(|it| it.mistake.id() == "large-spin");
            assert_eq!(longest(&found.unwrap().input), least);
        }
    }

    #[test]
    fn one_long_log_that_fails_by_chance_is_not_a_long_spin() {
        let is_odd = |input: &Puzzle| *input == literal("25 4/25 A/50 A/24 B/26 A");
        assert_eq!(seen_where(is_odd, "!"), [""; 0]);
    }
}
