//! Judges a class's attempts one after another, each code only once.

use std::cell::RefCell;
use std::collections::HashMap;

use kolo::engine::class::Attempt;
use kolo::engine::report::Report;
use kolo::engine::{self, Plan, Subject};
use kolo::view::Lang;
use kolo::view::feedback;
use kolo::view::report::Entry;

use crate::caveats;
use crate::host::{Browser, Halt};
use crate::source::runs_here;

/// What came of an attempt. It has no words yet, as the page's language may change.
pub type Judged = Result<Report, Halt>;

pub fn plan() -> Plan {
    Plan {
        runs_all: true,
        ..Plan::default()
    }
}

/// The reports so far, by each source's identity. They are kept when the rule changes.
#[derive(Default)]
pub struct Reports(RefCell<HashMap<String, Report>>);

impl Reports {
    /// `None` for an attempt that has an [`obstacle`].
    pub async fn judge(&self, host: &Browser, attempt: &Attempt) -> Option<Judged> {
        let source = feedback::source(Lang::En, attempt).ok();
        let source = source.filter(|_| runs_here(attempt.language))?;
        let known = self.0.borrow().get(&source.identity()).cloned();
        let mut report = match known {
            Some(report) => report,
            None => {
                let mut report = Report::new(String::new(), Some(attempt.language), plan().limits);
                let subject = Subject::Source(&source.nameless());
                if let Err(halt) =
                    engine::judge(host, subject, &plan(), &mut report, &mut |_| {}).await
                {
                    return Some(Err(halt));
                }
                self.0
                    .borrow_mut()
                    .insert(source.identity(), report.clone());
                report
            }
        };
        report.rename(&source.name, &source.users_name);
        report.file.clone_from(&attempt.path);
        Some(Ok(report))
    }
}

/// Why the page cannot judge it, where that is known beforehand.
pub fn obstacle(lang: Lang, attempt: &Attempt) -> Option<String> {
    let needs_command =
        || (!runs_here(attempt.language)).then(|| lang.needs_command(attempt.language.name()));
    feedback::source(lang, attempt).err().or_else(needs_command)
}

/// Whether trying again could give it a verdict.
pub fn is_cut_short(judged: &Option<Judged>) -> bool {
    matches!(
        judged,
        Some(Err(Halt::Stopped | Halt::Download | Halt::Stalled))
    )
}

pub fn entry(lang: Lang, attempt: &Attempt, judged: &Option<Judged>) -> Entry {
    let error = match judged {
        Some(Ok(report)) => return Entry::Judged(Box::new(report.clone())),
        Some(Err(Halt::Download | Halt::Stalled)) => lang.class_download_failed(),
        Some(Err(halt)) => caveats::halt(lang, halt),
        None => obstacle(lang, attempt).unwrap_or_default(),
    };
    Entry::Unjudged {
        file: attempt.path.clone(),
        language: Some(attempt.language),
        error,
        stopped: is_cut_short(judged),
    }
}
