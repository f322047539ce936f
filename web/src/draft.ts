// The text of one editor: stored at each change, and put into the history before it can be lost.

import { type Entry, remember } from "./history.ts";
import { keep, recall, type TextField } from "./storage.ts";

/** A text that stays unchanged for this long is worth keeping in the history. */
const REST_MS = 1000;

/** Whether going from `old` to `text` takes away more than a correction would. */
function losesMuch(old: string, text: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end >= Math.max(Math.min(old.length / 2, 20), 3);
}

export class Draft {
  text: string;
  /** What this tab last read or wrote. Anything else in its place is another tab's. */
  private stored: string | null;
  /** The user's last text that stayed unchanged for `REST_MS`, until it is in the history. */
  private rested = "";
  private isOwn: boolean;
  private changedAt = -Infinity;

  /** `stock` are the texts that the page itself offers, the first of them to begin with. */
  constructor(
    private readonly field: TextField,
    stock: string[],
    private readonly about: () => Partial<Entry> = () => ({}),
  ) {
    this.stored = recall(field);
    this.text = this.stored ?? stock[0];
    this.isOwn = !stock.includes(this.text);
  }

  /** Follows a change in the editor. False if the browser would not store it. */
  edited(text: string): boolean {
    if (text === this.text) return true;
    const hasRested = performance.now() - this.changedAt >= REST_MS;
    if (this.isOwn && hasRested) this.rested = this.text;
    const lost = [this.rested, this.isOwn ? this.text : ""].find((old) => losesMuch(old, text));
    if (lost !== undefined) {
      this.archive(lost);
      this.rested = "";
    }
    [this.isOwn, this.changedAt] = [true, performance.now()];
    return this.store(text);
  }

  /** Comes before the editor is given another text. True if the old one has gone into the history. */
  replace(text: string, isOwn: boolean): boolean {
    const isKept = this.isOwn && this.text.trim() !== "" && text !== this.text && this.archive(this.text);
    [this.rested, this.isOwn, this.changedAt] = ["", isOwn || (this.isOwn && text === this.text), -Infinity];
    this.store(text);
    return isKept;
  }

  private archive(text: string, about = this.about()): boolean {
    return remember({ ...about, kind: this.field === "code" ? "code" : "input", text });
  }

  private store(text: string): boolean {
    const found = recall(this.field);
    if (found !== null && found !== this.stored) this.archive(found, {});
    this.text = text;
    const isStored = keep(this.field, text);
    this.stored = isStored ? text : found;
    return isStored;
  }
}
