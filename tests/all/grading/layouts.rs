//! Who the students are, in the layouts that tutors have.

use kolo::engine::class::Class;

use super::{files, grades, right, sorted, unpack, wrong, zip};
use crate::support::{Folder, Run, assert_has, have, read};

/// Its students, with `?` after those in doubt.
fn roster(class: &Class) -> String {
    let names = class
        .students
        .iter()
        .map(|student| match student.doubt.is_empty() {
            true => student.name.clone(),
            false => format!("{}?", student.name),
        });
    names.collect::<Vec<_>>().join("|")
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
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    let class = files([
        ("choi/main.py", right()),
        ("tutorial/kim.py", right()),
        ("tutorial/lee.py", wrong("direction.deque.py")),
        ("tutorial/park.7z", Vec::new()),
    ]);
    unpack(&folder, "class", &class);
    let ran = folder.kolo("judge class --cases 6 --feedback out").run();
    let other = r#"--student "tutorial/{student}|{student}""#;
    assert!(ran.stdout.starts_with("It is in doubt"), "{}", ran.stdout);
    assert_has(
        &ran.stdout,
        &format!("{other}   students: 4 (choi, kim, lee, …)"),
    );
    assert_has(&ran.stdout, "tutorial      6/6  in doubt");
    let index = read(folder.path("out/index.html"));
    assert!(index.find("It is in doubt").unwrap() < index.find("Students: 2").unwrap());
    let rows = grades(&folder, "out");
    assert_eq!(rows[0][10], "");
    assert_has(&rows[1][10], other);
    let page = read(folder.path(&format!("out/{}", rows[1][8])));
    assert!(page.contains("kim.py") && !page.contains("lee.py") && !page.contains("park"));

    let ran = folder
        .kolo("judge class --cases 6 --feedback out --student tutorial/{student}")
        .run();
    assert!(!ran.stdout.contains("doubt"), "{}", ran.stdout);
    assert_has(&ran.stdout, r#"--student "tutorial/{student}""#);
    assert_has(&ran.stdout, "Students: 3. AC 1, WA 1, not judged 1.");
    assert_has(&ran.stdout, "no student's\n      choi/main.py");
}

#[test]
fn list_judges_and_writes_nothing_and_a_bad_rule_is_refused() {
    let folder = Folder::new();
    unpack(
        &folder,
        "class",
        &files([("kim.py", right()), ("answer.py", right())]),
    );
    let ran = folder
        .kolo("judge class --list --feedback out")
        .env("PATH", "")
        .run();
    assert_has(&ran.stdout, "\nkim  kim.py\n");
    assert_eq!((ran.code, folder.names()), (0, vec!["class".to_owned()]));
    for (flags, why) in [
        ("--list --student *.py", "one `{student}`"),
        ("--list --student hw/{student}", "gives no student"),
        ("--student {student}", "needs `--feedback`"),
    ] {
        let ran = folder.kolo(&format!("judge class {flags}")).run();
        assert_has(&ran.stderr, why);
        assert_eq!(ran.code, 2);
    }
}

#[test]
fn the_sheet_has_the_id_that_a_platforms_import_matches_on() {
    let folder = Folder::new();
    for name in [
        "Ann_101_assignsubmission_file/a.pdf",
        "bo_52_901_a.pdf",
        "cy_LATE_2840_902_a.pdf",
        "di.pdf",
    ] {
        folder.write(&format!("class/{name}"), "");
    }
    folder.kolo("judge class --feedback out").run();
    let ids: Vec<String> = grades(&folder, "out")
        .into_iter()
        .map(|row| row[9].clone())
        .collect();
    assert_eq!(ids, ["Participant 101", "52", "2840", ""]);
}

#[test]
fn a_zip_with_a_name_of_canvass_shape_is_one_student_only_if_it_holds_one() {
    let folder = Folder::new();
    let class = files([("kim.py", right()), ("lee.py", right())]);
    folder.write("cs_101_2026_hw3.zip", zip(&class));
    folder.write(
        "ashann_51_901_hw3.zip",
        zip(&files([("main.py", right()), ("old/main.py", right())])),
    );
    let ran = folder.kolo("judge cs_101_2026_hw3.zip --list").run();
    assert_has(&ran.stdout, "students: 2 (kim, lee)");
    let ran = folder.kolo("judge ashann_51_901_hw3.zip --list").run();
    assert!(ran.stdout.starts_with("ashann  "), "{}", ran.stdout);
}
