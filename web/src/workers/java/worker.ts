// Java, on the virtual machine of web/jvm.

import * as jvm from "kolo-jvm";

import { type Built, Halt, type Job, type Ran, type Task } from "../../host/protocol.ts";
import { bytesOf } from "../files.ts";
import { Ended, type Interpreter, Run } from "../run.ts";
import { serve } from "../serve.ts";
import rehearsal from "./Rehearsal.java";
import { warmJavac } from "./warm.ts";

/** The latest of each kind, as a report goes back and forth between a program and its traced copy. */
const builds = new Map<string, { job: Job; build: jvm.Build }>();
let current: { program: jvm.Program; mainClass: string } | undefined;
let rest: Promise<void> | undefined;
let isWarm = false;

async function load(): Promise<void> {
  jvm.loadLibrary(await bytesOf("classes"));
}

const loadRest = () => (rest ??= bytesOf("classes.rest").then(jvm.addToLibrary));

/** It goes on while the rest of the classes come. */
function warm(): void {
  if (!isWarm) warmJavac();
  isWarm = true;
}

async function rehearse(): Promise<void> {
  await loadRest();
  const made = builds.size === 0 && jvm.build("Rehearsal.java", rehearsal);
  if (!made || "unsupported" in made || !made.program) return;
  const streams = { stdin: new TextEncoder().encode("1 A\n2 B\n"), files: new Map(), write() {} };
  jvm.run(made.program, "Rehearsal", streams, { milliseconds: 5000, heapBytes: 2 ** 26 });
}

async function build(job: Job): Promise<Built> {
  await loadRest();
  const last = builds.get(job.kind);
  const made = last?.job.name === job.name && last.job.text === job.text ? last.build : jvm.build(job.name, job.text);
  if ("unsupported" in made) {
    // What the page lacks for a copy costs only the trace.
    if (job.kind === "traced") return { ok: false, said: "" };
    throw Halt.unsupported(made.unsupported);
  }
  builds.set(job.kind, { job, build: made });
  current = made.program && { program: made.program, mainClass: job.class };
  return { ok: current !== undefined, said: made.said };
}

function run(task: Task): Ran {
  if (!current) throw new Error("nothing has been built");
  const [attempt, stdin] = [new Run(task), new TextEncoder().encode(task.input)];
  const files = new Map(task.files.map((path) => [path, stdin]));
  const limits = { milliseconds: task.milliseconds, heapBytes: task.megabytes * 2 ** 20 };
  // The memory in use is not known. A program that has too much dies of an OutOfMemoryError.
  const bytes = 0;
  try {
    const ending = jvm.run(
      current.program,
      current.mainClass,
      { stdin, files, write: attempt.write.bind(attempt) },
      limits,
    );
    if (typeof ending === "object" && "unsupported" in ending) throw Halt.unsupported(ending.unsupported);
    return attempt.finish(ending, bytes);
  } catch (error) {
    if (error instanceof Ended) return attempt.finish(error.ending, bytes);
    throw error;
  }
}

const interpreter = { load, warm, rehearse, build, run } satisfies Interpreter & Record<string, unknown>;
export type JavaInterpreter = typeof interpreter;
serve(interpreter);
