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
fn earlier_feedback_is_replaced_and_what_the_tutor_wrote_is_kept() {
    let folder = with_empty("class/kim.hwp class/lee.hwp");
    std::fs::create_dir(folder.path("class/out")).unwrap();
    folder.run("judge class --feedback class/out");
    assert_eq!(grades(&folder, "class/out", "student"), ["kim", "lee"]);
    folder.write("class/out/grades.csv", "my marks");
    folder.write("class/out/students/notes.txt", "mine");
    std::fs::remove_file(folder.path("class/kim.hwp")).unwrap();

    let ran = folder.run("judge class --feedback class/out");
    assert_has(&ran.stderr, "grades.edited-1.csv");
    assert_eq!(folder.read("class/out/grades.edited-1.csv"), "my marks");
    assert_eq!(grades(&folder, "class/out", "student"), ["lee"]);
    let pages = folder.path("class/out/students").read_dir().unwrap();
    let mut pages: Vec<_> = pages.map(|page| page.unwrap().file_name()).collect();
    pages.sort();
    assert_eq!(pages, ["001-lee.html", "notes.txt"]);
}

#[test]
fn ctrl_c_leaves_earlier_feedback_as_it_was() {
    needs!("python3");
    let folder = with_empty("class/kim.hwp");
    folder.run("judge class --feedback out");
    let before = grades(&folder, "out", COLUMNS);
    let begun = folder.path("begun");
    let stalling = format!("import time\nopen({begun:?}, 'w')\ntime.sleep(50)\n");
    folder.write("class/lee.py", stalling);
    let mut judge = folder.kolo("judge class -t 30 --feedback out --no-confine");
    judge.stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = judge.spawn().unwrap();
    eventually(|| begun.exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(130);
    assert_has(&ran.stderr, &Lang::En.kept_earlier("out"));
    assert_eq!(grades(&folder, "out", COLUMNS), before);
}

#[test]
fn a_run_that_could_not_judge_leaves_earlier_feedback_and_no_draft() {
    needs!("python3");
    let folder = Folder::new();
    folder.write("class/kim.py", right());
    let words = "judge class --cases 2 --feedback out";
    folder.run(words).exits(0);
    let count_files = || folder.path("out").read_dir().unwrap().count();
    let state = || (grades(&folder, "out", COLUMNS), count_files());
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

    // A file that was never judged does not hold back the others' new grades.
    folder.write("class/lee.c", "int main() {}");
    folder.kolo(words).env("CC", "missing").run().exits(2);
    assert_eq!(grades(&folder, "out", "student"), ["kim", "lee"]);
}
