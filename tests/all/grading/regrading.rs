//! Grading into a folder that has grades already.

use kolo::engine::diagnose::Mistake;
use kolo::view::{Lang, wheel};
use strum::VariantArray;

use super::{COLUMNS, files, grades, right, unpack, with_empty, wrong};
use crate::support::{Folder, Run, assert_has, needs, project};

#[test]
fn late_work_joins_the_earlier_grades() {
    needs!("python3");
    let folder = Folder::new();
    for name in ["on-time.zip", "late.zip"] {
        let zip = project("tests/fixtures/classes").join(name);
        let mut judge = folder.kolo("judge --cases 2 --feedback out");
        judge.arg(zip).run().exits(0);
    }
    let rows = grades(&folder, "out", "student,verdict");
    assert_eq!(rows, ["Ada Oak|AC", "Ben Elm|AC", "Cy Fir|AC"]);
    for page in grades(&folder, "out", "page") {
        assert_has(&folder.read("out/index.html"), &page);
        assert_has(&folder.read(&format!("out/{page}")), "2 of 2");
    }
}

#[test]
fn a_resubmission_replaces_a_grade_and_the_lesson_follows() {
    needs!("python3");
    let folder = Folder::with(&[("list.txt", "Yun\nKim\nLee\nOh\nPark\nSeo")]);
    let (direction, revisit) = (|| wrong("direction.deque.py"), wrong("revisit.deque.py"));
    let first = files([
        ("kim.py", direction()),
        ("lee.py", direction()),
        ("oh.py", right()),
        ("park.py", right()),
        ("yun.py", direction()),
        ("guest.py", right()),
    ]);
    let second = files([
        ("kim.py", right()),
        ("oh.py", revisit),
        ("park.pdf", Vec::new()),
        ("seo.py", right()),
    ]);
    unpack(&folder, "first", &first);
    unpack(&folder, "second", &second);
    let flags = "--roster list.txt --cases 20 --feedback out";
    folder.run(&format!("judge first {flags}"));
    let pages = grades(&folder, "out", "page");
    let ran = folder.run(&format!("judge second {flags}")).exits(1);
    insta::assert_snapshot!(ran.stdout);
    let rows = grades(&folder, "out", "student,verdict,previous").join(";");
    let rows = rows.replace(|c: char| c.is_ascii_digit() || " /".contains(c), "");
    assert_eq!(
        rows,
        "Yun|WA|;Kim|AC|WA;Lee|WA|;Oh|WA|AC;Park|AC|;Seo|AC|none"
    );
    assert_eq!(grades(&folder, "out", "page"), pages);
    let index = folder.read("out/index.html");
    assert_eq!(index.matches("class=\"improved\"").count(), 2);
    assert_has(&index, "guest.py");

    let lesson = folder.read("out/lesson.html");
    let parts = Vec::from_iter(lesson.split("<section").skip(1));
    let ids = grades(&folder, "out", "mistakes");
    assert_eq!(parts.len(), 2);
    for (part, id, count) in [(parts[0], &ids[0], "2 of 6"), (parts[1], &ids[3], "1 of 6")] {
        let mistake = Mistake::VARIANTS.iter().find(|it| it.id() == id).unwrap();
        assert_has(part, count);
        assert_has(part, &format!("<pre>{}</pre>", mistake.example()));
        assert_has(part, &wheel::bare_player(Lang::En, &mistake.example()));
    }
    for name in ["Yun", "Kim", "Lee", "Park", ".py"] {
        assert!(!lesson.contains(name), "{name}");
    }

    // The same work again changes nothing.
    let before = grades(&folder, "out", COLUMNS);
    let ran = folder.run(&format!("judge second {flags}"));
    assert_eq!(grades(&folder, "out", COLUMNS), before);
    assert!(!ran.stdout.contains("->"));
}

