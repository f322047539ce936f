//! What must be known of a program to read its output.

use super::output_layout::OutputLayout;

pub struct OutputFormat {
    pub layout: OutputLayout,
    pub shows_full_wheels: bool,
    /// What the program prints for an unknown cell.
    pub filler: String,
    pub position_lost: bool,
    /// Whether the program puts letters in the right cells, however it then prints them.
    pub moves_right: bool,
}

impl Default for OutputFormat {
    fn default() -> Self {
        Self {
            layout: OutputLayout::default(),
            shows_full_wheels: false,
            filler: "?".to_owned(),
            position_lost: false,
            moves_right: false,
        }
    }
}
