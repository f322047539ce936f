//! What a learner is told, and in what order. The manual's transcripts have more.

use std::collections::BTreeSet;

use insta::assert_snapshot;
use kolo::view::Lang;
use serde_json::{Value, json};

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{Folder, assert_has, ids, judge_text, needs, notes, read, run};

#[test]
fn one_mistake_is_told_and_the_rest_wait_for_all() {
    needs!("gcc");
    // It goes the wrong way round, and has no check for duplicates.
    let text = read("tests/corpus/wrong/direction.index.c");
    let folder = Folder::with(&[("a.c", &text.replace(" || strchr(wheel, letter)", ""))]);
    let hint = format!("\n{}: ", Lang::En.hint_label());
    let [short, all] = ["judge a.c", "judge a.c --all"].map(|it| folder.run(it).exits(1).stdout);
    assert_eq!([&short, &all].map(|it| it.matches(&hint).count()), [1, 2]);
    assert!(!all.contains("duplicate-letter"), "an id in {all}");
    assert_has(&short, "`--all`");
    let what_to_do = format!("\n{}: ", Lang::En.what_to_do_label());
    assert_eq!(all.matches(&what_to_do).count(), 2);
}

#[test]
fn a_question_for_a_tutor_has_the_code_the_input_both_answers_and_the_steps() {
    needs!("python3");
    let text = read("assets/solutions/wrong_answer/no_duplicate_check.py") + "# ```\n";
    let folder = Folder::with(&[("a.py", &text), ("b.py", &read(RIGHT_PYTHON))]);
    assert_snapshot!(folder.run("judge a.py --ask").exits(1).stdout);
    assert_eq!(folder.run("judge b.py --ask --cases 3").exits(0).stdout, "");
    folder.run("judge a.py b.py --ask").exits(2);
}

#[test]
fn a_language_that_is_not_traced_is_told_so_and_given_a_way_on() {
    needs!("node");
    let ran = run("judge tests/corpus/wrong/s_is_string.js");
    assert_snapshot!(ran.exits(1).stdout);
}

