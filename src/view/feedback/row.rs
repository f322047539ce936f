//! A row of a class's report. It is plain text, so that it can be stored and read again by a later release.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::view::report::Entry;
use crate::view::report::text::painted;
use crate::view::style::{YELLOW, paint};
use crate::view::{Lang, escape};

/// The names of the fields are stored in feedback folders. All the text is escaped for a terminal.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// It names the row in the index, and starts the name of the page.
    pub number: usize,
    /// In a report by file, the file.
    pub student: String,
    /// Whether the name is from a class list, and the student's number there.
    pub is_listed: bool,
    pub id: String,
    pub platform_id: String,
    pub page: String,
    pub score: Score,
    /// The score before the last run that changed it.
    pub previous: Option<Score>,
    pub is_in_doubt: bool,
    /// Whether nothing was handed in for this problem.
    pub is_absent: bool,
    pub file: String,
    /// Ids, of which a later release may not know all.
    pub mistakes: Vec<String>,
    pub reason: String,
    pub other_attempts: String,
    pub caveats: Vec<String>,
    /// Why work that came later has not replaced this grade.
    pub kept_because: String,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A verdict's code, or empty.
    pub verdict: String,
    pub passed: Option<usize>,
    pub total: usize,
}

impl Score {
    pub fn cases(&self) -> String {
        String::from_iter(self.passed.map(|passed| format!("{passed}/{}", self.total)))
    }

    /// `None` if there is no verdict.
    pub fn text(&self) -> Option<String> {
        (!self.verdict.is_empty()).then(|| format!("{} {}", self.verdict, self.cases()))
    }

    pub fn words(&self, lang: Lang) -> String {
        self.text().unwrap_or_else(|| lang.without_verdict())
    }

    /// Cases passed are compared only if both scores are out of the same number.
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        let merit = |score: &Self| {
            let passed = score.passed.filter(|_| self.total == other.total);
            let is_accepted = score.verdict == Verdict::Accepted.code();
            (is_accepted, !score.verdict.is_empty(), passed)
        };
        merit(self).cmp(&merit(other))
    }
}

/// The columns that [`Row::line`] gives to these names. The few that need more get a line of their own.
pub fn name_width(names: impl Iterator<Item = String>) -> usize {
    names.map(|name| name.width()).max().unwrap_or(0).min(54)
}

pub fn title(lang: Lang, id: &str) -> String {
    let known = |mistake| format!("{} ({id})", lang.title(mistake));
    id.parse().map_or_else(|_| id.to_owned(), known)
}

impl Row {
    /// The row of one file, in a report by file.
    pub fn of_file(index: usize, entry: &Entry) -> Self {
        let row = Self {
            number: index + 1,
            student: escape::name(entry.file()),
            page: format!("#file-{}", index + 1),
            ..Self::default()
        };
        row.with_verdict(Some(entry))
    }

    pub(super) fn with_verdict(mut self, entry: Option<&Entry>) -> Self {
        let verdict = entry.and_then(Entry::verdict);
        self.score.verdict = verdict.map_or("", Verdict::code).into();
        self.is_in_doubt = entry
            .and_then(Entry::report)
            .is_some_and(Report::is_in_doubt);
        let ids = entry.into_iter().flat_map(Entry::shown_ids);
        self.mistakes = ids.map(String::from).collect();
        self
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let mut all = Verdict::VARIANTS.iter().copied();
        all.find(|verdict| verdict.code() == self.score.verdict)
    }

    pub(super) fn has_improved(&self) -> bool {
        let previous = self.previous.as_ref();
        previous.is_some_and(|previous| self.score.compare(previous).is_gt())
    }

    pub(super) fn all_caveats(&self) -> impl Iterator<Item = &str> {
        let all = [&self.kept_because].into_iter().chain(&self.caveats);
        all.map(String::as_str).filter(|caveat| !caveat.is_empty())
    }

    /// For a terminal, with `width` columns for the name. A file's row has no count of cases.
    pub fn line(&self, lang: Lang, width: usize, is_by_student: bool) -> String {
        let verdict = match self.verdict() {
            Some(verdict) => painted(verdict) + &" ".repeat(4 - verdict.code().len()),
            None => paint(YELLOW, "--") + "  ",
        };
        let gap = match width.checked_sub(self.student.width()) {
            Some(gap) => " ".repeat(gap),
            // The rest keeps to its column, on the next line.
            None => format!("\n{}", " ".repeat(5 + width)),
        };
        let ids = self.mistakes.join(", ");
        let remark = match self.verdict() {
            None if !is_by_student => lang.not_judged(),
            Some(Verdict::Accepted) if !ids.is_empty() => lang.warning_of(&ids),
            _ => ids,
        };
        let cases = String::from_iter(is_by_student.then(|| format!("{:>7}", self.score.cases())));
        let mut cells = vec![&*cases, &remark, &self.reason, &self.kept_because];
        cells.retain(|cell| !cell.is_empty());
        let line = format!("{verdict} {}{gap}  {}", self.student, cells.join("  "));
        line.trim_end().to_owned() + "\n"
    }
}
