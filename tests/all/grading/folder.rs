//! The folder of feedback is never written over the user's work.

use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{files, grades, right, unpack};
use crate::support::{Folder, Ran, Run, assert_has, eventually, have, read};

#[test]
fn a_folder_with_other_files_is_refused() {
    let folder = Folder::new();
    folder.write("class/kim.hwp", "");
    folder.write("mine/grades.csv", "mine");
    for place in ["mine", "class", "mine/grades.csv"] {
        assert_eq!(
            folder
                .kolo(&format!("judge class --feedback {place}"))
                .run()
                .code,
            2
        );
    }
    assert_eq!(read(folder.path("mine/grades.csv")), "mine");
    assert_has(
        &folder.kolo("judge class --feedback mine").run().stderr,
        "has other files",
    );
}

#[test]
fn earlier_feedback_is_replaced_and_what_the_tutor_wrote_is_kept() {
    let folder = Folder::new();
    unpack(
        &folder,
        "class",
        &files([
            ("kim.hwp", Vec::new()),
            ("lee.hwp", Vec::new()),
            ("out/", Vec::new()),
        ]),
    );
    folder.kolo("judge class --feedback class/out").run();
    assert_eq!(grades(&folder, "class/out").len(), 2);
    folder.write("class/out/grades.csv", "my marks");
    folder.write("class/out/students/notes.txt", "mine");
    std::fs::remove_file(folder.path("class/kim.hwp")).unwrap();

    let ran = folder.kolo("judge class --feedback class/out").run();
    assert_has(&ran.stderr, "grades.edited-1.csv");
    assert_eq!(
        read(folder.path("class/out/grades.edited-1.csv")),
        "my marks"
    );
    assert_eq!(grades(&folder, "class/out").len(), 1);
    let pages = folder.path("class/out/students").read_dir().unwrap();
    let mut pages: Vec<_> = pages.map(|page| page.unwrap().file_name()).collect();
    pages.sort();
    assert_eq!(pages, ["001-lee.html", "notes.txt"]);
}

#[test]
fn ctrl_c_leaves_earlier_feedback_as_it_was() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    folder.write("class/kim.hwp", "");
    folder.kolo("judge class --feedback out").run();
    let before = grades(&folder, "out");
    let begun = folder.path("begun");
    folder.write(
        "class/lee.py",
        format!("import time\nopen({begun:?}, 'w')\ntime.sleep(5)\n"),
    );
    let mut judge = folder.kolo("judge class --feedback out --no-confine");
    let child = judge
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually(|| begun.exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_has(&ran.stderr, "left as it was");
    assert_eq!((ran.code, grades(&folder, "out")), (130, before));
}

#[test]
fn a_run_that_could_not_judge_leaves_earlier_feedback_and_no_draft() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    folder.write("class/kim.py", right());
    let words = "judge class --cases 2 --feedback out";
    folder.kolo(words).run();
    let state = || {
        (
            grades(&folder, "out"),
            folder.path("out").read_dir().unwrap().count(),
        )
    };
    let before = state();

    let (mut no_toolchain, mut no_scratch, mut limited) =
        (folder.kolo(words), folder.kolo(words), Command::new("sh"));
    no_toolchain.env("PATH", "");
    no_scratch.env("TMPDIR", folder.path("missing"));
    limited
        .args([
            "-c",
            &format!("ulimit -f 4; exec \"$0\" {words}"),
            env!("CARGO_BIN_EXE_kolo"),
        ])
        .current_dir(folder.path(""));
    for mut judge in [no_toolchain, no_scratch, limited] {
        let ran = judge.run();
        assert_eq!((ran.code, state()), (2, before.clone()), "{}", ran.stderr);
    }

    // A file that was never judged does not hold back the others' new grades.
    folder.write("class/lee.c", "int main() {}");
    let ran = folder.kolo(words).env("CC", "missing").run();
    assert_eq!((ran.code, grades(&folder, "out").len()), (2, 2));
}
