//! A tutor's zip: its roster, its students graded one by one, and the table and files that come of it.

mod judge;
mod roster;

use std::cell::RefCell;
use std::io::{Cursor, Write};
use std::rc::Rc;

use askama::filters::{Html, escape as escape_html};
use kolo::engine::class::{
    self, BadRoster, Choice, Class, FEEDBACK_MARK, Gathered, Roster, Rule, Rules, SkipReason, Zip,
};
use kolo::view::feedback::{self, Grade, Gradebook, Row, Update};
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

/// The zip that was dropped on the page.
#[wasm_bindgen]
pub struct Upload {
    name: String,
    /// `None` until there is a zip.
    bytes: Result<Option<Rc<[u8]>>, Trouble>,
    reports: Rc<Reports>,
}

/// Why there is no class.
#[derive(Clone)]
enum Trouble {
    /// With words of kolo's alone.
    Plain(fn(Lang) -> String),
    NotOpened(String, SkipReason),
    List(BadRoster),
}

#[wasm_bindgen]
impl Upload {
    /// `name` is the first of `count` files. No `bytes` stands for more than `most_zip_bytes()`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Option<Vec<u8>>, count: usize) -> Self {
        let bytes = match bytes {
            _ if count > 1 => Err(Trouble::Plain(Lang::one_zip_only)),
            _ if class::is_archive(&name) && !class::is_zip(&name) => {
                Err(Trouble::NotOpened(name.clone(), SkipReason::OtherArchive))
            }
            Some(bytes) => Ok(Some(bytes.into())),
            None => Err(Trouble::Plain(|lang| lang.zip_too_large(MOST_MIB))),
        };
        Self {
            name,
            bytes,
            reports: Rc::default(),
        }
    }

    /// For checking a class list that comes before its zip.
    pub fn empty() -> Self {
        Self {
            name: String::new(),
            bytes: Ok(None),
            reports: Rc::default(),
        }
    }

    /// Its class, by the tutor's rule unless that is empty, and by the class list if there is one.
    pub fn sort(&self, rule: &str, list: Option<Vec<u8>>) -> Grading {
        let sorted = self.class(rule, list);
        let trouble = sorted.as_ref().err().cloned();
        let (class, roster) = sorted.unwrap_or_default();
        Grading {
            class,
            roster,
            trouble,
            results: RefCell::default(),
            reports: self.reports.clone(),
        }
    }
}

impl Upload {
    /// The zip is read afresh, as the class list may settle the encoding of its names.
    fn class(&self, rule: &str, list: Option<Vec<u8>>) -> Result<(Class, Option<Roster>), Trouble> {
        let roster = list.map(|bytes| Roster::read(&bytes).map_err(Trouble::List));
        let roster = roster.transpose()?;
        let pattern = Rule::new(rule);
        if pattern.is_none() && !rule.is_empty() {
            return Err(Trouble::Plain(Lang::bad_rule));
        }
        let rules = Rules {
            is_by_student: true,
            pattern: pattern.as_ref(),
            roster: roster.as_ref(),
            language: None,
            choose: &|_| Choice::Wanted,
            spool: || Ok(Box::new(Cursor::new(Vec::new()))),
        };
        let Some(bytes) = self.bytes.clone()? else {
            return Ok((class::sort(Vec::new(), &rules), roster));
        };
        let gather =
            |mut zip| Gathered::new(&mut zip, &self.name, format!("{}/", self.name), &rules);
        let gathered = Zip::open(Cursor::new(bytes)).and_then(gather);
        let gathered = gathered.map_err(|why| Trouble::NotOpened(self.name.clone(), why))?;
        match class::sort(vec![gathered], &rules) {
            class if !class.students.is_empty() => Ok((class, roster)),
            _ if pattern.is_some() => Err(Trouble::Plain(Lang::rule_fits_nothing)),
            _ => Err(Trouble::Plain(Lang::no_students)),
        }
    }
}

