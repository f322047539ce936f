// Fetches the judge, which the first view does without.

import init from "../target/bound/kolo_web.js";
import { byId } from "./dom.ts";
import { download } from "./host/download.ts";
import { Halt } from "./host/protocol.ts";

let loading: Promise<unknown> | undefined;
let isPrepared = false;

function load(): Promise<unknown> {
  loading ??= download("engine", () => undefined, new AbortController().signal)
    .then(async (files) => init({ module_or_path: await files["engine.wasm"].arrayBuffer() }))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Tries only once, and reports no failure: `hasEngine` will meet the same failure and report it. */
export function prepareEngine(): void {
  if (!isPrepared) load().catch(() => undefined);
  isPrepared = true;
}

/** Nothing of kolo_web.js may be called until this is true. If it is false, the page says why. */
export async function hasEngine(): Promise<boolean> {
  document.body.classList.add("waiting");
  const cause = await load().then(
    () => undefined,
    (error: unknown) => Halt.of(error).halt,
  );
  document.body.classList.remove("waiting");
  showCause(byId("no-engine"), cause);
  return cause === undefined;
}

/** `place` has a hidden paragraph for each thing that can keep a part of the page from starting. */
export function showCause(place: HTMLElement, cause?: string): void {
  for (const one of place.querySelectorAll<HTMLElement>("[data-cause]")) one.hidden = one.dataset.cause !== cause;
  if (cause) place.scrollIntoView();
}
