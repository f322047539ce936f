//! Holds each program's report against its labels and its snapshot.

use std::collections::BTreeSet;
use std::{env, fs};

use kolo::engine::{cases, trace};
use kolo::view::Lang;
use kolo::view::report::single_run;
use serde_json::Value;

use super::cache::Cache;
use super::labels::{Miss, Program, words};
use super::{for_each, judge, programs, project, say, score, snapshot, traced_run};

struct Judged {
    misses: BTreeSet<Miss>,
    snapshot: String,
}

fn score(program: &Program, cache: &Cache) -> Judged {
    let report = judge(program, cache);
    let mut snapshot = snapshot::of_report(&report);
    let mut misses = score::misses(program, &report, &snapshot);
    if program.mistakes.is_empty() && trace::can_trace(program.language) {
        let sample = cases::sample(2);
        let json = single_run::json(Lang::En, "", &traced_run(program, cache, &sample).unwrap());
        let trace = &serde_json::from_str::<Value>(&json).unwrap()["trace"];
        snapshot += &snapshot::of_trace(trace);
        let last = trace["wheels"].as_array().and_then(|wheels| wheels.last());
        misses.extend(
            last.filter(|last| last["wheel"] != sample.answer())
                .map(|_| Miss::False),
        );
    }
    Judged { misses, snapshot }
}

/// What has changed for `program`, each with whether that fails the test. `UPDATE=1` accepts a new
/// report or a mended miss. It accepts a new miss only of a program that is new itself.
fn changes(program: &Program, judged: &Judged) -> Vec<(String, bool)> {
    let is_updating = env::var_os("UPDATE").is_some();
    let path = project(&format!("tests/corpus/snapshots/{}.txt", program.name));
    let (old, mut changes) = (fs::read_to_string(&path).ok(), Vec::new());
    let missed = words(judged.misses.difference(&program.known));
    let mended = words(program.known.difference(&judged.misses));
    let is_new = old.is_none();
    if !missed.is_empty() {
        changes.push((format!("NEW MISS: {missed}"), !(is_updating && is_new)));
    }
    if !mended.is_empty() {
        changes.push((format!("mended: {mended}"), !is_updating && !program.varies));
    }
    let is_changed = old.as_ref() != Some(&judged.snapshot);
    if is_new || is_changed && !program.varies {
        let old = old.unwrap_or_default();
        let line = judged.snapshot.lines().find(|line| !old.contains(line));
        let line = line.unwrap_or("less than before").trim();
        changes.push((format!("now says: {line}"), !is_updating));
    }
    if is_updating {
        fs::write(path, &judged.snapshot).unwrap();
        program.write_known(&match is_new {
            true => judged.misses.clone(),
            false => &judged.misses & &program.known,
        });
    }
    changes
}

#[test]
fn are_no_worse_than_is_known() {
    let programs = programs(&["wrong", "right", "slips"]);
    let all = for_each(&programs, |program, cache| match score(program, cache) {
        // Rubbish in memory can mislead one set of runs. A broken rule misses on the next too.
        judged if program.varies && cache.has_run() && !judged.misses.is_subset(&program.known) => {
            score(program, &cache.fresh())
        }
        judged => judged,
    });
    let (mut scores, mut failed) = (Vec::new(), BTreeSet::new());
    for (program, judged) in programs.iter().zip(&all) {
        scores.push((program, &judged.misses));
        for (change, fails) in changes(program, judged) {
            say(&format!("{}: {change}", program.name));
            failed.extend(fails.then_some(&program.name));
        }
    }
    say(&format!("\n{}", score::scoreboard(&scores)));
    assert!(
        failed.is_empty(),
        "changed: {failed:?}\n`UPDATE=1 cargo test corpus` rewrites the snapshots, for `git diff` to show."
    );
}
