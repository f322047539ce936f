// Fetches the judge, which the first view does without.

import { signal } from "@preact/signals";

import init from "../target/bound/kolo_web.js";
import { fetchNow, gunzipped } from "./host/download.ts";
import { Halt, type Halted } from "./host/protocol.ts";

export type Cause = Halted["halt"];

const FILE = "engine.wasm";
let starting: Promise<unknown> | undefined;

/** Nothing of kolo_web.js may be called until this has given no cause. */
export async function loadEngine(): Promise<Cause | undefined> {
  try {
    await fetchNow([FILE]);
    await (starting ??= gunzipped(FILE).then(async (file) => init({ module_or_path: await file.arrayBuffer() })));
    return undefined;
  } catch (error) {
    starting = undefined;
    return Halt.of(error).halt;
  }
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
