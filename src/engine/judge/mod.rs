//! Judges one solution, from its source to the last of its events.

mod build;
mod count;
mod guard;
mod plan;
mod single_run;
mod two_tries;

use std::borrow::Cow;
use std::time::Duration;

pub use plan::Plan;
pub use single_run::{SingleRun, single_run};

use crate::engine::diagnose::{self, BuildInfo, CompileError, Diagnosis};
use crate::engine::note::Note;
use crate::engine::report::{Event, Report};
use crate::engine::run::host::{Build, Ending, Host, Limits, Refusal, Sanitizers};
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::run::trials::Trials;
use crate::engine::search::{first_failure, minimise};
use crate::engine::source::Source;
use crate::engine::trace::Tracer;
use guard::guarded;

pub enum Subject<'a, P> {
    Source(&'a Source),
    /// Something that the host can already run, with no source to look at.
    Ready(P),
}

/// Fills `report`, and shows it to `on_event` after each event. If the host fails or is stopped,
/// `report` keeps what was known by then.
pub async fn judge<H: Host>(
    host: &H,
    subject: Subject<'_, H::Program>,
    plan: &Plan,
    report: &mut Report,
    on_event: &mut dyn FnMut(&Report),
) -> Result<(), H::Error> {
    let limits = report.limits;
    let (source, ready) = match subject {
        Subject::Source(source) => (Some(source), None),
        Subject::Ready(program) => (None, Some(Build::of(program))),
    };
    let emit = &mut |mut event| {
        if let Some(source) = source {
            use_users_name(source, &mut event);
        }
        report.apply(event);
        on_event(report);
    };
    if plan.is_brief {
        emit(Event::Brief);
    }
    let (mut source, mut build) = (source.map(Cow::Borrowed), ready);
    if let Some(source) = &mut source {
        emit(Event::Read(source.text.as_str().into()));
        match build::build(host, source, limits).await? {
            Ok(built) => build = Some(built),
            Err(refusal) => refuse(host, source, refusal, plan, emit),
        }
    }
    if let Some(build) = &build {
        let mut failure = None;
        for is_warm in [true, false] {
            let mut judging = Judging {
                host,
                source: source.as_deref(),
                build,
                limits,
                trials: Trials::new(host, &build.program, limits),
                passed: 0,
                first_failure: &mut failure,
                emit,
            };
            if is_warm {
                judging.trials.warm_up();
            }
            judging.run(plan).await?;
            if !judging.trials.is_void() {
                break;
            }
            emit(Event::StartedOver);
        }
    }
    emit(Event::Finished);
    Ok(())
}

fn refuse(
    host: &impl Host,
    source: &Source,
    refusal: Refusal,
    plan: &Plan,
    emit: &mut dyn FnMut(Event),
) {
    let barrier = match &refusal {
        Refusal::Said(said) => host.barrier_to_build(said),
        Refusal::TooSlow(_) => None,
    };
    for note in source.notes.iter().cloned().chain(barrier.map(Note::Met)) {
        emit(Event::Noted(note));
    }
    let error = CompileError::new(refusal, source);
    let diagnosis = diagnose::refusal(&error, source);
    emit(Event::Refused(error));
    if !plan.is_brief {
        announce(diagnosis, emit);
        emit(Event::Compared(plan.last_round.clone(), Vec::new()));
    }
}

fn announce(diagnosis: Diagnosis, emit: &mut dyn FnMut(Event)) {
    let traced = diagnosis.traced.map(Event::Traced).into_iter();
    let found = diagnosis
        .findings
        .into_iter()
        .map(Box::new)
        .map(Event::Found);
    let noted = diagnosis.notes.into_iter().map(Event::Noted);
    traced.chain(found).chain(noted).for_each(emit);
}

