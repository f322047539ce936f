// Judged rounds, and earlier code and inputs. Each entry has a key of its own, so that two tabs cannot undo each other's.

import { signal } from "@preact/signals";

import { device, dropUnsaved, keepWork, parse, unsaved, version1 } from "./storage.ts";

/** Rounds, other code and inputs each have so many entries, and never push each other out. `history_lead` states it. */
const MOST_ENTRIES = 50;

/** What an editor holds. */
export interface Writing {
  text: string;
  /** The name of the file that the code came from. */
  file?: string;
  /** The language that the user chose. Without one, kolo tells it from the code. */
  language?: string;
  /** An id that all versions of one program share. */
  program?: string;
}

export interface Entry extends Writing {
  kind: "code" | "input";
  /** In milliseconds since 1970, or 0 if it is not known. */
  time: number;
  verdict?: string;
  /** From 1, within its program. */
  round?: number;
}

type Stored = Entry & { field: string };

/** Changes whenever the history does, in any tab. */
const revision = signal(0);
addEventListener("storage", () => revision.value++);

export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
const isHistory = (field: string) => field.startsWith("history.");
const latestFirst = (a: Entry, b: Entry) => b.time - a.time;

function read(field: string, json?: string): Stored[] {
  const entry = parse(json) as Entry | undefined;
  return typeof entry?.text === "string" && Number.isFinite(entry.time) ? [{ ...entry, field }] : [];
}

function ownEntries(kind: Entry["kind"]): Stored[] {
  const fields = [...new Set([...device.fields(), ...unsaved.value.keys()])].filter(isHistory);
  const all = fields.flatMap((field) => read(field, unsaved.value.get(field) ?? device.get(field)));
  return all.filter((entry) => entry.kind === kind).sort(latestFirst);
}

/** The latest first. A component that calls this is drawn again when they change. */
export function entries(kind: Entry["kind"]): Entry[] {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions
  revision.value;
  const fields = version1.fields().filter(isHistory);
  const earlier: Entry[] = fields.flatMap((field) => read(field, version1.get(field)));
  // Before there was a history, the page kept the one text that a file had replaced.
  const text = version1.get("earlier-code");
  if (text) earlier.push({ kind: "code", text, time: 0 });
  return [...ownEntries(kind), ...earlier.filter((entry) => entry.kind === kind)].sort(latestFirst);
}

/** Writes `entry` as the latest, and drops the oldest of its sort. False if the browser would not store it. */
function write(entry: Omit<Entry, "time">, field = `history.${newId()}`): boolean {
  const all = ownEntries(entry.kind);
  const time = Math.max(Date.now(), (all.at(0)?.time ?? 0) + 1);
  const isStored = keepWork(field, JSON.stringify({ ...entry, time }));
  const rivals = all.filter((one) => one.field !== field && !one.verdict === !entry.verdict);
  for (const old of isStored ? rivals.slice(MOST_ENTRIES - 1) : []) {
    device.remove(old.field);
    dropUnsaved(old.field);
  }
  revision.value++;
  return isStored;
}

/** Keeps a text that is about to be lost. False if the browser would not store it. */
export function remember(kind: Entry["kind"], { text, file, language, program }: Writing): boolean {
  if (text.trim() === "") return true;
  const twins = ownEntries(kind).filter((one) => one.text === text);
  if (twins.some((twin) => twin.verdict && !unsaved.value.has(twin.field))) return true;
  return write({ kind, text, file, language, program }, twins.find((twin) => !twin.verdict)?.field);
}

/** Gives a function that records the verdict of one press of Judge, and corrects the record if the verdict changes. */
export function roundRecorder({ text, file, language, program }: Writing): (verdict: string) => void {
  let mine: { field: string; round?: number; verdict?: string } | undefined;
  return (verdict) => {
    if (verdict === mine?.verdict) return;
    if (!mine) {
      const last = ownEntries("code").find((one) => one.verdict && one.program === program);
      // The same code with the same verdict is the same round.
      const isRepeat = last?.text === text && last.verdict === verdict;
      mine = isRepeat ? last : { field: `history.${newId()}`, round: (last?.round ?? 0) + 1 };
    }
    mine.verdict = verdict;
    write({ kind: "code", text, file, language, program, round: mine.round, verdict }, mine.field);
  };
}
