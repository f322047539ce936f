//! A tutor's zip: its roster, its students graded one by one, and the table and files that come of it.

mod judge;
mod roster;

use std::cell::RefCell;
use std::io::{Cursor, Write};
use std::rc::Rc;

use kolo::engine::class::{
    self, Choice, Class, Gathered, Rule, Rules, SkipReason, Top, Zip, tell_apart,
};
use kolo::view::feedback::{self, GRADES, Grade, INDEX, Sorting};
use kolo::view::page::prose;
use kolo::view::{Lang, escape};
use wasm_bindgen::prelude::*;
use zip::write::SimpleFileOptions;

use crate::host::{Browser, Machine};
use crate::session::Listener;
use crate::{caveats, lang};
use judge::{Judged, Reports, entry, is_cut_short, plan};

/// The page holds the zip in memory, twice.
const MOST_MIB: u64 = 256;

#[wasm_bindgen]
pub fn most_zip_bytes() -> usize {
    (MOST_MIB << 20) as usize
}

#[wasm_bindgen]
pub fn discard_class_label(tag: &str) -> String {
    lang(tag).discard_class()
}

/// What was dropped on the page.
#[wasm_bindgen]
pub struct Upload {
    name: String,
    gathered: Result<Gathered, Refusal>,
    reports: Rc<Reports>,
}

enum Refusal {
    TooLarge,
    Several,
    NotOpened(SkipReason),
}

#[wasm_bindgen]
impl Upload {
    /// `name` is the first of `count` files. No `bytes` stands for more than `most_zip_bytes()`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, bytes: Option<Vec<u8>>, count: usize) -> Self {
        let rules = Rules {
            is_by_student: true,
            language: None,
            choose: &|_| Choice::Wanted,
            spool: || Ok(Box::new(Cursor::new(Vec::new()))),
        };
        let gather = |bytes| {
            Gathered::new(
                &mut Zip::open(Box::new(Cursor::new(bytes)))?,
                name,
                Top::Students,
                &rules,
            )
        };
        let gathered = match bytes {
            _ if count > 1 => Err(Refusal::Several),
            _ if class::is_archive(name) && !class::is_zip(name) => {
                Err(Refusal::NotOpened(SkipReason::OtherArchive))
            }
            Some(bytes) => gather(bytes).map_err(Refusal::NotOpened),
            None => Err(Refusal::TooLarge),
        };
        Self {
            name: name.to_owned(),
            gathered,
            reports: Rc::default(),
        }
    }

    /// Why it is no class, as HTML.
    pub fn trouble(&self, tag: &str) -> Option<String> {
        let lang = lang(tag);
        Some(prose(match self.gathered.as_ref().err()? {
            Refusal::TooLarge => lang.zip_too_large(MOST_MIB),
            Refusal::Several => lang.one_zip_only(),
            Refusal::NotOpened(why) => format!(
                "{}: {}",
                escape::name(&self.name),
                feedback::why(lang, *why)
            ),
        }))
    }

    /// Its class by the tutor's rule, or by kolo's own if that is empty.
    pub fn sort(&self, rule: &str) -> Grading {
        let rule = Some(rule.trim())
            .filter(|rule| !rule.is_empty())
            .map(Rule::new);
        let (mut class, if_empty): (_, fn(Lang) -> String) = match (&self.gathered, &rule) {
            (Ok(gathered), None) => (gathered.sort(None), Lang::no_students),
            (Ok(gathered), Some(Some(rule))) => {
                (gathered.sort(Some(rule)), Lang::rule_fits_nothing)
            }
            _ => (Class::default(), Lang::bad_rule),
        };
        tell_apart(&mut class.students);
        Grading {
            class,
            if_empty,
            results: RefCell::default(),
            reports: self.reports.clone(),
        }
    }
}

#[wasm_bindgen]
pub struct Grading {
    class: Class,
    /// Why there is no student.
    if_empty: fn(Lang) -> String,
    /// For each student so far, what came of each attempt.
    results: RefCell<Vec<Vec<Option<Judged>>>>,
    reports: Rc<Reports>,
}

