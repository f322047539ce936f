// A whole report on the page, once loaded, against the same from the command. The sides take turns.
// KOLO names a release build of the command, and KOLO_SITE the built site. An argument, such as `.java`, picks files.

import { spawnSync } from "node:child_process";
import { basename } from "node:path";

import type { Page } from "puppeteer-core";

import { drop, host, KOLO, launch, open, project, read, result } from "../tests/support.js";

const [ROUNDS, COLD_ROUNDS] = [7, 3];
const FILES = [
  "assets/solutions/accepted/rotating_deque.py",
  "tests/corpus/wrong/duplicate-letter.index.py",
  "assets/solutions/accepted/moving_index.cpp",
  "tests/corpus/right/deque.cpp",
  "tests/corpus/wrong/cell-clash.deque.cpp",
  "tests/corpus/wrong/large-spin.index-cubed-offset.cpp",
  // This program's containers are not among those that are compiled ahead.
  "tests/corpus/slips/roulette_class_map.cpp",
  "tests/corpus/right/buffered_reader_builder.java",
  "tests/corpus/right/Main.java",
  "tests/corpus/wrong/large-spin.index-negative-remainder.java",
].filter((file) => file.includes(process.argv[2] ?? ""));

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

async function timeBoth(page: Page, file: string, round: number): Promise<number[]> {
  // The page would not build the same text twice.
  await drop(page, basename(file), read(file) + "\n".repeat(round));
  const ours = await page.evaluate(timeOnPage);
  const start = performance.now();
  const said = spawnSync(KOLO, ["judge", project(file)], { encoding: "utf8" }).stdout;
  const theirs = performance.now() - start;
  const { verdict } = (await result(page)) as { verdict: string };
  if (!said.includes(`: ${verdict} (`)) throw new Error(`${file}: the verdicts differ`);
  return [ours, theirs];
}

/** A new tab, in which nothing starts before Judge is pressed. */
async function openCold(): Promise<Page> {
  const page = (await open(browser, server.url)) as Page;
  await page.evaluate('Object.defineProperty(navigator.connection, "saveData", { value: true })');
  return page;
}

function print(title: string, rounds: number[][]): void {
  // The first round downloads the runtime, and is not counted.
  const [ours, theirs] = [0, 1].map((side) => median(rounds.slice(1).map((times) => times[side])));
  console.log(
    `${title}: page ${ours.toFixed(2)} s, command ${theirs.toFixed(2)} s, ratio ${(ours / theirs).toFixed(2)}`,
  );
}

const page = await openCold();
for (const file of FILES) {
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push(await timeBoth(page, file, round));
  print(basename(file), rounds);
}
await page.close();

// Java's first report also starts the machine, and translates javac.
for (const file of FILES.filter((file) => file.endsWith(".java"))) {
  const rounds: number[][] = [];
  for (let round = 0; round <= COLD_ROUNDS; round++) {
    const fresh = await openCold();
    rounds.push(await timeBoth(fresh, file, round));
    await fresh.close();
  }
  print(`${basename(file)}, the first report`, rounds);
}
await browser.close();
server.stop();
