// A class: the tutor's zip and class list, the roster, the table of grades, and each student's page.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { enlivenTable, forgetTable, redrawTable } from "../../../assets/page/table.js";
import * as engine from "../../target/bound/kolo_web.js";
import { hasEngine } from "../engine.ts";
import { Browser } from "../host/machine.ts";
import { afterDrawing, Busy, clicked, FileButton, Html, Prose, saveFile } from "../parts.tsx";
import { t, tag } from "../shell.ts";
import { State } from "../state.ts";

/** Drawing hundreds of rows after each student would take longer than judging them. */
const MS_BETWEEN_TABLES = 1000;

/** Browsers inside apps, such as KakaoTalk's, may drop a file that a page has made, and do not tell the page. */
const IS_IN_APP = /KAKAOTALK|\(inapp;|Instagram|FBA[NV]|\bLine\/|; wv\)/.test(navigator.userAgent);

/** What the students are sorted by. */
interface Given {
  upload?: engine.Upload;
  /** The class list. `text` is what was pasted, if it is not from a file. */
  list?: { bytes: Uint8Array; text: string };
  rule: string;
}

const NOTHING: Given = { rule: "" };

const state = new State({
  given: NOTHING,
  grading: undefined as engine.Grading | undefined,
  /** Tells this grading's entries in the browser's history from an earlier one's. */
  id: 0,
  /** The last try, if it gave no class. The class before it stays. */
  refused: undefined as engine.Grading | undefined,
  /** The rule that makes each folder one person's, if that is in question. */
  joining: undefined as string | undefined,
  typedList: "",
  typedRule: "",
  hasBegun: false,
  /** While it grades. */
  browser: undefined as Browser | undefined,
  /** Counts the times that the table has become due. */
  tables: 0,
  /** The number of the student whose page shows. */
  student: undefined as number | undefined,
});

let goToRow: (() => void) | undefined;

const focus = (id: string) => afterDrawing(() => document.getElementById(id)?.focus());

addEventListener("beforeunload", (event) => {
  if (state.now.hasBegun) event.preventDefault();
});
addEventListener("popstate", () => {
  const place = history.state as { grading?: number; student?: number } | null;
  const student = place?.grading === state.now.id ? place.student : undefined;
  const isBack = state.now.student !== undefined && student === undefined;
  state.set({ student });
  if (isBack) afterDrawing(() => goToRow?.());
});

/** Sorts the class again. Grades are given up only for a class that has students, and only if the tutor agrees. */
function sort(change: Partial<Given>): void {
  const given = { ...state.now.given, ...change };
  const grading = (given.upload ?? engine.Upload.empty()).sort(given.rule, given.list?.bytes);
  if (grading.trouble(tag()) !== undefined) {
    state.set({ refused: grading });
    return;
  }
  if (state.now.hasBegun && !confirm(t().discard_class())) {
    state.set({ refused: undefined, typedRule: state.now.given.rule, typedList: state.now.given.list?.text ?? "" });
    return;
  }
  state.now.browser?.stop();
  forgetTable();
  const joining = given.rule && !given.list ? state.now.joining : grading.joining_rule();
  const typed = { typedRule: given.rule, typedList: given.list?.text ?? "" };
  const unjudged = { hasBegun: false, browser: undefined, student: undefined };
  state.set({ given, grading, joining, id: Math.random(), refused: undefined, ...typed, ...unjudged });
}

/** Whether a file that is dropped on this screen is taken for a class list. */
export const isList = (file: File) => /\.(csv|tsv|txt|xlsx?)$/i.test(file.name);

/** A file that cannot be read is told as an empty one. */
const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));

/** Opens a zip, a class list, or both. */
export async function openClass(files: File[], list = files.find(isList)): Promise<void> {
  if (files.length === 0) return;
  location.hash = "class";
  if (!(await hasEngine(() => void openClass(files, list)))) return;
  const zips = files.filter((file) => file !== list);
  const change: Partial<Given> = list ? { list: { bytes: await bytesOf(list), text: "" } } : {};
  if (zips.length > 0) {
    const bytes = zips[0].size > engine.most_zip_bytes() ? undefined : await bytesOf(zips[0]);
    Object.assign(change, { upload: new engine.Upload(zips[0].name, bytes, zips.length), rule: "" });
  }
  sort(change);
}

