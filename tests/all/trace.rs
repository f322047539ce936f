//! `--input`, `--sample` and `--trace`, on real toolchains.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::judge::RIGHT_C;
use crate::support::{Folder, Run, assert_has, has_hangul, judge_text, needs, read, run};

const DUPLICATE: &str = "tests/corpus/wrong/duplicate-letter.index.py";

/// Saves `text` as `name`, and traces it on the smallest input.
fn trace(name: &str, text: &str) -> Value {
    let folder = Folder::with(&[(name, text)]);
    let mut command = folder.kolo(&format!("judge {name} --input - --trace --format json"));
    command.run_on("2 1/1 A").json()
}

fn first_lines(report: &Value) -> Vec<u64> {
    let lines = report["findings"][0]["lines"].as_array().unwrap().iter();
    lines.map(|line| line["line"].as_u64().unwrap()).collect()
}

#[test]
fn roles_come_from_behaviour_and_not_from_names() {
    needs!("python3");
    let text = read("tests/corpus/right/index_flag.py");
    let words = regex_lite::Regex::new(r"\w+").unwrap();
    let renamed = words.replace_all(&text, |word: &regex_lite::Captures| {
        let old = ["n", "k", "board", "now", "s", "c"];
        let new = ["k", "n", "pos", "wheel", "c", "s"];
        let place = old.iter().position(|name| *name == &word[0]);
        place.map_or(&word[0], |place| new[place]).to_owned()
    });
    let roles =
        json!({"n": "k", "k": "n", "s": "c", "letter": "s", "position": "wheel", "wheel": "pos"});
    assert_eq!(trace("a.py", &renamed)["trace"]["roles"], roles);
}

/// The transcript in `docs/internals/diagnosis.md` has the table in English.
#[test]
fn the_table_marks_the_parting_in_korean_too() {
    needs!("python3");
    let text = run(&format!("judge {DUPLICATE} --trace --lang ko")).stdout;
    assert!(text.contains(">  12") && has_hangul(&text) && !text.contains("Spin"));
}

#[test]
fn one_run_shows_all_that_is_printed_also_when_it_is_right() {
    needs!("python3");
    let noisy = "import sys\nfor i in range(5000): print(i, file=sys.stderr)\nprint('!')";
    let folder = Folder::with(&[("a.py", noisy)]);
    let text = folder.run("judge a.py --sample 1").exits(0).stdout;
    assert_eq!(text.matches("\n  | ").count(), 5001);
    assert!(!text.contains("AC") && !text.contains("Spin"));
    folder.run("judge a.py --sample 2").exits(1);
    folder.run("judge --sample 1 -- echo !").exits(0);
}

#[test]
fn one_run_of_what_does_not_build_is_a_report_of_ce() {
    if let Some(report) = judge_text("a.py", "print(", "--sample 1") {
        assert!(report["verdict"] == "CE" && report["compiler_output"].is_string());
    }
}

#[test]
fn a_copy_that_prints_something_else_gives_no_line_and_no_verdict() {
    needs!("python3");
    let text = read(DUPLICATE) + "if '_kolo' in globals(): print('traced')\n";
    let report = judge_text("a.py", &text, "").unwrap();
    assert_eq!(report["findings"][0]["id"], "duplicate-letter");
    assert_eq!(first_lines(&report), [0; 0]);
    let run = trace("a.py", &text);
    assert!(run["verdict"] == "AC" && run["trace"].is_null(), "{run}");
}

#[test]
fn steps_and_values_are_bounded() {
    needs!("python3");
    let text = "big = list(range(10**5))\nfor i in range(30000):\n    big[0] = i\nprint('A?')";
    let run = trace("a.py", text);
    assert!(run["verdict"] == "AC" && run["trace"]["cut"] == true);
    let steps = run["trace"]["steps"].as_array().unwrap();
    assert!(steps.len() <= 20_000 && steps[0]["wrote"]["big"].as_str().unwrap().len() < 200);
}

#[test]
fn an_endless_loop_is_pointed_at_in_each_language() {
    let python = "i = 0\nj = 0\nwhile i < 3:\n    j = i\n";
    let c = "int main(void) {\n volatile int i = 0;\n for (;;)\n  i = 1;\n}";
    let java = "class Main { static void f() {\n int i = 0;\n while (true) {\n i++; } }\n public static void main(String[] a) { f(); } }";
    for (name, text) in [("a.py", python), ("a.c", c), ("Main.java", java)] {
        if let Some(report) = judge_text(name, text, "-t 0.1 -j 1 --cases 1") {
            assert_eq!(report["findings"][0]["id"], "endless-loop", "{report}");
            assert!(first_lines(&report).contains(&3), "{report}");
        }
    }
}

#[test]
fn the_rarer_forms_of_each_language_are_followed() {
    needs!("python3", "gcc", "g++", "javac");
    for file in ["forms.py", "forms.c", "forms.cpp", "Forms.java"] {
        let run = trace(file, &read(format!("tests/fixtures/syntax/{file}")));
        let steps = run["trace"]["steps"].as_array().map_or(0, Vec::len);
        assert!(run["verdict"] == "AC" && steps > 15, "{run}");
    }
}

/// Unset memory holds one thing in the checked build, and another in the traced copy.
#[test]
fn one_wild_index_is_not_given_two_values() {
    needs!("gcc");
    let wild = "char seen[9]; int count[26]; sscanf(\"A\", \"%c\", &seen[0]); count[seen[s % 8 + 1] - 'A'] = 1; at += count[0] * 0;";
    let text = read(RIGHT_C).replace("at = (at + s) % n;", wild);
    let said = judge_text("a.c", text, "").unwrap()["findings"].to_string();
    let indexes = regex_lite::Regex::new(r"-\d\d+").unwrap();
    let values: BTreeSet<_> = indexes.find_iter(&said).map(|it| it.as_str()).collect();
    assert_eq!(values.len(), 1, "{said}");
}

#[test]
fn a_name_shows_the_variable_that_the_running_function_uses() {
    needs!("python3");
    let helper = "def size(wheel):\n    wheel = ['own']\n    return len(wheel)\n";
    let folder = Folder::with(&[("a.py", &format!("{helper}{}size(0)\n", read(DUPLICATE)))]);
    folder.run("judge a.py --sample 2 --trace --html a.html");
    let page = folder.read("a.html").replace("&#34;", "\"");
    assert_has(&page, r#"["wheel","[\"own\"]",false]"#);
}
