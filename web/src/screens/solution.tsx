// The editor, and the panes beside it. The state is in workspace.ts.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { EditorBox } from "../editor.tsx";
import type { Entry } from "../history.ts";
import { ClearButton, HistoryList, Notice, Unsaved } from "../kept.tsx";
import { afterDrawing, Busy, FileButton, Html, Prose, saveFile } from "../parts.tsx";
import { shell, t, tag } from "../shell.ts";
import * as work from "../workspace.ts";
import { codeEditor, inputEditor, isWide, type Pane, state } from "../workspace.ts";
import { isStale, marksIn, ResultView } from "./result.tsx";
import { Formats } from "./wheel.tsx";

const LANGUAGES = shell.languages();

function startFrom(writing: Parameters<typeof work.replaceCode>[0]): void {
  // On a phone, the focus would bring up the keyboard over the code.
  if (work.replaceCode(writing) && isWide.matches) afterDrawing(() => codeEditor.view.focus());
}

function Desk({ pane, prepares }: { pane: Pane; prepares: boolean }) {
  const { code, isBrief, offersStarters, remark, result, tried } = state.now;
  const { text, file = "", language: chosen = "" } = code.writing;
  const guess = work.guessOf(code.writing);
  const [language, showsStarters] = [chosen || guess, offersStarters || !work.hasCode()];
  useLayoutEffect(() => {
    if (prepares) work.prepareFor(language, text);
  }, [prepares, language, text]);

  const shown = pane === "run" ? tried : result;
  const html = shown?.attempt.view?.html ?? "";
  const found = useMemo(() => marksIn(html), [html]);
  // Once the code has changed, the report's line numbers no longer hold.
  const marks = shown && isStale(shown) ? undefined : found;
  const at = marks && shown?.isWatching && (pane === "run" || pane === "result") ? shown.at : undefined;
  const step = at && { line: at.row, style: at.isFault ? "step diverged" : "step" };
  const tryExample = () => work.replaceCode({ text: shell.example_code(), isStock: true }) && work.judge();
  return (
    <div class="desk">
      <div class="buttons tools">
        <select
          id="language"
          aria-label={t().language_label()}
          value={chosen}
          onChange={(event) => work.setLanguage(event.currentTarget.value)}
        >
          <option value="">{shell.automatic_label(tag(), guess)}</option>
          {LANGUAGES.map((id) => (
            <option value={id}>{shell.language_name(id)}</option>
          ))}
          {/* The list once had languages that the page does not run, and one of those may be stored. */}
          {chosen && !LANGUAGES.includes(chosen) && <option value={chosen}>{shell.language_name(chosen)}</option>}
        </select>
        <button id="new" aria-expanded={showsStarters} onClick={() => state.set({ offersStarters: !offersStarters })}>
          {t().new_code()}
        </button>
        <FileButton id="open" inputId="file" chosen={(files) => void (files.length && work.openFile(files[0]))}>
          {t().open_file()}
        </FileButton>
        <button id="save" disabled={!work.hasCode()} onClick={() => saveFile(shell.file_name(file, language), text)}>
          {t().save_file()}
        </button>
      </div>
      <div id="starters" class="buttons" hidden={!showsStarters}>
        <p>{t().starters_lead()}</p>
        {LANGUAGES.map((id) => (
          <button value={id} onClick={() => startFrom({ text: shell.starter(tag(), id), isStock: true })}>
            {shell.language_name(id)}
          </button>
        ))}
        <button id="example" onClick={tryExample}>
          {t().try_example()}
        </button>
      </div>
      <EditorBox
        id="code"
        editor={codeEditor}
        label={t().your_code()}
        empty={t().code_placeholder()}
        {...{ text, language, marks, step }}
      />
      <Notice id="notice" draft={code} remark={remark} />
      <div class="buttons actions">
        <button id="judge" class="primary" onClick={work.judge}>
          {t().judge_button()}
        </button>
        <label class="brief">
          <input type="checkbox" id="brief" checked={isBrief} onInput={() => state.set({ isBrief: !isBrief })} />
          {t().brief_label()}
        </label>
        <p class="aside keys">{t().editor_keys()}</p>
      </div>
    </div>
  );
}

