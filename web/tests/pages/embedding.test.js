// The player inside somebody else's page, which replaces it often.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  complaints,
  folder,
  kolo,
  open,
  page,
  press,
  read,
  resize,
  step,
  wheelOnScreen,
  withoutMotion,
  write,
} from "./support.js";

/** A wide page with a narrow column, the style sheet and the module. */
async function openHost() {
  write(
    "host.html",
    `<!doctype html><meta charset=utf-8><style>${read("assets/page/style.css")}${read("assets/page/player.css")}</style><main style="width: 360px"></main>
    <script type=module>${read("assets/page/player.js")}
    window.again = () => startPlayers(document.querySelector("main"), { remember: false });
    </script>`,
  );
  await resize([1400, 900]);
  await withoutMotion();
  await open("host.html");
}

/** Fills the column with the player alone. */
function put(input) {
  kolo("explain --html wheel.html", { input });
  const whole = readFileSync(join(folder, "wheel.html"), "utf8");
  return page.$eval(
    "main",
    (main, whole) => {
      main.innerHTML = new DOMParser().parseFromString(whole, "text/html").querySelector(".player").outerHTML;
      window.again();
    },
    whole,
  );
}

test("a replaced player leaves no timer, and a kept one is started once", async () => {
  await openHost();
  await page.evaluate(() => {
    let last = 0;
    window.timers = new Set();
    window.setTimeout = () => (window.timers.add(++last), last);
    window.clearTimeout = (id) => window.timers.delete(id);
  });
  const timers = () => page.evaluate(() => window.timers.size);
  await put("4 3\n1 A\n1 B\n1 C\n");
  await page.click(".play");
  const old = await page.$("input");
  assert.equal(await timers(), 1);

  await put("3 2\n1 X\n1 Y\n");
  await page.waitForFunction(() => window.timers.size === 0, { polling: "raf" });
  await press("ArrowRight");
  await page.evaluate(() => (window.again(), window.again()));
  await page.click(".next");
  assert.deepEqual([await step(), await wheelOnScreen()], [2, "YX?"]);
  assert.deepEqual(await old.evaluate((slider) => [slider.value, sessionStorage.length]), ["1", 0]);
  assert.deepEqual(complaints, []);
});

test("the layout follows the column, and the colours follow the host", async () => {
  await openHost();
  await put(read("assets/samples/3.in"));
  const isBeside = () => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box(".log").left >= box(".wheel").right;
  };
  assert.equal(await page.evaluate(isBeside), false);
  await page.$eval("main", (main) => (main.style.width = "900px"));
  assert.equal(await page.evaluate(isBeside), true);

  const fill = () => page.$eval(".cell path", (cell) => getComputedStyle(cell).fill);
  const light = await fill();
  await page.$eval("html", (root) => (root.style.colorScheme = "dark"));
  assert.notEqual(await fill(), light);
});
