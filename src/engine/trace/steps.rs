//! One run of a program, a step at a time.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Index, Range};
use std::sync::Arc;

use super::symbols::{Site, SiteId, SiteKind, Subscript, SymbolTable, VariableId};
use super::value::Value;
use crate::Puzzle;

/// Steps are numbered in the order in which they end, so a call comes after all that it ran.
pub type StepId = usize;

#[derive(Debug)]
pub struct Trace {
    pub symbols: Arc<SymbolTable>,
    pub input: Puzzle,
    pub steps: Vec<TraceStep>,
    /// For each variable, each value that it took, with the step by whose end it had that value.
    pub(super) history: Vec<Vec<(StepId, Arc<Value>)>>,
    /// Pairs of a parameter and a caller's variable that it has stood for.
    pub(super) aliases: HashSet<(VariableId, VariableId)>,
    /// Whether there were more steps than these.
    pub is_cut: bool,
    /// All that the program printed, also after the cut.
    pub output: Vec<u8>,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Finished,
    /// With an error, or an exit code other than 0.
    Crashed,
    /// The copy went on past the last recorded step, and the plain program ran into a limit.
    Endless,
    /// The last step has undefined behaviour.
    Undefined,
}

#[derive(Clone, Debug, Default)]
pub struct TraceStep {
    pub site: SiteId,
    /// The line to speak of. A function's parameters get their values on the line that calls it.
    pub line: usize,
    /// The condition that let the step run, in its own function or in a caller.
    pub parent: Option<StepId>,
    /// Which call of its function it is in.
    pub call: usize,
    pub reads: Vec<Read>,
    pub writes: Vec<Write>,
    pub visits: Vec<Visit>,
    /// The `return`s of the functions that it called.
    pub returns: Vec<StepId>,
    /// At a function's head: pairs of a parameter and the whole variable that was passed for it.
    pub passed: Vec<(VariableId, VariableId)>,
    pub outcome: Option<bool>,
    pub printed: Vec<u8>,
    /// A variable that the step read before the variable had a value.
    pub unset: Option<VariableId>,
    /// The text of two equal strings that Java's `==` found to be different objects.
    pub same_text: Option<Value>,
    /// Whether the step ran to its end. A `return`, a jump or a call of `exit` does not.
    pub has_ended: bool,
    /// Whether the run ended in the middle of the step.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub struct Read {
    pub variable: VariableId,
    /// `None` if there is no such variable yet.
    pub value: Option<Arc<Value>>,
    /// The step that last wrote the variable.
    pub from: Option<StepId>,
}

#[derive(Clone, Debug)]
pub struct Write {
    pub variable: VariableId,
    pub old: Option<Arc<Value>>,
    pub new: Arc<Value>,
}

/// One use of a subscript.
#[derive(Clone, Debug)]
pub struct Visit {
    pub subscript: Arc<Subscript>,
    /// For a parameter that is shared, this is the caller's variable.
    pub variable: VariableId,
    pub index: Value,
    /// The index counted from the start, even where Python's is negative.
    pub place: Option<i64>,
    /// The whole container, as the step found it.
    pub within: Option<Arc<Value>>,
    /// Whether nothing had been put into the item.
    pub is_unset: bool,
}

impl Visit {
    pub fn item(&self) -> Option<&Value> {
        self.within.as_ref()?.cell(self.place?)
    }

    /// The variable, and those in its index.
    pub fn variables(&self) -> Vec<VariableId> {
        [&[self.variable][..], &self.subscript.variables].concat()
    }
}

impl TraceStep {
    pub fn read(&self, variable: VariableId) -> Option<&Read> {
        self.reads.iter().find(|read| read.variable == variable)
    }

    pub fn write(&self, variable: VariableId) -> Option<&Write> {
        self.writes.iter().find(|write| write.variable == variable)
    }

    pub fn writes_to(&self, variable: VariableId) -> bool {
        self.write(variable).is_some()
    }

    pub fn touches(&self, variable: VariableId) -> bool {
        self.read(variable).is_some() || self.writes_to(variable)
    }

    /// The values that it read.
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.reads.iter().filter_map(|read| read.value.as_deref())
    }

    pub fn visits_to(&self, variable: VariableId) -> impl DoubleEndedIterator<Item = &Visit> {
        (self.visits.iter()).filter(move |visit| visit.variable == variable)
    }

    /// Its last store into an item of `variable`.
    pub fn store(&self, variable: VariableId) -> Option<&Visit> {
        self.visits_to(variable).rfind(|it| it.subscript.stores)
    }
}

