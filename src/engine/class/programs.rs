//! Which of a student's files are attempts at this problem, and which are tests or other problems'.

use super::kinds::{self, PROBLEM_NUMBER};
use super::{Attempt, SkipReason, Skipped, Student};
use crate::engine::source::language::Language::{JavaScript, Python};

/// What an attempt's path and text say of it.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub names_this_problem: bool,
    pub(super) names_another: bool,
    /// Whether a file that was handed in with it is named for this problem.
    pub is_beside_named: bool,
    /// Whether it has a `?` to print, and a `!`. A solution needs both.
    pub has_unknown: bool,
    pub has_impossible: bool,
    /// Whether it has a place to start, and reads the input.
    pub is_program: bool,
    /// Whether it is a script that is written both to be imported and to be run.
    pub(super) runs_alone: bool,
    pub(super) is_test: bool,
    pub(super) is_helper: bool,
}

impl Signs {
    /// `title` is the attempt's path without the student's name. `is_id` says which numbers are students'.
    pub(super) fn of(attempt: &Attempt, title: &str, is_id: impl Fn(&str) -> bool) -> Self {
        let (title, text) = (title.to_lowercase(), attempt.text());
        let has = |phrases| kinds::has_any(&text, phrases);
        let numbers = Vec::from_iter(title.split(|c: char| !c.is_ascii_digit()));
        let mut words = title.split(|c: char| !c.is_alphabetic());
        let is_title = |it: &str| it.ends_with("wheel") || it == "kolo" || it.starts_with("바퀴");
        let is_titled = words.any(is_title) || title.contains("행운의바퀴");
        let is_date = |it: &str| it.starts_with('0') || matches!(it.parse(), Ok(2020..2040));
        let is_problem = |it: &&str| matches!(it.len(), 4 | 5) && !is_date(it) && !is_id(it);
        let can_start = matches!(attempt.language, Python | JavaScript) || has("main");
        let is_program = attempt.bytes.is_err() || can_start && kinds::reads_input(&text);
        let frameworks =
            "unittest|pytest|def test|junit|gtest|catch2|node:test|describe(|testing.T";
        let is_check = has("subprocess|child_process|ProcessBuilder")
            || has(frameworks) && title.contains("test");
        Self {
            names_this_problem: is_titled || numbers.contains(&PROBLEM_NUMBER),
            names_another: numbers.iter().any(is_problem),
            has_unknown: has("'?|\"?"),
            has_impossible: has("'!|\"!") || attempt.bytes.is_err(),
            is_program,
            runs_alone: is_program && has("__main__|require.main"),
            // Beginners call their solution `test.py`, and some put tests into it.
            is_test: is_check && !has("input()|stdin.read|open(0|scanf|cin >>|(System.in"),
            ..Self::default()
        }
    }

    /// What is true of a helper is true of the program that uses it.
    pub(super) fn add(&mut self, helper: Self) {
        self.names_this_problem |= helper.names_this_problem;
        self.has_unknown |= helper.has_unknown;
        self.has_impossible |= helper.has_impossible;
        self.is_program |= helper.is_program || helper.has_a_mark();
    }

    pub(super) fn has_a_mark(&self) -> bool {
        self.has_unknown || self.has_impossible
    }

    /// Other problems print a `?` or a `!` too, but hardly any print both.
    pub fn is_surely_this_problem(&self) -> bool {
        self.names_this_problem || self.has_unknown && self.has_impossible
    }

    fn is_likely(&self) -> bool {
        self.is_surely_this_problem() || self.has_a_mark() && !self.names_another
    }
}

/// Leaves a student with only their attempts at this problem. A row for each file leaves out less than a grade does.
pub fn sift(student: &mut Student, is_by_student: bool) {
    let all = student.attempts.iter().map(|attempt| attempt.signs);
    let all = Vec::from_iter(all.filter(|it| !it.is_test && !it.is_helper));
    let has_named = all.iter().any(|it| it.names_this_problem);
    // A file with no sign of this problem is taken for an unfinished attempt only if there is no other program.
    let has_other = all.iter().filter(|it| it.is_program).count() > 1
        || all.iter().any(|it| it.is_likely() && it.is_program)
        || all.iter().any(|it| !it.is_likely() && it.names_another);
    for attempt in std::mem::take(&mut student.attempts) {
        let (signs, path) = (attempt.signs, attempt.path.clone());
        let is_other = match is_by_student {
            true => has_other && !signs.is_likely(),
            false => has_named && !signs.names_this_problem && !signs.has_a_mark(),
        };
        let why = (signs.is_test.then_some(SkipReason::Test))
            .or((signs.is_helper && is_by_student).then_some(SkipReason::Helper))
            .or(is_other.then_some(SkipReason::OtherProblem));
        match why {
            Some(why) => student.skipped.push(Skipped { path, why }),
            None => student.attempts.push(attempt),
        }
    }
}
