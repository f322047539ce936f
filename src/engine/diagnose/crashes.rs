//! Crashes and undefined behaviour, followed to a line of the user's file.

use super::finding::{Detail, Finding, RunError};
use super::meaning::printed;
use super::mistakes::{Mistake, no_main, several_files};
use super::stderr::{self, Uninitialised};
use crate::Puzzle;
use crate::engine::cases::{has_only_short_spins, literal, size};
use crate::engine::note::Note;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::{Ending, Host};
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::run::trials::{Known, Trials};
use crate::engine::source::language::Language;
use crate::engine::source::{Source, lexer};

/// Full wheels, the last letter and the largest N, where an array is likeliest to be too small.
const WIDER_LOGS: [&str; 4] = [
    "2 1/1 A",
    "3 3/1 A/1 B/1 C",
    "2 3/1 Z/1 A/1 Z",
    "25 2/1 A/1 Z",
];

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
struct Crashes {
    /// The ordinary build's smallest crash of each kind. The counterexample's crash comes first.
    ordinary: Vec<Finding>,
    /// What the checked build found.
    checked: Option<Finding>,
    /// Where the program dies on the long spin, if it does.
    long_spin_line: Option<usize>,
}

/// Adds the crashes to the probes' `findings`, and takes away the findings that the crashes account for.
pub async fn add<H: Host>(
    findings: &mut Vec<Finding>,
    trials: &mut Trials<'_, H>,
    checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
    suspects: &Suspects,
) -> Result<(), H::Error> {
    let found = gather(trials, checked, build_info, suspects).await?;
    let mut crashes = found.ordinary;
    if let Some(trap) = found.checked {
        crashes.retain(|other| {
            other.line.is_some() && other.input != trap.input && other.mistake != trap.mistake
        });
        // What is printed from outside the array is no choice of a mark for unknown cells.
        findings.retain(|other| {
            (trap.mistake, other.mistake) != (Mistake::OutOfBounds, Mistake::UnknownCell)
                || other.input != trap.input
        });
        crashes.push(trap);
    }
    let output_file = build_info.source.and_then(|it| it.output_file.as_ref());
    let is_untold = |&line: &usize| crashes.iter().all(|crash| crash.line != Some(line));
    for finding in findings.iter_mut() {
        match (finding.mistake, output_file) {
            // Where long spins are the mistake, a crash on one is its symptom, and only lends it a line.
            (Mistake::LargeSpin, _) => finding.line = found.long_spin_line.filter(is_untold),
            (Mistake::NoOutput, Some((name, line))) => {
                finding.mistake = Mistake::OutputToFile;
                (finding.detail, finding.line) = (Some(Detail::File(name.clone())), Some(*line));
            }
            _ => {}
        }
    }
    findings.extend(crashes);

    // A compiler's "may be unset" is believed only where a single spin fails for no other known reason.
    let is_likely = findings.is_empty() && suspects.counterexample.spins().len() == 1;
    let warning = (build_info.uninitialised.iter()).find(|it| it.certain || is_likely);
    let is_rubbish =
        |it: &Finding| matches!(it.mistake, Mistake::BuildDependent | Mistake::UnsetVariable);
    let is_told = |it: &Finding| is_rubbish(it) || it.mistake == Mistake::Crash;
    if warning.is_some() && !findings.iter().any(is_told) {
        findings.push(unset_variable(warning, &suspects.counterexample));
    }
    // Rubbish can cause the one difference between two runs that `large-spin` rests on.
    if findings.iter().any(is_rubbish) {
        findings.retain(|finding| finding.mistake != Mistake::LargeSpin || finding.line.is_some());
    }
    Ok(())
}

/// The finding that what was handed in is not one whole program, if the compiler or the runtime `said` so.
pub fn not_one_program(said: &str, source: &Source, input: &Puzzle) -> Option<Finding> {
    if no_main::is_said(said) {
        return Some(Finding::new(Mistake::NoMain, input));
    }
    let mut finding = Finding::new(Mistake::SeveralFiles, input);
    finding.detail = Some(Detail::File(several_files::missing(said, source)?));
    Some(finding)
}

