//! Programs that misbehave. Each is bounded and would end by itself.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use kolo::engine::note::Note;
use kolo::view::Lang;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{Folder, KOLO, Run, assert_has, eventually, judge_text, kolo, needs, read};

/// Judges a shell script, in which `$0` is a right solution. Confined, it could run no other program.
fn judge_script(flags: &str, script: &str) -> Value {
    let args = format!("judge --format json --no-confine {flags} -- sh -c");
    let mut judge = kolo(args.split_whitespace());
    judge.args([script, KOLO]).run().json()
}

#[track_caller]
fn assert_verdict(flags: &str, script: &str, verdict: &str) {
    let report = judge_script(flags, script);
    assert_eq!(report["verdict"], verdict, "{script}: {report}");
}

fn judge_c(flags: &str, body: &str) -> Value {
    let headers = ["stdio", "stdlib", "time", "unistd"].map(|it| format!("#include <{it}.h>\n"));
    let text = format!("{}int main() {{ {body} }}", headers.concat());
    judge_text("a.c", text, flags).unwrap()
}

/// A number of seconds to sleep, a little over a minute, that marks this test's processes.
fn marker(test: u32) -> String {
    format!("61.{}{test}", std::process::id())
}

fn sleepers(marker: &str) -> usize {
    let command_line = |path: PathBuf| std::fs::read(path.join("cmdline")).ok();
    let all = std::fs::read_dir("/proc").unwrap().flatten();
    let wanted = format!("sleep\0{marker}\0");
    all.filter(|entry| command_line(entry.path()).is_some_and(|line| line == wanted.as_bytes()))
        .count()
}

#[test]
fn spinning_and_sleeping_are_tle() {
    needs!("gcc");
    let spins = judge_c("-t 0.1 --brief", "while (clock() < 20 * CLOCKS_PER_SEC);");
    let sleeps = judge_c("-t 0.1 --brief --cases 1", "sleep(20);");
    assert_has(&sleeps["notes"].to_string(), &Lang::En.note(&Note::Waited));
    for report in [spins, sleeps] {
        assert_eq!(report["verdict"], "TLE");
        assert_eq!(report["counterexample"]["input"], "2 1\n1 A\n");
    }
}

