//! Tests of the library's API and of the `kolo` command, in one binary so that it links once.
//!
//! Behaviour is asserted. Wording is kept in `snapshots/`, which `INSTA_UPDATE=always` rewrites.
//!
//! The modules for Unix use its shell, signals or toolchains, and those for Linux also `/proc` or
//! Landlock, or the helpers of a module that does. `.ci/tests/test_windows.py` tests judging on Windows.

#[cfg(unix)]
mod checked;
#[cfg(unix)]
mod class;
mod command_line;
#[cfg(target_os = "linux")]
mod confinement;
mod docs;
mod explain;
mod export;
#[cfg(unix)]
mod files;
#[cfg(target_os = "linux")]
mod grading;
#[cfg(unix)]
mod judge;
mod layers;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod mistakes;
#[cfg(unix)]
mod outputs;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod progress;
mod reading;
#[cfg(unix)]
mod report;
mod rules;
mod solve;
#[cfg_attr(
    not(target_os = "linux"),
    allow(unused, reason = "its users are left out above")
)]
mod support;
#[cfg(unix)]
mod toolchains;
#[cfg(unix)]
mod trace;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(target_os = "linux")]
mod versions;
#[cfg(target_os = "linux")]
mod warm;
