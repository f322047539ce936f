//! The browser as the engine's host. The script does the work: see `Machine` in `src/host/machine.ts`.

use std::time::Duration;

use kolo::engine::note::{Barrier, Note};
use kolo::engine::run::host::{
    Batch, Build, Ending, Host, Limits, Refusal, Run, Sanitizers, Setting, SyntaxNode, Usage,
};
use kolo::engine::source::language::Language;
use kolo::engine::source::{Source, newer_java};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const MACHINE: &str = "
/** Arguments and results are JSON, of the types in `src/host/protocol.ts`. */
export interface Machine {
  build(job: string): Promise<string>;
  parse(text: string): Promise<string>;
  run(task: string): Promise<string>;
  /** Only calls `work`. A panic in it can be caught nowhere but in the script. */
  attempt(work: () => void): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Machine")]
    pub type Machine;
    #[wasm_bindgen(method, catch)]
    async fn build(this: &Machine, job: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn parse(this: &Machine, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn run(this: &Machine, task: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn attempt(this: &Machine, work: &mut dyn FnMut()) -> Result<(), JsValue>;
}

/// Why the page did not get to the end. None of these is a verdict.
#[derive(Clone, Deserialize)]
#[serde(tag = "halt", content = "detail", rename_all = "lowercase")]
pub enum Halt {
    Stopped,
    Download,
    Stalled,
    /// The site's host has a policy against workers, `eval` or WebAssembly.
    Forbidden,
    /// The browser lacks something that the page needs.
    Old,
    /// Something that a real judge has, and the page does not.
    Unsupported(String),
    Broken(String),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Ordinary,
    Checked,
    Traced,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Built {
    ok: bool,
    said: String,
    newer_standard: Option<String>,
    #[serde(default)]
    is_narrow: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ran {
    ending: Ended,
    stdout: Bytes,
    stderr: Bytes,
    milliseconds: f64,
    bytes: u64,
    #[serde(default)]
    is_in_doubt: bool,
}

/// A character for each byte, which JSON can carry.
#[derive(Default, Deserialize)]
struct Bytes(String);

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ended {
    Exit(i32),
    Segv,
    #[default]
    Abort,
    Fpe,
    Time,
    Memory,
    Output,
}

pub struct Browser {
    pub machine: Machine,
    /// Whether it is for a whole report, and not for one run.
    pub is_judging: bool,
}

/// The script holds the latest build of each kind.
pub struct Program {
    source: Source,
    kind: Kind,
}

impl Browser {
    async fn make(
        &self,
        source: &Source,
        kind: Kind,
    ) -> Result<Result<Build<Program>, Refusal>, Halt> {
        let job = json!({
            "language": source.language.id(),
            "name": source.name,
            "text": source.text,
            "class": source.class,
            "wideText": source.with_wide_types(),
            "headers": source.headers,
            "prelude": source.prelude,
            "catches": source.has_word("catch"),
            "kind": kind,
            "willCheck": self.is_judging && kind == Kind::Ordinary,
        });
        let built: Built = read(self.machine.build(job.to_string()).await)?;
        let (said, source) = (built.said, source.clone());
        if !built.ok {
            if let Some(newer) = newer_java::features(&source, &said).first() {
                let what = format!("{} (Java {})", newer.name, newer.release);
                return Err(Halt::Unsupported(what));
            }
            return Ok(Err(Refusal::Said(said)));
        }
        Ok(Ok(Build {
            program: Program { source, kind },
            warnings: said,
            doubt: built.is_narrow.then_some(Note::NarrowTypes),
            newer_standard: built.newer_standard,
            sanitizers: match kind {
                Kind::Checked => Sanitizers::On,
                _ => Sanitizers::Absent,
            },
        }))
    }
}

impl Host for Browser {
    type Program = Program;
    type Error = Halt;

    async fn build(
        &self,
        source: &Source,
        _: Limits,
    ) -> Result<Result<Build<Program>, Refusal>, Halt> {
        self.make(source, Kind::Ordinary).await
    }

    async fn build_checked(&self, program: &Program) -> Result<Option<Build<Program>>, Halt> {
        match program.source.language.has_undefined_behaviour() {
            true => Ok(self.make(&program.source, Kind::Checked).await?.ok()),
            false => Ok(None),
        }
    }

    fn survives(&self, work: &mut dyn FnMut()) -> bool {
        self.machine.attempt(&mut || work()).is_ok()
    }

    async fn parse(&self, _: Language, text: &str) -> Result<Vec<SyntaxNode>, Halt> {
        let nodes: Vec<(String, String, bool, usize, usize, usize)> =
            read(self.machine.parse(text).await)?;
        let units = text
            .char_indices()
            .flat_map(|(at, c)| std::iter::repeat_n(at, c.len_utf16()));
        let offsets: Vec<usize> = units.collect();
        let byte = |unit: usize| offsets.get(unit).copied().unwrap_or(text.len());
        let node = |(kind, field, is_named, depth, start, end)| SyntaxNode {
            kind,
            field,
            is_named,
            depth,
            bytes: byte(start)..byte(end),
        };
        Ok(nodes.into_iter().map(node).collect())
    }

    async fn build_traced(
        &self,
        _: &Program,
        copy: &Source,
        _: Limits,
    ) -> Result<Option<Program>, Halt> {
        let built = self.make(copy, Kind::Traced).await?;
        Ok(built.ok().map(|build| build.program))
    }

    async fn run(
        &self,
        program: &Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Halt> {
        for (index, input) in batch.inputs.iter().enumerate() {
            let on_trial = batch.setting == Setting::WithFiles;
            let task = json!({
                "kind": program.kind,
                "input": input,
                "files": Vec::from_iter(program.source.supplied_files(on_trial)),
                "milliseconds": batch.limits.cpu.as_millis(),
                "megabytes": batch.limits.megabytes,
                "stdoutBytes": Limits::STDOUT,
                "stderrBytes": if batch.setting == Setting::FullStderr { Limits::STDOUT } else { 10 << 10 },
            });
            let run = match read::<Ran>(self.machine.run(task.to_string()).await) {
                // What the page lacks for a copy costs only the trace.
                Err(Halt::Unsupported(_)) if program.kind == Kind::Traced => {
                    Run::from(Ran::default())
                }
                ran => Run::from(ran?),
            };
            let is_last = (batch.is_last)(index, &run);
            ran(run);
            if is_last {
                break;
            }
        }
        Ok(())
    }
}

impl From<Ran> for Run {
    fn from(ran: Ran) -> Self {
        let bytes = |Bytes(text)| text.chars().map(|byte| byte as u8).collect();
        Self {
            // Each kind of trap has the name that Linux would give it.
            ending: match ran.ending {
                Ended::Exit(code) => Ending::Exit(code),
                Ended::Segv => Ending::Signal(11, Some("SIGSEGV")),
                Ended::Abort => Ending::Signal(6, Some("SIGABRT")),
                Ended::Fpe => Ending::Signal(8, Some("SIGFPE")),
                Ended::Time => Ending::TooMuchCpu,
                Ended::Memory => Ending::TooMuchMemory,
                Ended::Output => Ending::TooMuchOutput,
            },
            stdout: bytes(ran.stdout),
            stderr: bytes(ran.stderr),
            usage: Usage {
                cpu: Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default(),
                bytes: ran.bytes,
            },
            barrier: ran.is_in_doubt.then_some(Barrier::SlowHost),
        }
    }
}

/// The script answers with JSON, and rejects with the JSON of a [`Halt`].
fn read<T: serde::de::DeserializeOwned>(reply: Result<JsValue, JsValue>) -> Result<T, Halt> {
    let text = |value: JsValue| value.as_string().unwrap_or_else(|| format!("{value:?}"));
    match reply.map(text).map_err(text) {
        Ok(json) => serde_json::from_str(&json).map_err(|error| Halt::Broken(error.to_string())),
        Err(json) => Err(serde_json::from_str(&json).unwrap_or(Halt::Broken(json))),
    }
}
