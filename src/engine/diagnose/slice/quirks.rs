//! Rules of the language that the values on a line cannot show, as they act in the middle of it.

use crate::engine::trace::{SiteKind, StepId, TracedRun, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    NegativeRemainder,
    /// A difference is divided by a C++ size, and so loses its sign.
    UnsignedSize,
    /// The position that a search gives is tested as if it were true or false.
    PositionAsTruth,
}

/// The quirk that was at work in `step`, if the trace shows one.
pub fn quirk(run: &TracedRun, step: StepId) -> Option<Quirk> {
    let (trace, did, site) = (&run.trace, &run.trace.steps[step], run.trace.site(step));
    let calls = |names: &[&str]| {
        site.calls
            .iter()
            .any(|call| call.is_method && names.contains(&&*call.name))
    };
    let indexes = did
        .visits
        .iter()
        .filter(|visit| !trace.subscript(visit).is_plain)
        .map(|visit| &visit.index);
    let mut results = did.writes.iter().map(|write| &*write.new).chain(indexes);
    let searches_text = did.reads.iter().any(|read| {
        read.value
            .as_deref()
            .is_some_and(|value| matches!(value, Value::Text(_)) && value.is_container())
    });
    if site.has_remainder
        && !trace.symbols.is_python
        && results.any(|value| matches!(value, Value::Number(..0)))
    {
        Some(Quirk::NegativeRemainder)
    } else if site.has_remainder
        && site.subtracts
        && trace.symbols.has_undefined_behaviour
        && calls(&["size", "length"])
        && did.visits.is_empty()
    {
        Some(Quirk::UnsignedSize)
    } else {
        (site.kind == SiteKind::Branch && !site.compares && searches_text && calls(&["find"]))
            .then_some(Quirk::PositionAsTruth)
    }
}
