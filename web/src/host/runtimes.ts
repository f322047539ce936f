// Each language's workers, and how to bring one back after it had to be ended.

import type { Compiler } from "../workers/c/compiler.ts";
import type { Runner } from "../workers/c/runner.ts";
import type { JavaInterpreter } from "../workers/java/worker.ts";
import type { SourceParser } from "../workers/parser.ts";
import type { Interpreter } from "../workers/run.ts";
import {
  type Built,
  Halt,
  type Job,
  type Kind,
  type Ran,
  type Service,
  type SyntaxNode,
  type Task,
} from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

export interface Runtime {
  start(): Promise<unknown>;
  /** Does ahead what would make any first build slow. It needs only the files of the start. */
  warm?(): Promise<void>;
  /** Does ahead what most solutions need as well. It is worth doing only while nobody waits. */
  rehearse?(): Promise<void>;
  build(job: Job): Promise<Built>;
  parse(text: string): Promise<SyntaxNode[]>;
  run(task: Task): Promise<Ran>;
  /** Ends whichever workers are at work. */
  interrupt(): void;
}

/** A worker that is started afresh whenever it is needed and gone. */
class Slot<T extends Service> {
  private current?: Sandbox<T>;

  /** The worker's `load` is given `setting`. */
  constructor(
    private readonly script: string,
    protected setting = "",
  ) {}

  async get(): Promise<Sandbox<T>> {
    if (!this.current || this.current.ended) this.current = new Sandbox(this.script, this.setting);
    const worker = this.current;
    await worker.ready;
    return worker;
  }

  interrupt(): void {
    if (this.current?.busy) this.current.end();
  }
}

/** Ends a worker from outside, for a program that is stuck where the worker cannot look at its own clock. */
async function withWatchdog(worker: { end(): void }, task: Task, run: Promise<Ran>): Promise<Ran> {
  let timer = 0;
  const late = new Promise<Ran>((expire) => {
    timer = window.setTimeout(() => {
      expire({ ending: "time", stdout: "", stderr: "", milliseconds: task.milliseconds, bytes: 0 });
      worker.end();
    }, task.milliseconds + 1500);
  });
  return Promise.race([run, late]).finally(() => clearTimeout(timer));
}

class Parsing {
  protected readonly parser: Slot<SourceParser>;

  constructor(grammar: string) {
    this.parser = new Slot("parser.js", grammar);
  }

  async parse(text: string): Promise<SyntaxNode[]> {
    return (await this.parser.get()).call("parse", text);
  }
}

/** Python, JavaScript and Java, where one worker does it all, and holds one program at a time. */
export class Interpreted extends Parsing implements Runtime {
  protected readonly slot: Slot<Interpreter>;
  private readonly jobs = new Map<Kind, Job>();
  private last?: { job: Job; worker: Sandbox<Interpreter> };

  constructor(language: string) {
    super(language);
    this.slot = new Slot(`${language}.js`);
  }

  start(): Promise<unknown> {
    return this.slot.get();
  }

  async build(job: Job): Promise<Built> {
    const worker = await this.slot.get();
    this.jobs.set(job.kind, job);
    this.last = { job, worker };
    return worker.call("build", job);
  }

  async run(task: Task): Promise<Ran> {
    const job = this.jobs.get(task.kind);
    if (job && (this.last?.job !== job || this.last.worker.ended)) await this.build(job);
    const worker = await this.slot.get();
    return withWatchdog(worker, task, worker.call("run", task));
  }

  interrupt(): void {
    this.slot.interrupt();
    this.parser.interrupt();
  }
}

export class Java extends Interpreted {
  async warm(): Promise<void> {
    await ((await this.slot.get()) as Sandbox<JavaInterpreter>).call("warm");
  }

  async rehearse(): Promise<void> {
    await ((await this.slot.get()) as Sandbox<JavaInterpreter>).call("rehearse");
  }
}

/** It starts with the lean Clang, which traps on coming to a function that was left out. */
class Clang extends Slot<Compiler> {
  async use<T>(work: (compiler: Sandbox<Compiler>) => Promise<T>): Promise<T> {
    const wasWhole = this.setting === "whole";
    try {
      return await work(await this.get());
    } catch (error) {
      if (wasWhole || Halt.of(error).halt !== "broken") throw error;
      this.setting = "whole";
      return this.use(work);
    }
  }
}

interface Program {
  job: Job;
  made: ReturnType<Compiler["build"]>;
  /** The worker that has loaded this program. */
  runner?: Sandbox<Runner>;
}

/** A second Clang takes a core and some hundred MB, which a phone may not have to spare. */
const HAS_ROOM =
  navigator.hardwareConcurrency > 1 &&
  ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) >= 4 &&
  !matchMedia("(pointer: coarse)").matches;

/** C and C++. The compiler has a worker of its own, as it is slow to start again. */
export class Compiled extends Parsing implements Runtime {
  private readonly compiler = new Clang("compiler.js");
  /** Makes the checked build of C++ beside the ordinary one. */
  private readonly helper = new Clang("compiler.js");
  private readonly runner = new Slot<Runner>("runner.js");
  /** The latest program of each kind of build. */
  private readonly programs = new Map<Kind, Program>();

  start(): Promise<unknown> {
    return Promise.all([this.compiler.get(), this.runner.get()]);
  }

  warm(): Promise<void> {
    return this.compiler.use((compiler) => compiler.call("warm"));
  }

  async build(job: Job): Promise<Built> {
    const { made } = this.begin(job, this.compiler);
    if (job.willCheck && job.language === "cpp" && HAS_ROOM) {
      this.begin({ ...job, kind: "checked", willCheck: false }, this.helper);
    }
    return (await made).built;
  }

  private begin(job: Job, clang: Clang): Program {
    const text = (one: Job) => JSON.stringify({ ...one, willCheck: false });
    const last = this.programs.get(job.kind);
    if (last && text(last.job) === text(job)) return last;
    const made = clang.use((compiler) => compiler.call("build", job));
    const program = { job, made };
    this.programs.set(job.kind, program);
    // A build that was stopped is forgotten, so that it is made again.
    made.catch(() => this.programs.get(job.kind) === program && this.programs.delete(job.kind));
    return program;
  }

  async run(task: Task): Promise<Ran> {
    const [program, runner] = [this.programs.get(task.kind), await this.runner.get()];
    if (!program) throw new Error("nothing has been built");
    const { code } = await program.made;
    if (program.runner !== runner) await runner.call("install", program.job, code);
    program.runner = runner;
    const ran = await withWatchdog(runner, task, runner.call("run", task));
    if (task.kind !== "checked" || !ran.stack || program.job.tellsLines) return ran;
    const { stack } = ran;
    if (stack.length === 0) {
      // WebKit's stacks have no offsets. This build is slower to make, so it waits until there is a fault to place.
      this.begin({ ...program.job, tellsLines: true }, this.compiler);
      return this.run(task);
    }
    const places = await this.compiler.use((compiler) => compiler.call("locate", code, stack));
    return { ...ran, stderr: ran.stderr + places };
  }

  interrupt(): void {
    for (const slot of [this.compiler, this.helper, this.runner, this.parser]) slot.interrupt();
  }
}
