//! Every form in which work is handed in comes to one row for its student.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::{Files, LISTED, files, grades, patch, right, unpack, wrong, zip};
use crate::support::{Folder, Run, assert_has, have, read};

const OTHER_PROBLEM: &[u8] = b"print(sum(map(int, input().split())))\n";
const TEST: &[u8] =
    b"import subprocess\n\ndef test_sample():\n    assert subprocess.run(['true']) != '!'\n";
/// It stands for a name in CP949, which has as many bytes.
const LEGACY: &str = "LEGACY";

fn class() -> Files {
    let code = String::from_utf8(right()).unwrap();
    let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": code}], "metadata": {}, "nbformat": 4});
    let lines = code.lines().map(|line| {
        format!(
            "<p>{}</p>",
            line.replace('<', "&lt;").replace("  ", "&nbsp; ")
        )
    });
    let typed = format!(
        "<!DOCTYPE html><html><body>{}</body></html>",
        lines.collect::<String>()
    );
    let own_zip = zip(&files([("hw/main.py", right())]));
    let duplicate = || wrong("duplicate-letter.index.py");
    files([
        (
            "Ahn_11_assignsubmission_file_/wheel.ipynb",
            notebook.to_string().into(),
        ),
        (
            "Bae_12_assignsubmission_onlinetext_/onlinetext.html",
            typed.clone().into(),
        ),
        ("Bin/main.py", right()),
        ("Cho/code.txt", right()),
        ("Cho/notes.txt", "Use print(), and mind the 입력.".into()),
        ("Do.zip", zip(&files([("again.zip", own_zip.clone())]))),
        ("Eom/보고서.hwp", b"\xd0\xcf\x11\xe0".into()),
        ("Gil/", Vec::new()),
        ("Han.zip", own_zip[..own_zip.len() / 2].into()),
        ("Im.zip", patch(own_zip, LISTED, |entry| entry[8] |= 1)),
        (
            "Jo_21_assignsubmission_file/a.py",
            wrong("direction.deque.py"),
        ),
        (
            "Jo_22_assignsubmission_file/a.py",
            "input(); print('?'".into(),
        ),
        ("Kim/1.py", wrong("direction.deque.py")),
        ("Kim/2.py", right()),
        (
            "Lee/백준/Bronze/1000.\u{2005}A＋B/A＋B.py",
            OTHER_PROBLEM.into(),
        ),
        (
            "Lee/백준/Silver/2840.\u{2005}행운의\u{2005}바퀴/행운의\u{2005}바퀴.py",
            duplicate(),
        ),
        ("Min/tests/test_wheel.py", TEST.into()),
        ("Min/week1/add.py", OTHER_PROBLEM.into()),
        ("Min/wheel.py", wrong("revisit.deque.py")),
        ("Noh/CMakeLists.txt", "project(wheel)".into()),
        ("Noh/build/probe.py", right()),
        ("Noh/main.c", wrong("direction.index.c")),
        ("parkjin_5521_90817_wheel.py", duplicate()),
        ("parkjin_5521_90818_report.pdf", "%PDF".into()),
        ("ryuha_LATE_5522_text.html", typed.into()),
        ("seo.py.txt", right()),
        ("\u{1100}\u{1161}/a.py", right()),
        (&format!("{LEGACY}/a.py"), duplicate()),
        ("__MACOSX/Kim/._2.py", Vec::new()),
        (".DS_Store", Vec::new()),
    ])
}

