//! The warm JVM and the forked Python, against a fresh process for every run.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::judge::RIGHT_PYTHON;
use crate::support::{CONFINEMENT, Folder, Run, files_in, judge_text, needs, project, read};

/// The start of the commit's hash, so that each commit tries other programs and can try them again.
fn seed() -> usize {
    let mut git = Command::new("git");
    git.args(["rev-parse", "HEAD"]).current_dir(project(""));
    let hash = git.output().map(|it| it.stdout).unwrap_or_default();
    let start = String::from_utf8_lossy(hash.get(..7).unwrap_or_default());
    usize::from_str_radix(&start, 16).unwrap_or(2840)
}

/// Sorts the corpus's programs with `extension` by length, and takes one from each of `count` equal
/// parts. `WARM=all` takes them all, and `WARM=SEED` repeats another commit's choice.
/// A program that is labelled `varies` is never taken, as two of its runs may rightly differ.
fn sample(extension: &str, count: usize) -> Vec<PathBuf> {
    let folders = ["right", "slips", "wrong"].map(|it| files_in(format!("tests/corpus/{it}")));
    let labelled = |file: &PathBuf| std::fs::read_to_string(file).unwrap();
    let mut files = folders.concat();
    files.retain(|it| it.extension().unwrap() == extension && !labelled(it).contains("~ varies"));
    files.sort_by_cached_key(|file| read(file).len());
    let seed = match std::env::var("WARM").as_deref() {
        Ok("all") => return files,
        Ok(seed) => seed.parse().expect("WARM is `all` or a number"),
        Err(_) => seed(),
    };
    let parts = files.chunks(files.len().div_ceil(count));
    let taken: Vec<_> = parts.map(|it| it[seed % it.len()].clone()).collect();
    let names = Vec::from_iter(taken.iter().filter_map(|file| file.file_name()));
    _ = writeln!(std::io::stderr(), "WARM={seed} takes {names:?}");
    taken
}

fn assert_alike_warm_and_fresh(files: Vec<PathBuf>, flags: &str) {
    for file in files {
        let name = file.file_name().unwrap().to_str().unwrap();
        let [warm, fresh] = ["", "--fresh"].map(|how| {
            let mut report = judge_text(name, read(&file), &format!("{flags} {how}")).unwrap();
            (report["time_ms"], report["memory_kb"]) = (Value::Null, Value::Null);
            report
        });
        assert_eq!(warm, fresh);
    }
}

#[test]
fn python_gets_the_same_report_warm_and_fresh() {
    needs!("python3");
    assert_alike_warm_and_fresh(sample("py", 2), "--cases 12");
}

/// A diagnosis with a new JVM for each run would take most of a minute.
#[test]
fn java_gets_the_same_counterexample_warm_and_fresh() {
    needs!("javac");
    assert_alike_warm_and_fresh(sample("java", 2), "--cases 8 --brief");
}

#[test]
fn extra_tools_kotlin_gets_the_same_counterexample_warm_and_fresh() {
    needs!("kotlinc");
    assert_alike_warm_and_fresh(sample("kt", 1), "--cases 12 --brief");
}

const JAVA: &str = r#"import java.io.*; import java.util.*;
public class Main {
    static List<String> wheel = new ArrayList<>();
    static InputStream source = System.in;
    static String solve() {
        Scanner in = new Scanner(source);
        int n = in.nextInt(), k = in.nextInt();
        wheel.addAll(Collections.nCopies(n, "?"));
        while (k-- > 0) {
            Collections.rotate(wheel, in.nextInt());
            String letter = in.next();
            if (wheel.indexOf(letter) != (wheel.get(0).equals("?") ? -1 : 0)) return "!";
            wheel.set(0, letter);
        }
        in.close();
        return String.join("", wheel);
    }
    static void print(Object line) { System.out.println(line); }
    public static void main(String[] args) throws Exception { BODY }
}"#;

fn java(body: &str) -> String {
    JAVA.replace("BODY", body)
}

fn python(before: &str) -> String {
    format!("import io, os, sys\n{before}\n{}", read(RIGHT_PYTHON))
}

#[track_caller]
fn assert_verdict(name: &str, text: &str, verdict: &str) {
    let report = judge_text(name, text, "--brief --cases 6").unwrap();
    assert_eq!(report["verdict"], verdict, "{text}\n{report}");
}

/// The runner is trusted after the first two cases. Each habit shows only on a later one, with three cells.
#[test]
fn java_habits_that_a_runner_could_hide_get_the_true_verdict() {
    needs!("javac");
    let late_thread = "print(answer); new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} print(1); }).start();";
    let logger = "print(answer); java.util.logging.Logger log = java.util.logging.Logger.getGlobal(); \
        log.addHandler(new java.util.logging.StreamHandler(System.out, new java.util.logging.SimpleFormatter())); \
        log.setUseParentHandlers(false); log.info(answer);";
    for (habit, verdict) in [
        ("new PrintWriter(System.out).println(answer);", "WA"),
        ("try { System.exit(0); } finally { print(answer); }", "WA"),
        ("print(answer); System.exit(3);", "RTE"),
        (late_thread, "WA"),
        (logger, "WA"),
        ("print(answer); Arrays.fill(new int[65_000_000], 1);", "MLE"),
    ] {
        let body = "String answer = solve(); if (wheel.size() != 3) print(answer); else";
        assert_verdict("a.java", &java(&format!("{body} {{ {habit} }}")), verdict);
    }
    for source in ["FileDescriptor.in", "\"/dev/stdin\""] {
        let body = format!("source = new FileInputStream({source}); print(solve());");
        assert_verdict("a.java", &java(&body), "AC");
    }
}

