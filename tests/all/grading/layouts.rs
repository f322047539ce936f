//! Who the students are, in the layouts that tutors have.

use kolo::engine::class::{Class, Student};

use super::{files, grades, right, sorted, unpack, with_empty, wrong, zip};
use crate::support::{Folder, Run, assert_has, needs, read};

/// Its students, with `?` after those in doubt.
fn roster(class: &Class) -> String {
    let name = |it: &Student| it.name.clone() + if it.doubt.is_empty() { "" } else { "?" };
    Vec::from_iter(class.students.iter().map(name)).join("|")
}

/// In each block of the file: a title, the paths, the students with no rule, and each rule with its students.
#[test]
fn each_layout_gives_its_students_or_is_in_doubt() {
    let text = read("tests/fixtures/layouts.txt");
    for block in text.split("\n\n") {
        let (expected, paths): (Vec<&str>, Vec<&str>) =
            block.lines().skip(1).partition(|line| line.contains("=> "));
        assert!(!expected.is_empty(), "{block}");
        for line in expected {
            let (rule, students) = line.split_once("=> ").unwrap();
            let class = sorted(&paths, Some(rule.trim()).filter(|rule| !rule.is_empty()));
            assert_eq!(roster(&class), students, "{block}");
            let is_in_doubt = students.contains('?');
            assert_eq!(class.readings.len() > 1, is_in_doubt, "{block}");
            // The rule that it shows gives the same students when it is passed.
            let again = sorted(&paths, Some(&class.readings[0].rule));
            assert_eq!(roster(&again), students.replace('?', ""), "{block}");
        }
    }
}

#[test]
fn doubt_comes_first_and_in_each_row_and_no_page_names_a_classmate() {
    needs!("python3");
    let folder = Folder::new();
    let class = files([
        ("choi/main.py", right()),
        ("tutorial/kim.py", right()),
        ("tutorial/lee.py", wrong("direction.deque.py")),
        ("tutorial/park.7z", Vec::new()),
    ]);
    unpack(&folder, "class", &class);
    let ran = folder.run("judge class --cases 6 --feedback out");
    let other = "tutorial/{student}|{student}";
    assert_has(ran.stdout.split("\n\n").next().unwrap(), other);
    assert_has(&folder.read("out/index.html"), other);
    let caveats = grades(&folder, "out", "caveat");
    assert!(!caveats[0].contains(other) && caveats[1].contains(other));
    let page = folder.read(&format!("out/{}", grades(&folder, "out", "page")[1]));
    assert!(page.contains("kim.py") && !page.contains("lee.py") && !page.contains("park"));

    let ran = folder.run("judge class --cases 6 --feedback out --student tutorial/{student}");
    assert!(!ran.stdout.contains(other) && ran.stdout.contains("choi/main.py"));
    let rows = grades(&folder, "out", "student,verdict");
    assert_eq!(rows, ["kim|AC", "lee|WA", "park|"]);
}

#[test]
fn list_judges_and_writes_nothing() {
    let folder = Folder::new();
    let class = files([("kim.py", right()), ("answer.py", right())]);
    unpack(&folder, "class", &class);
    let mut list = folder.kolo("judge class --list --feedback out");
    let ran = list.env("PATH", "").run().exits(0);
    assert_has(&ran.stdout, "\nkim  kim.py\n");
    assert_eq!(folder.names(), ["class"]);
    let fitting_nobody = "judge class --list --student hw/{student}";
    assert_has(&folder.run(fitting_nobody).refusal(), "kim.py");
}

#[test]
fn the_sheet_has_the_id_that_a_platforms_import_matches_on() {
    let names = "Ann_101_assignsubmission_file/a.pdf bo_52_901_a.pdf cy_LATE_2840_902_a.pdf di.pdf";
    let folder = with_empty(names);
    folder.run("judge . --feedback out");
    let ids = grades(&folder, "out", "platform_id");
    assert_eq!(ids, ["Participant 101", "52", "2840", ""]);
}

#[test]
fn a_zip_with_a_name_of_canvass_shape_is_one_student_only_if_it_holds_one() {
    let folder = Folder::new();
    let class = files([("kim.py", right()), ("lee.py", right())]);
    let own = files([("main.py", right()), ("old/main.py", right())]);
    folder.write("cs_101_2026_hw3.zip", zip(&class));
    folder.write("ashann_51_901_hw3.zip", zip(&own));
    let ran = folder.run("judge cs_101_2026_hw3.zip --list");
    assert_has(&ran.stdout, "(kim, lee)");
    let ran = folder.run("judge ashann_51_901_hw3.zip --list");
    assert!(ran.stdout.starts_with("ashann  "), "{}", ran.stdout);
}
