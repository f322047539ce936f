//! How values and decisions pass from one step to another.

use super::steps::{StepId, Trace, Visit};
use super::symbols::{Site, SiteKind, VariableId};

impl Trace {
    /// `steps`, and the steps from `since` on whose values flow into them, in order.
    pub fn sources(&self, steps: &[StepId], since: StepId) -> Vec<StepId> {
        let mut is_source = vec![false; self.steps.len()];
        steps.iter().for_each(|&step| is_source[step] = true);
        for (id, step) in self.steps.iter().enumerate().skip(since).rev() {
            if is_source[id] {
                let from = step.reads.iter().filter_map(|read| read.from);
                from.chain(step.returns.iter().copied())
                    .filter(|&from| from < id)
                    .for_each(|from| is_source[from] = true);
            }
        }
        (self.all().skip(since).filter(|&it| is_source[it])).collect()
    }

    /// Whether `step` kept a statement that `is_wanted` from running, or a call of one.
    pub fn skips(&self, step: StepId, is_wanted: impl Fn(&Site) -> bool) -> bool {
        (self.skipped_by(step)).any(|site| self.symbols.reaches(site, &is_wanted))
    }

    /// Whether `step` is a statement that ran to its end, and did nothing that can be seen.
    pub fn is_idle(&self, step: StepId) -> bool {
        let did = &self[step];
        let is_unseen = did.has_ended && did.writes.is_empty() && did.printed.is_empty();
        self.kind(step) == SiteKind::Plain && is_unseen && !self.symbols.calls_own(self.site(step))
    }

    /// Whether `step` is a test whose outcome has led to an empty statement or block.
    pub fn leads_nowhere(&self, step: StepId) -> bool {
        let arm = |outcome| self.site(step).empty_arms[usize::from(outcome)];
        self.kind(step) == SiteKind::Branch && self[step].outcome.is_some_and(arm)
    }

    /// Whether `step` is a test that was decided before it came to its index into `array`.
    pub fn is_unreached(&self, step: StepId, array: VariableId) -> bool {
        let site = self.site(step);
        site.kind == SiteKind::Branch
            && site.calls.is_empty()
            && !site.scans.contains(&array)
            && self
                .symbols
                .subscripts
                .iter()
                .any(|it| it.variable == array)
            && self[step].visits_to(array).next().is_none()
    }

    /// One of `steps` for each statement: the step that looked at the most letters, and of those the last.
    pub fn one_of_each(&self, steps: impl Iterator<Item = StepId>) -> Vec<StepId> {
        let letters = |step: StepId| {
            let items = self[step].visits.iter().filter_map(Visit::item);
            let singles = self[step].values().filter(|value| !value.is_container());
            items.chain(singles).filter_map(|it| it.letter(65)).count()
        };
        let mut chosen: Vec<StepId> = Vec::new();
        for step in steps {
            match (chosen.iter_mut()).find(|other| self[**other].site == self[step].site) {
                Some(other) if letters(step) >= letters(*other) => *other = step,
                Some(_) => {}
                None => chosen.push(step),
            }
        }
        chosen
    }
}
