//! Finds the user's compilers and interpreters, once each.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use kolo::engine::source::language::Language;

use super::error::{Error, Result};
use super::recipe::{self, Recipe};
use super::toolchain::{Toolchain, bare};
use super::{installation, platform};

static WANTS_PYPY: AtomicBool = AtomicBool::new(false);

/// Has Python run by PyPy, whatever else there is. It must come before any use of Python.
pub fn use_pypy() {
    WANTS_PYPY.store(true, Relaxed);
}

static IS_FOR_CLASS: AtomicBool = AtomicBool::new(false);

/// A shim chooses its interpreter by settings in the current folder, which may now be a student's.
/// So it will be asked in the root folder. This must come before any use of a toolchain.
pub fn distrust_current_folder() {
    IS_FOR_CLASS.store(true, Relaxed);
}

pub fn find(language: Language) -> Result<&'static Toolchain> {
    static FOUND: [OnceLock<Result<Toolchain>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    let found = FOUND[language as usize].get_or_init(|| {
        let mut toolchain = search(language)?;
        if platform::can_confine() {
            installation::locate(&mut toolchain, language)?;
        }
        // rustc links by calling the C compiler.
        if language == Language::Rust
            && let Ok(linker) = find(Language::C)
        {
            toolchain.readable.extend_from_slice(&linker.readable);
        }
        Ok(toolchain)
    });
    found.as_ref().map_err(Clone::clone)
}

fn search(language: Language) -> Result<Toolchain> {
    let (recipe, missing) = (recipe::of(language), || Error::NoToolchain(language));
    if language == Language::Python && WANTS_PYPY.load(Relaxed) {
        return first_working(recipe, &["pypy3", "pypy"])?.ok_or(Error::NoCommand("pypy3".into()));
    }
    let chosen = recipe
        .variable
        .and_then(|name| Some((name, std::env::var(name).ok()?)));
    let mut toolchain = match chosen.filter(|(_, value)| !value.trim().is_empty()) {
        Some((name, value)) => {
            first_working(recipe, &[&value])?.ok_or(Error::BadVariable(language, name, value))?
        }
        None => first_working(recipe, recipe.tools)?.ok_or_else(missing)?,
    };
    if recipe.run.contains("{java}") {
        // The JVM beside javac can run what it compiles; one earlier on the path may be older.
        let real = platform::real_path(&toolchain.program).ok();
        let beside = real.and_then(|real| which::which(real.with_file_name("java")).ok());
        let home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/java"));
        let others = home.into_iter().chain(["java".into()]);
        toolchain.java = beside
            .or_else(|| others.into_iter().find_map(|java| which::which(java).ok()))
            .ok_or_else(missing)?;
    }
    Ok(toolchain)
}

fn first_working(recipe: &Recipe, tools: &[&str]) -> Result<Option<Toolchain>> {
    for found in tools.iter().filter_map(|tool| on_path(tool)) {
        if recipe.locate.is_empty() {
            return Ok(Some(found));
        }
        // Windows has a `python3` that only opens the Store, so an interpreter must be tried.
        if let Some(answer) = found.ask(recipe.locate, IS_FOR_CLASS.load(Relaxed).then_some("/"))? {
            let printed = String::from_utf8_lossy(&answer.stdout);
            let mut paths = printed.lines().map(PathBuf::from);
            let real = paths.next().filter(|real| real.is_file());
            return Ok(Some(Toolchain {
                readable: paths.filter(|path| path.is_absolute()).collect(),
                ..real.map_or(found, bare)
            }));
        }
    }
    Ok(None)
}

/// A program's path, which may hold spaces, or else a command with arguments.
fn on_path(command: &str) -> Option<Toolchain> {
    let locate = |name| std::path::absolute(which::which(name).ok()?).ok();
    locate(command).map(bare).or_else(|| {
        let mut words = command.split_whitespace();
        let program = locate(words.next()?)?;
        let arguments = words.map(str::to_owned).collect();
        Some(Toolchain {
            arguments,
            ..bare(program)
        })
    })
}
