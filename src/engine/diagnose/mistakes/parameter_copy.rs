//! `parameter-copy`: a function changes its parameter, and the caller goes on with a variable that
//! nothing ever changes.
//!
//! ```text
//! void turn(int at, int s) { at = (at + s) % n; }
//! ```

use super::{Divergence, TracedRun, Wrong};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let passed = |head: usize| run[head].passed.iter().map(move |&pair| (head, pair));
    run.all()
        .flat_map(passed)
        .find_map(|(head, (parameter, callers))| {
            let (call, first) = (run.call(head), run.iterations.first()?.steps.start);
            run.iteration_of(head).or(run.iteration_of(call.end))?;
            let mut writes = run.writes_to(parameter, head + 1..call.end);
            let (step, write) = writes.rfind(|(_, write)| write.changes())?;
            let caller = run.steps.get(call.end);
            let mut in_spins = run.symbols.under(run[first].site);
            let is_changed = run.steps[first..].iter().any(|did| did.writes_to(callers))
                || in_spins.any(|site| site.use_of(callers).assigns);
            let is_returned = caller.is_some_and(|it| {
                !it.writes.is_empty() && run.sources(&it.returns, head).contains(&step)
            });
            // If the call changes only its own variables, and gives nothing back, it does nothing.
            let function = run.site(head).function;
            let is_own = |variable| {
                run.values(variable)
                    .all(|it| run.site(it.0).function == function)
            };
            let is_idle = write.new.is_container()
                && run.printed(call.clone()).is_empty()
                && run.writes(call).all(|(_, write)| is_own(write.variable))
                && caller.is_some_and(|it| it.outcome.is_none() && it.writes.is_empty());
            let wrong = Wrong::Unchanged((run.name(callers), run.before(callers, head)?.clone()));
            let found = wrong.at(step).alone().beside([head]);
            (!run.roles.is_input(callers) && !is_returned && (!is_changed || is_idle)).then(|| {
                found.declaring(run.name(parameter), run.symbols.variables[parameter].line)
            })
        })
}
