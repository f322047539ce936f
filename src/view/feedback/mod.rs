//! A class by student: each one's grade, their own page, and the tutor's index.

mod index;
mod roster;
mod sheet;
mod skipped;
mod student;

pub use index::{index, index_page};
pub use roster::{Sorting, handed_in, reading_names, roster_text, rules_text};
pub use sheet::{grades_csv, judged_files};
pub use skipped::{left_out, skipped_text, why};
pub use student::{student, student_page};

use std::path::MAIN_SEPARATOR;

use unicode_width::UnicodeWidthStr;

use super::report::Entry;
use super::report::class::{self, verdict_cell};
use super::style::{YELLOW, paint};
use super::{Lang, escape};
use crate::engine::Plan;
use crate::engine::cases::suite;
use crate::engine::class::{Attempt, Reading, SkipReason, Skipped, Student};
use crate::engine::note::Note;
use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::engine::source::Source;

/// The names in a feedback folder, besides the students' pages.
pub const GRADES: &str = "grades.csv";
pub const INDEX: &str = "index.html";

pub struct Grade {
    /// The place in the class, from 1.
    pub number: usize,
    /// Not yet escaped.
    pub name: String,
    pub platform_id: String,
    /// The class's readings, if they disagree about this student.
    pub doubt: Vec<Reading>,
    /// Where the host may differ from a judge, for the attempt that counts.
    pub host_caveats: Vec<String>,
    /// The attempt that counts is first.
    pub attempts: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// How many cases there are.
    pub total: usize,
    /// How many of those are kolo's own, and not the tutor's.
    own_cases: usize,
}

