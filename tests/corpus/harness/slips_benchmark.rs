//! How often kolo points at the line of a single slip. CONTRIBUTING.md has the command and the method.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::{env, fs};

use kolo::engine::run::outcome::Verdict;
use kolo::engine::trace::can_trace;
use libtest_mimic::Arguments;

use super::cache::Cache;
use super::labels::Fixture;
use super::slips::{KINDS, slips};
use super::{fixtures_in, machine, project, score, snapshot, trial};

pub fn run(mut args: Arguments) -> ExitCode {
    // To libtest-mimic, a benchmark is something that is timed.
    (args.bench, args.include_ignored) = (false, true);
    let mut fixtures = fixtures_in(&env::var("SET").unwrap_or("slips".into()));
    fixtures.retain(|fixture| can_trace(fixture.language) && !fixture.varies);
    let (machine, (scores, received)) = (machine(), std::sync::mpsc::channel());
    let trials = fixtures.iter().flat_map(with_slips).map(|fixture| {
        let scores = scores.clone();
        trial(fixture, &machine, move |fixture, cache| {
            let score = score_of(fixture, cache).map(|score| (fixture.language.id(), score));
            scores.send(score).unwrap();
        })
    });
    let code = super::run(&args, trials.collect());

    let mut rows: BTreeMap<&str, Vec<[bool; 4]>> = BTreeMap::new();
    for (language, score) in received.try_iter().flatten() {
        for row in ["all", language] {
            rows.entry(row).or_default().push(score);
        }
    }
    println!("        failing  first  among three  right when given  named");
    for (row, scores) in rows {
        let count = |column: usize| scores.iter().filter(|score| score[column]).count() as f64;
        let ([first, three, given, named], all) = ([0, 1, 2, 3].map(count), scores.len() as f64);
        let [first, three, given, named] =
            [first / all, three / all, three / given, named / all].map(|share| share * 100.0);
        println!("{row:7} {all:7} {first:5.0}% {three:11.0}% {given:16.0}% {named:5.0}%");
    }
    code
}

/// Copies of a right program, with one slip in each.
fn with_slips(fixture: &Fixture) -> Vec<Fixture> {
    let each = env::var("EACH").map_or(4, |each| each.parse().unwrap());
    let all = slips(fixture.language, &fixture.text);
    let of_kind = |kind| all.iter().filter(move |slip| slip.kind == kind);
    let chosen = (KINDS.into_iter()).flat_map(|kind| of_kind(kind).take(each).enumerate());
    let copies = chosen.map(|(index, slip)| Fixture {
        path: format!("planted/{}-{index}.{}", slip.kind, fixture.name()),
        text: slip.text.clone(),
        lines: slip.lines.iter().copied().collect(),
        ..fixture.clone()
    });
    copies.collect()
}

/// Whether the slip's line is named first, and among three; whether any line is; and whether a
/// mistake is. `None` if the slip is harmless or does not build.
fn score_of(fixture: &Fixture, cache: &Cache) -> Option<[bool; 4]> {
    let report = cache.judge(&fixture.source());
    if matches!(report.verdict()?, Verdict::Accepted | Verdict::CompileError) {
        return None;
    }
    let (folder, said) = (project("target/slips"), snapshot::of_report(&report));
    let all = format!("{}\nThe slip: {:?}\n{said}", fixture.text, fixture.lines);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{}.txt", fixture.name())), all).unwrap();
    let [first, three] = [1, 3].map(|count| score::names_a_line(fixture, &report, count));
    let has_line = !score::named_lines(&report).is_empty();
    Some([first, three, has_line, !report.findings.is_empty()])
}
