// Python, by Pyodide. Starting it takes seconds, so it starts once, and after each run its whole
// memory is put back as it was. That also makes it safe to end a run by throwing through it.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { type Built, type Ending, Halt, type Job, type Ran, type Task } from "../../host/protocol.ts";
import "../files.ts";
import { Ended, type Interpreter, isStackOverflow, Run } from "../run.ts";
import { serve } from "../serve.ts";
import { Disk, type FileSystem, FOLDER } from "./files.ts";
import harness from "./harness.py";

interface Module {
  HEAPU8: Uint8Array;
  _sbrk(more: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

const SIGINT = 2;
const BUILDING: Task = {
  kind: "ordinary",
  input: "",
  files: [],
  milliseconds: 60_000,
  megabytes: 256,
  stdoutBytes: 1e6,
  stderrBytes: 1e5,
};

let module: Module;
let disk: Disk;
/** `restart` restores the memory as Python started, and `rewind` as it was once the solution was compiled. */
let [restart, rewind] = [() => {}, () => {}];
const compiled = { bytes: new Uint8Array() };
let source: [string, string] = ["solution.py", ""];
let current = new Run(BUILDING);
let mostBytes = Infinity;

async function load(): Promise<void> {
  capGrowth();
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", HOME: FOLDER },
  });
  module = (pyodide as unknown as { _module: Module })._module;
  disk = new Disk(pyodide.FS as unknown as FileSystem, {
    stdout: (bytes) => current.write(1, bytes),
    stderr: (bytes) => current.write(2, bytes),
    end: (bytes) => end(new TextDecoder().decode(bytes)),
  });
  disk.reset("", [["kolo_harness.py", harness]]);
  pyodide.runPython("import kolo_harness; kolo_harness.prepare()");
  // Python looks here for a signal every few steps. It need not be shared memory.
  let alarmed: Run | undefined;
  const alarm = {
    get 0() {
      // A run gets one signal, as a second would interrupt the handler of the first.
      if (alarmed === current || !current.isLate) return 0;
      alarmed = current;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(alarm as unknown as Uint8Array);
  restart = snapshot({ bytes: new Uint8Array() });
}

/** Past the limit an allocation fails, and Python raises MemoryError. */
function capGrowth(): void {
  const { prototype } = WebAssembly.Memory;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostBytes) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
}

/** The copy goes into `store`, which is kept because new memory is many times slower to fill. */
function snapshot(store: { bytes: Uint8Array }): () => void {
  const [data, pointer, top] = [module._emscripten_stack_get_end(), module.stackSave(), module._sbrk(0)];
  // Between calls, the stack holds nothing below its pointer.
  const size = data + top - pointer;
  if (store.bytes.length < size) store.bytes = new Uint8Array(size + 2 ** 20);
  const [low, high] = [store.bytes.subarray(0, data), store.bytes.subarray(data, size)];
  low.set(module.HEAPU8.subarray(0, data));
  high.set(module.HEAPU8.subarray(pointer, top));
  return () => {
    module.HEAPU8.set(low);
    module.HEAPU8.set(high, pointer);
    module.stackRestore(pointer);
  };
}

function end(how: string): never {
  const [word, detail] = how.split(" ");
  if (word === "unsupported") throw Halt.unsupported(detail);
  throw new Ended(word === "time" || word === "memory" ? word : { exit: Number(detail) });
}

/** Calls the harness. If it returns, all went well. */
function call(name: string, task: Task): Ran {
  disk.reset(task.input, [source, ...task.files.map((path): [string, string] => [path, task.input])]);
  // The interpreter's own code and stack do not count towards the solution's memory.
  const overhead = module._emscripten_stack_get_base();
  mostBytes = overhead + task.megabytes * 2 ** 20;
  current = new Run(task);
  let ending: Ending;
  try {
    ending = { exit: module._PyRun_SimpleString(module.stringToNewUTF8(`kolo_harness.${name}()`)) ? 1 : 0 };
  } catch (error) {
    if (!(error instanceof Ended) && !isStackOverflow(error)) throw error;
    if (isStackOverflow(error)) current.checkOverflow();
    ending = error instanceof Ended ? error.ending : "segv";
  }
  return current.finish(ending, module._sbrk(0) - overhead);
}

function build(job: Job): Built {
  restart();
  source = [job.name, job.text];
  const { ending, stderr } = call("build", BUILDING);
  const ok = typeof ending === "object" && ending.exit === 0;
  rewind = ok ? snapshot(compiled) : restart;
  const said = new TextDecoder().decode(Uint8Array.from(stderr, (byte) => byte.charCodeAt(0)));
  return { ok, said };
}

const interpreter: Interpreter = { load, build, run: (task) => call("run", task) };
serve(interpreter, () => rewind());
