//! The verdict is the one that an online judge would give, whatever this machine is like.

use serde_json::Value;

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, Run, assert_has, java_version, judge_text, kolo, needs, read, run};

fn fixture(name: &str) -> String {
    read(format!("tests/fixtures/verdicts/{name}"))
}

fn has_note(report: &Value, words: &str) -> bool {
    report["notes"].to_string().contains(words)
}

#[test]
fn the_inputs_file_is_supplied_only_to_a_program_that_cannot_do_without_it() {
    let wrong = |text: &str| text.replace("print(w)", "print(w.lower())");
    let (exists, only_file) = (fixture("exists.py"), "import sys; sys.stdin = open(NAME)\n");
    let reads = |name| only_file.replace("NAME", name) + exists.splitn(4, '\n').last().unwrap();
    let only_on_stdin = "print(w if os.path.exists('input.txt') else w.lower())";
    let to_stdout = exists.replace("; sys.stdout = open('output.txt', 'w')", "");
    let wrong_only_on_stdin = to_stdout.replace("print(w)", only_on_stdin);
    let c = fixture("exists.cpp");
    let guard = r#"if (FILE* f = fopen("input.txt","r")) { fclose(f);"#;
    let unguarded = c.replace(guard, "{");
    let unguarded = unguarded.replace(r#"freopen("output.txt","w",stdout);"#, "");
    for (file, text, verdict, is_supplied) in [
        ("a.py", exists.clone(), "AC", false),
        ("a.py", wrong(&exists), "WA", false),
        ("a.py", wrong_only_on_stdin, "WA", false),
        ("a.cpp", c, "AC", false),
        ("a.cpp", unguarded, "AC", true),
        ("a.py", reads("'예제.txt'"), "AC", true),
        ("a.py", reads("'src/in' + 'put' + '.txt'"), "AC", true),
        ("a.py", wrong(&reads("'input.txt'")), "WA", true),
    ] {
        if let Some(report) = judge_text(file, &text, "--cases 4 --brief") {
            let found = (report["verdict"].as_str(), has_note(&report, "supplies"));
            assert_eq!(found, (Some(verdict), is_supplied), "{text}");
        }
    }
}

#[test]
fn a_program_can_tell_that_it_is_on_a_judge() {
    let c = "#include <stdio.h>\nint main() { printf(\"%d%d\", ONLINE_JUDGE, BOJ); }";
    let java = r#"class Main { public static void main(String[] a) {
        System.out.print(System.getProperty("ONLINE_JUDGE") + System.getProperty("BOJ")); } }"#;
    for (file, text) in [("a.c", c), ("a.cpp", c), ("a.java", java)] {
        if let Some(run) = judge_text(file, text, "--sample 1") {
            assert_eq!(run["stdout"], "11", "{file}");
        }
    }
}

/// The compiler is given what another system's has: an unsigned `char`, and a real `conio.h`.
#[test]
fn c_is_built_as_on_a_judges_system() {
    needs!("gcc");
    let header = "#include <stdlib.h>\n#define getch() abort()\n";
    let mingw = Folder::of("conio.h", header);
    let compiler = format!("gcc -funsigned-char -isystem {}", mingw.path("").display());
    for name in ["char_minus_one.c", "getch.c"] {
        let mut judge = kolo(["judge", "--brief", "--cases", "8", "--no-confine"]);
        judge.arg(format!("tests/fixtures/verdicts/{name}"));
        judge.env("CC", &compiler).run().exits(0);
    }
}

/// The toolchain is a script that has Node think that it is on macOS.
#[test]
fn a_script_is_told_that_it_is_on_linux() {
    needs!("node");
    let (folder, node) = (Folder::new(), which::which("node").unwrap());
    let pretence = "Object.defineProperty(process, 'platform', {value: 'darwin'})";
    let pretence = folder.write("pretence.cjs", pretence);
    let script = format!("#!/bin/sh\n[ $1 = -p ] || exec {node:?} -r {pretence:?} \"$@\"");
    let mut writer = std::process::Command::new("sh");
    writer.args(["-c", "cat >node && chmod +x node"]);
    writer.current_dir(folder.path("")).run_on(script);
    let mut judge = kolo(["judge", "tests/fixtures/verdicts/by_platform.js"]);
    judge.args(["--cases", "2", "--no-confine", "--format", "json"]);
    let report = judge.env("PATH", folder.path("")).run().json();
    assert_eq!(report["verdict"], "AC", "{report}");
    assert!(!has_note(&report, "supplies"), "{report}");
}

/// The program stands in for one on a busy machine: it gets a fifth of a core, and needs 0.7 of its limit.
#[test]
fn a_program_that_is_kept_from_the_cpu_is_waited_for() {
    let slowed = "for (clock_t next = 0; clock() < CLOCKS_PER_SEC * 7 / 10; ) \
                  if (clock() > next) next += CLOCKS_PER_SEC / 100, usleep(40000);\n while(k--)";
    let text = fixture("near_the_limit.c").replace("while(k--)", slowed);
    let text = format!("#include <unistd.h>\n{text}");
    if let Some(report) = judge_text("a.c", text, "--sample 2") {
        assert_eq!(report["verdict"], "AC");
    }
}

const JAVA_21: &str = "judge tests/fixtures/verdicts/Java21.java --cases 4";

#[test]
fn java_that_is_too_new_for_the_jdk_names_its_version() {
    needs!("javac");
    match java_version() {
        21.. => _ = run(JAVA_21).exits(0),
        _ => assert_has(&run(JAVA_21).refusal(), "line 9 needs Java 21"),
    }
}

/// CI keeps this JDK in its home folder, so that is tried too.
#[test]
fn a_newer_jdk_runs_it_with_extra_tools() {
    needs!("javac-21");
    let javac = which::which("javac-21").unwrap().canonicalize().unwrap();
    let mut judge = kolo(JAVA_21.split(' '));
    judge.env("PATH", javac.parent().unwrap()).run().exits(0);
}

#[test]
fn a_file_that_is_not_one_program_is_told_so() {
    for (name, verdict, words) in [
        ("two_tries.ipynb", "RTE", "two notebook cells"),
        ("idle_shell.py", "CE", "saved Python shell"),
    ] {
        if let Some(report) = judge_text(name, fixture(name), "") {
            assert_eq!(report["verdict"], verdict);
            assert!(has_note(&report, words), "{report}");
            assert_eq!(report["findings"], serde_json::json!([]));
        }
    }
    let one_line_too_many = read(RIGHT_PYTHON) + "input()\n";
    if let Some(report) = judge_text("a.py", one_line_too_many, "") {
        assert!(report["verdict"] == "RTE" && !has_note(&report, "two notebook"));
    }
}
