//! The cases that `kolo judge --fresh` runs in a second, against merely launching the solution.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::measure::{build, kolo, measure, medians, project};

pub fn compare(folder: &Path) {
    measure(
        kolo()
            .args(["export", "--format", "tests"])
            .arg(folder.join("tests")),
        0,
    );
    let inputs = std::fs::read_dir(folder.join("tests"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = inputs
        .filter(|path| path.extension().unwrap() == "in")
        .collect();
    let cores = std::thread::available_parallelism().unwrap().get();

    // The checked build runs on some of the first 125 cases, so for C++ those are the base.
    for (source, base, cases, rounds) in [
        ("assets/solutions/accepted/moving_index.cpp", 125, 3000, 9),
        ("assets/solutions/accepted/rotating_deque.py", 1, 125, 9),
        ("tests/corpus/right/Main.java", 1, 50, 7),
    ] {
        let source = project(source);
        let words = build(&source, folder);
        // The least that any judge does: start it with a small environment, read, and wait.
        let mut launch = || {
            let start = Instant::now();
            for input in inputs.iter().cycle().take(cases) {
                let mut command = Command::new(&words[0]);
                command
                    .args(&words[1..])
                    .env_clear()
                    .stdin(File::open(input).unwrap());
                assert!(command.output().unwrap().status.success());
            }
            cases as f64 / start.elapsed().as_secs_f64()
        };
        // The difference from a shorter run leaves out the builds.
        let judge = |jobs: usize| {
            let seconds = |cases: usize| {
                let flags = [
                    "--fresh",
                    "-j",
                    &jobs.to_string(),
                    "--cases",
                    &cases.to_string(),
                ];
                measure(kolo().arg("judge").arg(&source).args(flags), 0).seconds
            };
            cases as f64 / (seconds(base + cases) - seconds(base))
        };
        let [bare, one, all] = medians(
            rounds,
            [&mut launch, &mut || judge(1), &mut || judge(cores)],
        );
        println!(
            "{}: launching {bare:.0}/s, -j 1 {one:.0}/s (ratio {:.2}), -j {cores} {all:.0}/s (gain {:.2})",
            source.extension().unwrap().display(),
            one / bare,
            all / one,
        );
    }
}
