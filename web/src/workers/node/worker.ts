// JavaScript, by QuickJS. The browser's own engine cannot be held to a memory limit, and a program
// that ran it out of memory would take the page with it. Starting an instance takes longer than most runs, so its
// memory is put back after each.

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";

import { type Built, type Ending, Halt, type Job, type Ran, type Task } from "../../host/protocol.ts";
import { bytesOf } from "../files.ts";
import { Ended, type Interpreter, isStackOverflow, Run } from "../run.ts";
import { serve } from "../serve.ts";
import type { Message } from "./node.ts";

const PAGES_PER_MB = 16;
/** What an instance has before it runs anything. */
const START_MB = 16;
/** The limit of most runs. An instance for it is made ahead. */
const USUAL_MB = 256;
/** In the version that package.json pins, these words lie within the stack, which keeps nothing between runs. */
const STACK = { start: 2 ** 16, end: 5 * 2 ** 18 };

let wasmModule: WebAssembly.Module;
let program: Job;
let execution: Execution | undefined;

/** QuickJS with the stand-in for Node, and no solution yet. */
interface Instance {
  context: QuickJSContext;
  memory: WebAssembly.Memory;
  megabytes: number;
  /** Its memory at that point, without the zeros at the end. */
  fresh: Int32Array;
}

let spare: Instance | undefined;

async function start(megabytes: number): Promise<[QuickJSContext, WebAssembly.Memory]> {
  const wasmMemory = new WebAssembly.Memory({
    initial: START_MB * PAGES_PER_MB,
    maximum: (START_MB + megabytes) * PAGES_PER_MB,
  });
  const quick = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
  return [quick.newContext(), wasmMemory];
}

const kind = (job: Job) => (job.name.endsWith(".mjs") ? "module" : "global");

