//! Which of a student's files counts.

use super::{SUM, grades, right, with_class, wrong};
use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, assert_has, needs, project, read};

#[test]
fn a_supplied_file_and_a_short_suite_are_caveats_in_the_grades() {
    needs!("python3");
    let opening = b"import sys; sys.stdin = open('input.txt')\n";
    let folder = with_class([
        ("ann.py", right()),
        ("bob.py", [opening, &*right()].concat()),
    ]);
    let caveats = |flags| {
        folder.run(&format!("judge class --feedback out {flags}"));
        let has = |caveat: &String| ["input.txt", "only 2 "].map(|part| caveat.contains(part));
        Vec::from_iter(grades(&folder, "out", "caveat").iter().map(has))
    };
    assert_eq!(caveats(""), [[false, false], [true, false]]);
    assert_eq!(caveats("--cases 2"), [[false, true], [true, true]]);
}

#[test]
fn a_named_file_comes_first_but_never_a_stub_or_another_problem() {
    needs!("python3");
    let template = || Vec::from("n, k = map(int, input().split())\nprint('!')\n");
    let pattern = b"input()\nprint('?' * len(input()))\n";
    let with_guard = [right(), "if __name__ == '__main__': pass".into()].concat();
    let folder = with_class([
        ("a/2840/try.py", wrong("direction.deque.py")),
        ("a/classmates.py", right()),
        ("b/wheel.py", template()),
        ("b/mine.py", "input(); print('?'".into()),
        ("c/1032.py", pattern.into()),
        ("c/14891 톱니바퀴.py", SUM.into()),
        ("c/scratch.py", SUM.into()),
        ("d/final_1225.py", right()),
        ("e/unfinished.py", SUM.into()),
        ("f/check.py", "import solution\nprint(solution)".into()),
        ("f/solution.py", with_guard),
    ]);
    folder.run("judge class --student {student} --cases 12 --feedback out");
    let expected =
        "WA|a/2840/try.py CE|b/mine.py | AC|d/final_1225.py WA|e/unfinished.py AC|f/solution.py";
    assert_eq!(grades(&folder, "out", "verdict,file").join(" "), expected);
    let remarks = grades(&folder, "out", "reason,caveat");
    assert_has(&remarks[0], "a/classmates.py is AC");
    assert_has(&remarks[2], "no file");
    assert_has(&remarks[4], "not certain");
}

#[test]
fn an_ac_from_another_place_counts_and_a_repository_may_hold_only_another_problem() {
    needs!("python3");
    let folder = with_class([
        ("list.txt", "kim\nlee\noh".into()),
        ("study/2840/kim.py", "input(); print('?'".into()),
        ("study/1000/kim.py", SUM.into()),
        ("study/2840/lee.py", "input(); print('?'".into()),
        ("study/lee_12_assignsubmission_file/a.py", right()),
        ("late/kim.py", right()),
        ("oh/1032/main.py", "input(); print('?')".into()),
    ]);
    let mut judge = folder.kolo("judge study late oh --roster list.txt --cases 1 --feedback out");
    _ = judge.current_dir(folder.path("class")).output();
    assert_eq!(grades(&folder, "class/out", "verdict"), ["AC", "AC", ""]);
}

#[test]
fn a_stub_that_passes_more_cases_does_not_count() {
    needs!("python3");
    let folder = Folder::new();
    let zip = project("tests/fixtures/classes/stub.zip");
    _ = folder.kolo("judge --feedback out").arg(zip).output();
    assert_has(&grades(&folder, "out", "file")[1], "/real.py");
    assert_has(&grades(&folder, "out", "other_attempts")[1], "/stub.py");
}

#[test]
fn a_program_in_several_files_gets_that_reason_and_its_helper_no_verdict() {
    needs!("python3", "gcc");
    let work = "def work(text):\n    return '?' if text else '!'\n";
    let main = "#include <stdio.h>\nint turn(int);\nint main() { int n; scanf(\"%d\", &n); return turn(n); }";
    let by_name = "import ring\nprint(ring.work(input()))";
    let unneeded = "if False:\n    import ring\n".to_owned() + &read(RIGHT_PYTHON);
    let folder = with_class([
        ("a/main.c", main),
        ("a/util.c", "int turn(int n) { return n ? '?' : '!'; }"),
        (
            "b/main.py",
            "from lib.ring import work\nprint(work(input()))",
        ),
        ("b/lib/ring.py", work),
        ("b/stub.py", "print('!')"),
        ("c_LATE_7_901_main.py", by_name),
        ("c_LATE_7_902_ring.py", work),
        // A program that does without the other file keeps its verdict.
        ("d/main.py", &unneeded),
        ("d/ring.py", work),
    ]);
    let ran = folder.run("judge class --student canvas|{student} --cases 2 --feedback out");
    assert!(!ran.exits(1).stderr.contains("error"));
    insta::assert_snapshot!(grades(&folder, "out", "verdict,reason").join("\n"));
}
