//! Which statements turn a line of the input into S, and into the letter.

use super::{Role, Roles};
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
        write.fresh().into_iter().filter_map(fits).max()
    }
}

/// Of the statements that give a field in each of the first spins: the last for S, as digits may pass
/// through several, and the first for the letter.
pub fn parsing(trace: &Trace, roles: &Roles) -> Vec<(Field, SiteId, VariableId)> {
    let is_text = |value: &Value| {
        value.text().is_some() || value.items().first().and_then(Value::text).is_some()
    };
    let parses = |step: StepId, field: Field| {
        let has_text = trace.site(step).takes_input || trace[step].values().any(is_text);
        trace.kind(step) == SiteKind::Plain && (has_text || matches!(field, Field::Letter))
    };
    let givers = |field: Field| {
        let in_spin = move |(spin, steps): (usize, _)| {
            let gives = |write| field.is_in(write, trace.input.spins()[spin], trace.input.cells());
            let writes = trace
                .writes(steps)
                .filter(|it| parses(it.0, field) && gives(it.1) == Some(true));
            Vec::from_iter(writes.map(|(step, write)| (trace[step].site, write.variable)))
        };
        let in_all = roles.loops().filter_map(move |spin_loop| {
            let in_each = spin_loop.iterations(trace).take(3).map(in_spin);
            in_each.reduce(|one, other| one.into_iter().filter(|it| other.contains(it)).collect())
        });
        let is_place = |variable| {
            roles
                .all()
                .any(|it| it.1 == variable && matches!(it.0, Role::Position | Role::Wheel))
        };
        let others = in_all.flatten().filter(move |it| !is_place(it.1));
        others.map(move |(site, variable)| (field, site, variable))
    };
    let clicks = givers(Field::Clicks).last().into_iter();
    clicks.chain(givers(Field::Letter).next()).collect()
}
