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
    Some(
        Wrong::Argument(run.trace.name(variable))
            .at(step)
            .about(&[variable])
            .after(Sound::MOVES),
    )
}
