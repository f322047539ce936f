//! Crashes and undefined behaviour, followed to a line of the user's file.

use super::finding::Finding;
use super::meaning::printed;
use super::probes::not_one_program;
use super::seen::Seen;
use super::stderr::{self, Uninitialised};
use crate::Puzzle;
use crate::engine::cases::{has_only_short_spins, literal, size};
use crate::engine::note::Note;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::{Ending, Host};
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::run::trials::{Known, Trials};
use crate::engine::source::Source;

/// What is known of the program besides its behaviour.
#[derive(Default)]
pub struct BuildInfo<'a> {
    source: Option<&'a Source>,
    pub uninitialised: Vec<Uninitialised>,
}

/// Where to look for crashes.
pub struct Suspects {
    pub counterexample: Puzzle,
    /// An input whose long spin is known to be mishandled. Other long spins would show no more.
    pub long_spin: Option<Puzzle>,
    /// Whether to look past the inputs that are known to fail.
    pub widely: bool,
    /// If two runs of one build may differ, a difference between two builds is no evidence.
    pub is_repeatable: bool,
}

#[derive(Default)]
pub struct Crashes {
    /// The ordinary build's smallest crash of each kind. The counterexample's crash comes first.
    pub ordinary: Vec<Finding>,
    /// What the checked build found.
    pub checked: Option<Finding>,
    /// Where the program dies on the long spin, if it does.
    pub long_spin_line: Option<usize>,
}

pub async fn gather<H: Host>(
    trials: &mut Trials<'_, H>,
    checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
    suspects: &Suspects,
) -> Result<Crashes, H::Error> {
    let is_fair = |input: &Puzzle| suspects.long_spin.is_none() || has_only_short_spins(input);
    let long_spin_line = |known: &Known| {
        let run = known
            .get(suspects.long_spin.as_ref()?)
            .filter(|run| has_crashed(run))?;
        stderr::crash_report(&run.stderr, build_info.file()).line
    };
    let mut crashes = Crashes {
        long_spin_line: long_spin_line(trials.known()),
        ..Crashes::default()
    };
    let runs = trials.known().iter();
    let mut crashed: Vec<_> = runs
        .filter(|(input, run)| has_crashed(run) && is_fair(input))
        .collect();
    crashed.sort_by_cached_key(|&(input, _)| (*input != suspects.counterexample, size(input)));
    for (input, outcome) in crashed {
        let crash = build_info.crash(input, outcome, false);
        if crashes
            .ordinary
            .iter()
            .all(|known| known.mistake() != crash.mistake())
        {
            crashes.ordinary.push(crash);
        }
    }
    let Some(checked) = checked else {
        return Ok(crashes);
    };

    checked.run_all(suspects.long_spin.as_slice()).await?;
    crashes.long_spin_line = long_spin_line(checked.known()).or(crashes.long_spin_line);
    let mut inputs = vec![suspects.counterexample.clone()];
    inputs.extend(crashes.ordinary.iter().map(|crash| crash.input.clone()));
    if suspects.widely {
        inputs.extend(
            [
                "2 1/1 A",
                "3 3/1 A/1 B/1 C",
                "2 3/1 Z/1 A/1 Z",
                "25 2/1 A/1 Z",
            ]
            .map(literal),
        );
    }
    inputs.retain(is_fair);
    checked.find(&inputs, &is_trapped).await?;
    for input in &inputs {
        if checked.known().get(input).and_then(printed).is_some() {
            trials.run_all(std::slice::from_ref(input)).await?;
        }
        crashes.checked = build_info.undefined_behaviour(input, trials.known(), checked.known());
        if crashes.checked.is_some() {
            break;
        }
    }
    crashes
        .checked
        .take_if(|trap| !suspects.is_repeatable && trap.seen == Seen::Unset(None));
    Ok(crashes)
}

fn has_crashed(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::RuntimeError
}

/// Whether a checked build crashed or timed out, so that no more of its runs are needed.
pub fn is_trapped(outcome: &Outcome) -> bool {
    has_crashed(outcome) || outcome.verdict == Verdict::TimeLimit
}

impl<'a> BuildInfo<'a> {
    /// From the source, and what the compiler said of each build.
    pub fn new(source: Option<&'a Source>, ordinary: &str, checked: &str) -> Self {
        let warned =
            |source: &Source| stderr::uninitialised(&[checked, ordinary].concat(), &source.name);
        Self {
            source,
            uninitialised: source.map(warned).unwrap_or_default(),
        }
    }

