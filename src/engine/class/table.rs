//! A table as people save, paste or type it, and what each of its columns says of a student.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::keys::{can_be_key, is_hangul};
use crate::engine::source::encoding::is_invisible;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    GivenName,
    FamilyName,
    /// A number, a handle or an address.
    Key,
    /// It tells namesakes apart, and says nothing by itself.
    Section,
    MoodleId,
    CanvasId,
    Other,
}

use Column::*;

/// What a title names. It is compared in small letters and without spaces.
fn titled(title: &str) -> Option<Column> {
    let title = title.to_lowercase();
    let title = title.replace(|c: char| !c.is_alphanumeric(), "");
    let is = |titles: &str| titles.split(' ').any(|known| known == title);
    Some(match () {
        _ if is("name names fullname student students studentname") => Name,
        _ if is("이름 성명 학생 학생명 학생이름 전체이름") => Name,
        _ if is("firstname givenname first") => GivenName,
        _ if is("lastname familyname surname last 성") => FamilyName,
        _ if is("id no number idnumber studentid studentnumber sisuserid sisloginid") => Key,
        _ if is("login username email emailaddress handle github repo repository") => Key,
        _ if is("학번 번호 아이디 이메일 이메일주소 깃허브 깃헙 닉네임") => {
            Key
        }
        _ if is("section class 반 분반") => Section,
        _ if is("identifier 식별자") => MoodleId,
        _ => return None,
    })
}

/// The rows that are not empty. Of comma, semicolon and tab, the one that gives the most cells parts them.
pub fn read_table(text: &str) -> Vec<Vec<String>> {
    let text = String::from_iter(text.nfc().filter(|&c| !is_invisible(c) && c != '\x1a'));
    let rows = |delimiter| {
        let mut csv = csv::ReaderBuilder::new();
        csv.has_headers(false).flexible(true).trim(csv::Trim::All);
        let csv = csv.delimiter(delimiter).from_reader(text.as_bytes());
        Vec::<Vec<String>>::from_iter(csv.into_deserialize().flatten())
    };
    let cells = |rows: &Vec<Vec<String>>| rows.iter().map(Vec::len).sum::<usize>();
    let choices = b",;\t".map(rows).into_iter();
    let mut rows = choices.max_by_key(cells).unwrap_or_default();
    let is_typed = |row: &Vec<String>| row.len() == 1 && !row[0].contains('\n');
    if rows.iter().all(is_typed) {
        rows = rows.iter().map(|row| typed_cells(&row[0])).collect();
    }
    rows.retain(|row| row.concat().contains(char::is_alphanumeric) && row[0] != "sep=");
    rows
}

/// A line such as `1. 20231001 김민수 (minsu)` has a cell for each number, script and pair of brackets.
fn typed_cells(line: &str) -> Vec<String> {
    // A place in the list, or a bullet.
    let start = line.split_once(' ').filter(|(start, _)| !can_be_key(start));
    let start = start.filter(|(start, _)| !start.contains(char::is_alphabetic));
    let line = start.map_or(line, |(_, rest)| rest);
    let is_id = |word: &str| !word.contains(char::is_alphabetic) && can_be_key(word);
    let kind = |word: &str| (is_id(word), word.contains(is_hangul), word.contains('@'));
    let mut cells = Vec::new();
    for part in line.split(['(', ')', '<', '>']) {
        let mut words = Vec::from_iter(part.split_whitespace());
        words.retain(|word| word.contains(char::is_alphanumeric));
        let runs = words.chunk_by(|a, b| kind(a) == kind(b));
        cells.extend(runs.map(|run| run.join(" ")));
    }
    cells
}

/// Takes out the row of titles, if there is one, with any heading above it and any total below.
pub fn take_titles(rows: &mut Vec<Vec<String>>) -> Vec<String> {
    let is_id = |cell: &String| can_be_key(cell) && cell.parse::<u64>().is_ok();
    let known = |row: &[String]| match row.iter().any(|cell| is_id(cell) || cell.contains('@')) {
        true => 0,
        false => row.iter().filter_map(|cell| titled(cell)).count(),
    };
    let top = (0..rows.len().min(10))
        .rev()
        .max_by_key(|&at| known(&rows[at]));
    let Some(top) = top.filter(|&at| known(&rows[at]) > 0) else {
        return Vec::new();
    };
    let titles = rows.drain(..=top).next_back().unwrap_or_default();
    rows.retain(|row| *row != titles);
    rows.pop_if(|row| ["total", "합계", "총계"].contains(&&*row[0].to_lowercase()));
    titles
}

/// What each column holds: by its title, or else by whether its cells tell the rows apart.
pub fn columns(titles: &[String], rows: &[Vec<String>]) -> Vec<Column> {
    let has_title = |wanted| titles.iter().any(|it| it.eq_ignore_ascii_case(wanted));
    let is_canvas = has_title("SIS Login ID");
    let cells = |at: usize| {
        let cells = rows.iter().filter_map(move |row| row.get(at));
        cells.filter(|cell| !cell.is_empty())
    };
    let column = |at: usize| {
        let (filled, distinct) = (cells(at).count(), cells(at).collect::<HashSet<_>>().len());
        let are_keys = cells(at).all(|cell| can_be_key(cell) && !cell.contains(' '));
        let Some(title) = titles.get(at).map(|title| title.to_lowercase()) else {
            let is_section = distinct * 2 <= filled && filled > 2 && rows[0].len() > 1;
            return if is_section { Section } else { Key };
        };
        match titled(&title) {
            _ if is_canvas && title == "id" => CanvasId,
            Some(column) => column,
            None if is_canvas || has_title("Identifier") => Other,
            None if title.contains("git") || title.contains('깃') => Key,
            None if are_keys && distinct == filled && filled * 2 > rows.len() => Key,
            None => Other,
        }
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = Vec::from_iter((0..width).map(column));

    // With no title for it, the name is in the first column of words. `Ash, Ann` is one name.
    let is_word = |cell: &&String| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let has_words = |at: usize| cells(at).filter(is_word).count() * 2 > rows.len();
    let is_name_part = |cell: &String| {
        cell.starts_with(char::is_uppercase) && !cell.contains(|c: char| c == ' ' || c.is_numeric())
    };
    let has = |wanted| columns.contains(&wanted);
    let first = (0..width).find(|&at| columns[at] == Key && has_words(at));
    if let Some(at) = first.filter(|_| !has(Name) && !has(FamilyName) && !has(MoodleId)) {
        let is_split = width == 2 && titles.is_empty() && rows.iter().flatten().all(is_name_part);
        match is_split {
            true => columns.fill(GivenName),
            false => columns[at] = Name,
        }
    }
    columns
}
