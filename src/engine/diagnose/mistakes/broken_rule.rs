//! What the probes of the two rules for `!` have in common.

use super::ProbeRunner;
use crate::engine::cases::{has_only_short_spins, literal};
use crate::{Contradiction, Puzzle};

/// The first log that breaks the rule and gets a wheel all the same.
/// `is_controlled` takes the log and the two spins that disagree.
pub fn first_accepted(
    runner: &ProbeRunner,
    plain: &[Puzzle],
    longer: &[&str],
    is_rule: fn(Contradiction) -> bool,
    is_controlled: impl Fn(&Puzzle, (usize, usize)) -> bool,
) -> Option<Puzzle> {
    let mut logs = plain.to_vec();
    if runner.format.moves_right && !runner.format.position_lost {
        logs.extend(longer.iter().copied().map(literal));
        // In a long log or a long spin, the cause is more likely to be that length.
        let found = runner.counterexample;
        if found.spins().len() <= 4 && has_only_short_spins(found) {
            logs.push(found.clone());
        }
    }
    runner.need(&logs);
    let is_accepted = |log: &Puzzle| {
        log.solve().is_err_and(|broken| {
            is_rule(broken)
                && runner.read(log).wheel().is_some()
                && is_controlled(log, broken.spins())
        })
    };
    logs.into_iter().find(is_accepted)
}
