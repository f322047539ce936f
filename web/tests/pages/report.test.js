// What reports, the class page and the pages of --feedback say.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  ANTICLOCKWISE,
  assertHas,
  complaints,
  folder,
  kolo,
  open,
  page,
  PORTRAIT,
  read,
  resize,
  shown,
  withoutMotion,
  write,
} from "./support.js";

test("names and output stay text, and each row leads to its counterexample", async () => {
  const markup = "</pre></script><img src=x onerror=alert(1)>`<i>`";
  const name = "class/<img src=x>&amp;.py";
  write(name, `import sys\nprint('${markup}')\nraise ValueError('${markup}')`);
  write("class/b.py", ANTICLOCKWISE);
  await withoutMotion();

  kolo(["judge", "--html", "one.html", name], { status: 1 });
  kolo("judge class --html class.html", { status: 1 });
  for (const file of ["one.html", "class.html"]) {
    await open(file);
    assert.equal(await page.$("img, i"), null);
    assertHas(await shown("h1, h2"), name);
    assertHas(await shown("pre"), markup);
    assert.deepEqual(complaints, []);
  }
  await page.click("tr:nth-child(2) a");
  assert.equal(await shown(":target .counterexample pre"), "3 2\n1 A\n1 B\n|BA?|B?A");
  assert.equal(await shown(":target .counterexample mark"), "?|A");
  assertHas(await shown(":target .steps code"), "wheel.rotate(-int(clicks))");
  assertHas(await shown(":target .listing .faulty"), '"".join(wheel)');
});

test("the index searches, sorts and leads back, and names and code stay text", async () => {
  const hostile = '=1+1<img src=x onerror=alert(1)>"#?%2e';
  const own = "students/001-1-1-img-src-x-onerror-alert-1-2e.html";
  write(`${hostile}/a.py`, `${read("tests/corpus/wrong/duplicate-letter.index.py")}# </code></script><img src=x>\n`);
  write("kim.py", read("assets/solutions/accepted/rotating_deque.py"));
  write("lee.py", ANTICLOCKWISE);
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", hostile, "kim.py", "lee.py"], { cwd: folder });
  kolo("judge class.zip --cases 20 --feedback out", { status: 1 });
  const [head, first] = readFileSync(join(folder, "out/grades.csv"), "utf8").split("\r\n");
  assert.equal(
    head,
    "\ufeffstudent,verdict,passed,total,file,mistakes,reason,other_attempts,page,platform_id,caveat,id,previous",
  );
  assert.ok(first.startsWith(`"'${hostile.replace('"', '""')}",`) && first.endsWith(`,${own},,,,`), first);

  const names = () =>
    page.$$eval("tbody tr", (all) =>
      all.filter((row) => row.checkVisibility()).map((row) => row.querySelector("a").textContent),
    );
  const isSound = () =>
    page.evaluate(() => !document.images.length && document.documentElement.scrollWidth <= innerWidth);
  await resize(PORTRAIT);
  await open("out/index.html");
  assert.deepEqual(await names(), [hostile, "kim", "lee"]);
  assert.ok(await isSound());
  await page.click("th:nth-child(3) button");
  assert.deepEqual(await names(), ["lee", hostile, "kim"]);
  await page.click("input");
  await page.keyboard.sendCharacter("wrong answer");
  assert.deepEqual(await names(), ["lee", hostile]);
  await page.select("select", "AC");
  assert.deepEqual(await names(), []);
  await page.select("select", "WA");
  assert.deepEqual(await names(), ["lee", hostile]);

  for (const goBack of [() => document.querySelector("#tutor a").click(), () => history.back()]) {
    await Promise.all([page.waitForNavigation(), page.click("#student-1 a")]);
    await page.waitForSelector("#tutor", { visible: true });
    assert.equal(await page.title(), hostile);
    assert.equal(await page.$eval(".marked > code", (line) => line.textContent.trim()), "wheel[at] = letter");
    assert.ok(await isSound());
    await Promise.all([page.waitForNavigation(), page.evaluate(goBack)]);
    await page.waitForFunction(() => document.activeElement?.closest("#student-1[aria-current]"));
    assert.deepEqual(await names(), ["lee", hostile]);
  }

  // As the student opens it.
  await open(`out/${own}`);
  assert.equal(await page.$eval("#tutor", (tutor) => tutor.checkVisibility()), false);
  await page.emulateMediaType("print");
  const cutOff = (all) =>
    all.filter(
      (one) =>
        one.checkVisibility() && getComputedStyle(one).overflowY === "auto" && one.scrollHeight > one.clientHeight + 1,
    ).length;
  assert.equal(await page.$$eval("main *", cutOff), 0);
  assert.deepEqual(complaints, []);
});
