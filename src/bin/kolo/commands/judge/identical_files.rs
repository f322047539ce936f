//! Files of a class that hold the same code, and so are judged only once.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use kolo::engine::report::Report;
use kolo::engine::source::Source;

use super::solution::Solution;
use crate::commands::exit::Result;

/// A place for the report of each source that is handed in more than once.
#[derive(Default)]
pub struct IdenticalFiles(HashMap<String, Mutex<Option<Report>>>);

impl IdenticalFiles {
    pub fn among(solutions: impl Iterator<Item = Solution>) -> Self {
        // Of code that has come only once, a hash is all that is kept.
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        let codes = solutions.filter_map(|solution| solution.source().map(Source::identity));
        let again = codes.filter(|code| !seen.insert(hasher.hash_one(code)));
        Self(again.map(|code| (code, Mutex::default())).collect())
    }

    pub fn has(&self, source: &Source) -> bool {
        self.0.contains_key(&source.identity())
    }

    /// The report on `source`, which it must have.
    pub fn report(
        &self,
        source: &Source,
        examine: impl FnOnce(Source) -> Result<Report>,
    ) -> Result<Report> {
        let mut known = self.0[&source.identity()]
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let mut report = match &*known {
            Some(report) => report.clone(),
            None => examine(source.nameless())?,
        };
        known.get_or_insert_with(|| report.clone());
        report.rename(&source.name, &source.users_name);
        Ok(report)
    }
}
