//! Writing to stdout and stderr without panicking, in colour only where it is wanted.

use std::io::{ErrorKind, Write};

use kolo::view::escape;
use kolo::view::style::{BOLD, RED, paint};

use super::exit::Result;
use crate::args::lang;
use crate::files::output::{Output, OutputKind};

/// Writes to stdout, and says whether anyone is still reading. A closed pipe is no error: the
/// reader has all that it wants.
pub fn print(text: &str) -> Result<bool> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and(stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(lang().cannot_write("stdout", &lang().why(&error)).into())
        }
        written => Ok(written.is_ok()),
    }
}

pub fn say(message: &str) {
    // If stderr is broken, there is nowhere left to report it.
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Writes an output file, and says so.
pub fn save(output: &Output, text: &str) -> Result<()> {
    output.write(text)?;
    let name = escape::path(output.path);
    say(&match output.kind {
        OutputKind::Page => lang().wrote_page(&name),
        OutputKind::Input => lang().wrote_input(&name),
    });
    Ok(())
}

pub fn note(message: &str) {
    say(&format!("{}: {message}", paint(BOLD, &lang().note_label())));
}

pub fn error(message: &str) {
    say(&format!("{}: {message}", paint(RED, &lang().error())));
}
