//! The verdict is the one that an online judge would give, whatever this machine is like.

use serde_json::Value;

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, Run, can_build, have, judge_text, kolo, read};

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
    let wrong_only_on_stdin = exists
        .replace("; sys.stdout = open('output.txt', 'w')", "")
        .replace(
            "print(w)",
            "print(w if os.path.exists('input.txt') else w.lower())",
        );
    let c = fixture("exists.cpp");
    let in_c = c.replace(
        "if (FILE* f = fopen(\"input.txt\",\"r\")) { fclose(f);",
        "{",
    );
    for (file, text, verdict, is_supplied) in [
        ("a.py", exists.clone(), "AC", false),
        ("a.py", wrong(&exists), "WA", false),
        ("a.py", wrong_only_on_stdin, "WA", false),
        ("a.cpp", c, "AC", false),
        (
            "a.cpp",
            in_c.replace("freopen(\"output.txt\",\"w\",stdout);", ""),
            "AC",
            true,
        ),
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
fn a_supplied_file_and_a_short_suite_are_caveats_in_the_grades() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    let right = read(RIGHT_PYTHON);
    folder.write("ann.py", &right);
    folder.write(
        "bob.py",
        format!("import sys; sys.stdin = open('input.txt')\n{right}"),
    );
    let caveats = |flags| {
        folder
            .kolo(&format!("judge ann.py bob.py --feedback out {flags}"))
            .run();
        let sheet = csv::Reader::from_path(folder.path("out/grades.csv")).unwrap();
        let rows = sheet.into_records().map(Result::unwrap);
        let has =
            |row: csv::StringRecord| ["input.txt", "only 2 "].map(|part| row[10].contains(part));
        rows.map(has).collect::<Vec<_>>()
    };
    assert_eq!(caveats(""), [[false, false], [true, false]]);
    assert_eq!(caveats("--cases 2"), [[false, true], [true, true]]);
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
    if !have("gcc") {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "mingw/conio.h",
        "#include <stdlib.h>\n#define getch() abort()\n",
    );
    let compiler = format!(
        "gcc -funsigned-char -isystem {}",
        folder.path("mingw").display()
    );
    for name in ["char_minus_one.c", "getch.c"] {
        let mut judge = kolo(["judge", "--brief", "--cases", "8", "--no-confine"]);
        judge.arg(format!("tests/fixtures/verdicts/{name}"));
        let ran = judge.env("CC", &compiler).run();
        assert_eq!(ran.code, 0, "{}", ran.stdout);
    }
}

/// The toolchain is a script that has Node think that it is on macOS.
#[test]
fn a_script_is_told_that_it_is_on_linux() {
    if !can_build("a.js") {
        return;
    }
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
    assert!(
        report["verdict"] == "AC" && !has_note(&report, "supplies"),
        "{report}"
    );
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

#[test]
fn java_that_is_too_new_for_the_jdk_names_its_version() {
    if !have("javac") {
        return;
    }
    let version = std::process::Command::new("javac")
        .arg("-version")
        .run()
        .stdout;
    let version = version.split([' ', '.', '-', '\n']).nth(1).unwrap();
    let ran = kolo([
        "judge",
        "tests/fixtures/verdicts/Java21.java",
        "--cases",
        "1",
    ])
    .run();
    if version.parse::<u32>().unwrap() >= 21 {
        assert_eq!(ran.code, 0);
    } else {
        assert_eq!((ran.code, &*ran.stdout), (2, ""));
        assert!(
            ran.stderr.contains("line 9 needs Java 21"),
            "{}",
            ran.stderr
        );
    }
}

/// CI keeps this JDK in its home folder, so that is tried too.
#[test]
fn a_newer_jdk_runs_it_with_extra_tools() {
    if have("javac-21") {
        let javac = which::which("javac-21").unwrap().canonicalize().unwrap();
        let mut judge = kolo([
            "judge",
            "tests/fixtures/verdicts/Java21.java",
            "--cases",
            "4",
        ]);
        judge.env("PATH", javac.parent().unwrap()).run().exits(0);
    }
}

#[test]
fn a_file_that_is_not_one_program_is_told_so() {
    for (name, verdict, words) in [
        ("two_tries.ipynb", "RTE", "two notebook cells"),
        ("idle_shell.py", "CE", "saved Python shell"),
    ] {
        if let Some(report) = judge_text(name, fixture(name), "") {
            assert!(
                report["verdict"] == verdict && has_note(&report, words),
                "{report}"
            );
            assert_eq!(report["findings"], serde_json::json!([]));
        }
    }
    let one_line_too_many = read(RIGHT_PYTHON) + "input()\n";
    if let Some(report) = judge_text("a.py", one_line_too_many, "") {
        assert!(report["verdict"] == "RTE" && !has_note(&report, "two notebook"));
    }
}
