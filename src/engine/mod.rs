//! Judging, as pure logic: no files, processes, clock, terminal or words.
//!
//! [`judge()`] reaches a solution through a [`run::host::Host`], and fills a [`report::Report`].

pub mod cases;
pub mod class;
pub mod diagnose;
mod judge;
pub mod note;
pub mod report;
pub mod run;
mod search;
pub mod source;
#[cfg(test)]
mod tests;
pub mod trace;

pub use judge::{Plan, SingleRun, Subject, judge, single_run};