async fn gather<H: Host>(
    trials: &mut Trials<'_, H>,
    checked: Option<&mut Trials<'_, H>>,
    build_info: &BuildInfo<'_>,
    suspects: &Suspects,
) -> Result<Crashes, H::Error> {
    let is_fair = |input: &Puzzle| suspects.long_spin.is_none() || has_only_short_spins(input);
    let long_spin_line = |known: &Known| {
        let run = known.get(suspects.long_spin.as_ref()?)?;
        let run = Some(run).filter(|run| has_crashed(run))?;
        stderr::crash_report(&run.stderr, build_info.file()).line
    };
    let mut crashes = Crashes {
        long_spin_line: long_spin_line(trials.known()),
        ..Crashes::default()
    };
    let runs = trials.known().iter();
    let mut crashed =
        Vec::from_iter(runs.filter(|(input, run)| has_crashed(run) && is_fair(input)));
    crashed.sort_by_cached_key(|&(input, _)| (*input != suspects.counterexample, size(input)));
    for (input, outcome) in crashed {
        let crash = build_info.crash(input, outcome, false);
        if (crashes.ordinary.iter()).all(|it| it.mistake != crash.mistake) {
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
        inputs.extend(WIDER_LOGS.map(literal));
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
        .take_if(|trap| !suspects.is_repeatable && trap.mistake == Mistake::BuildDependent);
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

    pub fn language(&self) -> Option<Language> {
        self.source.map(|source| source.language)
    }

    /// The name that stack traces call the source by.
    fn file(&self) -> Option<&str> {
        self.source.map(|source| &*source.name)
    }

    /// Adds how the program's run on the finding's input ended.
    pub fn complete(&self, finding: &mut Finding, known: &Known) {
        if let Some(run) = known.get(&finding.input) {
            (finding.actual, finding.verdict) = (run.stdout.clone(), Some(run.verdict));
            if has_crashed(run) && finding.detail.is_none() && finding.mistake != Mistake::NoMain {
                let crash = self.crash(&finding.input, run, false);
                (finding.detail, finding.line) = (crash.detail, finding.line.or(crash.line));
            }
        }
    }

    /// The compiler's warnings about lines that no finding points at.
    pub fn untold_warnings(&self, findings: &[Finding]) -> Vec<Note> {
        let is_untold = |it: &&Uninitialised| findings.iter().all(|one| one.line != Some(it.line));
        let note = |warning: &Uninitialised| Note::MayBeUnset {
            line: warning.line,
            variable: warning.variable.clone(),
        };
        (self.uninitialised.iter().filter(is_untold).map(note)).collect()
    }

    fn crash(&self, input: &Puzzle, outcome: &Outcome, checked: bool) -> Finding {
        let report = stderr::crash_report(&outcome.stderr, self.file());
        if let Some(source) = self.source
            && let Some(mut finding) = not_one_program(&outcome.stderr, source, input)
        {
            finding.line = report.line;
            return finding;
        }
        let is_right = outcome.stdout.trim_ascii() == input.answer().as_bytes();
        let mistake = match outcome.ending {
            Ending::Exit(_) if is_right && outcome.stderr.trim().is_empty() => Mistake::ExitCode,
            _ if report.out_of_bounds => Mistake::OutOfBounds,
            _ => Mistake::Crash,
        };
        let void_main = self.source.filter(|source| {
            mistake == Mistake::ExitCode && source.notes.contains(&Note::VoidMain)
        });
        let is_main = |line: &str| line.contains("void") && line.contains("main");
        let void_main = void_main.and_then(|source| source.text.lines().position(is_main));
        let common = |cause: &String| CommonError::of_run(cause, &outcome.stderr);
        let mut finding = Finding::new(mistake, input);
        finding.line = report.line.or(void_main.map(|index| index + 1));
        finding.detail = Some(Detail::Error(RunError {
            common: report.cause.as_ref().and_then(common),
            cause: report.cause,
            ending: outcome.ending,
            is_checked: checked,
        }));
        finding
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
        if crash.mistake == Mistake::ExitCode {
            return None;
        }
        let text = crash.line.and_then(|line| self.source?.line(line));
        let names = lexer::bare_words(text.unwrap_or_default());
        let cause = (self.uninitialised.iter()).find(|it| names.contains(&&*it.variable));
        Some(cause.map_or(crash, |warning| unset_variable(Some(warning), input)))
    }
}

/// The finding for a variable that the compiler warned of, or failing that, for the symptom.
fn unset_variable(warning: Option<&Uninitialised>, input: &Puzzle) -> Finding {
    let Some(warning) = warning else {
        return Finding::new(Mistake::BuildDependent, input);
    };
    let mut finding = Finding::new(Mistake::UnsetVariable, input);
    finding.line = Some(warning.line);
    finding.detail = Some(Detail::Unset(warning.variable.clone()));
    finding
}
