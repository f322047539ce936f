//! The one ranking, which makes lines of a slice. It knows nothing of any rule but the kind of
//! statement that the rule asks for.

use std::cmp::Reverse;

use super::finding::{Location, Pointer};
use super::mistake::Mistake;
use super::seen::Seen;
use super::slice::{Dependence, Link, slice};
use super::statements::{self, StatementKind};
use crate::engine::trace::{StepId, TracedRun, VariableId};

const MOST_LINES: usize = 3;

/// What a detector has seen, and where the search for its lines starts.
#[derive(Clone, Debug)]
pub struct Divergence {
    pub seen: Seen,
    /// The step that shows it.
    pub step: StepId,
    pub blamed: StatementKind,
    /// Those that it is about. With none, it is about all that the step reads.
    pub variables: Vec<VariableId>,
    /// What came before this step is known to be right.
    pub since: StepId,
}

impl Seen {
    pub fn at(self, step: StepId) -> Divergence {
        Divergence {
            seen: self,
            step,
            blamed: StatementKind::Step(step),
            variables: Vec::new(),
            since: 0,
        }
    }
}

impl Divergence {
    pub fn blaming(self, blamed: StatementKind) -> Self {
        Self { blamed, ..self }
    }

    pub fn about(self, variables: &[VariableId]) -> Self {
        Self {
            variables: variables.to_vec(),
            ..self
        }
    }

    pub fn since(self, since: StepId) -> Self {
        Self { since, ..self }
    }

    /// The steps of its slice, the likeliest to be at fault first.
    fn ranked(&self, run: &TracedRun) -> Vec<StepId> {
        let mut steps = slice(run, &[self.step], &self.variables, self.since);
        if let StatementKind::Step(first) = self.blamed
            && first != self.step
        {
            steps.splice(
                ..0,
                slice(run, &[first], &[], self.since).into_iter().take(2),
            );
        }
        let is_about_moves = matches!(self.blamed, StatementKind::Move | StatementKind::Wrap);
        let class = |one: &Dependence| match one.step {
            step if one.link == Link::Skipped && statements::sets_up_nothing(run, step) => 0,
            step if one.link == Link::Skipped && statements::sets_namesake(run, step, |_| true) => {
                0
            }
            step if step < self.since && self.blamed != StatementKind::Step(step) => 5,
            step if is_about_moves && statements::moves_oddly(run, step) => 0,
            _ if self.is_wanted(run, one) => 1,
            step if is_about_moves
                && one.link == Link::Value
                && statements::computes(run, step, step == self.step) =>
            {
                2
            }
            step if statements::only_hands_on(run, step) && step != self.step => 4,
            _ => 3,
        };
        // Of the statements that turn a wheel, the innermost does most of the work.
        let depth = |step: StepId| match run.trace.steps[step]
            .writes
            .iter()
            .any(|one| run.is_wheel(one.variable))
        {
            true if is_about_moves => run.trace.loops(step).count().max(1),
            _ => 1,
        };
        // One odd value makes those after it odd, so the first is the cause.
        steps.sort_by_cached_key(|one| {
            (
                class(one),
                (class(one) == 0).then_some(one.step),
                Reverse(depth(one.step)),
            )
        });
        // Where a rule is not kept, the reading and the turning were found to be right.
        let is_of_a_rule = self.seen.mistake() == Mistake::MissedContradiction;
        steps.retain(|one| {
            !is_of_a_rule
                || class(one) < 3
                || class(one) == 3 && !statements::feeds_position(run, one.step)
        });
        steps.retain(|one| {
            class(one) < 5
                || self
                    .variables
                    .iter()
                    .any(|&variable| run.trace.steps[one.step].write(variable).is_some())
        });
        steps.into_iter().map(|one| one.step).collect()
    }

    fn is_wanted(&self, run: &TracedRun, &Dependence { step, link }: &Dependence) -> bool {
        let (trace, site) = (&run.trace, run.trace.site(step));
        match self.blamed {
            StatementKind::Step(first) => step == first,
            StatementKind::Line(_) | StatementKind::Move => false,
            StatementKind::Input => site.takes_input,
            StatementKind::Wrap => {
                let did = &trace.steps[step];
                let moves = |one| {
                    trace
                        .symbols
                        .under(did.site)
                        .any(|other| trace.may_write(&trace.symbols.sites[other], one))
                };
                let tests = |&one: &VariableId| {
                    did.read(one).is_some()
                        && did.write(one).is_none()
                        && (moves(one) || site.empty_arms[1].is_some())
                };
                // One that let a position through from off the wheel has done its part.
                let is_on = |&one: &VariableId| {
                    did.read(one)
                        .and_then(|read| read.value.as_ref()?.number())
                        .is_some_and(|place| (0..run.cells() as i64).contains(&place))
                };
                self.variables.iter().any(|one| {
                    tests(one) && (link == Link::Skipped || link == Link::Control && is_on(one))
                })
            }
            StatementKind::Text(text) => site.literals.contains(text),
        }
    }

    /// `larger` is the same divergence in a run that leaves less to chance: on a small log, a right
    /// count and a wrong one are too often the same number. Its order is taken for lines that ran here too.
    pub fn locate(&self, run: &TracedRun, larger: Option<(&TracedRun, Self)>) -> Location {
        let (trace, own) = (&run.trace, self.ranked(run));
        let here = |other: &TracedRun, step: StepId| {
            let is_it =
                |step_here: &StepId| trace.steps[*step_here].site == other.trace.steps[step].site;
            let near = own.iter().copied().chain((0..=self.step).rev());
            near.chain(trace.all()).find(is_it)
        };
        let (mut pointers, mut steps) = (Vec::<Pointer>::new(), Vec::new());
        if let StatementKind::Line(pointer) = &self.blamed {
            pointers.push(pointer.clone());
        } else if let Some((other, larger)) =
            larger.filter(|(_, one)| !matches!(one.blamed, StatementKind::Line(_)))
        {
            let first = larger.ranked(other).into_iter().take(MOST_LINES * 2);
            steps.extend(first.filter_map(|step| here(other, step)));
        }
        steps.extend(&own);
        for &step in &steps {
            let line = trace.steps[step].line;
            if pointers.len() < MOST_LINES && pointers.iter().all(|known| known.line != line) {
                pointers.push(Pointer {
                    line,
                    fact: statements::fact(run, step),
                });
            }
        }
        let is_first = |step: &StepId| trace.steps[*step].line == pointers[0].line;
        let mut marked = steps.iter().copied().chain((0..=self.step).rev());
        Location {
            seen: self.seen.clone(),
            line: trace.steps[self.step].line,
            step: marked.find(is_first).unwrap_or(self.step),
            pointers,
        }
    }
}
