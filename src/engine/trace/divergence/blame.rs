//! Gathers the lines behind a parting, each with what it did.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::{Divergence, Fact, Pointer, What};
use crate::engine::trace::outline::{Kind, SiteId, VariableId};
use crate::engine::trace::steps::{Read, StepId};
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

pub const MOST_LINES: usize = 3;

/// Lines in the order in which they were added, each once.
pub struct Blame<'a> {
    traced: &'a TracedRun,
    pointers: Vec<Pointer>,
}

impl TracedRun {
    pub(super) fn blame(&self) -> Blame<'_> {
        Blame {
            traced: self,
            pointers: Vec::new(),
        }
    }

    /// Whether `read` is of N, K, S or a letter as the input has it, so that its line is not at fault.
    pub(super) fn is_sound(&self, read: &Read) -> bool {
        let (input, roles) = (&self.trace.input, &self.roles);
        let is = |number: usize| read.value.as_deref() == Some(&Value::Number(number as i64));
        let is_taken = read
            .from
            .is_some_and(|step| self.trace.site(step).takes_input);
        let variable = Some(read.variable);
        let is_letter = read
            .value
            .as_ref()
            .is_some_and(|value| value.letter(65).is_some());
        variable == roles.letter && is_letter
            || variable == roles.cells && is(input.cells())
            || variable == roles.spins && is(input.spins().len())
            || variable == roles.clicks
                && is_taken
                && matches!(read.value.as_deref(), Some(Value::Number(_)))
    }

    /// The steps of `within` whose values flow into `reads`, the nearest first.
    pub(super) fn sources<'r>(
        &self,
        reads: impl IntoIterator<Item = &'r Read>,
        within: &Range<StepId>,
    ) -> Vec<StepId> {
        let origin = |read: &Read| read.from.filter(|_| !self.is_sound(read));
        let mut queue: VecDeque<StepId> = reads.into_iter().filter_map(origin).collect();
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(id) = queue.pop_front() {
            if within.contains(&id) && seen.insert(id) {
                found.push(id);
                let step = &self.trace.steps[id];
                queue.extend(&step.returns);
                queue.extend(step.reads.iter().filter_map(origin));
            }
        }
        found
    }

    /// Whether `step` only hands a value on: a function's head, or a call of the learner's own.
    pub(super) fn is_relay(&self, step: StepId) -> bool {
        self.trace.kind(step) == Kind::Entry || !self.trace.steps[step].returns.is_empty()
    }

    /// The conditions among `steps` that kept a site from running, for each site that `is_wanted`.
    pub(super) fn barriers(
        &self,
        steps: Range<StepId>,
        is_wanted: impl Fn(SiteId) -> bool,
    ) -> Vec<StepId> {
        let outline = &self.trace.outline;
        let wanted = (0..outline.sites.len()).filter(|&site| is_wanted(site));
        let needed: Vec<(SiteId, bool)> = wanted.flat_map(|site| outline.guards(site)).collect();
        let bars = |&id: &StepId| {
            let step = &self.trace.steps[id];
            self.trace.kind(id) == Kind::Branch
                && step
                    .outcome
                    .is_some_and(|outcome| needed.contains(&(step.site, !outcome)))
        };
        steps.filter(bars).collect()
    }

    /// The condition that `step` stands directly under, if that is an `if` among `within`.
    pub(super) fn branch_above(&self, step: StepId, within: &Range<StepId>) -> Option<StepId> {
        let parent = self.trace.steps[step]
            .parent
            .filter(|parent| within.contains(parent));
        parent.filter(|&parent| self.trace.kind(parent) == Kind::Branch)
    }

    pub(super) fn fact(&self, id: StepId) -> Fact {
        let (trace, step) = (&self.trace, &self.trace.steps[id]);
        match (trace.kind(id), step.outcome, self.values_written(id)) {
            _ if let Some(unset) = step.unset => Fact::Reads(trace.name(unset)),
            _ if trace.site(id).calls.iter().any(|call| call.name == "abs") => Fact::TakesAbs,
            (Kind::Loop, Some(_), _) => Fact::Loops(trace.pass(id).rounds.len()),
            (_, Some(outcome), _) => Fact::Tests(outcome, self.values_read(id)),
            _ if !step.printed.is_empty() => {
                let same = trace.steps.iter().filter(|other| other.site == step.site);
                let printed: Vec<u8> = same.flat_map(|other| other.printed.clone()).collect();
                Fact::Prints(super::output::shown(&printed))
            }
            (Kind::Plain, ..) if trace.site(id).is_bare_comparison => Fact::OnlyCompares,
            (Kind::Jump, ..) => Fact::Leaves,
            (_, _, written) if !written.is_empty() => {
                let reads =
                    |role: Option<VariableId>| role.filter(|&role| step.read(role).is_some());
                let is_move = self.round_of(id).is_some()
                    && written
                        .iter()
                        .all(|(_, value)| matches!(value, Value::Number(_)));
                match (reads(self.roles.spins), reads(self.roles.cells)) {
                    (Some(spins), None)
                        if is_move
                            && step.write(spins).is_none()
                            && reads(self.roles.clicks).is_some() =>
                    {
                        Fact::UsesSpins(trace.name(spins))
                    }
                    _ => Fact::Sets(written),
                }
            }
            _ => match self.values_read(id) {
                values if values.is_empty() && step.is_unfinished => Fact::Stops,
                values if values.is_empty() => Fact::Runs,
                values => Fact::Uses(values),
            },
        }
    }
}

