//! The catalogue of mistakes, and findings as the command prints them. The corpus tests the diagnosis.

use kolo::engine::diagnose::Mistake;
use strum::VariantArray;

use crate::support::{
    Run, assert_has, files_in, has_hangul, ids, judge_text, kolo, needs, notes, read, run,
};

#[test]
fn every_mistake_has_an_entry_in_both_languages_and_in_the_manual() {
    let catalogue = run("mistakes").stdout;
    for id in Mistake::VARIANTS.iter().map(|mistake| mistake.id()) {
        let english = kolo(["mistakes", id]).run().exits(0).stdout;
        assert_has(&english, &format!(" ({id})\n"));
        assert_has(&catalogue, &english);
        assert_has(&read("docs/mistakes.md"), &format!("| `{id}` |"));
        let korean = kolo(["mistakes", id, "--lang", "ko"]).run().stdout;
        let (title, rest) = korean.split_once(&format!(" ({id})\n")).unwrap();
        assert!(has_hangul(title) && has_hangul(rest));
    }
}

#[test]
fn an_unknown_cause_is_admitted() {
    let report = run("judge --format json -- echo hello").json();
    assert_eq!(ids(&report), [""; 0]);
    insta::assert_snapshot!(notes("echo hello", &report));
}

#[test]
fn a_failed_read_is_named_and_the_rubbish_after_it_is_not() {
    needs!("gcc");
    let text = read("tests/corpus/wrong/direction.index.c").replace("== 2) {", "< 3) {");
    let report = judge_text("a.c", text.replace("%d %c", "%d%c"), "").unwrap();
    assert_eq!(ids(&report), ["misread-input"], "{report}");
    assert_has(&report["findings"].to_string(), "`' '`");
}

/// The corpus's own test keeps these reports the same as kolo's.
#[test]
fn no_hint_in_the_corpus_speaks_of_another_language() {
    let python = ["Python", "input(", "None"];
    let c = ["C++", "scanf", "`cin`", "%c", "#include"];
    let java = ["Java", "Writer"];
    let mut count = 0;
    for snapshot in files_in("tests/corpus/snapshots") {
        let name = snapshot.file_name().unwrap().to_str().unwrap();
        let foreign = match name.rsplit('.').nth(1) {
            Some("py") => [&c[..], &java, &["negative", "`main`"]].concat(),
            Some("c" | "cpp") => [&python[..], &java].concat(),
            Some("java") => [&python[..], &c].concat(),
            _ => [&python[..], &c, &java].concat(),
        };
        let report = read(&snapshot);
        for hint in report.lines().filter(|line| line.starts_with("  Hint: ")) {
            let is_foreign = foreign.iter().any(|word| hint.contains(word));
            assert!(!is_foreign, "{name}: {hint}");
            count += 1;
        }
    }
    assert!(count > 100, "{count}");
}
