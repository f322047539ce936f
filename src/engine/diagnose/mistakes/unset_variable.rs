//! `unset-variable`: a variable, or an item of one, is read before it has a value.
//!
//! ```text
//! int at;
//! at = (at + s) % n;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::{Undefined, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let (step, Undefined::Unset(variable)) = undefined(run)? else {
        return None;
    };
    let name = run.name(variable);
    let Some(visit) = run[step].visits_to(variable).find(|it| it.is_unset) else {
        let found = Wrong::Unset(name).at(step).about(&[variable]);
        return Some(found.after(Sound::MOVES));
    };
    let found = Wrong::Unset(format!("{name}[{}]", visit.index)).at(step);
    Some(found.about(&visit.variables()))
}
