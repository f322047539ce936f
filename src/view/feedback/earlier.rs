//! Finds the rows that earlier runs made for the students of this one.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::row::Row;
use crate::engine::class::{Roster, Rule, Student};
use crate::engine::run::outcome::Verdict;
use crate::view::escape;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Id,
    PlatformId,
    Name,
    Path,
}

struct Lookup<'a> {
    students: &'a [Student],
    roster: Option<&'a Roster>,
    platforms: Rule,
    /// A key that two students share finds neither.
    by_key: HashMap<(Key, String), Option<usize>>,
}

/// For each student, the places of the rows that are theirs, the best first.
pub fn earlier_rows(
    rows: &[Row],
    students: &[Student],
    roster: Option<&Roster>,
) -> Vec<Vec<usize>> {
    let mut by_key = HashMap::new();
    for (index, student) in students.iter().enumerate().filter(|_| !rows.is_empty()) {
        let own = [&student.id, &student.platform_id, &student.name].map(|key| escape::name(key));
        let keys = [Key::Id, Key::PlatformId, Key::Name].into_iter().zip(own);
        for key in keys.chain(paths(student).map(|path| (Key::Path, path))) {
            let owner = by_key.entry(key).or_insert(Some(index));
            *owner = owner.filter(|&owner| owner == index);
        }
    }
    let lookup = Lookup {
        students,
        roster,
        platforms: Rule::platforms(),
        by_key,
    };
    let mut earlier = vec![Vec::new(); students.len()];
    for (place, row) in rows.iter().enumerate() {
        if let Some(index) = lookup.student(row) {
            earlier[index].push(place);
        }
    }
    let merit = |row: &Row| (row.verdict() == Some(Verdict::Accepted), row.score.passed);
    for places in &mut earlier {
        places.sort_by_key(|&place| Reverse(merit(&rows[place])));
    }
    earlier
}

/// Each way in which an earlier run may have written the path of one of the student's files.
pub fn paths(student: &Student) -> impl Iterator<Item = String> {
    let attempts = student.attempts.iter().map(|attempt| &attempt.path);
    let own = attempts.chain(student.skipped.iter().map(|skipped| &skipped.path));
    let (source, wrapper) = (&student.source, &student.wrapper);
    let starts = [
        String::new(),
        wrapper.clone(),
        format!("{source}/{wrapper}"),
    ];
    own.flat_map(move |path| starts.clone().map(|start| escape::name(&(start + path))))
}

impl Lookup<'_> {
    fn by(&self, kind: Key, key: &str) -> Option<usize> {
        let owner = self.by_key.get(&(kind, key.to_owned()));
        *owner.filter(|_| !key.is_empty())?
    }

    fn student(&self, row: &Row) -> Option<usize> {
        // Rows that were kept apart in spite of one platform's ID are named by their files.
        let has_own_id = row.student != row.file || self.roster.is_some();
        let by_platform = self.by(Key::PlatformId, &row.platform_id);
        let by_platform = by_platform.filter(|_| has_own_id);
        if let Some(index) = self.by(Key::Id, &row.id).or(by_platform) {
            return Some(index);
        }
        // A row that was named after its file goes to whoever has that file now.
        let is_files = !row.is_listed && row.file.contains(&row.student);
        let path = if is_files { &row.file } else { &row.student };
        let listed = self.roster.filter(|_| !row.is_listed).and_then(|roster| {
            match self.platforms.owner(path) {
                Some(owner) => roster.find_named(&owner, path).ok(),
                None => roster.find(path).ok(),
            }
        });
        let by_path = [path, &row.student]
            .into_iter()
            .find_map(|it| self.by(Key::Path, it));
        let alike = [self.by(Key::Name, &row.student), by_path, listed];
        alike
            .into_iter()
            .flatten()
            .find(|&index| !self.is_namesake(row, index))
    }

    /// Moodle numbers students afresh for each assignment, so with a class list only the list's own IDs count.
    fn is_namesake(&self, row: &Row, index: usize) -> bool {
        let student = &self.roster.map_or(self.students, |it| &it.students)[index];
        let differ = |old: &str, new: &str| !old.is_empty() && !new.is_empty() && old != new;
        differ(&row.id, &student.id) || differ(&row.platform_id, &student.platform_id)
    }
}