/// A stack trace speaks of kolo's copy.
fn use_users_name(source: &Source, event: &mut Event) {
    if let Event::Failed(found) | Event::Smaller(found) | Event::Shrunk(found) = event {
        found.outcome.stderr = found
            .outcome
            .stderr
            .replace(&source.name, &source.users_name);
    }
}

/// A program that has been built, on its way to a whole report.
struct Judging<'a, H: Host> {
    host: &'a H,
    source: Option<&'a Source>,
    build: &'a Build<H::Program>,
    limits: Limits,
    trials: Trials<'a, H>,
    /// The cases before the first that failed.
    passed: usize,
    /// A fresh process showed it, so it stands even if the judging starts over and it does not come again.
    first_failure: &'a mut Option<Counterexample>,
    emit: &'a mut dyn FnMut(Event),
}

impl<H: Host> Judging<'_, H> {
    async fn run(&mut self, plan: &Plan) -> Result<(), H::Error> {
        self.tell(Event::Built);
        for note in self.source.into_iter().flat_map(|source| &source.notes) {
            self.tell(Event::Noted(note.clone()));
        }
        let standard = self.build.newer_standard.clone().map(Note::NewerStandard);
        let old_c = (self.source).and_then(|source| diagnose::old_c(&self.build.warnings, source));
        for note in [standard, old_c, self.build.doubt.clone()]
            .into_iter()
            .flatten()
        {
            self.tell(Event::Noted(note));
        }
        let found = self.search(plan).await?;
        let mut cause = found
            .as_ref()
            .and_then(|found| found.outcome.barrier)
            .map(Note::Met);
        if let (None, false, Some(found)) = (&cause, plan.is_brief, &found) {
            let program = &self.build.program;
            let is_twice = two_tries::reads_input_twice(self.host, program, self.limits, found);
            cause = is_twice.await?.then_some(Note::ReadsTwice);
        }
        match cause {
            // The failure is then explained, and no mistake in the program's logic is to be named.
            Some(cause) => self.tell(Event::Noted(cause)),
            None if plan.is_brief => {}
            None => self.diagnose(found.as_ref()).await?,
        }
        if let Some(found) = &found {
            self.note_if(!found.repeatable, Note::NotRepeatable);
            self.note_if(found.cut_short, Note::ShrinkingCutShort);
            let slept = found.outcome.slept(self.limits);
            self.note_if(slept, Note::Waited);
            self.note_if(
                !slept && found.outcome.ending == Ending::Waited,
                Note::Starved,
            );
        }
        if plan.is_brief {
            return Ok(());
        }
        let samples = count::samples(&mut self.trials).await?;
        self.tell(Event::Samples(samples));
        let open = plan.last_round.open_inputs();
        let verdicts = count::verdicts(&mut self.trials, open).await?;
        self.tell(Event::Compared(plan.last_round.clone(), verdicts));
        if plan.runs_all {
            let counts = count::count(&mut self.trials, plan, self.passed).await?;
            self.tell(Event::Counted(counts));
        }
        Ok(())
    }

    async fn search(&mut self, plan: &Plan) -> Result<Option<Counterexample>, H::Error> {
        let on_pass = &mut |usage| {
            self.passed += 1;
            (self.emit)(Event::CasePassed(usage));
        };
        let failure = first_failure(&mut self.trials, plan.cases(), on_pass).await?;
        *self.first_failure = failure.or(self.first_failure.take());
        let Some(first) = self.first_failure.clone() else {
            self.tell(Event::AllPassed);
            return Ok(None);
        };
        if let Some(source) = self.source
            && (self.trials.known().len(), first.outcome.verdict) == (1, Verdict::RuntimeError)
            && !first.outcome.stderr.contains(&source.name)
        {
            // Nothing shows that the learner's code ever ran.
            self.host
                .check_toolchain(source.language, self.limits)
                .await?;
        }
        self.tell(Event::Failed(first.clone()));
        let is_void = self.trials.is_void();
        let on_smaller = &mut |smaller| {
            if !is_void {
                (self.emit)(Event::Smaller(smaller));
            }
        };
        let found = minimise(&mut self.trials, first, on_smaller).await?;
        self.tell(Event::Shrunk(found.clone()));
        Ok(Some(found))
    }

    async fn diagnose(&mut self, found: Option<&Counterexample>) -> Result<(), H::Error> {
        let hides_faults = self
            .source
            .is_some_and(|source| source.language.has_undefined_behaviour());
        // Another build of a program that waits would only wait again. The traced build comes
        // first, as a host may be making the checked build in the background.
        let mut tracer = None;
        if let Some((source, found)) = self.source.zip(found)
            && !found.outcome.slept(self.limits)
        {
            let new = Tracer::new(self.host, &self.build.program, source, self.limits);
            let made = guarded(self.host, new).await?;
            self.note_if(made.is_none(), Note::DiagnosisFailed);
            tracer = made.flatten();
        }
        let mut checked = None;
        if found.map_or(hides_faults, |found| found.outcome.ending != Ending::Waited) {
            checked = self.host.build_checked(&self.build.program).await?;
            match checked
                .as_ref()
                .map_or(Sanitizers::Absent, |build| build.sanitizers)
            {
                Sanitizers::On => {}
                Sanitizers::Absent => self.note_if(hides_faults, Note::NoSanitizers),
                Sanitizers::Broken => self.note_if(hides_faults, Note::BrokenSanitizers),
            }
        }
        let warnings = checked.as_ref().map_or("", |checked| &checked.warnings);
        let build_info = BuildInfo::new(self.source, &self.build.warnings, warnings);
        // Sanitizers need more memory, and time to name the line. In an endless loop they trap early or never.
        let cpu = match found.map(|found| found.outcome.ending) {
            Some(Ending::TooMuchCpu) => Duration::from_millis(500),
            _ => self.limits.cpu + Duration::from_secs(1),
        };
        let roomy = Limits::new(cpu, self.limits.megabytes * 4 + 512);
        let mut checked = checked
            .as_ref()
            .map(|build| Trials::new(self.host, &build.program, roomy));

        let diagnosis = async {
            let (host, trials, checked) = (self.host, &mut self.trials, checked.as_mut());
            let Some(found) = found else {
                let warned = async {
                    let mut diagnosis = diagnose::accepted(trials, checked, &build_info).await?;
                    if let Some(source) = self.source.filter(|_| !diagnosis.findings.is_empty())
                        && let Some(tracer) =
                            Tracer::new(host, &self.build.program, source, self.limits).await?
                    {
                        diagnosis.trace_warning(&tracer, trials).await?;
                    }
                    Ok(diagnosis)
                };
                return guarded(host, warned).await;
            };
            let observed = diagnose::observe(trials, checked, &build_info, found);
            let Some(symptoms) = guarded(host, observed).await? else {
                return Ok(None);
            };
            let explained = symptoms.explain(tracer.as_ref(), trials, &build_info, found);
            if let Some(diagnosis) = guarded(host, explained).await? {
                return Ok(Some(diagnosis));
            }
            let mut diagnosis =
                guarded(host, symptoms.explain(None, trials, &build_info, found)).await?;
            diagnosis
                .iter_mut()
                .for_each(|one| one.notes.push(Note::DiagnosisFailed));
            Ok(diagnosis)
        };
        let diagnosis = diagnosis.await?;
        self.note_if(diagnosis.is_none(), Note::DiagnosisFailed);
        let diagnosis = diagnosis.unwrap_or_default();
        announce(diagnosis, &mut |event| self.tell(event));
        Ok(())
    }

    /// Once the warm runner has been shown wrong, nothing more is told until the judging starts over.
    fn tell(&mut self, event: Event) {
        if !self.trials.is_void() {
            (self.emit)(event);
        }
    }

    fn note_if(&mut self, applies: bool, note: Note) {
        if applies {
            self.tell(Event::Noted(note));
        }
    }
}
