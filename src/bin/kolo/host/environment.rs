//! What tools and solutions see of the user's environment.

use std::env;
use std::path::Path;
use std::process::Command;

use super::platform;

/// Settings that are meant for the user's own projects, and would change what a tool builds or how
/// it starts. A name that ends in `*` stands for all that start so.
const FOR_PROJECTS: [&str; 17] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JAVA_OPTS",
    "JDK_JAVA*",
    "CLASSPATH",
    "KOTLIN_OPTS",
    "GO*",
    "CGO_*",
    "NODE_OPTIONS",
    "PYTHON*",
    "RUSTC_*",
    "RUST_TARGET_PATH",
    "DEPENDENCIES_OUTPUT",
    "CCC_OVERRIDE_OPTIONS",
    "GCC_COLORS",
    "FORCE_COLOR",
    "LANGUAGE",
];
/// Of those, what tells a tool where it is installed or keeps its cache.
const FOR_FINDING: [&str; 3] = ["GOROOT", "GOCACHE", "PYTHONHOME"];

/// Warnings are read by kolo, and javac needs UTF-8 to name a class in Hangul.
const FOR_TOOLS: [(&str, &str); 4] = [
    ("LC_ALL", platform::UTF8_LOCALE),
    ("GOTOOLCHAIN", "local"),
    ("GOENV", "off"),
    ("GOWORK", "off"),
];

/// A tool that is not confined keeps all else, as it may need any variable to find its own parts.
pub fn for_tool(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        let matches = |pattern: &&str| {
            pattern
                .strip_suffix('*')
                .map_or(upper == *pattern, |start| upper.starts_with(start))
        };
        if FOR_PROJECTS.iter().any(matches) && !FOR_FINDING.iter().any(matches) {
            command.env_remove(name);
        }
    }
    command.envs(FOR_TOOLS);
}

/// A confined tool keeps no more than a solution, as a source can have the compiler read a variable.
pub fn for_confined_tool(command: &mut Command, home: &Path) {
    for_solution(command, false);
    // With cgo, a source could have the compiler read other programs out of Go's cache.
    command.envs([("CGO_ENABLED", "0"), ("CCACHE_DISABLE", "1")]);
    command.env("HOME", home).envs(FOR_TOOLS);
}

/// On Windows, MinGW's programs take `libstdc++` from the first folder of the `PATH` that has one,
/// which may be Git's or Anaconda's and not fit.
pub fn prefer_libraries_of(command: &mut Command, tool: &Path) {
    if platform::FINDS_LIBRARIES_ON_PATH {
        let path = env::var_os("PATH").unwrap_or_default();
        let own = tool.parent().map(Path::to_owned);
        let folders = own.into_iter().chain(env::split_paths(&path));
        command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
    }
}

/// The first name is Unix's, and the others are Windows'.
pub fn temporary_files_in(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}

/// A solution keeps next to nothing. A large environment also makes node start slowly.
pub fn for_solution(command: &mut Command, checked: bool) {
    let kept = platform::KEPT_VARIABLES.iter();
    command
        .env_clear()
        .envs(kept.filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs([("LC_ALL", platform::UTF8_LOCALE), ("PYTHONHASHSEED", "0")]);
    if checked {
        command.envs([
            (
                "ASAN_OPTIONS",
                "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:allow_addr2line=1",
            ),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
            ("RUST_BACKTRACE", "1"),
        ]);
    }
}
