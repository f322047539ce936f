//! A `!` for a log that has a wheel: followed back, through flags and returns, to the test that
//! raised it.

use std::collections::VecDeque;

use super::blame::Blame;
use super::{Divergence, What};
use crate::engine::trace::outline::Kind;
use crate::engine::trace::steps::{Read, StepId};
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

impl TracedRun {
    /// The step that printed `!`, or the one that wrote it into what was printed.
    pub(super) fn bang(&self) -> Option<StepId> {
        let trace = &self.trace;
        let printer = trace
            .all()
            .find(|&step| trace.steps[step].printed.contains(&b'!'))?;
        let step = &trace.steps[printer];
        let mut behind = [printer]
            .into_iter()
            .chain(step.returns.iter().copied())
            .chain(self.sources(&step.reads, &trace.all()));
        Some(
            behind
                .find(|&step| trace.site(step).literals.contains('!'))
                .unwrap_or(printer),
        )
    }

    /// Whether `read` is of something that only says yes or no.
    pub(super) fn is_flag(&self, read: &Read) -> bool {
        let trace = &self.trace;
        let is_counter = |step: StepId| {
            let mut reads = trace.steps[step].reads.iter();
            trace.kind(step) != Kind::Loop
                && !trace.site(step).takes_input
                && reads.all(|one| one.variable == read.variable || self.is_flag_value(one))
        };
        let has_role = [
            self.roles.position,
            self.roles.clicks,
            self.roles.cells,
            self.roles.spins,
        ]
        .contains(&Some(read.variable));
        match read.value.as_deref() {
            Some(Value::Number(_)) => {
                !has_role
                    && read.from.is_none_or(|step| {
                        is_counter(step) || !trace.steps[step].returns.is_empty()
                    })
            }
            _ => self.is_flag_value(read),
        }
    }

    fn is_flag_value(&self, read: &Read) -> bool {
        match read.value.as_deref() {
            Some(Value::Truth(_) | Value::Nothing(_)) => true,
            Some(value) => value.text().as_deref() == Some("!"),
            None => false,
        }
    }

    /// Whether `step` looks at the wheel, a letter or a number, and not only at flags.
    pub(super) fn is_test(&self, step: StepId) -> bool {
        let (site, reads) = (self.trace.site(step), &self.trace.steps[step].reads);
        let is_data =
            |read: &Read| !self.is_flag(read) && read.value.as_deref() != Some(&Value::Other);
        let decides = site.kind == Kind::Branch
            || site.compares
            || site.kind == Kind::Return
                && (site.calls.is_empty() || self.round_of(step).is_some());
        decides
            && site.kind != Kind::Loop
            && self.trace.steps[step].returns.is_empty()
            && reads.iter().any(is_data)
    }
}

pub fn false_contradiction(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let bang = traced.bang()?;
    let (mut queue, mut relays, mut tests) = (VecDeque::from([bang]), Vec::new(), Vec::new());
    while let Some(id) = queue.pop_front() {
        if relays.contains(&id) || tests.contains(&id) {
            continue;
        }
        let step = &trace.steps[id];
        // Of several flags in one test, those that are as the test came out have decided it.
        let agrees = |read: &&Read| {
            let truth = read
                .value
                .as_ref()
                .map(|value| value.to_string().to_lowercase());
            truth == step.outcome.map(|outcome| outcome.to_string())
        };
        let has_decider = step.reads.iter().any(|read| agrees(&read));
        let flags = step
            .reads
            .iter()
            .filter(|read| traced.is_flag(read) && (!has_decider || agrees(read)))
            .filter_map(|read| read.from);
        if id != bang && traced.is_test(id) {
            tests.push(id);
            // Only a flag that some test set says more than this one does.
            queue.extend(flags.filter(|&from| {
                traced.is_test(from) || traced.branch_above(from, &trace.all()).is_some()
            }));
        } else {
            relays.push(id);
            queue.extend(step.returns.iter().copied().chain(flags));
            queue.extend(traced.branch_above(id, &trace.all()));
        }
    }
    // A function that comes to its end says no, as Python's `None` is false.
    let is_silent = |&test: &StepId| {
        let is_call = test > 0 && trace.steps[test - 1].call > trace.steps[test].call;
        is_call && trace.steps[test].returns.is_empty() && trace.outline.is_python
    };
    let silent = tests.iter().chain(&relays).copied().find(is_silent);
    // One that no condition stands above was reached by passing those before it.
    if tests.is_empty() && relays.len() == 1 {
        let passed = (0..bang).rfind(|&step| trace.kind(step) == Kind::Branch);
        relays.splice(..0, passed.filter(|_| trace.steps[bang].parent.is_none()));
    }
    let round = tests.last().and_then(|&test| traced.round_of(test));
    let mut blame = silent
        .into_iter()
        .fold(traced.blame(), |blame, call| blame.end_of_block(call - 1));
    if let Some(&test) = tests.iter().min() {
        blame = blame.steps(suspects(traced, test));
        let is_index = |read: &Read| {
            let mut visits = traced.visits(test..test + 1);
            traced.round_of(test).is_some()
                && visits
                    .any(|(_, visit)| trace.subscript(visit).variables.contains(&read.variable))
        };
        let memory = trace.steps[test]
            .reads
            .iter()
            .filter(|read| !traced.is_sound(read));
        blame = blame.steps(tests.iter().copied().rev());
        blame = memory
            .filter(|read| !is_index(read))
            .fold(blame, Blame::origin);
    }
    let is_branch = |step: &StepId| trace.kind(*step) == Kind::Branch || trace.site(*step).compares;
    blame = relays
        .iter()
        .fold(blame, |blame, &relay| blame.surprises(relay));
    let blame = blame.steps(relays.iter().copied().filter(is_branch)).steps(
        relays
            .iter()
            .copied()
            .rev()
            .filter(|&relay| relay != bang || tests.is_empty()),
    );
    let spin = round.map(|round| round.spin + 1);
    blame
        .origins(bang)
        .at(bang, What::FalseContradiction { spin })
}

