//! `cargo test corpus`: judges each program of `tests/corpus`, and holds its report against its
//! labels and its snapshot. It is a test of the binary because it needs the command's host.

mod cache;
mod labels;
mod score;
mod snapshot;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, panic, thread};

use kolo::engine::report::Report;
use kolo::engine::{self, Plan, Subject, cases, trace};
use kolo::view::Lang;
use kolo::view::report::single_run;
use pollster::block_on;
use serde_json::Value;
use walkdir::WalkDir;

use crate::host::{Error, Machine};
use cache::Cache;
use labels::{Miss, Program, words};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folders: &[&str]) -> Vec<PathBuf> {
    let walk = |folder: &&str| WalkDir::new(project(folder)).sort_by_file_name();
    let paths = folders
        .iter()
        .flat_map(walk)
        .map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file()).collect()
}

/// Not `eprintln!`, which the harness hides when a test passes.
fn say(text: &str) {
    _ = writeln!(std::io::stderr(), "{text}");
}

/// Runs are only as good as the host that made them, so another host gets another folder.
fn cache_folder() -> PathBuf {
    let mut hasher = crc32fast::Hasher::new();
    for file in files_in(&["src/bin/kolo/host", "assets/include"]) {
        hasher.update(&fs::read(file).unwrap());
    }
    let folder = project(&format!("target/corpus/{:x}", hasher.finalize()));
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Those whose toolchain is here, and whose names have `ONLY` in them if that is set.
fn programs() -> Vec<Program> {
    let only = env::var("ONLY").unwrap_or_default();
    let folders = [
        "tests/corpus/wrong",
        "tests/corpus/right",
        "tests/corpus/slips",
    ];
    let mut programs: Vec<Program> = files_in(&folders)
        .iter()
        .map(|path| Program::read(path))
        .collect();
    programs.retain(|program| program.name.contains(&only));
    programs.retain(|program| {
        let is_missing = matches!(
            crate::host::find_toolchain(program.language),
            Err(Error::NoToolchain(_))
        );
        if is_missing {
            assert_ne!(env::var("CI").as_deref(), Ok("true"), "{}", program.name);
            say(&format!("skipped: {} has no toolchain", program.name));
        }
        !is_missing
    });
    assert!(!programs.is_empty());
    programs
}

struct Judged {
    misses: BTreeSet<Miss>,
    snapshot: String,
}

fn judge(program: &Program, cache: &Cache) -> Judged {
    let (source, plan) = (program.source(), Plan::default());
    let mut report = Report::new(program.name.clone(), Some(program.language), plan.limits);
    let subject = || Subject::Source(&source);
    block_on(engine::judge(
        cache,
        subject(),
        &plan,
        &mut report,
        &mut |_| {},
    ))
    .unwrap();
    let mut snapshot = snapshot::of_report(&report);
    let mut misses = score::misses(program, &report, &snapshot);
    if program.mistakes.is_empty() && trace::can_trace(program.language) {
        let sample = cases::sample(2);
        let ran = block_on(engine::single_run(
            cache,
            subject(),
            &sample,
            report.limits,
            Some(&mut |_| {}),
        ));
        let json = single_run::json(Lang::En, "", &ran.unwrap().ok().unwrap());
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

fn judge_all(programs: &[Program], machine: &Machine) -> Vec<Judged> {
    let folder = &cache_folder();
    let attempt = |program: &Program, is_fresh| {
        let cache = Cache {
            machine,
            folder,
            is_fresh,
            builds: Default::default(),
        };
        let judged = panic::catch_unwind(panic::AssertUnwindSafe(|| judge(program, &cache)));
        let panicked = || Judged {
            misses: [Miss::First, Miss::Three, Miss::Nothing].into(),
            snapshot: "kolo panics\n".into(),
        };
        (judged.unwrap_or_else(|_| panicked()), cache.has_run())
    };
    let work = |program: &Program| match attempt(program, false) {
        // Rubbish in memory can mislead one set of runs. A broken rule misses on the next too.
        (judged, true) if program.varies && !judged.misses.is_subset(&program.known) => {
            attempt(program, true).0
        }
        (judged, _) => judged,
    };
    let (queue, done) = (
        Mutex::new(programs.iter().enumerate()),
        Mutex::new(Vec::new()),
    );
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some((index, program)) = next() {
                    let judged = work(program);
                    done.lock().unwrap().push((index, judged));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, judged)| judged).collect()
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
fn reports_are_no_worse_than_is_known() {
    let machine = Machine::new(Some(1), true, true).shared_by(1);
    let programs = programs();
    let all = judge_all(&programs, &machine);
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
