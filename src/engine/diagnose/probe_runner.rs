//! What a probe may see of a program: its outcomes, and how to read them.
//!
//! A probe is a plain function of a [`ProbeRunner`]. If it asks for a run that has not been made, its answer
//! is thrown away, the run is made, and it is asked again. So no probe waits or changes anything,
//! and one whose control cannot be run has no answer at all.

use std::cell::OnceCell;
use std::rc::Rc;

use super::layout::Layout;
use crate::Puzzle;
use crate::engine::cases::{literal, puzzle, size};
use crate::engine::run::host::Host;
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::engine::run::trials::{Known, Trials};

pub struct ProbeRunner<'a> {
    known: &'a Known,
    pub counterexample: &'a Puzzle,
    pub format: &'a OutputFormat,
    /// The first runs that were asked for and are not known. What is asked after that is guesswork.
    missing: Rc<OnceCell<Vec<Puzzle>>>,
}

/// What must be known of a program to read its output.
pub struct OutputFormat {
    pub layout: Layout,
    pub shows_full_wheels: bool,
    /// What it prints for an unknown cell.
    pub filler: String,
    pub position_lost: bool,
    /// Whether it puts letters in the right cells, however it then prints them.
    pub moves_right: bool,
}

impl Default for OutputFormat {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            shows_full_wheels: false,
            filler: "?".to_owned(),
            position_lost: false,
            moves_right: false,
        }
    }
}

/// The answers of those `probes` whose runs could all be made. They take turns together, and each
/// turn's runs go smallest first, so not even a budget that runs out depends on their order.
pub async fn run_probes<H: Host, T>(
    trials: &mut Trials<'_, H>,
    counterexample: &Puzzle,
    format: &OutputFormat,
    probes: &[impl Fn(&ProbeRunner) -> T],
) -> Result<Vec<T>, H::Error> {
    let (mut waiting, mut answers): (Vec<_>, _) = (probes.iter().collect(), Vec::new());
    loop {
        let mut wanted: Vec<Puzzle> = Vec::new();
        waiting.retain(|probe| {
            let runner = ProbeRunner::new(trials.known(), counterexample, format);
            let answer = probe(&runner);
            match runner.missing.get() {
                Some(missing) => wanted.extend_from_slice(missing),
                None => answers.push(answer),
            }
            runner.missing.get().is_some()
        });
        wanted.sort_by_cached_key(size);
        let before = trials.known().len();
        trials.run_all(&wanted).await?;
        if trials.known().len() == before {
            return Ok(answers);
        }
    }
}

/// What a program meant by its output.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// It showed a wheel, with `?` put back for its own filler.
    Wheel(String),
    /// It said `!`.
    Rejected(Also),
    /// It ended normally without printing anything.
    Silent,
    /// It crashed, passed a limit, or printed something that is neither a wheel nor `!`.
    Other,
}

/// What came with a `!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Also {
    Nothing,
    /// The wheel, or another `!`.
    More,
    /// Cells before it.
    CellsFirst,
    Text,
}

impl Reading {
    pub fn is_rejected(&self) -> bool {
        matches!(self, Self::Rejected(_))
    }

    pub fn wheel(&self) -> Option<&str> {
        match self {
            Self::Wheel(wheel) => Some(wheel),
            _ => None,
        }
    }

    /// Whether it is a wheel with each letter of the log exactly once, wherever they stand.
    pub fn shows_all(&self, puzzle: &Puzzle) -> bool {
        let once = |wheel: &str| {
            puzzle
                .spins()
                .iter()
                .all(|spin| wheel.matches(spin.letter()).count() == 1)
        };
        self.wheel().is_some_and(once)
    }
}

