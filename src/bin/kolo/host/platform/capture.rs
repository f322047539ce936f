//! Holds the output of a process.

use kolo::engine::run::host::Limits;

/// What a process has written so far, in bounded memory.
pub struct Capture {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    head: usize,
}

impl Capture {
    /// It keeps the first `head` bytes of stderr, and its end.
    pub fn new(head: usize) -> Self {
        Self {
            stdout: Vec::new(),
            stderr: Vec::new(),
            head,
        }
    }

    pub fn stdout(&mut self, bytes: &[u8]) {
        let room = Limits::STDOUT + 1 - self.stdout.len();
        self.stdout.extend(&bytes[..bytes.len().min(room)]);
    }

    pub fn stderr(&mut self, bytes: &[u8]) {
        const TAIL: usize = 4 << 10;
        const GAP: &[u8] = b"\n[...]\n";
        self.stderr.extend(bytes);
        if self.stderr.len() > self.head + GAP.len() + TAIL {
            self.stderr
                .splice(self.head..self.stderr.len() - TAIL, GAP.iter().copied());
        }
    }
}

#[test]
fn stderr_keeps_its_start_and_its_end() {
    let mut capture = Capture::new(6 << 10);
    for line in 0..100_000 {
        capture.stderr(format!("{line}\n").as_bytes());
    }
    let text = String::from_utf8(capture.stderr).unwrap();
    assert!(text.starts_with("0\n1\n") && text.ends_with("99998\n99999\n"));
    assert_eq!(text.matches("[...]").count(), 1);
    assert!(text.len() < 11 << 10);
}
