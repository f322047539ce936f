// A whole report on the page, once loaded, against the same from the command. The sides take turns.
// KOLO names a release build of the command, and KOLO_SITE the built site.

import { spawnSync } from "node:child_process";
import { basename } from "node:path";

import type { Page } from "puppeteer-core";

import { drop, host, KOLO, launch, open, project, read } from "../tests/support.js";

const ROUNDS = 7;
const FILES = [
  "assets/solutions/accepted/rotating_deque.py",
  "tests/corpus/wrong/duplicate-letter.index.py",
  "assets/solutions/accepted/moving_index.cpp",
  "tests/corpus/right/deque.cpp",
  "tests/corpus/wrong/cell-clash.deque.cpp",
  "tests/corpus/wrong/large-spin.index-cubed-offset.cpp",
  // Its containers are not among those that are compiled ahead.
  "tests/corpus/slips/roulette_class_map.cpp",
];

/** From the press of Judge until the bar has gone, in milliseconds. */
function timeOnPage(): Promise<number> {
  return new Promise((resolve) => {
    const [start, busy] = [performance.now(), document.querySelector<HTMLElement>("#busy")];
    document.querySelector<HTMLElement>("#judge")?.click();
    if (!busy) return;
    new MutationObserver((_, observer) => {
      if (!busy.hidden) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(busy, { attributes: true });
  });
}

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1] / 1000;
const [server, browser] = await Promise.all([host(), launch()]);
const page = (await open(browser, server.url)) as Page;

for (const file of FILES) {
  const [onPage, byCommand]: number[][] = [[], []];
  // The first round loads the runtime, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    // The page would not build the same text twice.
    await drop(page, basename(file), read(file) + "\n".repeat(round));
    const ours = await page.evaluate(timeOnPage);
    const start = performance.now();
    const said = spawnSync(KOLO, ["judge", project(file)], { encoding: "utf8" }).stdout;
    const theirs = performance.now() - start;
    const verdict = await page.$eval("#result .verdict strong", (shown) => shown.textContent);
    if (!said.includes(`: ${verdict} (`)) throw new Error(`${file}: the verdicts differ`);
    if (round > 0) {
      onPage.push(ours);
      byCommand.push(theirs);
    }
  }
  const [ours, theirs] = [median(onPage), median(byCommand)];
  console.log(
    `${basename(file)}: page ${ours.toFixed(2)} s, command ${theirs.toFixed(2)} s, ratio ${(ours / theirs).toFixed(2)}`,
  );
}
await browser.close();
server.stop();
