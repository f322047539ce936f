//! A host that answers from a [`Store`], and builds a program only when a run of it is missing.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use kolo::Puzzle;
use kolo::engine::report::Report;
use kolo::engine::run::host::{
    Batch, Build, Ending, Host, Limits, Refusal, Run, Sanitizers, SyntaxNode, Usage,
};
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use kolo::engine::{self, Plan, SingleRun, Subject};
use pollster::block_on;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::labels::Fixture;
use super::store::Store;
use super::{corpus, fingerprint};
use crate::host::{Error, Machine, Program};

pub struct Cache {
    machine: Machine,
    /// False while a recording is replayed.
    may_run: bool,
    store: RefCell<Store>,
    /// By id, so that two reports on one program share its builds.
    builds: RefCell<HashMap<String, Rc<LazyBuild>>>,
}

pub struct LazyBuild {
    id: String,
    request: Request,
    /// Or what the compiler said, if it failed.
    real: OnceCell<Result<Build<Program>, String>>,
}

enum Request {
    Plain(Source, Limits),
    Checked(Rc<LazyBuild>),
    Traced(Rc<LazyBuild>, Source, Limits),
}

#[derive(Serialize, Deserialize)]
struct SavedRun {
    #[serde(with = "SavedEnding")]
    ending: Ending,
    /// A character for each byte.
    streams: [String; 2],
    cpu: Duration,
    bytes: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending")]
enum SavedEnding {
    Exit(i32),
    Signal(i32, #[serde(deserialize_with = "leak")] SignalName),
    TooMuchCpu,
    Waited,
    TooMuchMemory,
    TooMuchOutput,
}

type SignalName = Option<&'static str>;

fn leak<'de, D: serde::Deserializer<'de>>(from: D) -> Result<SignalName, D::Error> {
    Ok(Option::<String>::deserialize(from)?.map(|name| &*name.leak()))
}

impl SavedRun {
    fn of(run: &Run) -> Self {
        assert_eq!(run.barrier, None, "the host's confinement stopped it");
        let text = |bytes: &Vec<u8>| bytes.iter().copied().map(char::from).collect();
        Self {
            ending: run.ending,
            streams: [&run.stdout, &run.stderr].map(text),
            cpu: run.usage.cpu,
            bytes: run.usage.bytes,
        }
    }

    fn into_run(self) -> Run {
        let [stdout, stderr] = (self.streams).map(|text| text.chars().map(|c| c as u8).collect());
        let (cpu, bytes) = (self.cpu, self.bytes);
        Run {
            ending: self.ending,
            stdout,
            stderr,
            usage: Usage { cpu, bytes },
            barrier: None,
        }
    }
}

impl Cache {
    /// `None` if the program needs a toolchain that is missing.
    pub fn open(fixture: &Fixture, machine: Machine) -> Option<Self> {
        let (store, may_run) = match fixture.recording() {
            // A recording stands for every machine, so it has no machine's fingerprint.
            Some(recording) => (
                Store::open(corpus(&recording), String::new()),
                std::env::var("INSTA_UPDATE").as_deref() == Ok("always"),
            ),
            None => {
                let file = format!("corpus/{}.json.gz", fixture.path);
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
                let fingerprint = fingerprint::of_machine(fixture.language)?;
                (Store::open(path, fingerprint), true)
            }
        };
        Some(Self {
            machine,
            may_run,
            store: store.into(),
            builds: RefCell::default(),
        })
    }

    /// Lets the runs that were made serve again.
    pub fn rewind(&self) {
        self.store.borrow_mut().rewind();
    }

    /// One traced run of a program that is known to build.
    pub fn trace(&self, source: &Source, input: &Puzzle) -> SingleRun {
        self.rewind();
        traced_run(self, source, input).unwrap()
    }

    pub fn judge(&self, source: &Source) -> Report {
        self.rewind();
        let (plan, name) = (Plan::default(), source.users_name.clone());
        let mut report = Report::new(name, Some(source.language), plan.limits);
        let subject = Subject::Source(source);
        let listener = &mut |_: &Report| {};
        block_on(engine::judge(self, subject, &plan, &mut report, listener)).unwrap();
        report
    }

    fn machine(&self) -> &Machine {
        assert!(
            self.may_run,
            "the recording lacks a run, which INSTA_UPDATE=always adds"
        );
        &self.machine
    }

    fn recall<T: Serialize + DeserializeOwned>(&self, question: &str, ask: impl Fn() -> T) -> T {
        let saved = self.store.borrow_mut().next(question);
        saved.unwrap_or_else(|| {
            let answer = ask();
            self.store.borrow_mut().add(question, &answer);
            answer
        })
    }

    fn real<'a>(&self, build: &'a LazyBuild) -> &'a Result<Build<Program>, String> {
        let machine = self.machine();
        build.real.get_or_init(|| match &build.request {
            Request::Plain(source, limits) => {
                let built = block_on(machine.build(source, *limits)).unwrap();
                built.map_err(|refusal| match refusal {
                    Refusal::Said(said) => said,
                    slow => panic!("{slow:?}"),
                })
            }
            Request::Checked(plain) => {
                let built = block_on(machine.build_checked(self.program(plain)));
                built.unwrap().ok_or_else(String::new)
            }
            Request::Traced(plain, copy, limits) => {
                let built = block_on(machine.build_traced(self.program(plain), copy, *limits));
                built.unwrap().map(Build::of).ok_or_else(String::new)
            }
        })
    }

