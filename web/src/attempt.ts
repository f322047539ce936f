// One press of Judge or Run, from the judge's download to the last finding.

import * as engine from "../target/bound/kolo_web.js";
import { type Cause, loadEngine } from "./engine.ts";
import type { Writing } from "./history.ts";
import { Browser } from "./host/machine.ts";
import { shell, t, tag } from "./shell.ts";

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
  private browser?: Browser;
  private aborter = new AbortController();
  private download?: { bytes: number; total: number };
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
    [atWork, this.isBusy, this.aborter] = [this, true, new AbortController()];
    const changed = () => void (this.timer ||= window.setTimeout(() => this.tell(), MS_BETWEEN_DRAWINGS));
    const progress = (bytes: number, total: number) => {
      this.download = { bytes, total };
      changed();
    };
    this.tell();
    try {
      this.cause = await loadEngine(progress, this.aborter.signal);
      this.download = undefined;
      if (this.cause) return;
      const { file = "", text, language } = this.code;
      this.session ??= new engine.Session(file, text, this.language, Boolean(language));
      this.browser = new Browser(changed);
      changed();
      await work(this.session, this.browser, changed);
    } finally {
      this.isBusy = false;
      this.tell();
    }
  }

  stop(): void {
    this.aborter.abort();
    this.browser?.stop();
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

  /** What is being done, and the share of it that is done, if that is known. */
  get progress(): { doing: string; share?: number } {
    const [loading, view] = [this.browser?.loading, this.view];
    const { bytes = 0, total = 0 } = loading ?? this.download ?? {};
    const share = bytes < total ? bytes / total : view?.progress;
    if (loading) return { doing: shell.downloading_label(tag(), loading.language, bytes, total), share };
    return { doing: view?.status ?? t().getting_the_judge(), share };
  }

  private tell(): void {
    clearTimeout(this.timer);
    [this.timer, this.shown] = [0, undefined];
    this.listener();
  }
}
