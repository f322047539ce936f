// The learner's program, step by step beside the true wheel.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { drop, host, judge, launch, open, PHONE, read, result, run, showPane, textOf } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url, PHONE);
await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);

const press = (selector) => page.$eval(selector, (button) => button.click());
const watch = async () => {
  await press(".watch summary");
  await page.waitForSelector("#code .step");
};
const state = async () => ({
  line: (await textOf(page, "#code .cm-line.step"))[0].trim(),
  divergence: (await textOf(page, ".run .outcome")).join(""),
  wheels: await page.$$eval(".run svg", (all) => all.map((one) => one.ariaLabel.split(": ")[1])),
});

test("it opens where the two wheels part, and one player moves both", async () => {
  await judge(page, "a.py", `# <b>바퀴 🎡</b>\n${read("assets/solutions/wrong_answer/no_clash_check.py")}`);
  await watch();
  const opening = await state();
  assert.deepEqual([opening.line, opening.wheels], ["wheel[at] = letter", ["B?", "A?"]]);
  assert.match(opening.divergence, /two letters/);
  assert.match((await textOf(page, ".run dl"))[0], /at1/);
  assert.equal(await page.$(".run b"), null);

  for (let step = 0; step < 2; step++) await press(".run .previous");
  assert.deepEqual(await state(), { line: "at = (at - int(clicks)) % n", divergence: "", wheels: ["A?", "A?"] });
  await press(".run .play");
  await page.waitForSelector("#code .diverged");
  assert.deepEqual(await state(), opening);
  assert.deepEqual(await textOf(page, ".run .play"), ["Play"]);

  await press(".run .previous-spin");
  assert.deepEqual(await state(), { line: "wheel[at] = letter", divergence: "", wheels: ["A?", "A?"] });
  await press(".run .previous-spin");
  assert.deepEqual((await state()).wheels, ["??", "??"]);
  await press(".run .fault");
  assert.deepEqual(await state(), opening);
});

test("on a phone the code, the wheels and the controls fit one screen, and pass axe", async () => {
  for (const part of ["#code .step", ".run .controls", ".run .faces", ".run .told"]) {
    const isShown = (one) => {
      const { left, top, bottom } = one.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint(left + 30, y)));
    };
    assert.ok(await page.$eval(part, isShown), part);
  }
  await page.evaluate(axe.source);
  for (let scheme = 0; scheme < 2; scheme++) {
    const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
    await press("#switch-theme");
  }
});

test("a run on one's own input is traced too, also when it is right", async () => {
  await press(".watch summary");
  await run(page, "3 2 / 1 A / 1 B");
  await press("#tried .watch summary");
  await page.waitForSelector("#code .step");
  assert.equal((await state()).line, "n, k = map(int, input().split())");
  assert.equal(await page.$("#tried .fault"), null);
});

const judgeAgain = (code) => judge(page, "a.py", code);

