//! What a learner is told, and what is folded away. The terminal and the page both show this.

use super::lines::{self, Line};
use crate::Puzzle;
use crate::engine::diagnose::{Finding, Seen};
use crate::engine::note::Note;
use crate::engine::report::Report;
use crate::engine::report::round::Change;
use crate::engine::run::host::Refusal;
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::source::language::Language;
use crate::view::Lang;
use crate::view::style::capital;

/// In the order in which it is shown. From `others` on it is folded.
pub struct Outline<'a> {
    /// What there is to add to the verdict. It may be empty.
    pub summary: String,
    /// What is better than in the round before.
    pub progress: Vec<String>,
    /// The mistake to fix first.
    pub first: Option<Told<'a>>,
    /// The counterexample, where no finding has an input to show.
    pub evidence: Option<Evidence<'a>>,
    pub notes: Vec<String>,
    /// The kinds of input that the program gets right.
    pub passing: Vec<String>,
    pub others: Vec<Told<'a>>,
    /// The counterexample, where another input is shown, and the notes that speak of it.
    pub counterexample: Option<(Evidence<'a>, Vec<String>)>,
}

/// A finding, or a compile error.
#[derive(Default)]
pub struct Told<'a> {
    /// For JSON and the page's markup. A learner is not shown it.
    pub id: Option<&'static str>,
    pub title: String,
    /// Whether it is new, still there, or back.
    pub change: Option<String>,
    pub message: String,
    pub line: Option<Line<'a>>,
    pub other_lines: Vec<Line<'a>>,
    /// The compiler's own words.
    pub said: String,
    pub evidence: Option<Evidence<'a>>,
    pub hint: String,
    /// For the learner to ask for, one at a time.
    pub stronger_hints: Vec<String>,
}

pub struct Evidence<'a> {
    pub heading: String,
    pub input: &'a Puzzle,
    pub is_counterexample: bool,
    /// A heading, and what was printed. `None` if undefined behaviour happened to print the right answer.
    pub output: Option<(String, &'a [u8])>,
    /// What stands in the place of an empty output.
    pub nothing: String,
}

impl<'a> Outline<'a> {
    pub fn of(lang: Lang, report: &'a Report) -> Self {
        let findings = report.findings.iter();
        let mut told = findings.map(|finding| Told::finding(lang, report, finding));
        let first = told.next().or_else(|| Told::refusal(lang, report));
        let shown = first.as_ref().and_then(|first| first.evidence.as_ref());
        let found = report.counterexample.as_ref();
        let is_aside = found.is_some() && shown.is_some_and(|shown| !shown.is_counterexample);
        let notes = |aside: bool| {
            let notes = report.notes.iter().filter(|note| {
                !matches!(note, Note::CommonError(_))
                    && aside == (is_aside && note.is_about_counterexample())
            });
            notes.map(|note| lang.note(note)).collect()
        };
        let evidence = |found| Evidence::counterexample(lang, found);
        Self {
            summary: summary(lang, report),
            progress: progress(lang, report),
            evidence: found.filter(|_| shown.is_none()).map(evidence),
            counterexample: (found.filter(|_| is_aside)).map(|one| (evidence(one), notes(true))),
            first,
            notes: notes(false),
            passing: (report.passing.iter().filter(|_| report.counts.is_empty()))
                .map(|&group| lang.ability(group))
                .collect(),
            others: told.collect(),
        }
    }

    /// The one input that is not folded.
    pub fn input(&self) -> Option<&'a Puzzle> {
        let own = self.first.as_ref().and_then(|one| one.evidence.as_ref());
        Some(own.or(self.evidence.as_ref())?.input)
    }
}

impl<'a> Told<'a> {
    fn finding(lang: Lang, report: &'a Report, finding: &'a Finding) -> Self {
        let mut lines = lines::lines(lang, report, finding).into_iter();
        let divergence = lines::divergence(lang, finding);
        // The title and the line's sentence say all that these symptoms' own sentences would.
        let is_said = divergence.is_some()
            && matches!(
                finding.seen,
                Seen::Duplicate { always: true }
                    | Seen::Clash { always: true }
                    | Seen::Revisit
                    | Seen::PositionLost
                    | Seen::LongSpin { .. }
                    | Seen::GoesOn
            );
        let line = lines.next().map(|line| Line {
            why: divergence.unwrap_or(line.why),
            ..line
        });
        let round = report.round.as_ref();
        let change = round.and_then(|round| round.change_of(finding.mistake()));
        Self {
            id: Some(finding.mistake().id()),
            title: capital(&lang.title_of(finding)),
            change: change.and_then(|change| lang.change(change)),
            message: match is_said {
                true => lang.rule(finding.mistake()),
                false => lang.finding(finding),
            },
            line,
            other_lines: lines.collect(),
            said: String::new(),
            evidence: (finding.has_evidence()).then(|| Evidence::finding(lang, report, finding)),
            hint: lang.hint_for(finding, report),
            stronger_hints: match change {
                Some(Change::StillThere | Change::Back) => lang.stronger_hints(finding),
                _ => Vec::new(),
            },
        }
    }

