//! One student's attempts once they are judged, and which of them counts.

use std::cmp::Reverse;
use std::path::MAIN_SEPARATOR;

use super::row::{Row, Score};
use super::skipped::why;
use crate::engine::Plan;
use crate::engine::cases::SUITE_SIZE;
use crate::engine::class::{Attempt, Signs, SkipReason, Skipped, Student};
use crate::engine::report::Report;
use crate::engine::report::counts::Group;
use crate::engine::run::host::Refusal;
use crate::engine::run::outcome::Verdict;
use crate::engine::source::Source;
use crate::view::report::Entry;
use crate::view::{Lang, escape};

pub struct Grade {
    /// The number of their row and page, which they keep from one run to the next.
    pub number: usize,
    /// Not yet escaped.
    pub name: String,
    /// Where the host may differ from a judge, for the attempt that counts.
    pub host_caveats: Vec<String>,
    /// The attempt that counts is first.
    pub attempts: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// How many cases there are.
    pub total: usize,
    /// How many of those are kolo's own, and not the tutor's.
    own_cases: usize,
    /// Those of the attempt that counts.
    signs: Signs,
    /// Whether that attempt has no verdict because it needs another of the student's files.
    pub is_in_several_files: bool,
}

impl Grade {
    /// `entries` are what came of the student's attempts, and `row` is theirs in the gradebook.
    pub fn new(lang: Lang, row: &Row, student: &Student, entries: Vec<Entry>, plan: &Plan) -> Self {
        let with_reason = |(attempt, entry): (_, Entry)| {
            let Some(file) = missing_file(attempt, &entry) else {
                return (attempt, entry, false);
            };
            let unjudged = Entry::Unjudged {
                file: attempt.path.clone(),
                language: Some(attempt.language),
                error: lang.needs_other_file(&escape::name(&attempt.path), &escape::name(file)),
                stopped: false,
            };
            (attempt, unjudged, true)
        };
        let mut all = Vec::from_iter(student.attempts.iter().zip(entries).map(with_reason));
        all.sort_by_key(|(attempt, entry, _)| Reverse(merit(attempt, entry)));
        let mut skipped = student.skipped.clone();
        skipped.sort_by_key(|skipped| skipped.why);
        Self {
            number: row.number,
            name: row.student.clone(),
            host_caveats: Vec::new(),
            signs: all.first().map(|best| best.0.signs).unwrap_or_default(),
            is_in_several_files: all.first().is_some_and(|best| best.2),
            attempts: all.into_iter().map(|(_, entry, _)| entry).collect(),
            skipped,
            total: plan.total(),
            own_cases: plan.count,
        }
    }

    pub fn best(&self) -> Option<&Entry> {
        self.attempts.first()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.best()?.verdict()
    }

    pub fn passed(&self) -> Option<usize> {
        Some(self.best()?.report()?.passed())
    }

    /// What the student's row `earlier` becomes with this grade.
    pub(super) fn row(&self, lang: Lang, earlier: &Row) -> Row {
        let file = |entry: &Entry| escape::name(entry.file());
        let code = |entry: &Entry| entry.verdict().map_or("--", Verdict::code);
        let others = self.attempts.iter().skip(1);
        let others = others.map(|entry| format!("{} ({})", file(entry), code(entry)));
        let row = Row {
            score: Score {
                verdict: String::new(),
                passed: self.passed(),
                total: self.total,
            },
            is_absent: self.is_absent(),
            file: self.best().map(file).unwrap_or_default(),
            reason: self.reason(lang),
            other_attempts: Vec::from_iter(others).join(", "),
            caveats: self.caveats(lang),
            kept_because: String::new(),
            ..earlier.clone()
        };
        row.with_verdict(self.best())
    }

    /// Whether there is no file that is, or could hide, a program for this problem.
    pub fn is_absent(&self) -> bool {
        let is_other =
            |skipped: &Skipped| matches!(skipped.why, SkipReason::OtherProblem | SkipReason::Tool);
        self.attempts.is_empty() && self.skipped.first().is_none_or(is_other)
    }

    /// Why there is no verdict, or what could have changed it.
    pub fn reason(&self, lang: Lang) -> String {
        let unjudged = self.attempts.iter().filter_map(|entry| match entry {
            Entry::Unjudged { file, error, .. } => {
                let (file, cause) = (escape::name(file), error.lines().next().unwrap_or_default());
                Some(match cause.contains(&file) {
                    true => cause.to_owned(),
                    false => format!("{file}: {cause}"),
                })
            }
            Entry::Judged(_) => None,
        });
        // A picture or a report beside the code is no reason to doubt a verdict.
        let matters =
            |skipped: &&Skipped| self.attempts.is_empty() || skipped.why < SkipReason::Document;
        let skipped = self.skipped.iter().filter(matters);
        let skipped = skipped.map(|skipped| no_attempt(lang, Some(skipped), ""));
        match unjudged.chain(skipped).next() {
            _ if self.verdict() == Some(Verdict::Accepted) => String::new(),
            Some(cause) if self.verdict().is_some() => lang.also_not_judged(&cause),
            Some(cause) => cause,
            None if self.attempts.is_empty() => lang.no_file_found(),
            None => String::new(),
        }
    }

