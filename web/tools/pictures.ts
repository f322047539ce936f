// Records the README's animations: the example judged, and played a line at a time. KOLO_SITE names the built site.

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import type { Page } from "puppeteer-core";
import UPNG from "upng-js";

import { host, launch, open, project, result } from "../tests/support.js";

const [SIZE, COLOURS] = [{ width: 1200, height: 920 }, 256];
const [server, browser] = await Promise.all([host(), launch()]);

async function record(isKorean: boolean): Promise<ArrayBuffer> {
  const page = (await open(await browser.createBrowserContext(), server.url, SIZE, true)) as Page;
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "light" }]);
  const press = (selector: string) => page.$eval(selector, (button) => (button as HTMLElement).click());
  const frames: { pixels: ArrayBuffer; ms: number }[] = [];
  const shoot = async (ms: number) => {
    await page.evaluate(() => document.fonts.ready);
    frames.push({ pixels: UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer))[0], ms });
  };
  if (isKorean) await press("#switch-lang");

  // The report comes first, as a viewer that plays nothing shows only that. The steps then lead back to it.
  await press('nav a[href="#solution"]');
  await press("#example");
  await result(page);
  await sleep(500);
  await shoot(4000);
  for (let spin = 0; spin < 2; spin++) await press(".run .previous-spin");
  while (!(await page.$("#code .diverged"))) {
    if (frames.length > 40) throw new Error("The player never came to the line that goes wrong");
    await sleep(700);
    await shoot(800);
    await press(".run .next");
  }

  const pixels = frames.map((frame) => frame.pixels);
  const delays = frames.map((frame) => frame.ms);
  return UPNG.encode(pixels, SIZE.width, SIZE.height, COLOURS, delays);
}

writeFileSync(project("docs/page.png"), Buffer.from(await record(false)));
writeFileSync(project("docs/page.ko.png"), Buffer.from(await record(true)));
await browser.close();
server.stop();
