//! Running a program: what is asked of the host, and how runs are made, judged and kept.

pub mod host;
pub(super) mod launcher;
pub mod outcome;
pub(super) mod trials;
pub(super) mod warm_trust;
