//! The catalogue of mistakes, and findings as the command prints them. The corpus tests the diagnosis.

use kolo::engine::diagnose::Mistake;
use serde_json::Value;
use strum::VariantArray;

use crate::support::{Run, assert_has, has_hangul, judge_text, kolo, project, read};

pub fn ids(report: &Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap().iter();
    findings
        .map(|finding| finding["id"].as_str().unwrap())
        .collect()
}

#[test]
fn every_mistake_has_an_entry_in_both_languages_and_in_the_manual() {
    let catalogue = kolo(["mistakes"]).run().stdout;
    assert_eq!(
        catalogue.matches("\nHint: ").count(),
        Mistake::VARIANTS.len()
    );
    for id in Mistake::VARIANTS.iter().map(|mistake| mistake.id()) {
        assert_has(&catalogue, &kolo(["mistakes", id]).run().stdout);
        assert_has(&read("docs/mistakes.md"), &format!("| `{id}` |"));
        let korean = kolo(["mistakes", id, "--lang", "ko"]).run().stdout;
        let (title, rest) = korean.split_once(&format!(" ({id})\n")).unwrap();
        assert!(has_hangul(title) && has_hangul(rest));
    }
}

#[test]
fn an_unknown_cause_is_admitted() {
    let report = kolo(["judge", "--format", "json", "--", "echo", "hello"])
        .run()
        .json();
    assert_eq!(ids(&report), [""; 0]);
    assert_has(
        &report["notes"].to_string(),
        "cause of this failure is not known",
    );
}

#[test]
fn a_failed_read_is_named_and_the_rubbish_after_it_is_not() {
    let text = read("tests/corpus/wrong/direction.index.c")
        .replace("== 2) {", "< 3) {")
        .replace("%d %c", "%d%c");
    let Some(report) = judge_text("a.c", text, "") else {
        return;
    };
    assert_eq!(ids(&report), ["misread-input"], "{report}");
    assert_has(&report.to_string(), "`letter` gets `' '`");
}

/// The corpus's own test keeps these reports the same as kolo's.
#[test]
fn no_hint_in_the_corpus_speaks_of_another_language() {
    let (python, c, java) = (
        ["Python", "input(", "None"],
        ["C++", "scanf", "`cin`", "%c", "#include"],
        ["Java", "Writer"],
    );
    let mut count = 0;
    for snapshot in project("tests/corpus/snapshots")
        .read_dir()
        .unwrap()
        .flatten()
    {
        let name = snapshot.file_name().into_string().unwrap();
        let foreign = match name.rsplit('.').nth(1) {
            Some("py") => [&c[..], &java, &["negative", "`main`"]].concat(),
            Some("c" | "cpp") => [&python[..], &java].concat(),
            Some("java") => [&python[..], &c].concat(),
            _ => [&python[..], &c, &java].concat(),
        };
        let report = read(snapshot.path());
        for hint in report.lines().filter(|line| line.starts_with("  Hint: ")) {
            assert!(
                !foreign.iter().any(|word| hint.contains(word)),
                "{name}: {hint}"
            );
            count += 1;
        }
    }
    assert!(count > 400, "{count}");
}
