//! `kolo explain` and `kolo statement` in a terminal.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, Run, assert_has, has_hangul, kolo, read, run};

#[test]
fn the_widest_trace_fits_80_columns_and_lines_up() {
    let whole_turns = format!("{} A\n", u64::MAX / 25 * 25).repeat(998);
    let input = format!("25 1000\n{whole_turns}1 B\n1 B\n");
    for lang in ["en", "ko"] {
        let text = kolo(["explain", "--lang", lang]).run_on(&input).stdout;
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        let table: Vec<&str> = text.split("\n\n").nth(1).unwrap().lines().collect();
        let last_column = |row: &str| row[..row.rfind("  ").unwrap()].width();
        let lines_up = |row: &&str| last_column(row) == last_column(table[0]);
        assert!(table.len() == 1001 && table.iter().all(lines_up), "{text}");
    }
}

#[test]
fn a_contradiction_names_its_rule_and_spins() {
    let ran = kolo(["explain"]).run_on("4 4/1 A/1 B/3 C/1 D");
    insta::assert_snapshot!(ran.exits(0).stdout);
}

#[test]
fn json_has_the_same_steps() {
    let mut explain = kolo(["explain", "--format", "json", "--lang", "ko"]);
    let trace = explain.run_on("3 4/4 A/3 A/1 A/1 B").json();
    let expected = json!({
        "schema": 1, "cells": 3, "spins": 4, "answer": "!",
        "contradiction": {"rule": "duplicate", "spins": [1, 3]},
        "steps": [
            {"spin": 1, "clicks": 4, "moved": 1, "cell": 3, "letter": "A", "wheel": "A??", "event": "new", "earlier": null},
            {"spin": 2, "clicks": 3, "moved": 0, "cell": 3, "letter": "A", "wheel": "A??", "event": "revisit", "earlier": 1},
            {"spin": 3, "clicks": 1, "moved": 1, "cell": 2, "letter": "A", "wheel": "?A?", "event": "duplicate", "earlier": 1},
        ],
    });
    assert_eq!(trace, expected);
}

#[test]
fn the_edges_of_what_solve_accepts_can_be_shown() {
    let folder = Folder::new();
    let almost_full: String = ('A'..='Y').map(|letter| format!("1 {letter}\n")).collect();
    let ends = ["1 1/5 A", "3 0", &format!("26 25\n{almost_full}")].map(|input| {
        let text = folder.kolo("explain --html a.html").run_on(input).stdout;
        text.rsplit("\n\n").next().unwrap().to_owned()
    });
    let too_long = kolo(["explain"]).run_on(format!("2 1001\n{}", "2 A\n".repeat(1001)));
    insta::assert_snapshot!(ends.concat() + &too_long.refusal());
    assert_has(&run("explain --sample 3").stdout, "HONITAVR");
}

#[test]
fn the_statement_has_the_samples_and_the_credit_in_both_languages() {
    for lang in ["en", "ko"] {
        let text = kolo(["statement", "--lang", lang]).run().stdout;
        assert_eq!(has_hangul(&text), lang == "ko");
        assert!(text.lines().all(|line| line.width() <= 80));
        for part in [&read("assets/samples/2.in"), ": B?A?C", "Kurdija", "COCI"] {
            assert_has(&text, part);
        }
    }
}

#[test]
fn hints_lead_from_one_to_the_next_and_guessed_commands_to_their_flags() {
    assert_has(&run("statement --hint").stdout, "--hint 2");
    assert_has(&run("statement --hint 4").stdout, "--editorial");
    assert!(has_hangul(&run("statement --hint 3 --lang ko").stdout));

    let folder = Folder::new();
    for (word, flag) in [("hint", "--hint"), ("run", "--input"), ("help", "--help")] {
        assert_has(&folder.run(word).stderr, flag);
        folder.write(word, "2 1\n1 A\n");
        assert_eq!(folder.run(word).stdout, "A?\n");
    }
}
