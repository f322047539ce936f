// The screens of a learner, as a visitor meets them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import axe from "axe-core";

import {
  drop,
  goTo,
  press,
  host,
  judge,
  launch,
  open,
  paste,
  PHONE,
  project,
  read,
  result,
  run,
  showPane,
  textOf,
} from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** A first visit. */
async function visit(context, address = "", viewport = undefined) {
  const fresh = await browser.createBrowserContext();
  const page = await open(fresh, server.url + address, viewport);
  context.after(async () => {
    await fresh.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

const go = async (page, screen) => {
  await page.click(`:is(header, footer) a[href="#${screen}"]`);
  await page.waitForSelector(`#${screen}-screen:not([hidden])`);
};
const code = async (page) => (await textOf(page, "#code .cm-line")).join("\n");
const WRONG = read("tests/corpus/wrong/crash.backwards-const.js");

test("the wheel follows the input, points at an error, and a link carries it", async (context) => {
  const page = await visit(context, "#wheel");
  await paste(page, "#input", "3 2\n1 A\n1 ");
  assert.deepEqual(await textOf(page, "#answer samp"), []);
  await page.keyboard.type("B");
  assert.deepEqual(await textOf(page, "#answer samp"), ["BA?"]);
  assert.deepEqual((await textOf(page, "#stage .letter")).sort(), ["?", "A", "B"]);

  await page.click("#share");
  const other = await visit(context, new URL(page.url()).hash);
  assert.deepEqual(await textOf(other, "#answer samp"), ["BA?"]);

  await paste(page, "#input", "3 2\nA 1\n1 B");
  assert.deepEqual(await textOf(page, "#input .marked"), ["A 1"]);
  assert.match((await textOf(page, "#input-remarks .trouble"))[0], /2/);
});

test("a sample plays on the wheel", async (context) => {
  const page = await visit(context, "#problem");
  await page.click("#problem-screen .sample:last-child [data-watch]");
  await page.waitForFunction(() => document.querySelector("#stage [aria-current] td")?.textContent === "1");
  assert.deepEqual(await textOf(page, "#answer samp"), ["HONITAVR"]);
});

test("links and storage of version 1 open, and no link runs or shows code", async (context) => {
  const page = await visit(context, "#wheel?v=1&input=3+2%0A1+A%0A1+B%0A");
  assert.deepEqual(await textOf(page, "#answer samp"), ["BA?"]);
  const stored = {
    code: "print(1)",
    file: "a.py",
    language: "kotlin",
    input: "2 1 1 Q",
    "own-input": "2 1 1 R",
    lang: "ko",
    "earlier-code": "print(0)",
    "history.1700000000000-abc123":
      '{"verdict":"WA","file":"b.py","language":"","kind":"code","text":"print(3)","time":1700000000000}',
    "history.1700000000001-abc123": '{"kind":"input","text":"2 1 1 S","time":1700000000001}',
    theme: "dark",
  };
  await page.evaluate((all) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(all)) localStorage[`kolo.1.${key}`] = value;
  }, stored);
  await page.goto(`${server.url}?again#solution?code=print(2)&input=x`);
  await page.waitForSelector("nav");
  await showPane(page, "run");
  const seen = await page.evaluate(() => [
    document.documentElement.lang,
    document.documentElement.dataset.theme,
    document.querySelector("#language").value,
  ]);
  assert.deepEqual(
    [await code(page), ...seen, ...(await textOf(page, "#own-input .cm-line"))],
    ["print(1)", "ko", "dark", "kotlin", "2 1 1 R"],
  );
  assert.ok(await page.$("#busy[hidden]"));
  await showPane(page, "history");
  assert.deepEqual(await textOf(page, ".history :is(strong, code)"), ["WA", "print(3)", "", "print(0)", "", "2 1 1 S"]);
  await go(page, "wheel");
  assert.deepEqual(await textOf(page, "#answer samp"), ["Q?"]);

  await page.goto(`${server.url}#wheel?v=1&input=${encodeURIComponent("2 1\n1 <img src=x onerror=alert(1)>")}`);
  await page.waitForSelector("#input-remarks .trouble");
  assert.equal(await page.$("main img:not(.cm-widgetBuffer)"), null);
});

test("the language comes from the browser, and switching it keeps the code and the result", async (context) => {
  const page = await visit(context);
  await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "language", { value: "ko-KR" }));
  await page.reload();
  await page.waitForSelector("nav");
  const korean = await judge(page, "a.js", WRONG);
  assert.match(korean.text, /[가-힣]/);
  await page.click("#switch-lang");
  const english = await result(page);
  assert.doesNotMatch(english.text, /[가-힣]/);
  assert.deepEqual({ ...english, text: "" }, { ...korean, text: "" });
  await page.reload();
  await page.waitForSelector('html[lang="en"] nav');
  assert.equal(await code(page), WRONG);
});