#[wasm_bindgen]
pub struct Grading {
    class: Class,
    roster: Option<Roster>,
    trouble: Option<Trouble>,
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
        let is_cut = |one: &Vec<_>| one.iter().any(is_cut_short);
        let first_cut = self.results.borrow().iter().position(is_cut);
        let done = first_cut.unwrap_or(self.results.borrow().len());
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
        let graded = results.iter().filter(is_graded).count();
        lang(tag).grading(graded, self.class.students.len())
    }

    /// The rule that makes each folder one person's, if some folder's programs have a row each.
    pub fn joining_rule(&self) -> Option<String> {
        self.class.joining_rule()
    }

    /// Why there is no class. This and the next three are HTML.
    pub fn trouble(&self, tag: &str) -> Option<String> {
        let lang = lang(tag);
        Some(match self.trouble.as_ref()? {
            Trouble::Plain(words) => prose(words(lang)),
            Trouble::List(why) => prose(feedback::bad_roster(lang, *why)),
            Trouble::NotOpened(name, why) => {
                let Ok(name) = escape_html(escape::name(name), Html);
                format!("{name}: {}", prose(feedback::why(lang, *why)))
            }
        })
    }

    pub fn notes(&self, tag: &str) -> String {
        roster::notes(lang(tag), &self.class, self.roster.as_ref())
    }

    pub fn roster(&self, tag: &str) -> String {
        roster::roster(lang(tag), &self.class)
    }

    pub fn table(&self, tag: &str) -> String {
        feedback::index(lang(tag), &self.book(lang(tag), |_, _| {}), &self.class)
    }

    pub fn student(&self, tag: &str, number: usize) -> Option<StudentView> {
        let (lang, index) = (lang(tag), number.checked_sub(1)?);
        let row = self.update(lang).rows.into_iter().nth(index)?;
        let grade = self.grade_of(lang, index, &row)?;
        Some(StudentView {
            html: feedback::student(lang, &grade),
            file: class::file_name(&row.page).to_owned(),
            page: feedback::student_page(lang, &grade),
            name: row.student,
        })
    }

    pub fn csv(&self, tag: &str) -> String {
        feedback::grades_csv(&self.book(lang(tag), |_, _| {}).rows)
    }

    pub fn lesson(&self, tag: &str) -> String {
        feedback::lesson_page(lang(tag), &self.book(lang(tag), |_, _| {}).rows)
    }

    /// What the command's `--feedback` writes, as a zip. The command can grade late work into it.
    pub fn zip(&self, tag: &str) -> Option<Vec<u8>> {
        let (lang, mut zip) = (lang(tag), zip::ZipWriter::new(Cursor::new(Vec::new())));
        let (mut mark, mut is_whole) = (String::new(), true);
        let mut write = |path: &str, text: &str| {
            let started = zip.start_file(path, SimpleFileOptions::default());
            is_whole &= started.is_ok() && zip.write_all(text.as_bytes()).is_ok();
            format!("{:08x} {path}\n", crc32fast::hash(text.as_bytes()))
        };
        let book = self.book(lang, |row, grade| {
            mark += &write(&row.page, &feedback::student_page(lang, grade))
        });
        for (path, text) in feedback::class_files(lang, &book, &self.class) {
            mark += &write(path, &text);
        }
        write(FEEDBACK_MARK, &mark);
        is_whole.then_some(zip.finish().ok()?.into_inner())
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
    fn update(&self, lang: Lang) -> Update {
        let roster = self.roster.as_ref();
        Update::new(lang, Gradebook::default(), &self.class, roster)
    }

    /// Of the students who have been graded so far, each of whom `each` is shown.
    fn book(&self, lang: Lang, mut each: impl FnMut(&Row, &Grade)) -> Gradebook {
        let mut update = self.update(lang);
        update.rows.truncate(self.results.borrow().len());
        for index in 0..update.rows.len() {
            if let Some(grade) = self.grade_of(lang, index, &update.rows[index]) {
                update.enter(lang, index, &grade);
                each(&update.rows[index], &grade);
            }
        }
        update.finish().0
    }

    fn grade_of(&self, lang: Lang, index: usize, row: &Row) -> Option<Grade> {
        let (student, results) = (self.class.students.get(index)?, self.results.borrow());
        let entries = student.attempts.iter().zip(results.get(index)?);
        let entries = Vec::from_iter(entries.map(|(attempt, judged)| entry(lang, attempt, judged)));
        let mut grade = Grade::new(lang, row, student, entries, &plan());
        let report = grade.best().and_then(|best| best.report());
        if let Some((language, verdict)) = report.and_then(|one| one.language.zip(one.verdict())) {
            grade.host_caveats = caveats::differences(lang, language, verdict);
        }
        Some(grade)
    }
}
