// The copy buttons, checked by pasting.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { isInView } from "../support.js";
import {
  ANTICLOCKWISE,
  explain,
  folder,
  kolo,
  largestInput,
  open,
  page,
  PORTRAIT,
  read,
  report,
  resize,
  step,
  write,
} from "./support.js";

async function pressCopy(place, outcome) {
  const button = await page.$(`${place} .copy`);
  await button.click();
  await page.waitForFunction((one, outcome) => one.textContent === one.dataset[outcome], {}, button, outcome);
}

/** Presses the copy button under `place`, and returns what can then be pasted. */
async function copy(place) {
  await pressCopy(place, "done");
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("Insert", { commands: ["paste"] });
  return page.evaluate(() => document.activeElement.value);
}

test("the explained input is copied as lines, with or without the clipboard API", async () => {
  await resize(PORTRAIT);
  const largest = largestInput();
  for (const [input, lines, handicap] of [
    [largest, largest, () => {}],
    ["2 2 / 1 A / 1 A", "2 2\n1 A\n1 A\n", () => delete Navigator.prototype.clipboard],
    ["3 1 / 2 B", "3 1\n2 B\n", () => (navigator.clipboard.writeText = () => Promise.reject())],
  ]) {
    await explain(input);
    await page.evaluate(handicap);
    assert.equal(await copy(".player"), lines);
  }
});

test("where nothing may copy, the lines are selected", async () => {
  await explain("2 1/1 A");
  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
    window.setTimeout = () => 0;
  });
  await pressCopy(".player", "selected");
  assert.equal(await page.evaluate(() => getSelection().toString().trim()), "2 1\n1 A");
});

test("each finding's input is copied as lines", async () => {
  await resize(PORTRAIT);
  // Two mistakes, so that the inputs differ.
  const backwards = "import builtins\nprint = lambda text: builtins.print(text[0] + text[:0:-1])\n";
  await report(backwards + read("assets/solutions/wrong_answer/no_duplicate_check.py"));
  const { findings } = JSON.parse(kolo("judge a.py --format json", { status: 1 }));
  assert.notEqual(findings[0].input, findings[1].input);
  assert.equal(await copy(".report > .finding"), findings[0].input);
  await page.click(".more summary");
  assert.equal(await copy(".more .finding"), findings[1].input);
});

test("a question for a tutor is copied, and a line with a step opens the player there", async () => {
  await resize(PORTRAIT);
  await report(ANTICLOCKWISE, "a.py");
  const more = `<div class="finding"><p id="line" data-line="1" data-step="3"><code>a = 1</code></p></div>
    <details id="ask" class="ask" open><pre>Why &lt;b>?\n</pre><button type="button" class="copy" data-done="Copied" hidden>Copy</button></details>`;
  const html = readFileSync(join(folder, "report.html"), "utf8");
  write("more.html", html.replace('<div class="report">', `$&${more}`).replace('class="watch" open', 'class="watch"'));
  await open("more.html");
  assert.equal(await copy("#ask"), "Why <b>?\n");
  await page.click("#line");
  assert.deepEqual([await step(), await page.$eval(".listing [aria-current]", isInView)], [3, true]);
});
