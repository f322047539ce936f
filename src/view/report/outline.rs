//! What a learner is told, and what is folded away. The terminal and the page both show this.

use crate::Puzzle;
use crate::engine::diagnose::Finding;
use crate::engine::note::Note;
use crate::engine::report::Report;
use crate::engine::report::round::Change;
use crate::engine::run::host::Refusal;
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::source::language::Language;
use crate::view::Lang;
use crate::view::labels::{self, Line};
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
    /// Whether it is still there, or back.
    pub change: Option<String>,
    pub message: String,
    /// In the order in which they ran.
    pub lines: Vec<Line<'a>>,
    /// The compiler's own words.
    pub said: String,
    pub evidence: Option<Evidence<'a>>,
    pub hint: String,
    /// The stronger hint, for the learner to ask for. It is empty for a compile error.
    pub what_to_do: String,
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
            others: told.collect(),
        }
    }

    /// The one input that is not folded.
    pub fn shown_evidence(&self) -> Option<&Evidence<'a>> {
        let own = self.first.as_ref().and_then(|one| one.evidence.as_ref());
        own.or(self.evidence.as_ref())
    }
}

impl<'a> Told<'a> {
    fn finding(lang: Lang, report: &'a Report, finding: &'a Finding) -> Self {
        let round = report.round.as_ref();
        let change = round.and_then(|round| round.change_of(finding.mistake));
        Self {
            id: Some(finding.mistake.id()),
            title: capital(&lang.title(finding.mistake)),
            change: change.and_then(|change| lang.change(change)),
            message: lang.finding(finding),
            lines: labels::of_finding(lang, &report.code, finding),
            said: String::new(),
            evidence: (finding.has_evidence()).then(|| Evidence::finding(lang, report, finding)),
            hint: lang.hint_for(finding),
            what_to_do: lang.what_to_do(finding.mistake),
        }
    }

    fn refusal(lang: Lang, report: &'a Report) -> Option<Self> {
        let error = report.refusal.as_ref()?;
        let fault = error.fault.filter(|_| !report.is_brief);
        let [message, hint] = fault.map_or([""; 2], |fault| lang.common_error(fault));
        let line = error.line.filter(|line| *line > 0);
        Some(Self {
            title: match report.language {
                Some(Language::Python | Language::JavaScript) => lang.has_syntax_error(),
                _ => lang.did_not_build(),
            },
            message: message.to_owned(),
            lines: Vec::from_iter(line.map(|line| Line::named(&report.code, line, String::new()))),
            said: compiler_output(lang, report)?,
            hint: hint.to_owned(),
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
        let has_crashed = finding.verdict == Some(Verdict::RuntimeError);
        let found = report.counterexample.as_ref();
        Self {
            heading: lang.input_label(),
            input: &finding.input,
            is_counterexample: found.is_some_and(|found| found.puzzle == finding.input),
            output: match finding.verdict {
                Some(Verdict::Accepted) => None,
                _ if has_crashed && !finding.actual.is_empty() => {
                    Some((lang.output_before_crash(), &finding.actual))
                }
                _ => Some((lang.your_output(), &finding.actual)),
            },
            nothing: match has_crashed {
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
        let ms = report.usage.cpu.as_millis();
        let mb = report.usage.bytes.div_ceil(1 << 20);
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
    let mended = round.mistakes.iter().filter(|it| it.1 == Change::Mended);
    let told = mended.map(|(finding, _)| lang.mended(&lang.title(finding.mistake)));
    let builds = round.builds_now.then(|| lang.builds_now());
    builds.into_iter().chain(told).collect()
}
