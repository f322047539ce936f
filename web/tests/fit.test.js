// The reports that a run of the whole corpus leaves in target/reports each fit one screen.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";

import { host, judge, launch, open, PHONE, project, read } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** Puts each in place of the report that is showing, and says where its hint ends, and the page. */
function measure(reports) {
  const place = document.querySelector("#result");
  return reports.map((html) => {
    place.innerHTML = html;
    // As the script would leave it.
    for (const hidden of place.querySelectorAll(".controls, .copy")) hidden.hidden = false;
    for (const code of place.querySelectorAll(".steps code"))
      code.innerHTML = `<button class="to-line">${code.innerHTML}</button>`;
    place.querySelector(".watch:has(.run)")?.toggleAttribute("open", innerWidth > 960);
    const last = place.querySelector(".report > .finding > .hint > p, .report > .evidence");
    return { end: last.getBoundingClientRect().bottom, height: document.documentElement.scrollHeight };
  });
}

for (const [name, viewport] of [
  ["a laptop", { width: 1366, height: 768 }],
  ["a phone", PHONE],
]) {
  for (const lang of ["en", "ko"]) {
    test(`on ${name}, in ${lang}, 95% show all up to the hint where Judge leaves the learner`, async (context) => {
      const files = readdirSync(project("target/reports")).filter((file) => file.endsWith(`.${lang}.json`));
      const reports = files.map((file) => JSON.parse(read(`target/reports/${file}`)).html);
      const failing = reports.filter((html) => /class="(finding|evidence)/.test(html));
      assert.ok(failing.length > 200);

      const page = await open(browser, `${server.url}#solution`, viewport);
      if ((await page.$eval("html", (root) => root.lang)) !== lang) await page.click("#switch-lang");
      await judge(page, "a.js", read("tests/corpus/wrong/crash.backwards-const.js"));
      const sizes = await page.evaluate(measure, failing);
      const fitting = sizes.filter(
        ({ end, height }) => end <= viewport.height && (viewport.isMobile || height <= 1000),
      );
      context.diagnostic(`${fitting.length} of ${sizes.length} fit`);
      assert.ok(fitting.length >= 0.95 * sizes.length);
      await page.close();
    });
  }
}
