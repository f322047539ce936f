//! `position-lost`: every spin is counted from the same cell.
//!
//! No output can be read without knowing this, so the survey of the output format has already found it out.
//!
//! ```text
//! at = s % n  # not (at + s) % n
//! ```

use super::{ProbeRunner, Puzzle};
use crate::engine::cases::literal;

pub fn probe(runner: &ProbeRunner) -> Option<Puzzle> {
    runner.format.position_lost.then(|| literal("2 2/1 A/1 B"))
}
