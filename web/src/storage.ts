// What the page keeps in the browser. Each field has a key of its own, so that a second tab that
// changes one field does not put back an old copy of another.

import { signal } from "@preact/signals";

/** The keys that start with one prefix. Any use of a browser's storage throws if it is turned off. */
export class Store {
  constructor(
    private readonly kind: "localStorage" | "sessionStorage",
    private readonly prefix: string,
  ) {}

  get(field: string): string | undefined {
    return this.attempt((storage) => storage.getItem(this.prefix + field)) ?? undefined;
  }

  object(field: string): object | undefined {
    return parse(this.get(field));
  }

  /** False if storage is turned off, or full. */
  set(field: string, value: string): boolean {
    return this.attempt((storage) => (storage.setItem(this.prefix + field, value), true)) ?? false;
  }

  remove(field: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + field));
  }

  fields(): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  private attempt<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(window[this.kind]);
    } catch {
      return undefined;
    }
  }
}

export function parse(json = ""): object | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Sites under one origin share the browser's storage, so the prefix has this site's path. */
const SITE = `kolo.2 ${new URL(".", location.href).pathname} `;

export const device = new Store("localStorage", SITE);
export const tab = new Store("sessionStorage", SITE);
/** What earlier releases stored, for a whole origin. Nothing says which site it came from, so each site reads it. */
export const version1 = new Store("localStorage", "kolo.1.");

/** The user's work that the browser would not store, by field. It lasts as long as this tab. */
export const unsaved = signal<ReadonlyMap<string, string>>(new Map());

/** Stores the user's work, or else holds it in `unsaved` and returns false. */
export function keepWork(field: string, value: string, mayStore = true): boolean {
  const isStored = mayStore && device.set(field, value);
  if (isStored) dropUnsaved(field);
  else unsaved.value = new Map(unsaved.value).set(field, value);
  return isStored;
}

export function dropUnsaved(field: string): void {
  if (unsaved.value.has(field)) unsaved.value = new Map([...unsaved.value].filter(([other]) => other !== field));
}

addEventListener("beforeunload", (event) => {
  if (unsaved.value.size > 0) event.preventDefault();
});

let hasAsked = false;

/** A browser may delete a site's storage by itself. This asks it not to, which it may refuse. */
export function askToPersist(): void {
  // Plain HTTP has no such request.
  if (!hasAsked && "storage" in navigator) navigator.storage.persist().catch(() => undefined);
  hasAsked = true;
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === `${SITE}cleared` && newValue) startAfresh();
});

/** Deletes all that this site has stored but its language and theme, and empties its editors in every tab. */
export function clearWork(): void {
  for (const store of [device, version1]) {
    for (const field of store.fields()) if (field !== "lang" && field !== "theme") store.remove(field);
  }
  // The other tabs hear of this change.
  device.set("cleared", "now");
  device.remove("cleared");
  startAfresh();
}

function startAfresh(): void {
  for (const field of tab.fields()) tab.remove(field);
  unsaved.value = new Map();
  history.replaceState(null, "", "#home");
  location.reload();
}