/** Wraps a script as Node does. The wrapper adds no line, so that line numbers stay true. */
function wrapped(job: Job): string {
  const text = job.text.replace(/^#!/, "//");
  if (kind(job) === "module") return text;
  return `(function (require, module, exports, __dirname, __filename) {${text}\n}).apply({}, koloInside.commonJs)`;
}

function describe(context: QuickJSContext, error: QuickJSHandle): string {
  const thrown = context.dump(error) as { name?: string; message?: string; stack?: string } | null | undefined;
  if (thrown?.message === undefined) return `Uncaught ${JSON.stringify(thrown)}\n`;
  // The frames of the wrapping, and of the stand-in for Node, would only confuse.
  const last = program.text.trimEnd().split("\n").length;
  const lines = [...(thrown.stack ?? "").matchAll(/solution\.\w+:(\d+)/g)].map(([, line]) => Number(line));
  const own = lines.filter((line, index) => line <= last || index === 0);
  const frames = own.map((line) => `    at ${program.name}:${Math.min(line, last)}\n`);
  return `${thrown.name ?? "Error"}: ${thrown.message}\n${frames.join("")}`;
}

async function build(job: Job): Promise<Built> {
  program = job;
  const [context] = await start(USUAL_MB);
  context.runtime.setModuleLoader(() => "");
  const { error } = context.evalCode(wrapped(job), job.name, { compileOnly: true, type: kind(job) });
  return { ok: !error, said: error ? describe(context, error) : "" };
}

class Execution {
  /** What ended the run. The solution could catch an error thrown into QuickJS, so this field decides. */
  private end?: Ended | Halt;

  constructor(
    private readonly context: QuickJSContext,
    private readonly run: Run,
  ) {}

  mustEnd(): boolean {
    if (this.run.isLate) this.end ??= new Ended("time");
    return this.end !== undefined;
  }

  /** Runs the solution, and throws its ending. */
  execute({ input, files }: Task): never {
    const { context } = this;
    this.evaluate(`koloInside.begin(...${JSON.stringify([input, files, Math.random()])})`);
    this.evaluate(wrapped(program), program.name, kind(program));
    do {
      const { error } = context.runtime.executePendingJobs();
      if (error) this.die(error);
    } while (context.dump(this.evaluate("koloInside.tick()")));
    // An error that cannot have been caught, or after which nothing came out, went unhandled.
    const lastError = this.evaluate("koloInside.lastError");
    if (context.typeof(lastError) === "object" && (!program.catches || this.run.isSilent)) this.die(lastError);
    this.evaluate("koloInside.end()");
    throw new Error("process.exit returned");
  }

  hear(message: Message): void {
    // Only the first ending is thrown. An interrupt that comes while an error is being made is lost, so a loop
    // that catches an error in every round might never be stopped.
    if (this.end) return;
    if ("exit" in message) this.end = new Ended({ exit: message.exit & 255 });
    else if ("unsupported" in message) this.end = Halt.unsupported(message.unsupported);
    else {
      try {
        this.run.write(message.fd, message.text);
      } catch (error) {
        this.end = error as Ended;
      }
    }
    if (this.end) throw this.end;
  }

  /** An ES module that exports everything in the Node module of this name. */
  moduleFor(name: string): string {
    const required = `koloInside.require(${JSON.stringify(name)})`;
    const keys = this.context.dump(this.evaluate(`Object.keys(${required})`)) as string[];
    return `const all = ${required}; export default all; export const { ${keys.join(", ")} } = all;`;
  }

  private evaluate(code: string, name = "node", type: "global" | "module" = "global"): QuickJSHandle {
    const result = this.context.evalCode(code, name, { type });
    if (this.end) throw this.end;
    return result.error ? this.die(result.error) : result.value;
  }

  private die(error: QuickJSHandle): never {
    if (this.end) throw this.end;
    const said = describe(this.context, error);
    if (said.includes("Could not find export")) throw Halt.unsupported(/'(.*?)'/.exec(said)?.[1] ?? "import");
    if (/call stack size|stack overflow/.test(said)) this.run.checkOverflow();
    this.run.write(2, said);
    throw new Ended(said.includes("out of memory") ? "memory" : { exit: 1 });
  }
}

async function instanceFor(megabytes: number): Promise<Instance> {
  if (spare?.megabytes === megabytes) {
    const words = new Int32Array(spare.memory.buffer);
    words.set(spare.fresh.subarray(0, STACK.start));
    words.set(spare.fresh.subarray(STACK.end), STACK.end);
    return spare;
  }
  const [context, memory] = await start(megabytes);
  execution = undefined;
  context.runtime.setInterruptHandler(() => execution?.mustEnd() ?? false);
  context.runtime.setModuleLoader((name) => execution?.moduleFor(name) ?? "");
  const tell = context.newFunction("tell", (text) => execution?.hear(JSON.parse(context.getString(text)) as Message));
  context.setProp(context.unwrapResult(context.evalCode("globalThis.outside = {}")), "tell", tell);
  context.unwrapResult(context.evalCode(`${NODE_SCRIPT}; delete globalThis.outside`, "node"));
  const words = new Int32Array(memory.buffer);
  let end = words.length;
  while (words[end - 1] === 0) end--;
  return { context, memory, megabytes, fresh: words.slice(0, end) };
}

async function run(task: Task): Promise<Ran> {
  const instance = await instanceFor(task.megabytes);
  const { context, memory } = instance;
  spare = undefined;
  const run = new Run(task);
  let ending: Ending;
  try {
    ending = (execution = new Execution(context, run)).execute(task);
  } catch (error) {
    if (isStackOverflow(error)) {
      run.checkOverflow();
      run.write(2, "RangeError: Maximum call stack size exceeded\n");
    } else if (!(error instanceof Ended)) throw error;
    ending = error instanceof Ended ? error.ending : { exit: 1 };
    // Memory cannot shrink again, and an overflow leaves the stack's pointer where it was.
    if (error instanceof Ended && memory.buffer.byteLength === START_MB * 2 ** 20) spare = instance;
  }
  const bytes = memory.buffer.byteLength - START_MB * 2 ** 20;
  // With no memory left, QuickJS may fail to make its own out-of-memory error.
  const isFull = typeof ending === "object" && ending.exit !== 0 && bytes > 0.9 * task.megabytes * 2 ** 20;
  return run.finish(isFull ? "memory" : ending, Math.max(bytes, 2 ** 20));
}

const interpreter: Interpreter = {
  async load() {
    wasmModule = await WebAssembly.compile(await bytesOf("quickjs.wasm"));
    spare = await instanceFor(USUAL_MB);
  },
  build,
  run,
};
serve(interpreter);
