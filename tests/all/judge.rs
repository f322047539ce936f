//! `kolo judge` on one solution: languages, verdicts, flags and formats.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{
    Folder, KOLO, Run, assert_has, can_build, has_hangul, judge_text, kolo, needs,
    needs_extra_tool, one_in_each_language, project, read, run,
};

pub const RIGHT_PYTHON: &str = "assets/solutions/accepted/rotating_deque.py";
pub const RIGHT_C: &str = "tests/corpus/right/index.c";

/// Judges right solutions in an environment that is set up for the user's other projects.
fn right_solutions_pass_without_remark(with_extra_tools: bool) {
    let folder = Folder::with(&[
        ("a:b/go.mod", "module a\ngo 1.999.0\ntoolchain go1.999.0\n"),
        ("a:b/go.work", "go 1.999.0\nuse ./nowhere\n"),
        ("a:b/package.json", r#"{"type": "module"}"#),
        ("a:b/tmp/keep", ""),
    ]);
    let settings = [
        ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("_JAVA_OPTIONS", "-XX:+UseG1GC"),
        ("JDK_JAVAC_OPTIONS", "--release 99"),
        ("JAVA_OPTS", "-Xno-such-flag"),
        ("GOOS", "windows"),
        ("GOARCH", "arm64"),
        ("GOFLAGS", "-no-such-flag"),
        ("NODE_OPTIONS", "--require no-such-module"),
        ("PYTHONINSPECT", "1"),
        ("PYTHONIOENCODING", "no-such-encoding"),
    ];
    let mut files = one_in_each_language();
    // The exported solution stands for C++, as it builds in half the time.
    files.retain(|file| !file.ends_with("deque.cpp"));
    files.push(project("assets/solutions/accepted/moving_index.cpp"));
    files.push(project("examples/solution.rs"));
    files.retain(|file| needs_extra_tool(file) == with_extra_tools && can_build(file));
    for file in files {
        // Node is slow to start, and has no warm runner.
        let is_slow = file.extension().unwrap() == "js";
        let mut judge = kolo(["judge", "--format", "json"]);
        judge.args(is_slow.then_some("--cases=10")).arg(file);
        judge.envs(settings).env("TMPDIR", folder.path("a:b/tmp"));
        let ran = judge.run().exits(0);
        let report = ran.json();
        let remarks = json!([report["findings"], report["notes"], ran.stderr]);
        assert_eq!(remarks, json!([[], [], ""]), "{report}");
        assert_eq!(report["cases"], if is_slow { 10 } else { 125 });
    }
}

#[test]
fn right_solutions_pass_whatever_is_set_for_other_projects() {
    right_solutions_pass_without_remark(false);
}

#[test]
fn extra_tools_right_solutions_pass_whatever_is_set_for_other_projects() {
    right_solutions_pass_without_remark(true);
}

/// `place` is how the compiler names the file and the line.
fn assert_compile_error(name: &str, text: &str, place: &str) {
    if let Some(report) = judge_text(name, text, "") {
        assert!(report["verdict"] == "CE" && report["cases"] == 0);
        let said = report["compiler_output"].as_str().unwrap();
        assert_has(said, place);
        let names_the_copy = said.contains("kolo-") || said.contains("solution.");
        assert!(!names_the_copy, "{said}");
    }
}

#[test]
fn a_syntax_error_is_ce_under_the_users_own_file_name() {
    assert_compile_error("내 풀이.c", "\nint main( {", "내 풀이.c:2");
    assert_compile_error("A.CPP", "\nint main( {", "A.CPP:2");
    assert_compile_error("b.py", "\nprint(", "\"b.py\", line 2");
    assert_compile_error("1.java", "package a;\nclass Main { int }", "1.java:2");
    assert_compile_error("c.js", "\nlet let;", "c.js:2");
    assert_compile_error("d.rs", "\nfn main() { x }", "d.rs:2");
}

#[test]
fn extra_tools_a_syntax_error_is_ce_under_the_users_own_file_name() {
    assert_compile_error("e.go", "package main\nfunc main() { x }", "e.go:2");
}

#[test]
fn cases_and_tests_extend_the_suite() {
    let folder = Folder::with(&[
        ("mine/a.in", "2 1\r\n1 q\r\n"),
        ("mine/a.out", "?Q"),
        ("mine/a.ans", "\u{feff}Q?\r\n"),
    ]);
    let mut judge = folder.kolo("judge --format json --cases 130 --seed 5 --tests mine --");
    let ran = judge.arg(KOLO).run().exits(0);
    assert!(ran.json()["language"] == "command" && ran.json()["cases"] == 131);

    folder.write("mine/b.in", "2 1\n101 A\n");
    assert_snapshot!(judge.run().refusal());
}

#[test]
fn the_seed_changes_only_the_generated_cases() {
    let inputs = |seed| {
        let plan = kolo::engine::Plan {
            count: 130,
            seed,
            ..Default::default()
        };
        Vec::from_iter(plan.cases().map(|case| case.puzzle))
    };
    let (usual, other) = (inputs(0), inputs(1));
    assert!(usual[..125] == other[..125] && usual[125..] != other[125..]);

    let folder = Folder::new();
    let mut judge = folder.kolo("judge --cases 126 --seed 1 -j 1 --brief --no-confine -- sh -c");
    judge.args([r#"tee last | "$0""#, KOLO]).run().exits(0);
    assert_eq!(folder.read("last"), other[125].to_string());
}

#[test]
fn in_a_class_a_text_that_is_code_counts_and_a_closed_pipe_is_an_error() {
    needs!("python3");
    let wrong = read("assets/solutions/wrong_answer/lower_case.py");
    let folder = Folder::with(&[("a.py", &read(RIGHT_PYTHON)), ("b.txt", &wrong)]);
    folder.run("judge . --cases 1").exits(1);
    folder.run("judge . --cases 1 --exclude *.txt").exits(0);
    for number in 0..4 {
        let text = format!("{}#{number}", read(RIGHT_PYTHON));
        folder.write(&format!("c{number}.py"), text);
    }
    let (_, closed) = std::io::pipe().unwrap();
    let mut judge = folder.kolo("judge . --cases 1 -j 1");
    judge.stdout(closed).run().exits(2);
}

#[test]
fn the_users_own_case_can_be_the_one_that_fails() {
    let folder = Folder::with(&[("mine/a.in", "7 1\n43 Q\n")]);
    let script =
        r#"input=$(cat); case $input in "7 1"*"43 Q") echo no;; *) echo "$input" | "$0";; esac"#;
    let mut judge = folder.kolo("judge --cases 1 --tests mine --no-confine -- sh -c");
    let text = judge.args([script, KOLO]).run().exits(1).stdout;
    assert_has(&text, "mine/a.in");
    assert_has(&text, "\n7 1\n43 Q\n");
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    needs!("gcc");
    let text = read(RIGHT_C).replace("while (k--", "if (k > 25) k = 25;\nwhile (k--");
    let [one, many] = ["-j 1", "-j 7"].map(|jobs| {
        let mut report = judge_text("a.c", &text, jobs).unwrap();
        (report["time_ms"], report["memory_kb"]) = (json!(0), json!(0));
        report
    });
    assert_has(&one["counterexample"]["input"].to_string(), "\"2 26\\n");
    assert_eq!(one, many);
}

#[test]
fn json_keys_and_ids_stay_english() {
    needs!("python3");
    let report = judge_text("a.py", "print('바퀴')", "--lang ko").unwrap();
    let mut keys: Vec<_> = report.as_object().unwrap().keys().cloned().collect();
    keys.sort();
    let expected = "cases compiler_output counterexample error file findings groups incomplete language memory_kb notes passed samples schema time_ms verdict";
    assert_eq!(keys.join(" "), expected);
    assert!(report["schema"] == 1 && report["language"] == "python");
    let found = json!({"input": "2 1\n1 A\n", "expected": "A?", "actual": "바퀴", "stderr": ""});
    assert_eq!(report["counterexample"], found);
}

#[test]
fn output_is_shown_escaped_or_decoded_with_the_end_of_stderr() {
    let judge =
        |flag, script| kolo(["judge", flag, "--no-confine", "--", "sh", "-c", script]).run();
    let escapes = r"printf 'A\033[2J\377\0\n'; seq 1 30 >&2";
    let text = judge("--lang=en", escapes).exits(1).stdout;
    assert_has(&text, r" A\x1b[2J\xff\0");
    assert_has(&text, ":\n  | ...\n  | 21\n");
    let korean = judge("--lang=ko", escapes).stdout;
    assert!(has_hangul(&korean) && !korean.contains("output"));

    let cp949 = r"printf '\264\344: A?\n\343\205\244\343\200\200'; printf '\264\344' >&2";
    let text = judge("--lang=en", cp949).stdout;
    assert_has(&text, "  | 답: A?\n  | \\u{3164}\\u{3000}\n");
    let report = judge("--format=json", cp949).json();
    assert_eq!(report["counterexample"]["stderr"], "답");
}

#[test]
fn pasted_code_is_judged_if_its_language_shows() {
    needs!("python3");
    let judge = |code| kolo(["judge", "-", "--cases", "2"]).run_on(code);
    assert_has(&judge("hello").refusal(), "--language");
    let fenced = format!("Here:\n```python\n{}```\nEnjoy!", read(RIGHT_PYTHON));
    assert_has(&judge(&fenced).exits(0).stdout, "<stdin>: AC");
}

#[test]
fn extra_tools_pypy_is_used_when_it_is_asked_for() {
    needs!("pypy3");
    let only_pypy = format!("import __pypy__\n{}", read(RIGHT_PYTHON));
    let report = judge_text("a.py", only_pypy, "--language pypy --cases 5");
    assert_eq!(report.unwrap()["verdict"], "AC");
}

#[test]
fn the_editorials_own_code_is_accepted_as_it_is_printed() {
    let text = run("statement --editorial").stdout;
    let (_, python) = text.split_once("\nPython\n").unwrap();
    let (python, java) = python.split_once("\nJava\n").unwrap();
    let (java, cpp) = java.split_once("\nC++\n").unwrap();
    for (name, code) in [("a.py", python), ("Main.java", java), ("a.cpp", cpp)] {
        if let Some(report) = judge_text(name, code, "--brief") {
            let is_clean = report["verdict"] == "AC" && report["notes"] == json!([]);
            assert!(is_clean, "{report}");
        }
    }
}
