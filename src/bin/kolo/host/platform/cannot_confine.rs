//! Stands in for `confine/` on a system that has no Landlock.

use std::io;

use super::AllowedPaths;

pub enum Confinement {}

impl Confinement {
    pub fn new(_: &AllowedPaths) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    #[cfg(unix)]
    pub fn spawn(
        &self,
        _: &std::process::Command,
        _: [std::os::fd::OwnedFd; 3],
        _: super::Bounds,
    ) -> io::Result<rustix::process::Pid> {
        match *self {}
    }
}

pub fn can_confine() -> bool {
    false
}
