// The state of the Solution screen, and all that changes it.

import * as engine from "../target/bound/kolo_web.js";
import { linkTo } from "./address.ts";
import { Attempt, type Work } from "./attempt.ts";
import { chooseLanguage, type Draft, follow, mayReplace, openDraft, replace } from "./draft.ts";
import { Editor, FOR_CODE } from "./editor.tsx";
import { hasEngine } from "./engine.ts";
import { roundRecorder, type Writing } from "./history.ts";
import { savesData } from "./host/download.ts";
import { prepare } from "./host/machine.ts";
import { afterDrawing } from "./parts.tsx";
import { shell, t, tag } from "./shell.ts";
import { State } from "./state.ts";
import { askToPersist, tab } from "./storage.ts";

export type Pane = "code" | "problem" | "result" | "run" | "history";

/** What came of a press of Judge or Run, and how far the reader has gone in its player. */
export interface Result {
  attempt: Attempt;
  step?: number;
  /** The line of that step, and whether the program goes wrong there. */
  at?: { row: number; isFault: boolean };
  isWatching?: boolean;
}

interface Workspace {
  code: Draft;
  input: Draft;
  pane: Pane;
  isBrief: boolean;
  /** Whether New has been pressed. An empty editor offers the starters anyway. */
  offersStarters?: boolean;
  /** About the file that was opened last. */
  remark?: string;
  result?: Result;
  tried?: Result;
  /** The last round that reached the judge. The next round of the same program says what has changed since. */
  lastRound?: Attempt;
}

export const state = new State<Workspace>({
  code: openDraft("code", ["", shell.example_code()]),
  input: openDraft("own-input", shell.samples()),
  pane: "code",
  isBrief: false,
}).keptIn(tab, "solution", ["pane", "isBrief"]);

/** workspace.css has the same width. A wide window always shows the code, beside the chosen pane. */
export const isWide = matchMedia("(min-width: 60rem)");
isWide.addEventListener("change", () => state.set({}));

export const codeEditor = new Editor(
  state.now.code.writing.text,
  {
    mayReplace: (text) => mayReplace(state.now.code, text),
    changed(text, isNewText) {
      if (isNewText) forgetResults("result", "tried");
      state.set({ code: follow(state.now.code, text, isNewText), offersStarters: false, remark: "" });
    },
    submit: judge,
  },
  FOR_CODE,
);

export const inputEditor = new Editor(state.now.input.writing.text, {
  mayReplace: (text) => mayReplace(state.now.input, text),
  changed(text, isNewText) {
    forgetResults("tried");
    state.set({ input: follow(state.now.input, text, isNewText) });
  },
  submit: run,
});

export const hasCode = () => state.now.code.writing.text.trim() !== "";
const guesses = new WeakMap<Writing, string>();
/** Each drawing asks for this, and a guess reads the whole text. */
export function guessOf(code: Writing): string {
  const guess = guesses.get(code) ?? shell.language_of(code.file ?? "", code.text);
  guesses.set(code, guess);
  return guess;
}

export const languageOf = (code: Writing) => code.language || guessOf(code);
export const setLanguage = (language: string) => state.set({ code: chooseLanguage(state.now.code, language) });

/** Fetches ahead what judging this code will need, unless the device asks to save data. */
export function prepareFor(language: string, text: string): void {
  if (!savesData()) prepare(language, text);
}

/** With `isWhole`, a narrow window also scrolls the header away, to make room. */
export function showPane(pane: Pane, isWhole = pane !== "code"): void {
  if (pane === "code" && isWide.matches) return;
  state.set({ pane });
  afterDrawing(() => {
    const screen = codeEditor.view.dom.closest("section");
    if (isWide.matches) scrollTo(0, 0);
    else if (screen && (isWhole || screen.getBoundingClientRect().top < 0)) screen.scrollIntoView();
  });
}

function forgetResults(...slots: ("result" | "tried")[]): void {
  for (const slot of slots) {
    state.now[slot]?.attempt.stop();
    state.set({ [slot]: undefined });
  }
}

/** False if the user would rather keep what is there. */
export function replaceCode(writing: Writing & { isStock?: boolean }, remark = ""): boolean {
  const text = writing.text.replace(/\r\n?/g, "\n");
  if (!mayReplace(state.now.code, text)) return false;
  forgetResults("result", "tried");
  state.set({ code: replace(state.now.code, { ...writing, text }), offersStarters: false, remark });
  showPane("code");
  return true;
}

export function replaceInput({ text }: Writing): void {
  if (!mayReplace(state.now.input, text)) return;
  forgetResults("tried");
  state.set({ input: replace(state.now.input, { text }) });
  showPane("run");
  afterDrawing(() => inputEditor.view.focus());
}

/** A file that holds an input goes to the wheel. */
export async function openFile(file: File): Promise<void> {
  prepareFor(shell.language_of(file.name, ""), "");
  if (!(await hasEngine(() => void openFile(file)))) return;
  const start = file.slice(0, engine.most_file_bytes());
  const bytes = await start.arrayBuffer().catch(() => undefined);
  const opened = bytes && engine.open_file(tag(), file.name, new Uint8Array(bytes));
  const input = opened?.code && shell.language_of(file.name, opened.code) === "" ? opened.code : "";
  const isInput = shell.read_input(tag(), input).answer !== undefined;
  location.hash = isInput ? linkTo(input) : "solution";
  if (isInput) return;
  showPane("code");
  if (opened?.code === undefined) state.set({ remark: opened?.notice ?? t().file_unreadable() });
  else replaceCode({ text: opened.code, file: file.name }, opened.notice);
}

function begin(slot: "result" | "tried", work: (attempt: Attempt) => Work, listener?: (attempt: Attempt) => void) {
  const code = state.now.code.writing;
  const attempt: Attempt = new Attempt(code, languageOf(code), () => {
    listener?.(attempt);
    state.set({});
  });
  codeEditor.bookmark(slot, code.text);
  state.set({ [slot]: { attempt } });
  showPane(slot === "result" ? "result" : "run");
  void attempt.start(work(attempt));
}

export function judge(): void {
  const { code, isBrief } = state.now;
  const record = roundRecorder(code.writing);
  const work = (attempt: Attempt): Work => {
    return (session, browser, changed) => {
      const last = state.now.lastRound;
      const isSame = last?.code.program === attempt.code.program && last?.language === attempt.language;
      if (isSame && last.session) session.follow(last.session);
      state.set({ lastRound: attempt });
      return session.judge(browser, isBrief, changed);
    };
  };
  askToPersist();
  state.set({ remark: "" });
  begin("result", work, ({ view }) => view?.verdict && record(view.verdict));
}

export function run(): void {
  const { text } = state.now.input.writing;
  if (shell.read_input(tag(), text).answer === undefined) return;
  begin("tried", () => (session, browser, changed) => session.run(browser, text, changed));
}