    /// Why another judge, another run or another file might give another verdict.
    pub fn caveats(&self, lang: Lang) -> Vec<String> {
        let Some(report) = self.best().and_then(Entry::report) else {
            return Vec::new();
        };
        let notes = report.notes.iter().filter(|note| note.is_caveat());
        let is_accepted = |entry: &&Entry| entry.verdict() == Some(Verdict::Accepted);
        let first = match self.attempts.iter().find(is_accepted) {
            Some(other) if self.verdict() != other.verdict() => {
                Some(lang.other_is_accepted(&escape::name(other.file())))
            }
            Some(_) => {
                (self.own_cases < SUITE_SIZE).then(|| lang.fewer_cases(self.own_cases, SUITE_SIZE))
            }
            None => (!self.signs.is_surely_this_problem() && !prints_a_wheel(report))
                .then(|| lang.may_be_other_problem()),
        };
        let own = first.into_iter().chain(self.host_caveats.iter().cloned());
        own.chain(notes.map(|note| lang.note(note))).collect()
    }
}

/// Why a student has no attempt, given the likeliest of their other files. Its path is shown after `wrapper`.
pub fn no_attempt(lang: Lang, skipped: Option<&Skipped>, wrapper: &str) -> String {
    match skipped {
        None => lang.no_file_found(),
        Some(skipped) if skipped.why == SkipReason::OtherProblem => lang.only_other_problems(),
        Some(skipped) => {
            let path = escape::name(&format!("{wrapper}{}", skipped.path));
            format!("{path}: {}", why(lang, skipped.why))
        }
    }
}

/// Whether it is ever right where the answer is not `!`.
fn prints_a_wheel(report: &Report) -> bool {
    let groups = [Group::ShortSpins, Group::Revisits, Group::LongSpins];
    let passes = |group| report.counts.get(group).is_some_and(|it| it.passed > 0);
    report.verdict() == Some(Verdict::Accepted) || groups.iter().any(passes)
}

/// The attempt with the greatest merit counts. Cases passed come late, as `print("!")` passes most of them.
fn merit(attempt: &Attempt, entry: &Entry) -> impl Ord + use<> {
    let (signs, verdict) = (attempt.signs, entry.verdict());
    let working = entry.report().filter(|report| prints_a_wheel(report));
    let is_accepted = verdict == Some(Verdict::Accepted);
    let is_real = working.is_some() || signs.is_program && signs.has_unknown;
    // An AC that was handed in apart, as a resubmission is, needs no name to show what it is for.
    let is_named = signs.names_this_problem || is_accepted && !signs.is_beside_named;
    let size = attempt.bytes.as_ref().map_or(0, Vec::len);
    (
        (is_real, is_real || signs.is_program, is_real && is_named),
        (verdict.is_some(), is_accepted, working.map(Report::passed)),
        (
            is_real && signs.has_impossible,
            if is_real { 0 } else { size },
        ),
        verdict != Some(Verdict::CompileError),
        working.is_some_and(|report| is_accepted && report.findings.is_empty()),
    )
}

/// The student's other file without which this one failed. kolo builds one file at a time, as a judge does.
fn missing_file<'a>(attempt: &'a Attempt, entry: &Entry) -> Option<&'a str> {
    let report = entry.report().filter(|report| report.passed() == 0)?;
    let said = match report.refusal.as_ref().map(|error| &error.refusal) {
        Some(Refusal::Said(said)) => said,
        _ => &report.counterexample.as_ref()?.outcome.stderr,
    };
    let need = attempt.needs.iter().find(|it| said.contains(&it.name))?;
    Some(&need.file)
}

/// An attempt as the engine takes it, or why it cannot be.
pub fn source(lang: Lang, attempt: &Attempt) -> Result<Source, String> {
    let path = escape::name(&attempt.path);
    let unread = |&cause| format!("{path}: {}", why(lang, cause));
    let bytes = attempt.bytes.as_ref().map_err(unread)?;
    let name = path.rsplit(['/', MAIN_SEPARATOR]).next().unwrap_or(&path);
    let mut source =
        Source::read(name, bytes, attempt.language).map_err(|_| lang.bad_notebook(&path))?;
    source.neighbours = attempt.needs.iter().map(|need| need.file.clone()).collect();
    Ok(source)
}