test("by keyboard alone: paste, judge, and go to the marked line", async (context) => {
  const page = await visit(context);
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      presses++
    ) {
      assert.ok(presses < 40, selector);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#code .cm-content");
  await page.keyboard.sendCharacter(WRONG);
  assert.match((await textOf(page, "#language"))[0], /^\s*JavaScript/);
  await tabTo("#judge");
  await page.keyboard.press("Enter");
  assert.deepEqual((await result(page)).ids, ["crash"]);
  assert.match((await textOf(page, "#code .marked.wrong"))[0], /fits = false/);
  await tabTo("[data-line] button");
  await page.keyboard.press("Enter");
  await page.keyboard.type("//");
  assert.match(await code(page), /fits = false.*\/\//);
  assert.ok(await page.$("#result .stale"));
});

test("the verdict shows before the findings do", async (context) => {
  const page = await visit(context);
  const slow = `for (const end = Date.now() + 150; Date.now() < end; );\n${read("tests/corpus/wrong/duplicate-letter.backwards.js")}`;
  await drop(page, "a.js", slow);
  await page.click("#judge");
  const early = () =>
    document.querySelector("#result .evidence") &&
    !document.querySelector("#result .finding") &&
    !document.querySelector("#busy").hidden;
  await page.waitForFunction(early, { polling: "mutation" });
  assert.deepEqual((await result(page)).ids, ["duplicate-letter"]);
});

test("an input of one's own shows every print, as text", async (context) => {
  const page = await visit(context);
  await drop(
    page,
    "a.js",
    `for (let i = 0; i < 3000; i++) console.log(i, ["<i>"]); console.error(require("fs").readFileSync(0, "utf8"))`,
  );
  await run(page, "2 1 / 1 q");
  const [answer, stdout, stderr] = await textOf(page, "#tried pre");
  assert.deepEqual([answer, stdout.split("\n").at(-1), stderr.trim()], ["Q?", "2999 [ '<i>' ]", "2 1\n1 Q"]);
  assert.equal(await page.$("#tried i"), null);
});

test("files are decoded, can be undone, and other languages are sent to the command", async (context) => {
  const page = await visit(context);
  await drop(page, "a.py", Buffer.from("# \xb4\xe4\r\nprint(1)", "latin1"));
  assert.equal(await code(page), "# 답\nprint(1)");
  await drop(page, "a.docx", Buffer.from("PK\x03\x04\0\0\x08\0\x01\x02\x03", "latin1"));
  assert.equal(await code(page), "# 답\nprint(1)");
  await drop(page, "empty.py", "\n");
  assert.deepEqual([await code(page), /is empty/.test(await textOf(page, "#notice"))], ["# 답\nprint(1)", true]);
  for (const file of ["tests/corpus/right/string.kt", "tests/corpus/right/index.go", "examples/solution.rs"]) {
    const shown = await judge(page, "pasted", readFileSync(project(file)));
    assert.match(shown.trouble, { kt: /Kotlin/, go: /Go/, rs: /Rust/ }[file.split(".")[1]]);
    assert.ok(await page.$("#result .command"));
  }
  await page.focus("#code .cm-content");
  await page.keyboard.down("Control");
  for (let step = 0; step < 3; step++) await page.keyboard.press("z");
  assert.equal(await code(page), "# 답\nprint(1)");
});

test("code that a file or the example replaced comes back, and an input goes to the wheel", async (context) => {
  const page = await visit(context);
  await paste(page, "#code", WRONG);
  await page.click("#new");
  await page.click("#example");
  await result(page);
  await page.reload();
  await page.waitForSelector("nav");
  await showPane(page, "history");
  assert.deepEqual(await textOf(page, "#code-history strong"), ["WA", ""]);
  await page.click("#code-history li:last-child button");
  assert.equal(await code(page), WRONG);

  await drop(page, "input.txt", "3 2\n1 A\n1 B\n");
  assert.deepEqual(await textOf(page, "#answer samp"), ["BA?"]);
  await go(page, "solution");
  assert.equal(await code(page), WRONG);
});

test("a paste over everything forgets the old file's name and language", async (context) => {
  const page = await visit(context);
  await drop(page, "a.mjs", "console.log(1)");
  await page.select("#language", "python");
  await paste(page, "#code", read("tests/corpus/right/backwards.js"));
  await page.click("#judge");
  assert.equal((await result(page)).verdict, "AC");

  // A choice that is made over an empty editor is for the code that comes next.
  await page.focus("#code .cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.press("Backspace");
  await page.select("#language", "javascript");
  await paste(page, "#code", "print(1)");
  assert.equal(await page.$eval("#language", (list) => list.value), "javascript");
});

/** The tabs whose words come within 10 px of the tab before. It runs in the page. */
function crowded(tabs) {
  const boxOf = (tab) => {
    const range = new Range();
    range.selectNode(tab.lastChild);
    return range.getBoundingClientRect();
  };
  const shown = tabs.filter((tab) => tab.checkVisibility() && tab.previousElementSibling?.checkVisibility());
  return shown
    .filter((tab) => boxOf(tab).left - boxOf(tab.previousElementSibling).right < 10)
    .map((tab) => tab.textContent);
}

for (const [name, viewport] of [
  ["a desktop", undefined],
  ["a phone", PHONE],
  ["a narrow phone", { ...PHONE, width: 320 }],
]) {
  test(`on ${name}, no screen overflows or fails axe, in either language or scheme`, async (context) => {
    const page = await visit(context, "", viewport);
    await page.evaluate(axe.source);
    const check = async () => {
      // Only violations are wanted, and axe is slow to describe all that passes.
      const options = { iframes: false, resultTypes: ["violations"] };
      const violations = await page.evaluate(async (all) => (await globalThis.axe.run(all)).violations, options);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewport().width, page.url());
      assert.deepEqual(await page.$$eval("header nav a, .path a, #panes label", crowded), []);
    };
    await check();
    await judge(page, "a.js", WRONG);
    // English and light, then Korean and dark.
    for (const round of ["en", "ko"]) {
      if (round === "ko") for (const button of ["#switch-lang", "#switch-theme"]) await press(page, button);
      await goTo(page, "#problem?part=puzzles");
      await page.$$eval(".exercise label:nth-child(2)", (all) => all.forEach((choice) => choice.click()));
      await check();
      await goTo(page, "#problem?part=hints");
      await press(page, "#next-hint").then(check);
      await goTo(page, "#problem?part=editorial");
      await page.waitForSelector(".solution .tok-keyword").then(check);
      for (const screen of ["home", "problem", "wheel", "class", "command", "solution"])
        await go(page, screen).then(check);
      for (const pane of ["code", "problem", "run", "history", "result"]) await showPane(page, pane).then(check);
    }
  });
}

test("with no hints, there is the input and both answers, and no mistake, line or error", async (context) => {
  const page = await visit(context, "", PHONE);
  await page.click("#brief");
  const { verdict, input, ids, text } = await judge(page, "a.js", WRONG);
  assert.deepEqual([verdict, ids, await page.$("#result .player")], ["RTE", [], null]);
  assert.match(input, /^2 2\n/);
  assert.doesNotMatch(text, /TypeError/);
});