    /// The file that the source opens to write, and the line that does.
    pub fn output_file(&self) -> Option<(String, usize)> {
        self.source?.output_file.clone()
    }

    /// The name that stack traces call the source by.
    fn file(&self) -> Option<&str> {
        self.source.map(|source| &*source.name)
    }

    fn source_line(&self, number: usize) -> Option<&str> {
        self.source?.line(number)
    }

    /// Adds what the program printed for the finding's input, and the text of its line.
    pub fn complete(&self, finding: &mut Finding, known: &Known) {
        let printed = known.get(&finding.input).map(|run| run.stdout.clone());
        finding.actual = printed.unwrap_or_default();
        finding.has_crashed = known.get(&finding.input).is_some_and(has_crashed);
        finding.source = finding
            .line
            .and_then(|line| self.source_line(line))
            .map(str::to_owned);
    }

    /// The compiler's warnings about lines that no finding points at.
    pub fn untold_warnings(&self, findings: &[Finding]) -> Vec<Note> {
        let is_untold = |warning: &&Uninitialised| {
            findings
                .iter()
                .all(|finding| finding.line != Some(warning.line))
        };
        let note = |warning: &Uninitialised| Note::MayBeUnset {
            line: warning.line,
            variable: warning.variable.clone(),
        };
        self.uninitialised
            .iter()
            .filter(is_untold)
            .map(note)
            .collect()
    }

    fn crash(&self, input: &Puzzle, outcome: &Outcome, checked: bool) -> Finding {
        let report = stderr::crash_report(&outcome.stderr, self.file());
        let whole = self
            .source
            .and_then(|source| not_one_program::seen_in(&outcome.stderr, source));
        let is_right = outcome.stdout.trim_ascii() == input.answer().as_bytes();
        let exit = match outcome.ending {
            Ending::Exit(code) if is_right && outcome.stderr.trim().is_empty() => {
                Some(Seen::ExitCode(code))
            }
            _ => None,
        };
        let seen = whole.or(exit).unwrap_or_else(|| Seen::Died {
            fault: report
                .cause
                .as_ref()
                .and_then(|cause| CommonError::of_run(cause, &outcome.stderr)),
            out_of_bounds: report.out_of_bounds,
            checked,
            cause: report.cause,
            ending: outcome.ending,
        });
        let void_main = self.source.filter(|source| {
            matches!(seen, Seen::ExitCode(_)) && source.notes.contains(&Note::VoidMain)
        });
        let void_main = void_main.and_then(|source| {
            source
                .text
                .lines()
                .position(|line| line.contains("void") && line.contains("main"))
        });
        Finding {
            line: report.line.or(void_main.map(|index| index + 1)),
            ..seen.on(input)
        }
    }

    /// A trap of the checked build on `input`, or an output other than the ordinary build's. The
    /// checked build fills unset variables with a pattern, which changes the output.
    pub fn undefined_behaviour(
        &self,
        input: &Puzzle,
        ordinary: &Known,
        checked: &Known,
    ) -> Option<Finding> {
        let outcome = checked.get(input)?;
        if !has_crashed(outcome) {
            let differs = printed(outcome)? != printed(ordinary.get(input)?)?;
            return differs.then(|| unset_variable(self.uninitialised.first(), input));
        }
        let crash = self.crash(input, outcome, true);
        // An exit code is no trap, and the ordinary build's run already reports it.
        if matches!(crash.seen, Seen::ExitCode(_)) {
            return None;
        }
        let text = crash
            .line
            .and_then(|line| self.source_line(line))
            .unwrap_or_default();
        let names: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect();
        let cause = self
            .uninitialised
            .iter()
            .find(|warning| names.contains(&&*warning.variable));
        Some(cause.map_or(crash, |warning| unset_variable(Some(warning), input)))
    }
}

/// The finding for a variable that the compiler warned of, or failing that, for the symptom.
pub fn unset_variable(warning: Option<&Uninitialised>, input: &Puzzle) -> Finding {
    let seen = Seen::Unset(warning.map(|warning| warning.variable.clone()));
    Finding {
        line: warning.map(|warning| warning.line),
        declared_on: warning.and_then(|warning| warning.declared_on),
        ..seen.on(input)
    }
}
