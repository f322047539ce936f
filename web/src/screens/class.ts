// A class: the tutor's zip, its roster, the table of its students, and each one's page.

import { startPlayers } from "../../../assets/page/player.js";
import { startReport } from "../../../assets/page/report.js";
import { enlivenTable, forgetTable } from "../../../assets/page/table.js";
import * as shell from "../../target/bound/kolo_shell.js";
import * as engine from "../../target/bound/kolo_web.js";
import { byId, setHtml, setText, tag } from "../dom.ts";
import { hasEngine } from "../engine.ts";
import { Browser } from "../host/machine.ts";

/** Drawing hundreds of rows after each student would take longer than judging them. */
const MS_BETWEEN_TABLES = 1000;

/** Browsers inside apps, such as KakaoTalk's, may drop a file that a page has made, and do not tell the page. */
const IS_IN_APP = /KAKAOTALK|\(inapp;|Instagram|FBA[NV]|\bLine\/|; wv\)/.test(navigator.userAgent);

interface Work {
  upload: engine.Upload;
  /** As the tutor gave it. Empty for kolo's own. */
  rule: string;
  grading: engine.Grading;
  /** Tells this grading's entries in the browser's history from an earlier one's. */
  id: number;
  /** While it grades. */
  browser?: Browser;
  hasBegun: boolean;
}

export class ClassScreen {
  private work?: Work;
  /** The last drop, if it was no class. The class before it stays. */
  private refused?: engine.Upload;
  private goToRow?: () => void;
  private tableIsDue = 0;

  constructor() {
    addEventListener("popstate", () => {
      const wasOnStudent = !byId("one-student").hidden;
      this.draw();
      if (wasOnStudent && this.student() === undefined) this.goToRow?.();
    });
    addEventListener("beforeunload", (event) => {
      if (this.work?.hasBegun) event.preventDefault();
    });
  }

  mount(): void {
    const [picker, rule] = [byId("zip", HTMLInputElement), byId("rule", HTMLInputElement)];
    byId("open-zip").onclick = () => picker.click();
    picker.onchange = () => {
      void this.open([...(picker.files ?? [])]);
      // So that choosing the same file again counts.
      picker.value = "";
    };
    byId("in-app").hidden = !IS_IN_APP;
    rule.value = this.work?.rule ?? "";
    byId("rule-form").onsubmit = (event) => {
      event.preventDefault();
      if (this.work) this.sort(this.work.upload, rule.value);
    };
    byId("readings").onclick = (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (!button || !this.work) return;
      this.sort(this.work.upload, button.value);
      byId("grade").focus();
    };
    byId("grade").onclick = byId("resume").onclick = () => {
      // A rule that is typed but not yet used has a roster that the tutor has not seen.
      if (this.work && rule.value !== this.work.rule) this.sort(this.work.upload, rule.value);
      else void this.grade();
    };
    byId("stop-class").onclick = () => this.work?.browser?.stop();
    byId("get-grades").onclick = () => save("grades.csv", this.work?.grading.csv(tag()));
    byId("get-pages").onclick = () => save("feedback.zip", this.work?.grading.zip(tag())?.slice());
    byId("to-table").onclick = () => history.back();
    byId("table").onclick = (event) => {
      const row = event.target instanceof Element ? event.target.closest(".name")?.closest("tr") : null;
      if (!row) return;
      history.pushState({ grading: this.work?.id, student: Number(row.id.replace("student-", "")) }, "");
      this.draw();
      scrollTo(0, 0);
      byId("student-title").focus();
    };
    this.tableIsDue = 0;
    this.draw();
  }

