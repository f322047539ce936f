//! What is to be judged: a source file, pasted code or a command.

use std::ffi::OsString;
use std::path::Path;

use kolo::engine::Subject;
use kolo::engine::class::Attempt;
use kolo::engine::source::language::Language;
use kolo::engine::source::{Source, encoding, guess_language};
use kolo::view::feedback;

use crate::args::lang;
use crate::commands::exit::{self, Result};
use crate::commands::terminal;
use crate::files::{input, sources};
use crate::host::{Machine, Program};

/// A source file or a command, with the name that the user knows it by.
pub struct Solution {
    pub name: String,
    pub language: Option<Language>,
    body: Body,
}

enum Body {
    Source(Box<Source>),
    Command(Vec<OsString>),
}

impl Solution {
    /// Code from stdin. It must be read before Ctrl-C is caught, which would not end the wait.
    pub fn pasted(language: Option<Language>) -> Result<Self> {
        let stdin = Path::new("-");
        if input::is_typed(stdin) {
            terminal::say(&lang().paste_code(if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            }));
        }
        let bytes = sources::read(stdin)?;
        let guess = || guess_language(&encoding::decode(&bytes).0);
        let language = language
            .or_else(guess)
            .ok_or_else(|| lang().pasted_language(&Language::ids()))?;
        let name = exit::name(stdin);
        let source =
            Source::read(&name, &bytes, language).map_err(|_| lang().bad_notebook(&name))?;
        Ok(Self::of(name, source))
    }

    pub fn attempt(attempt: &Attempt) -> Result<Self> {
        Ok(Self::of(
            attempt.path.clone(),
            feedback::source(lang(), attempt)?,
        ))
    }

    pub fn command(words: &[OsString], language: Option<Language>) -> Self {
        Self {
            name: sources::name(&words.join(" ".as_ref())),
            language,
            body: Body::Command(words.to_vec()),
        }
    }

    pub fn of(name: String, source: Source) -> Self {
        Self {
            name,
            language: Some(source.language),
            body: Body::Source(Box::new(source)),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.body {
            Body::Source(source) => Some(source),
            Body::Command(_) => None,
        }
    }

    pub fn subject(&self, machine: &Machine) -> Result<Subject<'_, Program>> {
        Ok(match &self.body {
            Body::Source(source) => Subject::Source(source),
            Body::Command(words) => Subject::Ready(Program::command(words, machine.confined)?),
        })
    }
}
