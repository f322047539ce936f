//! Which loops go round once for each spin.

use super::SpinLoop;
use super::wheel::Candidate;
use crate::engine::trace::steps::{Pass, StepId, Trace, TraceStep};
use crate::engine::trace::symbols::{SiteId, SiteKind};
use crate::engine::trace::value::Value;

/// The first pass of each loop, or the calls of each function, in the order in which they began.
fn passes(trace: &Trace, kind: SiteKind) -> Vec<(SiteId, Pass)> {
    let mut passes: Vec<(SiteId, Pass)> = Vec::new();
    for test in trace.all().filter(|&step| trace.kind(step) == kind) {
        let site = trace.steps[test].site;
        if passes.iter().all(|&(known, _)| known != site) {
            passes.push((site, trace.pass(test)));
        }
    }
    passes
}

/// The loops whose first iterations take up the first letters in turn, or the last ones.
pub fn spin_loops(trace: &Trace) -> Vec<(SpinLoop, Pass)> {
    let spins = trace.input.spins();
    let spin_loop = |(site, pass): (SiteId, Pass)| {
        let taken: Vec<Vec<char>> = pass
            .iterations
            .iter()
            .take(3)
            .map(|iteration| letters_taken(&trace.steps[iteration.clone()]))
            .collect();
        let ways = [(false, 0), (true, 0), (false, 1), (true, 1)].into_iter();
        let mut spin_loops = ways.map(|(backwards, skipped)| SpinLoop {
            site,
            backwards,
            skipped,
        });
        let spin_loop = spin_loops.find(|spin_loop| {
            let is_due = |(iteration, letters): (usize, &Vec<char>)| {
                // An iteration that was left early, or that a fault kept from its letter, is no evidence.
                let spin = spin_loop.spin(iteration, spins.len());
                spin.is_some_and(|spin| letters.contains(&spins[spin].letter()))
                    || iteration > 0 && letters.is_empty()
            };
            let goes_by_cells =
                pass.iterations.len() == trace.input.cells() && taken.iter().any(Vec::is_empty);
            !taken.is_empty() && taken.iter().enumerate().all(is_due) && !goes_by_cells
        })?;
        Some((spin_loop, pass))
    };
    let mut calls = passes(trace, SiteKind::Entry);
    calls.retain(|(_, pass)| pass.iterations.len() > 1);
    let all = passes(trace, SiteKind::Loop).into_iter().chain(calls);
    all.filter_map(spin_loop).collect()
}

fn letters_taken(steps: &[TraceStep]) -> Vec<char> {
    let written = steps
        .iter()
        .flat_map(|step| &step.writes)
        .flat_map(|write| {
            let old = write.old.as_deref().map_or(&[][..], Value::items);
            let new = write
                .new
                .items()
                .iter()
                .filter(move |item| !old.contains(item));
            // A spin's own line or pair is short. A longer list is the log, of which only what is new counts.
            new.chain(Some(&*write.new).filter(|whole| whole.items().len() <= 4))
                .flat_map(|item| item.items().iter().take(3).chain([item]))
        });
    let visited = steps.iter().flat_map(|step| &step.visits);
    let visited = visited.filter_map(|visit| visit.within.as_ref()?.cell(visit.index.number()?));
    written
        .chain(visited)
        .filter_map(|value| value.letter(65))
        .collect()
}

/// The first loop that takes input in its body, if it takes a spin at a time.
pub fn reading_loop(trace: &Trace) -> Option<SpinLoop> {
    let reads = |(site, pass): &(SiteId, Pass)| {
        let is_inside = |inner: SiteId| {
            trace
                .symbols
                .guards(inner)
                .any(|guard| guard == (*site, true))
        };
        match pass.iterations.first() {
            Some(iteration) => iteration.clone().any(|step| trace.site(step).takes_input),
            None => (0..trace.symbols.sites.len())
                .any(|inner| is_inside(inner) && trace.symbols.sites[inner].takes_input),
        }
    };
    let (site, pass) = passes(trace, SiteKind::Loop).into_iter().find(reads)?;
    let start = pass
        .iterations
        .first()
        .map(|iteration| iteration.start)
        .or(pass.exit)?;
    // A counter passes through every small number, and through the letters' codes.
    let writes = |steps| {
        trace
            .writes(steps)
            .filter(|&(step, _)| trace.kind(step) != SiteKind::Loop)
            .map(|(_, write)| write)
    };
    // If neither N nor K is known before the loop, it reads the first line too, a word or a
    // character at a time.
    let has_both = writes(0..start).any(|write| matches!(*write.new, Value::Number(7 | 8)));
    let first = trace.input.spins()[0].letter();
    let has_first = writes(0..start).any(|write| write.new.letter(65) == Some(first));
    has_both.then_some(SpinLoop {
        site,
        backwards: false,
        skipped: has_first.into(),
    })
}

pub fn playing_loop(
    trace: &Trace,
    spin_loops: &[(SpinLoop, Pass)],
    wheel: Option<&Candidate>,
) -> Option<SpinLoop> {
    let having = |is_it: &dyn Fn(StepId) -> bool| {
        let has = |pass: &Pass| pass.iterations.iter().take(2).cloned().flatten().any(is_it);
        spin_loops
            .iter()
            .find(|(_, pass)| has(pass))
            .map(|&(spin_loop, _)| spin_loop)
    };
    let stores = wheel.map_or(&[][..], |wheel| &wheel.stores);
    let forwards = |spin_loop: &SpinLoop| !spin_loop.backwards;
    let by_store = having(&|step| stores.iter().take(2).any(|store| store.step == step));
    let by_wheel =
        || having(&|step| wheel.is_some_and(|wheel| trace.steps[step].touches(wheel.variable)));
    let by_branch = || having(&|step| trace.kind(step) == SiteKind::Branch);
    match (by_store, stores) {
        (None, [first, _, ..]) => by_branch().filter(forwards).or_else(|| {
            // A letter that is kept as a number ties no loop to the spins.
            let spin_loop = reading_loop(trace)?;
            let iterations = spin_loop.pass(trace)?.iterations;
            iterations
                .first()?
                .contains(&first.step)
                .then_some(spin_loop)
        }),
        (None, _) => by_wheel()
            .filter(|spin_loop| stores.is_empty() || forwards(spin_loop))
            .or_else(|| by_branch().filter(forwards))
            .or(reading_loop(trace))
            .or_else(|| having(&|_| wheel.is_none())),
        (found, _) => found,
    }
}
