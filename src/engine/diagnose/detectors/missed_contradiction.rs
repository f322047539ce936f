//! A contradiction that gets no `!`: a test fired and was not heeded, or it missed, or there is none.
//!
//! ```text
//! if (wheel[at] != '?' && wheel[at] != c) {
//!     bool bad = true;  // another `bad` than the one that is printed by
//! }
//! ```

use std::ops::Range;

use super::{Divergence, Seen, Wanted, statements};
use crate::engine::diagnose::finding::{Fact, Pointer};
use crate::engine::trace::{End, Kind, Read, Round, Site, StepId, TracedRun, Value, VariableId};

/// `control` is a run with no contradiction, which takes every way that such a run can.
pub fn missed(run: &TracedRun, control: Option<&TracedRun>) -> Option<Divergence> {
    let trace = &run.trace;
    let (earlier, round) = run.rounds.iter().find_map(|round| {
        let mut earlier = run
            .played_before(round)
            .filter(|&one| run.conflict(one, round.spin));
        Some((
            earlier
                .clone()
                .find(|&one| run.share_a_cell(one, round.spin))
                .or(earlier.next())?,
            round,
        ))
    })?;
    let (store, is_clash) = (run.store(round), run.share_a_cell(earlier, round.spin));
    let control =
        control.filter(|one| one.trace.end == End::Finished && !one.trace.output.contains(&b'!'));
    let fired = control.and_then(|control| unheeded(run, control, round));
    let test = || {
        if is_clash {
            clash_test(run, round)
        } else {
            search(run, round)
        }
    };
    let wanted = fired
        .or_else(|| test().map(Wanted::Step))
        .or(store.map(Wanted::Step));
    let last = round
        .steps
        .clone()
        .rfind(|&step| trace.kind(step) == Kind::Plain && trace.steps[step].printed.is_empty());
    let step = store.or(last).unwrap_or(round.steps.start);
    let (first, later) = (earlier.min(round.spin) + 1, earlier.max(round.spin) + 1);
    let seen =
        store
            .and_then(|store| stored(run, round, store))
            .unwrap_or(Seen::MissedContradiction {
                earlier: first,
                later,
            });
    Some(
        seen.at(step)
            .since(round.steps.start)
            .wanting(wanted.unwrap_or(Wanted::Step(step))),
    )
}

/// What the store did, in the learner's own indexes.
fn stored(run: &TracedRun, round: &Round, store: StepId) -> Option<Seen> {
    let (wheel, letter) = (run.wheel().filter(|wheel| !wheel.turns)?, round.letter);
    let (name, old) = (run.trace.name(wheel.variable), run.places(letter, store));
    let index = run
        .places(letter, store + 1)
        .into_iter()
        .find(|new| !old.contains(new))?;
    let held = run.trace.before(wheel.variable, store)?.cell(index);
    Some(match held.and_then(|item| item.letter(wheel.coding)) {
        Some(held) => Seen::Overwritten {
            letter,
            name,
            index,
            held,
        },
        None => Seen::StoredTwice {
            letter,
            name,
            index,
            other: *old.first()?,
        },
    })
}

/// If the run went a way that `control` never does: the last statement that this reached.
fn unheeded(run: &TracedRun, control: &TracedRun, round: &Round) -> Option<Wanted> {
    let trace = &run.trace;
    let way = |run: &TracedRun, step: StepId| {
        let step = &run.trace.steps[step];
        let truths = step
            .writes
            .iter()
            .filter(|one| matches!(*one.new, Value::Truth(_)));
        (
            step.site,
            step.outcome,
            truths.map(|one| one.new.clone()).collect::<Vec<_>>(),
        )
    };
    let is_new = |step: StepId| {
        let mut same = control
            .trace
            .all()
            .filter(|&other| control.trace.steps[other].site == trace.steps[step].site);
        trace.kind(step) != Kind::Loop && same.all(|other| way(control, other) != way(run, step))
    };
    // A condition that only leads to another, or to the store, has raised nothing yet.
    let raises = |&step: &StepId| {
        let mut under = trace.under(step);
        let is_taken = trace.steps[step].outcome != Some(false) || !under.is_empty();
        is_taken
            && is_new(step)
            && !under.any(|next| trace.kind(next) == Kind::Branch || Some(next) == run.store(round))
    };
    let mut at = (round.steps.start..trace.steps.len())
        .filter(|&step| statements::tests_data(run, step))
        .find(raises)?;
    loop {
        let steps = at..trace.under(at).end;
        let later = steps.end..trace.steps.len();
        let raised = trace
            .writes(steps.clone())
            .find(|(_, write)| write.changes() && !run.is_wheel(write.variable));
        let returned = steps.clone().find(|&step| trace.kind(step) == Kind::Return);
        let heard = match (raised, returned) {
            (Some((step, flag)), _) if flag.old.is_some() => {
                let is_undone = |&next: &StepId| {
                    trace.steps[next]
                        .write(flag.variable)
                        .is_some_and(|write| Some(&write.new) == flag.old.as_ref())
                };
                if let Some(undone) = later.clone().find(is_undone) {
                    return Some(Wanted::Step(undone));
                }
                let is_reader = |&next: &StepId| {
                    trace.steps[next].read(flag.variable).is_some()
                        && trace.kind(next) != Kind::Loop
                };
                let reader = later.clone().rfind(is_reader);
                let is_named = trace
                    .outline
                    .sites
                    .iter()
                    .any(|site| site.kind != Kind::Plain && site.names(flag.variable));
                reader.or(trace.printers().find(|&next| {
                    next > step
                        && !is_named
                        && trace.outline.variables[flag.variable].line != trace.steps[step].line
                }))
            }
            (_, Some(step)) => later
                .clone()
                .find(|&next| trace.steps[next].returns.contains(&step)),
            _ => None,
        };
        match heard {
            Some(next) if is_new(next) && trace.steps[next].printed.is_empty() => at = next,
            Some(next)
                if returned.is_none()
                    || trace.steps[next].outcome.is_none()
                        && trace.steps[next].writes.is_empty() =>
            {
                return Some(Wanted::Step(next));
            }
            _ => return Some(arm(run, at)),
        }
    }
}

