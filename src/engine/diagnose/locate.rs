//! The one ranking, which makes lines of a slice. It knows nothing of any rule but the kind of
//! statement that the rule asks for.

use super::finding::{Location, Pointer};
use super::seen::Seen;
use super::slice::{Dependence, Link, slice};
use super::statements;
use crate::engine::trace::{Kind, StepId, TracedRun, VariableId};

const MOST_LINES: usize = 3;

/// What a detector has seen, and where the search for its lines starts.
#[derive(Clone, Debug)]
pub struct Divergence {
    pub seen: Seen,
    /// The step that shows it.
    pub step: StepId,
    pub wanted: Wanted,
    /// Those that it is about. With none, it is about all that the step reads.
    pub variables: Vec<VariableId>,
    /// What came before this step is known to be right.
    pub since: StepId,
}

/// The kind of statement to name first.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Step(StepId),
    /// One that is no step, such as a global's declaration.
    Line(Pointer),
    /// One that takes input.
    Input,
    /// One that works out a position, or turns the wheel.
    Move,
    /// One that should have brought a position back onto the wheel.
    Wrap,
    /// One that should have stored a letter.
    Store,
    /// A condition on the wheel or a letter, and not only on flags.
    Test,
    Loop,
    /// One with this character in a literal.
    Text(char),
}

impl Seen {
    pub fn at(self, step: StepId) -> Divergence {
        Divergence {
            seen: self,
            step,
            wanted: Wanted::Step(step),
            variables: Vec::new(),
            since: 0,
        }
    }
}

impl Divergence {
    pub fn wanting(self, wanted: Wanted) -> Self {
        Self { wanted, ..self }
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
        if let Wanted::Step(first) = self.wanted
            && first != self.step
        {
            steps.splice(
                ..0,
                slice(run, &[first], &[], self.since).into_iter().take(2),
            );
        }
        let is_about_moves = matches!(self.wanted, Wanted::Move | Wanted::Wrap);
        steps.sort_by_cached_key(|one| match one.step {
            step if step < self.since && self.wanted != Wanted::Step(step) => 4,
            step if is_about_moves && statements::moves_oddly(run, step) => 0,
            _ if self.is_wanted(run, one) => 1,
            step if statements::only_hands_on(run, step) && step != self.step => 3,
            _ => 2,
        });
        steps.into_iter().map(|one| one.step).collect()
    }

    fn is_wanted(&self, run: &TracedRun, &Dependence { step, link }: &Dependence) -> bool {
        let (trace, site) = (&run.trace, run.trace.site(step));
        let computes = || link == Link::Value && statements::computes(run, step, step == self.step);
        match self.wanted {
            Wanted::Step(wanted) => step == wanted,
            Wanted::Line(_) => false,
            Wanted::Input => site.takes_input,
            Wanted::Move => computes(),
            Wanted::Wrap => {
                computes() || link == Link::Skipped && trace.steps[step].outcome.is_some()
            }
            Wanted::Store => {
                link == Link::Skipped
                    || self
                        .variables
                        .iter()
                        .any(|&one| statements::stores(run, step, one))
            }
            Wanted::Test => link != Link::Skipped && statements::tests_data(run, step),
            Wanted::Loop => {
                site.kind == Kind::Loop && run.rounds.iter().all(|round| round.steps.start != step)
            }
            Wanted::Text(text) => site.literals.contains(text),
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
        if let Wanted::Line(pointer) = &self.wanted {
            pointers.push(pointer.clone());
        } else if let Some((other, larger)) =
            larger.filter(|(_, one)| !matches!(one.wanted, Wanted::Line(_)))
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
