//! How far a solution has come: which samples it passes, and how many cases of each kind.

use std::collections::BTreeMap;

use crate::engine::cases::SAMPLES;

/// Whether each sample passes. `None` for a sample that was stopped early, because the program is known to hang.
pub type Samples = [Option<bool>; SAMPLES.len()];

/// Their names in JSON are a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Samples,
    ShortSpins,
    Revisits,
    LongSpins,
    Clashes,
    Duplicates,
    OwnTests,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub passed: usize,
    pub run: usize,
    pub total: usize,
}

pub type Counts = BTreeMap<Group, Count>;
