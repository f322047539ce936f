//! Code that is allowed and never means what it seems to, where a run shows that it mattered.

use super::{Divergence, What};
use crate::engine::trace::outline::Kind;
use crate::engine::trace::traced_run::TracedRun;

/// `if (a = b)`, which has changed `a`.
pub fn assigns_in_test(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    trace.all().find_map(|step| {
        let site = trace.site(step);
        let is_slip = site.kind == Kind::Branch && site.is_bare_assignment && !site.takes_input;
        let changes = trace.steps[step].writes.iter().any(|write| write.changes());
        let (name, value) = traced
            .values_written(step)
            .pop()
            .filter(|_| is_slip && changes)?;
        traced
            .blame()
            .step(step)
            .at(step, What::AssignsInTest { name, value })
    })
}

/// Java's `==` on two strings that have the same text and are not one object.
pub fn same_text(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let (step, text) = trace
        .all()
        .find_map(|step| Some((step, trace.steps[step].same_text.clone()?)))?;
    let is_text = |variable| {
        trace
            .before(variable, step)
            .is_some_and(|value| *value == text)
    };
    let is_alike = |&other: &usize| {
        let site = trace.site(other);
        site.compares_identity && site.uses.iter().any(|one| is_text(one.variable))
    };
    let blame = traced
        .blame()
        .step(step)
        .steps(trace.all().rev().filter(is_alike));
    blame.at(step, What::SameText { text })
}
