//! `scanf-argument`: `scanf` is given no address, or that of too small a variable.
//!
//! ```text
//! scanf("%d %s", s, &letter);
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};
use crate::engine::trace::{Undefined, undefined};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let (step, Undefined::Scanf(variable)) = undefined(&run.trace)? else {
        return None;
    };
    let found = Wrong::Argument(run.name(variable)).at(step);
    Some(found.about(&[variable]).after(Sound::MOVES))
}
