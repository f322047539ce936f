//! What C and C++ leave undefined. After such a step, the traced copy need not do what the program does.

use super::steps::{StepId, Trace, Visit};
use super::symbols::{SiteKind, VariableId};
use super::value::Value;

pub enum Undefined<'a> {
    /// The step reads a variable, or an item of one, that has no value.
    Unset(VariableId),
    /// An index is outside a container of this length.
    Index(&'a Visit, usize),
    /// `scanf` gets a variable's value in place of its address, or writes more bytes than a `char` has.
    Scanf(VariableId),
    /// This function must return a value, and ends without a `return`.
    NoReturn(usize),
}

/// The first step with undefined behaviour.
pub fn undefined(trace: &Trace) -> Option<(StepId, Undefined<'_>)> {
    let at = |step| {
        let found = scanf(trace, step).or_else(|| unset(trace, step));
        let found = found
            .or_else(|| outside(trace, step).map(|(visit, size)| Undefined::Index(visit, size)));
        Some((step, found?))
    };
    let found = [trace.all().find_map(at), no_return(trace)]
        .into_iter()
        .flatten();
    found
        .min_by_key(|(step, _)| *step)
        .filter(|_| trace.symbols.has_undefined_behaviour)
}

/// A visit of `step` outside its container, in any language, and the container's length.
pub fn outside(trace: &Trace, step: StepId) -> Option<(&Visit, usize)> {
    trace.steps[step].visits.iter().find_map(|visit| {
        let (within, index) = (visit.within.as_deref()?, visit.index.number()?);
        let size = within.length()?;
        // A C++ string has a zero after its end.
        let has_zero = trace.symbols.has_undefined_behaviour && matches!(within, Value::Text(_));
        let first = if trace.symbols.is_python {
            -(size as i64)
        } else {
            0
        };
        (!(first..(size + usize::from(has_zero)) as i64).contains(&index)).then_some((visit, size))
    })
}

/// An unset variable that is only ever updated and never used, such as a forgotten counter, does no harm.
fn unset(trace: &Trace, step: StepId) -> Option<Undefined<'_>> {
    let variable = trace.steps[step].unset?;
    let mut sites = trace.symbols.sites.iter();
    let matters = sites.any(|site| {
        site.names(variable) && !(site.kind == SiteKind::Plain && site.assigns(variable))
    });
    matters.then_some(Undefined::Unset(variable))
}

fn scanf(trace: &Trace, step: StepId) -> Option<Undefined<'_>> {
    let call = trace
        .site(step)
        .calls
        .iter()
        .find(|call| call.name == "scanf")?;
    let (format, targets) = call.arguments.split_first()?;
    let conversions = format
        .text
        .split('%')
        .skip(1)
        .filter(|one| !one.starts_with('*'));
    conversions.zip(targets).find_map(|(conversion, target)| {
        let variable = target.whole?;
        let letter = conversion.chars().find(char::is_ascii_alphabetic)?;
        match (target.text.starts_with('&'), trace.before(variable, step)?) {
            _ if trace.symbols.variables[variable].is_shared => None,
            (false, Value::Number(_) | Value::Char(_)) => Some(Undefined::Scanf(variable)),
            (true, Value::Char(_)) if "sd".contains(letter) => Some(Undefined::Scanf(variable)),
            _ => None,
        }
    })
}

fn no_return(trace: &Trace) -> Option<(StepId, Undefined<'_>)> {
    trace
        .all()
        .filter(|&step| trace.kind(step) == SiteKind::Entry)
        .find_map(|head| {
            let function = Some(trace.site(head).function)
                .filter(|&one| trace.symbols.functions[one].must_return)?;
            let last = trace
                .all()
                .rfind(|&step| trace.steps[step].call == trace.steps[head].call)?;
            (trace.steps[last].has_ended && !trace.is_cut)
                .then_some((last, Undefined::NoReturn(function)))
        })
}
