//! `hidden-builtin`: Python's own function is called by a name that the program has taken.
//!
//! ```text
//! list = ["?"] * n
//! print("".join(list(reversed(list))))
//! ```

use super::{Divergence, TracedRun, Wrong};
use crate::engine::trace::Value;

const BUILT_IN: &str = "abs all any chr dict enumerate exit input int len list map max min next open ord print \
                        range reversed set sorted str sum tuple zip";

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let symbols = &run.symbols;
    let step = run.crash().filter(|_| symbols.is_python)?;
    let calls = run.site(step).calls.iter().filter(|call| !call.is_method);
    let mut called = calls.flat_map(|call| {
        // `map` calls its first argument, with an item of each of the others.
        let mapped = call.arguments.split_first().filter(|_| call.name == "map");
        let mapped = mapped.map(|(first, others)| (&first.text, others.len()));
        std::iter::once((&call.name, call.arguments.len())).chain(mapped)
    });
    called.find_map(|(name, arguments)| {
        let name = BUILT_IN.split_whitespace().find(|one| one == name)?;
        let mut functions = symbols.functions.iter();
        let function = functions.find(|it| it.name == name && it.parameters.len() != arguments);
        let is_in_scope = |from| [0, run.site(step).function].contains(&run.site(from).function);
        let variable = run.variables().find(|&one| {
            run.name(one) == name
                && run.values(one).next().is_some_and(|it| is_in_scope(it.0))
                && run.before(one, step).is_some_and(|it| *it != Value::Other)
        });
        let declared = variable.map(|one| symbols.variables[one].line);
        let found = Wrong::Hidden(name.into()).at(step).alone();
        Some(found.declaring(name.into(), function.map(|it| it.line).or(declared)?))
    })
}