/// The conditions on the way to `test`, and itself, the likeliest to be at fault first.
fn suspects(traced: &TracedRun, test: StepId) -> Vec<StepId> {
    let trace = &traced.trace;
    let round = traced.round_of(test);
    let inner = trace
        .loops(test)
        .next()
        .filter(|&head| round.is_none_or(|round| head > round.steps.start));
    let start = inner
        .or(round.map(|round| round.steps.start))
        .unwrap_or(test);
    let above: Vec<StepId> = trace
        .parents(test)
        .filter(|&step| trace.kind(step) == Kind::Branch && traced.is_test(step))
        .collect();
    let passed = (start..test).rev().filter(|&step| {
        trace.kind(step) == Kind::Branch && traced.is_test(step) && !above.contains(&step)
    });
    let passed = passed.filter(|&step| {
        inner.is_some()
            || trace.steps[step].reads.iter().any(|read| {
                traced.is_wheel(read.variable) || Some(read.variable) == traced.roles.letter
            })
    });
    let mut all: Vec<StepId> = [test]
        .into_iter()
        .chain(above.iter().copied())
        .chain(passed)
        .collect();

    let mut cells = traced.visits(test..test + 1).filter_map(|(_, visit)| {
        Some((
            traced.place_of(visit)?,
            visit.within.as_ref()?.cell(traced.place_of(visit)?)?,
        ))
    });
    let (first, second) = (cells.next(), cells.find(|_| true));
    let coding = traced.wheel().map_or(65, |wheel| wheel.coding);
    let blank = first
        .map(|(_, value)| value)
        .filter(|value| value.letter(coding).is_none());
    let mentions_blank = |step: StepId| trace.site(step).literals.contains('?');
    all.sort_by_key(|&step| !(blank.is_some() && mentions_blank(step)));
    // An empty cell should have been filled, and some condition kept the letter from it.
    let is_store = |site: usize| {
        traced
            .wheel()
            .is_some_and(|wheel| trace.outline.sites[site].assigns(wheel.variable))
    };
    let barriers = traced
        .barriers(start..test, is_store)
        .into_iter()
        .filter(|_| blank.is_some() && round.is_some() && inner.is_none());
    let mut first_of_all: Vec<StepId> = barriers.collect();
    // A cell that is compared with itself was let through by the loops.
    let pair: Vec<i64> = traced
        .visits(test..test + 1)
        .filter_map(|(_, visit)| traced.place_of(visit))
        .collect();
    let is_itself = second.is_some()
        && pair.iter().all(|&place| place == pair[0])
        && trace.loops(test).count() > 1
        && round.is_none();
    first_of_all.extend(inner.filter(|_| is_itself));
    // The program looks for `?`, and its cells start as something else.
    let is_unfilled = blank
        .is_some_and(|blank| blank.text().as_deref() != Some("?") && blank.number() != Some(63));
    if is_unfilled && all.iter().any(|&step| mentions_blank(step)) {
        let made = traced.wheel().and_then(|wheel| {
            (0..traced.rounds.first()?.steps.start)
                .rfind(|&step| trace.steps[step].write(wheel.variable).is_some())
        });
        first_of_all.extend(made);
    }
    first_of_all.into_iter().chain(all).chain(inner).collect()
}
