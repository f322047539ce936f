//! `parameter-copy`: a function changes its parameter, and the caller goes on with a variable that
//! nothing ever changes.
//!
//! ```text
//! void turn(int at, int s) { at = (at + s) % n; }
//! ```

use super::{Divergence, TracedRun, Wrong};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let mut passed = trace.all().flat_map(|head| {
        trace.steps[head]
            .passed
            .iter()
            .map(move |&pair| (head, pair))
    });
    passed.find_map(|(head, (parameter, callers))| {
        let (call, first) = (trace.call(head), run.iterations.first()?.steps.start);
        run.iteration_of(head).or(run.iteration_of(call.end))?;
        let (step, write) = trace
            .writes(head + 1..call.end)
            .rfind(|(_, one)| one.variable == parameter && one.changes())?;
        let caller = trace.steps.get(call.end);
        let is_input = run.roles.all()[..4]
            .iter()
            .any(|&(_, role)| role == Some(callers));
        let is_changed = trace
            .writes(first..trace.steps.len())
            .any(|(_, one)| one.variable == callers)
            || trace
                .symbols
                .under(trace.steps[first].site)
                .any(|site| trace.symbols.sites[site].assigns(callers));
        let is_returned = caller.is_some_and(|caller| {
            !caller.writes.is_empty() && trace.sources(&caller.returns, head).contains(&step)
        });
        // If the call changes only its own variables, and gives nothing back, it does nothing.
        let is_own = |variable| {
            trace
                .values(variable)
                .all(|(at, _)| trace.site(at).function == trace.site(head).function)
        };
        let is_idle = write.new.is_container()
            && trace.steps[call].iter().all(|did| {
                did.printed.is_empty() && did.writes.iter().all(|write| is_own(write.variable))
            })
            && caller.is_some_and(|caller| caller.outcome.is_none() && caller.writes.is_empty());
        let wrong = Wrong::Unchanged((trace.name(callers), trace.before(callers, head)?.clone()));
        let found = wrong.at(step).alone().beside([head]);
        (!is_input && !is_returned && (!is_changed || is_idle)).then(|| {
            found.declaring(
                trace.name(parameter),
                trace.symbols.variables[parameter].line,
            )
        })
    })
}
