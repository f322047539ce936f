//! Keeps a solution or a compiler away from all that is the user's. docs/reference/judging.md has the promises.
//!
//! Landlock decides which files a process may open. A filter of system calls denies what Landlock
//! does not cover, or covers only in newer kernels. The two are applied in `spawn.rs`.

mod files;
mod spawn;
mod system_calls;

use std::io;
use std::os::fd::OwnedFd;
use std::sync::Arc;

use landlock::{ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};

use super::AllowedPaths;

/// A kernel enforces as much of this version as it knows.
const NEWEST: ABI = ABI::V10;

/// It can be applied to any number of processes, and keeps them from each other too.
#[derive(Clone)]
pub struct Confinement {
    ruleset: Arc<OwnedFd>,
    reads_own_proc: bool,
    /// Before Linux 6.12 Landlock does not cover signals, so the filter must.
    filters_signals: bool,
}

impl Confinement {
    pub fn new(access: &AllowedPaths) -> io::Result<Self> {
        Self::with_landlock(NEWEST, access)
    }

    fn with_landlock(version: ABI, access: &AllowedPaths) -> io::Result<Self> {
        let ruleset = files::ruleset(version, access).map_err(io::Error::other)?;
        Ok(Self {
            ruleset: Arc::new(ruleset.ok_or(io::ErrorKind::Unsupported)?),
            reads_own_proc: access.reads_own_proc,
            filters_signals: strict().scope(Scope::from_all(version)).is_err(),
        })
    }
}

pub fn can_confine() -> bool {
    strict().handle_access(AccessFs::ReadFile).is_ok()
}

/// A set of rules that fails to take any rule that the kernel does not know.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// The tests of the command use the kernel's own version. This one acts as Linux 5.13 would.
#[test]
fn the_first_version_of_landlock_and_the_filter_are_enough() {
    use std::process::Command;
    use std::time::Duration;

    use super::{Bounds, Launch};
    use kolo::engine::run::host::Ending;

    if !can_confine() {
        assert!(std::env::var_os("CI").is_none(), "there is no Landlock");
        return;
    }
    let (own, readable) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = readable.path().join("library");
    let access = AllowedPaths {
        readable: vec![readable.path().into()],
        writable: vec![own.path().into()],
        reads_own_proc: false,
    };
    let confinement = Confinement::with_landlock(ABI::V1, &access).unwrap();
    let source = own.path().join("try.c");
    std::fs::write(&source, include_str!("first_version_test.c")).unwrap();
    let program = own.path().join("try");
    let built = Command::new("cc")
        .arg(source)
        .arg("-o")
        .arg(&program)
        .status();
    assert!(built.unwrap().success());

    let what_worked = |confinement| {
        std::fs::write(&file, "kept").unwrap();
        let mut command = Command::new(&program);
        command.arg(&file);
        let launch = Launch {
            command,
            stdin: None,
            bounds: Bounds::for_tool(Duration::from_secs(60)),
            confinement,
        };
        let run = crate::host::process::run(launch, &|| true).unwrap();
        assert_eq!(run.ending, Ending::Signal(libc::SIGABRT, Some("SIGABRT")));
        String::from_utf8(run.stdout).unwrap()
    };
    assert_eq!(
        what_worked(None),
        "read truncate empty empty-blindly signal signal-thread socket "
    );
    assert_eq!(what_worked(Some(&confinement)), "read ");
}
