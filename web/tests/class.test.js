// A tutor's zip, on the page and in the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import { host, KOLO, launch, open, PHONE, read, textOf } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
const folder = mkdtempSync(join(tmpdir(), "kolo-class-"));
after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(folder, { recursive: true });
});

const fixture = (name) => read(`tests/corpus/${name}`);
const zip = (...words) => execFileSync("python3", ["-m", "zipfile", ...words], { cwd: folder });
const FILES = {
  "class/<b>Ahn/code.txt": fixture("right/backwards.py"),
  "class/Bae_12_assignsubmission_file/1.py": fixture("wrong/direction.deque.py"),
  "class/Bae_12_assignsubmission_file/2.py": fixture("wrong/duplicate-letter.index.py"),
  "class/Cho.`a`.hwp": "",
  "class/Do.zip": "not a zip",
  "class/Lee/a.kt": fixture("right/string.kt"),
  "class/Oh/Main.java": fixture("wrong/position_declared_in_loop.java"),
};
pack("inner.zip", { "inner/a.js": fixture("right/backwards.js") });
pack("class.zip", { ...FILES, "class/김민수.zip": readFileSync(join(folder, "inner.zip")) });
pack("sections.zip", {
  "hw/1반/kim.js": fixture("right/backwards.js"),
  "hw/1반/ole hansen.js": "throw 1; // '?'",
  "hw/2반/park.js": fixture("right/backwards.js"),
  "hw/2반/김민수.py": fixture("wrong/duplicate-letter.index.py"),
  "hw/2반/`guest`.js": "print('?'",
});
writeFileSync(join(folder, "list.csv"), "Name,Handle\n김민수,\nKim,\nOle Hansen,\nJo Park,park\nYun,");

async function choose(page, name) {
  await (await page.$("#zip")).uploadFile(join(folder, name));
}

async function grade(page, button = "#grade") {
  await page.click(button);
  await page.waitForSelector("#class-busy[hidden]");
}

function pack(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  zip("-c", name, ...new Set(Object.keys(files).map((path) => path.split("/")[0])));
}

async function download(page, button, name) {
  await page.click(button);
  for (let wait = 0; wait < 600 && !existsSync(join(folder, name)); wait++) await sleep(50);
  return join(folder, name);
}

async function isSound(page) {
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

test("a zip gives the command's grades, a table that leads back, and each student's page", async () => {
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: folder } });
  const page = await open(context, `${server.url}#class`, PHONE);
  await page.evaluate(axe.source);
  await choose(page, "class/Do.zip");
  await page.waitForSelector("#class-trouble:not([hidden])");
  assert.match((await textOf(page, "#class-trouble"))[0], /Do\.zip: damaged/);

  await choose(page, "class.zip");
  await page.waitForSelector("#roster tbody tr");
  const names = ["<b>Ahn", "Bae", "Cho.`a`", "Do", "Lee", "Oh", "김민수"];
  assert.deepEqual(await textOf(page, "#roster td:first-child"), names);
  assert.match((await textOf(page, "#roster"))[0], /to judge here: 3\.[^]*This is Kotlin/);
  await isSound(page);
  await grade(page);
  assert.deepEqual(await textOf(page, "#table tbody .name"), names);
  assert.deepEqual(await textOf(page, "#class-status"), ["Graded 4 of 7 students"]);
  assert.deepEqual(await textOf(page, "#table td.verdict"), ["AC", "WA", "--", "--", "--", "WA", "AC"]);
  assert.match((await textOf(page, "#student-3 td:last-child"))[0], /^Cho\.`a`\.hwp/);
  assert.match((await textOf(page, "#student-5"))[0], /This is Kotlin/);
  await isSound(page);

  await page.click("#student-2 .name");
  assert.deepEqual(await textOf(page, "#student-title"), ["Bae"]);
  assert.match((await textOf(page, "#student"))[0], /anticlockwise[^]*wheel\.rotate/);
  await isSound(page);
  await page.emulateMediaType("print");
  assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /Ahn|김민수/);
  await page.emulateMediaType("screen");
  const isBack = () => page.waitForFunction(() => document.activeElement.closest("#student-2"));
  await page.click("#to-table", { count: 2 });
  await isBack();
  assert.equal(new URL(page.url()).hash, "#class");
  await page.click("#student-2 .name");
  await page.evaluate(() => history.back());
  await isBack();

  // The page has no Kotlin.
  spawnSync(KOLO, "judge class.zip --lang en --exclude *.kt --feedback command".split(" "), { cwd: folder });
  const rows = (path) => readFileSync(path, "utf8").replace(/^Lee,.*/m, "");
  const expected = rows(join(folder, "command/grades.csv"));
  assert.equal(rows(await download(page, "#get-grades", "grades.csv")), expected);
  zip("-e", await download(page, "#get-pages", "feedback.zip"), "page");
  assert.equal(rows(join(folder, "page/grades.csv")), expected);
  const lesson = readFileSync(await download(page, "#get-lesson", "lesson.html"), "utf8");
  assert.equal(lesson, readFileSync(join(folder, "command/lesson.html"), "utf8"));

  // The command takes the download for its own.
  const late = spawnSync(KOLO, ["judge", "inner.zip", "--lang", "en", "--feedback", "page"], { cwd: folder });
  assert.doesNotMatch(String(late.stderr), /edited/);
  assert.ok(rows(join(folder, "page/grades.csv")).startsWith(expected));
  assert.ok(existsSync(join(folder, "page/students/007-김민수.html")));
  assert.deepEqual(page.errors, []);
});