#[test]
fn a_class_of_twenty_gives_twenty_rows_from_its_zip_and_from_its_folder() {
    if !have("python3") || !have("gcc") {
        return;
    }
    let (folder, legacy) = (Folder::new(), encoding_rs::EUC_KR.encode("홍길동").0);
    let wrapped = class()
        .into_iter()
        .map(|(name, bytes)| (format!("week 3/{name}"), bytes));
    let packed = patch(zip(&wrapped.collect()), LEGACY.as_bytes(), |name| {
        name[..6].copy_from_slice(&legacy)
    });
    folder.write("download.zip", packed);
    unpack(&folder, "class", &class());
    let renamed = folder.path("class").join(OsStr::from_bytes(&legacy));
    std::fs::rename(folder.path("class").join(LEGACY), renamed).unwrap();

    let ran = folder
        .kolo("judge download.zip --cases 20 --feedback out")
        .run();
    let rows = grades(&folder, "out");
    let told: Vec<String> = rows
        .iter()
        .map(|row| [0, 1, 5].map(|at| &*row[at]).join("|"))
        .collect();
    let expected = [
        "Ahn|AC|",
        "Bae|AC|",
        "Bin|AC|",
        "Cho|AC|",
        "Do|AC|",
        "Eom||",
        "Gil||",
        "Han||",
        "Im||",
        "Jo (21)|WA|direction",
        "Jo (22)|CE|",
        "Kim|AC|",
        "Lee|WA|duplicate-letter",
        "Min|WA|revisit",
        "Noh|WA|direction",
        "parkjin|WA|duplicate-letter",
        "ryuha|AC|",
        "seo|AC|",
        "가|AC|",
        "홍길동|WA|duplicate-letter",
    ];
    assert_eq!(
        (told, ran.code),
        (expected.map(String::from).into(), 1),
        "{}",
        ran.stderr
    );
    for (row, reason) in [
        (5, "보고서.hwp: a document"),
        (6, "no file"),
        (7, "damaged"),
        (8, "password"),
    ] {
        assert_has(&rows[row][6], reason);
        assert_has(&read(folder.path("out/index.html")), reason);
    }
    assert_eq!(rows[4][4], "Do.zip/again.zip/hw/main.py");
    assert_eq!(
        [2, 3, 4, 7].map(|at| &*rows[11][at]),
        ["20", "20", "Kim/2.py", "Kim/1.py (WA)"]
    );
    assert!(rows.iter().filter(|row| !row[7].is_empty()).count() == 1);
    // Kim's first attempt is in no summary.
    assert_has(&ran.stdout, "2 × reads the wheel anticlockwise");
    for left_out in [
        "notes.txt",
        "A＋B/",
        "test_wheel.py",
        "add.py",
        "Noh/build/",
        "report.pdf",
        "__MACOSX/",
    ] {
        assert_has(&ran.stdout, left_out);
        assert_has(&read(folder.path("out/index.html")), left_out);
    }
    for row in &rows {
        let page = read(folder.path(&format!("out/{}", row[8])));
        let is_there =
            |name: &&str| page.contains(&format!("{name}/")) || page.contains(&format!(">{name}<"));
        let mut names = ["Kim", "Lee", "Min", "Eom", "홍길동"]
            .into_iter()
            .filter(is_there);
        assert!(names.all(|name| name == row[0]), "{}", row[0]);
    }

    assert_eq!(
        folder
            .kolo("judge class --cases 20 --feedback again")
            .run()
            .code,
        1
    );
    assert_eq!(grades(&folder, "again"), rows);
}

#[test]
fn the_names_of_a_zip_are_decoded_together() {
    // In CP949, the bytes of the second are also valid UTF-8.
    let names = ["가나다", "홍창호"];
    let folder = Folder::new();
    let mut packed = zip(&files([
        ("LEGAC0.hwp", Vec::new()),
        ("LEGAC1.hwp", Vec::new()),
        ("é.hwp", Vec::new()),
    ]));
    for (number, name) in names.iter().enumerate() {
        let legacy = encoding_rs::EUC_KR.encode(name).0;
        packed = patch(packed, format!("LEGAC{number}").as_bytes(), |name| {
            name[..6].copy_from_slice(&legacy)
        });
    }
    folder.write("class.zip", packed);
    assert_has(
        &folder.kolo("judge class.zip --list").run().stdout,
        "(é, 가나다, 홍창호)",
    );
}

