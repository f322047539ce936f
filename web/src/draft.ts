// The text of one editor: stored at each change, and put into the history before it can be lost.

import { newId, remember, type Writing } from "./history.ts";
import { t } from "./shell.ts";
import { device, dropUnsaved, keepWork, parse, tab, version1 } from "./storage.ts";

/** A text that stays unchanged for this long is worth keeping in the history. */
const REST_MS = 1000;

interface Saved extends Writing {
  /** Whether the text is the page's or a link's, and so is no loss. */
  isStock?: boolean;
  /** New at each change, so that a tab can tell another tab's change from its own. */
  stamp?: string;
}

export interface Draft {
  field: "code" | "input" | "own-input";
  writing: Saved;
  /** The stamp that this tab last read or stored. */
  seen?: string;
  /** The user's last text that stayed unchanged for `REST_MS`, until it is in the history. */
  rested: string;
  changedAt: number;
  /** What last put a text of the user's into the history. The screen must say so. */
  movedBy?: "replacement" | "tab";
}

function read(field: Draft["field"]): Saved | undefined {
  const saved = parse(device.get(field)) as Saved | undefined;
  return typeof saved?.text === "string" ? saved : undefined;
}

/** `stock` are the texts that the page itself offers, the first of them to begin with. */
export function openDraft(field: Draft["field"], stock: string[]): Draft {
  const text = version1.get(field) ?? stock[0];
  const about = field === "code" ? { file: version1.get("file"), language: version1.get("language") } : {};
  const writing = read(field) ?? { text, ...about, program: "first", isStock: stock.includes(text) };
  const before = tab.get(field);
  const movedBy = before && before !== writing.stamp ? "tab" : undefined;
  return noteStamp({ field, writing, seen: writing.stamp, rested: "", changedAt: -Infinity, movedBy });
}

/** After a reload, the stamp tells whether another tab has replaced the user's text. */
function noteStamp(draft: Draft): Draft {
  tab.set(draft.field, draft.writing.isStock ? "" : (draft.seen ?? ""));
  return draft;
}

const archive = ({ field }: Draft, writing: Writing) => remember(field === "code" ? "code" : "input", writing);
const isLoss = (old: Saved, text: string) => !old.isStock && old.text.trim() !== "" && old.text !== text;

function store(draft: Draft, change: Saved): Draft {
  const [found, writing] = [read(draft.field), { ...change, stamp: newId() }];
  const hasRival = found !== undefined && found.stamp !== draft.seen && isLoss(found, writing.text);
  // Another tab's text stays where it is until the history has room for it.
  const isStored = keepWork(draft.field, JSON.stringify(writing), !hasRival || archive(draft, found));
  if (!isLoss(writing, "")) dropUnsaved(draft.field);
  const seen = isStored ? writing.stamp : draft.seen;
  return noteStamp({ ...draft, writing, seen, movedBy: hasRival ? "tab" : draft.movedBy });
}

/** Whether going from `old` to `text` takes away more than a correction would. */
function losesMuch(old: string, text: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end >= Math.max(Math.min(old.length / 2, 20), 3);
}

/** Follows a change to a part of the text. */
export function edit(draft: Draft, text: string): Draft {
  const own = draft.writing.isStock ? "" : draft.writing.text;
  const rested = own && performance.now() - draft.changedAt >= REST_MS ? own : draft.rested;
  const lost = [rested, own].find((old) => losesMuch(old, text));
  if (lost !== undefined) archive(draft, { ...draft.writing, text: lost });
  const next = { ...draft, rested: lost === undefined ? rested : "", changedAt: performance.now() };
  return store(next, { ...draft.writing, text, isStock: false });
}

export const chooseLanguage = (draft: Draft, language: string) => store(draft, { ...draft.writing, language });

/** Comes before `replace`. It puts the user's text into the history, and asks if the browser will not store it there. */
export function mayReplace(draft: Draft, text: string): boolean {
  return !isLoss(draft.writing, text) || archive(draft, draft.writing) || confirm(t().replace_anyway());
}

/** Starts another program, unless `writing` names its own. */
export function replace(draft: Draft, { text, file, language, program = newId(), isStock }: Saved): Draft {
  const movedBy = isLoss(draft.writing, text) ? "replacement" : undefined;
  // A link to the user's own text leaves it theirs.
  if (text === draft.writing.text && !draft.writing.isStock) isStock = false;
  return store({ ...draft, rested: "", changedAt: -Infinity, movedBy }, { text, file, language, program, isStock });
}

/** Follows a change that the user made in the editor. */
export function follow(draft: Draft, text: string, isNewText: boolean): Draft {
  // A language that is chosen over an empty editor is meant for the code that comes next.
  const language = draft.writing.text.trim() === "" ? draft.writing.language : undefined;
  return isNewText ? replace(draft, { text, language }) : edit(draft, text);
}
