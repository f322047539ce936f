//! Which statements turn a line of the input into S, and into the letter.

use super::Roles;
use crate::Spin;
use crate::engine::trace::steps::{StepId, Trace, Write};
use crate::engine::trace::symbols::{SiteId, SiteKind, VariableId};
use crate::engine::trace::value::Value;

#[derive(Clone, Copy, Debug)]
pub enum Field {
    Clicks,
    Letter,
}

impl Field {
    /// Whether `write` brings in this field of `spin`, with or without S's whole turns. `None` if it
    /// brings in nothing of that kind.
    pub fn is_in(self, write: &Write, spin: Spin, cells: usize) -> Option<bool> {
        let is_whole = !write.new.is_container()
            || write.new.text().is_some() && !matches!(*write.new, Value::List(_));
        let fits = |value: &Value| match (self, value) {
            (Self::Clicks, Value::Number(number)) => {
                Some(number.rem_euclid(cells as i64) as u64 == spin.clicks() % cells as u64)
            }
            (Self::Clicks, Value::Char(_)) if !is_whole => None,
            (Self::Clicks, _) => Some(
                value.text()?.parse::<u64>().ok()? % cells as u64 == spin.clicks() % cells as u64,
            ),
            (Self::Letter, _) if is_whole => Some(value.letter(65) == Some(spin.letter())),
            (Self::Letter, _) => None,
        };
        write
            .fresh()
            .into_iter()
            .filter_map(fits)
            .reduce(|one, other| one || other)
    }
}

/// Of the statements that give a field in each of the first spins: the last for S, as digits may pass
/// through several, and the first for the letter.
pub fn parsing(trace: &Trace, roles: &Roles) -> Vec<(Field, SiteId, VariableId)> {
    let parses = |step: StepId, field: Field| {
        let mut read = trace.steps[step]
            .reads
            .iter()
            .filter_map(|read| read.value.as_deref());
        let is_text = |value: &Value| {
            value.text().is_some()
                || value
                    .items()
                    .first()
                    .is_some_and(|item| item.text().is_some())
        };
        trace.kind(step) == SiteKind::Plain
            && (trace.site(step).takes_input || matches!(field, Field::Letter) || read.any(is_text))
    };
    let givers = |field: Field| {
        let loops = [roles.reading, roles.playing].into_iter().flatten();
        loops.flat_map(move |spin_loop| {
            let in_each = spin_loop.iterations(trace).take(3).map(|(spin, steps)| {
                let writes = trace.writes(steps).filter(|&(step, write)| {
                    parses(step, field)
                        && field.is_in(write, trace.input.spins()[spin], trace.input.cells())
                            == Some(true)
                });
                let is_place = |variable| {
                    Some(variable) == roles.position
                        || roles
                            .wheel
                            .as_ref()
                            .is_some_and(|wheel| wheel.variable == variable)
                };
                writes
                    .map(|(step, write)| (trace.steps[step].site, write.variable))
                    .filter(|&(_, variable)| !is_place(variable))
                    .collect::<Vec<_>>()
            });
            let common = in_each.reduce(|one, other| {
                one.into_iter()
                    .filter(|giver| other.contains(giver))
                    .collect()
            });
            common
                .unwrap_or_default()
                .into_iter()
                .map(move |(site, variable)| (field, site, variable))
        })
    };
    givers(Field::Clicks)
        .last()
        .into_iter()
        .chain(givers(Field::Letter).next())
        .collect()
}
