//! The tutor's class list: its students, and which of them a path names.

use std::collections::HashMap;

use encoding_rs::Encoding;

use super::keys::{Keys, can_be_key, is_hangul, spellings};
use super::rule::Owner;
use super::table::Column::{self, *};
use super::table::{columns, read_table, take_titles};
use super::{SkipReason, Student, digits, stem};
use crate::engine::source::encoding;

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The titles of the columns that say who a student is, if the list has titles.
    pub titles: Vec<String>,
    /// The list's encoding, if that had to be guessed.
    pub(super) guess: Option<&'static str>,
    pub(super) keys: Keys,
    /// By the number in a platform's ID, and whether the platform is Canvas.
    by_platform_id: HashMap<(String, bool), usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadRoster {
    NotText,
    Empty,
    /// A quotation mark is not closed, so that many lines would be one student.
    OpenQuote,
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, BadRoster> {
        let (text, encoding) = encoding::decode(bytes);
        if text.contains('\0') {
            return Err(BadRoster::NotText);
        }
        let mut rows = read_table(&text);
        // The last cell then holds the rest of the file.
        let last = rows.last().and_then(|row| row.last());
        if text.matches('"').count() % 2 == 1 && last.is_some_and(|cell| cell.contains('\n')) {
            return Err(BadRoster::OpenQuote);
        }
        let mut titles = take_titles(&mut rows);
        let columns = columns(&titles, &rows);
        let (mut roster, mut other_spellings) = (Self::default(), Keys::default());
        for row in &rows {
            roster.add(row, &columns, &mut other_spellings);
        }
        roster.keys.fill_from(other_spellings);
        let mut kinds = columns.into_iter();
        titles.retain(|_| kinds.next().is_some_and(|kind| kind != Other));
        let is_guess = str::from_utf8(bytes).is_err() && Encoding::for_bom(bytes).is_none();
        (roster.titles, roster.guess) = (titles, is_guess.then(|| encoding.name()));
        match roster.students.is_empty() {
            true => Err(BadRoster::Empty),
            false => Ok(roster),
        }
    }

    fn add(&mut self, row: &[String], columns: &[Column], other: &mut Keys) {
        let cells = |wanted: Column| {
            let cells = row.iter().zip(columns).filter(|it| *it.1 == wanted);
            Vec::from_iter(cells.map(|it| as_typed(it.0)).filter(|it| !it.is_empty()))
        };
        let [given, family, section, moodle_id, canvas_id] =
            [GivenName, FamilyName, Section, MoodleId, CanvasId].map(|it| cells(it).join(" "));
        let (mut names, keys) = (cells(Name), cells(Key));
        // Beside `성`, the column `이름` has only the given name.
        let has_parts = !given.is_empty() || !family.is_empty();
        let given = names
            .pop_if(|_| has_parts && given.is_empty())
            .unwrap_or(given);
        names.extend(has_parts.then(|| match family.chars().all(is_hangul) {
            true => family + &given,
            false => format!("{given} {family}"),
        }));
        let all = names.iter().chain(&keys).chain([&moodle_id, &section]);
        let all = all.filter(|cell| !cell.is_empty());
        // Canvas has rows such as "Points Possible" under its titles.
        let is_student = !columns.contains(&CanvasId) || !canvas_id.is_empty();
        let name = all.min_by_key(|cell| !cell.contains(char::is_alphabetic));
        let Some(name) = name.filter(|_| is_student) else {
            return;
        };

        let index = self.students.len();
        for key in names.iter().chain(&keys).flat_map(|cell| keys_in(cell)) {
            self.keys.add(key, index);
            self.keys.add(&format!("{section} {key}"), index);
        }
        if cells(Section).len() > 1 {
            self.keys.add(&section, index);
        }
        // A Canvas quiz runs the name and the ID together.
        other.add(&format!("{name}{canvas_id}"), index);
        for spelling in names.iter().flat_map(|name| spellings(name)) {
            other.add(&spelling, index);
        }
        let platform_id = format!("{moodle_id}{canvas_id}");
        let number = digits(&platform_id);
        let is_id = |key: &&String| can_be_key(key) && !key.contains(char::is_alphabetic);
        let id = keys.iter().find(is_id);
        let numbers = id.into_iter().chain([&number]);
        let mut marks = numbers.chain(&keys).chain([&section]);
        let mark = marks.find(|&mark| !mark.is_empty() && mark != name);
        self.students.push(Student {
            name: Vec::from_iter(name.split_whitespace()).join(" "),
            mark: mark.cloned().unwrap_or_default(),
            id: id.cloned().unwrap_or_default(),
            platform_id,
            ..Student::default()
        });
        let platform_key = (number.clone(), !canvas_id.is_empty());
        self.by_platform_id.insert(platform_key, index);
    }

    /// The one student whose keys stand in `path`.
    pub fn find(&self, path: &str) -> Result<usize, SkipReason> {
        self.keys.find(stem(path))
    }

    /// The same for a file that a pattern or a platform has named. That name comes before the rest of `path`.
    pub fn find_named(&self, owner: &Owner, path: &str) -> Result<usize, SkipReason> {
        let (number, is_canvas) = (digits(&owner.platform_id()), owner.is_from_canvas());
        // Blackboard's `id` is the assignment's title and the whole username.
        let is_wordy = owner.platform.is_some() && owner.id.contains('_');
        let name = if is_wordy { owner.id } else { owner.name };
        let by_id = self.by_platform_id.get(&(number.clone(), is_canvas));
        // Moodle gives a group's folder the group's number, so there the name must agree, if the list has one.
        let agrees = |&&row: &&usize| {
            let is_blind = self.students[row].name == self.students[row].platform_id;
            let hits = self.keys.hits(name);
            !number.is_empty() && (is_canvas || is_blind || hits.concat().contains(&row))
        };
        match (by_id.filter(agrees), self.keys.find(name)) {
            (Some(&row), _) | (_, Ok(row)) => Ok(row),
            (_, Err(SkipReason::Nobodys)) if owner.platform.is_none() => Err(SkipReason::Nobodys),
            // A platform's own number may be another student's on the list.
            _ if owner.platform.is_some() && !is_canvas => self.find(&path.replace(owner.id, "")),
            _ => self.find(path),
        }
    }
}

/// A spreadsheet may write a number as `20,231,001`, `20231001.0`, `'20231001` or `="20231001"`.
fn as_typed(cell: &str) -> String {
    let number = cell.trim_start_matches(['=', '\'']).trim_matches('"');
    let number = number.trim_end_matches(".00").trim_end_matches(".0");
    let mut groups = number.split([',', '.', ' ', '\u{a0}', '\u{202f}']).skip(1);
    let is_number = !number.contains(char::is_alphabetic) && groups.all(|group| group.len() == 3);
    match is_number && !number.contains('-') {
        true => digits(number),
        false => cell.to_owned(),
    }
}

/// Of an address, the part before `@`. Of a link to GitHub, the owner and the repository.
fn keys_in(cell: &str) -> Vec<&str> {
    match cell.split_once("github.com/") {
        Some((_, path)) => path.trim_end_matches(".git").split('/').take(2).collect(),
        None => cell.trim_start_matches('@').split('@').take(1).collect(),
    }
}
