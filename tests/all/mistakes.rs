//! The catalogue of mistakes, and findings as the command prints them. The corpus tests the diagnosis.

use kolo::engine::diagnose::Mistake;
use kolo::view::Lang;
use strum::VariantArray;

use crate::support::{assert_has, has_hangul, ids, judge_text, needs, notes, project, read, run};

#[test]
fn every_mistake_has_a_record_in_both_languages() {
    let catalogue = run("mistakes").stdout;
    for &mistake in Mistake::VARIANTS {
        assert_has(&catalogue, &format!(" ({})\n", mistake.id()));
        for words in [Lang::title, Lang::rule, Lang::hint, Lang::what_to_do] {
            assert!(
                has_hangul(&words(Lang::Ko, mistake)) && !has_hangul(&words(Lang::En, mistake))
            );
        }
    }
}

/// `TRYCMD=overwrite` rewrites it, as it does the transcripts.
#[test]
fn the_docs_table_of_mistakes_is_made_from_the_records() {
    let row = |&mistake: &Mistake| {
        let needs = if mistake.needs_trace() { "yes" } else { "" };
        format!(
            "| `{}` | {} | {needs} |\n",
            mistake.id(),
            Lang::En.title(mistake)
        )
    };
    let rows: String = Mistake::VARIANTS.iter().map(row).collect();
    let page = read("docs/reference/mistakes.md");
    let table = regex_lite::Regex::new(r"(?m)(^\| `.*\n)+").unwrap();
    let made = table.replace(&page, regex_lite::NoExpand(&rows));
    match std::env::var("TRYCMD").as_deref() {
        Ok("overwrite") => std::fs::write(project("docs/reference/mistakes.md"), &*made).unwrap(),
        _ => assert_eq!(page, made),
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
    assert_has(&report["findings"].to_string(), "letter = ' '");
}
