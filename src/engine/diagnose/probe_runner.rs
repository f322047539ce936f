//! What a probe may see of a program: the outcomes of its runs.
//!
//! A probe is a plain function of a [`ProbeRunner`]. If it asks for a run that has not been made, its answer
//! is thrown away, the run is made, and it is asked again. So no probe waits or changes anything,
//! and one whose control cannot be run has no answer at all.

use std::cell::OnceCell;
use std::rc::Rc;

use super::meaning::{Meaning, printed};
use super::output_format::OutputFormat;
use crate::Puzzle;
use crate::engine::cases::size;
use crate::engine::run::host::Host;
use crate::engine::run::outcome::Outcome;
use crate::engine::run::trials::{Known, Trials};

pub struct ProbeRunner<'a> {
    known: &'a Known,
    pub counterexample: &'a Puzzle,
    pub format: &'a OutputFormat,
    /// The first runs that were asked for and are not known. Later requests rest on missing
    /// answers, and are ignored.
    missing: Rc<OnceCell<Vec<Puzzle>>>,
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

    pub fn output(&self, puzzle: &Puzzle) -> Option<String> {
        printed(self.outcome(puzzle)?)
    }

    /// Of every run so far that ended normally.
    pub fn outputs(&self) -> impl Iterator<Item = String> {
        self.known.values().filter_map(printed)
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

    pub fn read(&self, puzzle: &Puzzle) -> Meaning {
        match self.output(puzzle) {
            None => Meaning::Other,
            Some(output) if output.trim_ascii().is_empty() => Meaning::Silent,
            Some(output) => Meaning::of(&output, puzzle, self.format),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cases::literal;
    use crate::engine::diagnose::mistakes::{Probe, probes};
    use crate::engine::diagnose::survey::survey;
    use crate::engine::tests::{Fault, Pretend, model, now};

    /// What `probes` find in a program with four mistakes, given `budget` runs after the survey.
    fn findings(probes: &[Probe], budget: usize) -> Vec<Puzzle> {
        use Fault::*;
        let faults = [NoDuplicateCheck, RevisitOfCell, OneWrap, Anticlockwise];
        let host = Pretend::new(|input| model(&faults, input));
        let (mut trials, found) = (host.trials(), literal("2 2/1 A/1 A"));
        trials.allow(100);
        let (usual, survey) = (
            OutputFormat::default(),
            [|it: &ProbeRunner| survey(it, true)],
        );
        let format = now(run_probes(&mut trials, &found, &usual, &survey));
        trials.allow(budget);
        let seen = now(run_probes(&mut trials, &found, &format[0], probes));
        let mut findings: Vec<_> = seen.into_iter().flatten().collect();
        findings.sort_by_key(size);
        findings
    }

    #[test]
    fn the_order_of_the_probes_changes_nothing_whatever_the_budget() {
        let listed: Vec<Probe> = probes().map(|(_, probe)| probe).collect();
        let mut probes = listed.clone();
        assert_eq!(findings(&probes, 40).len(), 4);
        for budget in 0..40 {
            crate::engine::cases::Dice::new(budget as u64).shuffle(&mut probes);
            assert_eq!(findings(&probes, budget), findings(&listed, budget));
        }
    }

    #[test]
    fn a_control_that_could_not_be_run_has_not_passed() {
        let by_absence: Probe = |runner| {
            let control = literal("9 1/1 A");
            (!runner.rejects(&control)).then_some(control)
        };
        let counts = [0, 1].map(|budget| findings(&[by_absence], budget).len());
        assert_eq!(counts, [0, 1]);
    }
}
