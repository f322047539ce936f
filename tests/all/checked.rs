//! Checked builds, with each kind of compiler that a learner may have.

use kolo::view::Lang;
use serde_json::{Value, json};

use crate::mistakes::ids;
use crate::support::{Folder, Run, assert_has, have, kolo, read};

const PAST_AN_ARRAY: &str = "tests/corpus/wrong/out-of-bounds.index-accepted.c";

/// A right program, but for `slip`, which does it no harm in the ordinary build.
fn cpp_with(slip: &str) -> String {
    let text = read("assets/solutions/accepted/moving_index.cpp");
    let start = text.find("int main() {").unwrap();
    let (before, after) = text.split_at(start + "int main() {".len());
    format!("#include <vector>\n{before}\n{slip}{after}")
}

const PAST_A_VECTOR: &str = "std::vector<int> v(1); v.reserve(9); volatile int i = 2; i = v[i];";

/// Judges each of `files` with a compiler that is this shell script.
fn judge_with(script: &str, files: &[(&str, &str)], folder: &Folder) -> Vec<Value> {
    let compiler = format!("sh {}", folder.write("compiler", script).display());
    let mut judge = folder.kolo("judge --format json -j 1 --cases 20");
    judge.args(files.iter().map(|(name, text)| folder.write(name, text)));
    judge
        .env("CC", &compiler)
        .env("CXX", &compiler)
        .run()
        .json_lines()
}

fn judge_one(script: &str, name: &str, text: &str) -> Value {
    judge_with(script, &[(name, text)], &Folder::new()).remove(0)
}

#[test]
fn undefined_behaviour_in_an_accepted_program_is_a_warning() {
    if have("gcc") {
        let ran = kolo(["judge", "-j1", PAST_AN_ARRAY]).run();
        assert_eq!(ran.code, 0);
        assert_has(&ran.stdout, &Lang::En.warnings_label());
        assert_has(&ran.stdout, "17: visits[letter - 'A']++;");
    }
}

#[test]
fn without_sanitizers_a_trap_is_still_reported() {
    if !have("g++") {
        return;
    }
    let without = |flag, tool| format!(r#"case "$*" in *{flag}*) exit 1;; esac; exec {tool} "$@""#);
    for (script, name, text, id) in [
        (
            without("-fsanitize", "g++"),
            "a.cpp",
            cpp_with(PAST_A_VECTOR),
            "out-of-bounds",
        ),
        (
            without("=address", "gcc"),
            "a.c",
            read(PAST_AN_ARRAY),
            "crash",
        ),
    ] {
        let report = judge_one(&script, name, &text);
        assert_eq!((&report["verdict"], ids(&report)), (&json!("AC"), vec![id]));
        assert_eq!(report["notes"], json!([Lang::En.no_sanitizers()]));
    }
}

#[test]
fn a_trap_with_no_line_is_still_reported() {
    if have("g++") {
        let report = judge_one(r#"exec g++ "$@" -g0 -s"#, "a.cpp", &cpp_with(PAST_A_VECTOR));
        assert_eq!(
            (ids(&report), &report["findings"][0]["line"]),
            (vec!["out-of-bounds"], &Value::Null)
        );
    }
}

#[test]
fn sanitizers_that_hang_before_main_are_tried_once_and_noted() {
    if !have("gcc") {
        return;
    }
    let folder = Folder::new();
    let hang = "#include <time.h>\n__attribute__((constructor(1))) void hang(void) { while (clock() < 20 * CLOCKS_PER_SEC); }";
    let (hang, count) = (folder.write("hang.c", hang), folder.path("count"));
    let script = format!(
        r#"case "$*" in *=address*) echo >>{count:?}; exec gcc -w "$@" {hang:?};; esac; exec gcc "$@""#
    );
    let right = read("tests/corpus/right/index.c");
    for report in judge_with(&script, &[("a.c", &right), ("b.c", &right)], &folder) {
        assert_eq!((&report["verdict"], ids(&report).len()), (&json!("AC"), 0));
        assert_eq!(report["notes"], json!([Lang::En.broken_sanitizers()]));
    }
    assert_eq!(read(count), "\n");
}

#[test]
fn clang_and_its_library_are_hardened_and_understood() {
    if !have("clang++-19") {
        return;
    }
    let clang = r#"exec clang++-19 -stdlib=libc++ "$@""#;
    let by_pointer = PAST_A_VECTOR.replace("v[i]", "v.data()[i]");
    for (slip, words) in [
        (PAST_A_VECTOR, "assertion"),
        (&by_pointer, "container-overflow"),
    ] {
        let report = judge_one(clang, "a.cpp", &cpp_with(slip));
        assert_eq!(ids(&report), ["out-of-bounds"], "{report}");
        assert_has(&report["findings"][0]["message"].to_string(), words);
    }
    let unset =
        "int x; for (volatile int i = 1; i < 1; i = 2) x = 1; std::cout << (x ? \"?\" : \"!\");";
    let report = judge_one(clang, "a.cpp", &cpp_with(unset));
    assert_has(&format!("{}{}", report["findings"], report["notes"]), "`x`");
}
