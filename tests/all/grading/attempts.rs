//! Which of a student's files counts.

use super::{files, grades, right, unpack, wrong};
use crate::support::{Folder, assert_has, needs, project};

const SUM: &[u8] = b"print(sum(map(int, input().split())))\n";

#[test]
fn a_named_file_comes_first_but_never_a_stub_or_another_problem() {
    needs!("python3");
    let folder = Folder::new();
    let template = || Vec::from("n, k = map(int, input().split())\nprint('!')\n");
    let pattern = b"input()\nprint('?' * len(input()))\n";
    let class = files([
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
        (
            "f/solution.py",
            [right(), "if __name__ == '__main__': pass".into()].concat(),
        ),
    ]);
    unpack(&folder, "class", &class);
    folder.run("judge class --student {student} --cases 12 --feedback out");
    let expected =
        "WA|a/2840/try.py CE|b/mine.py | AC|d/final_1225.py WA|e/unfinished.py AC|f/solution.py";
    assert_eq!(grades(&folder, "out", "verdict,file").join(" "), expected);
    let remarks = grades(&folder, "out", "reason,caveat");
    assert_has(&remarks[0], "a/classmates.py is AC");
    assert_has(&remarks[2], "nothing handed in");
    assert_has(&remarks[4], "not certain");
}

#[test]
fn an_ac_from_another_place_counts_and_a_repository_may_hold_only_another_problem() {
    needs!("python3");
    let folder = Folder::with(&[("list.txt", "kim\nlee\noh")]);
    let class = files([
        ("study/2840/kim.py", "input(); print('?'".into()),
        ("study/1000/kim.py", SUM.into()),
        ("study/2840/lee.py", "input(); print('?'".into()),
        ("study/lee_12_assignsubmission_file/a.py", right()),
        ("late/kim.py", right()),
        ("oh/1032/main.py", "input(); print('?')".into()),
    ]);
    unpack(&folder, ".", &class);
    folder.run("judge study late oh --roster list.txt --cases 1 --feedback out");
    assert_eq!(grades(&folder, "out", "verdict"), ["AC", "AC", ""]);
}

#[test]
fn a_stub_that_passes_more_cases_does_not_count() {
    needs!("python3");
    let folder = Folder::new();
    let mut judge = folder.kolo("judge --feedback out");
    _ = judge
        .arg(project("tests/fixtures/classes/stub.zip"))
        .output();
    assert_has(&grades(&folder, "out", "file")[1], "/real.py");
    assert_has(&grades(&folder, "out", "other_attempts")[1], "/stub.py");
}

#[test]
fn a_program_in_several_files_gets_that_reason_and_its_helper_no_verdict() {
    needs!("python3", "gcc");
    let folder = Folder::new();
    let work = || Vec::from("def work(text):\n    return '?' if text else '!'\n");
    let main = "int turn(int);\nint main() { int n; scanf(\"%d\", &n); return turn(n); }";
    let class = files([
        ("a/main.c", format!("#include <stdio.h>\n{main}").into()),
        (
            "a/util.c",
            "int turn(int n) { return n ? '?' : '!'; }".into(),
        ),
        (
            "b/main.py",
            "from lib.ring import work\nprint(work(input()))".into(),
        ),
        ("b/lib/ring.py", work()),
        ("b/stub.py", "print('!')".into()),
        (
            "c_LATE_7_901_main.py",
            "import ring\nprint(ring.work(input()))".into(),
        ),
        ("c_LATE_7_902_ring.py", work()),
        // A program that does without the other file keeps its verdict.
        (
            "d/main.py",
            [Vec::from("if False:\n    import ring\n"), right()].concat(),
        ),
        ("d/ring.py", work()),
    ]);
    unpack(&folder, "class", &class);
    let ran = folder.run("judge class --student canvas|{student} --cases 2 --feedback out");
    assert!(!ran.exits(1).stderr.contains("error"));
    insta::assert_snapshot!(grades(&folder, "out", "verdict,reason").join("\n"));
}
