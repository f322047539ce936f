//! Classes made at random, with names that are also words, or parts of each other.

use std::collections::{BTreeMap, BTreeSet};

use kolo::engine::class::{Class, SkipReason, Student};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use unicode_normalization::UnicodeNormalization;

use super::sorted;
use crate::support::seeded;

/// Each student's name and handle. Two of them are namesakes.
const PEOPLE: &str = "김기준/kijun,공지훈/gong,김민수/minsu,김민수/minsu99,김민/min-kim,반예제/ban,정답이/dabi,\
                      남궁민/nk,이서연/sy_lee,Ann Ash/ann,Ann Ash-Lee/anna,Bin Li/bin,Ole Hansen/ole,\
                      José Núñez/jose2,Sean O'Brien/sob,Max Gold/gold,Test Wheeler/twheeler";
/// `@` is the student's name, `%` their handle, `$` their number on the list, and `#` a platform's.
const SHAPES: &[&[&str]] = &[
    &["@.py"],
    &["%.py", "%.pdf"],
    &["$.py"],
    &["@/main.py"],
    &["%/solution.py", "%/README.md"],
    &["$/1.py", "$/2.py"],
    &["$_@_2840.py", "$_@_v2.py"],
    &["@/hw3/wheel.py", "@/보고서.pdf"],
    &["week3/BOJ_2840/%.py"],
    &["%-algo/.git/HEAD", "%-algo/boj/2840.py"],
    &["wheel - @.py", "wheel - @(1).py"],
    &["hw_3_#_@.py"],
    &["컴공_23_$_a.py"],
    &[
        "@_#_assignsubmission_file/a.py",
        "@_#_assignsubmission_file/b.py",
    ],
    &["%_#_9#_wheel.py", "%_#_8#_report.pdf"],
    &["HW3_%_attempt_2026-10-05-10-11-12_a.py"],
    &[
        "#-7 - @ - Oct 5, 2026 926 PM/a.py",
        "#-7 - @ - Oct 6, 2026 926 PM/a.py",
    ],
];
const WRAPPERS: &str = ",,hw3/,class/,백준/,solutions/,Downloads/[알고리즘] 3/";
const SECTIONS: &[&[&str]] = &[
    &[""],
    &["1반/", "2반/"],
    &["A/", "B/", "C/"],
    &["", "late/"],
    &["monday/submissions/", "friday/submissions/"],
];
const STRAYS: &str =
    "README.md,answer.py,모범답안.cpp,tests/1.in,model/main.py,hw3_spec.pdf,.DS_Store";

#[derive(Debug)]
struct Truth {
    list: String,
    /// For each path, its student's row in the list, and whether the path tells them from everyone else.
    paths: BTreeMap<String, Option<(usize, bool)>>,
}

fn classes() -> impl Strategy<Value = Truth> {
    let list = |items: &'static str| Vec::from_iter(items.split(','));
    let own = (prop::option::weighted(0.3, select(SHAPES)), 0..3_usize);
    let parts = (
        subsequence(list(PEOPLE), 2..12).prop_shuffle(),
        (select(SHAPES), prop::collection::vec(own, 12)),
        (select(list(WRAPPERS)), select(SECTIONS)),
        (subsequence(list(STRAYS), 0..4), any::<bool>()),
    );
    parts.prop_map(
        |(people, (usual, own), (wrapper, sections), (strays, is_from_mac))| {
            let (mut list, mut paths) = (String::from("학번,이름,GitHub\n"), BTreeMap::new());
            let has_namesakes = people.iter().filter(|it| it.starts_with("김민수")).count() > 1;
            for (row, (person, (shape, section))) in people.iter().zip(own).enumerate() {
                let (name, handle) = person.split_once('/').unwrap();
                let id = (20231001 + row).to_string();
                let number = (5000 + row).to_string();
                list += &format!("{id},{name},{handle}\n");
                for shape in shape.unwrap_or(usual) {
                    let is_plain = shape.contains(['%', '$']) || name != "김민수" || !has_namesakes;
                    let path = shape.replace('@', name).replace('%', handle);
                    let path = path.replace('$', &id).replace('#', &number);
                    let path = format!("{wrapper}{}{path}", sections[section % sections.len()]);
                    let stored = is_from_mac.then(|| path.nfd().collect());
                    paths.insert(stored.unwrap_or(path), Some((row, is_plain)));
                }
            }
            for stray in strays {
                paths.insert(format!("{wrapper}{stray}"), None);
            }
            Truth { list, paths }
        },
    )
}

impl Truth {
    fn sort(&self, list: Option<&str>) -> Class {
        let paths = Vec::from_iter(self.paths.keys().map(String::as_str));
        sorted(&paths, None, list)
    }

    fn programs(&self) -> impl Iterator<Item = &str> {
        let paths = self.paths.keys().map(String::as_str);
        paths.filter(|path| path.ends_with(".py") || path.ends_with(".cpp"))
    }
}

/// The whole paths of a student's programs, with which `sorted` ends their text.
fn programs(student: &Student) -> Vec<&str> {
    let texts = student.attempts.iter().map(|it| it.bytes.as_ref().unwrap());
    let texts = texts.map(|bytes| str::from_utf8(bytes).unwrap());
    texts.map(|text| text.lines().last().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_the_list_each_program_goes_to_its_owner_or_is_listed(truth in classes()) {
        let class = truth.sort(Some(&truth.list));
        prop_assert_eq!(class.students.len(), truth.list.lines().count() - 1);
        for path in truth.programs() {
            let row = class.students.iter().position(|student| programs(student).contains(&path));
            let listed = class.skipped.iter().find(|it| it.path == path).map(|it| it.why);
            let expected = match truth.paths[path] {
                Some((row, true)) => (Some(row), None),
                Some((_, false)) => (None, Some(SkipReason::Ambiguous)),
                None => (None, Some(SkipReason::Nobodys)),
            };
            prop_assert_eq!((row, listed), expected, "{}", path);
        }
    }

    #[test]
    fn without_it_each_program_is_in_a_row_and_no_row_has_two_peoples(truth in classes()) {
        let (class, mut found) = (truth.sort(None), Vec::new());
        for student in &class.students {
            let owner = |path: &str| truth.paths[path].map(|(row, _)| row);
            let owners = BTreeSet::from_iter(programs(student).into_iter().map(owner));
            prop_assert!(owners.len() <= 1, "{} is several", student.name);
            found.extend(programs(student));
        }
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(truth.programs()));
        let names = BTreeSet::from_iter(class.students.iter().map(|it| &it.name));
        prop_assert_eq!(names.len(), class.students.len());
    }
}
