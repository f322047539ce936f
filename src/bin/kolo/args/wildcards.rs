//! Expands `*` and `?` in the names of inputs, which no shell of Windows does.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};
use kolo::view::escape;

use super::{Command, lang};

/// Outputs and the words after `--` stay as they were typed.
pub fn expand(mut command: Command) -> Result<Command, String> {
    let expand_all = |paths: &mut Vec<PathBuf>| {
        *paths = paths.iter().flat_map(|path| matches(path)).collect();
    };
    match &mut command {
        Command::Solve { files } | Command::Validate { files } => expand_all(files),
        Command::Judge(args) => expand_all(&mut args.paths),
        Command::Explain(args) => match &matches(&args.file)[..] {
            [_, second, ..] => return Err(lang().unknown_argument(&escape::path(second))),
            [only] => args.file.clone_from(only),
            [] => {}
        },
        _ => {}
    }
    Ok(command)
}

/// A pattern that matches nothing stands for itself, and is reported as a missing file.
fn matches(path: &Path) -> Vec<PathBuf> {
    let is_pattern = |text: &&str| text.contains(['*', '?']) && !text.starts_with(r"\\?\");
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    // Windows gives brackets no meaning, and names such as `[BOJ] 2840` are common.
    let pattern = path.to_str().filter(is_pattern);
    let found = pattern.and_then(|text| glob_with(&text.replace('[', "[[]"), options).ok());
    let found: Vec<_> = found.into_iter().flatten().flatten().collect();
    match found.is_empty() {
        true => vec![path.to_owned()],
        false => found,
    }
}