/** What is typed, where that differs from what is in use. */
function typedChange(): Partial<Given> | undefined {
  const { given, typedList: text, typedRule } = state.now;
  const change: Partial<Given> = typedRule.trim() === given.rule ? {} : { rule: typedRule.trim() };
  if (text !== (given.list?.text ?? "")) {
    change.list = text.trim() ? { bytes: new TextEncoder().encode(text), text } : undefined;
  }
  return Object.keys(change).length > 0 ? change : undefined;
}

async function applyTyped(): Promise<void> {
  const change = typedChange();
  if (!change) state.set({ refused: undefined });
  else if (await hasEngine(() => void applyTyped())) sort(change);
}

async function grade(): Promise<void> {
  const { grading } = state.now;
  // What is typed but not yet used gives a roster that the tutor has not seen.
  if (typedChange()) return applyTyped();
  if (!grading || state.now.browser) return;
  let tableIsDue = 0;
  const graded = () => {
    const isDue = performance.now() >= tableIsDue;
    if (isDue) tableIsDue = performance.now() + MS_BETWEEN_TABLES;
    state.set({ tables: state.now.tables + Number(isDue) });
  };
  const browser = new Browser(() => state.set({}));
  state.set({ browser, hasBegun: true, refused: undefined });
  focus("stop-class");
  await grading.grade(browser, graded);
  browser.finish();
  if (state.now.grading !== grading) return;
  if (document.activeElement?.id === "stop-class") focus("class-title");
  state.set({ browser: undefined, tables: state.now.tables + 1 });
}

function showStudent(event: MouseEvent): void {
  const row = clicked(event, ".name")?.closest("tr");
  if (!row) return;
  const student = Number(row.id.replace("student-", ""));
  history.pushState({ grading: state.now.id, student }, "");
  state.set({ student });
  scrollTo(0, 0);
  focus("student-title");
}

function backToTable(): void {
  // The history moves a moment later, and a second press must not move it again.
  if (state.now.student === undefined) return;
  state.set({ student: undefined });
  addEventListener("popstate", () => afterDrawing(() => goToRow?.()), { once: true });
  history.back();
}

