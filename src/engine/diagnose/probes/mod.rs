//! Rules that look only at outputs. Each has a file with its probe and its tests.
//!
//! A probe reads what it needs from its runner, and returns its evidence or nothing. It changes
//! nothing, and knows of no other probe.

mod always_impossible;
mod broken_rule;
mod cell_clash;
mod direction;
mod duplicate_letter;
pub mod extra_output;
mod large_spin;
mod letter_case;
mod letters_as_numbers;
mod no_output;
pub mod not_one_program;
mod output_after_contradiction;
mod position_lost;
mod revisit;
mod start_cell;
mod unknown_as_duplicate;
mod unknown_cell;
mod wrong_length;

use super::finding::Finding;
use super::probe_runner::ProbeRunner;
use super::seen::Seen;

pub type Probe = fn(&ProbeRunner) -> Option<Finding>;

/// In any order. Crashes are read off the runs instead.
pub const PROBES: &[Probe] = &[
    always_impossible::probe,
    cell_clash::probe,
    direction::probe,
    duplicate_letter::probe,
    extra_output::probe,
    extra_output::list_probe,
    large_spin::probe,
    letter_case::probe,
    letters_as_numbers::probe,
    no_output::probe,
    output_after_contradiction::probe,
    position_lost::probe,
    revisit::probe,
    start_cell::probe,
    unknown_as_duplicate::probe,
    unknown_cell::probe,
    wrong_length::probe,
];
