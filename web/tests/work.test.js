// A learner's work: whose rounds they are, where a replaced text goes, and how to save or clear it all.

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
  read,
  reload,
  result,
  showPane,
  textIn,
  textOf,
} from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const WRONG = read("tests/corpus/wrong/duplicate-letter.backwards.js");
const RIGHT = read("tests/corpus/right/backwards.js");

/** `page.asked` gathers the page's questions, and `page.agrees` answers them. */
async function visit(context, address = "#solution") {
  const fresh = await browser.createBrowserContext();
  const page = Object.assign(await open(fresh, server.url + address), { asked: [], agrees: true });
  page.on("dialog", (dialog) => {
    page.asked.push(dialog.message() || dialog.type());
    return page.agrees ? dialog.accept() : dialog.dismiss();
  });
  context.after(async () => {
    await fresh.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

const judged = (page) => press(page, "#judge").then(() => result(page));
const said = async (page, notice) => (await textOf(page, notice)).join();

async function rounds(page) {
  await showPane(page, "history");
  return (await textOf(page, "#code-history button")).flatMap((text) => /^\w+?Round \d+/.exec(text) ?? []);
}

test("the example, New, a file and a paste over everything each start another program", async (context) => {
  const page = await visit(context);
  const progress = async () => ((await judged(page)).verdict, textOf(page, "#result :is(.better, .change)"));
  await page.click("#example");
  await result(page);
  await paste(page, "#code", read("assets/solutions/accepted/rotating_deque.py"));
  assert.deepEqual(await progress(), []);

  for (const start of [
    () => drop(page, "a.js", RIGHT),
    // It begins as the old text does, so the editor sees a change to only a part.
    () => paste(page, "#code", `${WRONG.split("\n")[0]}\n${RIGHT}`.replace(/^(.*\n)\1/, "$1")),
    () => press(page, "#starters [value=javascript]"),
  ]) {
    await paste(page, "#code", WRONG);
    await judged(page);
    await append(page, "#code", "// more");
    assert.notDeepEqual(await progress(), []);
    await start();
    assert.equal((await result(page)).verdict, null);
    assert.deepEqual(await progress(), []);
    assert.deepEqual(
      (await rounds(page)).slice(0, 3).map((round) => round.at(-1)),
      ["1", "2", "1"],
    );
  }
});

test("each round has its number and its own verdict, and no number of scraps pushes it out", async (context) => {
  const page = await visit(context);
  await page.evaluate(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await paste(page, "#code", RIGHT);
  // The same code with the same verdict is one round.
  for (let press = 0; press < 2; press++) await judged(page);
  await append(page, "#code", "console.log(1);");
  await judged(page);
  assert.ok(await page.evaluate(() => window.askedToPersist));
  await reload(page);
  await append(page, "#code", ")");
  await judged(page);
  const all = ["CERound 3", "WARound 2", "ACRound 1"];
  assert.deepEqual(await rounds(page), all);
  for (let scrap = 0; scrap < 55; scrap++) await drop(page, "a.js", `// ${scrap}`);
  assert.deepEqual([await rounds(page), (await textOf(page, "#code-history button")).length], [all, 53]);
});

for (const [name, spoil] of Object.entries({
  full: fillStorage,
  async refused(page) {
    await page.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    await reload(page);
    await paste(page, "#code", "// mine");
  },
})) {
  test(`when storage is ${name}, the page asks before it replaces anything, and warns before it is left`, async (context) => {
    const page = await visit(context);
    await paste(page, "#code", "// mine");
    await spoil(page);
    page.agrees = false;
    const ways = [
      () => press(page, "#example"),
      () => press(page, "#starters [value=c]"),
      () => drop(page, "a.js", RIGHT),
      () => paste(page, "#code", "// pasted"),
    ];
    for (const replace of ways) await replace();
    assert.deepEqual([await textIn(page, "#code"), page.asked.length], ["// mine", ways.length]);
    assert.match(page.asked[0] + (await said(page, "#notice")), /storage is full or turned off.*Save or copy/);

    page.agrees = true;
    await paste(page, "#code", "// pasted");
    await showPane(page, "history");
    assert.deepEqual(
      [await textIn(page, "#code"), await textOf(page, "#code-history code")],
      ["// pasted", ["// mine"]],
    );
    await reload(page);
    assert.equal(page.asked.at(-1), "beforeunload");
  });
}

test("a sample, a link, Back and another tab each say where the typed input went", async (context) => {
  const page = await visit(context, "#wheel?v=1&input=2+1+1+A");
  const inOtherTab = async () => {
    const other = await open(page.browserContext(), `${server.url}#wheel?v=1&input=2+1+1+C`);
    assert.match(await said(other, "#wheel-notice"), /Earlier inputs/);
    await other.close();
    await reload(page);
  };
  await goTo(page, "#wheel");
  const ways = [
    () => page.goBack(),
    () => press(page, '[data-sample="1"]'),
    () => goTo(page, "#wheel?v=1&input=2+1+1+B"),
    inOtherTab,
  ];
  for (const [index, replace] of ways.entries()) {
    await press(page, "#random");
    assert.equal(await said(page, "#wheel-notice"), "");
    await paste(page, "#input", `${index + 3} 1 1 Z`);
    await replace();
    await page.waitForFunction(() =>
      /under “Earlier inputs”/.test(document.querySelector("#wheel-notice").textContent),
    );
    assert.notEqual(await textIn(page, "#input"), `${index + 3} 1 1 Z`);
  }
  await page.click(".entry summary");
  await page.waitForSelector("#wheel-history");
  assert.deepEqual(await textOf(page, "#wheel-history code"), ["6 1 1 Z", "5 1 1 Z", "4 1 1 Z", "3 1 1 Z"]);
});

test("Copied goes when the input changes", async (context) => {
  const page = await visit(context, "#wheel");
  for (const change of [
    () => append(page, "#input", " "),
    () => press(page, "#random"),
    () => goTo(page, "#wheel?v=1&input=2+1+1+B"),
  ]) {
    await page.click("#share");
    await page.waitForSelector("#shared:not(:empty)");
    await change();
    assert.equal(await said(page, "#shared"), "");
  }
});

test("code is saved under a name that fits its language", async (context) => {
  const page = await visit(context);
  await page.evaluate(() => {
    Object.defineProperty(navigator.connection, "saveData", { value: true });
    URL.createObjectURL = (blob) => ((window.blob = blob), "#");
    HTMLAnchorElement.prototype.click = function () {
      window.name = this.download;
    };
  });
  const saved = () =>
    press(page, "#save").then(() => page.evaluate(async () => [window.name, await window.blob.text()]));
  await paste(page, "#code", `// 답\n${RIGHT}`);
  assert.deepEqual(await saved(), ["solution.js", `// 답\n${RIGHT}`]);
  for (const [file, code, name] of [
    ["바퀴.py", "print(1)", "바퀴.py"],
    ["a.ipynb", read("web/tests/verdicts/colab_mount.ipynb"), "solution.py"],
    ["pasted", read("tests/corpus/right/Main.java"), "Main.java"],
  ]) {
    await drop(page, file, code);
    assert.equal((await saved())[0], name);
  }
});

test("Clear leaves nothing of the learner's in any tab, and nothing of another site's is touched", async (context) => {
  const page = await visit(context, "#wheel");
  await page.evaluate(() => (localStorage["kolo.1.code"] = "secret"));
  await paste(page, "#input", "secret");
  await page.click("#share");
  const elsewhere = await open(page.browserContext(), `${server.otherUrl}#wheel`);
  await paste(elsewhere, "#input", "theirs");
  const second = await open(page.browserContext(), server.url);
  for (const text of ["secret one", "secret two"]) await paste(second, "#code", text);

  await page.bringToFront();
  page.agrees = false;
  await page.click("footer .clear");
  assert.equal(await textIn(page, "#input"), "secret");
  page.agrees = true;
  await page.click("footer .clear");
  for (const tab of [page, second]) {
    await tab.bringToFront();
    await tab.waitForSelector("#home-screen:not([hidden])");
    const left = await tab.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, location.href, document.body.textContent]),
    );
    assert.deepEqual([left.includes("secret"), left.includes("theirs")], [false, true]);
  }
});
