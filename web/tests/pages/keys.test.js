// Who gets a key: the player, the page or a field.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ANTICLOCKWISE,
  explain,
  largestInput,
  page,
  PORTRAIT,
  press,
  report,
  resize,
  step,
  withoutMotion,
} from "./support.js";

test("Space, Home and End scroll a report until the reader goes into its player", async () => {
  await withoutMotion();
  // Low enough that the wheel starts out of sight.
  await resize([PORTRAIT[0], 520]);
  await report(ANTICLOCKWISE);
  await press("ArrowRight");
  await press("Space");
  await page.waitForFunction(() => scrollY > 0);
  await press("End");
  await page.waitForFunction(() => scrollY + innerHeight >= document.documentElement.scrollHeight - 1);
  assert.equal(await step(), 0);
  await press("ArrowRight");
  await press("Home");
  await page.waitForFunction(() => scrollY === 0);
  assert.equal(await step(), 1);

  await page.click(".player .wheel");
  await press("End");
  assert.equal(await step(), 3);
  // It has the focus still, but is out of sight.
  await page.evaluate(() => scrollTo(0, 10));
  await press("Home");
  await page.waitForFunction(() => scrollY === 0);
  assert.equal(await step(), 3);
});

test("Space plays after a click, and presses a button reached by keyboard", async () => {
  const isPlaying = () => page.$eval(".play", (play) => play.textContent === play.dataset.pause);
  await withoutMotion();
  await explain(largestInput());
  await page.evaluate(() => (window.setTimeout = () => 0));
  for (const control of [".next", ".previous", ".speed", "input"]) {
    await page.click(control);
    const before = await step();
    await press("Space");
    assert.equal(await isPlaying(), true, control);
    await press("Space");
    assert.equal(await isPlaying(), false, control);
    assert.equal(await step(), before + 1);
  }
  const before = await step();
  await page.focus(".previous");
  await press("Space");
  await press("Space");
  assert.equal(await step(), before - 2);
});

test("fields keep their keys", async () => {
  await explain("4 2/1 A/1 B");
  for (const field of ["<input>", "<textarea></textarea>", "<div contenteditable></div>"]) {
    await page.$eval(
      ".board",
      (board, field) => {
        board.insertAdjacentHTML("beforeend", field);
        board.lastChild.focus({ preventScroll: true });
      },
      field,
    );
    for (const key of ["Space", "End", "ArrowRight"]) await press(key);
    const typed = await page.evaluate(() => document.activeElement.value ?? document.activeElement.textContent);
    assert.deepEqual([typed.length, await step()], [1, 0], field);
  }
});
