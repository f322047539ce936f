// What several screens draw.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { type Moment, moveTo, startPlayers } from "../../assets/page/player.js";
import { startReport } from "../../assets/page/report.js";
import type { Cause } from "./engine.ts";
import { awaited } from "./host/download.ts";
import type { Browser } from "./host/machine.ts";
import { shell, t, tag } from "./shell.ts";

interface HtmlProps {
  /** It must be kolo's own, which escapes users' text. */
  html: string;
  id?: string;
  class?: string;
  inert?: boolean;
  /** The step of the player in it. */
  step?: number;
  onStep?: (moment: Moment) => void;
  onClick?: (event: MouseEvent) => void;
  /** Called after each change of `html`. */
  drawn?: (element: HTMLElement) => void;
}

/** HTML from Rust, with its players and buttons at work. A fold that the reader has opened or closed stays so. */
export function Html({ html, step, onStep, drawn, ...attributes }: HtmlProps) {
  const [box, listener] = [useRef<HTMLDivElement>(null), useRef(onStep)];
  const asDrawn = useRef<boolean[]>([]);
  listener.current = onStep;
  useLayoutEffect(() => {
    box.current?.addEventListener("step", (event) => listener.current?.((event as CustomEvent<Moment>).detail));
  }, []);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const folds = () => [...element.querySelectorAll("details")];
    const toggled = folds().map((fold, index) => (fold.open === asDrawn.current[index] ? undefined : fold.open));
    element.innerHTML = html;
    startPlayers(element, { step });
    startReport(element);
    drawn?.(element);
    asDrawn.current = folds().map((fold) => fold.open);
    if (toggled.length === folds().length) folds().forEach((fold, index) => (fold.open = toggled[index] ?? fold.open));
  }, [html]);
  useLayoutEffect(() => {
    if (box.current && step !== undefined) moveTo(box.current, step);
  }, [step]);
  return <div ref={box} {...attributes} />;
}

/** A message, with what it has in backticks set as code. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

interface BusyProps {
  id: string;
  stopId: string;
  /** Nothing, when there is no work. */
  doing?: string;
  share?: number;
  /** What does the work, once the judge has come. */
  browser?: Browser;
  stop: () => void;
}

/** While the work waits for a download or for a runtime's start, it says that instead. */
export function Busy({ id, stopId, doing, share, browser, stop }: BusyProps) {
  const [{ left, total }, language] = [awaited.value, browser?.language ?? ""];
  if (browser?.isStarting) doing = shell.starting_label(tag(), language);
  if (doing !== undefined && left > 0)
    [doing, share] = [shell.downloading_label(tag(), language, left), 1 - left / total];
  return (
    <div id={id} class="busy" hidden={doing === undefined}>
      <label>
        <span>{doing}</span>
        {share === undefined ? <progress key="unknown" /> : <progress key="known" value={share} />}
      </label>
      <button type="button" id={stopId} onClick={stop}>
        {t().stop_button()}
      </button>
    </div>
  );
}

/** Why the judge did not come. */
export function Trouble({ cause, again }: { cause?: Cause; again?: () => void }) {
  if (!cause) return null;
  const words: Partial<Record<Cause, string>> = {
    stopped: t().download_stopped(),
    download: t().download_failed(),
    stalled: t().download_stalled(),
    forbidden: t().host_forbids(),
    old: t().browser_is_old(),
  };
  return (
    <div class="trouble" role="alert">
      <p>{words[cause] ?? t().page_broke()}</p>
      <button type="button" class="retry" onClick={again}>
        {t().try_again()}
      </button>
    </div>
  );
}

interface FileButtonProps {
  id: string;
  inputId: string;
  accept?: string;
  class?: string;
  title?: string;
  chosen: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ inputId, accept, chosen, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    chosen([...(currentTarget.files ?? [])]);
    // So that choosing the same file again counts.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()} {...button} />
      <input type="file" id={inputId} accept={accept} ref={picker} onChange={pick} hidden />
    </>
  );
}

export function saveFile(name: string, contents?: BlobPart): void {
  if (contents === undefined) return;
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Calls `work` once the screen has been drawn from the latest state. */
export function afterDrawing(work: () => void): void {
  // Preact draws in a microtask, which the change of state has already queued.
  queueMicrotask(work);
}

/** The nearest element around what was clicked that fits `selector`. */
export function clicked({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}
