//! `string-identity`: Java finds two strings of one text to differ.
//!
//! ```text
//! if (wheel[at] != letter) bad = true;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let mut steps = run.trace.steps.iter().enumerate();
    steps.find_map(|(id, step)| {
        Some(
            Wrong::SameText(step.same_text.clone()?)
                .at(id)
                .after(Sound::MOVES),
        )
    })
}
