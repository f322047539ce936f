// What came of Judge or Run, and what the editor marks for it.

import type { Moment } from "../../../assets/page/player.js";
import type { Mark } from "../editor.tsx";
import { afterDrawing, clicked, Html, Trouble } from "../parts.tsx";
import { t } from "../shell.ts";
import { codeEditor, isWide, judge, languageOf, type Result, run, showPane, state } from "../workspace.ts";

export function isStale({ attempt }: Result): boolean {
  const { writing } = state.now.code;
  return attempt.code.text !== writing.text || attempt.language !== languageOf(writing);
}

/** The lines of a report's first finding. A line that is shown twice has both labels. */
export function marksIn(html: string): Mark[] {
  const finding = new DOMParser().parseFromString(html, "text/html").querySelector(".finding");
  const shown = [...(finding?.querySelectorAll<HTMLElement>("[data-line]") ?? [])];
  return [...new Set(shown.map(({ dataset }) => dataset.line))].map((line) => {
    const same = shown.filter(({ dataset }) => dataset.line === line);
    const isWrong = shown.length === 1 || same.some((one) => one.matches(".wrong"));
    const labels = same.flatMap((one) => one.querySelector(".why")?.textContent.trim() ?? []);
    return { line: Number(line), style: isWrong ? "marked wrong" : "marked", label: labels.join("\n") };
  });
}

/** Opened on a phone, the player would cover the report. With no fault to open on, it would seem to blame line 1. */
function openPlayer(report: HTMLElement): void {
  const watch = report.querySelector<HTMLDetailsElement>(".watch:has(.run)");
  if (watch) watch.open = isWide.matches && (!report.querySelector("[data-id]") || !!watch.querySelector(".fault"));
}

export function ResultView({ slot }: { slot: "result" | "tried" }) {
  const result = state.now[slot];
  const update = (change: Partial<Result>) =>
    state.now[slot] && state.set({ [slot]: { ...state.now[slot], ...change } });
  const again = slot === "result" ? judge : run;
  const onClick = (event: Event) => {
    if (clicked(event, ".retry")) again();
    if (clicked(event, ".why-it-works")) void result?.attempt.start((session, ...rest) => session.show_why(...rest));
    const { line, step } = clicked(event, "[data-line]")?.dataset ?? {};
    // On a phone, the player brings the editor with it, and a keyboard would cover both.
    if (!line || (step && !isWide.matches && result && !isStale(result))) return;
    showPane("code");
    afterDrawing(() => codeEditor.goTo(slot, Number(line)));
  };
  const onToggle = ({ target }: Event) => {
    if (!(target instanceof HTMLDetailsElement) || !target.matches(".watch:has(.run)")) return;
    update({ isWatching: target.open });
    if (!isWide.matches) showPane(state.now.pane);
  };
  const onStep = ({ step, ...at }: Moment) => update({ step, at });
  return (
    <div id={slot} class="slot" onToggleCapture={onToggle}>
      {result && isStale(result) && <p class="stale">{t().code_changed()}</p>}
      <Trouble cause={result?.attempt.cause} again={again} />
      <Html html={result?.attempt.view?.html ?? ""} step={result?.step} drawn={openPlayer} {...{ onClick, onStep }} />
    </div>
  );
}