    fn program<'a>(&self, build: &'a LazyBuild) -> &'a Program {
        &self.real(build).as_ref().expect("it built before").program
    }

    fn lazy_build(&self, request: Request) -> Result<Build<Rc<LazyBuild>>, String> {
        let id = match &request {
            Request::Plain(source, limits) => fingerprint::of_build(source, *limits),
            Request::Checked(plain) => format!("{} checked", plain.id),
            Request::Traced(plain, copy, limits) => {
                format!("{} {}", plain.id, fingerprint::of_build(copy, *limits))
            }
        };
        let (mut builds, real) = (self.builds.borrow_mut(), OnceCell::new());
        let build = builds.entry(id.clone());
        let build = build.or_insert_with(|| Rc::new(LazyBuild { id, request, real }));
        let ask = || -> Result<_, String> {
            let real = self.real(build).as_ref()?;
            let (warnings, standard) = (real.warnings.clone(), real.newer_standard.clone());
            Ok((warnings, standard, real.sanitizers == Sanitizers::On))
        };
        let (warnings, newer_standard, has_sanitizers) = self.recall(&build.id, ask)?;
        Ok(Build {
            warnings,
            newer_standard,
            sanitizers: match has_sanitizers {
                true => Sanitizers::On,
                false => Sanitizers::Absent,
            },
            ..Build::of(build.clone())
        })
    }
}

impl Host for Cache {
    type Program = Rc<LazyBuild>;
    type Error = Error;

    const HAS_PROCESSES: bool = Machine::HAS_PROCESSES;

    async fn build(
        &self,
        source: &Source,
        limits: Limits,
    ) -> Result<Result<Build<Self::Program>, Refusal>, Error> {
        let request = Request::Plain(source.clone(), limits);
        Ok(self.lazy_build(request).map_err(Refusal::Said))
    }

    async fn build_checked(
        &self,
        plain: &Self::Program,
    ) -> Result<Option<Build<Self::Program>>, Error> {
        Ok(self.lazy_build(Request::Checked(plain.clone())).ok())
    }

    async fn parse(&self, language: Language, text: &str) -> Result<Vec<SyntaxNode>, Error> {
        self.machine.parse(language, text).await
    }

    async fn build_traced(
        &self,
        plain: &Self::Program,
        copy: &Source,
        limits: Limits,
    ) -> Result<Option<Self::Program>, Error> {
        let build = self.lazy_build(Request::Traced(plain.clone(), copy.clone(), limits));
        Ok(build.ok().map(|build| build.program))
    }

    async fn run(
        &self,
        build: &Self::Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Error> {
        let (id, setting, limits) = (&build.id, batch.setting, batch.limits);
        let question = |input: &str| format!("{id} {setting:?} {limits:?} {input}");
        for (done, input) in batch.inputs.iter().enumerate() {
            let saved = self.store.borrow_mut().next(&question(input));
            let Some(run) = saved.map(SavedRun::into_run) else {
                let rest = Batch {
                    inputs: &batch.inputs[done..],
                    is_last: &|index, run| (batch.is_last)(done + index, run),
                    ..batch
                };
                let mut questions = rest.inputs.iter().map(|input| question(input));
                let keep = &mut |run: Run| {
                    let question = questions.next().unwrap();
                    self.store.borrow_mut().add(&question, &SavedRun::of(&run));
                    ran(run);
                };
                return self.machine().run(self.program(build), rest, keep).await;
            };
            let is_last = (batch.is_last)(done, &run);
            ran(run);
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// A panic is to fail the test.
    fn survives(&self, work: &mut dyn FnMut()) -> bool {
        work();
        true
    }

    fn warm_up(&self, build: &Self::Program) -> bool {
        let start = || self.machine().warm_up(self.program(build));
        self.recall(&format!("{} warm", build.id), start)
    }

    async fn run_warm(
        &self,
        build: &Self::Program,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Run>, Error> {
        let run = || {
            let run = block_on(self.machine().run_warm(self.program(build), input, limits));
            run.unwrap().as_ref().map(SavedRun::of)
        };
        let question = format!("{} warm {limits:?} {input}", build.id);
        Ok(self.recall(&question, run).map(SavedRun::into_run))
    }
}

/// `None` if the source does not build.
pub fn traced_run(
    host: &impl Host<Error = Error>,
    source: &Source,
    input: &Puzzle,
) -> Option<SingleRun> {
    let limits = Limits::default().allowing_for(source.language);
    let (subject, on_plain_run) = (Subject::Source(source), &mut |_: &SingleRun| {});
    let run = engine::single_run(host, subject, input, limits, Some(on_plain_run));
    block_on(run).unwrap().ok()
}
