//! `kolo judge` on many files.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{Folder, Run, assert_has, needs, read};

pub fn wrong(name: &str) -> String {
    read(format!("tests/corpus/wrong/{name}"))
}

#[test]
fn rows_are_in_a_stable_order_and_grouped_by_mistake() {
    needs!("python3");
    let folder = Folder::with(&[
        ("class/a/slowest.py", &read(RIGHT_PYTHON)),
        ("class/b.py", &wrong("revisit.deque.py")),
        ("class/가.py", &wrong("duplicate-letter.index.py")),
        ("class/c.PY", &wrong("duplicate-letter.index.py")),
        ("class/d.py", "print("),
    ]);
    let left_out = ".git/x.py .hidden.py a/build/x.py a/build/CMakeCache.txt node_modules/x.js notes.txt __MACOSX/x.py";
    for name in left_out.split(' ') {
        folder.write(&format!("class/{name}"), "");
    }
    let ran = folder.run("judge class class/b.py --cases 30").exits(1);
    assert_snapshot!(ran.stdout);
    // A folder that is named is never left out.
    let ran = folder.run("judge class/a/build class/a/slowest.py --cases 1");
    assert_has(&ran.exits(1).stdout, "class/a/build/x.py");
}

#[test]
fn a_file_that_cannot_be_judged_stops_no_other() {
    needs!("python3");
    let folder = Folder::with(&[("class/a.c", ""), ("empty/notes.txt", "")]);
    folder.write("class/b.py", read(RIGHT_PYTHON));
    let mut judge = folder.kolo("judge class missing.py empty --cases 2 -j 1 --format json");
    let ran = judge.env("CC", "no-such-compiler").run().exits(2);
    let lines = ran.json_lines();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str()).collect();
    assert_eq!(verdicts, [None, Some("AC"), None, None]);
    for line in [0, 2, 3] {
        assert_has(&ran.stderr, lines[line]["error"].as_str().unwrap());
    }
    folder.run("judge class --language py --cases 2").exits(0);
    assert_snapshot!(ran.stderr + &folder.run("judge class --save a.in").refusal());
}

#[test]
fn csv_opens_in_a_spreadsheet_as_text() {
    needs!("python3");
    let folder = Folder::with(&[("b.py", &wrong("direction.deque.py"))]);
    folder.write("=가, 나.py", "print('=1+1\\n\"x\"\\x1b')");
    let mut judge = folder.kolo("judge --format csv");
    let text = judge.args(["=가, 나.py", "b.py"]).run().stdout;
    let rows: Vec<_> = text.split_terminator("\r\n").collect();
    let head = "\u{feff}file,language,verdict,findings,input,expected,actual";
    let last = "b.py,python,WA,direction,\"3 2\n1 A\n1 B\",BA?,B?A";
    assert_eq!((rows.len(), rows[0], rows[2]), (3, head, last));
    assert_has(rows[1], "\"'=가, 나.py\",python,WA,");
    assert_has(rows[1], ",\"2 1\n1 A\",A?,\"'=1+1\n\"\"x\"\"\\x1b\"");
}

#[test]
fn jobs_bounds_the_processes_of_all_files_together() {
    needs!("python3");
    let folder = Folder::new();
    let log = folder.write("log.txt", "");
    let mark = |sign| format!("with open({log:?}, 'a') as log: log.write('{sign}')\n");
    let (start, end, right) = (mark('+'), mark('-'), read(RIGHT_PYTHON));
    // The files differ, as the same code would be judged only once.
    for name in ["a", "b", "c", "d"] {
        let text = format!("import time as {name}\n{start}{name}.sleep(0.1)\n{end}{right}");
        folder.write(&format!("{name}.py"), text);
    }
    folder.run("judge . --cases 4 -j 3 --no-confine").exits(0);
    let marks = read(&log);
    let running = marks.chars().scan(0, |count, sign| {
        *count += if sign == '+' { 1 } else { -1 };
        Some(*count)
    });
    assert!((2..=3).contains(&running.max().unwrap()), "{marks}");
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_any_encoding_are_shown_whole_sorted_and_aligned() {
    use std::os::unix::ffi::OsStrExt;
    needs!("python3");
    let folder = Folder::new();
    let cp949 = |name| encoding_rs::EUC_KR.encode(name).0.into_owned();
    let (long, decomposed) = ("x".repeat(70) + ".py", "\u{1103}\u{1161}.py");
    let in_utf8 = ["나.py", decomposed, &long].map(Vec::from);
    for name in [cp949("라.py"), cp949("가.py")].iter().chain(&in_utf8) {
        let path = folder.path("").join(std::ffi::OsStr::from_bytes(name));
        std::fs::write(path, wrong("duplicate-letter.index.py")).unwrap();
    }
    let text = folder.run("judge .").stdout;
    assert_snapshot!(text.split("\n\n").next().unwrap());
}

/// Judges `folder` with a compiler that notes its arguments, and returns the reports and the notes.
fn with_noting_compiler(folder: &Folder) -> (Vec<Value>, String) {
    let tools = Folder::new();
    let log = tools.write("log", "");
    let script = tools.write("cxx", format!("echo \"$@\" >>{log:?}\nexec g++ \"$@\"\n"));
    let mut judge = folder.kolo("judge . --format json -j 1 --no-confine");
    judge.env("CXX", format!("sh {}", script.display()));
    (judge.run().json_lines(), read(log))
}

#[test]
fn the_same_code_is_judged_once_and_each_report_has_its_own_name() {
    needs!("g++");
    let (reports, log) = with_noting_compiler(&Folder::with(&[
        ("ann.cpp", "int main() { x; }\n"),
        ("bo.cpp", "int main() { x; }\r\n"),
        ("cy.cpp", "int main() { y; }\n"),
    ]));
    for (report, name) in reports.iter().zip(["ann", "bo", "cy"]) {
        let said = report["compiler_output"].as_str().unwrap();
        assert!(said.starts_with(&format!("{name}.cpp:1:")), "{said}");
        assert_eq!(report.to_string().contains("ann"), name == "ann");
    }
    // Two different files, and one empty program to try the toolchain.
    let is_first_try = |line: &&str| line.contains("gnu++17") && !line.contains("gnu++2");
    let builds = log.lines().filter(is_first_try).count();
    assert_eq!((reports.len(), builds), (3, 3));
}

#[test]
fn a_large_header_is_compiled_once_and_changes_no_report() {
    needs!("g++");
    let folder = Folder::new();
    let text = read(RIGHT_C).replace(" || strchr(wheel, letter)", "");
    for number in 0..4 {
        let text = format!("#include <iostream>\n{text}// {number}\n");
        folder.write(&format!("{number}.cpp"), text);
    }
    let (reports, log) = with_noting_compiler(&folder);
    // For the ordinary, the checked and the traced build, and used by the last two files.
    let counts = ["c++-header", "all.h -O"].map(|word| log.matches(word).count());
    assert_eq!(counts, [3, 6], "{log}");
    let told = |report: &Value| json!([report["findings"], report["notes"]]);
    assert_eq!(told(&reports[3]), told(&reports[0]));
    assert_eq!(reports[3]["findings"][0]["id"], "duplicate-letter");
}
