//! Code that is suspect wherever it stands, if a failing run came through it.

use super::{Divergence, Fact, Pointer, What};
use crate::engine::trace::outline::Kind;
use crate::engine::trace::roles::signs;
use crate::engine::trace::steps::{Read, StepId, Write};
use crate::engine::trace::traced_run::TracedRun;
use crate::engine::trace::value::Value;

impl Divergence {
    /// Puts first a comparison or a value that goes nowhere, an `if` or a loop with nothing in it, or a
    /// loop that never goes round.
    pub(super) fn with_oddities(mut self, traced: &TracedRun) -> Self {
        if matches!(self.what, What::Unset { index: None, .. }) {
            return self;
        }
        let trace = &traced.trace;
        let is_about_output = matches!(
            self.what,
            What::WrongOutput { .. }
                | What::Silence
                | What::GoesOn { .. }
                | What::StoredTwice { .. }
                | What::Overwritten { .. }
                | What::MissedContradiction { .. }
        );
        let end = if is_about_output {
            trace.steps.len()
        } else {
            self.step + 1
        };
        let oddity = |id| {
            let (step, site) = (&trace.steps[id], trace.site(id));
            let is_idle = site.kind == Kind::Loop && traced.roles.idle_loops.contains(&step.site);
            if site.kind == Kind::Plain
                && site.is_bare_comparison
                && !matches!(self.what, What::FalseContradiction { .. })
            {
                return Some(Pointer {
                    line: step.line,
                    fact: Fact::OnlyCompares,
                });
            }
            let (line, fact) = match site.empty_arms[usize::from(step.outcome?)] {
                Some(line) => (line, Fact::DoesNothing),
                None if is_idle && trace.pass(id).rounds.is_empty() => (step.line, Fact::Loops(0)),
                None => return None,
            };
            Some(Pointer { line, fact })
        };
        let oddity = (0..end).find_map(oddity);
        match unused(traced, end) {
            Some((step, odd)) if traced.round_of(step).is_some() && !is_about_output => {
                self.put(0, odd)
            }
            Some((_, odd)) => self.put(1, odd),
            None => {}
        }
        if let Some(test) = miscounted_clicks(traced).filter(|&test| test < end) {
            let (line, fact) = (trace.steps[test].line, traced.fact(test));
            self.put(0, Pointer { line, fact });
        }
        if let Some(odd) = oddity {
            self.put(0, odd);
        }
        if let Some((place, odd)) = first_line_unread(traced, self.step) {
            self.put(place, odd);
        }
        self
    }

    /// Makes `odd` the line at `place`, unless it is nearer the front already.
    pub(super) fn put(&mut self, place: usize, odd: Pointer) {
        if self
            .pointers
            .iter()
            .take(place)
            .all(|pointer| pointer.line != odd.line)
        {
            self.pointers.retain(|pointer| pointer.line != odd.line);
            self.pointers.insert(place.min(self.pointers.len()), odd);
            self.pointers.truncate(super::blame::MOST_LINES);
        }
    }
}

/// A number or a letter that is worked out or handed on, and then dropped. A constant that is left
/// lying about is too common to mean anything.
fn unused(traced: &TracedRun, end: StepId) -> Option<(StepId, Pointer)> {
    let trace = &traced.trace;
    (0..end).find_map(|id| {
        let (step, site) = (&trace.steps[id], trace.site(id));
        let is_dropped = |write: &&Write| {
            let is_plain = matches!(*write.new, Value::Number(_)) || write.new.letter(65).is_some();
            is_plain
                && trace.outline.variables[write.variable].is_unused
                && Some(write.variable) != traced.roles.spins
        };
        let is_derived = !step.reads.is_empty() || site.takes_input || site.kind == Kind::Entry;
        let write = step.writes.iter().find(is_dropped).filter(|_| is_derived)?;
        let fact = Fact::Unused(trace.name(write.variable));
        Some((
            id,
            Pointer {
                line: site.line,
                fact,
            },
        ))
    })
}

/// With no wheel to go by: a loop over a spin's clicks that goes round another number of times.
pub(super) fn miscounted_clicks(traced: &TracedRun) -> Option<StepId> {
    let (trace, clicks) = (
        &traced.trace,
        traced.roles.clicks.filter(|_| traced.wheel().is_none())?,
    );
    trace.all().find(|&test| {
        let is_over_clicks = trace.kind(test) == Kind::Loop && trace.steps[test].touches(clicks);
        let round = traced
            .round_of(test)
            .filter(|round| is_over_clicks && test != round.steps.start);
        round.is_some_and(|round| {
            let (pass, wanted) = (
                trace.pass(test),
                trace.input.spins()[round.spin].clicks() as i64,
            );
            pass.exit.is_some()
                && signs(pass.rounds.len() as i64, wanted, traced.cells())
                    .next()
                    .is_none()
        })
    })
}

/// No variable gets N, or none gets K, and the run has used one that nothing sets. It was needed
/// where the other of the two is read.
fn first_line_unread(traced: &TracedRun, last: StepId) -> Option<(usize, Pointer)> {
    let (trace, roles) = (&traced.trace, &traced.roles);
    let is_never_set = |read: &Read| {
        let mut uses = trace.outline.sites.iter().flat_map(|site| &site.uses);
        read.value.as_deref() == Some(&Value::Number(0))
            && read.from.is_none()
            && !uses.any(|one| one.variable == read.variable && (one.assigns || one.lends))
    };
    let reads_zero = trace.steps[..=last]
        .iter()
        .flat_map(|step| &step.reads)
        .any(is_never_set);
    let is_unknown = trace.steps[last].is_unfinished && trace.site(last).has_unknown_name;
    let step = match (roles.cells, roles.spins) {
        (Some(_), Some(_)) => return None,
        _ if !reads_zero && !is_unknown => return None,
        (None, None) => trace.all().find(|&step| trace.kind(step) != Kind::Entry)?,
        (cells, spins) => trace.all().find(|&step| {
            trace.steps[step]
                .write(cells.or(spins).unwrap_or_default())
                .is_some()
        })?,
    };
    let (line, fact) = (trace.steps[step].line, traced.fact(step));
    Some((usize::from(!reads_zero), Pointer { line, fact }))
}
