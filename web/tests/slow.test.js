// Verdicts on a slow device. With KOLO_SLOW=all, every right program of the corpus takes part.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";

import { host, judge, judgeToVerdict, launch, open, project, read, slowDown } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
const page = await open(browser, server.url);
after(() => Promise.all([browser.close(), server.stop()]));

/** Judges in a browser that is six times as slow from the first case on. Building has no time limit to miss. */
async function slowly(judging) {
  await page.waitForSelector("#busy:not([hidden])");
  await page.waitForFunction(() => !/^(Building|)$/.test(document.querySelector("#status").textContent), {
    polling: "mutation",
  });
  const speedUp = slowDown(browser, 6);
  return judging.finally(speedUp);
}

const corpus = ["right", "slips"].flatMap((folder) =>
  readdirSync(project(`tests/corpus/${folder}`)).map((name) => `tests/corpus/${folder}/${name}`),
);
const more = process.env.KOLO_SLOW === "all" ? corpus.filter((path) => /\.(c|cpp|py|java|js)$/.test(path)) : [];

for (const path of ["web/tests/verdicts/copies_each_click.cpp", ...more]) {
  test(`${basename(path)} passes`, async () => {
    const shown = await slowly(judge(page, basename(path), read(path)));
    assert.deepEqual([shown.verdict, shown.ids], ["AC", []], shown.text);
  });
}

test("an endless loop is TLE, and that is not in doubt", async () => {
  const shown = await slowly(
    judgeToVerdict(page, "a.c", "int main(void) { for (volatile long long i = 0; i < 2e10; i++); }"),
  );
  assert.deepEqual([shown.verdict, await page.$("#result .doubt")], ["TLE", null], shown.text);
});
