//! All that differs between operating systems. Each side offers the same items.

mod capture;
#[cfg_attr(
    not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "cannot_confine.rs"
)]
mod confine;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use capture::Capture;
pub use confine::{Confinement, can_confine};
pub use launch::{AllowedPaths, Bounds, Launch};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A deep stack as on BOJ, but under the memory limit, so that endless recursion is a crash.
pub const STACK_BYTES: u32 = 64 << 20;
