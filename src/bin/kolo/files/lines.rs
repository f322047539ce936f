//! Turns the pieces of a file, as they arrive, into whole lines.

use kolo::engine::source::encoding::utf16;

/// It also turns UTF-16 into UTF-8.
#[derive(Default)]
pub struct Lines {
    pub pending: Vec<u8>,
    sniffed: bool,
    utf16: Option<encoding_rs::Decoder>,
}

impl Lines {
    /// Adds a piece, which is empty at the end of the file, and returns how many pending bytes
    /// are whole lines.
    pub fn push(&mut self, piece: &[u8]) -> usize {
        let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let last = piece.is_empty();
        let mut searched = self.pending.len();
        if self.sniffed {
            self.append(piece, last);
        } else {
            self.pending.extend(piece);
            // Shorter than any header in UTF-16 is too short to tell.
            let telling = self.pending.len() >= 4 && piece.iter().any(is_end);
            if !telling && !last {
                return 0;
            }
            let start = std::mem::take(&mut self.pending);
            self.utf16 = utf16(&start).map(|found| found.new_decoder());
            (self.sniffed, searched) = (true, 0);
            self.append(&start, last);
        }
        match self.pending[searched..].iter().rposition(is_end) {
            _ if last => self.pending.len(),
            Some(end) => searched + end + 1,
            None => 0,
        }
    }

    fn append(&mut self, piece: &[u8], last: bool) {
        match &mut self.utf16 {
            None => self.pending.extend(piece),
            Some(decoder) => {
                // Two bytes become at most three, plus a character left over from the last piece.
                let mut text = String::with_capacity(2 * piece.len() + 16);
                _ = decoder.decode_to_string(piece, &mut text, last);
                self.pending.extend(text.as_bytes());
            }
        }
    }
}
