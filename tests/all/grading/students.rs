//! Every form in which work is handed in comes to one row for its student.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::{
    Files, LISTED, SUM, files, grades, patch, right, unpack, with_class, with_empty, wrong, zip,
};
use crate::support::{Folder, assert_has, needs};

const TEST: &[u8] =
    b"import subprocess\n\ndef test_sample():\n    assert subprocess.run(['true']) != '!'\n";
/// It stands for a name in CP949, which has as many bytes.
const LEGACY: &str = "LEGACY";

fn class() -> Files {
    let code = String::from_utf8(right()).unwrap();
    let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": code}], "metadata": {}, "nbformat": 4});
    let code = code.replace('<', "&lt;").replace("  ", "&nbsp; ");
    let paragraphs = code.replace('\n', "</p><p>");
    let typed = format!("<!DOCTYPE html><html><body><p>{paragraphs}</p></body></html>");
    let own_zip = zip(&files([("hw/main.py", right())]));
    let duplicate = || wrong("duplicate-letter.index.py");
    let direction = || wrong("direction.deque.py");
    let revisit = || wrong("revisit.deque.py");
    let online_text = "Bae_12_assignsubmission_onlinetext_/onlinetext.html";
    let in_moodle = |name, path| format!("{name}_assignsubmission_file/{path}");
    let unclosed = "input(); print('?'";
    let notebook = notebook.to_string().into();
    // BaekjoonHub puts a narrow space in its names.
    let in_hub = |path: &str| format!("Lee/백준/{}", path.replace(' ', "\u{2005}"));
    files([
        ("Ahn_11_assignsubmission_file_/wheel.ipynb", notebook),
        (online_text, typed.clone().into()),
        ("Bin/main.py", right()),
        ("Cho/code.txt", right()),
        ("Cho/notes.txt", "Use print(), and mind the 입력.".into()),
        ("Do.zip", zip(&files([("again.zip", own_zip.clone())]))),
        ("Eom/보고서.hwp", b"\xd0\xcf\x11\xe0".into()),
        ("Gil/", Vec::new()),
        ("Han.zip", own_zip[..own_zip.len() / 2].into()),
        ("Im.zip", patch(own_zip, LISTED, |entry| entry[8] |= 1)),
        (&in_moodle("Jo_21", "a.py"), direction()),
        (&in_moodle("Jo_22", "a.py"), unclosed.into()),
        (&in_moodle("Kim_31", "1.py"), direction()),
        (&in_moodle("Kim_31", "2.py"), right()),
        (&in_hub("Bronze/1000. A＋B/A＋B.py"), SUM.into()),
        (
            &in_hub("Silver/2840. 행운의 바퀴/행운의 바퀴.py"),
            duplicate(),
        ),
        (&in_moodle("Min_41", "tests/test_wheel.py"), TEST.into()),
        (&in_moodle("Min_41", "week1/add.py"), SUM.into()),
        (&in_moodle("Min_41", "wheel.py"), revisit()),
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
    needs!("python3", "gcc");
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

    let ran = folder.run("judge download.zip --cases 20 --feedback out");
    let (text, index) = (ran.exits(1).stdout, folder.read("out/index.html"));
    let column = |names| grades(&folder, "out", names);
    let expected = "Ahn|AC| Bae|AC| Bin|AC| Cho|AC| Do|AC| Eom|| Gil|| Han|| Im|| Jo (21)|WA|direction \
                    Jo (22)|CE| Kim|AC| Lee|WA|duplicate-letter Min|WA|revisit Noh|WA|direction \
                    parkjin|WA|duplicate-letter ryuha|AC| seo|AC| 가|AC| 홍길동|WA|duplicate-letter";
    assert_eq!(column("student,verdict,mistakes").join(" "), expected);
    insta::assert_snapshot!(column("student,reason")[5..9].join("\n"));
    assert_eq!(column("file")[4], "Do.zip/again.zip/hw/main.py");
    let kims = "20|20|Kim_31_assignsubmission_file/2.py";
    assert_eq!(column("passed,total,file")[11], kims);
    let others = column("other_attempts").concat();
    assert_eq!(others, "Kim_31_assignsubmission_file/1.py (WA)");
    // Kim's first attempt is in no summary.
    let direction = text.lines().find(|line| line.ends_with("(direction)"));
    assert_has(direction.unwrap(), " 2 × ");
    let left_out =
        "보고서.hwp notes.txt A＋B/ test_wheel.py add.py Noh/build/ report.pdf __MACOSX/";
    for name in left_out.split(' ') {
        assert!(text.contains(name) && index.contains(name), "{name}");
    }
    for (student, page) in column("student").iter().zip(column("page")) {
        let page = folder.read(&format!("out/{page}"));
        for name in ["Kim", "Lee", "Min", "Eom", "홍길동"] {
            let is_there =
                page.contains(&format!("{name}/")) || page.contains(&format!(">{name}<"));
            assert_eq!(is_there, name == student, "{name} on the page of {student}");
        }
    }

    // One case is enough to compare who is who, and spares the diagnoses.
    folder.run("judge class --cases 1 --feedback again");
    let who = "student,reason,page,platform_id";
    assert_eq!(grades(&folder, "again", who), column(who));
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
    let text = folder.run("judge class.zip --list").stdout;
    for name in ["\né  ", "\n가나다  ", "\n홍창호  ", "(EUC-KR)"] {
        assert_has(&text, name);
    }
}

#[test]
fn without_feedback_each_file_has_a_row_and_what_is_left_out_is_named() {
    needs!("python3");
    let folder = with_class([
        ("1001.py", right()),
        ("Bin/a.py", right()),
        ("guide.pdf", "%PDF".into()),
        ("kim/1000.py", SUM.into()),
        ("kim/2840.py", right()),
        ("kim/final_1225.py", right()),
        ("kim/test_2840.py", TEST.into()),
        ("lee.zip", zip(&files([("a.py", right())]))),
        ("old.zip", "not a zip".into()),
    ]);
    let ran = folder.run("judge class --cases 2 --format csv");
    let rows = ran.stdout.lines().skip(1);
    let judged = rows.map(|row| row.strip_suffix(",python,AC,,,,").unwrap_or(row));
    let expected = "1001.py Bin/a.py kim/2840.py kim/final_1225.py lee.zip/a.py";
    let judged = Vec::from_iter(judged).join(" ").replace("class/", "");
    assert_eq!((ran.code, &*judged), (0, expected));
    for left_out in ["guide.pdf", "1000.py", "test_2840.py", "old.zip"] {
        assert_has(&ran.stderr, left_out);
    }
}

#[test]
fn globs_choose_files_and_an_excluded_name_at_the_top_is_no_student() {
    needs!("python3");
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
    folder.run(&format!("judge hw-3-submissions.zip {flags}"));
    let rows = grades(&folder, "out", "student,verdict");
    assert_eq!(rows, ["hw-3-jo-lee|WA", "hw-3-kim|"]);
    assert_has(&grades(&folder, "out", "reason")[1], "`--include`");
}

#[test]
fn namesakes_in_two_classes_keep_their_own_rows() {
    let folder = with_empty("a/kim/1.pdf a/lee/1.pdf b/kim/1.pdf b/oh.hwp");
    folder.run("judge a b --feedback out").exits(1);
    let names = grades(&folder, "out", "student");
    assert_eq!(names, ["kim (a/kim/)", "lee", "kim (b/kim/)", "oh"]);
}

#[test]
fn a_wrapper_is_entered_and_feedback_inside_the_class_is_no_student() {
    for (paths, students) in [
        ("README.txt hw/a/1.pdf hw/b/1.pdf hw/c/1.pdf", "a b c"),
        ("hw/hw.iml hw/Bin/1.pdf hw/b/1.pdf hw/c/1.pdf", "Bin b c"),
        ("hw/a.kt hw/b.kt hw/c.kt", "a b c"),
        ("a.hwp b/1/x.pdf b/2/x.pdf", "a b"),
        (
            "a_101_1_x.pdf a_101_2_x.pdf a_101_3_x.pdf a_101_4_x.pdf b_102_5_x.pdf c_103_6_x.pdf",
            "a b c",
        ),
    ] {
        let folder = with_empty(&format!("class/{}", paths.replace(' ', " class/")));
        for _ in ["first", "again"] {
            folder.run("judge class --language c --feedback class/results/out");
            let names = grades(&folder, "class/results/out", "student");
            assert_eq!(names.join(" "), students, "{paths}");
        }
    }
}
