//! Makes a test of each program, and runs those that the command line asks for.

mod cache;
mod fingerprint;
mod fuzz;
mod labels;
mod reports;
mod right_programs;
mod score;
mod screens;
mod slips;
mod slips_benchmark;
mod snapshot;
mod store;
mod truth;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use libtest_mimic::{Arguments, Completion, Trial};

use crate::host::Machine;
use cache::Cache;
use labels::Fixture;

/// What plain `cargo test` runs, besides the recorded programs: each language, and each stage of a solution.
const SPREAD: &str = include_str!("../spread.txt");

pub fn main() -> ExitCode {
    let args = Arguments::from_args();
    if args.bench {
        return slips_benchmark::run(args);
    }
    let fixtures = ["wrong", "right", "slips"].map(fixtures_in).concat();
    let (machine, (scores, received)) = (machine(), std::sync::mpsc::channel());
    let mut trials = vec![no_leftovers(&fixtures)];
    trials.extend(fixtures.into_iter().map(|fixture| {
        let is_in_spread = fixture.varies || SPREAD.lines().any(|line| line == fixture.path);
        let scores = scores.clone();
        let check = move |fixture: &Fixture, cache: &Cache| reports::check(fixture, cache, &scores);
        trial(fixture, &machine, check).with_ignored_flag(!is_in_spread)
    }));
    let is_whole = args.include_ignored && !trials.iter().any(|one| args.is_filtered_out(one));
    let code = run(&args, trials);
    score::summarise(&Vec::from_iter(received.try_iter()), is_whole);
    code
}

fn run(args: &Arguments, trials: Vec<Trial>) -> ExitCode {
    // `cargo test WORD` gives WORD to every target, so a filter that matches nothing is not always a
    // typo. It is meant for the corpus if it comes with the flag that reaches the whole corpus, or if
    // no Rust test could have such a name.
    let filter = args.filter.as_deref().unwrap_or_default();
    let is_for_corpus = args.include_ignored || args.ignored || filter.contains(['/', '.', '-']);
    if is_for_corpus && trials.iter().all(|trial| args.is_filtered_out(trial)) {
        eprintln!("error: no program of the corpus matches `{filter}`");
        return ExitCode::FAILURE;
    }
    libtest_mimic::run(args, trials).exit_code()
}

/// With one job, as the tests themselves run side by side. They share their compiled headers.
fn machine() -> Machine {
    Machine::new(Some(1), true, true).shared_by(1)
}

/// `check` fails by a panic, which is printed at once. A returned error would wait for the last test.
fn trial(
    fixture: Fixture,
    machine: &Machine,
    check: impl FnOnce(&Fixture, &Cache) + Send + 'static,
) -> Trial {
    let machine = machine.clone();
    Trial::ignorable_test(fixture.path.clone(), move || {
        let Some(cache) = Cache::open(&fixture, machine) else {
            let reason = format!("no toolchain for {}", fixture.language.name());
            assert!(env::var("CI").as_deref() != Ok("true"), "{reason}");
            return Ok(Completion::ignored_with(reason));
        };
        check(&fixture, &cache);
        Ok(Completion::Completed)
    })
}

fn no_leftovers(fixtures: &[Fixture]) -> Trial {
    let mut leftovers: Vec<String> = SPREAD.lines().map(String::from).collect();
    leftovers.extend(["snapshots", "recordings"].map(paths_in).concat());
    for fixture in fixtures {
        let (name, mut own) = (fixture.name(), vec![fixture.path.clone()]);
        own.extend(["snap", "snap.new"].map(|ending| format!("snapshots/{name}.{ending}")));
        own.extend(fixture.recording());
        leftovers.retain(|path| !own.contains(path));
    }
    Trial::test("nothing_is_left_of_a_removed_program", move || {
        assert_eq!(leftovers, [""; 0]);
        Ok(())
    })
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn corpus(path: &str) -> PathBuf {
    project("tests/corpus").join(path)
}

/// Sorted, and relative to the corpus.
fn paths_in(folder: &str) -> Vec<String> {
    let names = fs::read_dir(corpus(folder)).unwrap();
    let mut paths: Vec<String> = names
        .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
        .collect();
    paths.sort();
    paths
}

fn fixtures_in(folder: &str) -> Vec<Fixture> {
    let read = |path: String| Fixture::parse(&path, &fs::read_to_string(corpus(&path)).unwrap());
    paths_in(folder).into_iter().map(read).collect()
}