function RunPane() {
  const { input } = state.now;
  const { text } = input.writing;
  const { remarks, line } = useMemo(() => shell.read_input(tag(), text), [text, tag()]);
  const marks = line ? [{ line, style: "marked wrong" }] : [];
  return (
    <>
      <h3>{t().own_input()}</h3>
      <EditorBox
        id="own-input"
        editor={inputEditor}
        label={t().own_input_label()}
        empty={t().input_placeholder()}
        {...{ text, marks }}
      />
      <Notice id="own-notice" draft={input} />
      <div aria-live="polite">
        <Html id="own-remarks" html={remarks} />
      </div>
      <button id="run" class="primary" onClick={work.run}>
        {t().run_button()}
      </button>
      <ResultView slot="tried" />
    </>
  );
}

const HistoryPane = () => (
  <>
    <p class="aside">
      {t().history_lead()} <Unsaved />
    </p>
    <h3>{t().earlier_code()}</h3>
    <HistoryList id="code-history" kind="code" open={(entry: Entry) => startFrom(entry)} />
    <h3>{t().earlier_inputs()}</h3>
    <HistoryList id="input-history" kind="input" open={work.replaceInput} />
    <ClearButton />
  </>
);

/** With `prepares`, the runtime of the code's language is fetched ahead. */
export function SolutionScreen({ prepares }: { prepares: boolean }) {
  const { result, tried } = state.now;
  const pane = state.now.pane === "code" && isWide.matches ? "problem" : state.now.pane;
  const names = {
    code: t().code_pane(),
    problem: t().problem_pane(),
    result: t().result_pane(),
    run: t().input_pane(),
    history: t().history_pane(),
  };
  const busy = [result, tried].find((one) => one?.attempt.isBusy)?.attempt;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The button that began or stopped the work may be gone, or on another pane.
    const hasLostFocus = !(document.activeElement as HTMLElement | null)?.offsetParent;
    if (hasLostFocus && (result ?? tried)) heading.current?.focus({ preventScroll: true });
  }, [busy]);
  return (
    <div id="workspace" data-pane={pane}>
      <h2 id="solution-title" class="spoken" tabIndex={-1}>
        {t().solution_tab()}
      </h2>
      <div id="panes" role="radiogroup" aria-label={t().panes()}>
        {(Object.keys(names) as Pane[]).map((id) => (
          <label>
            <input type="radio" name="pane" value={id} checked={id === pane} onInput={() => work.showPane(id, false)} />
            {names[id]}
          </label>
        ))}
      </div>
      <Desk pane={pane} prepares={prepares} />
      <div class="results">
        <h2 class="spoken" tabIndex={-1} ref={heading}>
          {t().result_pane()}
        </h2>
        <Busy
          id="busy"
          stopId="stop"
          browser={busy?.browser}
          doing={busy && (busy.view?.status ?? t().getting_the_judge())}
          share={busy?.view?.progress}
          stop={() => busy?.stop()}
        />
        <p id="status" class="spoken" role="status">
          {(busy ?? (pane === "run" ? tried : result)?.attempt)?.view?.status}
        </p>
        <div id="problem-pane" class="report" hidden={pane !== "problem"}>
          <h3>{t().problem_title()}</h3>
          <Html html={shell.story(tag())} />
          <a href="#problem?part=puzzles">{t().to_puzzles()}</a>
          <Formats />
          <p class="aside">{t().credit()}</p>
        </div>
        <div hidden={pane !== "result"}>
          <div id="welcome" hidden={result !== undefined}>
            <ol>
              {[t().welcome_verdict(), t().welcome_input(), t().welcome_mistake()].map((step) => (
                <li>{step}</li>
              ))}
            </ol>
            <p class="aside">
              <Prose text={t().welcome_languages()} />
            </p>
          </div>
          <ResultView slot="result" />
        </div>
        <div hidden={pane !== "run"}>
          <RunPane />
        </div>
        <div id="history-pane">{pane === "history" && <HistoryPane />}</div>
      </div>
    </div>
  );
}
