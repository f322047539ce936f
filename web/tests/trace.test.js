// The learner's program, step by step beside the true wheel.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { host, judge, launch, open, paste, PHONE, read, result, textOf } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url, PHONE);

const press = (selector) => page.$eval(selector, (button) => button.click());
const state = async () => ({
  line: (await textOf(page, ".run .listing [aria-current]"))[0].trim(),
  divergence: (await textOf(page, ".run .divergence")).join(""),
  wheels: await page.$$eval(".run svg", (all) => all.map((one) => one.ariaLabel.split(": ")[1])),
});

test("it opens where the two wheels part, and one player moves both", async () => {
  await judge(page, "a.py", `# <b>바퀴 🎡</b>\n${read("tests/corpus/wrong/stays_on_a_revisit.py")}`);
  const opening = await state();
  assert.deepEqual([opening.line, opening.wheels], ["if wheel[(pos - int(s)) % n] == c:", ["BA", "AB"]]);
  assert.match(opening.divergence, /Spin 3/);
  assert.match((await textOf(page, ".run dl"))[0], /pos0/);
  assert.equal(await page.$(".run b"), null);

  for (let step = 0; step < 3; step++) await press(".run .back");
  assert.deepEqual(await state(), { line: "wheel[pos] = c", divergence: "", wheels: ["BA", "BA"] });
  await press(".run .go");
  await page.waitForSelector(".run .diverged");
  assert.deepEqual(await state(), opening);
  assert.deepEqual(await textOf(page, ".run .go"), ["Play"]);
});

test("on a phone the code, the wheels and the controls fit one screen, and pass axe", async () => {
  const height = await page.$eval(".run", (run) => {
    const box = (selector) => run.querySelector(selector).getBoundingClientRect();
    return box(".said").bottom - box(".listing").top;
  });
  assert.ok(height < PHONE.height - 100, String(height));
  await page.evaluate(axe.source);
  for (let scheme = 0; scheme < 2; scheme++) {
    const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
    await press("#switch-theme");
  }
});

test("a run on one's own input is traced too, also when it is right", async () => {
  await press("#own summary");
  await paste(page, "#own-input", "3 2 / 1 A / 1 B");
  await press("#run");
  await result(page);
  assert.equal((await state()).line, "n, k = map(int, input().split())");
  assert.equal(await page.$(".run .fault"), null);
});

test("after AC a link opens the editorial, which was closed", async () => {
  const isOpen = () => page.$eval("#editorial pre", (code) => code.checkVisibility());
  await judge(page, "a.py", read("assets/solutions/accepted/rotating_deque.py"));
  assert.equal(await page.$eval("#editorial", (editorial) => editorial.open), false);
  await press(".to-editorial");
  await page.waitForSelector("#problem-screen:not([hidden])");
  assert.equal(await isOpen(), true);
  assert.deepEqual(page.errors, []);
});