#[test]
fn without_feedback_each_file_has_a_row_and_notes_change_no_exit_code() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    let class = files([
        ("1001.py", right()),
        ("Bin/a.py", right()),
        ("guide.pdf", "%PDF".into()),
        (
            "hints.txt",
            "n, k = map(int, input().split())\nprint(n)\n".into(),
        ),
        ("kim/1000.py", OTHER_PROBLEM.into()),
        ("kim/2840.py", right()),
        ("kim/final_1225.py", right()),
        ("kim/test_2840.py", TEST.into()),
        ("lee.zip", zip(&files([("a.py", right())]))),
        ("old.zip", "not a zip".into()),
    ]);
    unpack(&folder, "class", &class);
    let ran = folder.kolo("judge class --cases 2 --format csv").run();
    let judged: Vec<&str> = ran
        .stdout
        .lines()
        .filter_map(|row| row.strip_suffix(",python,AC,,,,"))
        .collect();
    assert_eq!(
        (ran.code, judged),
        (
            0,
            vec![
                "class/1001.py",
                "class/Bin/a.py",
                "class/kim/2840.py",
                "class/kim/final_1225.py",
                "class/lee.zip/a.py"
            ]
        )
    );
    for left_out in ["guide.pdf", "1000.py", "test_2840.py", "old.zip"] {
        assert_has(&ran.stderr, left_out);
    }
}

#[test]
fn globs_choose_files_and_an_excluded_name_at_the_top_is_no_student() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    let class = files([
        ("hw-3-jo-lee/Week3/a.py", wrong("direction.deque.py")),
        ("hw-3-jo-lee/week3/old/b.py", right()),
        ("hw-3-jo-lee/week4/a.py", right()),
        ("hw-3-kim/week4/a.py", right()),
        ("README.md", Vec::new()),
    ]);
    folder.write("hw-3-submissions.zip", zip(&class));
    let flags = "--cases 6 --feedback out --include week3/**/*.py --exclude old --exclude *.md";
    folder
        .kolo(&format!("judge hw-3-submissions.zip {flags}"))
        .run();
    let rows = grades(&folder, "out");
    assert_eq!(
        rows.iter()
            .map(|row| [&*row[0], &*row[1]])
            .collect::<Vec<_>>(),
        [["jo-lee", "WA"], ["kim", ""]]
    );
    assert_has(&rows[1][6], "`--include`");
    assert_has(
        &folder.kolo("judge . --include a[").run().stderr,
        "a pattern such as",
    );
    assert_has(
        &folder.kolo("judge a.py --exclude b").run().stderr,
        "a folder or a zip",
    );
}

#[test]
fn namesakes_in_two_classes_and_a_class_of_one_keep_their_own_rows() {
    let folder = Folder::new();
    unpack(
        &folder,
        "a",
        &files([("kim/1.pdf", Vec::new()), ("kim/2.pdf", Vec::new())]),
    );
    unpack(
        &folder,
        "b",
        &files([("kim.hwp", Vec::new()), ("kim/1.pdf", Vec::new())]),
    );
    assert_eq!(folder.kolo("judge a b --feedback out").run().code, 1);
    let names: Vec<String> = grades(&folder, "out")
        .into_iter()
        .map(|row| row[0].clone())
        .collect();
    assert_eq!(names, ["kim (a/kim/)", "kim (b/kim/)"]);
}

#[test]
fn a_wrapper_is_entered_and_no_scheme_of_names_merges_students() {
    for (paths, students) in [
        ("README.txt hw/a/1.pdf hw/b/1.pdf hw/c/1.pdf", "a b c"),
        ("hw/hw.iml hw/Bin/1.pdf hw/b/1.pdf hw/c/1.pdf", "Bin b c"),
        ("hw/a.kt hw/b.kt hw/c.kt", "a b c"),
        ("a.hwp b/1/x.pdf b/2/x.pdf", "a b"),
        ("kim/src/a.pdf kim/doc/a.pdf", "kim"),
        ("README.md 백준/a.pdf SWEA/a.pdf", "class"),
        (
            "cs_101_1_a.pdf cs_101_2_b.pdf cs_102_3_c.pdf",
            "cs_101_1_a cs_101_2_b cs_102_3_c",
        ),
        (
            "a_101_1_x.pdf a_101_2_x.pdf a_101_3_x.pdf a_101_4_x.pdf b_102_5_x.pdf c_103_6_x.pdf",
            "a b c",
        ),
    ] {
        let folder = Folder::new();
        paths
            .split(' ')
            .for_each(|path| _ = folder.write(&format!("class/{path}"), ""));
        for _ in ["first", "again"] {
            folder
                .kolo("judge class --language c --feedback class/results/out")
                .run();
            let names: Vec<String> = grades(&folder, "class/results/out")
                .into_iter()
                .map(|row| row[0].clone())
                .collect();
            assert_eq!(names.join(" "), students, "{paths}");
        }
    }
}
