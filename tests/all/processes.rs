//! Programs that misbehave. Each is bounded and would end by itself.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{Folder, Run, assert_has, eventually, have, judge_text, kolo, project, read};

const KOLO: &str = env!("CARGO_BIN_EXE_kolo");

/// Judges a shell script, in which `$0` is a right solution.
fn judge_script(flags: &str, script: &str) -> Value {
    let mut judge = Folder::new().kolo(&format!("judge --format json {flags} -- sh -c"));
    judge
        .current_dir(project(""))
        .args([script, KOLO])
        .run()
        .json()
}

fn judge_c(flags: &str, body: &str) -> Option<Value> {
    let headers = ["stdio", "stdlib", "string", "time", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"));
    judge_text(
        "a.c",
        format!("{}int main() {{ {body} }}", headers.concat()),
        flags,
    )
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
    for (body, waits) in [
        ("while (clock() < 20 * CLOCKS_PER_SEC);", false),
        ("sleep(20);", true),
    ] {
        let Some(report) = judge_c("-t 0.1", body) else {
            return;
        };
        assert_eq!(report["verdict"], "TLE");
        assert_eq!(report["counterexample"]["input"], "2 1\n1 A\n");
        assert!(
            !waits || report["notes"].to_string().contains("may be sleeping"),
            "{report}"
        );
    }
}

#[test]
fn only_cpu_time_counts_towards_the_limit() {
    assert_eq!(
        judge_script("-t 0.1 --cases 1", r#"sleep 0.3; "$0""#)["verdict"],
        "AC"
    );
}

#[test]
fn a_case_that_waited_too_long_is_tried_again_alone() {
    // The first run leaves a mark in the test's folder, and only that run is slow.
    let folder = Folder::new();
    let script = format!(
        r#"[ -e {0:?} ] || {{ : > {0:?}; sleep 20; }}; "$0""#,
        folder.path("ran")
    );
    let report = judge_script("-t 0.1 -j 1 --cases 3 --no-confine", &script);
    assert_eq!(
        (&report["verdict"], &report["cases"]),
        (&"AC".into(), &3.into())
    );
}

#[test]
fn memory_is_measured_and_not_inherited() {
    let hog = "volatile char *p = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1; puts(\"A?\");";
    let Some(report) = judge_c("--cases 1 -t 5", hog) else {
        return;
    };
    assert_eq!(report["verdict"], "MLE");
    let report = judge_c("--cases 1 -t 5 -m 256", hog).unwrap();
    assert_eq!(report["verdict"], "AC");
    assert!((200_000..230_000).contains(&report["memory_kb"].as_u64().unwrap()));

    let report = judge_text(
        "a.c",
        read("tests/corpus/right/index.c"),
        "-m 2 --cases 600",
    )
    .unwrap();
    assert_eq!(report["verdict"], "AC");
    assert!(report["memory_kb"].as_u64().unwrap() < 20_000);
}

#[test]
fn memory_is_that_of_the_whole_process_group() {
    if !have("python3") {
        return;
    }
    // Each would sleep past the wall clock, and be killed without ever being waited for.
    let hog = |megabytes| {
        format!("python3 -c 'import time; big = b\"x\" * ({megabytes} << 20); time.sleep(30)'")
    };
    for script in [
        format!("{}; exit", hog(200)),
        format!("{0} & {0}; wait", hog(80)),
        format!("({} &); sleep 30", hog(200)),
    ] {
        let report = judge_script("--cases 1 -t 10", &script);
        assert_eq!(report["verdict"], "MLE", "{script}");
        assert!(report["memory_kb"].as_u64().unwrap() > 128 << 10);
    }
}

#[test]
fn cpu_time_is_that_of_the_whole_process_group() {
    let report = judge_script(
        "-t 0.05",
        "timeout --foreground 20 sha256sum /dev/zero; exit",
    );
    assert_eq!(report["verdict"], "TLE");
    assert!(report["time_ms"].as_u64().unwrap() >= 50, "{report}");
}

#[test]
fn a_runtime_that_runs_out_of_heap_is_mle() {
    let text =
        "class Main { public static void main(String[] a) { long[] big = new long[1 << 27]; } }";
    if let Some(report) = judge_text("a.java", text, "") {
        assert_eq!(report["verdict"], "MLE");
    }
}

#[test]
fn a_flood_is_ole_and_less_is_only_wrong() {
    assert_eq!(
        judge_script("", "yes | head -c 500000000")["verdict"],
        "OLE"
    );
    assert_eq!(judge_script("", "yes | head -c 1048576")["verdict"], "WA");
}

#[test]
fn much_stderr_and_crlf_do_no_harm() {
    let script = r#"yes | head -c 300000 >&2; yes '' | head -c 200000; printf '%s\r\n' "$("$0")""#;
    assert_eq!(judge_script("--cases 3", script)["verdict"], "AC");
}

#[test]
fn stdin_is_a_regular_file() {
    assert_eq!(
        judge_script("--cases 3", r#"[ -f /dev/stdin ] && "$0" /dev/stdin"#)["verdict"],
        "AC"
    );
}

#[test]
fn a_right_answer_with_a_bad_exit_is_rte() {
    assert_eq!(judge_script("", r#""$0"; exit 3"#)["verdict"], "RTE");
    assert_has(
        &kolo(["judge", "--", "sh", "-c", "kill -SEGV $$"])
            .run()
            .stdout,
        "SIGSEGV",
    );
}

#[test]
fn the_stack_is_deep_and_a_low_hard_limit_is_no_error() {
    let deep = "volatile char big[30 << 20]; big[0] = 1; puts(\"A?\");";
    if let Some(report) = judge_c("--cases 1", deep) {
        assert_eq!(report["verdict"], "AC");
    }
    let script = r#"ulimit -s 4096; exec "$0" judge --cases 2 -- "$0""#;
    assert_eq!(Command::new("sh").args(["-c", script, KOLO]).run().code, 0);
}

#[test]
fn children_end_with_the_program() {
    let marker = marker(1);
    let report = judge_script("--cases 3", &format!(r#"sleep {marker} & "$0""#));
    assert_eq!(report["verdict"], "AC");
    let report = judge_script(
        "-t 0.05",
        &format!("sleep {marker} & timeout --foreground 20 yes >&2; wait"),
    );
    assert_eq!(report["verdict"], "TLE");
    eventually(|| sleepers(&marker) == 0);
}

#[test]
fn ctrl_c_ends_every_child_and_removes_the_scratch_folder() {
    if !have("python3") {
        return;
    }
    let (marker, folder, scratch) = (marker(2), Folder::new(), Folder::new());
    folder.write(
        "a.py",
        format!("import subprocess\nsubprocess.run(['sleep', '{marker}'])"),
    );
    for signal in [Signal::INT, Signal::TERM] {
        let mut judge = folder.kolo("judge a.py -t 30 -j 2");
        let child = judge
            .env("TMPDIR", scratch.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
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
    let right = read(crate::judge::RIGHT_PYTHON);
    let meddling = [
        "assert not os.path.exists('log'); open('log', 'w')",
        "assert open('input.txt').read(); os.remove('input.txt')",
        "assert os.path.getsize(__file__); open(__file__, 'w')",
        "assert os.stat('.').st_mode & 0o200; os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0o500)",
        "os.mkdir(os.environ['TMPDIR'] + '/a')",
        "open('test_data.txt', 'w').write('not the input')",
    ];
    let mut files: Vec<_> = meddling
        .map(|line| ("a.py", format!("import os\n{line}\n{right}")))
        .into();
    files.push(("a.py", read("tests/fixtures/files/makes_a_folder.py")));
    // Kept from run to run, this log would pass the cap on a file's size.
    let log = r#"FILE *log = fopen("log", "a"); static char much[3 << 20]; fwrite(much, 1, sizeof much, log); while (k--"#;
    files.push((
        "a.c",
        read("tests/corpus/right/index.c").replace("while (k--", log),
    ));
    for (name, text) in &files {
        for jobs in ["-j 1", "-j 2"] {
            let cases = if *name == "a.c" { 125 } else { 5 };
            let Some(report) = judge_text(name, text, &format!("{jobs} --cases {cases}")) else {
                continue;
            };
            assert_eq!(report["verdict"], "AC", "{text}\n{report}");
        }
    }
}
