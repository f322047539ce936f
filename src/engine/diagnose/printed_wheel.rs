//! A wheel as the program printed it, beside the right one.

use super::probe_runner::ProbeRunner;
use crate::Puzzle;
use crate::engine::cases::literal;

pub struct PrintedWheel {
    pub log: Puzzle,
    shown: String,
    answer: String,
}

/// Small wheels that show where letters go and the order that they come out in.
pub fn logs(runner: &ProbeRunner) -> Vec<Puzzle> {
    let mut logs = vec![literal("2 1/1 A")];
    logs.extend(
        [(2, 1), (3, 1), (3, 2)].map(|(cells, clicks)| runner.two_spins(cells, clicks, 'B')),
    );
    if !runner.format.position_lost {
        logs.extend(["3 3/1 A/1 B/1 C", "5 5/1 A/2 B/1 C/3 D/3 E"].map(literal));
    }
    logs
}

pub fn all(runner: &ProbeRunner) -> Vec<PrintedWheel> {
    let logs = logs(runner);
    runner.need(&logs);
    logs.iter()
        .filter_map(|log| PrintedWheel::of(runner, log))
        .collect()
}

/// The printed wheels, if they are fit to judge an order by. Where letters land in the wrong cells, what
/// looks like a direction or a start is chance.
pub fn reliable(runner: &ProbeRunner) -> Option<Vec<PrintedWheel>> {
    let is_fit = runner.format.moves_right && !runner.format.layout.ambiguous;
    is_fit.then(|| all(runner)).filter(|seen| seen.len() >= 2)
}

impl PrintedWheel {
    pub fn of(runner: &ProbeRunner, log: &Puzzle) -> Option<Self> {
        let reading = runner.read(log);
        let shown = reading
            .wheel()?
            .replace(|c: char| !c.is_ascii_uppercase(), "?");
        let (answer, filler) = (log.answer(), &runner.format.filler);
        // A filler that is left out, or is itself a letter, loses the cells' places.
        let placed = shown.len() == answer.len() && !filler.starts_with(['A', 'B', 'C', 'D', 'E']);
        placed.then(|| Self {
            log: log.clone(),
            shown,
            answer,
        })
    }

    fn backwards(&self) -> String {
        self.answer.chars().rev().collect()
    }

    pub fn is_backwards(&self) -> bool {
        self.shown == self.backwards()
    }

    pub fn is_clockwise(&self) -> bool {
        self.answer.repeat(2).contains(&self.shown)
    }

    pub fn is_anticlockwise(&self) -> bool {
        self.backwards().repeat(2).contains(&self.shown)
    }

    pub fn starts_wrong(&self) -> bool {
        self.shown[..1] != self.answer[..1]
    }
}
