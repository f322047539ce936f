//! The tests that should have caught a contradiction, and did not.

use super::blame::Blame;
use crate::engine::trace::outline::{Call, Kind, VariableId};
use crate::engine::trace::steps::{Read, StepId};
use crate::engine::trace::traced_run::{Round, TracedRun};
use crate::engine::trace::value::Value;

pub fn missed_clash<'a>(traced: &'a TracedRun, round: &Round) -> Blame<'a> {
    let trace = &traced.trace;
    let is_of_cell = |&step: &StepId| {
        let is_copy = |variable| {
            let from = trace.steps[step].read(variable).and_then(|read| read.from);
            from.is_some_and(|from| {
                round.steps.contains(&from)
                    && traced
                        .wheel()
                        .is_some_and(|wheel| trace.steps[from].touches(wheel.variable))
            })
        };
        let mut reads = trace.steps[step].reads.iter();
        let looks = reads.any(|read| traced.is_wheel(read.variable) || is_copy(read.variable));
        looks && traced.is_test(step) && !traced.is_in_inner_loop(step, round)
    };
    let mut tests: Vec<StepId> = round.steps.clone().filter(is_of_cell).collect();
    let alarms = |step: StepId| leads_to_alarm(traced, step);
    tests.sort_by_key(|&step| {
        (
            !alarms(step),
            traced.visits(step..step + 1).next().is_none(),
        )
    });
    // A search of the whole wheel is the other rule's test, so there may be none for this one.
    let is_search = |test: StepId| {
        let mut calls = trace.site(test).calls.iter();
        traced.visits(test..test + 1).next().is_none()
            && (trace.site(test).searches || calls.any(|call| call.arguments.len() > 2))
    };
    let is_missing = !tests.iter().any(|&test| alarms(test) && !is_search(test));
    let copies = tests.iter().flat_map(|&test| &trace.steps[test].reads);
    let copies = traced.sources(
        copies.filter(|read| {
            !traced.is_wheel(read.variable) && Some(read.variable) != traced.roles.position
        }),
        &round.steps,
    );
    // A cell that is filled before it is looked at always agrees.
    let early = traced
        .store(round)
        .filter(|store| !tests.is_empty() && (is_missing || tests.iter().all(|test| store < test)));
    traced.blame().steps(early).steps(tests).steps(
        copies
            .into_iter()
            .filter(|&step| step != round.steps.start)
            .take(1),
    )
}

/// Whether the way that `step` did not go has a `!`, a flag or a way out in it.
pub fn leads_to_alarm(traced: &TracedRun, step: StepId) -> bool {
    let (outline, taken) = (&traced.trace.outline, &traced.trace.steps[step]);
    let other = taken.outcome.map(|outcome| (taken.site, !outcome));
    (0..outline.sites.len()).any(|id| {
        let site = &outline.sites[id];
        let is_flag = site.kind == Kind::Plain
            && matches!(&site.uses[..], [only] if only.assigns)
            && site.literals.is_empty();
        let says_so = |call: &Call| {
            let mut inside = outline
                .sites
                .iter()
                .filter(|other| outline.functions[other.function].name == call.name);
            inside.any(|other| other.literals.contains('!'))
        };
        let is_alarm = site.literals.contains('!')
            || site.kind == Kind::Return
            || is_flag
            || site.calls.iter().any(says_so);
        is_alarm && outline.guards(id).any(|guard| Some(guard) == other)
    })
}

pub fn missed_duplicate<'a>(traced: &'a TracedRun, earlier: &Round, round: &Round) -> Blame<'a> {
    let trace = &traced.trace;
    let searched = round
        .steps
        .clone()
        .chain(traced.tail().filter(|step| !round.steps.contains(step)));
    let decides = |step: StepId| trace.kind(step) != Kind::Branch || leads_to_alarm(traced, step);
    let tests: Vec<StepId> = searched
        .clone()
        .filter(|&step| traced.is_test(step) && is_search(traced, step, round) && decides(step))
        .collect();
    let mut blame = traced.blame();

    // A record of the letters seen may never have been told of the first one.
    let memory = tests
        .iter()
        .find_map(|&test| memory_of(traced, test))
        .map(|read| read.variable);
    if let Some(memory) = memory {
        blame = blame_memory(blame, traced, memory, &tests, [earlier, round]);
    }
    // A search that never came to the two cells was kept from them by its loops.
    blame = blame_loops(blame, traced, &tests, round, memory.is_some());
    // So was one that did not run at all.
    let is_unrun = |site: usize| {
        let own = &trace.outline.sites[site];
        own.kind == Kind::Branch
            && trace.steps.iter().all(|step| step.site != site)
            && traced
                .wheel()
                .is_some_and(|wheel| own.names(wheel.variable))
            && trace.outline.guards(site).any(|(guard, _)| {
                trace.outline.sites[guard].kind == Kind::Loop
                    && traced
                        .roles
                        .playing
                        .is_none_or(|spin_loop| spin_loop.site != guard)
            })
    };
    let unrun: Vec<usize> = (0..trace.outline.sites.len())
        .filter(|&site| is_unrun(site))
        .collect();
    let needed: Vec<(usize, bool)> = unrun
        .iter()
        .flat_map(|&site| trace.outline.guards(site))
        .collect();
    let bars = searched.filter(|&step| {
        step != round.steps.start
            && trace.steps[step]
                .outcome
                .is_some_and(|outcome| needed.contains(&(trace.steps[step].site, !outcome)))
    });
    blame.steps(bars).idle(unrun)
}

