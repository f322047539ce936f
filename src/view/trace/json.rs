//! The steps as JSON. These keys are a promise: add to them, never change them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Shown;
use crate::engine::trace::Named;

#[derive(Serialize)]
pub struct TraceJson {
    /// The learner's variable for each role that was found.
    roles: BTreeMap<&'static str, String>,
    steps: Vec<StepJson>,
    /// The learner's wheel after each spin that it played.
    wheels: Vec<WheelJson>,
    cut: bool,
}

#[derive(Serialize)]
struct StepJson {
    line: usize,
    spin: Option<usize>,
    read: BTreeMap<String, String>,
    wrote: BTreeMap<String, String>,
    branch: Option<bool>,
    printed: String,
    parts: bool,
}

#[derive(Serialize)]
struct WheelJson {
    spin: usize,
    wheel: String,
}

impl TraceJson {
    pub fn of(shown: Shown) -> Self {
        let (traced, trace) = (shown.traced, &shown.traced.trace);
        let texts = |values: Vec<Named>| {
            values
                .into_iter()
                .map(|(name, value)| (name, value.to_string()))
                .collect()
        };
        let roles = traced.roles.all().into_iter();
        Self {
            roles: roles
                .filter_map(|(role, variable)| Some((role.into(), trace.name(variable?))))
                .collect(),
            steps: shown
                .rows()
                .into_iter()
                .map(|row| {
                    let did = &trace.steps[row.step];
                    StepJson {
                        line: row.line,
                        spin: traced
                            .iteration_of(row.step)
                            .map(|iteration| iteration.spin + 1),
                        read: texts(traced.values_read(row.step)),
                        wrote: texts(traced.values_written(row.step)),
                        branch: did.outcome,
                        printed: String::from_utf8_lossy(&did.printed).into(),
                        parts: row.mark.is_some(),
                    }
                })
                .collect(),
            wheels: (traced.iterations.iter())
                .filter_map(|iteration| {
                    let wheel = traced.drawn_wheel(iteration.steps.end - 1)?.text()?;
                    Some(WheelJson {
                        spin: iteration.spin + 1,
                        wheel,
                    })
                })
                .collect(),
            cut: trace.is_cut,
        }
    }
}
