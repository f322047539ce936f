//! Turns a traced run's records into steps: which call each is in, what it changed, and which
//! step each value came from.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::records::{Record, Values, records};
use super::steps::{End, Read, StepId, Trace, TraceStep, Visit, Write};
use super::symbols::{SiteId, SiteKind, Subscript, SymbolTable, Use, VariableId};
use super::value::Value;
use crate::Puzzle;

/// The trace, and whether the program was ended for going on too long. `None` if the records do not
/// fit the symbol table, as when the program itself prints something like a record.
pub fn replay(symbols: &Arc<SymbolTable>, input: &Puzzle, stdout: &[u8]) -> Option<(Trace, bool)> {
    let count = symbols.variables.len();
    let mut replayer = Replayer {
        symbols,
        trace: Trace {
            symbols: symbols.clone(),
            input: input.clone(),
            steps: Vec::new(),
            history: vec![Vec::new(); count],
            aliases: HashSet::new(),
            is_cut: false,
            output: Vec::new(),
            end: End::Finished,
        },
        calls: vec![StackFrame::default()],
        calls_made: 0,
        left: HashMap::new(),
        variables: vec![VariableState::default(); count],
        early_read: None,
    };
    let mut is_abandoned = false;
    for record in records(stdout) {
        let fits = |site: SiteId, values: &Values| {
            let is_known = values.iter().all(|&(variable, _)| variable < count);
            (site < symbols.sites.len() && is_known).then_some(site)
        };
        match record {
            Record::Printed(bytes) => replayer.print(bytes),
            Record::Enter(site, values) => replayer.enter(fits(site, &values)?, &values),
            Record::Leave(site, outcome, values) => {
                replayer.leave(fits(site, &values)?, outcome, &values);
            }
            Record::Index(id, index) => replayer.visit(symbols.subscripts.get(id)?, index),
            Record::Read(variable) => replayer.read_unset((variable < count).then_some(variable)?),
            Record::SameText(text) => {
                if let Some(open) = &mut replayer.top().open {
                    open.same_text = Some(text);
                }
            }
            Record::Cut => replayer.trace.is_cut = true,
            Record::Abandoned => is_abandoned = true,
        }
    }
    while !replayer.calls.is_empty() {
        if let Some(open) = &mut replayer.top().open {
            open.is_unfinished = true;
        }
        replayer.pop();
    }
    Some((replayer.trace, is_abandoned))
}

struct Replayer<'a> {
    symbols: &'a SymbolTable,
    trace: Trace,
    /// The calls in progress, the outermost first.
    calls: Vec<StackFrame>,
    calls_made: usize,
    /// The last call of each function that was left. A generator resumes that call.
    left: HashMap<usize, StackFrame>,
    variables: Vec<VariableState>,
    /// An unset variable that a loop's head read before its step began.
    early_read: Option<VariableId>,
}

#[derive(Default)]
struct StackFrame {
    number: usize,
    function: usize,
    /// The parent of the step that made the call.
    parent: Option<StepId>,
    open: Option<TraceStep>,
    /// The latest step of each condition.
    tests: HashMap<SiteId, StepId>,
    /// Each parameter that is a caller's variable.
    shared: HashMap<VariableId, VariableId>,
}

#[derive(Clone, Default)]
struct VariableState {
    value: Option<Arc<Value>>,
    writer: Option<StepId>,
    /// For a variable that was declared with no value, the items that have been set since.
    given: Option<HashSet<i64>>,
}

