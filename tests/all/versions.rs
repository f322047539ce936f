//! Toolchains that are newer or older than the one that a solution was written for.

use insta::assert_snapshot;

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{Folder, Ran, Run, assert_has, java_version, kolo, needs, notes, read};

/// Judges `text` on two cases, with `tool` for its language.
fn judge(tool: &str, name: &str, text: &str) -> Ran {
    let folder = Folder::with(&[(name, text)]);
    let mut command = folder.kolo("judge --cases 2 --format json");
    let variables = ["CC", "CXX", "KOLO_PYTHON"].map(|name| (name, tool));
    command.arg(name).envs(variables).run()
}

/// What `tool` notes of C that GCC 14 refuses by default. All of it must pass.
fn notes_on_old_c(tool: &str) -> String {
    let lines = [
        "void f(void) { exit(0); }",
        "f(void) { return 0; }",
        "void f(char *p) { *p = \"?\"; }",
        "void f(int *p) { char *q = p; }",
        "int f(void) { return; }",
    ];
    let judge = |line| judge(tool, "a.c", &format!("{line}\n{}", read(RIGHT_C)));
    let said = lines.map(|line| notes(line, &judge(line).exits(0).json()));
    said.concat()
}

#[test]
fn old_c_passes_with_a_note() {
    needs!("gcc");
    assert_snapshot!(notes_on_old_c("gcc"));
}

#[test]
fn extra_tools_old_c_gets_the_same_note_from_every_compiler() {
    needs!("gcc", "gcc-16", "clang-19");
    let [usual, newer, clang] = ["gcc", "gcc-16", "clang-19"].map(notes_on_old_c);
    assert_eq!([&newer, &clang], [&usual; 2]);
}

#[test]
fn extra_tools_a_newer_standard_is_used_where_the_compiler_has_it() {
    needs!("gcc-16", "g++-16");
    // `std::unreachable` is as new as `std::println`, and quick to compile.
    let cpp = "#include <utility>\nvoid f() { std::unreachable(); }";
    let c = "bool used[26] = {};";
    let said = [("gcc-16", "a.c", c), ("g++-16", "a.cpp", cpp)].map(|(tool, name, end)| {
        let ran = judge(tool, name, &(read(RIGHT_C) + end));
        notes(name, &ran.exits(0).json())
    });
    assert_snapshot!(said.concat());
}

#[test]
fn extra_tools_a_python_that_is_too_old_says_so_and_gives_no_verdict() {
    needs!("python3.8");
    let right = read(RIGHT_PYTHON);
    let judge = |start| judge("python3.8", "a.py", &format!("{start}\n{right}"));
    for (start, needed) in [
        ("def f(k: int) -> list[tuple[int, str]]: pass", "3.9"),
        ("from functools import cache", "3.9"),
        ("'ab'.removeprefix('a')", "3.9"),
        ("match 1:\n  case _: pass", "3.10"),
        ("a: str | None = None", "3.10"),
        ("zip([], [], strict=True)", "3.10"),
        ("from typing import Self", "3.11"),
        ("type Wheel = str", "3.12"),
        ("f\"{\"\".join([])}\"", "3.12"),
    ] {
        let said = judge(start).refusal();
        assert_has(&said, "Python 3.8 ");
        assert_has(&said, &format!("Python {needed} "));
    }
    // Python 3.8 has `:=`, so the fault is the file's.
    assert_eq!(judge("if (a := 1) print(a)").json()["verdict"], "CE");
}

#[test]
fn compact_java_is_judged_from_jdk_25_on_and_refused_before() {
    needs!("javac");
    let text = "void main() { IO.println(\"A?\"); }";
    let ran = kolo(["judge", "-", "--cases", "1"]).run_on(text);
    match java_version() {
        25.. => _ = ran.exits(0),
        _ => assert_has(&ran.refusal(), "Java 25 "),
    }
}
