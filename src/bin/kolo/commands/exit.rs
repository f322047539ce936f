//! The ways a command can end, and the words for what stopped it.

use std::path::Path;

use kolo::engine::class::SkipReason;
use kolo::engine::run::outcome::Verdict;
use kolo::engine::source::language::Language;
use kolo::view::input::point_at;
use kolo::view::{escape, feedback};

use crate::args::lang;
use crate::files::{self, Cause};
use crate::host;

/// The exit code of a command that ran to its end. A worse one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// The answer is no: an input is not valid, or a solution is not accepted.
    Rejected = 1,
    /// kolo could not do all that it was asked.
    Error = 2,
}

impl Status {
    pub fn of(verdict: Option<Verdict>) -> Self {
        match verdict {
            Some(Verdict::Accepted) => Self::Success,
            Some(_) => Self::Rejected,
            None => Self::Error,
        }
    }
}

/// Why a command stopped early. This is never a verdict on a solution.
#[derive(Clone, Debug)]
pub enum Stop {
    /// A message in the user's language, with the user's own text already escaped.
    Error(String),
    /// Ctrl-C, or another request to stop.
    Interrupted,
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

pub type Result<T> = std::result::Result<T, Stop>;

/// The name of an input, for messages.
pub fn name(path: &Path) -> String {
    match files::input::is_stdin(path) {
        true => "<stdin>".to_owned(),
        false => escape::path(path),
    }
}

impl From<files::Error> for Stop {
    fn from(error: files::Error) -> Self {
        Self::from(&error)
    }
}

impl From<&files::Error> for Stop {
    fn from(error: &files::Error) -> Self {
        let (lang, name) = (lang(), &name(&error.path));
        Self::Error(match &error.cause {
            Cause::Unreadable(why) => lang.cannot_read(name, &lang.why(why)),
            Cause::Unwritable(why) => lang.cannot_write(name, &lang.why(why)),
            Cause::Refused(error) => point_at(lang, name, error),
            Cause::TooLarge { mib } => lang.too_large(name, *mib),
            Cause::NotAFile => lang.not_a_file(name),
            Cause::WouldOverwrite => lang.would_overwrite(name),
            Cause::NotOurOutput => lang.not_our_output(name),
            Cause::NotAFileName => lang.not_a_file_name(&escape::path(&error.path)),
            Cause::NotEmpty => lang.not_empty(name),
            Cause::NotFeedback => lang.not_feedback(name),
            Cause::FeedbackInUse => lang.feedback_in_use(name),
            Cause::NotReplaced(why, waiting) => {
                lang.not_replaced(name, &lang.why(why), &escape::path(waiting))
            }
            Cause::NotOpened(why @ SkipReason::Past(_)) => format!(
                "{name}: {}. {}",
                feedback::why(lang, *why),
                lang.unpack_it()
            ),
            Cause::NotOpened(why) => format!("{name}: {}", feedback::why(lang, *why)),
            Cause::NoSources => lang.no_sources(name),
            Cause::NoTests => lang.no_tests(name),
        })
    }
}

/// The lines that follow an error about a toolchain: how to get it, and how to do without.
fn advice(language: Language) -> String {
    use Language::{C, Cpp, Java, JavaScript, Python};
    let install = host::how_to_install(language).map(|(system, how)| lang().install(system, how));
    let page = matches!(language, C | Cpp | Java | JavaScript | Python)
        .then(|| lang().page_needs_no_toolchain(language.name()));
    let lines = install.into_iter().chain(page);
    lines.map(|line| format!("\n  {line}")).collect()
}

impl From<host::Error> for Stop {
    fn from(error: host::Error) -> Self {
        use host::Error::*;
        let (lang, package) = (lang(), host::package);
        Self::Error(match error {
            Interrupted => return Self::Interrupted,
            NoToolchain(language) => {
                lang.no_toolchain(language.name(), package(language)) + &advice(language)
            }
            BadVariable(language, name, value) => {
                lang.bad_variable(name, &escape::line(&value), package(language))
            }
            BrokenToolchain {
                language,
                said,
                was_confined,
            } => {
                let confined =
                    was_confined.then(|| format!("\n  {}", lang.toolchain_may_need_more()));
                lang.broken_toolchain(language.name(), package(language), &escape::line(&said))
                    + &confined.unwrap_or_default()
                    + &advice(language)
            }
            TooOld {
                language,
                found,
                needed,
                line: (line, text),
            } => {
                let [found, needed] =
                    [found, needed].map(|version| format!("{} {version}", language.name()));
                let text: String = text.chars().take(120).collect();
                lang.too_old(&found, &needed, line, &escape::line(&text))
            }
            NoCommand(name) => lang.no_command(&escape::path(&name)),
            CannotRun(name, why) => lang.cannot_run(&escape::path(&name), &lang.why(&why)),
            ToolDied(name, ending) => lang.cannot_run(&escape::path(&name), &lang.ending(ending)),
            Shortage(name, said) => {
                let folder = escape::path(&std::env::temp_dir());
                lang.shortage(&escape::path(&name), &folder, &escape::line(&said))
            }
            NoScratch(why) => {
                lang.no_scratch(&escape::path(&std::env::temp_dir()), &lang.why(&why))
            }
            CannotConfine(why) => lang.cannot_confine(&lang.why(&why)),
        })
    }
}