/// The text of a run that ended normally.
pub fn printed(outcome: &Outcome) -> Option<String> {
    let ended = matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    ended.then(|| String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n"))
}

impl<'a> ProbeRunner<'a> {
    pub fn new(known: &'a Known, counterexample: &'a Puzzle, format: &'a OutputFormat) -> Self {
        Self {
            known,
            counterexample,
            format,
            missing: Rc::default(),
        }
    }

    /// The same runner, reading output in another format.
    pub fn assuming<'b>(&'b self, format: &'b OutputFormat) -> ProbeRunner<'b> {
        ProbeRunner {
            format,
            missing: Rc::clone(&self.missing),
            ..*self
        }
    }

    /// Asks for several runs at once, so that they can be made side by side.
    pub fn need(&self, puzzles: &[Puzzle]) {
        let is_missing = |puzzle: &&Puzzle| !self.known.contains_key(puzzle);
        let missing: Vec<_> = puzzles.iter().filter(is_missing).cloned().collect();
        if !missing.is_empty() {
            _ = self.missing.set(missing);
        }
    }

    pub fn outcome(&self, puzzle: &Puzzle) -> Option<&Outcome> {
        self.need(std::slice::from_ref(puzzle));
        self.known.get(puzzle)
    }

    /// A log of two spins, the second of `clicks`. A whole turn first makes it mean the same to a
    /// program that loses its position, so that its other mistakes can still be seen.
    pub fn two_spins(&self, cells: usize, clicks: usize, letter: char) -> Puzzle {
        let first = if self.format.position_lost { cells } else { 1 };
        puzzle(cells, [(first, 'A'), (clicks, letter)])
    }

    /// The smallest clash, and the smallest duplicate.
    pub fn contradictions(&self) -> [Puzzle; 2] {
        [self.two_spins(2, 2, 'B'), self.two_spins(2, 1, 'A')]
    }

    /// What stands in the answer's place for `A?`, if it has no `?`, and for some wheels of B, C and
    /// one unknown cell: several can be a mistake of their own. The control is the full wheel that
    /// gave the layout, so a cell that is missing here is missing because it is unknown.
    pub fn with_one_unknown(&self) -> Option<(String, Vec<String>)> {
        let body = |log: &Puzzle| Some(self.format.layout.body(&self.output(log)?, log.cells()));
        let first = self
            .format
            .shows_full_wheels
            .then(|| body(&literal("2 1/1 A")))?;
        let first = first.filter(|body| !body.contains('?'))?;
        let others = ["3 2/3 B/1 C", "3 2/3 B/2 C"].map(literal);
        self.need(&others);
        let others: Vec<String> = others.iter().filter_map(body).collect();
        (!others.is_empty()).then_some((first, others))
    }

    pub fn output(&self, puzzle: &Puzzle) -> Option<String> {
        printed(self.outcome(puzzle)?)
    }

    /// Of every run so far that ended normally.
    pub fn outputs(&self) -> impl Iterator<Item = String> {
        self.known.values().filter_map(printed)
    }

    /// What stands in the answer's place in a run that is known, if other text is around it.
    pub fn answer_part(&self, puzzle: &Puzzle) -> Option<String> {
        let (layout, output) = (&self.format.layout, printed(self.known.get(puzzle)?)?);
        let body = layout.body(&output, puzzle.cells());
        let bangs = layout.verdict_text(&output, &body).matches('!').count();
        // A `!` may be on a line of its own, above the answer's.
        let unseen = "!".repeat(bangs.saturating_sub(body.matches('!').count()));
        layout.noisy.then(|| unseen + &body)
    }

    pub fn last_line(&self, puzzle: &Puzzle) -> Option<String> {
        Some(
            printed(self.known.get(puzzle)?)?
                .trim_end()
                .lines()
                .last()?
                .to_owned(),
        )
    }

    pub fn fails(&self, puzzle: &Puzzle) -> bool {
        self.outcome(puzzle).is_some_and(Outcome::failed)
    }

    pub fn shows_all(&self, puzzle: &Puzzle) -> bool {
        self.read(puzzle).shows_all(puzzle)
    }

    pub fn rejects(&self, puzzle: &Puzzle) -> bool {
        self.read(puzzle).is_rejected()
    }

    pub fn read(&self, puzzle: &Puzzle) -> Reading {
        match self.output(puzzle) {
            None => Reading::Other,
            Some(output) if output.trim_ascii().is_empty() => Reading::Silent,
            Some(output) => self.interpret(&output, puzzle),
        }
    }

    fn interpret(&self, output: &str, puzzle: &Puzzle) -> Reading {
        let is_letter = |c: char| puzzle.spins().iter().any(|spin| spin.letter() == c);
        let OutputFormat { layout, filler, .. } = self.format;
        let body = layout.body(output, puzzle.cells());
        let text = layout.verdict_text(output, &body);
        let has_wheels_length = |text: &str| text.chars().count() == puzzle.cells();

        let mut bangs = text.matches('!').count();
        let cells = if filler == "!" && has_wheels_length(&body) && body.contains(is_letter) {
            bangs -= body.matches('!').count();
            body.replace('!', "?")
        } else if filler.is_empty() || filler.contains(is_letter) {
            body.replace('!', "")
        } else {
            body.replace('!', "").replace(filler, "?")
        };
        // An unknown cell may hold rubbish that differs from run to run.
        let is_cell =
            |c: char| is_letter(c) || c == '?' || filler != "?" && has_wheels_length(&cells);
        let is_wheel = cells.contains(is_letter) && cells.chars().all(is_cell);
        let goes_on = |(_, after): (&str, &str)| after.contains(|c| is_letter(c) || c == '?');
        match bangs {
            0 if is_wheel => Reading::Wheel(cells),
            0 => Reading::Other,
            1 if is_wheel && !text.split_once('!').is_some_and(goes_on) => {
                Reading::Rejected(Also::CellsFirst)
            }
            1 if !is_wheel && cells.trim().is_empty() => Reading::Rejected(Also::Nothing),
            1 if !is_wheel && !cells.chars().all(|c| c == '?') => Reading::Rejected(Also::Text),
            _ => Reading::Rejected(Also::More),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::diagnose::finding::Finding;
    use crate::engine::diagnose::output_format::survey;
    use crate::engine::diagnose::probes::{PROBES, Probe};
    use crate::engine::tests::{Fault, Pretend, model, now};

    /// What `probes` find in a program with four mistakes, given `budget` runs after the survey.
    fn findings(probes: &[Probe], budget: usize) -> Vec<Finding> {
        use Fault::*;
        let host = Pretend(|input: &Puzzle| {
            model(
                &[NoDuplicateCheck, RevisitOfCell, OneWrap, Anticlockwise],
                input,
            )
        });
        let (mut trials, found) = (host.trials(), literal("2 2/1 A/1 A"));
        trials.allow(100);
        let format = now(run_probes(
            &mut trials,
            &found,
            &OutputFormat::default(),
            &[|runner: &ProbeRunner| survey(runner, true)],
        ));
        trials.allow(budget);
        let seen = now(run_probes(&mut trials, &found, &format[0], probes));
        let mut findings: Vec<_> = seen.into_iter().flatten().collect();
        findings.sort_by_key(Finding::mistake);
        findings
    }

    #[test]
    fn the_order_of_the_probes_changes_nothing_whatever_the_budget() {
        let mut probes = PROBES.to_vec();
        assert_eq!(findings(&probes, 40).len(), 4);
        for budget in 0..40 {
            crate::engine::cases::Dice::new(budget as u64).shuffle(&mut probes);
            assert_eq!(findings(&probes, budget), findings(PROBES, budget));
        }
    }

    #[test]
    fn a_control_that_could_not_be_run_has_not_passed() {
        let by_absence: Probe = |runner| {
            let control = literal("9 1/1 A");
            (!runner.rejects(&control)).then(|| crate::engine::diagnose::Seen::Revisit.on(&control))
        };
        assert_eq!(
            [0, 1].map(|budget| findings(&[by_absence], budget).len()),
            [0, 1]
        );
    }
}
