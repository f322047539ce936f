// What is on screen together, at each size.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ANTICLOCKWISE,
  complaints,
  explain,
  kolo,
  LANDSCAPE,
  largestInput,
  page,
  PORTRAIT,
  press,
  report,
  resize,
  shown,
  wheelOnScreen,
  withoutMotion,
} from "./support.js";

/** Goes through every step, and lists each fault that it sees. */
function survey() {
  const find = (selector) => document.querySelector(`.player ${selector}`);
  const box = (selector) => find(selector).getBoundingClientRect();
  const inside = (a, b) => a.top > b.top - 1 && a.bottom < b.bottom + 1 && a.left > b.left - 1 && a.right < b.right + 1;
  const screen = new DOMRect(0, 0, visualViewport.width, visualViewport.height);
  const [faults, places] = [[], new Set()];
  for (let step = 1; step <= find("input").max; step++) {
    find(".next").click();
    for (const part of [".wheel", ".told", "[aria-current]", ".next"]) {
      if (!inside(box(part), screen)) faults.push(`${step}: ${part} is off screen`);
    }
    const [row, log] = [box("[aria-current]"), box(".log")];
    if (!inside(row, log) || row.top < box("th").bottom - 1) faults.push(`${step}: the row is cut`);
    places.add(`${log.top} ${box(".next").top}`);
  }
  if (places.size !== 1) faults.push("the log or the buttons moved");
  return faults;
}

async function assertFits(what) {
  const overflowing = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName);
  assert.deepEqual(await page.$$eval("html, .log", overflowing), [], what);
  const size = await page.$eval(".player .number", (number) => {
    const { a, b } = number.getScreenCTM();
    return parseFloat(getComputedStyle(number).fontSize) * Math.hypot(a, b);
  });
  assert.ok(size >= 12, `${what}: numbers of ${size} px`);
}

test("on a phone the wheel, the caption and the row show together at every step", async () => {
  await withoutMotion();
  for (const input of [largestInput(), "25 4/100 A/100 A/99 A/1 B", "2 2/1 A/100 B"]) {
    for (const lang of ["en", "ko"]) {
      await explain(input, lang);
      // The last is about what a browser's bars leave of the first.
      for (const size of [PORTRAIT, LANDSCAPE, [375, 553]]) {
        const what = `${lang} ${size} ${input.slice(0, 6)}`;
        await resize(size);
        await press("Home");
        assert.deepEqual(await page.evaluate(survey), [], what);
        await assertFits(what);
      }
    }
  }
});

test("a report's player fits a phone too", async () => {
  await withoutMotion();
  await report(ANTICLOCKWISE);
  for (const size of [PORTRAIT, LANDSCAPE]) {
    await resize(size);
    await page.click("tbody tr");
    await page.$eval(".player", (player) => player.scrollIntoView());
    assert.deepEqual(await page.evaluate(survey), [], String(size));
    await assertFits("report");
  }
});

test("the log's last column is whole at every width", async () => {
  const close = Array.from({ length: 12 }, (_, at) => 850 + 30 * at);
  for (const lang of ["en", "ko"]) {
    await explain(largestInput(), lang);
    await press("End");
    for (const width of [320, 360, 414, 640, 768, ...close, 1920]) {
      await resize([width, 800]);
      await assertFits(`${lang} ${width}`);
      assert.notEqual(await shown("[aria-current] td:last-child"), "");
    }
  }
  assert.deepEqual(complaints, []);
});

test("on a phone and without JavaScript, the table and the final wheel show", async () => {
  const input = kolo("gen -n 25 -k 30 --kind full");
  await resize(PORTRAIT);
  await page.setJavaScriptEnabled(false);
  await explain(input);
  assert.equal(await wheelOnScreen(), kolo([], { input }).trim());
  assert.equal((await shown("td:first-child")).split("|").length, 30);
  assert.equal(await shown("button"), "");
  assert.equal(await shown(".input pre"), input);
  assert.ok((await page.$eval("html", (root) => root.scrollWidth)) <= 375);
});
