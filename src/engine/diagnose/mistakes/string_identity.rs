//! `string-identity`: Java finds two strings of one text to differ.
//!
//! ```text
//! if (wheel[at] != letter) bad = true;
//! ```

use super::{Divergence, Sound, TracedRun, Wrong};

pub fn detect(run: &TracedRun) -> Option<Divergence> {
    let found = |step| Some(Wrong::SameText(run[step].same_text.clone()?).at(step));
    Some(run.all().find_map(found)?.after(Sound::MOVES))
}
