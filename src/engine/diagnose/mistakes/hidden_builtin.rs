//! `hidden-builtin`: Python's own function is called by a name that the program has taken.
//!
//! ```text
//! list = ["?"] * n
//! print("".join(list(reversed(list))))
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::{End, Value};

const BUILT_IN: &str = "abs all any chr dict enumerate exit input int len list map max min next open ord print \
                        range reversed set sorted str sum tuple zip";

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let (trace, symbols) = (&run.trace, &run.trace.symbols);
    let step = trace.all().find(|&step| trace.steps[step].is_unfinished);
    let step = step.filter(|_| symbols.is_python && trace.end == End::Crashed)?;
    let calls = trace.site(step).calls.iter().filter(|call| !call.is_method);
    let mut called = calls.flat_map(|call| {
        // `map` calls its first argument, with an item of each of the others.
        let mapped = call.arguments.split_first().filter(|_| call.name == "map");
        let mapped = mapped.map(|(first, others)| (&first.text, others.len()));
        [(&call.name, call.arguments.len())]
            .into_iter()
            .chain(mapped)
    });
    called.find_map(|(name, arguments)| {
        let name = BUILT_IN.split_whitespace().find(|one| one == name)?;
        let function = symbols
            .functions
            .iter()
            .find(|one| one.name == name && one.parameters.len() != arguments);
        let variable = (0..symbols.variables.len()).find(|&one| {
            let is_in_scope = trace.values(one).next().is_some_and(|(from, _)| {
                [0, trace.site(step).function].contains(&trace.site(from).function)
            });
            trace.name(one) == name
                && is_in_scope
                && trace
                    .before(one, step)
                    .is_some_and(|value| *value != Value::Other)
        });
        let line = function
            .map(|one| one.line)
            .or(variable.map(|one| symbols.variables[one].line))?;
        Some(
            Wrong::Hidden(name.into())
                .at(step)
                .alone()
                .declaring(name.into(), line),
        )
    })
}