impl Replayer<'_> {
    fn top(&mut self) -> &mut StackFrame {
        let last = self.calls.len() - 1;
        &mut self.calls[last]
    }

    fn own(&self, variable: VariableId) -> VariableId {
        let shared = self.calls.last().and_then(|it| it.shared.get(&variable));
        shared.copied().unwrap_or(variable)
    }

    /// There is no record of a return, which shows only when a caller goes on.
    fn pop(&mut self) {
        let done = self
            .close()
            .filter(|&it| self.trace.kind(it) == SiteKind::Return);
        self.left
            .extend(self.calls.pop().map(|call| (call.function, call)));
        if let Some(caller) = self.calls.last_mut().and_then(|call| call.open.as_mut()) {
            caller.returns.extend(done);
        }
    }

    fn pop_to(&mut self, is_wanted: impl Fn(&StackFrame) -> bool) -> bool {
        let found = self.calls.iter().rposition(is_wanted);
        while found.is_some_and(|index| self.calls.len() > index + 1) {
            self.pop();
        }
        found.is_some()
    }

    fn push(&mut self, function: usize) {
        self.calls_made += 1;
        let call = StackFrame {
            number: self.calls_made,
            function,
            parent: self.top().open.as_ref().and_then(|caller| caller.parent),
            ..StackFrame::default()
        };
        self.calls.push(call);
    }

    fn close(&mut self) -> Option<StepId> {
        let (step, id) = (self.top().open.take()?, self.trace.steps.len());
        if step.outcome.is_some() {
            self.top().tests.insert(step.site, id);
        }
        self.trace.steps.push(step);
        Some(id)
    }

    fn enter(&mut self, id: SiteId, values: &Values) {
        let site = &self.symbols.sites[id];
        if !self.pop_to(|call| call.function == site.function) {
            match self.left.remove(&site.function) {
                Some(generator) => self.calls.push(generator),
                None => self.push(site.function),
            }
        }
        self.close();
        for (variable, value) in values {
            // A loop's head has run its initialiser or update by now. That counts as a write of this step.
            if site.kind != SiteKind::Loop || !site.use_of(*variable).assigns {
                self.notice(self.own(*variable), value);
            }
        }
        let reads = site.uses.iter().filter(|one| one.reads);
        let reads = reads.map(|one| self.read(self.own(one.variable))).collect();
        let unset = self.early_read.take();
        let call = self.top();
        let test = site.guard.and_then(|(guard, _)| call.tests.get(&guard));
        call.open = Some(TraceStep {
            site: id,
            line: site.line,
            parent: test.copied().or(call.parent),
            call: call.number,
            reads,
            unset,
            ..TraceStep::default()
        });
    }

    fn read(&self, variable: VariableId) -> Read {
        Read {
            variable,
            value: self.variables[variable].value.clone(),
            from: self.variables[variable].writer,
        }
    }

    /// Takes in a value that no step is known to have written.
    fn notice(&mut self, variable: VariableId, value: &Arc<Value>) {
        let value = &self.as_it_is(variable, value);
        let known = &mut self.variables[variable];
        if known.value.as_ref() != Some(value) {
            (known.value, known.given) = (Some(value.clone()), None);
            let before_this_step = self.trace.steps.len().saturating_sub(1);
            let history = &mut self.trace.history[variable];
            let at = history.last().map_or(0, |&(at, _)| at);
            history.push((at.max(before_this_step), value.clone()));
        }
    }

    /// A pointer to a number is recorded as a list of one item, so this unwraps the number.
    fn as_it_is(&self, variable: VariableId, value: &Arc<Value>) -> Arc<Value> {
        let known = self.variables[variable].value.as_deref();
        let is_single = known.is_some_and(|it| !it.is_container() && *it != Value::Other);
        match &**value {
            Value::List(items)
                if is_single && self.symbols.has_undefined_behaviour && items.len() == 1 =>
            {
                items[0].clone().into()
            }
            _ => value.clone(),
        }
    }

    fn leave(&mut self, id: SiteId, outcome: Option<bool>, values: &Values) {
        let site = &self.symbols.sites[id];
        if site.kind == SiteKind::Entry {
            self.begin_call(id, values);
        } else if !self.pop_to(|call| call.open.as_ref().is_some_and(|open| open.site == id)) {
            // A loop over items has a record for each item, and none for entering the step.
            let old = values.iter().filter(|it| !site.use_of(it.0).assigns);
            self.enter(id, &old.cloned().collect());
        }
        let mut writes = Vec::new();
        for (named, value) in values {
            let used = site.use_of(*named);
            // In Python and Java, `a = b` parts a parameter from the caller's object.
            if used.rebinds && site.kind != SiteKind::Entry && !self.symbols.has_undefined_behaviour
            {
                self.top().shared.remove(named);
            }
            let variable = self.own(*named);
            if site.kind == SiteKind::Entry && variable != *named {
                continue;
            }
            let (old, new) = (self.read(variable).value, self.as_it_is(variable, value));
            let is_library = site.calls.iter().any(|it| !self.symbols.defines(&it.name));
            let may_change = used.lends && (is_library || site.takes_input) && *new == Value::Other;
            let write = Write { variable, old, new };
            self.follow_unset(id, used, &write);
            if used.assigns || may_change || write.changes() {
                writes.push(write);
            }
        }
        let step = self.trace.steps.len();
        for write in &writes {
            let known = &mut self.variables[write.variable];
            (known.value, known.writer) = (Some(write.new.clone()), Some(step));
            self.trace.history[write.variable].push((step, write.new.clone()));
        }
        if let Some(open) = &mut self.top().open {
            (open.outcome, open.writes, open.has_ended) = (outcome, writes, true);
        }
        self.close();
    }

    fn begin_call(&mut self, id: SiteId, values: &Values) {
        let symbols = self.symbols;
        let function = &symbols.functions[symbols.sites[id].function];
        let call_in = |call: &StackFrame| {
            let mut calls = symbols.sites[call.open.as_ref()?.site].calls.iter();
            calls.find(|one| one.name == function.name)
        };
        self.pop_to(|call| call_in(call).is_some());
        let arguments = call_in(self.top()).map_or(&[][..], |call| &call.arguments);
        // Python's methods take their object first.
        let parameters = match function.parameters.split_first() {
            Some((_, rest)) if symbols.is_python && rest.len() == arguments.len() => rest,
            _ => &function.parameters,
        };
        let (mut shared, mut reads, mut passed) = (HashMap::new(), Vec::new(), Vec::new());
        for (&parameter, argument) in parameters.iter().zip(arguments) {
            let value = values.iter().find(|&&(variable, _)| variable == parameter);
            let is_object = value.is_some_and(|(_, value)| {
                matches!(**value, Value::List(_) | Value::Set(_) | Value::Map(_))
            });
            let is_shared =
                symbols.variables[parameter].is_shared || symbols.is_python && is_object;
            passed.extend(argument.whole.map(|whole| (parameter, self.own(whole))));
            match argument.whole.filter(|_| is_shared) {
                Some(whole) => _ = shared.insert(parameter, self.own(whole)),
                None => reads.extend(argument.variables.iter().map(|&it| self.read(self.own(it)))),
            }
        }
        let caller = self.top().open.as_ref();
        let (line, returns) = caller.map_or((symbols.sites[id].line, Vec::new()), |caller| {
            (caller.line, caller.returns.clone())
        });
        self.trace.aliases.extend(shared.clone());
        self.push(symbols.sites[id].function);
        let call = self.top();
        call.shared = shared;
        call.open = Some(TraceStep {
            site: id,
            line,
            parent: call.parent,
            call: call.number,
            reads,
            returns,
            passed,
            ..TraceStep::default()
        });
    }

    /// Keeps track of what has not been given a value yet.
    fn follow_unset(&mut self, id: SiteId, used: Use, write: &Write) {
        let site = &self.symbols.sites[id];
        let mut visits = self.top().open.iter().flat_map(|open| &open.visits);
        let is_one_item = visits.any(|one| one.variable == write.variable)
            && site.takes_input
            && !site.literals.contains("%s");
        let given = &mut self.variables[write.variable].given;
        if used.unsets && site.kind != SiteKind::Loop {
            *given = Some(HashSet::new());
        } else if !write.new.is_container() {
            // A read that fails leaves its variable as it was.
            let is_given = used.assigns || write.changes() || used.lends && !site.takes_input;
            given.take_if(|_| is_given);
        } else if let (Some(items), Some(old)) = (&mut *given, &write.old) {
            let pairs = write.new.cells().into_iter().zip(old.items());
            items.extend(pairs.filter_map(|((at, new), old)| (new != old).then_some(at)));
            let fills = |name: &str| name == "memset" || name.starts_with("fill");
            let is_plain = write.changes() && site.calls.iter().any(|call| fills(&call.name));
            let is_own = self.symbols.calls_own(site);
            // The copy starts unset items at zero, so zeros that a library wrote cannot be seen.
            given.take_if(|_| used.lends && !is_plain && !is_own && !is_one_item);
        }
    }

    fn visit(&mut self, subscript: &Arc<Subscript>, index: Value) {
        let (symbols, named) = (self.symbols, subscript.variable);
        let is_home = |call: &StackFrame| {
            let site = call.open.as_ref().map(|open| &symbols.sites[open.site]);
            site.is_some_and(|site| site.names(named))
        };
        if !self.pop_to(is_home) {
            return;
        }
        let variable = self.own(named);
        let known = &mut self.variables[variable];
        let within = known.value.clone();
        let at = index
            .number()
            .filter(|&at| within.iter().any(|all| all.cell(at).is_some()));
        let place = match (index.number(), within.as_deref().and_then(Value::length)) {
            (Some(index @ ..0), Some(length)) if symbols.is_python => Some(index + length as i64),
            (index, _) => index,
        };
        let mut is_unset = false;
        if let (Some(given), Some(at)) = (&mut known.given, at) {
            is_unset = !subscript.stores && !given.contains(&at);
            given.extend((!is_unset).then_some(at));
        }
        if let Some(open) = &mut self.top().open {
            open.unset = open.unset.or(is_unset.then_some(variable));
            open.visits.push(Visit {
                subscript: subscript.clone(),
                variable,
                index,
                place,
                within,
                is_unset,
            });
        }
    }

    fn read_unset(&mut self, variable: VariableId) {
        if self.variables[variable].given.is_some() {
            match &mut self.top().open {
                Some(open) => open.unset = open.unset.or(Some(variable)),
                None => self.early_read = Some(variable),
            }
        }
    }

    fn print(&mut self, bytes: &[u8]) {
        self.trace.output.extend(bytes);
        if self.trace.is_cut {
            return;
        }
        // The innermost step may be the `return` of a function that the printing step called.
        let mut open = self.calls.iter_mut().filter_map(|call| call.open.as_mut());
        let printer = open.rfind(|step| {
            let site = &self.symbols.sites[step.site];
            site.prints || site.kind != SiteKind::Return
        });
        if let Some(step) = printer.or(self.trace.steps.last_mut()) {
            step.printed.extend(bytes);
        }
    }
}
