//! Classes made at random, in which kolo must find each student or say that it is in doubt.

use std::collections::{BTreeMap, BTreeSet};

use kolo::engine::class::{Class, Student};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::sorted;
use crate::support::seeded;

const NAMES: &str =
    "kim,kim2,Ann Ash,j.lee,Bin,Gold,김민수,반지훈,20231234,20231235_이서연,park-jo";
/// `@` is the student's name, and `#` a number of their own.
const SHAPES: &[&[&str]] = &[
    &["@.py"],
    &["@.py", "@.pdf"],
    &["@.hwp"],
    &["@/main.py"],
    &["@/solution.py", "@/README.md"],
    &["@/1.py", "@/2.py"],
    &["@/brute.py", "@/fast.py"],
    &["@/src/Main.java", "@/pom.xml"],
    &["@/hw3/wheel.py", "@/보고서.pdf"],
    &["@/"],
    &["wheel - @.py", "report - @.pdf"],
    &["solution_@.py"],
    &["hw_3_#_@.py"],
    &["cs_23_#_@.py"],
    &["@_#_assignsubmission_file/a.py"],
    &["u#_#_9#_wheel.py", "u#_#_8#_report.pdf"],
    &[
        "HW3_u#_attempt_2026-10-05-10-11-12.txt",
        "HW3_u#_attempt_2026-10-05-10-11-12_a.py",
    ],
    &[
        "#-7 - @ - Oct 5, 2026 926 PM/a.py",
        "#-7 - @ - Oct 6, 2026 926 PM/a.py",
    ],
];
const WRAPPERS: &str = ",,hw3/,class/,algo/,백준/,solutions/,Downloads/[알고리즘] 3/";
const SECTIONS: &[&[&str]] = &[
    &[""],
    &[""],
    &["1반/", "2반/"],
    &["A/", "B/", "C/"],
    &["", "late/"],
    &["", "redo/"],
    &["TA Cho/", "TA Yun/"],
    &["monday/submissions/", "friday/submissions/"],
];
const STRAYS: &str = "README.md,answer.py,모범답안.cpp,tests/1.in,roster.xlsx,model/main.py,\
                      hw3_spec.pdf,index.html,__MACOSX/._a,.DS_Store";
const UNKNOWN_STRAYS: &str = "lecture.pdf,prof.py,misc/plot.py";

fn list(items: &str) -> Vec<&str> {
    items.split(',').collect()
}

/// Each path, and the number of the student whose it is.
type Truth = BTreeMap<String, Option<usize>>;

fn classes(strays: Vec<&'static str>) -> impl Strategy<Value = (Truth, Truth)> {
    let students =
        prop::collection::vec((prop::option::weighted(0.2, select(SHAPES)), 0..3_usize), 8);
    let strays = prop::collection::vec((select(strays), any::<bool>()), 0..4);
    let parts = (
        subsequence(list(NAMES), 2..8),
        select(SHAPES),
        students,
        select(list(WRAPPERS)),
        select(SECTIONS),
        strays,
    );
    parts.prop_map(|(names, usual, students, wrapper, sections, strays)| {
        let mut truth = Truth::new();
        for (number, (name, (own, section))) in names.iter().zip(students).enumerate() {
            let (section, id) = (sections[section % sections.len()], 5000 + number);
            for path in own.unwrap_or(usual) {
                let path = path.replace('@', name).replace('#', &id.to_string());
                truth.insert(format!("{wrapper}{section}{path}"), Some(number));
            }
        }
        let mut with_strays = truth.clone();
        for (stray, is_inside) in strays {
            let folder = if is_inside { wrapper } else { "" };
            with_strays.insert(format!("{folder}{stray}"), None);
        }
        (truth, with_strays)
    })
}

fn sort(truth: &Truth) -> Class {
    sorted(&truth.keys().map(String::as_str).collect::<Vec<_>>(), None)
}

/// For each row, the students whose files it has.
fn owners(class: &Class, truth: &Truth) -> Vec<BTreeSet<Option<usize>>> {
    // `sorted` ends each program with its whole path.
    let owner = |bytes: &[u8]| truth[str::from_utf8(bytes).unwrap().lines().last().unwrap()];
    let owner_of_path = |end: &String| *truth.iter().find(|it| it.0.ends_with(end)).unwrap().1;
    let in_row = |student: &Student| {
        let attempts = student.attempts.iter();
        let attempts = attempts.map(|attempt| owner(attempt.bytes.as_ref().unwrap()));
        let skipped = student.skipped.iter().map(|skipped| &skipped.path);
        let documents = skipped.filter(|path| path.ends_with(".hwp"));
        attempts.chain(documents.map(owner_of_path)).collect()
    };
    class.students.iter().map(in_row).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_student_gets_anothers_grade_or_is_lost_without_doubt((_, truth) in classes([list(STRAYS), list(UNKNOWN_STRAYS)].concat())) {
        let class = sort(&truth);
        let rows = owners(&class, &truth);
        for (student, owners) in class.students.iter().zip(&rows) {
            let is_mixed = owners.len() > 1 && !student.attempts.is_empty();
            prop_assert!(!is_mixed || !student.doubt.is_empty(), "{} is several", student.name);
        }
        let students: BTreeSet<usize> = truth.values().flatten().copied().collect();
        let with_work = truth.iter().filter(|(path, _)| [".py", ".java", ".hwp"].iter().any(|end| path.ends_with(end)));
        let has_row = |(_, student): (_, &Option<usize>)| student.is_none() || rows.iter().any(|row| row.contains(student));
        prop_assert!(class.readings.len() > 1 || rows.len() >= students.len() && with_work.into_iter().all(has_row));
    }

    #[test]
    fn a_tutors_own_files_change_no_student((clean, with_strays) in classes(list(STRAYS))) {
        let names = |truth| sort(truth).students.into_iter().map(|student| student.name).collect::<Vec<_>>();
        prop_assert_eq!(names(&clean), names(&with_strays));
    }
}
