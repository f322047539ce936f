//! The folder of feedback is never written over the user's work.

use std::process::{Command, Stdio};

use kolo::view::Lang;
use rustix::process::{Pid, Signal, kill_process};

use super::{COLUMNS, grades, right, with_empty};
use crate::support::{Folder, KOLO, Ran, Run, assert_has, eventually, needs};

#[test]
fn a_folder_with_other_files_is_refused() {
    let folder = with_empty("class/kim.hwp");
    folder.write("mine/grades.csv", "mine");
    let said = ["mine", "class", "mine/grades.csv"]
        .map(|place| folder.run(&format!("judge class --feedback {place}")));
    assert_eq!(folder.read("mine/grades.csv"), "mine");
    insta::assert_snapshot!(said.map(Ran::refusal).concat());
}

#[test]
fn what_the_tutor_wrote_is_kept() {
    let folder = with_empty("class/kim.hwp class/lee.hwp");
    std::fs::create_dir(folder.path("class/out")).unwrap();
    folder.run("judge class --feedback class/out");
    folder.write("class/out/grades.csv", "my marks");
    folder.write("class/out/students/notes.txt", "mine");
    std::fs::remove_file(folder.path("class/kim.hwp")).unwrap();

    let ran = folder.run("judge class --feedback class/out");
    assert_has(&ran.stderr, "grades.edited-1.csv");
    assert_eq!(folder.read("class/out/grades.edited-1.csv"), "my marks");
    assert_eq!(grades(&folder, "class/out", "student"), ["kim", "lee"]);
    let pages = folder.path("class/out/students").read_dir().unwrap();
    let mut pages: Vec<_> = pages.map(|page| page.unwrap().file_name()).collect();
    pages.sort();
    assert_eq!(pages, ["001-kim.html", "002-lee.html", "notes.txt"]);
}

/// A folder in a file's place stands for Windows' refusal to replace a file that is open.
#[test]
fn a_file_that_cannot_be_replaced_loses_neither_the_old_grades_nor_the_new() {
    for name in ["grades.csv", "index.html", "students/001-kim.html"] {
        let folder = with_empty("a/kim.hwp a/lee.hwp b/kim.pdf b/oh.pdf c/yun.pdf");
        folder.run("judge a --feedback out");
        let (file, aside) = (folder.path("out").join(name), folder.path("aside"));
        std::fs::rename(&file, &aside).unwrap();
        std::fs::create_dir(&file).unwrap();
        for class in ["b", "c"] {
            let ran = folder.run(&format!("judge {class} --feedback out"));
            assert_has(&ran.exits(2).stderr, name);
            assert!(folder.path("out/kolo-update").join(name).is_file());
        }
        std::fs::remove_dir(&file).unwrap();
        std::fs::rename(&aside, &file).unwrap();
        let ran = folder.run("judge c --feedback out").exits(1);
        assert_eq!(
            grades(&folder, "out", "student"),
            ["kim", "lee", "oh", "yun"]
        );
        assert_has(&folder.read("out/students/001-kim.html"), "kim.pdf");
        assert!(!ran.stderr.contains("edited") && !folder.path("out/kolo-update").exists());
    }
}

#[test]
fn a_gradebook_that_is_in_use_damaged_or_from_a_later_release_is_left_alone() {
    let folder = with_empty("a/kim.hwp b/lee.hwp");
    folder.run("judge a --feedback out");
    let lock = std::fs::File::open(folder.path("out/.kolo-lock")).unwrap();
    lock.lock().unwrap();
    let in_use = folder.run("judge b --feedback out").refusal();
    assert_has(&in_use, &Lang::En.feedback_in_use("out"));
    lock.unlock().unwrap();

    let book = folder.read("out/.kolo-grades.json");
    let later = book.replace("\"version\":1", "\"version\":2");
    for book in [
        &book[..20],
        &later,
        &book.replace("students/001-", "../001-"),
    ] {
        folder.write("out/.kolo-grades.json", book);
        let said = folder.run("judge b --feedback out").refusal();
        assert_has(&said, ".kolo-grades.json");
        assert_eq!(grades(&folder, "out", "student"), ["kim"]);
    }
}

#[test]
fn ctrl_c_keeps_the_earlier_grade_of_whoever_was_not_reached() {
    needs!("python3");
    let folder = with_empty("class/kim.hwp");
    folder.write("class/lee.py", right());
    folder.write("class/oh.py", right());
    folder.run("judge class --cases 1 --feedback out");
    let before = grades(&folder, "out", COLUMNS);
    let begun = folder.path("begun");
    let stalling = format!("import time\nopen({begun:?}, 'w')\ntime.sleep(50)\n");
    folder.write("class/lee.py", stalling);
    let mut judge = folder.kolo("judge class --cases 1 -t 30 --feedback out --no-confine");
    judge.stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = judge.spawn().unwrap();
    eventually(|| begun.exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    Ran::from(child.wait_with_output().unwrap()).exits(130);
    assert_eq!(grades(&folder, "out", COLUMNS), before);
}

#[test]
fn a_run_that_could_not_judge_keeps_the_earlier_grade_and_leaves_no_draft() {
    needs!("python3");
    let folder = Folder::new();
    folder.write("class/kim.py", right());
    let words = "judge class --cases 2 --feedback out";
    folder.run(words).exits(0);
    let count_files = || folder.path("out").read_dir().unwrap().count();
    let rows = || grades(&folder, "out", "student,verdict,passed,page");
    let state = || (rows(), count_files());
    let before = state();

    let (mut no_toolchain, mut no_scratch, mut limited) =
        (folder.kolo(words), folder.kolo(words), Command::new("sh"));
    no_toolchain.env("PATH", "");
    no_scratch.env("TMPDIR", folder.path("missing"));
    limited.args(["-c", &format!("ulimit -f 4; exec \"$0\" {words}"), KOLO]);
    for mut judge in [no_toolchain, no_scratch, limited] {
        judge.current_dir(folder.path("")).run().exits(2);
        assert_eq!(state(), before);
    }

    assert_has(&grades(&folder, "out", "caveat")[0], "the earlier grade");

    // A file that was never judged does not hold back the others' new grades.
    folder.write("class/lee.c", "int main() {}");
    folder.kolo(words).env("CC", "missing").run().exits(2);
    assert_eq!(grades(&folder, "out", "verdict"), ["AC", ""]);
}
