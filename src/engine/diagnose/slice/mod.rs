//! The few lines that led to a divergence: the nearest of those that it depends on, without those that
//! are known to be right. It knows nothing of any mistake.

mod acts;
mod dependences;
mod quirks;
mod walk;

pub use acts::{Act, SliceLine};
pub use quirks::Quirk;

use super::divergence::{Divergence, Wrong};
use crate::engine::trace::{StepId, TracedRun};
use dependences::Origin;

const MOST_LINES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    /// In the order in which they ran.
    pub lines: Vec<SliceLine>,
    /// The step at which the run goes wrong. It is that of one of the lines.
    pub step: StepId,
    pub wrong: Wrong,
    /// Of the marked step, or of a step that made one of its values.
    pub quirk: Option<Quirk>,
}

impl Slice {
    pub fn marked(&self) -> &SliceLine {
        let marked = self.lines.iter().find(|line| line.step == Some(self.step));
        marked.expect("the walk starts at the marked step")
    }
}

pub fn slice(run: &TracedRun, divergence: &Divergence) -> Slice {
    let mut origins = walk::nearest(run, divergence);
    origins.truncate(MOST_LINES);
    origins.sort_by_key(|&origin| match origin {
        Origin::Step(step, _) => Origin::Step(acts::first_head(run, step), None),
        other => other,
    });
    let name = divergence.declared.clone().map(|(name, _)| name);
    let lines = Vec::from_iter(origins.into_iter().map(|origin| match origin {
        Origin::Head(line) => acts::of_line(line, name.clone().map(Act::Names)),
        Origin::Declaration(variable) => acts::of_declaration(run, variable),
        Origin::Step(step, variable) => acts::of_step(run, step, variable),
        Origin::NotRun(site) => acts::of_line(run.symbols.sites[site].line, Some(Act::NotRun)),
    }));
    let makers = run[divergence.step].reads.iter().filter_map(|it| it.from);
    let near = std::iter::once(divergence.step).chain(makers);
    let mut shown = near.filter(|&step| lines.iter().any(|line| line.step == Some(step)));
    Slice {
        quirk: shown.find_map(|step| quirks::quirk(run, step)),
        lines,
        step: divergence.step,
        wrong: divergence.wrong.clone(),
    }
}
