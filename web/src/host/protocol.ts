// What passes between the engine, the page and the workers. engine/src/host.rs has the other side.

export type Language = "python" | "javascript" | "java" | "c" | "cpp";
/** `iostream` and `everything` are precompiled headers, for the Clang of `c`. */
export type RuntimeName = "python" | "javascript" | "java" | "c" | "iostream" | "everything";

/** A part of a file, packed on its own. `bytes` is its packed size. */
export interface Piece {
  url: string;
  bytes: number;
}

/** The names of each runtime's files, in the order of their use: for its start, for a build, and after the verdict. */
export type Runtimes = Record<RuntimeName, { start: string[]; build: string[]; later: string[] }>;

/** A checked build traps faults. A traced build is of a copy of the program that reports its steps. */
export type Kind = "ordinary" | "checked" | "traced";

/** A node of a syntax tree. Its ends count UTF-16 units. */
export type SyntaxNode = [kind: string, field: string, isNamed: boolean, depth: number, start: number, end: number];

export interface Job {
  language: Language;
  name: string;
  text: string;
  /** Java's main class. */
  class: string;
  wideText: string | null;
  headers: [string, string][];
  prelude: string | null;
  /** Whether the code has a `catch`. */
  catches: boolean;
  kind: Kind;
  /** Whether a checked build will be asked for, if this one works. */
  willCheck: boolean;
  /** Whether the program is to report each line that it reaches. */
  tellsLines?: boolean;
  /** Whether C++ must do without its precompiled header. */
  lacksHeader?: boolean;
}

export interface Built {
  ok: boolean;
  said: string;
  /** The name of the later standard that it needed. */
  newerStandard?: string;
  /** Whether only the original text built, and not its `wideText`. */
  isNarrow?: boolean;
}

export interface Task {
  kind: Kind;
  input: string;
  files: string[];
  milliseconds: number;
  megabytes: number;
  stdoutBytes: number;
  stderrBytes: number;
}

export type Ending = { exit: number } | "segv" | "abort" | "fpe" | "time" | "memory" | "output";

export interface Ran {
  ending: Ending;
  /** Both outputs have a character for each byte. */
  stdout: string;
  stderr: string;
  milliseconds: number;
  bytes: number;
  /** The offsets of the calls that a compiled program died in. It is empty where the browser does not tell them. */
  stack?: number[];
  /** Whether a time-out may be the page's doing. */
  isInDoubt?: boolean;
}

export interface Halted {
  halt: "stopped" | "download" | "stalled" | "forbidden" | "old" | "unsupported" | "broken";
  detail?: string;
}

/** Why the page could not go on. It is never a verdict. */
export class Halt extends Error {
  constructor(readonly why: Halted) {
    super(why.halt);
  }

  static unsupported(detail: string): Halt {
    return new Halt({ halt: "unsupported", detail });
  }

  static of(error: unknown): Halted {
    if (error instanceof Halt) return error.why;
    // By their text, as Emscripten wraps them in errors of its own.
    const text = String(error);
    if (/EvalError|Content Security|\bCSP\b/.test(text)) return { halt: "forbidden" };
    const isOld = /CompileError|WebAssembly is not defined|variable: WebAssembly/.test(text) && !/out of/i.test(text);
    return isOld ? { halt: "old" } : { halt: "broken", detail: text.slice(0, 200) };
  }
}

/** A worker offers `load`, which is called first, and functions of its own. */
export interface Service {
  load(setting: string): Promise<void>;
}

export interface Call {
  name: string;
  values: unknown[];
}

export type Reply = { value: unknown } | { halted: Halted };

/** Sites under one origin share their caches, so each has its own by its path. */
export function cacheName(kind: string, page: string): string {
  return `kolo ${new URL(".", page).pathname} ${kind}`;
}
