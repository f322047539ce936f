// What the screens say and show of the work that is kept.

import type { Draft } from "./draft.ts";
import { entries, type Entry } from "./history.ts";
import { t, tag } from "./shell.ts";
import { clearWork, unsaved } from "./storage.ts";

/** Versions of one program start alike, so a preview begins at the first line that the version before lacks. */
function preview({ kind, text }: Entry, before?: Entry): string {
  const [lines, old] = [text.trim().split("\n"), new Set(kind === "code" ? before?.text.split("\n") : [])];
  const first = lines.findIndex((line) => !old.has(line));
  const shown = lines.slice(Math.max(first, 0)).map((line) => line.trim());
  return shown.filter(Boolean).join(" / ").slice(0, 200);
}

export function HistoryList({ id, kind, open }: { id: string; kind: Entry["kind"]; open: (entry: Entry) => void }) {
  const when = new Intl.DateTimeFormat(tag(), { dateStyle: "medium", timeStyle: "short" });
  const about = ({ round, time, file }: Entry) => [round && t().round_label(round), time && when.format(time), file];
  const all = entries(kind);
  return (
    <ul id={id} class="history">
      {all.length === 0 && <li>{t().none_yet()}</li>}
      {all.map((entry, index) => (
        <li>
          <button type="button" data-time={entry.time} onClick={() => open(entry)}>
            <strong class={entry.verdict === "AC" ? "accepted" : ""}>{entry.verdict}</strong>
            <span>{about(entry).filter(Boolean).join(" · ")}</span>
            <code>{preview(entry, all.at(index + 1))}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}

export const Unsaved = () => (unsaved.value.size > 0 ? <span class="unsaved">{t().not_saved()}</span> : null);

/** Says where a replaced text went, and warns when work could not be stored. */
export function Notice({ id, draft, remark }: { id: string; draft: Draft; remark?: string }) {
  const place = draft.field === "input" ? t().earlier_inputs() : t().history_pane();
  const moved = draft.movedBy && (draft.movedBy === "tab" ? t().changed_elsewhere(place) : t().text_is_kept(place));
  return (
    <p id={id} class="notice" role="status">
      {[remark, moved].filter(Boolean).join(" ") || null}
      <Unsaved />
    </p>
  );
}

export function ClearButton() {
  return (
    <button type="button" class="clear" onClick={() => confirm(t().clear_question()) && clearWork()}>
      {t().clear_work()}
    </button>
  );
}
