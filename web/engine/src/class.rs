//! A tutor's zip: its students, graded one by one, and the table and files that come of it.

use std::cell::RefCell;
use std::io::{Cursor, Write};

use kolo::engine::class::{Attempt, Choice, Class, Rules, SkipReason, Top, Zip, tell_apart};
use kolo::engine::report::Report;
use kolo::engine::{self, Plan, Subject};
use kolo::view::feedback::{self, GRADES, Grade, INDEX};
use kolo::view::page::prose;
use kolo::view::report::Entry;
use kolo::view::{Lang, escape};
use wasm_bindgen::prelude::*;
use zip::write::SimpleFileOptions;

use crate::host::{Browser, Halt, Machine};
use crate::session::Listener;
use crate::source::runs_here;
use crate::{caveats, lang};

/// The page holds the zip in memory, twice.
const MOST_MIB: u64 = 256;

#[wasm_bindgen]
pub fn most_zip_bytes() -> usize {
    (MOST_MIB << 20) as usize
}

#[wasm_bindgen]
pub fn is_zip(name: &str) -> bool {
    engine::class::is_zip(name)
}

#[wasm_bindgen]
pub struct Grading {
    name: String,
    /// `None` if the zip is too large for the page.
    class: Option<Result<Class, SkipReason>>,
    /// For each student so far, what came of each attempt.
    results: RefCell<Vec<Vec<Result<Report, Lack>>>>,
}

/// Why an attempt has no report. It has no words yet, as the page's language may change.
enum Lack {
    Unread,
    NeedsCommand,
    Halted(Halt),
}

fn plan() -> Plan {
    Plan {
        runs_all: true,
        ..Plan::default()
    }
}

#[wasm_bindgen]
impl Grading {
    /// No `bytes` stands for more than `most_zip_bytes()`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, bytes: Option<Vec<u8>>) -> Self {
        let rules = Rules {
            is_by_student: true,
            language: None,
            choose: &|_| Choice::Wanted,
            spool: || Ok(Box::new(Cursor::new(Vec::new()))),
        };
        let gather = |bytes| {
            let mut zip = Zip::open(Box::new(Cursor::new(bytes)))?;
            let mut class = Class::gather(&mut zip, name, Top::Students, &rules)?;
            tell_apart(&mut class.students);
            Ok(class)
        };
        Self {
            name: name.to_owned(),
            class: bytes.map(gather),
            results: RefCell::default(),
        }
    }

    /// Calls `listener` after each student.
    pub async fn grade(&self, machine: Machine, listener: Listener) {
        let host = Browser {
            machine,
            is_judging: true,
        };
        for student in self.class().into_iter().flat_map(|class| &class.students) {
            let mut results = Vec::new();
            for attempt in &student.attempts {
                results.push(judge(&host, attempt).await);
            }
            self.results.borrow_mut().push(results);
            listener.call();
        }
    }

    pub fn progress(&self) -> f64 {
        self.results.borrow().len() as f64 / self.size().max(1) as f64
    }

    pub fn status(&self, tag: &str) -> String {
        lang(tag).grading(self.results.borrow().len(), self.size())
    }

    /// Why there is no class, as HTML.
    pub fn trouble(&self, tag: &str) -> Option<String> {
        let lang = lang(tag);
        let words = match &self.class {
            None => lang.zip_too_large(MOST_MIB),
            Some(Err(why)) => format!(
                "{}: {}",
                escape::name(&self.name),
                feedback::why(lang, *why)
            ),
            Some(Ok(_)) if self.size() == 0 => lang.no_students(),
            Some(Ok(_)) => return None,
        };
        Some(prose(words))
    }

    /// HTML.
    pub fn table(&self, tag: &str) -> String {
        let skipped = self.class().map_or(&[][..], |class| &class.skipped);
        feedback::index(lang(tag), &self.grades(lang(tag)), skipped)
    }

    pub fn student(&self, tag: &str, number: usize) -> Option<StudentView> {
        let (lang, grade) = (lang(tag), self.grade_of(lang(tag), number.checked_sub(1)?)?);
        Some(StudentView {
            name: escape::name(&grade.name),
            html: feedback::student(lang, &grade),
            file: engine::class::file_name(&grade.page()).to_owned(),
            page: feedback::student_page(lang, &grade),
        })
    }

    pub fn csv(&self, tag: &str) -> String {
        feedback::grades_csv(lang(tag), &self.grades(lang(tag)))
    }

    /// What the command's `--feedback` writes, as a zip.
    pub fn zip(&self, tag: &str) -> Option<Vec<u8>> {
        let (lang, grades) = (lang(tag), self.grades(lang(tag)));
        let own = [
            (GRADES.to_owned(), feedback::grades_csv(lang, &grades)),
            (
                INDEX.to_owned(),
                feedback::index_page(lang, &grades, &self.class()?.skipped),
            ),
        ];
        let pages = grades
            .iter()
            .map(|grade| (grade.page(), feedback::student_page(lang, grade)));
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in own.into_iter().chain(pages) {
            zip.start_file(path, SimpleFileOptions::default()).ok()?;
            zip.write_all(text.as_bytes()).ok()?;
        }
        Some(zip.finish().ok()?.into_inner())
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct StudentView {
    pub name: String,
    pub html: String,
    /// The page to download, and its name.
    pub page: String,
    pub file: String,
}

impl Grading {
    fn class(&self) -> Option<&Class> {
        self.class.as_ref()?.as_ref().ok()
    }

    fn size(&self) -> usize {
        self.class().map_or(0, |class| class.students.len())
    }

    fn grades(&self, lang: Lang) -> Vec<Grade> {
        (0..)
            .map_while(|index| self.grade_of(lang, index))
            .collect()
    }

    fn grade_of(&self, lang: Lang, index: usize) -> Option<Grade> {
        let (student, results) = (self.class()?.students.get(index)?, self.results.borrow());
        let entries = student.attempts.iter().zip(results.get(index)?);
        let entries = entries
            .map(|(attempt, result)| entry(lang, attempt, result))
            .collect();
        Some(Grade::new(
            index + 1,
            student.name.clone(),
            entries,
            student.skipped.clone(),
            plan().total(),
        ))
    }
}

async fn judge(host: &Browser, attempt: &Attempt) -> Result<Report, Lack> {
    let source = feedback::source(Lang::En, attempt).map_err(|_| Lack::Unread)?;
    if !runs_here(attempt.language) {
        return Err(Lack::NeedsCommand);
    }
    let mut report = Report::new(attempt.path.clone(), Some(attempt.language), plan().limits);
    let judged = engine::judge(
        host,
        Subject::Source(&source),
        &plan(),
        &mut report,
        &mut |_| {},
    )
    .await;
    judged.map(|()| report).map_err(Lack::Halted)
}

fn entry(lang: Lang, attempt: &Attempt, result: &Result<Report, Lack>) -> Entry {
    let error = match result {
        Ok(report) => return Entry::Judged(Box::new(report.clone())),
        Err(Lack::Unread) => feedback::source(lang, attempt).err().unwrap_or_default(),
        Err(Lack::NeedsCommand) => lang.needs_command(attempt.language.name()),
        Err(Lack::Halted(halt)) => caveats::halt(lang, halt),
    };
    Entry::Unjudged {
        file: attempt.path.clone(),
        language: Some(attempt.language),
        error,
        stopped: matches!(result, Err(Lack::Halted(Halt::Stopped))),
    }
}
