//! The steps as JSON. These keys are a promise: add to them, never change them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Shown;
use crate::engine::trace::{Iteration, Named};

pub fn json(shown: Shown) -> Value {
    let run = shown.traced;
    let texts = |values: Vec<Named>| {
        BTreeMap::from_iter(values.into_iter().map(|(name, it)| (name, it.to_string())))
    };
    let roles = run
        .roles
        .all()
        .map(|(role, it)| (role.into(), run.name(it)));
    let steps = shown.steps().map(|step| {
        json!({
            "line": run[step].line,
            "spin": run.iteration_of(step).map(|iteration| iteration.spin + 1),
            "read": texts(run.values_read(step)),
            "wrote": texts(run.values_written(step)),
            "branch": run[step].outcome,
            "printed": String::from_utf8_lossy(&run[step].printed),
            "parts": shown.mark(step).is_some(),
        })
    });
    let wheel_after = |iteration: &Iteration| {
        let wheel = run.drawn_wheel(iteration.steps.end - 1)?.text()?;
        Some(json!({"spin": iteration.spin + 1, "wheel": wheel}))
    };
    json!({
        "roles": BTreeMap::<&str, _>::from_iter(roles),
        "steps": Value::from_iter(steps),
        "wheels": Value::from_iter(run.iterations.iter().filter_map(wheel_after)),
        "cut": run.is_cut,
    })
}
