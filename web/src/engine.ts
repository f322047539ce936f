// Fetches the judge, which the first view does without.

import { signal } from "@preact/signals";

import init from "../target/bound/kolo_web.js";
import { download, type Progress } from "./host/download.ts";
import { type Files, Halt, type Halted } from "./host/protocol.ts";

export type Cause = Halted["halt"];

let fetching: { files: Promise<Files>; aborter: AbortController } | undefined;
let starting: Promise<unknown> | undefined;
let listener: Progress | undefined;
let isPrepared = false;

/** Nothing of kolo_web.js may be called until this has given no cause. It takes over a download that is under way. */
export async function loadEngine(progress?: Progress, stop?: AbortSignal): Promise<Cause | undefined> {
  listener = progress ?? listener;
  if (!fetching || fetching.aborter.signal.aborted) {
    const aborter = new AbortController();
    fetching = { files: download("engine", (...sizes) => listener?.(...sizes), aborter.signal), aborter };
  }
  const { files, aborter } = fetching;
  const abort = () => aborter.abort();
  if (!starting) stop?.addEventListener("abort", abort);
  try {
    const bytes = (await files)["engine.wasm"];
    await (starting ??= bytes.arrayBuffer().then((module_or_path) => init({ module_or_path })));
    return stop?.aborted ? "stopped" : undefined;
  } catch (error) {
    if (fetching.aborter === aborter) starting = undefined;
    abort();
    return Halt.of(error).halt;
  } finally {
    stop?.removeEventListener("abort", abort);
    if (listener === progress) listener = undefined;
  }
}

/** Tries only once, and reports no failure: whatever needs the judge will meet the same failure and report it. */
export function prepareEngine(): void {
  if (!isPrepared) void loadEngine();
  isPrepared = true;
}

/** Whether a file is waiting for the judge, or why the judge did not come. The frame around the screens shows it. */
export const waitForEngine = signal<{ isWaiting?: boolean; cause?: Cause; again?: () => void }>({});

/** For opening a file. If this is false, the page says why, with a button that calls `again`. */
export async function hasEngine(again: () => void): Promise<boolean> {
  waitForEngine.value = { isWaiting: true };
  const cause = await loadEngine();
  waitForEngine.value = { cause, again };
  if (cause) scrollTo(0, 0);
  return cause === undefined;
}