impl Write {
    pub fn old_items(&self) -> &[Value] {
        self.old.as_deref().map_or(&[], Value::items)
    }

    pub fn resizes(&self) -> bool {
        self.old.as_deref().and_then(Value::length) != self.new.length()
    }
    pub fn changes(&self) -> bool {
        self.old.as_ref() != Some(&self.new)
    }

    /// The single values that it brings in: its own, or its new items and their fields.
    pub fn fresh(&self) -> Vec<&Value> {
        if !matches!(*self.new, Value::List(_) | Value::Set(_) | Value::Map(_)) {
            return vec![&self.new];
        }
        let items = self.new.items().iter().enumerate();
        let new = items.filter(|&(at, item)| self.old_items().get(at) != Some(item));
        new.flat_map(|(_, item)| match item {
            Value::List(fields) => &fields[..],
            _ => std::slice::from_ref(item),
        })
        .collect()
    }
}

/// One time through a loop, from its first test to its last.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// For each time round: the test, and the steps under it.
    pub iterations: Vec<Range<StepId>>,
    /// The test that ended the loop, unless the loop was left some other way.
    pub exit: Option<StepId>,
}

impl Pass {
    /// The loop's first test, unless it never went round.
    pub fn start(&self) -> Option<StepId> {
        Some(self.iterations.first()?.start)
    }

    pub fn contains(&self, step: StepId) -> bool {
        self.iterations.iter().any(|steps| steps.contains(&step))
    }

    /// The first step after the loop.
    pub fn end(&self) -> StepId {
        let last = self.iterations.last().map_or(0, |iteration| iteration.end);
        self.exit.map_or(last, |exit| exit + 1)
    }
}

impl Index<StepId> for Trace {
    type Output = TraceStep;

    fn index(&self, step: StepId) -> &TraceStep {
        &self.steps[step]
    }
}

impl Trace {
    pub(super) fn stop_after(&mut self, last: StepId) {
        self.steps.truncate(last + 1);
        // What the copy did after the undefined behaviour says nothing of the plain program.
        let step = &mut self.steps[last];
        step.printed.clear();
        step.writes.clear();
        (step.outcome, step.is_unfinished) = (None, true);
        for values in &mut self.history {
            values.retain(|&(step, _)| step < last);
        }
        (self.end, self.output) = (End::Undefined, self.printed(self.all()));
    }

    /// Whether the run came to a normal end, with every step recorded.
    pub fn is_whole(&self) -> bool {
        self.end == End::Finished && !self.is_cut
    }

    /// The step in the middle of which the run crashed.
    pub fn crash(&self) -> Option<StepId> {
        (self.all()).find(|&step| self[step].is_unfinished && self.end == End::Crashed)
    }

    pub fn has_bang(&self) -> bool {
        self.output.contains(&b'!')
    }

    pub fn printed(&self, steps: impl Iterator<Item = StepId>) -> Vec<u8> {
        steps.flat_map(|step| self[step].printed.clone()).collect()
    }

    /// The letter of a spin, which counts from 0.
    pub fn letter(&self, spin: usize) -> char {
        self.input.spins()[spin].letter()
    }

    pub fn variables(&self) -> Range<VariableId> {
        0..self.symbols.variables.len()
    }

    /// All the steps of the statement that `step` is one of.
    pub fn alike(&self, step: StepId) -> impl Iterator<Item = StepId> {
        (self.all()).filter(move |&other| self[other].site == self[step].site)
    }

    pub fn site(&self, step: StepId) -> &Site {
        &self.symbols.sites[self[step].site]
    }

    /// The sites that `step` kept from running.
    pub fn skipped_by(&self, step: StepId) -> impl Iterator<Item = &Site> {
        let sites = self.symbols.skipped_by(self[step].site, self[step].outcome);
        sites.into_iter().map(|site| &self.symbols.sites[site])
    }

    pub fn kind(&self, step: StepId) -> SiteKind {
        self.site(step).kind
    }

    pub fn name(&self, variable: VariableId) -> String {
        self.symbols.variables[variable].name.clone()
    }

