//! Checked builds, with each kind of compiler that a learner may have.

use kolo::engine::note::Note;
use kolo::view::Lang;
use serde_json::{Value, json};

use crate::judge::RIGHT_C;
use crate::support::{Folder, Run, assert_has, ids, needs, read, run};

const PAST_AN_ARRAY: &str = "tests/corpus/wrong/out-of-bounds.index-accepted.c";
const PAST_A_VECTOR: &str = "std::vector<int> v(1); v.reserve(9); volatile int i = 2; i = v[i];";

/// A right program, but for `slip`, which does it no harm in the ordinary build.
fn cpp_with(slip: &str) -> String {
    let with_slip = format!("int main() {{\n{slip}");
    "#include <vector>\n".to_owned() + &read(RIGHT_C).replace("int main(void) {", &with_slip)
}

/// Judges each of `files` with a compiler that is this shell script.
fn judge_with(script: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let folder = Folder::with(files);
    let compiler = format!("sh {}", folder.write("compiler", script).display());
    let mut judge = folder.kolo("judge --format json -j 1 --cases 20 --no-confine");
    judge.args(files.iter().map(|(name, _)| name));
    judge.env("CC", &compiler).env("CXX", &compiler);
    let reports = judge.run().json_lines();
    assert_eq!(reports.len(), files.len());
    reports
}

#[test]
fn undefined_behaviour_in_an_accepted_program_is_a_warning() {
    needs!("gcc");
    let text = run(&format!("judge {PAST_AN_ARRAY}")).exits(0).stdout;
    assert_has(&text, &Lang::En.warnings_label());
    assert_has(&text, "the index is 25, and the length of visits is 25");
}

#[test]
fn without_sanitizers_a_trap_is_still_reported() {
    needs!("gcc", "g++");
    let (vector, array) = (cpp_with(PAST_A_VECTOR), read(PAST_AN_ARRAY));
    for (flag, tool, name, text, id) in [
        ("-fsanitize", "g++", "a.cpp", vector, "out-of-bounds"),
        ("=address", "gcc", "a.c", array, "out-of-bounds"),
    ] {
        let script = format!(r#"case "$*" in *{flag}*) exit 1;; esac; exec {tool} "$@""#);
        let report = &judge_with(&script, &[(name, &text)])[0];
        assert_eq!((&report["verdict"], ids(report)), (&json!("AC"), vec![id]));
        assert_eq!(report["notes"], json!([Lang::En.note(&Note::NoSanitizers)]));
    }
}

#[test]
fn a_trap_with_no_line_is_still_reported() {
    needs!("g++");
    let text = cpp_with(PAST_A_VECTOR);
    let report = &judge_with(r#"exec g++ "$@" -g0 -s"#, &[("a.cpp", &text)])[0];
    assert_eq!(ids(report), ["out-of-bounds"]);
    assert_eq!(report["findings"][0]["line"], Value::Null);
}

#[test]
fn sanitizers_that_hang_before_main_are_tried_once_and_noted() {
    needs!("gcc");
    let folder = Folder::new();
    let hang = "#include <time.h>\n__attribute__((constructor(1))) void hang(void) { while (clock() < 20 * CLOCKS_PER_SEC); }";
    let (hang, count) = (folder.write("hang.c", hang), folder.path("count"));
    let script = format!(
        r#"case "$*" in *=address*) echo >>{count:?}; exec gcc -w "$@" {hang:?};; esac; exec gcc "$@""#
    );
    // The same code twice would be judged only once.
    let (one, other) = (read(RIGHT_C), read(RIGHT_C) + "int other;");
    for report in judge_with(&script, &[("a.c", &one), ("b.c", &other)]) {
        assert_eq!((&report["verdict"], ids(&report).len()), (&json!("AC"), 0));
        assert_eq!(
            report["notes"],
            json!([Lang::En.note(&Note::BrokenSanitizers)])
        );
    }
    assert_eq!(read(count), "\n");
}

#[test]
fn extra_tools_clang_and_its_library_are_hardened_and_understood() {
    needs!("clang++-19");
    let clang = r#"exec clang++-19 -stdlib=libc++ "$@""#;
    let judge = |slip| judge_with(clang, &[("a.cpp", &cpp_with(slip))]).remove(0);
    let by_pointer = PAST_A_VECTOR.replace("v[i]", "v.data()[i]");
    for (slip, shown) in [
        (PAST_A_VECTOR, "the index is 2"),
        (&by_pointer, "container-overflow"),
    ] {
        let report = judge(slip);
        assert_eq!(ids(&report), ["out-of-bounds"], "{report}");
        assert_has(&report["findings"].to_string(), shown);
    }
    let unset = "int x; for (volatile int i = 1; i < 1; i = 2) x = 1; putchar(x ? '?' : '!');";
    let report = judge(unset);
    assert_eq!(ids(&report), ["unset-variable"], "{report}");
}