#[test]
fn every_format_has_the_same_lines() {
    needs!("python3");
    let folder = Folder::with(&[("a.py", &read("tests/corpus/wrong/seed_unmarked.py"))]);
    let numbers = |text: &str, pattern: &str| {
        let pattern = regex_lite::Regex::new(pattern).unwrap();
        let all = pattern.captures_iter(text);
        Vec::from_iter(all.map(|it| it[1].parse::<u8>().unwrap()))
    };
    let said = |flags: &str| folder.run(&format!("judge a.py {flags}")).stdout;
    let shown = numbers(&said("--html a.html"), r"(?m)^ ?(\d+) \|");
    assert_eq!(shown, [3, 4, 9, 10, 13]);
    let on_page = numbers(&folder.read("a.html"), r#"data-line="(\d+)" data-step"#);
    assert_eq!(on_page, shown);
    assert_eq!(numbers(&said("--format json"), r#"\{"line":(\d+)"#), shown);
    // An editor goes to the first of them.
    let in_editor = numbers(&said("--format editor"), r"a.py:(\d+):");
    assert_eq!(in_editor, [13, 3, 4, 9, 10]);
}

#[test]
fn a_long_line_keeps_the_part_that_matters() {
    needs!("g++");
    let text = run("judge tests/corpus/wrong/long_signature.cpp").stdout;
    assert_has(&text, "std::set<char> taken)");
}

#[test]
fn a_right_program_is_told_how_it_keeps_the_wheel() {
    needs!("python3");
    let text = run(&format!("judge {RIGHT_PYTHON} --sample 2 --trace")).stdout;
    assert_snapshot!(text.rsplit("\n\n").next().unwrap());
}

#[test]
fn all_runs_every_case_and_counts_by_group() {
    needs!("gcc");
    let text = read(RIGHT_C).replace(" || strchr(wheel, letter)", "");
    let first = judge_text("a.c", &text, "").unwrap();
    let counts = json!([first["cases"], first["passed"], first["samples"]]);
    assert_eq!(counts, json!([2, 1, [true, true, true]]));
    let all = judge_text("a.c", &text, "--all").unwrap();
    let groups = all["groups"].as_array().unwrap();
    for group in groups {
        let is_whole = group["passed"] == group["total"];
        assert_eq!(is_whole, group["group"] != "duplicates", "{group}");
    }
    let sum = |key| -> u64 { groups.iter().map(|it| it[key].as_u64().unwrap()).sum() };
    assert!(all["cases"] == 2 && all["passed"] == sum("passed") && sum("total") == 125);
}

#[test]
fn common_errors_have_words_of_their_own() {
    needs!("python3", "gcc", "javac");
    let java = "class Main { public static void main(String[] a) { System.in.read(); } }";
    let judge = |name, text| judge_text(name, text, "--cases 1").unwrap();
    let without_main = judge("a.c", "int f(void) { return 0; }");
    assert_eq!(ids(&without_main), ["no-main"]);
    let dividing = "int main(void) { volatile int a = 0; return 1 % a + 7 / a; }";
    let hint = &judge("a.c", dividing)["findings"][0]["hint"];
    let said = [
        ("a.py", "if 1\n  pass"),
        ("a.c", "int main(void) { int a = 1 return a; }"),
        ("a.java", java),
    ];
    let said = said.map(|(name, text)| notes(name, &judge(name, text)));
    assert_snapshot!(said.concat() + hint.as_str().unwrap());
}

#[test]
fn a_solution_in_two_files_or_that_writes_a_file_is_told_so() {
    needs!("python3", "gcc");
    let folder = Folder::with(&[
        ("ring.py", ""),
        ("ring.h", ""),
        ("a.py", "import ring"),
        ("a.c", "#include \"ring.h\"\nint main(void) {}"),
        ("b.py", "open('out.txt', 'w').write(input())"),
    ]);
    let ran = folder.run("judge a.py a.c b.py -j 1 --cases 1 --format json");
    let reports = ran.json_lines();
    let first: Vec<_> = reports.iter().map(|report| ids(report)[0]).collect();
    assert_eq!(first, ["several-files", "several-files", "output-to-file"]);
}

#[test]
fn brief_gives_the_input_and_both_answers_and_nothing_away() {
    needs!("python3");
    let folder = Folder::with(&[("a.py", &read("assets/solutions/run_time_error/one_wrap.py"))]);
    let ran = folder.run("judge a.py --brief --html a.html").exits(1);
    let page = folder.read("a.html");
    assert_has(&page, "2 1\n3 A");
    assert!(!page.contains("IndexError") && !page.contains(&Lang::En.hint_label()));
    assert_snapshot!(ran.stdout);
}

#[test]
fn the_manuals_task_finds_the_lines_in_the_editor_format() {
    needs!("python3");
    let manual = read("docs/reference/formats.md");
    let task = manual.split("```").find(|it| it.contains("problemMatcher"));
    let task: Value = serde_json::from_str(task.unwrap().trim_start_matches("json")).unwrap();
    let pattern = task["tasks"][0]["problemMatcher"]["pattern"]["regexp"].as_str();
    let pattern = regex_lite::Regex::new(pattern.unwrap()).unwrap();
    let folder = Folder::with(&[
        ("a b.py", "n = input()\nif n\n    print(n)\n"),
        ("c.py", "input()\n\nprint(1 // 0)\n"),
    ]);
    let text = folder.run("judge . --format editor").stdout;
    let places = text.lines().filter_map(|line| pattern.captures(line));
    let places = BTreeSet::from_iter(places.map(|it| format!("{}:{}", &it[1][2..], &it[2])));
    assert_eq!(Vec::from_iter(places), ["a b.py:2", "c.py:3"], "{text}");
}
