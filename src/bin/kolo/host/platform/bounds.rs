//! What a process is held to.

use std::time::Duration;

use kolo::engine::run::host::Limits;

#[derive(Clone, Copy)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only Linux has the backstops")
)]
pub struct Bounds {
    pub limits: Limits,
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
            capped: true,
            alone: false,
            file_megabytes: None,
            // Its first error may come after any number of warnings.
            stderr_bytes: 8 << 20,
        }
    }
}
