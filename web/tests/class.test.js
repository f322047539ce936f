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
  "class/Cho.hwp": "",
  "class/Do.zip": "not a zip",
  "class/Lee/Main.java": fixture("right/Main.java"),
  "inner/a.js": fixture("right/backwards.js"),
};
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}
zip("-c", "class/김민수.zip", "inner");
zip("-c", "class.zip", "class");

async function choose(page, name) {
  await (await page.$("#zip")).uploadFile(join(folder, name));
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
  await page.waitForSelector("#table tbody tr");
  assert.deepEqual(await textOf(page, "#table tbody a"), ["<b>Ahn", "Bae", "Cho", "Do", "Lee", "김민수"]);
  assert.deepEqual(await textOf(page, "#table td.verdict"), ["AC", "WA", "--", "--", "--", "AC"]);
  assert.match((await textOf(page, "#student-5"))[0], /This is Java/);
  await isSound(page);

  await page.click("#student-2 a");
  assert.deepEqual(await textOf(page, "#student-title"), ["Bae"]);
  assert.match((await textOf(page, "#student .marked"))[0], /wheel\.rotate.*anticlockwise/);
  await isSound(page);
  await page.click("#to-table");
  assert.ok(await page.evaluate(() => document.activeElement.closest("#student-2") !== null));

  spawnSync(KOLO, ["judge", "class.zip", "--lang", "en", "--feedback", "command"], { cwd: folder });
  const rows = (path) => readFileSync(path, "utf8").replace(/^Lee,.*/m, "");
  const expected = rows(join(folder, "command/grades.csv"));
  assert.equal(rows(await download(page, "#get-grades", "grades.csv")), expected);
  zip("-e", await download(page, "#get-pages", "feedback.zip"), "page");
  assert.equal(rows(join(folder, "page/grades.csv")), expected);
  assert.ok(existsSync(join(folder, "page/students/006-김민수.html")));
  assert.deepEqual(page.errors, []);
});