#[wasm_bindgen]
impl Grading {
    /// Goes on from where it was cut short, and calls `listener` after each student.
    pub async fn grade(&self, machine: Machine, listener: Listener) {
        let host = Browser {
            machine,
            is_judging: true,
        };
        let done = self
            .results
            .borrow()
            .iter()
            .take_while(|one| !one.iter().any(is_cut_short))
            .count();
        self.results.borrow_mut().truncate(done);
        for student in &self.class.students[done..] {
            let mut results = Vec::new();
            for attempt in &student.attempts {
                results.push(self.reports.judge(&host, attempt).await);
            }
            self.results.borrow_mut().push(results);
            listener.call();
        }
    }

    pub fn progress(&self) -> f64 {
        self.results.borrow().len() as f64 / self.class.students.len().max(1) as f64
    }

    /// Whether it was stopped, or a download failed.
    pub fn is_cut_short(&self) -> bool {
        self.results.borrow().iter().flatten().any(is_cut_short)
    }

    /// The count is of students who have a verdict, and no attempt still to judge.
    pub fn status(&self, tag: &str) -> String {
        let results = self.results.borrow();
        let is_graded = |one: &&Vec<_>| {
            !one.iter().any(is_cut_short) && one.iter().flatten().any(Result::is_ok)
        };
        lang(tag).grading(
            results.iter().filter(is_graded).count(),
            self.class.students.len(),
        )
    }

    /// Why there is nobody to grade. This and the next three are HTML.
    pub fn trouble(&self, tag: &str) -> Option<String> {
        self.class
            .students
            .is_empty()
            .then(|| prose((self.if_empty)(lang(tag))))
    }

    pub fn readings(&self, tag: &str) -> String {
        roster::readings(lang(tag), &self.class)
    }

    pub fn roster(&self, tag: &str) -> String {
        roster::roster(lang(tag), &self.class)
    }

    pub fn table(&self, tag: &str) -> String {
        feedback::index(
            lang(tag),
            &self.grades(lang(tag)),
            &self.class.skipped,
            &[],
            false,
        )
    }

    pub fn student(&self, tag: &str, number: usize) -> Option<StudentView> {
        let (lang, grade) = (lang(tag), self.grade_of(lang(tag), number.checked_sub(1)?)?);
        Some(StudentView {
            name: escape::name(&grade.name),
            html: feedback::student(lang, &grade),
            file: class::file_name(&grade.page()).to_owned(),
            page: feedback::student_page(lang, &grade),
        })
    }

    pub fn csv(&self, tag: &str) -> String {
        feedback::grades_csv(lang(tag), &self.grades(lang(tag)))
    }

    /// What the command's `--feedback` writes, as a zip.
    pub fn zip(&self, tag: &str) -> Option<Vec<u8>> {
        let (lang, grades) = (lang(tag), self.grades(lang(tag)));
        let sorting = Sorting {
            source: String::new(),
            readings: self.class.readings.clone(),
        };
        let own = [
            (GRADES.to_owned(), feedback::grades_csv(lang, &grades)),
            (
                INDEX.to_owned(),
                feedback::index_page(lang, &grades, &self.class.skipped, &[sorting]),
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
    fn grades(&self, lang: Lang) -> Vec<Grade> {
        (0..)
            .map_while(|index| self.grade_of(lang, index))
            .collect()
    }

    fn grade_of(&self, lang: Lang, index: usize) -> Option<Grade> {
        let (student, results) = (self.class.students.get(index)?, self.results.borrow());
        let entries = student.attempts.iter().zip(results.get(index)?);
        let entries = entries
            .map(|(attempt, judged)| entry(lang, attempt, judged))
            .collect();
        let mut grade = Grade::new(index + 1, student, entries, &plan());
        let report = grade.best().and_then(|best| best.report());
        if let Some((language, verdict)) = report.and_then(|one| one.language.zip(one.verdict())) {
            grade.host_caveats = caveats::differences(lang, language, verdict);
        }
        Some(grade)
    }
}