/// The first statement that `test` led to.
fn arm(run: &TracedRun, test: StepId) -> Wanted {
    let outcome = run.trace.steps[test].outcome;
    match outcome.and_then(|outcome| run.trace.site(test).empty_arms[usize::from(outcome)]) {
        Some(line) => Wanted::Line(Pointer {
            line,
            fact: Fact::DoesNothing,
        }),
        None => Wanted::Step(run.trace.under(test).next().unwrap_or(test)),
    }
}

/// Whether `step` could have gone on to a `!`, a flag or a way out.
fn could_reject(run: &TracedRun, step: StepId) -> bool {
    let (outline, did) = (&run.trace.outline, &run.trace.steps[step]);
    let rejects = |site: &Site| {
        let sets_flag = site.kind == Kind::Plain
            && matches!(&site.uses[..], [only] if only.assigns)
            && site.literals.is_empty();
        site.literals.contains('!') || site.kind == Kind::Return || sets_flag
    };
    did.outcome.is_none()
        || outline
            .skipped_by(did.site, did.outcome)
            .into_iter()
            .any(|site| outline.reaches(site, rejects))
}

/// Whether `step` reads the wheel, or something that a step of `within` took from it.
fn sees_wheel(run: &TracedRun, step: StepId, within: &Range<StepId>) -> bool {
    let reads_wheel = |step: StepId| {
        run.trace.steps[step]
            .reads
            .iter()
            .any(|read| run.is_wheel(read.variable))
    };
    let mut sources = run.trace.steps[step]
        .reads
        .iter()
        .filter_map(|read| read.from);
    reads_wheel(step) || sources.any(|from| within.contains(&from) && reads_wheel(from))
}

/// A container that `step` reads, other than the wheel and the log: a record of the letters seen.
fn record_in(run: &TracedRun, step: StepId) -> Option<VariableId> {
    let is_record = |read: &&Read| {
        let is_log = read
            .from
            .is_some_and(|from| run.trace.site(from).takes_input);
        let is_container = read
            .value
            .as_ref()
            .is_some_and(|value| value.is_container());
        is_container
            && !is_log
            && !run.is_wheel(read.variable)
            && Some(read.variable) != run.roles.letter
    };
    Some(run.trace.steps[step].reads.iter().find(is_record)?.variable)
}

/// Whether `step` looks beyond the cell that `round` stops on.
fn is_search(run: &TracedRun, step: StepId, round: &Round) -> bool {
    let is_inner = !round.steps.contains(&step) || run.is_in_inner_loop(step, round);
    let scans = run.trace.site(step).scans.iter().any(|&one| {
        run.trace
            .is_same(one, run.wheel().map(|wheel| wheel.variable))
    });
    let stop = run.stops(round).first().map(|stop| stop.place);
    let is_elsewhere = run
        .visits(step..step + 1)
        .any(|(_, visit)| stop.is_some() && run.place_of(visit) != stop);
    let within = round.steps.start..step;
    scans
        || record_in(run, step).is_some()
        || sees_wheel(run, step, &within) && (is_inner || is_elsewhere)
}

