// How the wheel moves, and what each step tells.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertHas,
  complaints,
  explain,
  kolo,
  largestInput,
  letters,
  page,
  PORTRAIT,
  press,
  read,
  resize,
  shown,
  step,
  wheelOnScreen,
  withoutMotion,
} from "./support.js";

/** Stops the page's clock, so that no turn gets anywhere before it is stepped through. */
const freeze = async () => (await page.createCDPSession()).send("Animation.setPlaybackRate", { playbackRate: 0 });

async function finishTurn() {
  await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  await page.waitForFunction(() => !document.querySelector(".spinning"));
}

/** Steps through the turn that has just begun, which must go clockwise by `degrees`. */
async function assertTurns(degrees) {
  let [turned, last] = [0, undefined];
  for (let moment = 0; moment <= 20; moment++) {
    await page.evaluate((part) => {
      for (const one of document.getAnimations()) one.currentTime = one.effect.getTiming().duration * part;
    }, moment / 20.01);
    const drawn = await letters();
    assert.ok(drawn.every(({ upright }) => upright));
    const moved = ((drawn[0].degrees - (last ?? drawn[0].degrees) + 540) % 360) - 180;
    assert.ok(moved > -0.5, "it turned anticlockwise");
    [turned, last] = [turned + moved, drawn[0].degrees];
  }
  assert.ok(Math.abs(turned - degrees) < 3, `it turned ${turned}, not ${degrees}`);
}

test("sample 3 turns clockwise, and shows each letter once it has stopped", async () => {
  const input = read("assets/samples/3.in");
  await explain(input);
  assert.equal(await wheelOnScreen(), "????????");
  await freeze();

  for (const [at, spin] of input.trim().split("\n").slice(1).entries()) {
    const [clicks, letter] = spin.split(" ");
    await (at % 2 ? press("ArrowRight") : page.click(".next"));
    await assertTurns(clicks * 45);
    assert.ok(!(await shown(".letter, .outcome, td span")).includes(letter), spin);

    await finishTurn();
    assert.equal((await wheelOnScreen())[0], letter);
    assertHas(await shown(".outcome"), letter);
    assert.equal(await shown("[aria-current] td:first-child"), String(at + 1));
    assert.equal(await shown("samp"), "");
  }
  await press("ArrowRight");
  assert.equal(await wheelOnScreen(), "HONITAVR");
  assert.equal(await shown("samp"), "HONITAVR");
  assert.equal(await page.$eval(".read-off", (arrow) => getComputedStyle(arrow).display), "inline");
  assert.deepEqual(complaints, []);
});

test("a jump turns nothing, and quick steps do not pile up", async () => {
  await explain("4 5/99 A/99 B/99 C/1 B/1 A");
  await freeze();
  const moving = () => page.evaluate(() => document.getAnimations().length);
  for (const [key, wheel] of Object.entries({ End: "ABC?", ArrowLeft: "ABC?", Home: "????" })) {
    await press(key);
    assert.deepEqual([await moving(), await wheelOnScreen()], [0, wheel]);
  }
  await page.click("tbody tr:nth-child(3)");
  assert.deepEqual([await step(), await moving()], [3, 0]);
  await page.$eval("input", (slider) => {
    slider.value = 1;
    slider.dispatchEvent(new Event("input"));
  });
  assert.equal(await wheelOnScreen(), "A???");

  await page.click(".next", { count: 2 });
  // One whole turn for the 24, and three cells.
  await assertTurns(630);
  await finishTurn();
  assert.equal(await wheelOnScreen(), "C?AB");
});

test("the spin that contradicts is told, and its answer is no success", async () => {
  await withoutMotion();
  const colour = () => page.$eval(".answer samp", (answer) => getComputedStyle(answer).color);
  await explain("4 1/1 A");
  const success = await colour();

  for (const [input, wheel, badges, named] of [
    ["7 4/1 P/1 Q/27 R/1 C", "P?????Q", "#1 P ≠ #3 R", ["7", "R", "1", "P"]],
    ["7 4/1 P/1 Q/22 P/1 C", "PQP????", "#3|#1", ["5", "P", "1", "7"]],
  ]) {
    await explain(input);
    await page.click(".next", { count: 3 });
    assertHas(await shown(".caption"), `${await shown("[aria-current] td:nth-child(2)")} % 7`);
    for (const name of named) assertHas(await shown(".outcome"), name);
    assert.equal(await wheelOnScreen(), wheel);
    assert.equal(await shown(".cell.faulty .badge"), badges);
    assert.equal(await shown("tr.faulty td:first-child"), "1|3");
    assert.equal(await shown("samp"), "");

    await page.click(".next");
    assert.equal(await shown("samp"), "!");
    assert.notEqual(await colour(), success);
    await page.click(".previous", { count: 2 });
    assert.equal(await shown(".faulty"), "");
  }
});

