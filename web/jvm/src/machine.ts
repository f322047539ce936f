// A small Java virtual machine, which runs OpenJDK 17's own javac and class library. This file is all that its user
// needs, and docs/internals/web.md is its map. Its state is global, so a worker holds one machine.

import { classPath, Program } from "./classes.ts";
import { isThrowable } from "./exceptions.ts";
import { compile } from "./javac.ts";
import { boot, launch, restart } from "./launcher.ts";
import { Library } from "./library.ts";
import { setLimits } from "./limits.ts";
import type { Streams } from "./natives/streams.ts";
import { hasWaitingThread } from "./natives/threads.ts";
import { invokeVirtual, type JavaObject, textOf } from "./objects.ts";
import { type Ending, endingOf, type Unsupported } from "./stop.ts";

export type { Ending, Program, Streams, Unsupported };

export interface Build {
  /** All that javac printed. */
  said: string;
  /** Nothing, if there are errors. */
  program?: Program;
}

export interface Limits {
  /** Only the program's own code looks at the clock. A loop inside the library must be ended from outside. */
  milliseconds: number;
  /** As `-Xmx`. */
  heapBytes: number;
}

const JAVAC_HEAP_BYTES = 2 ** 29;
const NO_PROGRAM = new Program(new Map());
const NO_STREAMS: Streams = { stdin: new Uint8Array(), files: new Map(), write() {} };
const library = new Library();

/** Must be called first, and once. `archive` is what web/tools/PackLibrary.java writes, or its first part. */
export function loadLibrary(archive: Uint8Array): void {
  library.add(archive);
  Object.assign(classPath, { library, program: NO_PROGRAM });
  setLimits(Infinity, JAVAC_HEAP_BYTES);
  boot();
}

/** The archive in two parts. The work that has been done so far needs only the first. */
export const splitLibrary = () => library.split();

/** The second part must be added before any other work. */
export const addToLibrary = (rest: Uint8Array) => library.add(rest);

/** Compiles the text of a file with this name, such as `Main.java`. */
export function build(name: string, text: string): Build | Unsupported {
  try {
    prepare(NO_PROGRAM, NO_STREAMS);
    const { said, files } = compile(name, text);
    return { said, program: files && new Program(files) };
  } catch (error) {
    const ending = endingFor(error);
    if (typeof ending === "object" && "unsupported" in ending) return ending;
    throw error;
  }
}

/** Each run starts with the program's static fields fresh. */
export function run(program: Program, mainClass: string, streams: Streams, limits: Limits): Ending {
  prepare(program, streams);
  setLimits(limits.milliseconds, limits.heapBytes);
  try {
    return { exit: launch(mainClass, streams) };
  } catch (error) {
    const ending = endingFor(error);
    // The program may have been looping until the waiting thread had done its work.
    return ending === "time" && hasWaitingThread() ? { unsupported: "concurrent threads" } : ending;
  } finally {
    // Lets go of all that the run has made.
    program.reset();
  }
}

function prepare(program: Program, streams: Streams): void {
  classPath.program = program;
  setLimits(Infinity, JAVAC_HEAP_BYTES);
  restart(streams);
}

/** Throws what is the fault of the machine, or of its user's `write`. */
function endingFor(error: unknown): Ending {
  if (isThrowable(error)) throw new Error(textOf(invokeVirtual(error, "toString()Ljava/lang/String;") as JavaObject));
  const ending = endingOf(error);
  if (!ending) throw error;
  return ending;
}
