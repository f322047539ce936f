//! Which loops go round once for each spin.

use super::SpinLoop;
use super::wheel::Candidate;
use crate::engine::trace::steps::{Pass, StepId, Trace, TraceStep, Visit};
use crate::engine::trace::symbols::{SiteId, SiteKind};
use crate::engine::trace::value::Value;

/// The first pass of each loop, or the calls of each function, in the order in which they began.
fn passes(trace: &Trace, kind: SiteKind) -> Vec<(SiteId, Pass)> {
    let mut passes: Vec<(SiteId, Pass)> = Vec::new();
    for test in trace.all().filter(|&step| trace.kind(step) == kind) {
        let site = trace[test].site;
        if passes.iter().all(|&(known, _)| known != site) {
            passes.push((site, trace.pass(test)));
        }
    }
    passes
}

/// The loops whose first iterations take up the first letters in turn, or the last ones.
fn spin_loops(trace: &Trace) -> Vec<(SpinLoop, Pass)> {
    let spin_loop = |(site, pass): (SiteId, Pass)| {
        let first = pass.iterations.iter().take(3).cloned();
        let taken = Vec::from_iter(first.map(|steps| letters_taken(&trace.steps[steps])));
        let ways = [(false, 0), (true, 0), (false, 1), (true, 1)].into_iter();
        let mut spin_loops = ways.map(|(backwards, skipped)| SpinLoop {
            site,
            backwards,
            skipped,
        });
        let spin_loop = spin_loops.find(|spin_loop| {
            let is_due = |(iteration, letters): (usize, &Vec<char>)| {
                // An iteration that was left early, or that a fault kept from its letter, is no evidence.
                let spin = spin_loop.spin(iteration, trace.input.spins().len());
                spin.is_some_and(|spin| letters.contains(&trace.letter(spin)))
                    || iteration > 0 && letters.is_empty()
            };
            !taken.is_empty() && taken.iter().enumerate().all(is_due)
        })?;
        Some((spin_loop, pass))
    };
    let mut calls = passes(trace, SiteKind::Entry);
    calls.retain(|(_, pass)| pass.iterations.len() > 1);
    let all = passes(trace, SiteKind::Loop).into_iter().chain(calls);
    all.filter_map(spin_loop).collect()
}

fn letters_taken(steps: &[TraceStep]) -> Vec<char> {
    let written = steps.iter().flat_map(|it| &it.writes).flat_map(|write| {
        let new = write
            .new
            .items()
            .iter()
            .filter(|it| !write.old_items().contains(it));
        // A spin's own line or pair is short. A longer list is the log, of which only what is new counts.
        new.chain(Some(&*write.new).filter(|whole| whole.items().len() <= 4))
            .flat_map(|item| item.items().iter().take(3).chain([item]))
    });
    let visited = steps.iter().flat_map(|step| &step.visits);
    let values = written.chain(visited.filter_map(Visit::item));
    values.filter_map(|value| value.letter(65)).collect()
}

/// The first loop that takes input in its body, if it takes a spin at a time.
pub fn reading_loop(trace: &Trace) -> Option<SpinLoop> {
    let reads = |(site, pass): &(SiteId, Pass)| match pass.iterations.first() {
        Some(iteration) => iteration.clone().any(|step| trace.site(step).takes_input),
        None => trace.symbols.under(*site).any(|inner| inner.takes_input),
    };
    let (site, pass) = passes(trace, SiteKind::Loop).into_iter().find(reads)?;
    // A counter passes through every small number, and through the letters' codes.
    let above = trace.writes(0..pass.start().or(pass.exit)?);
    let mut above = above.filter(|&(step, _)| trace.kind(step) != SiteKind::Loop);
    // If neither N nor K is known before the loop, it reads the first line too, a word or a
    // character at a time.
    let has_both = above
        .clone()
        .any(|it| matches!(*it.1.new, Value::Number(7 | 8)));
    let has_first = above.any(|it| it.1.new.letter(65) == Some(trace.letter(0)));
    has_both.then_some(SpinLoop {
        site,
        backwards: false,
        skipped: has_first.into(),
    })
}

pub fn playing_loop(trace: &Trace, wheel: Option<&Candidate>) -> Option<SpinLoop> {
    let spin_loops = spin_loops(trace);
    let having = |is_it: &dyn Fn(StepId) -> bool| {
        let has = |pass: &Pass| pass.iterations.iter().take(2).cloned().flatten().any(is_it);
        Some(spin_loops.iter().find(|(_, pass)| has(pass))?.0)
    };
    let stores = wheel.map_or(&[][..], |wheel| &wheel.stores);
    let by_wheel = having(&|step| wheel.is_some_and(|it| trace[step].touches(it.variable)));
    let by_branch = having(&|step| trace.kind(step) == SiteKind::Branch);
    having(&|step| stores.iter().take(2).any(|store| store.step == step))
        .or(by_wheel.filter(|it| stores.is_empty() || !it.backwards))
        .or(by_branch.filter(|it| !it.backwards))
        .or(reading_loop(trace))
        .or_else(|| having(&|_| wheel.is_none()))
}