test("the pointer covers no label and no letter, and a duplicate's row has the wheel that is drawn", async () => {
  await withoutMotion();
  for (const cells of [2, 3, 12, 13, 14, 16, 20, 25]) {
    // A clash, and a duplicate on each side of the pointer.
    for (const spin of [`${cells} Q`, "1 W", `${cells - 1} W`]) {
      await explain(`${cells} 2/1 W/${spin}`);
      await press("End");
      const faults = await page.$eval(".wheel", (wheel) => {
        const [pointer, frame] = [wheel.querySelector(".pointer"), wheel].map((one) => one.getBoundingClientRect());
        const texts = [...wheel.querySelectorAll(".badge, .letter")].filter((text) => text.textContent);
        return texts.flatMap((text) => {
          const { left, right, top, bottom } = text.getBoundingClientRect();
          const isCovered =
            left < pointer.right && right > pointer.left && top < pointer.bottom - 1 && bottom > pointer.top + 1;
          const isCut = top < frame.top - 1 || bottom > frame.bottom + 1 || left < frame.left || right > frame.right;
          return isCovered || isCut ? text.textContent : [];
        });
      });
      assert.deepEqual(faults, [], `${cells}, ${spin}`);
      assert.equal(await shown("[aria-current] td:nth-child(6)"), await wheelOnScreen());
    }
  }
});

test("the current cell is as bright in the dark theme", async () => {
  await withoutMotion();
  await explain("4 1/1 A");
  await page.click(".next");
  const colours = () =>
    page.$$eval(".current :is(path, .letter)", (all) => all.map((one) => getComputedStyle(one).fill));
  const light = await colours();
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert.deepEqual([await colours(), light.length], [light, 2]);
});

test("Play waits at each caption, though never for long, and the speed divides it", async () => {
  await withoutMotion();
  await explain("5 3/1 A/97 B/3 A");
  await page.evaluate(() => (window.setTimeout = (ring, delay) => void (window.timer = { ring, delay })));
  const delay = () => page.evaluate(() => window.timer.delay);

  await page.click(".play");
  for (const expected of [1, 2, 3]) {
    assert.equal(await step(), expected);
    const usual = await delay();
    assert.ok(usual >= 1500 && usual <= 2500, `${usual} ms`);
    for (const speed of [2, 4, 0.5, 1]) {
      await page.click(".speed");
      assert.deepEqual([await shown(".rate"), await delay()], [String(speed), usual / speed]);
    }
    await page.evaluate(() => {
      const { ring } = window.timer;
      window.timer = null;
      ring();
    });
  }
  assert.equal(await shown("samp"), "A??B?");
  assert.equal(await page.evaluate(() => window.timer), null);
});

test("a double click stays on its row", async () => {
  for (const size of [PORTRAIT, [1200, 800]]) {
    await resize(size);
    await explain(largestInput());
    for (const number of [2, 3, 40, 41, 47, 44, 100]) {
      const row = await page.$(`tbody tr:nth-child(${number})`);
      // At the log's edge, where the first click would scroll it. Puppeteer would put it in the middle.
      await row.evaluate((row) => row.scrollIntoView({ block: "nearest" }));
      const { x, y } = await row.clickablePoint();
      await page.mouse.click(x, y, { count: 2 });
      assert.equal(await step(), number);
    }
  }
});

test("a reload keeps the step, unless the page has changed", async () => {
  await withoutMotion();
  await explain("4 3/1 A/1 B/1 C");
  await page.click(".next", { count: 2 });
  await page.reload();
  assert.equal(await wheelOnScreen(), "BA??");
  assert.equal(await page.evaluate(() => location.hash), "");
  kolo("explain --html wheel.html", { input: "4 3/1 X/1 Y/1 Z" });
  await page.reload();
  assert.equal(await step(), 0);
});
