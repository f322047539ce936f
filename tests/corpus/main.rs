//! Tests the diagnosis on the programs in this folder. CONTRIBUTING.md has the commands.

#[cfg(target_os = "linux")]
mod harness;
#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the command uses more of it")]
#[path = "../../src/bin/kolo/host/mod.rs"]
mod host;

#[cfg(target_os = "linux")]
use harness::main;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("skipped: the corpus's snapshots are those of GCC and glibc, on Linux");
}
