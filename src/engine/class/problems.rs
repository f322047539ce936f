//! Tells a student's attempts at this problem from their other code, and from a course's tests.

use unicode_normalization::UnicodeNormalization;

use super::{Attempt, SkipReason, Skipped, Student, split};
use crate::engine::source::encoding;

const NUMBER: &str = "2840";

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty())
}

/// BaekjoonHub keeps each problem in `SITE/LEVEL/NUMBER. TITLE`.
const HUB_SITES: [&str; 4] = ["백준", "프로그래머스", "SWEA", "goormlevel"];
const HUB_LEVELS: [&str; 7] = [
    "Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby", "Unrated",
];

pub fn is_hubs_level(folder: &str) -> bool {
    HUB_LEVELS.contains(&folder.trim_end_matches('/'))
}

pub fn is_hubs_other_problem(folder: &str) -> bool {
    let (parent, name) = split(folder);
    let is_other = name.split_once('.').is_some_and(|(number, title)| {
        number.len() >= 4
            && number != NUMBER
            && number.parse::<u32>().is_ok()
            && title.starts_with(char::is_whitespace)
    });
    is_other
        && parent.rsplit('/').take(3).any(|above| {
            is_hubs_level(above) || HUB_SITES.contains(&&*above.nfc().collect::<String>())
        })
}

/// What an attempt's path, below the student's own folder, and its text say of it.
pub struct Signs {
    names_this: bool,
    names_another: bool,
    /// Whether it has a `?` or a `!` to print.
    looks_like_this: bool,
    pub is_test: bool,
}

impl Signs {
    pub fn of(attempt: &Attempt, below: &str, is_by_student: bool) -> Self {
        let below = below.nfc().collect::<String>().to_lowercase();
        let text = encoding::decode(attempt.bytes.as_deref().unwrap_or_default()).0;
        let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let is_titled = is_by_student
            && ["wheel", "kolo"]
                .iter()
                .any(|word| split(&below).1.contains(word));
        let starts_programs = has(&["subprocess", "child_process", "ProcessBuilder"]);
        let has_framework = has(&[
            "unittest",
            "pytest",
            "def test",
            "junit",
            "gtest",
            "catch2",
            "node:test",
            "describe(",
            "testing.T",
        ]);
        // Beginners call their solution `test.py`, and some put tests into it.
        let reads_input = has(&[
            "input()",
            "stdin.read",
            "open(0",
            "scanf",
            "cin >>",
            "(System.in",
        ]);
        Self {
            names_this: numbers(&below).any(|number| number == NUMBER)
                || below.contains("바퀴")
                || is_titled,
            names_another: numbers(&below).any(|number| (4..=5).contains(&number.len())),
            looks_like_this: attempt.bytes.is_err() || has(&["'?", "\"?", "'!", "\"!"]),
            is_test: !reads_input && (starts_programs || has_framework && below.contains("test")),
        }
    }

    pub fn is_likely(&self) -> bool {
        !self.is_test && (self.names_this || self.looks_like_this)
    }
}

/// A file with a `?` or a `!` to print is always kept, as a number in its name may be a date or an id.
/// Of the rest, a grade leaves out more than a row for each file does, since only the best counts.
pub fn keep_this_problem(student: &mut Student, is_by_student: bool) {
    let signs: Vec<Signs> = student
        .attempts
        .iter()
        .map(|attempt| Signs::of(attempt, &attempt.own, is_by_student))
        .collect();
    let has_likelier = signs
        .iter()
        .any(|signs| signs.is_likely() && (is_by_student || signs.names_this));
    for (attempt, signs) in std::mem::take(&mut student.attempts)
        .into_iter()
        .zip(&signs)
    {
        let is_other = !signs.is_likely() && (has_likelier || is_by_student && signs.names_another);
        match (signs.is_test, is_other) {
            (false, false) => student.attempts.push(attempt),
            (is_test, _) => student.skipped.push(Skipped {
                path: attempt.path,
                why: if is_test {
                    SkipReason::Test
                } else {
                    SkipReason::OtherProblem
                },
            }),
        }
    }
}