#[test]
fn only_cpu_time_counts_towards_the_limit() {
    assert_verdict("-t 0.1 --cases 1", r#"sleep 0.3; "$0""#, "AC");
}

#[test]
fn a_case_that_waited_too_long_is_tried_again_alone() {
    // The first run leaves a mark in the test's folder, and only that run is slow.
    let folder = Folder::new();
    let mark = folder.path("ran");
    let script = format!(r#"[ -e {mark:?} ] || {{ : > {mark:?}; sleep 20; }}; "$0""#);
    let report = judge_script("-t 0.1 -j 1 --cases 3", &script);
    assert!(report["verdict"] == "AC" && report["cases"] == 3);
}

#[test]
fn memory_is_measured_and_not_inherited() {
    needs!("gcc");
    let hog = "volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1; puts(\"A?\");";
    let report = judge_c("--brief --cases 1 -t 5 -m 32", hog);
    assert_eq!(report["verdict"], "MLE");
    let report = judge_c("--brief --cases 1 -t 5 -m 64", hog);
    assert_eq!(report["verdict"], "AC");
    assert!((40_000..50_000).contains(&report["memory_kb"].as_u64().unwrap()));

    let report = judge_text("a.c", read(RIGHT_C), "--brief -m 2 --cases 600").unwrap();
    assert_eq!(report["verdict"], "AC");
    assert!(report["memory_kb"].as_u64().unwrap() < 20_000);
}

#[test]
fn memory_is_that_of_the_whole_process_group() {
    needs!("python3");
    // Each would sleep past the wall clock, and be killed without ever being waited for.
    let hog = |mb| format!("python3 -c 'import time; big = b\"x\" * ({mb} << 20); time.sleep(30)'");
    for script in [
        format!("{0} & {0}; wait", hog(36)),
        format!("({} &); sleep 30", hog(80)),
    ] {
        let report = judge_script("--brief --cases 1 -t 10 -m 64", &script);
        assert_eq!(report["verdict"], "MLE", "{script}");
        assert!(report["memory_kb"].as_u64().unwrap() > 64 << 10);
    }
}

#[test]
fn cpu_time_is_that_of_the_whole_process_group() {
    let script = "timeout --foreground 20 sha256sum /dev/zero; exit";
    let report = judge_script("--brief -t 0.05", script);
    assert_eq!(report["verdict"], "TLE");
    assert!(report["time_ms"].as_u64().unwrap() >= 50, "{report}");
}

#[test]
fn a_jvm_that_runs_out_of_heap_is_mle_and_out_of_stack_is_rte() {
    needs!("javac");
    for (body, verdict) in [("a = new String[1 << 28];", "MLE"), ("main(a);", "RTE")] {
        let text = format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
        let report = judge_text("a.java", text, "--sample 1").unwrap();
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
fn a_flood_is_ole() {
    assert_verdict("--brief", "yes | head -c 500000000", "OLE");
}

#[test]
fn much_stderr_and_crlf_do_no_harm() {
    let script = r#"yes | head -c 300000 >&2; yes '' | head -c 200000; printf '%s\r\n' "$("$0")""#;
    assert_verdict("--cases 3", script, "AC");
}

#[test]
fn stdin_is_a_regular_file() {
    assert_verdict("--cases 3", r#"[ -f /dev/stdin ] && "$0" /dev/stdin"#, "AC");
}

#[test]
fn a_right_answer_with_a_bad_exit_is_rte() {
    assert_verdict("--brief", r#""$0"; exit 3"#, "RTE");
    let report = judge_script("--cases 1", "kill -SEGV $$");
    assert_has(&report["findings"].to_string(), "SIGSEGV");
}

#[test]
fn a_low_hard_limit_on_the_stack_is_no_error() {
    let script = r#"ulimit -s 4096; exec "$0" judge --cases 2 -- "$0""#;
    Command::new("sh").args(["-c", script, KOLO]).run().exits(0);
}

#[test]
fn children_end_with_the_program() {
    let marker = marker(1);
    assert_verdict("--cases 3", &format!(r#"sleep {marker} & "$0""#), "AC");
    let spinning = format!("sleep {marker} & timeout --foreground 20 yes >&2; wait");
    assert_verdict("--brief -t 0.05", &spinning, "TLE");
    eventually(|| sleepers(&marker) == 0);
}

#[test]
fn ctrl_c_ends_every_child_and_removes_the_scratch_folder() {
    needs!("python3");
    let (marker, scratch) = (marker(2), Folder::new());
    let text = format!("import subprocess\nsubprocess.run(['sleep', '{marker}'])");
    let folder = Folder::with(&[("a.py", &text)]);
    for signal in [Signal::INT, Signal::TERM] {
        let mut judge = folder.kolo("judge a.py -t 30 -j 2 --no-confine");
        judge.env("TMPDIR", scratch.path("")).stdout(Stdio::piped());
        let child = judge.spawn().unwrap();
        eventually(|| sleepers(&marker) == 2);
        assert_eq!(scratch.names().len(), 1);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
        assert_eq!(scratch.names().len(), 0);
        eventually(|| sleepers(&marker) == 0);
    }
}

#[test]
fn every_run_finds_its_folder_as_the_first_did() {
    needs!("python3", "gcc");
    let passes = |name, text: String, flags: &str| {
        let report = judge_text(name, &text, &format!("-j 1 --cases 6 {flags}")).unwrap();
        assert_eq!(report["verdict"], "AC", "{text}\n{report}");
    };
    let python = |lines| format!("import os\n{lines}\n{}", read(RIGHT_PYTHON));
    for meddling in [
        "open('log', 'x'); os.mkdir('logs'); os.mkdir(os.environ['TMPDIR'] + '/a')",
        "assert open('input.txt').read(); os.remove('input.txt')",
        "assert os.path.getsize(__file__); open(__file__, 'w')",
        "open('test_data.txt', 'w').write('not the input')",
    ] {
        passes("a.py", python(meddling), "");
    }
    let locking = "assert os.stat('.').st_mode & 0o200; os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0o500)";
    passes("a.py", python(locking), "--no-confine");
    let log = r#"if (!fopen("log", "wx")) return 1; while (k--"#;
    passes("a.c", read(RIGHT_C).replace("while (k--", log), "--brief");
}