/** The second click of a double click would land on whatever the first has brought to that place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !clicked(event, "button, summary") || clicked(event, ".player, th")) return;
  event.preventDefault();
  event.stopPropagation();
}

function submit(event: Event): void {
  event.preventDefault();
  void applyTyped();
}

export function ClassScreen() {
  const { given, grading, refused, joining, typedList, typedRule, hasBegun, browser, student } = state.now;
  const isDone = hasBegun && !browser;
  const notes = useMemo(() => grading?.notes(tag()) ?? "", [grading, tag()]);
  const roster = useMemo(() => (hasBegun ? "" : (grading?.roster(tag()) ?? "")), [grading, hasBegun, tag()]);
  const answer = (id: string, rule: string, label: string) => (
    <button
      type="button"
      id={id}
      aria-pressed={given.rule === rule}
      onClick={() => given.rule !== rule && sort({ rule })}
    >
      {label}
    </button>
  );
  const save = (id: string, label: string, name: string, contents: () => BlobPart | undefined) => (
    <button type="button" id={id} hidden={!isDone} onClick={() => saveFile(name, contents())}>
      {label}
    </button>
  );
  return (
    <div onClickCapture={ignoreSecondClick}>
      <h2 id="class-title" tabIndex={-1}>
        {t().class_heading()}
      </h2>
      <div id="whole-class" hidden={student !== undefined}>
        <p class="how">{t().class_how()}</p>
        <p id="in-app" class="trouble" hidden={!IS_IN_APP}>
          {t().in_app_browser()}
        </p>
        <div class="buttons">
          <FileButton
            id="open-zip"
            inputId="zip"
            accept=".zip,application/zip"
            class={given.upload ? "" : "primary"}
            chosen={(files) => void openClass(files)}
          >
            {t().open_zip()}
          </FileButton>
          <FileButton
            id="open-list"
            inputId="list-file"
            accept=".csv,.tsv,.txt,text/*"
            chosen={(files) => void openClass(files, files[0])}
          >
            {t().open_list()}
          </FileButton>
          <button type="button" id="drop-list" hidden={!given.list} onClick={() => sort({ list: undefined })}>
            {t().drop_list()}
          </button>
        </div>
        <div class="sorting" hidden={browser !== undefined}>
          <details id="list-fold">
            <summary>{t().paste_list()}</summary>
            <form id="list-form" onSubmit={submit}>
              <label for="list" class="aside">
                {t().list_how()}
              </label>
              <textarea
                id="list"
                rows={6}
                spellcheck={false}
                value={typedList}
                onInput={(event) => state.set({ typedList: event.currentTarget.value })}
              />
              <button>{t().use_list()}</button>
            </form>
          </details>
          <details id="rule-fold" hidden={!given.upload}>
            <summary>{t().rule_label()}</summary>
            <form id="rule-form" onSubmit={submit}>
              <label for="rule" class="aside">
                <Prose text={t().rule_how()} />
              </label>
              <input
                id="rule"
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                value={typedRule}
                onInput={(event) => state.set({ typedRule: event.currentTarget.value })}
              />
              <button>{t().use_rule()}</button>
            </form>
          </details>
        </div>
        <div id="class-trouble" class="trouble" role="alert" hidden={!refused}>
          <Html html={refused?.trouble(tag()) ?? ""} />
        </div>
        <Html id="class-notes" html={notes} />
        {joining !== undefined && !browser && (
          <div id="question" class="warning" role="group" aria-labelledby="asked">
            <p id="asked">{t().folder_question()}</p>
            <div class="buttons">
              {answer("join", joining, t().folder_is_one_person())}
              {answer("keep-apart", "", t().folder_is_several())}
            </div>
          </div>
        )}
        <div class="buttons">
          <button
            type="button"
            id="grade"
            class="primary"
            hidden={hasBegun || !given.upload}
            onClick={() => void grade()}
          >
            {t().grade_button()}
          </button>
          <button
            type="button"
            id="resume"
            class="primary"
            hidden={!isDone || !grading?.is_cut_short()}
            onClick={() => void grade()}
          >
            {t().resume_button()}
          </button>
          {save("get-grades", t().download_grades(), "grades.csv", () => grading?.csv(tag()))}
          {save("get-lesson", t().download_lesson(), "lesson.html", () => grading?.lesson(tag()))}
          {save("get-pages", t().download_feedback(), "feedback.zip", () => grading?.zip(tag())?.slice())}
        </div>
        <Busy
          id="class-busy"
          stopId="stop-class"
          browser={browser}
          doing={browser && grading?.status(tag())}
          share={grading?.progress()}
          stop={() => state.now.browser?.stop()}
        />
        <p id="class-status" role="status">
          {isDone && grading?.status(tag())}
        </p>
        <Html id="roster" html={given.upload ? roster : ""} />
        <Table />
      </div>
      {grading && student !== undefined && <Student grading={grading} number={student} />}
    </div>
  );
}

/** Not an `Html`, which would replace the search box while the tutor types in it. */
function Table() {
  const { grading, hasBegun, tables } = state.now;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    redrawTable(box.current, grading && hasBegun && grading.progress() > 0 ? grading.table(tag()) : "");
    goToRow = enlivenTable(box.current);
  }, [grading, hasBegun, tables, tag()]);
  return <div id="table" ref={box} onClick={showStudent} />;
}

function Student({ grading, number }: { grading: engine.Grading; number: number }) {
  const view = useMemo(() => grading.student(tag(), number), [grading, number, tag()]);
  return (
    <div id="one-student">
      <div class="buttons">
        <button type="button" id="to-table" onClick={backToTable}>
          {t().back_to_table()}
        </button>
        <button type="button" id="get-page" onClick={() => view && saveFile(view.file, view.page)}>
          {t().download_page()}
        </button>
      </div>
      <h2 id="student-title" tabIndex={-1}>
        {view?.name}
      </h2>
      <Html id="student" html={view?.html ?? ""} />
    </div>
  );
}