    /// A hash of all that the run wrote and printed.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.writes(self.all())
            .for_each(|(step, write)| (step, &write.new).hash(&mut hasher));
        (self.steps.len(), &self.output).hash(&mut hasher);
        hasher.finish()
    }

    /// Whether `site` may change `variable`, or a parameter that has stood for it.
    pub fn may_write(&self, site: &Site, variable: VariableId) -> bool {
        site.uses.iter().any(|one| {
            (one.variable == variable || self.aliases.contains(&(one.variable, variable)))
                && (one.assigns || one.lends && site.kind == SiteKind::Plain && !site.compares)
        })
    }

    pub fn writes(
        &self,
        steps: Range<StepId>,
    ) -> impl DoubleEndedIterator<Item = (StepId, &Write)> + Clone {
        steps.flat_map(|step| self[step].writes.iter().map(move |one| (step, one)))
    }

    pub fn writes_to(
        &self,
        variable: VariableId,
        steps: Range<StepId>,
    ) -> impl DoubleEndedIterator<Item = (StepId, &Write)> {
        steps.filter_map(move |step| Some((step, self[step].write(variable)?)))
    }

    pub fn visits_to(
        &self,
        variable: VariableId,
        steps: Range<StepId>,
    ) -> impl Iterator<Item = (StepId, &Visit)> {
        steps.flat_map(move |step| self[step].visits_to(variable).map(move |it| (step, it)))
    }

    /// The steps that print more than white space.
    pub fn printers(&self) -> impl DoubleEndedIterator<Item = StepId> + Clone {
        (self.all()).filter(|&step| !self[step].printed.trim_ascii().is_empty())
    }

    /// The steps that `test` let run.
    pub fn under(&self, test: StepId) -> Range<StepId> {
        let is_under = |&step: &StepId| {
            let mut parents = self.parents(step).take_while(|&parent| parent >= test);
            parents.any(|parent| parent == test)
        };
        test + 1..test + 1 + (test + 1..self.steps.len()).take_while(is_under).count()
    }

    /// The steps of the call that begins with the function's `head`, up to any call of itself.
    pub fn call(&self, head: StepId) -> Range<StepId> {
        let own = &self[head];
        let is_inside = |step: &&TraceStep| step.call >= own.call && step.site != own.site;
        head..head + 1 + self.steps[head + 1..].iter().take_while(is_inside).count()
    }

    pub fn all(&self) -> Range<StepId> {
        0..self.steps.len()
    }

    /// What `variable` held when `step` was yet to end.
    pub fn before(&self, variable: VariableId, step: StepId) -> Option<&Value> {
        let values = &self.history[variable];
        let count = values.partition_point(|&(at, _)| at < step);
        values[..count].last().map(|(_, value)| &**value)
    }

    pub fn values(&self, variable: VariableId) -> impl Iterator<Item = (StepId, &Value)> {
        let values = self.history[variable].iter();
        values.map(|(step, value)| (*step, &**value))
    }

    /// The conditions that let `step` run, the innermost first.
    pub fn parents(&self, step: StepId) -> impl Iterator<Item = StepId> {
        std::iter::successors(self[step].parent, |&step| self[step].parent)
    }

    /// The tests of the loops that `step` is in, the innermost first.
    pub fn loops(&self, step: StepId) -> impl Iterator<Item = StepId> {
        let is_iteration = |&test: &StepId| self[test].outcome == Some(true);
        let parents = self.parents(step).filter(is_iteration);
        parents.filter(|&test| self.kind(test) == SiteKind::Loop)
    }

    /// The whole pass that a loop's `test` is part of. A function that is called for each item, as by
    /// `map` or a comprehension, is a loop too: given its head, each call is an iteration.
    pub fn pass(&self, test: StepId) -> Pass {
        let mut pass = Pass::default();
        for head in self.alike(test) {
            let (step, own) = (&self[head], &self[test]);
            match step.outcome {
                _ if self.kind(test) == SiteKind::Entry => pass.iterations.push(self.call(head)),
                _ if (step.parent, step.call) != (own.parent, own.call) => {}
                Some(true) => pass.iterations.push(head..self.under(head).end),
                // A `goto` has started the loop again.
                _ if head < test => pass.iterations.clear(),
                _ => {
                    pass.exit = Some(head).filter(|_| !step.is_unfinished);
                    break;
                }
            }
        }
        pass
    }
}