impl Grade {
    /// Of attempts that are as good as each other, the first counts.
    pub fn new(number: usize, student: &Student, mut attempts: Vec<Entry>, plan: &Plan) -> Self {
        let merit = |report: &Report| {
            let verdict = report.verdict();
            let is_accepted = verdict == Some(Verdict::Accepted);
            (
                is_accepted,
                report.passed(),
                verdict != Some(Verdict::CompileError),
                is_accepted && report.findings.is_empty(),
            )
        };
        attempts.sort_by_key(|entry| std::cmp::Reverse(entry.report().map(merit)));
        let mut skipped = student.skipped.clone();
        skipped.sort_by_key(|skipped| skipped.why);
        Self {
            number,
            name: student.name.clone(),
            platform_id: student.platform_id.clone(),
            doubt: student.doubt.clone(),
            host_caveats: Vec::new(),
            attempts,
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

    fn passed(&self) -> Option<usize> {
        Some(self.best()?.report()?.passed())
    }

    fn score(&self) -> String {
        self.passed()
            .map(|passed| format!("{passed}/{}", self.total))
            .unwrap_or_default()
    }

    /// Its path in the feedback folder. The number keeps it apart from every other page, and from
    /// the names that Windows reserves.
    pub fn page(&self) -> String {
        let name = escape::name(&self.name);
        let words: Vec<&str> = name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join("-").chars().take(40).collect();
        format!("students/{:03}-{name}.html", self.number)
    }

    /// Why there is no verdict, or what could have changed it.
    pub fn reason(&self, lang: Lang) -> String {
        let unjudged = self.attempts.iter().filter_map(|entry| match entry {
            Entry::Unjudged { file, error, .. } => {
                let (file, cause) = (escape::name(file), error.lines().next().unwrap_or_default());
                Some(if cause.contains(&file) {
                    cause.to_owned()
                } else {
                    format!("{file}: {cause}")
                })
            }
            Entry::Judged(_) => None,
        });
        // A picture or a report beside the code is no reason to doubt a verdict.
        let matters =
            |skipped: &&Skipped| self.attempts.is_empty() || skipped.why < SkipReason::Document;
        let skipped = self.skipped.iter().filter(matters);
        let skipped = skipped.map(|skipped| match skipped.why {
            SkipReason::OtherProblem => lang.only_other_problems(),
            cause => format!("{}: {}", escape::name(&skipped.path), why(lang, cause)),
        });
        match unjudged.chain(skipped).next() {
            _ if self.verdict() == Some(Verdict::Accepted) => String::new(),
            Some(cause) if self.verdict().is_some() => lang.also_not_judged(&cause),
            Some(cause) => cause,
            None if self.attempts.is_empty() => lang.nothing_handed_in(),
            None => String::new(),
        }
    }

    /// Why another judge, or another run, might give another verdict.
    fn caveats(&self, lang: Lang) -> Vec<String> {
        use Note::*;
        let report = self.best().and_then(Entry::report);
        let notes = report.into_iter().flat_map(|report| &report.notes);
        let notes = notes.filter(|note| {
            matches!(
                note,
                Starved
                    | NotRepeatable
                    | Met(_)
                    | NarrowTypes
                    | NewerStandard(_)
                    | OldC { .. }
                    | OnlyAsCpp
                    | ReadsAFile(_)
            )
        });
        let all = suite().len();
        let is_short = self.verdict() == Some(Verdict::Accepted) && self.own_cases < all;
        let short = is_short.then(|| lang.fewer_cases(self.own_cases, all));
        let own = short.into_iter().chain(self.host_caveats.iter().cloned());
        own.chain(notes.map(|note| lang.note(note))).collect()
    }

    /// Its row in a terminal, with `width` columns for the name.
    pub fn row(&self, lang: Lang, width: usize) -> String {
        let name = escape::name(&self.name);
        let gap = " ".repeat(width.saturating_sub(name.width()));
        let remark = self
            .best()
            .filter(|best| best.verdict().is_some())
            .map(|best| best.remark(lang));
        let doubt = (!self.doubt.is_empty()).then(|| paint(YELLOW, &lang.row_in_doubt()));
        let remarks = [doubt, remark, Some(self.reason(lang))]
            .into_iter()
            .flatten();
        let remarks: Vec<String> = remarks.filter(|remark| !remark.is_empty()).collect();
        let row = format!(
            "{} {name}{gap}  {:>7}  {}",
            verdict_cell(self.verdict()),
            self.score(),
            remarks.join("  ")
        );
        row.trim_end().to_owned() + "\n"
    }

    /// Lets go of the traced runs, which only the student's own page shows.
    pub fn forget_runs(&mut self) {
        self.attempts.iter_mut().for_each(Entry::forget_run);
    }
}

/// An attempt as the engine takes it, or why it cannot be.
pub fn source(lang: Lang, attempt: &Attempt) -> Result<Source, String> {
    let path = escape::name(&attempt.path);
    let bytes = attempt
        .bytes
        .as_ref()
        .map_err(|&cause| format!("{path}: {}", why(lang, cause)))?;
    let name = path
        .rsplit(['/', MAIN_SEPARATOR])
        .next()
        .unwrap_or_default();
    let mut source =
        Source::read(name, bytes, attempt.language).map_err(|_| lang.bad_notebook(&path))?;
    source.neighbours.clone_from(&attempt.neighbours);
    Ok(source)
}

fn tally(lang: Lang, grades: &[Grade]) -> String {
    let tally = lang.student_tally(
        grades.len(),
        &class::counts(lang, grades.iter().map(Grade::verdict)),
    );
    class::marked_if_cut(lang, tally, grades.iter().flat_map(|grade| &grade.attempts))
}

/// Only the attempt that counts enters them.
fn groups(lang: Lang, grades: &[Grade]) -> Vec<class::MistakeGroup> {
    class::groups(lang, grades.iter().map(|grade| grade.best()?.report()))
}

/// What follows the rows in a terminal.
pub fn summary(lang: Lang, grades: &[Grade]) -> String {
    class::summary_of(lang, &tally(lang, grades), &groups(lang, grades), |index| {
        &grades[index].name
    })
}
