//! What is printed besides the answer, or in place of one.

use super::{Divergence, What};
use crate::engine::source::encoding::decode_output;
use crate::engine::trace::outline::Kind;
use crate::engine::trace::steps::StepId;
use crate::engine::trace::traced_run::TracedRun;

/// The start of something printed, for a sentence.
pub fn shown(printed: &[u8]) -> String {
    let text = String::from_utf8_lossy(&decode_output(printed)).into_owned();
    let text = text.trim_end_matches(['\r', '\n']);
    let cut = text
        .char_indices()
        .nth(30)
        .map(|(end, _)| format!("{}...", &text[..end]));
    cut.unwrap_or_else(|| text.to_owned())
}

impl TracedRun {
    pub(super) fn printers(&self) -> impl DoubleEndedIterator<Item = StepId> + Clone {
        let steps = self.trace.all();
        steps.filter(|&step| !self.trace.steps[step].printed.trim_ascii().is_empty())
    }
}

pub fn goes_on(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let first = traced
        .printers()
        .find(|&step| trace.steps[step].printed.trim_ascii() == b"!")?;
    let next = traced.printers().find(|&step| step > first)?;
    let beside =
        (first + 1..next).take_while(|&step| trace.steps[step].parent == trace.steps[first].parent);
    // A flag that was raised and is not heeded, or a way out that is not far enough.
    let flag = beside
        .clone()
        .chain(first.checked_sub(1))
        .flat_map(|step| &trace.steps[step].writes)
        .find(|write| write.changes() && trace.kind(first) == Kind::Plain);
    let heeding = trace
        .parents(next)
        .find(|&test| flag.is_some_and(|flag| trace.steps[test].read(flag.variable).is_some()));
    let then = trace.steps[next].line;
    let idle = beside.clone().filter(|&step| {
        trace.kind(step) == Kind::Plain
            && trace.steps[step]
                .writes
                .iter()
                .all(|write| !write.changes())
    });
    let blame = traced
        .blame()
        .steps(heeding)
        .steps(idle)
        .step(first)
        .steps(beside)
        .step(next);
    blame.at(first, What::GoesOn { then })
}

/// A print that has no part in the answer: one before the last spin, or one of other words.
pub fn extra_text(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let last = traced.printers().next_back()?;
    let is_extra = |&step: &StepId| {
        let printed = trace.steps[step].printed.trim_ascii();
        let is_answer = |byte: &u8| byte.is_ascii_uppercase() || b"?!\0".contains(byte);
        let is_early = step < traced.tail().start && printed != b"!" && step != last;
        let has_rival = traced
            .printers()
            .any(|other| trace.steps[other].site != trace.steps[step].site);
        is_early
            || has_rival && !printed.iter().any(is_answer) && trace.steps[step].visits.is_empty()
    };
    let first = traced.printers().find(is_extra)?;
    let text = shown(&trace.steps[first].printed);
    traced
        .blame()
        .steps(traced.printers().filter(is_extra))
        .at(first, What::ExtraText { text })
}

/// The lines that put the answer into its final form: the last to print, and those that feed it.
pub fn printing(traced: &TracedRun) -> Option<Divergence> {
    let (trace, step) = (&traced.trace, traced.printers().next_back()?);
    let feeding = traced.sources(&trace.steps[step].reads, &traced.tail());
    let feeding = trace.steps[step].returns.iter().copied().chain(feeding);
    let what = What::WrongOutput {
        name: None,
        printed: shown(&trace.output),
    };
    let blame = traced.blame().steps(
        feeding
            .filter(|&step| trace.kind(step) != Kind::Loop && !trace.steps[step].reads.is_empty())
            .take(2),
    );
    blame.step(step).at(step, what)
}

pub fn silence(traced: &TracedRun) -> Option<Divergence> {
    let trace = &traced.trace;
    let is_broken = trace.input.solve().is_err();
    let prints = |site: usize| {
        let site = &trace.outline.sites[site];
        site.prints && site.literals.contains('!') == is_broken
    };
    let last = trace.all().last()?;
    let unflushed = trace
        .all()
        .rfind(|&step| trace.site(step).prints && trace.kind(step) == Kind::Plain);
    let barriers = traced.barriers(trace.all(), prints);
    let is_end =
        |&step: &StepId| trace.steps[step].is_unfinished && trace.kind(step) != Kind::Branch;
    let early = trace.all().find(is_end).filter(|&step| {
        step < traced.tail().start || traced.branch_above(step, &trace.all()).is_some()
    });
    let own = trace
        .all()
        .rev()
        .filter(|&step| trace.kind(step) != Kind::Return || !trace.steps[step].reads.is_empty());
    let mut blame = traced.blame();
    if let Some(print) = unflushed {
        blame = blame.step(print).origins(print);
    }
    blame = blame
        .steps(early.and_then(|step| traced.branch_above(step, &trace.all())))
        .steps(early);
    if let Some(&barrier) = barriers.last() {
        blame = blame.step(barrier).origins(barrier);
    }
    // The last thing that the outermost function does is where a print was needed.
    let outermost = trace
        .all()
        .rev()
        .filter(|&step| trace.kind(step) != Kind::Entry)
        .min_by_key(|&step| trace.steps[step].call.max(1));
    blame
        .end_of_block(outermost.unwrap_or(last))
        .steps(own)
        .at(last, What::Silence)
}