#[test]
fn rows_that_were_apart_become_one_and_namesakes_stay_apart() {
    needs!("python3");
    let folder =
        with_empty("a/Jo_21_assignsubmission_file/a.pdf b/Jo_22_assignsubmission_file/a.pdf");
    for class in ["a", "b", "a"] {
        folder.run(&format!("judge {class} --feedback out"));
        assert_eq!(grades(&folder, "out", "platform_id")[0], "Participant 21");
    }
    assert_eq!(grades(&folder, "out", "student"), ["Jo", "Jo (22)"]);

    let class = ["kim/1.py", "kim/2.py", "lee/1.py"].map(|path| (path, right()));
    unpack(&folder, "class", &files(class));
    folder.write("list.txt", "이하나,lee\n김두리,kim");
    for (flags, expected) in [
        ("", "kim/1.py kim/2.py lee"),
        ("--student {student}", "kim lee"),
        ("--roster list.txt", "이하나 김두리"),
    ] {
        folder.run(&format!("judge class --cases 1 --feedback again {flags}"));
        let names = grades(&folder, "again", "student");
        assert_eq!(names.join(" "), expected);
        let pages = folder.path("again/students").read_dir().unwrap();
        assert_eq!(pages.count(), names.len());
    }
}

#[test]
fn a_corrected_class_list_takes_a_grade_from_the_wrong_student() {
    needs!("python3");
    let folder = Folder::new();
    folder.write("class/ace.py", right());
    for (list, expected) in [("Kim,ace\nLee,", ["AC", ""]), ("Kim,\nLee,ace", ["", "AC"])] {
        folder.write("list.csv", format!("Name,Handle\n{list}"));
        folder.run("judge class --roster list.csv --cases 1 --feedback out");
        assert_eq!(grades(&folder, "out", "verdict"), expected);
    }
}

/// Each fixture has the sheet and the mark in its release's format. Its pages are cut down to their headings.
fn stored(release: &str) -> Folder {
    let folder = Folder::new();
    let from = project(&format!("tests/fixtures/stored/feedback-{release}"));
    for entry in walkdir::WalkDir::new(&from).into_iter().map(Result::unwrap) {
        if let Ok(bytes) = std::fs::read(entry.path()) {
            let path = entry.path().strip_prefix(&from).unwrap();
            folder.write(&format!("out/{}", path.display()), bytes);
        }
    }
    folder.write("late/Jo_22_assignsubmission_file/a.py", right());
    folder.write("late/Cy_13_assignsubmission_file/a.py", right());
    folder
}

#[test]
fn a_folder_from_an_earlier_release_opens_whole() {
    needs!("python3");
    for release in ["d91eaac", "f950015"] {
        let folder = stored(release);
        let (sheet, page) = ("out/grades.csv", "out/students/004-Jo-21.html");
        let (old_sheet, old_page) = (folder.read(sheet), folder.read(page));
        let ran = folder.run("judge late --cases 2 --feedback out").exits(0);
        assert!(!ran.stderr.contains("edited"), "{}", ran.stderr);
        let new_sheet = folder.read(sheet);
        for (old, new) in old_sheet.lines().zip(new_sheet.lines()).take(5) {
            assert!(new.starts_with(old), "{old}\n{new}");
        }
        let rows = grades(&folder, "out", "student,verdict,page,platform_id,previous");
        let late = [
            "Jo (22)|AC|students/005-Jo-22.html|Participant 22|WA 76/125",
            "Cy|AC|students/006-Cy.html|Participant 13|",
        ];
        assert_eq!(rows[4..], late);
        assert_eq!(folder.read(page), old_page);
        assert_has(&folder.read("out/index.html"), ">=김민수<");
    }
}

#[test]
fn an_earlier_releases_sheet_may_have_been_edited() {
    needs!("python3");
    let folder = stored("f950015");
    let sheet = folder.read("out/grades.csv");
    let lines = sheet[3..].lines().filter(|line| !line.starts_with("Eom"));
    let edited = String::from_iter(lines.map(|line| format!("9;{}\r\n", line.replace(',', ";"))));
    folder.write("out/grades.csv", encoding_rs::EUC_KR.encode(&edited).0);
    let ran = folder.run("judge late --cases 2 --feedback out");
    assert_has(&ran.stderr, "grades.edited-1.csv");
    let rows = grades(&folder, "out", "student,verdict").join(";");
    assert_eq!(
        rows,
        "'=김민수|WA;Ada Oak|AC;Jo (21)|WA;Jo (22)|AC;Eom|;Cy|AC"
    );
}