    fn refusal(lang: Lang, report: &'a Report) -> Option<Self> {
        let error = report.refusal.as_ref()?;
        let fault = error.fault.filter(|_| !report.is_brief);
        let message = fault.map_or("", |fault| lang.fault(fault)[0]);
        let line = error.line.filter(|line| *line > 0);
        Some(Self {
            title: match report.language {
                Some(Language::Python | Language::JavaScript) => lang.has_syntax_error(),
                _ => lang.did_not_build(),
            },
            message: message.to_owned(),
            line: line.map(|line| lines::quote(&report.code, line, String::new())),
            said: compiler_output(lang, report)?,
            hint: fault.map_or_else(String::new, |fault| {
                lang.hint_of_error(fault, report.language)
            }),
            ..Self::default()
        })
    }
}

impl<'a> Evidence<'a> {
    fn counterexample(lang: Lang, found: &'a Counterexample) -> Self {
        Self {
            heading: lang.smallest_input(),
            input: &found.puzzle,
            is_counterexample: true,
            output: Some((lang.your_output(), &found.outcome.stdout)),
            nothing: lang.nothing(),
        }
    }

    fn finding(lang: Lang, report: &Report, finding: &'a Finding) -> Self {
        let is_right = finding.actual.trim_ascii() == finding.input.answer().as_bytes();
        let found = report.counterexample.as_ref();
        Self {
            heading: lang.input_label(),
            input: &finding.input,
            is_counterexample: found.is_some_and(|found| found.puzzle == finding.input),
            output: match &finding.answer_part {
                Some(part) => Some((lang.answer_part(), part.as_bytes())),
                None if finding.has_crashed && !finding.actual.trim_ascii().is_empty() => {
                    Some((lang.output_before_crash(), &finding.actual))
                }
                None if is_right => None,
                None => Some((lang.your_output(), &finding.actual)),
            },
            nothing: match finding.has_crashed {
                true => lang.nothing_but_error(),
                false => lang.nothing(),
            },
        }
    }
}

/// Why it did not build, if it did not.
pub fn compiler_output(lang: Lang, report: &Report) -> Option<String> {
    report.refusal.as_ref().map(|error| match &error.refusal {
        Refusal::Said(said) => said.clone(),
        Refusal::TooSlow(limit) => lang.build_too_slow(limit.as_secs()),
    })
}

fn summary(lang: Lang, report: &Report) -> String {
    let Some(found) = &report.counterexample else {
        let (ms, mb) = (
            report.usage.cpu.as_millis(),
            report.usage.bytes.div_ceil(1 << 20),
        );
        return match report.refusal {
            Some(_) => String::new(),
            // The page's Java cannot tell how much it used.
            None if mb == 0 => lang.passed_all_in(report.cases, ms),
            None => lang.passed_all(report.cases, ms, mb),
        };
    };
    let cause = match found.outcome.verdict {
        Verdict::TimeLimit => Some(lang.time_limit_is(report.limits.cpu.as_secs_f64())),
        Verdict::MemoryLimit => Some(lang.memory_limit_is(report.limits.megabytes)),
        Verdict::OutputLimit => Some(lang.output_limit_is()),
        Verdict::RuntimeError if report.findings.is_empty() => {
            Some(lang.ending(found.outcome.ending))
        }
        _ => None,
    };
    // kolo's own names for its cases mean little once the input has been shrunk.
    let own = (found.case.ends_with(".in")).then(|| lang.failed_own_test(&found.case));
    Vec::from_iter(own.into_iter().chain(cause)).join(" ")
}

fn progress(lang: Lang, report: &Report) -> Vec<String> {
    let Some(round) = &report.round else {
        return Vec::new();
    };
    let told = round.mistakes.iter().filter_map(|(finding, change)| {
        let title = lang.title_of(finding);
        match change {
            Change::Mended => Some(lang.mended(&title)),
            Change::NotSeen => Some(lang.not_seen(&title)),
            _ => None,
        }
    });
    let builds = round.builds_now.then(|| lang.builds_now());
    builds.into_iter().chain(told).collect()
}
