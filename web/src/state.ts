// A screen is one `State`, functions that change it, and one function that draws it.

import { effect, type Signal, signal } from "@preact/signals";

import type { Store } from "./storage.ts";

export class State<T extends object> {
  private readonly signal: Signal<T>;

  constructor(initial: T) {
    this.signal = signal(initial);
  }

  /** A component that reads this is drawn again after each change. */
  get now(): T {
    return this.signal.value;
  }

  /** An empty change only draws again, as is needed when an object inside the state has changed. */
  set(change: Partial<T>): void {
    this.signal.value = { ...this.signal.peek(), ...change };
  }

  /** Takes `fields` from `store`, and writes them there whenever they change. */
  keptIn(store: Store, name: string, fields: (keyof T & string)[]): this {
    const pick = (all: Partial<T>) => {
      const fitting = fields.filter((field) => typeof all[field] === typeof this.now[field]);
      return Object.fromEntries(fitting.map((field) => [field, all[field]])) as Partial<T>;
    };
    this.set(pick(store.object(name) ?? {}));
    let written = JSON.stringify(pick(this.now));
    effect(() => {
      const json = JSON.stringify(pick(this.now));
      if (json !== written) store.set(name, json);
      written = json;
    });
    return this;
  }
}
