//! A process that is to be started, and what it is held to.

#![cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only Linux has confinement and the backstops")
)]

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use kolo::engine::run::host::Limits;

use super::{Confinement, Stream};

pub struct Launch<'a> {
    pub command: Command,
    /// With none, its stdin is empty.
    pub stdin: Option<Stream>,
    pub bounds: Bounds,
    pub confinement: Option<&'a Confinement>,
}

/// The files and folders that a confined process may use, besides the system's own.
pub struct AllowedPaths {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Whether it may read its own folder of `/proc`, as a sanitizer must.
    pub reads_own_proc: bool,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub limits: Limits,
    /// How many times the wall-clock limit it may take, if it is still getting CPU time.
    pub patience: u32,
    /// Whether the kernel may cap the address space, which sanitizers cannot live with.
    pub capped: bool,
    /// Whether to wait until no other process of ours is running.
    pub alone: bool,
    /// The size past which no file may grow, where the system can see to that.
    pub file_megabytes: Option<u64>,
    /// How much of the start of stderr to keep.
    pub stderr_bytes: usize,
}

impl Bounds {
    /// For a compiler, which may use every core.
    pub fn for_tool(wall: Duration) -> Self {
        Self {
            limits: Limits {
                cpu: wall * 4,
                wall,
                megabytes: 4096,
            },
            patience: 1,
            capped: true,
            alone: false,
            file_megabytes: None,
            // A compiler's first error may come after any number of warnings.
            stderr_bytes: 8 << 20,
        }
    }
}
