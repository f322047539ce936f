// Runs inside QuickJS before the solution, and gives it as much of Node as solutions use.
// Asking for any other part of Node ends the run with no verdict.

import { format, inspect } from "./inspect.ts";
import { Buffer, EventEmitter, Interface, Readable, type Writable } from "./streams.ts";

/** What the worker lends. A message is JSON, as a C string would end at a NUL. */
declare const outside: { tell(message: string): void };
export type Message = { fd: number; text: string } | { exit: number } | { unsupported: string };

const host = outside;
const { stringify } = JSON;
const tell = (message: Message) => host.tell(stringify(message));
const unsupported = (what: string) => tell({ unsupported: what }) as never;

const NOT_HERE =
  /^(assert|child_process|cluster|console|constants|crypto|dgram|dns|domain|http|http2|https|module|net|perf_hooks|punycode|querystring|repl|stream|string_decoder|timers|tls|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;

const tasks = new Map<number, { at: number; run: () => void }>();
let [now, lastTask, position, input] = [0, 0, 0, ""];

/** Timers keep their order, and take no time. */
function setTimeout(run: (...values: unknown[]) => void, delay = 0, ...values: unknown[]): number {
  tasks.set(++lastTask, { at: now + delay, run: () => run(...values) });
  return lastTask;
}
const later = (run: () => void) => setTimeout(run);

function take(most = Infinity): string {
  const text = input.slice(position, position + most);
  position += text.length;
  return text;
}

type Path = string | number;
const normal = (path: Path) => `/${path}`.replace(/\/(\.?\/)+/g, "/").replace(/^\/(work\/)?/, "");
const files = new Map<string, string>();
const OUTPUTS: Record<string, number | undefined> = { 1: 1, 2: 2, "/dev/stdout": 1, "/dev/stderr": 2 };

function contents(path: Path): string {
  if (path === 0) return take();
  const text = path === "/dev/stdin" ? input : files.get(normal(path));
  if (text !== undefined) return text;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

function readFileSync(path: Path, options?: string | { encoding?: string }): string | Buffer {
  const isText = typeof options === "object" ? options.encoding : options;
  return isText ? contents(path) : Buffer.from(contents(path));
}

function write(path: Path, data: unknown, before = ""): number {
  if (typeof data !== "string" && !(data instanceof Uint8Array)) {
    throw new TypeError(`The argument must be a string or a Buffer. Received ${inspect(data)}`);
  }
  const [fd, text] = [OUTPUTS[path], typeof data === "string" ? data : Buffer.from(data).toString()];
  if (fd) tell({ fd, text });
  else files.set(normal(path), before + text);
  return text.length;
}

function writable(fd: number) {
  const send = (data: unknown, ...rest: unknown[]) => {
    write(fd, data);
    for (const done of rest) if (typeof done === "function") later(done as () => void);
    return true;
  };
  return Object.assign(new EventEmitter(), { fd, write: send, end: (data = "") => send(data) });
}

/** Reading one of `absent`, which real Node has there, ends the run. Other names are `undefined`. */
function lacking<T extends object>(name: string, absent: RegExp, members: T): T {
  const get = (target: T, key: string | symbol): unknown =>
    typeof key === "string" && !(key in target) && absent.test(key)
      ? unsupported(`${name}.${key}`)
      : Reflect.get(target, key);
  return new Proxy(members, { get });
}

const process = Object.assign(new EventEmitter(), {
  stdin: new Readable(take, later),
  stdout: writable(1),
  stderr: writable(2),
  platform: "linux",
  env: {},
  argv: ["node", "solution.js"],
  exitCode: 0,
  cwd: () => "/scratch",
  nextTick: (run: (...values: unknown[]) => void, ...values: unknown[]) => queueMicrotask(() => run(...values)),
  exit(code?: number): void {
    process.emit("exit");
    tell({ exit: code ?? process.exitCode });
  },
});

const promises = {
  readFile: async (...values: Parameters<typeof readFileSync>) => await Promise.resolve(readFileSync(...values)),
};
const createInterface = (from: Readable | { input: Readable; output?: Writable }, to?: Writable) =>
  from instanceof Readable ? new Interface(from, to) : new Interface(from.input, from.output);
const join = (...parts: string[]) => parts.join("/");

const modules: Record<string, object | undefined> = {
  fs: lacking(
    "fs",
    /^((open|close|[fl]?stat|mkdir|readdir|unlink|rm|access|rename|writeFile|appendFile|read|write)(Sync)?|createWriteStream|constants)$/,
    {
      readFileSync,
      readFile(path: Path, ...rest: unknown[]) {
        const done = rest.pop() as (error: null, data: string | Buffer) => void;
        later(() => done(null, readFileSync(path, rest[0] as string | undefined)));
      },
      readSync(fd: number, into: Uint8Array, offset = 0, length = into.length - offset) {
        const text = fd === 0 ? take(length) : unsupported("fs.readSync");
        into.set(Buffer.from(text), offset);
        return text.length;
      },
      createReadStream(path: Path | null) {
        const unread = [contents(path ?? 0)];
        return new Readable(() => unread.pop() ?? "", later);
      },
      existsSync: (path: string) => path === "/dev/stdin" || files.has(normal(path)),
      writeSync: (fd: number, data: unknown) => write(fd, data),
      writeFileSync: (path: Path, data: unknown) => write(path, data),
      appendFileSync: (path: Path, data: unknown) => write(path, data, files.get(normal(path))),
      promises,
    },
  ),
  "fs/promises": lacking("fs/promises", /^(open|writeFile|stat)$/, promises),
  readline: { createInterface, promises: { createInterface } },
  "readline/promises": { createInterface },
  path: lacking("path", /^(basename|dirname|extname|normalize|parse|relative)$/, { join, resolve: join, sep: "/" }),
  os: lacking("os", /^(type|cpus|tmpdir|homedir|hostname)$/, { EOL: "\n", platform: () => "linux" }),
  util: lacking("util", /^(promisify|types|TextDecoder|TextEncoder|isDeepStrictEqual)$/, {
    format,
    inspect: (value: unknown) => inspect(value),
  }),
  events: Object.assign(EventEmitter, {
    EventEmitter,
    once: (emitter: EventEmitter, event: string) =>
      new Promise((resolve) => emitter.once(event, (...values) => resolve(values))),
  }),
  buffer: { Buffer },
  process: lacking(
    "process",
    /^(hrtime|memoryUsage|uptime|cpuUsage|versions?|pid|arch|chdir|kill|abort|openStdin)$/,
    process,
  ),
};

function require(name: string): object {
  const bare = name.replace(/^node:/, "");
  const found = Object.hasOwn(modules, bare) ? modules[bare] : undefined;
  if (found) return found;
  if (!NOT_HERE.test(bare)) throw new Error(`Cannot find module '${name}'`);
  // Editors add such imports by themselves, so only a call counts.
  return new Proxy(() => unsupported(bare), { get: (_, key) => () => unsupported(`${bare}.${String(key)}`) });
}

const print =
  (fd: number) =>
  (...values: unknown[]) =>
    tell({ fd, text: `${format(...values)}\n` });
const [log, error] = [print(1), print(2)];
const module = { exports: {} };

/** For the worker. */
const inside = {
  begin(text: string, paths: string[], chance: number): void {
    input = text;
    for (const path of paths) files.set(normal(path), text);
    // Every run starts from the same memory, and would otherwise draw the same numbers.
    for (let draws = chance * 2000; draws > 0; draws--) Math.random();
  },
  require,
  commonJs: [Object.assign(require, { main: module }), module, module.exports, "/scratch", "/scratch/solution.js"],
  lastError: undefined as Error | undefined,
  end: () => process.exit(),
  /** Runs the next task, if there is one. */
  tick(): boolean {
    const next = [...tasks].sort(([, a], [, b]) => a.at - b.at).at(0);
    if (!next) return false;
    tasks.delete(next[0]);
    now = next[1].at;
    next[1].run();
    return true;
  },
};

// QuickJS does not say when a promise is rejected with nobody listening, so errors are watched as they are made.
Error.prepareStackTrace = (made, frames) => {
  inside.lastError = made;
  return frames.map((frame) => `    at ${frame.getFileName() ?? ""}:${frame.getLineNumber() ?? 0}`).join("\n");
};

Object.assign(globalThis, {
  global: globalThis,
  process: modules.process,
  Buffer,
  console: lacking("console", /^(table|dir|time|timeEnd|trace|group|groupEnd|count|assert)$/, {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
  }),
  setTimeout,
  setImmediate: later,
  clearTimeout: (task: number) => tasks.delete(task),
  koloInside: inside,
});
for (const name of ["setInterval", "structuredClone", "Intl", "TextDecoder", "TextEncoder", "URL", "fetch"]) {
  Object.defineProperty(globalThis, name, { configurable: true, get: () => unsupported(name) });
}
