// Downloads and starts a runtime, either because it is needed or ahead of that.

import { download, type Progress } from "./download.ts";
import type { RuntimeName } from "./protocol.ts";
import type { Runtime } from "./runtimes.ts";
import { checkSandbox } from "./sandbox.ts";

export class Starter {
  private readonly starts = new Map<RuntimeName, Promise<void>>();
  private readonly started = new Set<RuntimeName>();
  private readonly prepared = new Set<RuntimeName>();
  /** One at a time, as C and C++ share most of their files. */
  private queue: Promise<unknown> = Promise.resolve();
  private aborter = new AbortController();
  private progress: Parameters<Progress> = [0, 0];
  private listener?: Progress;

  constructor(readonly runtime: Runtime) {}

  /** Tries only once, and reports no failure: `need` will meet the same failure and report it. */
  prepare(name: RuntimeName): void {
    if (this.prepared.has(name)) return;
    this.prepared.add(name);
    this.start(name)
      .then(() => (this.listener ? undefined : this.runtime.warm?.()))
      .catch(() => undefined);
  }

  /** Takes over a start that is under way, so that its progress shows and it can be stopped. */
  async need(name: RuntimeName, listener: Progress, signal: AbortSignal): Promise<void> {
    if (this.started.has(name)) return;
    // A download that the learner has stopped must not begin again by itself.
    this.prepared.add(name);
    const abort = () => {
      this.aborter.abort();
      this.aborter = new AbortController();
    };
    signal.addEventListener("abort", abort);
    this.listener = listener;
    listener(...this.progress);
    try {
      await this.start(name);
    } finally {
      this.listener = undefined;
      signal.removeEventListener("abort", abort);
    }
  }

  private start(name: RuntimeName): Promise<void> {
    const known = this.starts.get(name);
    if (known) return known;
    const { signal } = this.aborter;
    const tell: Progress = (...progress) => {
      this.progress = progress;
      this.listener?.(...progress);
    };
    const start = this.queue.then(async () => {
      await checkSandbox();
      const files = await download(name, tell, signal).finally(() => tell(0, 0));
      await this.runtime.start(files);
      this.started.add(name);
    });
    this.starts.set(name, start);
    this.queue = start.catch(() => this.starts.delete(name));
    return start;
  }
}