fn clash_test(run: &TracedRun, round: &Round) -> Option<StepId> {
    let looks = |&step: &StepId| {
        statements::tests_data(run, step)
            && !run.is_in_inner_loop(step, round)
            && (run.wheel().is_none() || sees_wheel(run, step, &round.steps))
    };
    let tests = round.steps.clone().filter(looks);
    let test = tests.min_by_key(|&step| (is_search(run, step, round), !could_reject(run, step)))?;
    // A cell that is filled before it is looked at always agrees.
    let store = run.store(round).filter(|&store| {
        store < test || is_search(run, test, round) && run.visits(test..test + 1).next().is_none()
    });
    store.or(Some(test))
}

/// What kept the search for the letter from finding it, if there is a search.
fn search(run: &TracedRun, round: &Round) -> Option<StepId> {
    let (trace, steps) = (&run.trace, round.steps.start..run.trace.steps.len());
    let is_test = |&step: &StepId| {
        statements::tests_data(run, step)
            && is_search(run, step, round)
            && could_reject(run, step)
            && trace.steps[step].printed.is_empty()
    };
    let tests: Vec<StepId> = steps.clone().filter(is_test).collect();
    let Some(&test) = tests
        .iter()
        .rev()
        .max_by_key(|&&test| trace.parents(test).count())
    else {
        return unrun_search(run, round);
    };
    if let Some(record) = record_in(run, test) {
        let first = run.rounds[0].steps.start;
        let mut writes = trace
            .writes(first..test)
            .filter(|(_, write)| write.variable == record);
        let is_remade = |&(step, _): &(StepId, _)| {
            round.steps.contains(&step)
                && trace
                    .site(step)
                    .uses
                    .iter()
                    .any(|one| one.variable == record && one.rebinds)
        };
        return match writes.clone().find(is_remade).or(writes
            .clone()
            .next_back()
            .filter(|_| writes.all(|(_, write)| !write.changes())))
        {
            Some((step, _)) => Some(step),
            None if trace
                .writes(first..test)
                .any(|(_, write)| write.variable == record) =>
            {
                Some(test)
            }
            None => run.store(round).or(Some(test)),
        };
    }
    let places = run.places(round.letter, test);
    let has_met = |&test: &StepId| {
        let visited: Vec<_> = run
            .visits(test..test + 1)
            .filter_map(|(_, visit)| run.place_of(visit))
            .collect();
        let others = places
            .iter()
            .filter(|place| visited.contains(place))
            .count();
        visited.is_empty()
            || others
                >= places
                    .len()
                    .min(if round.steps.contains(&test) { 1 } else { 2 })
    };
    let is_same = |&&other: &&StepId| trace.steps[other].site == trace.steps[test].site;
    if let Some(&met) = tests.iter().filter(is_same).find(|test| has_met(test)) {
        return Some(met);
    }
    // It never came to the two cells: a loop was left early, or has the wrong bounds.
    let head = trace
        .loops(test)
        .next()
        .filter(|&head| head != round.steps.start)?;
    let pass = trace.pass(head);
    let jump = pass
        .rounds
        .last()
        .map(|last| last.end - 1)
        .filter(|_| pass.exit.is_none());
    let is_jump = |&step: &StepId| matches!(trace.kind(step), Kind::Jump | Kind::Return);
    let has_stood = |outer: StepId| {
        trace
            .pass(outer)
            .rounds
            .iter()
            .flat_map(|one| &trace.steps[one.start].writes)
            .any(|write| write.new.number() == places.first().copied())
    };
    let outer = trace
        .loops(head)
        .next()
        .filter(|&outer| run.round_of(outer).is_none() && !has_stood(outer));
    jump.filter(is_jump).or(outer).or(Some(head))
}

/// The condition or loop that kept a search of the wheel from running at all.
fn unrun_search(run: &TracedRun, round: &Round) -> Option<StepId> {
    let (trace, outline, wheel) = (&run.trace, &run.trace.outline, run.wheel()?.variable);
    let is_search = |site: &Site| {
        let is_inner = site.guard.is_some_and(|(guard, _)| {
            outline.sites[guard].kind == Kind::Loop && guard != trace.steps[round.steps.start].site
        });
        let looks = site
            .uses
            .iter()
            .any(|one| trace.is_same(one.variable, Some(wheel)))
            && is_inner
            || site
                .scans
                .iter()
                .any(|&one| trace.is_same(one, Some(wheel)));
        site.kind == Kind::Branch && looks
    };
    (round.steps.start + 1..trace.steps.len()).find(|&step| {
        let skipped = outline.skipped_by(trace.steps[step].site, trace.steps[step].outcome);
        let is_unrun = |site: usize| {
            trace.steps[round.steps.start..]
                .iter()
                .all(|one| one.site != site)
        };
        skipped
            .into_iter()
            .any(|site| is_unrun(site) && outline.reaches(site, is_search))
    })
}
