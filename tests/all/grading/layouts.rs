//! Who the students are, in the layouts that tutors have.

use kolo::engine::class::Student;

use super::{files, grades, right, sorted, with_class, with_empty, zip};
use crate::support::{Folder, Run, assert_has, can_build, project, read};

/// In each block of the file: a title, the paths, and then the rows under each rule or class list.
#[test]
fn each_layout_gives_its_rows() {
    let text = read("tests/fixtures/layouts.txt");
    for block in text.split("\n\n") {
        let (expected, paths): (Vec<&str>, Vec<&str>) =
            block.lines().skip(1).partition(|line| line.contains("=> "));
        assert!(!expected.is_empty(), "{block}");
        for line in expected {
            let (how, expected) = line.split_once("=> ").unwrap();
            let (rule, list) = how.split_once("list ").unwrap_or((how, ""));
            let list = list.replace(';', "\n");
            let [rule, list] = [rule, &list].map(|it| Some(it.trim()).filter(|it| !it.is_empty()));
            let mut class = sorted(&paths, rule.filter(|&rule| rule != "joined"), list);
            if rule == Some("joined") {
                class = sorted(&paths, Some(&class.joining_rule().unwrap()), None);
            }
            let row = |student: &Student| match student.attempts.len() {
                1 => student.name.clone(),
                count => format!("{} ×{count}", student.name),
            };
            let rows = class.students.iter().map(row);
            assert_eq!(Vec::from_iter(rows).join("|"), expected, "{how}\n{block}");
        }
    }
}

/// Each block of the file has a zip's name, a class list, and the grades with that list. Its last line has the rows
/// without the list, with `--` after those that get no verdict.
#[test]
fn each_download_gets_its_grades_with_a_class_list_and_without() {
    let text = read("tests/fixtures/classes/grades.txt");
    let can_judge = ["a.py", "a.c", "a.java"].iter().all(can_build);
    for block in text.split("\n\n").filter(|_| can_judge) {
        let [name, list, listed, unlisted] = Vec::from_iter(block.lines())[..] else {
            panic!("{block}");
        };
        let folder = Folder::with(&[("list.csv", &list.replace(';', "\n"))]);
        let zip = project("tests/fixtures/classes").join(name);
        let said = ["a --roster list.csv --cases 12", "b --cases 1"].map(|flags| {
            let mut judge = folder.kolo(&format!("judge --feedback {flags}"));
            judge.arg(&zip).run().stdout.contains("not in UTF-8")
        });
        let is_legacy = ["cp437.zip", "gbk.zip"].contains(&name);
        assert_eq!(said, [is_legacy; 2], "{name}");
        assert_eq!(grades(&folder, "a", "student,verdict").join(";"), listed);
        let row = |row: &String| match row.split_once('|').unwrap() {
            (student, "") => format!("{student} --"),
            (student, _) => student.to_owned(),
        };
        let rows = Vec::from_iter(grades(&folder, "b", "student,verdict").iter().map(row));
        assert_eq!(rows.join(";"), unlisted);
    }
}

#[test]
fn list_judges_and_writes_nothing() {
    let folder = with_class([("kim.py", right()), ("answer.py", right())]);
    let mut list = folder.kolo("judge class --list --feedback out");
    let ran = list.env("PATH", "").run().exits(0);
    assert_eq!(ran.stdout, "answer  answer.py\nkim     kim.py\n");
    assert_eq!(folder.names(), ["class"]);
    let fitting_nobody = "judge class --list --student hw/{student}";
    assert_has(&folder.run(fitting_nobody).refusal(), "kim.py");
}

#[test]
fn the_sheet_has_the_id_that_a_platforms_import_matches_on() {
    let names = "Ann_101_assignsubmission_file/a.pdf bo_52_901_a.pdf cy_LATE_2840_902_a.pdf di.pdf team_1_503_9003_a.pdf";
    let folder = with_empty(names);
    folder.run("judge . --feedback out");
    let ids = grades(&folder, "out", "platform_id");
    assert_eq!(ids, ["Participant 101", "52", "2840", "", "503"]);
}

#[test]
fn a_zip_with_a_name_of_canvass_shape_may_be_a_class() {
    let folder = Folder::new();
    let class = files([("kim.py", right()), ("lee.py", right())]);
    folder.write("cs_101_2026_hw3.zip", zip(&class));
    folder.write("ashann_51_901_hw3.zip", zip(&files([("main.py", right())])));
    let ran = folder.run("judge cs_101_2026_hw3.zip --list");
    assert_has(&ran.stdout, "\ncs_101_2026_hw3.zip/lee.py  ");
    let ran = folder.run("judge ashann_51_901_hw3.zip --list");
    assert!(ran.stdout.starts_with("ashann  "), "{}", ran.stdout);
}

#[test]
fn with_a_class_list_several_places_and_the_names_of_those_places_count() {
    let paths = "study/minsu.pdf study/guest.pdf repos/sy-lee/a.pdf late/김민수/b.pdf 박지훈.pdf";
    let folder = with_empty(paths);
    let list = "김민수,minsu\n이서연,sy-lee\n박지훈,\n최유나,yuna";
    folder.write("list.csv", list);
    let paths = "study repos/sy-lee late/김민수/b.pdf 박지훈.pdf";
    let ran = folder.run(&format!("judge {paths} --list --roster list.csv"));
    insta::assert_snapshot!(ran.exits(0).stdout);
}