test("the roster comes first, by a question, a rule or a list, and a graded class is not lost unasked", async () => {
  const page = await open(await browser.createBrowserContext(), `${server.url}#class`, PHONE);
  await page.evaluate(axe.source);
  const students = () => textOf(page, "#roster td:first-child");
  const shown = () => textOf(page, "#table tbody .name");
  const answer = (how) => new Promise((done) => page.once("dialog", (dialog) => dialog[how]().then(done)));
  await choose(page, "sections.zip");
  await page.waitForSelector("#question");
  assert.equal((await students()).length, 5);
  assert.equal((await textOf(page, "#roster td:last-child"))[0], "hw/1반/kim.js");
  await page.click("#join");
  assert.deepEqual(await students(), ["1반", "2반"]);
  await page.click("#keep-apart");
  assert.equal((await students()).length, 5);

  const type = async (box, text) => {
    await page.$eval(box, (input) => ((input.closest("details").open = true), input.select()));
    await page.focus(box);
    await page.keyboard.sendCharacter(text);
    await page.click(`${box} + button`);
  };
  await type("#rule", "*.js");
  await page.waitForSelector("#class-trouble:not([hidden])");
  assert.match((await textOf(page, "#class-trouble"))[0], /with one \{student\}/);
  await type("#rule", "hw/*/{student}.js");
  await page.waitForSelector("#class-trouble[hidden]");
  assert.deepEqual(await students(), ["`guest`", "kim", "ole hansen", "park"]);
  await type("#rule", " ");
  await type("#list", "park\nkim");
  await page.waitForSelector("#drop-list:not([hidden])");
  assert.deepEqual(await students(), ["park", "kim"]);
  await isSound(page);
  await (await page.$("#list-file")).uploadFile(join(folder, "list.csv"));
  await page.waitForSelector("#roster tbody tr:nth-child(5)");
  assert.match((await textOf(page, "#class-notes"))[0], /list: 5\. Columns used: Name, Handle[^]*no student: 1/);

  // Python's download fails, and the others have their grades.
  server.meddle = (request, response) => /pyodide|python/.test(request.url) && response.writeHead(503).end();
  await grade(page);
  assert.deepEqual(await textOf(page, "#class-status"), ["Graded 3 of 5 students"]);
  assert.match((await textOf(page, "#student-3"))[0], /QuickJS/);
  server.meddle = undefined;

  // A syllable is half composed while the table is drawn again.
  await page.click("#resume");
  await page.focus("#table input");
  const keyboard = await page.createCDPSession();
  await keyboard.send("Input.imeSetComposition", { text: "기", selectionStart: 1, selectionEnd: 1 });
  await page.waitForSelector("#class-busy[hidden]");
  await keyboard.send("Input.insertText", { text: "김" });
  assert.deepEqual([await page.$eval("#table input", (input) => input.value), await shown()], ["김", ["김민수"]]);
  await page.keyboard.press("Backspace");
  assert.deepEqual(await textOf(page, "#table td.verdict"), ["WA", "AC", "RTE", "AC", "--"]);
  assert.match((await textOf(page, "#student-5"))[0], /no file found/);
  assert.deepEqual(await textOf(page, "#resume, #table a"), []);

  await page.keyboard.sendCharacter("Ole Hansen");
  assert.deepEqual(await shown(), ["Ole Hansen"]);
  await page.$eval("#table input", (input) => input.select());
  await page.keyboard.press("Backspace");
  await page.select("#table select", "AC");
  assert.deepEqual(await shown(), ["Kim", "Jo Park"]);
  await page.emulateMediaType("print");
  assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /김민수/);
  await page.emulateMediaType("screen");

  for (const [names, answer] of [
    [["a.7z"], /a\.7z: packed in a way/],
    [["a.zip", "b.zip"], /one zip at a time/],
  ]) {
    await page.evaluate((names) => {
      const dataTransfer = new DataTransfer();
      for (const name of names) dataTransfer.items.add(new File(["x"], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, names);
    await page.waitForFunction((words) => RegExp(words).test(document.body.innerText), {}, answer.source);
  }
  // Enter asks only if the rule is another.
  await page.focus("#rule");
  await page.keyboard.press("Enter");
  await page.keyboard.sendCharacter("{student}");
  await Promise.all([answer("dismiss"), page.keyboard.press("Enter")]);
  await Promise.all([answer("dismiss"), page.evaluate(() => location.reload())]);
  await Promise.all([answer("dismiss"), choose(page, "sections.zip")]);
  assert.deepEqual(await shown(), ["Kim", "Jo Park"]);

  await Promise.all([answer("accept"), choose(page, "sections.zip")]);
  await page.waitForSelector("#roster tbody tr");
  await page.evaluate(() => ["grade", "stop-class"].forEach((id) => document.getElementById(id).click()));
  await page.waitForSelector("#resume:not([hidden])");
  assert.deepEqual(await textOf(page, "#class-status"), ["Graded 0 of 5 students"]);
  await grade(page, "#resume");
  assert.deepEqual(await textOf(page, "#class-status"), ["Graded 4 of 5 students"]);
  assert.deepEqual(page.errors, []);
});
