//! A contradiction that gets no `!`: a test that fired and was not heeded, one that missed it, or
//! the place where one was needed.

use super::blame::Blame;
use super::missed::{leads_to_alarm, missed_clash, missed_duplicate};
use super::{Divergence, What};
use crate::engine::trace::outline::Kind;
use crate::engine::trace::roles::roles_input;
use crate::engine::trace::steps::StepId;
use crate::engine::trace::traced_run::{Round, TracedRun};

/// `others` are runs of the same program.
pub fn missed_contradiction(traced: &TracedRun, others: &[TracedRun]) -> Option<Divergence> {
    let trace = &traced.trace;
    let (earlier, round) = traced
        .rounds
        .iter()
        .enumerate()
        .find_map(|(index, round)| {
            let conflicts = |one: &&Round| {
                traced.share_a_cell(one.spin, round.spin) != (one.letter == round.letter)
            };
            let mut earlier = traced.rounds[..index].iter().filter(conflicts);
            let clash = earlier.clone().find(|one| one.letter != round.letter);
            Some((clash.or(earlier.next())?, round))
        })?;
    let is_clash = earlier.letter != round.letter;
    let store = traced.store(round);
    let blame = match fired(traced, round, others) {
        Some(step) => unheeded(traced, step),
        None if is_clash => missed_clash(traced, round),
        None => missed_duplicate(traced, earlier, round),
    };
    let blame = match blame.is_empty() {
        true => elsewhere(traced),
        false => blame,
    };
    let last = round
        .steps
        .clone()
        .rfind(|&step| trace.kind(step) == Kind::Plain);
    let step = store.or(last).unwrap_or(round.steps.start);
    let above = traced.branch_above(step, &round.steps);
    let told = store.and_then(|store| {
        let name = trace.name(traced.wheel().filter(|wheel| !wheel.turns)?.variable);
        let (old, letter) = (traced.places(round.letter, store), round.letter);
        let index = traced
            .places(letter, store + 1)
            .into_iter()
            .find(|new| !old.contains(new))?;
        match is_clash {
            true => traced
                .places(earlier.letter, store)
                .contains(&index)
                .then_some(What::Overwritten {
                    letter,
                    name,
                    index,
                    held: earlier.letter,
                }),
            false => Some(What::StoredTwice {
                letter,
                name,
                index,
                other: *old.first()?,
            }),
        }
    });
    let (earlier, later) = (
        earlier.spin.min(round.spin) + 1,
        earlier.spin.max(round.spin) + 1,
    );
    let blame = blame
        .steps(store.or(last.filter(|_| traced.wheel().is_some())))
        .steps(searches(traced, round))
        .steps(verdict(traced))
        .steps(above);
    blame.at(
        step,
        told.unwrap_or(What::MissedContradiction { earlier, later }),
    )
}

/// For a program with no wheel to look into: loops that hold a test of its own, and those tests.
fn searches(traced: &TracedRun, round: &Round) -> Vec<StepId> {
    let (trace, outline) = (&traced.trace, &traced.trace.outline);
    let holds_test = |test: StepId| {
        let mut below = outline
            .sites
            .iter()
            .filter(|site| site.guard == Some((trace.steps[test].site, true)));
        below.any(|site| {
            site.kind == Kind::Branch
                && site.compares
                && !traced
                    .wheel()
                    .is_some_and(|wheel| site.names(wheel.variable))
        })
    };
    let is_inner = |step: StepId| {
        traced
            .round_of(step)
            .is_some_and(|own| own.steps.start != step)
    };
    let is_search = |&step: &StepId| match trace.kind(step) {
        Kind::Loop => is_inner(step) && holds_test(step),
        Kind::Branch => {
            traced.wheel().is_none() && traced.is_test(step) && traced.is_in_inner_loop(step, round)
        }
        _ => false,
    };
    let mut found: Vec<StepId> = (0..round.steps.end).rev().filter(is_search).collect();
    found.sort_by_key(|&step| trace.kind(step) != Kind::Branch);
    found
}

/// The step that chose between `!` and the wheel, if it weighed more than one thing.
fn verdict(traced: &TracedRun) -> Option<StepId> {
    let trace = &traced.trace;
    traced.tail().rfind(|&step| {
        let weighs = trace.steps[step]
            .reads
            .iter()
            .filter(|read| traced.is_flag(read))
            .count();
        let is_choice = trace.site(step).literals.contains('!')
            || trace.kind(step) == Kind::Branch && leads_to_alarm(traced, step);
        is_choice
            && weighs > 0
            && (weighs > 1
                || trace
                    .site(step)
                    .calls
                    .iter()
                    .any(|call| trace.outline.defines(&call.name)))
    })
}

