//! The sizes that the manual states, each tried on both sides where it has two.

use crate::support::{Folder, Run, judge_text, kolo, needs};

/// A program of `bytes` bytes that is right on sample 1.
fn padded(bytes: usize) -> String {
    let code = "print('!')\n#";
    code.to_owned() + &"x".repeat(bytes - code.len())
}

#[test]
fn a_source_may_have_1_mib() {
    needs!("python3");
    for (bytes, code) in [(1 << 20, 0), ((1 << 20) + 1, 2)] {
        let folder = Folder::with(&[("a.py", &padded(bytes))]);
        folder.run("judge a.py --sample 1").exits(code);
    }
}

#[test]
fn a_source_is_traced_up_to_64_kib_and_100_levels() {
    needs!("python3");
    let nested = |depth| format!("print({}'!'{})", "(".repeat(depth), ")".repeat(depth));
    for (text, is_traced) in [
        (padded(64 << 10), true),
        (padded((64 << 10) + 1), false),
        (nested(90), true),
        (nested(100), false),
    ] {
        let run = judge_text("a.py", &text, "--sample 1 --trace").unwrap();
        assert_eq!(run["trace"].is_object(), is_traced, "{}", text.len());
    }
}

#[test]
fn a_report_keeps_4_kib_of_stdout_and_6_and_4_of_stderr() {
    let script = "printf %020000d 1; printf %020000d 2 >&2";
    let judge = |flag| kolo(["judge", flag, "--format=json", "--", "sh", "-c", script]).run();
    let found = judge("--brief").json()["counterexample"].clone();
    assert_eq!(found["actual"], "0".repeat(4 << 10));
    let (start, end) = ("0".repeat(6 << 10), "0".repeat((4 << 10) - 1));
    assert_eq!(found["stderr"], format!("{start}\n[...]\n{end}2"));

    let run = judge("--sample=1").json();
    let lengths = ["stdout", "stderr"].map(|key| run[key].as_str().unwrap().len());
    assert_eq!(lengths, [20_000; 2]);
}

#[test]
fn a_byte_past_1_mib_of_output_is_ole() {
    for (bytes, verdict) in [("1048576", "WA"), ("1048577", "OLE")] {
        let mut judge = kolo(["judge", "--sample=1", "--format=json", "--"]);
        judge.args(["sh", "-c", "yes | head -c $0", bytes]);
        assert_eq!(judge.run().json()["verdict"], verdict);
    }
}

#[test]
fn the_stack_has_64_mb() {
    needs!("gcc");
    for (megabytes, verdict) in [(63, "AC"), (65, "RTE")] {
        let body = format!("volatile char big[{megabytes} << 20]; big[0] = '!'; putchar(big[0]);");
        let text = format!("#include <stdio.h>\nint main(void) {{ {body} }}");
        let run = judge_text("a.c", text, "--sample 1").unwrap();
        assert_eq!(run["verdict"], verdict);
    }
}

#[test]
fn explain_shortens_an_s_of_more_than_six_digits() {
    for (clicks, is_whole) in [("123456", true), ("1234567", false)] {
        let ran = kolo(["explain"]).run_on(format!("2 1\n{clicks} A\n"));
        assert_eq!(ran.exits(0).stdout.contains(clicks), is_whole);
    }
}
