// The browser as the engine's host, for the length of one press of Judge or Run.

import type { Machine } from "../../target/bound/kolo_web.js";
import { precompiledFor } from "../workers/c/flags.ts";
import { Clock } from "./clock.ts";
import { awaited, fetchAhead, fetchNow, stopDownloads } from "./download.ts";
import { Halt, type Job, type Language, type RuntimeName, type Task } from "./protocol.ts";
import { Compiled, Interpreted, Java, type Runtime } from "./runtimes.ts";
import { checkSandbox } from "./sandbox.ts";

const compiled = new Compiled("cpp");
const runtimes: Record<Language, Runtime> = {
  python: new Interpreted("python"),
  javascript: new Interpreted("javascript"),
  java: new Java("java"),
  c: compiled,
  cpp: compiled,
};
/** Settles once every browser that was stopped has let go of its workers. */
let released: Promise<unknown> = Promise.resolve();
/** What has been asked for. A download that has failed, or that the learner has stopped, must not begin again by itself. */
const asked = new Set<RuntimeName>();
const started = new Set<RuntimeName>();
/** The runtimes that the work under way has used. */
const inUse = new Set<RuntimeName>();

const ignore = () => undefined;

function runtimeName(language: Language, text: string): RuntimeName {
  return language === "cpp" ? (precompiledFor(text)?.name ?? "c") : language;
}

/** Fetches and warms what this code will need, if anything. It is cheap to call again, and reports no failure. */
export function prepare(language: string, text: string): void {
  if (!Object.hasOwn(runtimes, language)) return;
  const [runtime, name] = [runtimes[language as Language], runtimeName(language as Language, text)];
  if (asked.has(name)) return;
  asked.add(name);
  const { start, build, later } = RUNTIMES[name];
  const work = async () => {
    await checkSandbox();
    await fetchAhead(start);
    await Promise.all([runtime.start().then(() => (inUse.size ? undefined : runtime.warm?.())), fetchAhead(build)]);
    if (inUse.size === 0) await Promise.all([runtime.rehearse?.(), fetchAhead(later)]);
  };
  work().catch(ignore);
}

export class Browser implements Machine {
  /** The language of the latest build. */
  language = "";
  /** Whether that language's runtime is being started. */
  isStarting = false;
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
      const runtime = await this.load(job);
      return runtime.build(job).catch((error: unknown) => {
        // Offline, C++ can do without a precompiled header. It is only slower.
        if (job.language !== "cpp" || Halt.of(error).halt !== "download") throw error;
        return runtime.build({ ...job, lacksHeader: true });
      });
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
    inUse.clear();
    stopDownloads();
    const timer = setInterval(() => this.runtime?.interrupt(), 250);
    released = Promise.all([released, this.working.finally(() => clearInterval(timer))]);
  }

  /** Once the work is done, fetches what later work may need, which may be done offline. */
  finish(): void {
    if (this.aborter.signal.aborted) return;
    fetchAhead([...inUse].flatMap((name) => RUNTIMES[name].later)).catch(ignore);
    inUse.clear();
  }

  private async load({ language, text }: Job): Promise<Runtime> {
    const [runtime, name] = [runtimes[language], runtimeName(language, text)];
    await checkSandbox();
    this.aborter.signal.throwIfAborted();
    asked.add(name);
    inUse.add(name);
    [this.runtime, this.language] = [runtime, language];
    if (started.has(name)) return runtime;
    this.isStarting = true;
    this.changed();
    // The workers ask for each file when they come to it. Meanwhile the next is on its way.
    fetchNow([...RUNTIMES[name].start, ...RUNTIMES[name].build]).catch(ignore);
    await runtime.start().finally(() => (this.isStarting = false));
    started.add(name);
    this.changed();
    if (awaited.peek().left > 1e6) await runtime.warm?.();
    return runtime;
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