/// A container that `step` reads, other than the wheel and the log: a record of the letters seen.
fn memory_of(traced: &TracedRun, step: StepId) -> Option<&Read> {
    let trace = &traced.trace;
    let mut reads = trace.steps[step].reads.iter();
    reads.find(|read| {
        let is_log = read.from.is_some_and(|from| trace.site(from).takes_input);
        let is_container = read
            .value
            .as_ref()
            .is_some_and(|value| value.is_container() && !matches!(**value, Value::Text(_)));
        is_container
            && !traced.is_wheel(read.variable)
            && !is_log
            && Some(read.variable) != traced.roles.letter
    })
}

/// Whether `step` looks for a letter in cells other than the one that `round` stops on.
fn is_search(traced: &TracedRun, step: StepId, round: &Round) -> bool {
    let (trace, stops) = (&traced.trace, traced.stops(round));
    let reads_wheel = traced
        .wheel()
        .is_some_and(|wheel| trace.steps[step].read(wheel.variable).is_some());
    let is_inner = traced.is_in_inner_loop(step, round) || !round.steps.contains(&step);
    let mut visits = traced.visits(step..step + 1).peekable();
    let site = trace.site(step);
    let scans = visits.peek().is_none()
        && !traced.wheel().is_some_and(|wheel| {
            wheel.turns
                && !site.calls.is_empty()
                && site.calls.iter().all(|call| call.arguments.is_empty())
        });
    let is_elsewhere = visits.any(|(_, visit)| {
        stops
            .first()
            .is_some_and(|stop| traced.place_of(visit) != Some(stop.place))
    });
    let has_two = site
        .uses
        .iter()
        .any(|one| one.lends && traced.is_wheel(one.variable))
        || site.searches;
    let is_item = is_inner
        && trace.steps[step].reads.iter().any(|read| {
            read.from.is_some_and(|from| {
                trace.kind(from) == Kind::Loop
                    && traced
                        .wheel()
                        .is_some_and(|wheel| trace.steps[from].touches(wheel.variable))
            })
        });
    reads_wheel && (is_inner || scans || is_elsewhere || has_two)
        || is_item
        || memory_of(traced, step).is_some()
}

fn blame_memory<'a>(
    blame: Blame<'a>,
    traced: &TracedRun,
    memory: VariableId,
    tests: &[StepId],
    [earlier, round]: [&Round; 2],
) -> Blame<'a> {
    let trace = &traced.trace;
    let changes = |&step: &StepId| {
        trace.steps[step]
            .write(memory)
            .is_some_and(|write| write.changes())
    };
    let since = earlier.steps.start..tests.last().copied().unwrap_or_default();
    let tries = since
        .clone()
        .filter(|&step| trace.steps[step].write(memory).is_some());
    match since.clone().find(changes) {
        Some(told) => blame
            .steps(
                tests
                    .iter()
                    .copied()
                    .filter(|&test| memory_of(traced, test).is_some()),
            )
            .step(told),
        None => {
            let writers = |site: usize| trace.outline.sites[site].assigns(memory);
            let is_in_tail = tests.iter().all(|test| !round.steps.contains(test));
            let needed = if is_in_tail {
                tests.last().copied()
            } else {
                traced.store(round).or(traced.store(earlier))
            };
            blame
                .steps(tries)
                .steps(traced.barriers(since, writers))
                .steps(needed)
        }
    }
}

fn blame_loops<'a>(
    blame: Blame<'a>,
    traced: &TracedRun,
    tests: &[StepId],
    round: &Round,
    has_memory: bool,
) -> Blame<'a> {
    let trace = &traced.trace;
    let places = traced.places(round.letter, trace.steps.len());
    let reaches = |&test: &StepId| {
        let visited: Vec<i64> = traced
            .visits(test..test + 1)
            .filter_map(|(_, visit)| traced.place_of(visit))
            .collect();
        let wanted = if round.steps.contains(&test) {
            traced.places(round.letter, round.steps.start)
        } else {
            places.clone()
        };
        let has = |place: &i64| visited.contains(place);
        visited.is_empty() || wanted.iter().all(has) || has_memory && wanted.iter().any(has)
    };
    let is_inner = |head: &StepId| traced.rounds.iter().all(|round| round.steps.start != *head);
    let heads = tests
        .iter()
        .take(1)
        .flat_map(|&test| trace.loops(test))
        .filter(is_inner);
    let mut deepest = tests.to_vec();
    deepest.sort_by_key(|&test| std::cmp::Reverse(trace.parents(test).count()));
    let heads: Vec<StepId> = deepest
        .iter()
        .take(1)
        .flat_map(|&test| trace.loops(test))
        .filter(is_inner)
        .chain(heads)
        .collect();
    // An outer loop that never stood on either cell left the inner one nothing to find.
    let has_stood = |&head: &StepId| {
        let pass = trace.pass(head);
        let mut writes = pass
            .rounds
            .iter()
            .flat_map(|round| &trace.steps[round.start].writes);
        places
            .iter()
            .min()
            .is_none_or(|&first| writes.any(|write| *write.new == Value::Number(first)))
    };
    let outer = heads
        .get(1)
        .filter(|head| **head != heads[0] && !has_stood(head));
    let is_fixed = |&test: &StepId| {
        heads.first().is_some_and(|&head| {
            trace.steps[test]
                .reads
                .iter()
                .all(|read| read.from != trace.loops(test).next())
                && trace.steps[test]
                    .parent
                    .is_some_and(|parent| trace.steps[parent].site == trace.steps[head].site)
        })
    };
    blame
        .steps(
            deepest
                .iter()
                .copied()
                .filter(|test| reaches(test) || is_fixed(test))
                .take(1),
        )
        .steps(outer.copied())
        .steps(heads.iter().copied())
        .steps(deepest.iter().copied())
}
