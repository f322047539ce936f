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

impl OutputFormat {
    /// What stands in the answer's place in `output`, if other text is around the answer.
    pub fn answer_part(&self, output: &str, cells: usize) -> Option<String> {
        let body = self.layout.body(output, cells);
        let bangs = self.layout.verdict_text(output, &body).matches('!').count();
        // A `!` may be on a line of its own, above the answer's.
        let unseen = "!".repeat(bangs.saturating_sub(body.matches('!').count()));
        self.layout.noisy.then(|| unseen + &body)
    }
}