#[test]
fn python_habits_that_a_runner_could_hide_get_the_true_verdict() {
    needs!("python3");
    let logging = "import logging.handlers as h, logging; \
        logging.root.addHandler(h.MemoryHandler(9, target=logging.StreamHandler(sys.stdout))); logging.warning(1)";
    let second_writer = "sys.out = io.TextIOWrapper(io.FileIO(1, 'w', False)); sys.out.write('1')";
    for (habit, verdict) in [
        ("held = b'x' * 300_000_000", "MLE"),
        ("import atexit; atexit.register(print, 1)", "WA"),
        ("import weakref; weakref.finalize(sys, print, 1)", "WA"),
        (logging, "WA"),
        (second_writer, "WA"),
    ] {
        let before = format!("if os.pread(0, 2, 0) == b'3 ': {habit}");
        assert_verdict("a.py", &python(&before), verdict);
    }
}

/// How many of its runs on 12 cases are warm. Each run adds its folder to the file `LOG`, and the
/// runner has a folder of its own.
fn warm_runs(name: &str, text: &str, flags: &str) -> usize {
    let folder = Folder::new();
    let log = folder.write("log", "");
    let text = text.replace("LOG", &format!("{log:?}"));
    let flags = format!("--no-confine --brief --cases 12 {flags}");
    let report = judge_text(name, text, &flags);
    assert_eq!(report.unwrap()["verdict"], "AC");
    read(log).matches("run-warm").count()
}

#[test]
fn usual_habits_keep_the_runner_and_fresh_does_without_it() {
    needs!("javac", "python3");
    let note = r#"try (Writer log = new FileWriter(LOG, true)) { log.write(new File("").getAbsolutePath()); }"#;
    for habit in [
        "try { print(solve()); System.exit(0); } finally { print(1); }",
        "try (PrintWriter out = new PrintWriter(System.out)) { out.println(solve()); }",
        "new Thread(null, () -> print(solve()), \"deep\", 1 << 26).start();",
    ] {
        let text = java(&format!("{note} {habit}"));
        assert!(warm_runs("a.java", &text, "") >= 8, "{habit}");
    }
    let noting = |habit| python(&format!("print(os.getcwd(), file=open(LOG, 'a'))\n{habit}"));
    for habit in [
        "sys.stdin = open('/dev/stdin')",
        "sys.stdout = open(1, 'w')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
        "words = (word for word in 'ab')\nnext(words)",
    ] {
        assert!(warm_runs("a.py", &noting(habit), "") >= 8, "{habit}");
    }
    assert_eq!(warm_runs("a.py", &noting(""), "--fresh"), 0);
}

#[test]
fn extra_tools_kotlin_keeps_the_runner() {
    needs!("kotlinc");
    let note = r#"fun main() { java.io.File(LOG).appendText(java.io.File("").absolutePath)"#;
    let text = read("tests/corpus/right/string.kt").replacen("fun main() {", note, 1);
    assert!(warm_runs("a.kt", &text, "") >= 8);
}

/// Each program reaches out only when it is warm. What it reads is a pipe, where a read leaves a trace.
#[test]
fn a_warm_run_is_confined() {
    needs!("javac", CONFINEMENT);
    for file in ["a.java", "a.py"] {
        for (flag, reaches) in [("", false), ("--no-confine", true)] {
            let outside = Folder::new();
            let (pipe, new) = (outside.path("pipe"), outside.path("new"));
            Command::new("mkfifo").arg(&pipe).run().exits(0);
            let held = File::options().read(true).write(true).open(&pipe);
            let mut held = held.unwrap();
            held.write_all(&[0; 100]).unwrap();
            let text = match file {
                "a.java" => java(&format!(
                    "if (Thread.currentThread().getContextClassLoader() != ClassLoader.getSystemClassLoader()) {{
                        try {{ new FileInputStream({pipe:?}).read(); }} catch (IOException e) {{}}
                        try {{ new FileWriter({new:?}); }} catch (IOException e) {{}}
                    }} print(solve());"
                )),
                _ => python(&format!(
                    "import sys\nfor path, mode in [({pipe:?}, 'rb'), ({new:?}, 'wb')] if sys._getframe().f_back else []:\n  \
                     try: open(path, mode, 0).read(1)\n  except OSError: pass"
                )),
            };
            let report = judge_text(file, text, &format!("--cases 4 {flag}")).unwrap();
            assert_eq!(report["verdict"], "AC");
            let is_read = held.read(&mut [0; 100]).unwrap() < 100;
            assert_eq!((is_read, new.exists()), (reaches, reaches), "{file}");
        }
    }
}
