//! How often kolo shows the line of a single slip. CONTRIBUTING.md has the command and the method.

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

    let mut rows: BTreeMap<&str, Vec<[usize; 3]>> = BTreeMap::new();
    for (language, score) in received.try_iter().flatten() {
        for row in ["all", language] {
            rows.entry(row).or_default().push(score);
        }
    }
    println!("        failing  line shown  line marked  lines each");
    for (row, scores) in rows {
        let [shown, marked, lines] = [0, 1, 2].map(|column| {
            scores.iter().map(|score| score[column]).sum::<usize>() as f64 / scores.len() as f64
        });
        let (count, shown, marked) = (scores.len(), shown * 100.0, marked * 100.0);
        println!("{row:7} {count:7} {shown:10.1}% {marked:11.1}% {lines:11.1}");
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

/// Whether the first finding shows the slip's line, whether it marks that line, and how many lines it
/// shows. `None` if the slip is harmless or does not build.
fn score_of(fixture: &Fixture, cache: &Cache) -> Option<[usize; 3]> {
    let report = cache.judge(&fixture.source());
    if matches!(report.verdict()?, Verdict::Accepted | Verdict::CompileError) {
        return None;
    }
    let (folder, said) = (project("target/slips"), snapshot::of_report(&report));
    let all = format!("{}\nThe slip: {:?}\n{said}", fixture.text, fixture.lines);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{}.txt", fixture.name())), all).unwrap();
    let slice = report.findings.first().and_then(|it| it.slice.as_ref());
    let is_marked = slice.is_some_and(|slice| fixture.lines.contains(&slice.marked().line));
    Some([
        score::shows_a_line_to_change(fixture, &report).into(),
        is_marked.into(),
        score::shown_lines(&report).len(),
    ])
}
