// Whatever a user does, each judged round and each text that was typed and left for a second can still be reached,
// on its own site and no other, unless the page said that it could not be stored.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  append,
  drop,
  fillStorage,
  goTo,
  host,
  launch,
  open,
  paste,
  press,
  reload,
  result,
  showPane,
  textIn,
  textOf,
} from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const SEEDS = Number(process.env.KOLO_SEEDS ?? 2);
const EDITORS = {
  "#code": { screen: "solution", list: "#code-history" },
  "#own-input": { screen: "solution", pane: "run", list: "#input-history" },
  "#input": { screen: "wheel", list: "#input-history" },
};

async function show(page, screen, pane) {
  if (!page.url().includes(`#${screen}`)) await goTo(page, `#${screen}`);
  if (pane) await showPane(page, pane);
}

async function openTab(context, site) {
  const page = await open(context, `${site}#home`);
  // Asked whether to replace what cannot be stored, the user says no. Warned before a reload, they go on.
  page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.dismiss() : dialog.accept()));
  // No runtime comes ahead, and a second passes when the test says so.
  const prepare = () => {
    Object.defineProperty(navigator.connection, "saveData", { value: true });
    const now = performance.now.bind(performance);
    window.skipped = 0;
    performance.now = () => now() + window.skipped;
  };
  await page.evaluateOnNewDocument(prepare);
  await page.evaluate(prepare);
  return page;
}

/** All that a new tab can show, in its editors and by opening each entry of its history. */
async function reachable(context, site) {
  const [page, texts] = [await openTab(context, site), []];
  for (const [editor, { screen, pane }] of Object.entries(EDITORS)) {
    await show(page, screen, pane);
    texts.push(await textIn(page, editor));
  }
  for (const editor of ["#code", "#own-input"]) {
    const entries = `${EDITORS[editor].list} button`;
    await show(page, "solution", "history");
    // Opening one changes the order.
    for (const time of await page.$$eval(entries, (all) => all.map((one) => one.dataset.time))) {
      await showPane(page, "history");
      // One that has moved is the text that was in the editor, which has been seen.
      const label = await page.$$eval(
        `${entries}[data-time="${time}"]`,
        ([found]) => (found?.click(), found?.textContent),
      );
      texts.push(`${/^\w+?(?=Round \d)/.exec(label) ?? ""}: ${await textIn(page, editor)}`);
    }
  }
  return texts;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`seed ${seed}`, async () => {
    let state = seed * 7919;
    const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
    const context = await browser.createBrowserContext();
    const sites = [server.url, server.url, server.otherUrl];
    const tabs = [];
    for (const site of sites) tabs.push(Object.assign(await openTab(context, site), { site }));
    const [kept, done] = [[], []];
    let [isFull, warnings] = [false, 0];
    const fresh = (page) => `text ${done.length} of ${new URL(page.site).pathname};`;

    async function expectKept(page, text) {
      const isWarned = (await textOf(page, ".unsaved")).length > 0;
      warnings += isWarned;
      if (!isWarned && text !== "") kept.push({ site: page.site, text });
    }
    async function write(page, how) {
      const editor = pick(Object.keys(EDITORS));
      await show(page, EDITORS[editor].screen, EDITORS[editor].pane);
      const before = await textIn(page, editor);
      await how(editor);
      const text = await textIn(page, editor);
      if (text !== before) await expectKept(page, text);
      await page.evaluate(() => (window.skipped += 1000));
    }
    const actions = {
      type: (page) => write(page, (editor) => append(page, editor, fresh(page))),
      pasteOver: (page) => write(page, (editor) => paste(page, editor, fresh(page))),
      // With no room for a copy, what the user deletes a letter at a time is deleted.
      holdBackspace: (page) =>
        isFull ||
        write(page, async (editor) => {
          await append(page, editor, " ");
          for (let key = 0; key < 24; key++) await page.keyboard.press("Backspace");
        }),
      async judge(page) {
        await show(page, "solution");
        await append(page, "#code", fresh(page));
        await page.select("#language", "javascript");
        await press(page, "#judge");
        const { verdict } = await result(page);
        assert.ok(verdict);
        await expectKept(page, `${verdict}: ${await textIn(page, "#code")}`);
      },
      file: (page) => drop(page, "a.py", `print(${done.length})`),
      starter: (page) => show(page, "solution").then(() => press(page, "#starters [value=c]")),
      sample: (page) => show(page, "wheel").then(() => press(page, pick(['[data-sample="1"]', "#random"]))),
      link: (page) => goTo(page, `#wheel?v=1&input=${done.length + 2}+1+1+A`),
      // Never back past the site's first entry.
      back: (page) =>
        page.evaluate(() => globalThis.navigation.canGoBack && globalThis.navigation.back().finished.then(() => 0)),
      reload,
    };
    const free = (page) => page.evaluate(() => localStorage.removeItem("filler"));
    for (let step = 0; step < 60; step++) {
      const [tab, name] = [pick([0, 1, 2]), pick(["type", "type", "judge", ...Object.keys(actions)])];
      done.push(`${tab}:${name}`);
      await tabs[tab].bringToFront();
      if (step === 35 || step === 52) {
        isFull = !isFull;
        await (isFull ? fillStorage : free)(tabs[tab]);
      }
      await actions[name](tabs[tab]);
    }

    assert.deepEqual(
      tabs.flatMap((page) => page.errors),
      [],
    );
    for (const page of tabs) await page.close();
    assert.ok(kept.length > 10 && warnings > 0 && kept.some(({ text }) => /^\w+: /.test(text)), done.join(" "));
    for (const site of new Set(sites)) {
      const texts = await reachable(context, site);
      const lost = kept.filter((one) => one.site === site && !texts.some((text) => text.includes(one.text)));
      const others = new URL(sites.find((other) => other !== site)).pathname;
      assert.deepEqual([lost, texts.filter((text) => text.includes(others))], [[], []], done.join(" "));
    }
    await context.close();
  });
}
