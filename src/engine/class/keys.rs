//! Finds the IDs, names and handles of a class list in a path.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::SkipReason;
use super::kinds::PROBLEM_NUMBER;

/// No name has more words.
const MOST_WORDS: usize = 12;

/// For each key, the rows that have it, in order.
#[derive(Default)]
pub struct Keys(HashMap<String, Vec<usize>>);

pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// `text` in small letters and without accents, cut wherever a key may start or end. A word that
/// follows a space or other mark starts with `-`.
fn words(text: &str) -> Vec<String> {
    let is_kept = |c: &char| !matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’');
    let plain: Vec<char> = text.to_lowercase().nfkd().filter(is_kept).nfc().collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_numeric(), is_hangul(*c));
    let (mut words, mut gap, mut can_go_on) = (Vec::<String>::new(), "", false);
    for run in plain.chunk_by(|a, b| kind(a) == kind(b)) {
        let text = String::from_iter(run);
        if !run[0].is_alphanumeric() {
            (gap, can_go_on) = ("-", false);
            continue;
        }
        // `kim99` is one handle, but `kim2840` and `s20231001` each have a number of their own.
        let is_long_number = run[0].is_numeric() && (run.len() >= 7 || text == PROBLEM_NUMBER);
        let stands_apart = is_long_number || is_hangul(run[0]);
        match words.last_mut().filter(|_| can_go_on && !stands_apart) {
            Some(word) => *word += &text,
            // A spreadsheet drops the zeros before a number.
            None if run.len() >= 5 => words.push(format!("{gap}{}", text.trim_start_matches('0'))),
            None => words.push(format!("{gap}{text}")),
        }
        (gap, can_go_on) = ("", !stands_apart);
    }
    words
}

/// A mark, a date, a place in the list or a single letter would fit a path by chance.
pub fn can_be_key(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let digits = numbers.map(str::len).max();
    letters.map(char::len_utf8).sum::<usize>() >= 2
        || digits >= Some(5)
        || digits == Some(4) && text.len() == 4 && text != PROBLEM_NUMBER
}

/// The other ways to write a name: with the family name first or last, and with or without spaces.
pub fn spellings(name: &str) -> Vec<String> {
    let mut parts: Vec<&str> = match name.split_once(',') {
        Some((family, given)) => vec![family, given],
        None => name.split_whitespace().collect(),
    };
    if name.chars().all(is_hangul) && name.chars().count() >= 3 {
        parts = <[_; 2]>::from(name.split_at('가'.len_utf8())).into();
    }
    let (mut all, last) = (Vec::new(), parts.len().saturating_sub(1));
    for first in [0, last.min(1), last] {
        let spaced = [&parts[first..], &parts[..first]].concat().join(" ");
        all.extend([spaced.replace(|c: char| !c.is_alphanumeric(), ""), spaced]);
    }
    all
}

impl Keys {
    /// Rows must be added in order.
    pub fn add(&mut self, text: &str, row: usize) {
        if can_be_key(text) {
            let key = words(text).concat().trim_start_matches('-').into();
            let rows = self.0.entry(key).or_default();
            rows.extend((rows.last() != Some(&row)).then_some(row));
        }
    }

    /// Adds the keys of `other` that are not here already.
    pub fn fill_from(&mut self, mut other: Self) {
        other.0.extend(self.0.drain());
        *self = other;
    }

    /// For each key that stands whole in `text`, and not inside a longer key, the rows that have it.
    pub fn hits(&self, text: &str) -> Vec<&[usize]> {
        let (words, mut hits, mut covered) = (words(text), Vec::new(), 0);
        for start in 0..words.len() {
            let (mut key, mut longest) = (String::new(), None);
            for (end, word) in (start + 1..).zip(words[start..].iter().take(MOST_WORDS)) {
                key += word;
                let rows = self.0.get(key.trim_start_matches('-'));
                longest = rows.map(|rows| (end, rows)).or(longest);
            }
            if let Some((end, rows)) = longest.filter(|&(end, _)| end > covered) {
                covered = end;
                hits.push(&rows[..]);
            }
        }
        hits
    }

    /// The one row that has every key in `text`.
    pub fn find(&self, text: &str) -> Result<usize, SkipReason> {
        let hits = self.hits(text);
        let fewest = hits.iter().min_by_key(|rows| rows.len());
        let has_all = |row: &&usize| hits.iter().all(|rows| rows.binary_search(row).is_ok());
        let mut rows = fewest.ok_or(SkipReason::Nobodys)?.iter().filter(has_all);
        match (rows.next(), rows.next()) {
            (Some(&row), None) => Ok(row),
            _ => Err(SkipReason::Ambiguous),
        }
    }
}
