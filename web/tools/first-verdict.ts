// From opening the site's link to the first verdict, on a slow line and a slow device.
// Usage: first-verdict.ts [OTHER [WORD]]. KOLO_SITE names the built site, and OTHER is one to compare it with.
// With WORD, only the files that have it in their paths are judged.

import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

import type { Page } from "puppeteer-core";

import { drop, host, launch, open, PHONE, read, SITE, slowDown, textOf } from "../tests/support.js";

const [BYTES_A_MS, SLOWER, ROUNDS] = [10e6 / 8 / 1000, 4, 3];
const FILES = [
  "tests/corpus/right/backwards.js",
  "assets/solutions/accepted/rotating_deque.py",
  "tests/corpus/right/Main.java",
  "tests/corpus/right/index.c",
  "assets/solutions/accepted/moving_index.cpp",
];

/** Serves `folder` over one slow line, on which the chunks of all connections wait their turn. */
async function slowHost(folder: string) {
  const server = await host(folder);
  const url = new URL(server.url);
  const sent = { bytes: 0, until: 0 };
  async function* throttle(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      sent.until = Math.max(sent.until, performance.now()) + chunk.length / BYTES_A_MS;
      await sleep(sent.until - performance.now());
      sent.bytes += chunk.length;
      yield chunk;
    }
  }
  const line = createServer((client) => {
    const upstream = connect((server.address() as AddressInfo).port, url.hostname);
    // A tab that closes breaks its connections.
    for (const flow of [pipeline(client, upstream), pipeline(upstream, throttle, client)]) flow.catch(() => undefined);
  });
  await once(line.listen(0, url.hostname), "listening");
  url.port = String((line.address() as AddressInfo).port);
  return { url: url.href, sent, stop: () => [line.close(), server.stop()] };
}

/** A new browser each time, so that it has kept nothing. */
async function visit(folder: string, file: string) {
  const [{ url, sent, stop }, browser] = await Promise.all([slowHost(folder), launch()]);
  const speedUp = slowDown(browser, SLOWER);
  const start = performance.now();
  const page = (await open(browser, url, PHONE, true)) as Page;
  const firstScreen = performance.now() - start;
  await page.click('#home-screen a[href="#solution"]');
  await drop(page, basename(file), read(file));
  await page.waitForSelector("#code .cm-line + .cm-line");
  await page.click("#judge");
  await page.waitForSelector("#result .verdict strong, #result .trouble");
  const times = { firstScreen, verdict: performance.now() - start, bytes: sent.bytes };
  const [verdict] = (await textOf(page, "#result .verdict strong")) as string[];
  if (verdict !== "AC") throw new Error(`${file}: ${verdict}`);
  await speedUp();
  await browser.close();
  stop();
  return times;
}

const [other = "", word = ""] = process.argv.slice(2);
const sites = other ? [SITE, other] : [SITE];
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
for (const file of FILES.filter((file) => file.includes(word))) {
  const rounds = sites.map(() => new Array<Awaited<ReturnType<typeof visit>>>());
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, site] of sites.entries()) rounds[side].push(await visit(site, file));
  }
  const middles = rounds.map((visits) => visits.sort((a, b) => a.verdict - b.verdict)[ROUNDS >> 1]);
  for (const [side, { firstScreen, verdict, bytes }] of middles.entries()) {
    console.log(
      `${basename(file)} on ${sites[side]}: first screen ${seconds(firstScreen)}, verdict ${seconds(verdict)}; ` +
        `${(bytes / 1e6).toFixed(1)} MB, which take ${seconds(bytes / BYTES_A_MS)}`,
    );
  }
  if (other) console.log(`  ratio ${(middles[0].verdict / middles[1].verdict).toFixed(2)}`);
}
