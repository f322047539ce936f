//! Shows the wheel turning: in a terminal, as JSON, and on a page.

mod by_hand;
mod frames;
mod json;
mod player;
mod steps;
mod svg;
mod text;

pub use by_hand::{known_wheel, log_wheel, showcase};
pub(super) use frames::{Cell, Face, Frame, spin_faces};
pub use json::json;
pub(super) use player::{Player, Run};
pub use player::{bare_player, player, spin_table};
pub(super) use svg::draw_numbered;
pub use text::{brief, text};

/// More rows than anyone would read.
pub const MOST_SPINS: usize = 1000;
