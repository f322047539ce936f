// Earlier code and inputs. Each entry has a key of its own, so that two tabs cannot undo each other's.

import { tag } from "./dom.ts";
import { type Field, forget, historyFields, keep, recall } from "./storage.ts";

/** The most entries of each kind. The History pane states this number too. */
const MOST_ENTRIES = 50;

export interface Entry {
  kind: "code" | "input";
  text: string;
  /** In milliseconds since 1970. */
  time: number;
  file?: string;
  language?: string;
  verdict?: string;
}

function read(field: Field): (Entry & { field: Field })[] {
  try {
    const entry = JSON.parse(recall(field) ?? "") as Entry;
    return typeof entry.text === "string" ? [{ ...entry, field }] : [];
  } catch {
    return [];
  }
}

/** The latest first. */
function entries(kind: Entry["kind"]) {
  const all = historyFields().flatMap(read);
  return all.filter((entry) => entry.kind === kind).sort((a, b) => b.time - a.time);
}

/** False if it could not be stored. A text that is there already moves to the top, with its verdict. */
export function remember(entry: Omit<Entry, "time">): boolean {
  if (entry.text.trim() === "") return true;
  const all = entries(entry.kind);
  const twin = all.find(({ text }) => text === entry.text);
  const time = Math.max(Date.now(), (all.at(0)?.time ?? 0) + 1);
  const field = twin?.field ?? (`history.${time}-${Math.random().toString(36).slice(2, 8)}` as const);
  if (!keep(field, JSON.stringify({ verdict: twin?.verdict, ...entry, time }))) return false;
  for (const old of all.filter((one) => one !== twin).slice(MOST_ENTRIES - 1)) forget(old.field);
  return true;
}

/** Before there was a history, the page kept the one text that a file had replaced. */
export function adoptEarlierCode(): void {
  const text = recall("earlier-code");
  if (text !== null && remember({ kind: "code", text })) forget("earlier-code");
}

/** Versions of one program start alike, so a preview begins at the first line that the version before lacks. */
function preview({ kind, text }: Entry, before?: Entry): string {
  const [lines, old] = [text.trim().split("\n"), new Set(kind === "code" ? before?.text.split("\n") : [])];
  const first = lines.findIndex((line) => !old.has(line));
  const shown = lines.slice(Math.max(first, 0)).map((line) => line.trim());
  return shown.filter(Boolean).join(" / ").slice(0, 200);
}

export function listHistory(list: HTMLElement, kind: Entry["kind"], open: (entry: Entry) => void): void {
  const make = (name: string, textContent = "") => Object.assign(document.createElement(name), { textContent });
  const when = new Intl.DateTimeFormat(tag(), { dateStyle: "medium", timeStyle: "short" });
  const rows = entries(kind).map((entry, index, all) => {
    const [row, button, verdict] = [make("li"), make("button"), make("strong", entry.verdict)];
    verdict.classList.toggle("accepted", entry.verdict === "AC");
    const about = [when.format(entry.time), entry.file].filter(Boolean).join(" · ");
    button.append(verdict, make("span", about), make("code", preview(entry, all.at(index + 1))));
    button.dataset.time = String(entry.time);
    button.onclick = () => open(entry);
    row.append(button);
    return row;
  });
  list.replaceChildren(...(rows.length > 0 ? rows : [make("li", list.dataset.none)]));
}
