// The way in for someone who has no code yet, and the reader's place.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  goTo,
  host,
  isInView,
  judge,
  launch,
  open,
  paste,
  PHONE,
  press,
  read,
  reload,
  result,
  run,
  showPane,
  textOf,
} from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const WRONG = read("tests/corpus/wrong/direction.deque.py");

async function visit(context, address, viewport) {
  const fresh = await browser.createBrowserContext();
  const page = await open(fresh, server.url + address, viewport, true);
  context.after(async () => {
    await fresh.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

const screenOf = (page) => page.$eval("main > section:not([hidden])", (one) => one.id);
const calm = (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
const reading = (page, place) => page.$eval(`${place} .wheel`, (wheel) => wheel.ariaLabel.split(": ")[1]);
const stepOf = (page, place) => page.$eval(`${place} input[type=range]`, (slider) => Number(slider.value));

test("a stranger sees a wheel that turns and two ways on, and whoever comes back sees their work", async (context) => {
  const page = await visit(context, "", PHONE);
  assert.equal(await screenOf(page), "home-screen");
  for (const part of [".wheel", '[href="#problem"]', '[href="#solution"]']) {
    assert.ok(await page.$eval(`#home-screen ${part}`, isInView), part);
  }
  await page.waitForFunction(() => document.getAnimations().length > 0);
  await calm(page);
  await reload(page);
  assert.deepEqual([await reading(page, ".showcase"), await textOf(page, ".showcase .play")], ["HONITAVR", ["Play"]]);

  await page.click('#home-screen [href="#solution"]');
  await page.waitForSelector("#code", { visible: true });
  await paste(page, "#code", WRONG);
  assert.equal(await screenOf(await open(page.browserContext(), server.url, PHONE, true)), "solution-screen");
});

test("the reader turns the wheels, and each puzzle has one right choice, which the wheel bears out", async (context) => {
  const page = await visit(context, "#problem");
  await calm(page);
  await page.click(".story .next");
  await page.click(".story .wheel");
  assert.equal(await reading(page, ".story"), "DEABC");

  await page.click(".onward a");
  await page.waitForSelector(".exercise");
  const found = await page.$$eval(".exercise", (all) =>
    Promise.all(
      all.map(async (exercise, index) => {
        for (let click = 0; click < (index === 0 ? 1 : 9); click++) exercise.querySelector(".next").click();
        const right = [];
        for (const choice of exercise.querySelectorAll("label")) {
          choice.click();
          await new Promise(requestAnimationFrame);
          if (exercise.querySelector(".reply strong").textContent === "Right.") right.push(choice.textContent);
        }
        return [...right, exercise.querySelector(".wheel").ariaLabel.split(": ")[1]];
      }),
    ),
  );
  assert.deepEqual(found, [
    ["E", "EGAM"],
    ["A??B", "A??B"],
    ["!", "A??"],
    ["!", "AA?"],
  ]);
});

test("each starter builds, reads the whole input, and prints nothing", async (context) => {
  const page = await visit(context, "#solution");
  const offered = await page.$$eval("#language option", (all) => all.slice(1).map((one) => one.value));
  assert.deepEqual(offered.toSorted(), ["c", "cpp", "java", "javascript", "python"]);
  await page.click("#switch-lang");
  await page.click("#brief");
  for (const language of offered) {
    if (await page.$("#starters[hidden]")) await page.click("#new");
    await page.click(`#starters [value=${language}]`);
    await page.click("#judge");
    const shown = await result(page);
    assert.deepEqual([shown.verdict, /없음/.test(shown.text)], ["WA", true], shown.text);
  }
});

test("Run leaves the report, a line's button follows an edit, and nothing outlives its text", async (context) => {
  const page = await visit(context, "#solution");
  const { ids } = await judge(page, "a.py", WRONG);
  const step = await stepOf(page, "#result");
  await page.evaluate(() => document.activeElement.blur());
  await page.$eval("#result .wheel", (wheel) => wheel.scrollIntoView());
  await page.keyboard.press("ArrowLeft");
  await press(page, "#result .more summary");
  await page.click("#switch-lang");
  assert.ok(await page.$("#result .more[open]"));
  assert.equal(await stepOf(page, "#result"), step - 1);

  assert.match(await run(page, "3 2 / 1 A / 1 B"), /BA\?/);
  await paste(page, "#own-input", "3 2 / 1 A");
  assert.deepEqual(await textOf(page, "#tried p"), []);
  await showPane(page, "result");
  assert.deepEqual((await result(page)).ids, ids);

  await page.click("#code .cm-line");
  await page.keyboard.press("Enter");
  await page.click("#result [data-line] button");
  await page.keyboard.type("#here");
  assert.match((await textOf(page, "#code .cm-line")).join("\n"), /rotate.*#here/);
  await paste(page, "#code", "print(1)");
  assert.equal((await result(page)).verdict, null);
});

test("a sample opens at its start, the arrows work at once, and Play always plays", async (context) => {
  const page = await visit(context, "#problem");
  await calm(page);
  for (let round = 0; round < 2; round++) {
    await page.click("#problem-screen .sample:last-child [data-watch]");
    await page.waitForFunction(() => document.querySelector("#stage .play")?.textContent === "Pause");
    assert.equal(await stepOf(page, "#stage"), 1);
    await page.goBack();
  }
  await page.click('nav a[href="#wheel"]');
  await page.click('[data-sample="2"]');
  await page.waitForSelector(".board:focus");
  assert.equal(await stepOf(page, "#stage"), 0);
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page, "#stage"), 1);

  await paste(page, "#input", `25 60\nA 1\n${"25 A\n".repeat(59)}`);
  await page.waitForFunction(() => document.querySelector("#input .cm-scroller").scrollTop < 30);
  const told = await page.$eval("#stage .answer", (one) => one.checkVisibility({ visibilityProperty: true }));
  assert.deepEqual([told, await textOf(page, "#answer")], [false, []]);
});

test("Back, a reload and a change of language keep the place and the step", async (context) => {
  const page = await visit(context, "#problem");
  await calm(page);
  await page.click("#problem-screen .sample:nth-child(2) [data-watch]");
  await page.waitForFunction(() => document.querySelector("#stage input").value === "1");
  await page.click("#stage .next");
  for (const change of [() => reload(page), () => page.click("#switch-lang")]) {
    await change();
    assert.equal(await stepOf(page, "#stage"), 2);
  }
  await page.goBack();
  for (const change of [
    () => page.waitForSelector("#problem-screen:not([hidden])"),
    () => reload(page),
    () => press(page, "#switch-lang"),
  ]) {
    await change();
    assert.ok(await page.$eval("#problem-screen [data-watch]", isInView));
  }
});

test("the path leads from the statement to the editor, and keeps the reader's progress", async (context) => {
  const page = await visit(context, "#problem", PHONE);
  await calm(page);
  const onward = async (step) => {
    await page.click(".onward a");
    await page.waitForSelector(`.path a:nth-child(${step})[aria-current=step]`);
    assert.ok(await page.$eval(".path", isInView));
  };
  await onward(2);
  for (const part of [".exercise .next", ".exercise label:last-child"]) await press(page, part);
  await onward(3);
  assert.deepEqual(await textOf(page, ".hint"), []);
  await page.click("#next-hint");
  await page.click(".onward a");
  await page.waitForSelector("#code", { visible: true });

  const later = await open(page.browserContext(), `${server.url}#problem?part=hints`, PHONE);
  assert.deepEqual(await textOf(later, ".path a, .hint b"), [
    "Statement",
    "Puzzles 1/4",
    "Hints",
    "Code",
    "Hint 1 of 4:",
  ]);
  await goTo(later, "#problem?part=puzzles");
  assert.deepEqual([await reading(later, ".exercise"), (await textOf(later, ".right .reply")).length], ["EGAM", 1]);
});

/** The lines whose wrapped rest starts left of their first word, and how many are wrapped. It runs in the page. */
function wrapping(lines) {
  const starts = lines.map((line) => {
    const [walker, range, rows] = [document.createTreeWalker(line, NodeFilter.SHOW_TEXT), new Range(), new Map()];
    while (walker.nextNode()) {
      for (const { index } of walker.currentNode.data.matchAll(/\S/g)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        const { left, top } = range.getBoundingClientRect();
        if (!rows.has(Math.round(top))) rows.set(Math.round(top), left);
      }
    }
    return [...rows.values()];
  });
  const outdented = lines.filter((_, at) => starts[at].some((left) => left < starts[at][0] - 1));
  return [outdented.map((line) => line.textContent), starts.filter((rows) => rows.length > 1).length > 1];
}

test("the editorial's code has colours and is copied whole, and wrapped code keeps its indentation", async (context) => {
  const page = await visit(context, "#problem?part=editorial", PHONE);
  await page.waitForFunction(() => document.querySelectorAll(".solution:has(.tok-keyword)").length === 3);
  assert.deepEqual(await page.$$eval(".solution pre > span", wrapping), [[], true]);
  await page.click(".solution .copy");
  await page.waitForFunction(() => document.querySelector(".solution .copy").textContent === "Copied");
  await page.evaluate(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await goTo(page, "#solution");
  await page.focus("#code .cm-content");
  await page.keyboard.press("Insert", { commands: ["paste"] });
  const code = read("assets/solutions/accepted/rotating_deque.py").replace(/.*\n/, "").trim();
  assert.equal((await textOf(page, "#code .cm-line")).join("\n").trim(), code);
  assert.deepEqual(await page.$$eval("#code .cm-line", wrapping), [[], true]);
  await paste(page, "#code", code.replaceAll("    ", "\t"));
  assert.deepEqual(await page.$$eval("#code .cm-line", wrapping), [[], true]);
});

test("on a phone either way up, a link shows the wheel with its buttons, also after the phone is turned", async (context) => {
  for (const size of [PHONE, { ...PHONE, width: 812, height: 375 }, { ...PHONE, width: 320, height: 568 }]) {
    const page = await visit(context, "#wheel?v=1&input=25+2%0A3+W%0A30+M", size);
    for (const { width, height } of [size, { width: size.height, height: size.width }, size]) {
      await page.setViewport({ ...size, width, height, isLandscape: width > height });
      for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      for (const part of [".pointer", ".play"]) {
        assert.ok(await page.$eval(`#stage ${part}`, isInView), `${part} at ${width} by ${height}`);
      }
    }
    assert.ok(
      await page.$eval("#answer samp", (one) => one.offsetHeight < 2 * parseFloat(getComputedStyle(one).fontSize)),
    );
  }
});

test("on a laptop the wheel fills its screen, and the keys do what is expected", async (context) => {
  const page = await visit(context, "#wheel");
  const { height } = await (await page.$("#stage .wheel")).boundingBox();
  assert.ok(height > 0.6 * 768 && (await page.$eval("#stage .play", isInView)), `${height} px`);
  await page.click('[data-sample="3"]');
  await page.waitForSelector(".board:focus");
  await page.keyboard.press("Space");
  assert.deepEqual(await textOf(page, "#stage .play"), ["Pause"]);
  await goTo(page, "#problem");
  await page.waitForFunction(() => document.querySelector("#stage .play").textContent === "Play", { timeout: 2000 });

  await page.evaluate(() => (scrollTo(0, 300), document.querySelector("h1 a").focus({ preventScroll: true })));
  for (let tab = 0; tab < 6; tab++) await page.keyboard.press("Tab");
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, scrollY]), ["switch-theme", 300]);
});

test("Korean needs no font on the system", async (context) => {
  const page = await visit(context, "#home");
  await page.click("#switch-lang");
  await page.evaluate(() => document.fonts.ready);
  const session = await page.createCDPSession();
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#home-title" });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  // The second is one that the style sheet prefers, if this machine has it.
  assert.ok(
    fonts.some((font) => font.isCustomFont || /CJK|Gothic Neo|Malgun/.test(font.familyName)),
    JSON.stringify(fonts),
  );
});
