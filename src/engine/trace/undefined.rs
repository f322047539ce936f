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
    if !trace.symbols.has_undefined_behaviour {
        return None;
    }
    let found = trace.all().find_map(at).into_iter().chain(no_return(trace));
    found.min_by_key(|(step, _)| *step)
}

/// A visit of `step` outside its container, in any language, and the container's length.
pub fn outside(trace: &Trace, step: StepId) -> Option<(&Visit, usize)> {
    trace[step].visits.iter().find_map(|visit| {
        let (within, place) = (visit.within.as_deref()?, visit.place?);
        let size = within.length()?;
        // A C++ string has a zero after its end.
        let has_zero = trace.symbols.has_undefined_behaviour && matches!(within, Value::Text(_));
        let places = 0..(size + usize::from(has_zero)) as i64;
        (!places.contains(&place)).then_some((visit, size))
    })
}

/// An unset variable that is only ever updated and never used, such as a forgotten counter, does no harm.
fn unset(trace: &Trace, step: StepId) -> Option<Undefined<'_>> {
    let variable = trace[step].unset?;
    let mut sites = trace.symbols.sites.iter();
    let matters = sites.any(|site| {
        site.names(variable) && !(site.kind == SiteKind::Plain && site.use_of(variable).assigns)
    });
    matters.then_some(Undefined::Unset(variable))
}

fn scanf(trace: &Trace, step: StepId) -> Option<Undefined<'_>> {
    let call = trace
        .site(step)
        .calls
        .iter()
        .find(|it| it.name == "scanf")?;
    let (format, targets) = call.arguments.split_first()?;
    let conversions = format.text.split('%').skip(1);
    let conversions = conversions.filter(|one| !one.starts_with('*'));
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
    trace.all().find_map(|head| {
        let function = trace.site(head).function;
        if trace.kind(head) != SiteKind::Entry || !trace.symbols.functions[function].must_return {
            return None;
        }
        let last = trace
            .all()
            .rfind(|&it| trace[it].call == trace[head].call)?;
        (trace[last].has_ended && !trace.is_cut).then_some((last, Undefined::NoReturn(function)))
    })
}
