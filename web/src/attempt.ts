// One press of Judge or Run, from the judge's download to the last finding.

import * as engine from "../target/bound/kolo_web.js";
import { type Cause, loadEngine } from "./engine.ts";
import type { Writing } from "./history.ts";
import { stopDownloads } from "./host/download.ts";
import { Browser } from "./host/machine.ts";
import { tag } from "./shell.ts";

export type Work = (session: engine.Session, browser: Browser, changed: () => void) => Promise<void>;

/** The engine tells of every case, far more often than the screen need change. */
const MS_BETWEEN_DRAWINGS = 100;

/** There is one runtime, so new work stops this. */
let atWork: Attempt | undefined;

export class Attempt {
  session?: engine.Session;
  isBusy = false;
  /** Why the judge did not come. */
  cause?: Cause;
  browser?: Browser;
  private aborter = new AbortController();
  private shown?: { tag: string; view: Pick<engine.View, "html" | "status" | "progress" | "verdict"> };
  private timer = 0;

  /** `language` is the one that the code is taken to be in, chosen or not. */
  constructor(
    readonly code: Writing,
    readonly language: string,
    private readonly listener: () => void,
  ) {}

  async start(work: Work): Promise<void> {
    if (this.isBusy) return;
    atWork?.stop();
    [atWork, this.isBusy, this.aborter, this.browser] = [this, true, new AbortController(), undefined];
    const changed = () => void (this.timer ||= window.setTimeout(() => this.tell(), MS_BETWEEN_DRAWINGS));
    this.tell();
    try {
      this.cause = (await loadEngine()) ?? (this.aborter.signal.aborted ? "stopped" : undefined);
      if (this.cause) return;
      const { file = "", text, language } = this.code;
      this.session ??= new engine.Session(file, text, this.language, Boolean(language));
      this.browser = new Browser(changed);
      changed();
      await work(this.session, this.browser, changed);
      this.browser.finish();
    } finally {
      this.isBusy = false;
      this.tell();
    }
  }

  stop(): void {
    if (!this.isBusy || this.aborter.signal.aborted) return;
    this.aborter.abort();
    if (this.browser) this.browser.stop();
    else stopDownloads();
  }

  /** What the engine has to show, once it has come. */
  get view() {
    if (this.session && this.shown?.tag !== tag()) {
      const view = this.session.view(tag());
      const { html, status, progress, verdict } = view;
      view.free();
      this.shown = { tag: tag(), view: { html, status, progress, verdict } };
    }
    return this.shown?.view;
  }

  private tell(): void {
    clearTimeout(this.timer);
    [this.timer, this.shown] = [0, undefined];
    this.listener();
  }
}