/** Turns the editor's code into `code`, and keeps its first line, so that it stays the same program. */
async function nextRound(code) {
  await showPane(page, "code");
  await page.focus("#code .cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("Home");
  await page.keyboard.up("Control");
  await page.keyboard.press("End");
  for (const key of ["Control", "Shift"]) await page.keyboard.down(key);
  await page.keyboard.press("End");
  for (const key of ["Control", "Shift"]) await page.keyboard.up(key);
  await page.keyboard.sendCharacter(`\n${code}`);
  await press("#judge");
  await result(page);
}

test("each round says what was mended, what stays and what has come back", async () => {
  const wrong = read("assets/solutions/wrong_answer/no_duplicate_check.py");
  await judgeAgain(`# mine\n${wrong}`);
  assert.deepEqual(await textOf(page, ".change, .better"), []);
  await nextRound(`${wrong}\n`);
  assert.deepEqual(await textOf(page, ".change"), ["still there"]);
  await nextRound(read("assets/solutions/wrong_answer/anticlockwise.py"));
  assert.match((await textOf(page, ".better")).join(), /Mended: .*accepts one letter in two cells/);
  await nextRound(wrong);
  assert.deepEqual(await textOf(page, ".change"), ["it has come back"]);
});

test("after AC their own program plays, and the cell that is being printed is marked", async () => {
  await judgeAgain(`n, k = map(int, input().split())
wheel, at = ["?"] * n, 0
for _ in range(k):
    s, c = input().split()
    at = (at + int(s)) % n
    if wheel[at] != c and (wheel[at] != "?" or c in wheel):
        print("!")
        exit()
    wheel[at] = c
for i in range(n):
    print(wheel[(at - i) % n], end="")`);
  await press(".why-it-works");
  assert.match((await result(page)).text, /^AC.*S indexes up.*counting down/s);
  await watch();
  const read = [];
  while (!(await page.$(".run .next[aria-disabled=true]"))) {
    await press(".run .next");
    read.push(...(await textOf(page, ".run .read .number")));
  }
  assert.deepEqual(read, ["3", "2", "1", "0", "4"]);
});

test("after AC a link opens the editorial", async () => {
  assert.equal(await page.$("#editorial"), null);
  await press(".to-editorial");
  await page.waitForSelector("#editorial", { visible: true });
  await page.goBack();
});

test("the learner's wheel is at the program's own index, however that moves, or else is said to be missing", async () => {
  const forgetful = `n, k = map(int, input().split())
wheel, pos = ["?"] * n, 0
for _ in range(k):
    s, c = input().split()
    pos = int(s) % n
    wheel[pos] = c
print("".join(wheel[(pos - i) % n] for i in range(n)))`;
  await drop(page, "a.py", forgetful);
  for (const [input, count] of [
    ["2 2 / 1 A / 1 B", 2],
    ["5 3 / 1 A / 3 B / 3 C", 5],
  ]) {
    await run(page, input);
    await page.$eval("#tried .board input", (slider) => ((slider.value = 0), slider.dispatchEvent(new Event("input"))));
    const seen = await page.$eval("#tried .board", (board) =>
      Array.from({ length: Number(board.querySelector("input").max) }, () => {
        board.querySelector(".next").click();
        const pos = [...board.querySelectorAll("dt")].find((name) => name.textContent === "pos")?.nextSibling
          .textContent;
        const [own] = board.querySelectorAll("svg");
        const cells = [...own.querySelectorAll(".number")].map((number) => number.textContent);
        const top =
          (cells.length - Math.round((parseFloat(own.style.getPropertyValue("--angle")) * cells.length) / 360)) %
          cells.length;
        return {
          pos,
          top: cells[top],
          count: cells.length,
          isSpin: /spin/.test(board.querySelector(".caption").textContent),
        };
      }),
    );
    const inSpins = seen.filter(({ isSpin }) => isSpin);
    assert.ok(inSpins.length >= 8);
    assert.deepEqual(
      inSpins,
      inSpins.map((one) => ({ ...one, top: one.pos, count })),
    );
  }
  await drop(page, "a.py", "input()\nprint('!')");
  await run(page, "2 1 / 1 A");
  assert.match(await page.$eval("#tried .run .note", (note) => note.textContent), /cannot draw your program's wheel/);
  assert.deepEqual(page.errors, []);
});

test("the editor marks each line of the first finding with its label, and a line leads to its step", async () => {
  await page.setViewport({ ...PHONE, width: 1366, height: 768 });
  const code = read("assets/solutions/wrong_answer/no_clash_check.py");
  await judgeAgain(code);
  const shown = await page.$eval("#result .finding", (finding) =>
    [...finding.querySelectorAll("[data-line]")].map((one) => ({
      ...one.dataset,
      why: one.querySelector(".why")?.textContent.trim() ?? "",
    })),
  );
  const marked = await page.$$eval("#code .marked", (all) =>
    all.map((one) => [one.textContent, one.dataset.label ?? ""]),
  );
  const lines = [...new Set(shown.map(({ line }) => Number(line)))].sort((a, b) => a - b);
  const labelOf = (line) =>
    shown
      .filter((one) => Number(one.line) === line && one.why)
      .map(({ why }) => why)
      .join("\n");
  assert.deepEqual(
    marked,
    lines.map((line) => [code.split("\n")[line - 1], labelOf(line)]),
  );
  assert.ok(lines.length > 1 && marked.every(([, label]) => label !== ""));
  assert.equal((await textOf(page, "#code .marked.wrong")).length, 1);

  await press("#result .watch summary");
  await page.click("#result [data-line] button");
  await page.waitForSelector("#code .step");
  assert.equal(await page.$eval("#result .watch[open] input", (slider) => slider.value), shown[0].step);
  const atCursor = () => getSelection().anchorNode.parentElement.closest(".cm-line")?.textContent;
  assert.equal(await page.evaluate(atCursor), code.split("\n")[shown[0].line - 1]);
});
