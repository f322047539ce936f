// The WebAssembly that the first view needs, and the language of its words. Whatever imports this waits for the download.

import { computed, signal } from "@preact/signals";

import init, * as shell from "../target/bound/kolo_shell.js";
import { Halt } from "./host/protocol.ts";
import { device, version1 } from "./storage.ts";

try {
  const response = await fetch(SHELL_MODULE).catch(() => undefined);
  if (!response?.ok) throw new Halt({ halt: "download" });
  await init({ module_or_path: response });
} catch (error) {
  // index.html has a hidden paragraph for each cause, as there are no other words yet.
  const cause = `[data-cause=${Halt.of(error).halt}], .retry`;
  for (const part of document.querySelectorAll<HTMLElement>(cause)) part.hidden = false;
  document.querySelector(".retry")?.addEventListener("click", () => location.reload());
  throw error;
}

const language = signal(shell.nearest_language(device.get("lang") ?? version1.get("lang") ?? navigator.language));
const words = computed(() => new shell.Words(language.value));

export { shell };

/** `en` or `ko`. A component that calls this, or `t`, is drawn again in the other language. */
export const tag = () => language.value;
export const t = () => words.value;

export function setLanguage(other: string): void {
  device.set("lang", other);
  language.value = other;
}
