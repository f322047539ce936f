//! What became of one file.

use crate::engine::report::Report;
use crate::engine::run::outcome::Verdict;
use crate::engine::source::language::Language;

pub enum Entry {
    Judged(Box<Report>),
    /// kolo could not judge it, which is no verdict.
    Unjudged {
        file: String,
        language: Option<Language>,
        error: String,
        /// Whether that is only because kolo was stopped.
        stopped: bool,
    },
}

impl Entry {
    pub fn file(&self) -> &str {
        match self {
            Self::Judged(report) => &report.file,
            Self::Unjudged { file, .. } => file,
        }
    }

    pub fn language_id(&self) -> Option<&'static str> {
        match self {
            Self::Judged(report) => Some(report.language.map_or("command", Language::id)),
            Self::Unjudged { language, .. } => language.map(Language::id),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Judged(report) => Some(report),
            Self::Unjudged { .. } => None,
        }
    }

    /// Lets go of the traced run, which is most of a report's size.
    pub fn forget_run(&mut self) {
        if let Self::Judged(report) = self {
            report.traced = None;
        }
    }

    pub fn shown_ids(&self) -> Vec<&'static str> {
        let findings = self.report().into_iter().flat_map(|one| &one.findings);
        findings.map(|finding| finding.mistake.id()).collect()
    }

    pub fn is_stopped(&self) -> bool {
        match self {
            Self::Judged(report) => report.stopped,
            Self::Unjudged { stopped, .. } => *stopped,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.report()?.verdict()
    }
}