/// Tests that may lead to `!`, and that stand before the loop that plays the spins or after it.
fn elsewhere(traced: &TracedRun) -> Blame<'_> {
    let trace = &traced.trace;
    // The finished wheel cannot show a clash, and a search of it has been looked for already.
    let is_outside = |&step: &StepId| {
        let mut reads = trace.steps[step].reads.iter();
        traced.round_of(step).is_none()
            && (trace.kind(step) == Kind::Loop || !reads.any(|read| traced.is_wheel(read.variable)))
    };
    let decides = |&step: &StepId| {
        trace.kind(step) == Kind::Branch
            && leads_to_alarm(traced, step)
            && (traced.is_test(step) || !trace.steps[step].returns.is_empty())
    };
    let is_idle = |&step: &StepId| {
        trace.kind(step) == Kind::Loop
            && trace.pass(step).rounds.is_empty()
            && trace
                .steps
                .iter()
                .all(|other| other.site != trace.steps[step].site || other.outcome != Some(true))
            && leads_to_alarm(traced, step)
    };
    let idle = trace.all().filter(is_outside).find(is_idle);
    let tests: Vec<StepId> = trace.all().filter(is_outside).filter(decides).collect();
    let loops = idle
        .iter()
        .chain(tests.first())
        .flat_map(|&step| trace.loops(step));
    let returns = tests
        .iter()
        .flat_map(|&test| trace.steps[test].returns.clone());
    traced
        .blame()
        .steps(idle)
        .steps(tests.iter().copied())
        .steps(returns)
        .steps(loops)
}

/// The first step from `round` on that goes a way that no log without a contradiction does.
fn fired(traced: &TracedRun, round: &Round, others: &[TracedRun]) -> Option<StepId> {
    let trace = &traced.trace;
    let is_calm = |other: &&TracedRun| {
        other.trace.input.solve().is_ok() && !other.trace.output.contains(&b'!')
    };
    let controls: Vec<&TracedRun> = others.iter().filter(is_calm).collect();
    // Only the lesson takes every way that a log without a contradiction can.
    controls
        .iter()
        .find(|control| control.trace.input == roles_input())?;
    let is_usual = |step: StepId| {
        let step = &trace.steps[step];
        let mut all = controls.iter().flat_map(|control| &control.trace.steps);
        all.any(|other| (other.site, other.outcome) == (step.site, step.outcome))
    };
    let leads_on = |step: StepId| {
        trace.steps[step].outcome == Some(true)
            || trace
                .steps
                .get(step + 1)
                .is_some_and(|next| next.parent == Some(step))
    };
    let mut unusual = (round.steps.start..trace.steps.len()).filter(|&step| !is_usual(step));
    unusual.find(|&step| {
        trace.kind(step) == Kind::Branch && leads_on(step) && {
            let mut below = (step + 1..trace.steps.len())
                .take_while(|&next| trace.parents(next).any(|parent| parent == step));
            // A condition that only leads to another, or to the store, has raised nothing yet.
            !below.any(|next| trace.kind(next) == Kind::Branch || Some(next) == traced.store(round))
        }
    })
}

/// The test at `fired` held, and no `!` came of it.
fn unheeded(traced: &TracedRun, fired: StepId) -> Blame<'_> {
    let trace = &traced.trace;
    let below = (fired + 1..trace.steps.len())
        .take_while(|&step| trace.parents(step).any(|parent| parent == fired));
    let below: Vec<StepId> = below.collect();
    let raised = below.iter().find_map(|&step| {
        let write = trace.steps[step]
            .writes
            .iter()
            .find(|write| write.changes())?;
        Some((step, write))
    });
    let mut blame = traced.blame();
    if let Some((step, flag)) = raised {
        let later = || step + 1..trace.steps.len();
        let undone = later().find(|&next| {
            trace.steps[next]
                .write(flag.variable)
                .is_some_and(|write| Some(&write.new) == flag.old.as_ref())
        });
        let readers = later().filter(|&next| trace.steps[next].read(flag.variable).is_some());
        let below_reader = readers.clone().next_back().map(|reader| reader + 1);
        blame = blame
            .steps(undone)
            .steps(readers.rev())
            .steps(below_reader.filter(|&next| {
                next < trace.steps.len() && trace.steps[next].parent == Some(next - 1)
            }));
    }
    let returned = below.iter().find(|&&step| trace.kind(step) == Kind::Return);
    let caller = returned.and_then(|returned| {
        trace
            .all()
            .find(|&step| trace.steps[step].returns.contains(returned))
    });
    // What a function says to a contradiction may be what it says to none.
    let is_heard = caller.is_some_and(|caller| {
        trace
            .steps
            .get(caller + 1)
            .is_some_and(|next| next.parent == Some(caller))
    });
    if let Some(caller) = caller.filter(|_| is_heard) {
        return unheeded(traced, caller).steps(below);
    }
    blame
        .steps(below.iter().copied().take(1))
        .steps(caller)
        .step(fired)
        .steps(below)
}
