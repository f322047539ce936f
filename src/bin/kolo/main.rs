//! The `kolo` command: the engine's first host.

mod args;
mod commands;
mod files;
mod host;

use std::process::ExitCode;

use args::Command;

fn main() -> ExitCode {
    // Building the argument parser costs more than solving a contest input.
    let command = match std::env::args_os().len() {
        0 | 1 => Ok(Command::Solve { files: Vec::new() }),
        _ => args::parse(),
    };
    commands::run(command)
}