impl Blame<'_> {
    fn add(mut self, line: usize, fact: impl FnOnce() -> Fact) -> Self {
        if self.pointers.len() < MOST_LINES && self.pointers.iter().all(|known| known.line != line)
        {
            self.pointers.push(Pointer { line, fact: fact() });
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.pointers.is_empty()
    }

    pub fn count(&self) -> usize {
        self.pointers.len()
    }

    pub fn step(self, step: StepId) -> Self {
        let traced = self.traced;
        self.add(traced.trace.steps[step].line, || traced.fact(step))
    }

    pub fn steps(self, steps: impl IntoIterator<Item = StepId>) -> Self {
        steps.into_iter().fold(self, Self::step)
    }

    /// Sites that did not run.
    pub fn idle(self, sites: impl IntoIterator<Item = SiteId>) -> Self {
        let outline = &self.traced.trace.outline;
        let add =
            |blame: Self, site: SiteId| blame.add(outline.sites[site].line, || Fact::NeverRuns);
        sites.into_iter().fold(self, add)
    }

    pub fn declaration(self, variable: VariableId) -> Self {
        let variable = &self.traced.trace.outline.variables[variable];
        self.add(variable.line, || Fact::Declares(variable.name.clone()))
    }

    fn start(self, variable: VariableId) -> Self {
        let variable = &self.traced.trace.outline.variables[variable];
        self.add(variable.line, || Fact::Starts(variable.name.clone()))
    }

    /// The end of the block that `step` is in, as the place for what is missing.
    pub fn end_of_block(self, step: StepId) -> Self {
        let trace = &self.traced.trace;
        self.add(trace.outline.end_of_block(trace.steps[step].site), || {
            Fact::Ends
        })
    }

    /// Where a fraction or a null among what `step` read came from. Neither is ever meant.
    pub fn surprises(self, step: StepId) -> Self {
        let trace = &self.traced.trace;
        let is_surprise = |value: &Value| matches!(value, Value::Fraction(_) | Value::Nothing(_));
        let did = &trace.steps[step];
        let ended = step
            .checked_sub(1)
            .filter(|&last| trace.steps[last].call > did.call && did.returns.is_empty());
        if let Some(last) = ended.filter(|_| did.printed.trim_ascii() == b"None") {
            return self.end_of_block(last);
        }
        let mut reads = did
            .reads
            .iter()
            .filter(|read| read.value.as_deref().is_some_and(is_surprise));
        let Some(from) = reads
            .find_map(|read| read.from)
            .filter(|&from| trace.kind(from) != Kind::Loop)
        else {
            return self;
        };
        let is_passed_on = trace.steps[from]
            .reads
            .iter()
            .any(|read| read.value.as_deref().is_some_and(is_surprise));
        let called = from
            .checked_sub(1)
            .filter(|&last| trace.steps[last].call > trace.steps[from].call);
        match called.filter(|_| trace.steps[from].returns.is_empty()) {
            // A function came to its end with no `return`.
            Some(last) => self.end_of_block(last).step(from),
            None if is_passed_on => self.surprises(from).step(from),
            None => self
                .steps(trace.steps[from].returns.last().copied())
                .step(from),
        }
    }

    /// Where the value that `read` got was written.
    pub fn origin(self, read: &Read) -> Self {
        match read.from {
            Some(step) => self.step(step),
            None if read.value.is_some() => self.start(read.variable),
            None => self,
        }
    }

    /// The origins of what `step` read, short of the input's own values and of objects.
    pub fn origins(self, step: StepId) -> Self {
        let traced = self.traced;
        let reads = traced.trace.steps[step].reads.iter();
        let reads = reads
            .filter(|read| !traced.is_sound(read) && read.value.as_deref() != Some(&Value::Other));
        reads.fold(self, Self::origin)
    }

    /// Where `variable` was made, with the size that it has.
    pub fn creation(self, variable: VariableId, before: StepId) -> Self {
        let trace = &self.traced.trace;
        let resizes = |&step: &StepId| {
            trace.steps[step].write(variable).is_some_and(|write| {
                write.old.as_ref().map(|old| old.items().len()) != Some(write.new.items().len())
            })
        };
        match (0..before).rfind(resizes) {
            Some(step) => self.steps(trace.loops(step).next()).step(step),
            None => self.start(variable),
        }
    }

    pub fn at(self, step: StepId, what: What) -> Option<Divergence> {
        let divergence = Divergence {
            step,
            line: self.traced.trace.steps[step].line,
            what,
            pointers: Some(self.pointers).filter(|pointers| !pointers.is_empty())?,
        };
        Some(divergence.with_oddities(self.traced))
    }
}
