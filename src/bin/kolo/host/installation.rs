//! Where a toolchain is installed, so that a confined process can be let in there and nowhere else.
//!
//! What is on the `PATH` may be a version manager's shim, which reads settings all over the home
//! folder. So the tool is asked where it really is, and from then on that one is run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kolo::engine::source::language::Language::{self, *};

use super::error::Result;
use super::platform::real_path;
use super::toolchain::{self, Toolchain};

/// Of the folder that a toolchain was installed under, only parts are opened. That folder may be
/// `~/.local`, or the home folder itself.
const LIBRARIES: &[&str] = &["lib", "lib64", "ssl/openssl.cnf"];
const COMPILERS: &[&str] = &["bin", "include", "lib", "lib64", "libexec"];

/// Fills in what `tool` must be able to read, and takes the place of any shim.
pub fn locate(tool: &mut Toolchain, language: Language) -> Result<()> {
    match language {
        C | Cpp => locate_c(tool)?,
        // Python printed its folders when it was asked for its path.
        Python => {}
        JavaScript => open(tool, above_bin(&tool.program).as_deref(), LIBRARIES),
        Java => {
            let home = locate_jvm(tool)?;
            take_from(tool, home.as_deref(), "javac");
        }
        Kotlin => {
            locate_jvm(tool)?;
            let home = above_bin(&tool.program);
            open(tool, home.as_deref(), &["bin", "lib", "build.txt"]);
        }
        Rust => {
            let root = ask_paths(tool, &["--print", "sysroot"])?.pop();
            take_from(tool, root.as_deref(), "rustc");
            open_compiler(tool, root.as_deref());
        }
        Go => {
            let mut folders = ask_paths(tool, &["env", "GOROOT", "GOCACHE"])?.into_iter();
            let root = folders.next();
            take_from(tool, root.as_deref(), "go");
            open(
                tool,
                root.as_deref(),
                &["pkg", "src", "lib", "go.env", "VERSION"],
            );
            tool.cache = folders
                .next()
                .filter(|cache| std::fs::create_dir_all(cache).is_ok());
        }
    }
    tool.readable.push(tool.program.clone());
    let loaded = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let is_for_libraries = |path: &PathBuf| path.ends_with("lib") || path.ends_with("lib64");
    let loaded = env::split_paths(&loaded).filter(|path| path.is_absolute());
    tool.readable.extend(loaded.filter(is_for_libraries));
    Ok(())
}

/// What a confined tool needs to find its own parts. Its `PATH` has only folders that it may read.
pub fn variables(tool: &Toolchain) -> Vec<(&'static str, OsString)> {
    let own = tool.readable.iter().filter(|path| path.ends_with("bin"));
    let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
    let all = [
        ("PATH", env::join_paths(own.chain(&system)).ok()),
        ("JAVA_HOME", tool.java.ancestors().nth(2).map(Into::into)),
        ("GOCACHE", tool.cache.clone().map(Into::into)),
    ];
    let known = all
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)));
    known.collect()
}

/// GCC and Clang keep their own headers somewhere under `lib`. Asking also sees through a wrapper.
fn locate_c(tool: &mut Toolchain) -> Result<()> {
    let headers = ask_paths(tool, &["-print-file-name=include"])?.pop();
    let headers = headers.and_then(|path| real_path(&path).ok());
    open_compiler(tool, headers.as_deref().and_then(above_lib));
    Ok(())
}

fn open_compiler(tool: &mut Toolchain, prefix: Option<&Path>) {
    open(tool, prefix, COMPILERS);
    // Some keep their linker and libraries in a folder such as `x86_64-conda-linux-gnu`.
    let inside = prefix.and_then(|prefix| prefix.read_dir().ok());
    let paths = inside
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    tool.readable.extend(paths.filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(env::consts::ARCH) && name.contains("-linux")
    }));
}

/// Returns the JVM's home. Starting a JVM to ask is slow, so that is left for a shim.
fn locate_jvm(tool: &mut Toolchain) -> Result<Option<PathBuf>> {
    let mut home = above_bin(&tool.java).filter(|home| home.join("release").is_file());
    if home.is_none() {
        let java = toolchain::bare(tool.java.clone());
        let said = java.ask(&["-XshowSettings:properties", "-version"], Some("/"))?;
        let said = String::from_utf8_lossy(said.as_ref().map_or(&[], |run| &run.stderr));
        let mut lines = said.lines().map(str::trim);
        home = lines.find_map(|line| Some(line.strip_prefix("java.home = ")?.into()));
    }
    if let Some(home) = &home {
        tool.java = home.join("bin/java");
        open(tool, Some(home), &["bin", "conf", "jre", "lib", "release"]);
        // conda puts the JVM in `lib`, and the libraries that it needs beside it.
        let conda = above_lib(home).filter(|prefix| prefix.join("conda-meta").is_dir());
        open(tool, conda, LIBRARIES);
    }
    tool.readable.push(tool.java.clone());
    Ok(home)
}

/// The absolute paths that the tool prints, a line each. It is asked in the root folder, as a
/// class's folder may hold settings that choose what a shim runs.
fn ask_paths(tool: &Toolchain, arguments: &[&str]) -> Result<Vec<PathBuf>> {
    let said = tool.ask(arguments, Some("/"))?;
    let said = String::from_utf8_lossy(said.as_ref().map_or(&[], |run| &run.stdout));
    let paths = said.lines().map(PathBuf::from);
    Ok(paths.filter(|path| path.is_absolute()).collect())
}

fn open(tool: &mut Toolchain, prefix: Option<&Path>, parts: &[&str]) {
    let paths = parts.iter().filter_map(|part| Some(prefix?.join(part)));
    tool.readable.extend(paths);
}

fn take_from(tool: &mut Toolchain, home: Option<&Path>, name: &str) {
    let real = home.map(|home| home.join("bin").join(name));
    if let Some(real) = real.filter(|real| real.is_file()) {
        tool.program = real;
    }
}

fn above_bin(program: &Path) -> Option<PathBuf> {
    let real = real_path(program).ok()?;
    let folder = real.parent().filter(|folder| folder.ends_with("bin"))?;
    Some(folder.parent()?.to_owned())
}

fn above_lib(path: &Path) -> Option<&Path> {
    let is_lib = |folder: &&Path| folder.ends_with("lib") || folder.ends_with("lib64");
    path.ancestors().find(is_lib)?.parent()
}
