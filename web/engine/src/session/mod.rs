//! One press of Judge or Run: what is known so far.

mod view;

use std::cell::RefCell;

use kolo::Puzzle;
use kolo::engine::cases::sample;
use kolo::engine::diagnose::CompileError;
use kolo::engine::note::Note;
use kolo::engine::report::round::Round;
use kolo::engine::report::{Event, Phase, Report};
use kolo::engine::run::host::Host;
use kolo::engine::source::language::Language;
use kolo::engine::source::{MAX_MIB, Source};
use kolo::engine::{self, Plan, SingleRun, Subject};
use kolo::view::escape;
use wasm_bindgen::prelude::*;

use crate::host::{Browser, Halt, Machine};
use crate::source::runs_here;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "() => void")]
    pub type Listener;
    #[wasm_bindgen(method)]
    pub fn call(this: &Listener);
}

#[wasm_bindgen]
pub struct Session {
    source: Result<Source, Obstacle>,
    /// The code as C++, where only a guess says that it is C. Much C++ looks no different.
    as_cpp: Option<Source>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    report: Report,
    /// The one run, if that was what was asked for.
    tried: Option<SingleRun>,
    /// After AC, a traced run on a sample, once it has been asked for.
    sample_run: Option<SingleRun>,
    /// The learner's try before this one.
    last_round: Round,
    halt: Option<Halt>,
}

/// Why the page does not even begin.
#[derive(Clone, Copy)]
enum Obstacle {
    NoCode,
    TooLarge,
    NoLanguage,
    NeedsCommand(Language),
}

#[wasm_bindgen]
impl Session {
    /// `name` is that of the file that the code came from, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, code: &str, language: &str, is_chosen: bool) -> Self {
        let language = Language::named(language);
        let source_in = |language| {
            let mut source = Source::new(&escape::name(name), code, language);
            if name.is_empty() {
                source.users_name = source.name.replace(".cjs", ".js");
            }
            source
        };
        let source = match language {
            _ if code.trim().is_empty() => Err(Obstacle::NoCode),
            _ if code.len() as u64 > MAX_MIB << 20 => Err(Obstacle::TooLarge),
            None => Err(Obstacle::NoLanguage),
            Some(language) if !runs_here(language) => Err(Obstacle::NeedsCommand(language)),
            Some(language) => Ok(source_in(language)),
        };
        let is_guess = !is_chosen && Language::of_file(name.as_ref()).is_none();
        let as_cpp = (is_guess && language == Some(Language::C)).then(|| source_in(Language::Cpp));
        let as_cpp = as_cpp.map(|mut source| {
            source.notes.insert(0, Note::OnlyAsCpp);
            source
        });
        let report = Report::new(name.to_owned(), language, Plan::default().limits);
        Self {
            source,
            as_cpp,
            state: RefCell::new(State {
                report,
                ..State::default()
            }),
        }
    }

    /// Makes this the round after `earlier`, or after the last before it that looked for mistakes.
    pub fn follow(&self, earlier: &Session) {
        let earlier = earlier.state.borrow();
        let round = earlier.report.round.as_ref();
        self.state.borrow_mut().last_round = round.unwrap_or(&earlier.last_round).clone();
    }

    /// Calls `listener` whenever there is more to show.
    pub async fn judge(&self, machine: Machine, is_brief: bool, listener: Listener) {
        let Ok(source) = &self.source else { return };
        let host = Browser {
            machine,
            is_judging: true,
        };
        let source = match self.as_it_builds(&host, source).await {
            Ok(source) => source,
            Err(halt) => return self.end(Some(halt)),
        };
        let mut report = self.state.borrow().report.clone();
        let on_event = &mut |report: &Report| {
            self.state.borrow_mut().report = report.clone();
            listener.call();
        };
        let plan = Plan {
            is_brief,
            last_round: self.state.borrow().last_round.clone(),
            ..Plan::default()
        };
        let judged =
            engine::judge(&host, Subject::Source(source), &plan, &mut report, on_event).await;
        self.end(judged.err());
    }

    /// Runs it once on `input`, which must be one that `read_input` accepts.
    pub async fn run(&self, machine: Machine, input: &str, listener: Listener) {
        let (Ok(source), Ok(puzzle)) = (&self.source, input.parse::<Puzzle>()) else {
            return;
        };
        let show = &mut |tried: &SingleRun| {
            let mut state = self.state.borrow_mut();
            (state.tried, state.report.phase) = (Some(tried.clone()), Phase::Diagnosing);
            drop(state);
            listener.call();
        };
        match self.run_once(machine, source, &puzzle, show).await {
            Ok(Ok(tried)) => self.state.borrow_mut().tried = Some(tried),
            Ok(Err(refusal)) => {
                let report = &mut self.state.borrow_mut().report;
                report.apply(Event::Read(source.text.as_str().into()));
                report.apply(Event::Refused(refusal));
            }
            Err(halt) => return self.end(Some(halt)),
        }
        self.state.borrow_mut().report.phase = Phase::Done;
    }

    /// Traces a program that has passed, on the sample that has a revisit and unknown cells.
    pub async fn show_why(&self, machine: Machine, listener: Listener) {
        let Ok(source) = &self.source else { return };
        let show = &mut |_: &SingleRun| listener.call();
        let tried = self.run_once(machine, source, &sample(2), show).await;
        let mut state = self.state.borrow_mut();
        match tried {
            Ok(tried) => (state.sample_run, state.halt) = (tried.ok(), None),
            Err(halt) => state.halt = Some(halt),
        }
    }

    /// `show` is given the run before it is traced.
    async fn run_once(
        &self,
        machine: Machine,
        source: &Source,
        puzzle: &Puzzle,
        show: &mut dyn FnMut(&SingleRun),
    ) -> Result<Result<SingleRun, CompileError>, Halt> {
        let host = Browser {
            machine,
            is_judging: false,
        };
        let limits = self.state.borrow().report.limits;
        let subject = Subject::Source(self.as_it_builds(&host, source).await?);
        engine::single_run(&host, subject, puzzle, limits, Some(show)).await
    }

    /// The script keeps its latest build, so the one made here is not made again.
    async fn as_it_builds<'a>(
        &'a self,
        host: &Browser,
        source: &'a Source,
    ) -> Result<&'a Source, Halt> {
        let limits = Plan::default().limits;
        match &self.as_cpp {
            Some(cpp)
                if host.build(source, limits).await?.is_err()
                    && host.build(cpp, limits).await?.is_ok() =>
            {
                Ok(cpp)
            }
            _ => Ok(source),
        }
    }

    fn end(&self, halt: Option<Halt>) {
        let mut state = self.state.borrow_mut();
        if halt.is_some() {
            state.report.apply(Event::Stopped);
        }
        state.halt = halt;
    }
}
