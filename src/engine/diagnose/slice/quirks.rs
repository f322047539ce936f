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
    let (did, site) = (&run[step], run.site(step));
    let calls = |name| site.calls.iter().any(|it| it.is_method && it.name == name);
    let worked_out = did.visits.iter().filter(|visit| !visit.subscript.is_plain);
    let indexes = worked_out.map(|visit| &visit.index);
    let mut results = did.writes.iter().map(|write| &*write.new).chain(indexes);
    let searches_text = did
        .values()
        .any(|it| matches!(it, Value::Text(_)) && it.is_container());
    if site.has_remainder
        && !run.symbols.is_python
        && results.any(|value| matches!(value, Value::Number(..0)))
    {
        Some(Quirk::NegativeRemainder)
    } else if site.has_remainder
        && site.subtracts
        && run.symbols.has_undefined_behaviour
        && (calls("size") || calls("length"))
        && did.visits.is_empty()
    {
        Some(Quirk::UnsignedSize)
    } else {
        (site.kind == SiteKind::Branch && !site.compares && searches_text && calls("find"))
            .then_some(Quirk::PositionAsTruth)
    }
}
