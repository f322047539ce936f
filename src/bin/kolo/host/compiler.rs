//! One run of a project's compiler.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use kolo::engine::run::host::{Ending, Run};

use super::error::{Result, cannot_confine};
use super::platform::{AllowedPaths, Bounds, Confinement, Launch};
use super::project::Project;
use super::{environment, installation, process};

impl Project {
    /// Where there is the gold linker, it links C++ in a quarter of the time. Errors are those of the usual linker.
    pub fn compile_and_link(&self, arguments: &[OsString], extra: Extra) -> Result<Run> {
        static HAS_GOLD: LazyLock<bool> = LazyLock::new(|| Path::new("/usr/bin/ld.gold").exists());
        if self.recipe.chooses_linker && *HAS_GOLD {
            let run = self.compile(&[arguments, &["-fuse-ld=gold".into()]].concat(), extra)?;
            let said = String::from_utf8_lossy(&run.stderr);
            let is_from_linker = ["collect2", "linker", "gold"].map(|word| said.contains(word));
            if run.ending == Ending::Exit(0) || !is_from_linker.contains(&true) {
                return Ok(run);
            }
        }
        self.compile(arguments, extra)
    }

    pub fn compile(&self, arguments: &[OsString], extra: Extra) -> Result<Run> {
        let (folder, tool) = (self.folder(), self.toolchain);
        let mut command = Command::new(&tool.program);
        command.args(&tool.arguments).args(arguments);
        command.current_dir(&folder);
        if self.is_confined {
            environment::for_confined_tool(&mut command, &folder.join("tmp"));
            command.envs(installation::variables(tool));
        } else {
            environment::for_tool(&mut command);
        }
        environment::prefer_libraries_of(&mut command, &tool.program);
        environment::temporary_files_in(&mut command, &folder.join("tmp"));
        // Go keeps its cache under the home folder, and will not build without one.
        if ["GOCACHE", "HOME", "LOCALAPPDATA"]
            .iter()
            .all(|name| env::var_os(name).is_none())
        {
            command.env("GOCACHE", folder.join("go-cache"));
        }
        let confinement = self
            .is_confined
            .then(|| Confinement::new(&self.access(extra)));
        let confinement = confinement.transpose().map_err(cannot_confine)?;
        let launch = Launch {
            command,
            stdin: None,
            bounds: Bounds {
                alone: matches!(extra, Extra::Alone),
                // A large array with a first value is stored whole in the program.
                file_megabytes: self.is_confined.then_some(2048),
                ..Bounds::for_tool(self.build_time)
            },
            confinement: confinement.as_ref(),
        };
        process::run(launch, &|| !self.is_abandoned.load(Relaxed))
    }

    fn access(&self, extra: Extra) -> AllowedPaths {
        let mut access = AllowedPaths {
            readable: self.toolchain.readable.clone(),
            writable: vec![self.folder()],
            reads_own_proc: true,
        };
        access.writable.extend(self.toolchain.cache.clone());
        match extra {
            Extra::Reading(header) => access.readable.extend(header.parent().map(Into::into)),
            Extra::Writing(header) => access.writable.extend(header.parent().map(Into::into)),
            Extra::Nothing | Extra::Alone => {}
        }
        access
    }
}

/// What one run of the compiler needs beyond the usual.
#[derive(Clone, Copy)]
pub enum Extra<'a> {
    Nothing,
    /// The machine to itself.
    Alone,
    /// The folder of this header of the class's.
    Reading(&'a Path),
    Writing(&'a Path),
}
