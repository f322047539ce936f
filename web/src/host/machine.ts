// The browser as the engine's host, for the length of one press of Judge or Run.

import type { Machine } from "../../target/bound/kolo_web.js";
import { precompiledFor } from "../workers/c/flags.ts";
import { Clock } from "./clock.ts";
import { Halt, type Job, type Language, type RuntimeName, type Task } from "./protocol.ts";
import { Compiled, Interpreted, Java, type Runtime } from "./runtimes.ts";
import { Starter } from "./starter.ts";

const compiled = new Starter(new Compiled());
const starters: Record<Language, Starter> = {
  python: new Starter(new Interpreted()),
  javascript: new Starter(new Interpreted()),
  java: new Starter(new Java()),
  c: compiled,
  cpp: compiled,
};
/** Settles once every browser that was stopped has let go of its workers. */
let released: Promise<unknown> = Promise.resolve();

function runtimeName(language: Language, text: string): RuntimeName {
  return language === "cpp" ? (precompiledFor(text)?.name ?? "c") : language;
}

/** Fetches and warms what this code will need, if anything. It is cheap to call again, and never fails. */
export function prepare(language: string, text: string): void {
  if (!Object.hasOwn(starters, language)) return;
  starters[language as Language].prepare(runtimeName(language as Language, text));
}

/** A runtime's download. Once `bytes` is `total`, the runtime is starting. */
export interface Loading {
  language: Language;
  bytes: number;
  total: number;
}

export class Browser implements Machine {
  loading?: Loading;
  private runtime?: Runtime;
  private readonly turn = released;
  private readonly aborter = new AbortController();
  private working: Promise<unknown> = Promise.resolve();
  private readonly clock = new Clock();
  private abandon?: () => void;

  constructor(private readonly changed: () => void) {}

  build(json: string): Promise<string> {
    return this.answer(async () => {
      const job = JSON.parse(json) as Job;
      await this.turn;
      return (await this.load(job)).build(job);
    });
  }

  parse(text: string): Promise<string> {
    return this.answer(async () => (await this.runtime?.parse(text)) ?? []);
  }

  run(json: string): Promise<string> {
    return this.answer(async () => {
      const [task, runtime] = [JSON.parse(json) as Task, this.runtime];
      if (!runtime) throw new Error("nothing has been built");
      return this.clock.time(task, runtime, this.aborter.signal);
    });
  }

  attempt(work: () => void): void {
    work();
  }

  /** The engine is told at once. A worker gets a moment to finish, as starting one again is slow. */
  stop(): void {
    if (this.aborter.signal.aborted) return;
    this.aborter.abort();
    this.abandon?.();
    const timer = setInterval(() => this.runtime?.interrupt(), 250);
    released = Promise.all([released, this.working.finally(() => clearInterval(timer))]);
  }

  private async load(job: Job): Promise<Runtime> {
    const { language } = job;
    const { signal } = this.aborter;
    signal.throwIfAborted();
    const starter = starters[language];
    this.runtime = starter.runtime;
    const tell = (bytes: number, total: number) => {
      this.loading = { language, bytes, total };
      this.changed();
    };
    try {
      await starter.need(runtimeName(language, job.text), tell, signal).catch((error: unknown) => {
        // Offline, C++ can do without a precompiled header. It is only slower.
        if (language !== "cpp" || Halt.of(error).halt !== "download") throw error;
        return starter.need("c", tell, signal);
      });
      return this.runtime;
    } finally {
      if (this.loading) {
        this.loading = undefined;
        this.changed();
      }
    }
  }

  /** The engine takes JSON, also for a failure. */
  private answer(work: () => Promise<unknown>): Promise<string> {
    return new Promise((resolve, reject) => {
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors
      const fail = (error: unknown) => reject(JSON.stringify(Halt.of(error)));
      this.abandon = () => fail(new Halt({ halt: "stopped" }));
      if (this.aborter.signal.aborted) return this.abandon();
      this.working = work().then((value) => resolve(JSON.stringify(value)), fail);
    });
  }
}