  async open(files: File[]): Promise<void> {
    const file = files.at(0);
    if (!file) return;
    if (this.student() !== undefined) history.replaceState(null, "");
    location.hash = "class";
    if (!(await hasEngine(() => void this.open(files)))) return;
    // One that cannot be read is told as one that is no zip.
    const read = async () => new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const bytes = file.size > engine.most_zip_bytes() ? undefined : await read();
    const upload = new engine.Upload(file.name, bytes, files.length);
    this.refused = upload.trouble(tag()) === undefined ? undefined : upload;
    const mayDiscard = () => !this.work?.hasBegun || confirm(engine.discard_class_label(tag()));
    if (!this.refused && mayDiscard()) this.sort(upload, "");
    else this.draw();
  }

  /** What was judged under another rule is not judged again. */
  private sort(upload: engine.Upload, rule: string): void {
    this.work?.browser?.stop();
    this.work = { upload, rule, grading: upload.sort(rule), id: Math.random(), hasBegun: false };
    this.refused = undefined;
    byId("rule", HTMLInputElement).value = rule;
    forgetTable();
    this.draw();
  }

  private async grade(): Promise<void> {
    const { work } = this;
    if (!work || work.browser) return;
    const draw = () => this.draw();
    const browser = new Browser(draw);
    Object.assign(work, { browser, hasBegun: true });
    this.refused = undefined;
    draw();
    byId("stop-class").focus();
    await work.grading.grade(browser, draw);
    work.browser = undefined;
    draw();
  }

  /** The number of the student whose page the history is at. */
  private student(): number | undefined {
    const state = history.state as { grading?: number; student?: number } | null;
    return this.work && state?.grading === this.work.id ? state.student : undefined;
  }

  private draw(): void {
    const trouble = (this.refused ?? this.work?.grading)?.trouble(tag());
    byId("class-trouble").hidden = trouble === undefined;
    setHtml(byId("class-trouble"), trouble ?? "");
    if (!this.work) return;
    const { grading, browser, hasBegun } = this.work;
    const [isDone, loading] = [hasBegun && !browser, browser?.loading];
    if (!browser && document.activeElement === byId("stop-class")) byId("class-title").focus();
    byId("class-busy").hidden = !browser;
    byId("rule-form").hidden = browser !== undefined;
    byId("grade").hidden = hasBegun || grading.trouble(tag()) !== undefined;
    byId("resume").hidden = !isDone || !grading.is_cut_short();
    byId("get-grades").hidden = byId("get-pages").hidden = !isDone;
    const download = loading && shell.downloading_label(tag(), loading.language, loading.bytes, loading.total);
    setText(byId("class-doing"), download ?? grading.status(tag()));
    setText(byId("class-status"), isDone ? grading.status(tag()) : "");
    byId("class-progress", HTMLProgressElement).value = grading.progress();

    setHtml(byId("readings"), grading.readings(tag()));
    setHtml(byId("roster"), hasBegun ? "" : grading.roster(tag()));
    this.drawTable(this.work);
    const student = this.student();
    this.drawStudent(student === undefined ? undefined : grading.student(tag(), student));
  }

  private drawTable({ grading, browser, hasBegun }: Work): void {
    if (browser && performance.now() < this.tableIsDue) return;
    const hasRows = hasBegun && grading.progress() > 0;
    if (hasRows) this.tableIsDue = performance.now() + MS_BETWEEN_TABLES;
    const searched = byId("table").querySelector("input:focus");
    if (!setHtml(byId("table"), hasRows ? grading.table(tag()) : "")) return;
    this.goToRow = enlivenTable(byId("table"));
    if (searched) byId("table").querySelector("input")?.focus();
  }

  private drawStudent(view?: engine.StudentView): void {
    byId("whole-class").hidden = view !== undefined;
    byId("one-student").hidden = view === undefined;
    if (setHtml(byId("student"), view?.html ?? "")) {
      startPlayers(byId("student"));
      startReport(byId("student"));
    }
    if (!view) return;
    setText(byId("student-title"), view.name);
    byId("get-page").onclick = () => save(view.file, view.page);
  }
}

function save(name: string, contents?: BlobPart): void {
  if (contents === undefined) return;
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
