// The built site, served under a sub-path, in a real browser.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { files } from "../tools/serve.ts";

export const project = (path) => resolve(import.meta.dirname, "../..", path);
/** A program of the corpus comes without its labels. */
export function read(path) {
  const text = readFileSync(project(path), "utf8");
  return path.startsWith("tests/corpus") ? text.replace(/^(\/\/|#)~.*\n| *(\/\/|#)~.*/gm, "") : text;
}
export const SITE = process.env.KOLO_SITE ?? project("site");
export const KOLO = process.env.KOLO ?? project("target/debug/kolo");
export const PHONE = { width: 375, height: 667, hasTouch: true, isMobile: true };
export const PATIENCE = Number(process.env.KOLO_PATIENCE ?? 240_000);

/** `server.meddle` may answer a request itself, and returns true if it has. `server.otherUrl` is a second site on the same origin. */
export async function host(folder = SITE) {
  const serve = files(folder, "/class/kolo/");
  const server = createServer((request, response) => {
    server.requests.push(request.url);
    request.url = request.url.replace(/^\/other\//, "/class/kolo/");
    if (!server.meddle?.(request, response)) serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(server, { requests: [], url: `${origin}/class/kolo/`, otherUrl: `${origin}/other/`, stop });
}

export function launch(browser = "chrome", ...flags) {
  const names = browser === "chrome" ? "chromium chromium-browser google-chrome" : "firefox-esr firefox";
  const found = execFileSync("sh", ["-c", `for name in ${names}; do command -v $name && break; done`]);
  const chrome = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--disable-smooth-scrolling"];
  if (process.getuid?.() === 0) chrome.push("--no-sandbox");
  const args = browser === "chrome" ? [...chrome, ...flags] : [];
  return puppeteer.launch({ browser, executablePath: String(found).trim(), args, protocolTimeout: PATIENCE });
}

/**
 * Makes the browser `times` as slow, until the function that it returns is called. DevTools can slow only a page's
 * main thread, so this pauses all of the browser's processes.
 */
export function slowDown(browser, times) {
  let isSlow = true;
  const slowing = (async () => {
    const group = -browser.process().pid;
    while (isSlow) {
      const start = performance.now();
      await sleep(4);
      process.kill(group, "SIGSTOP");
      await sleep((times - 1) * (performance.now() - start));
      process.kill(group, "SIGCONT");
    }
  })();
  return () => {
    isSlow = false;
    return slowing;
  };
}

/** A tab on the site, at the workspace unless `url` or `isBare` says otherwise. `page.errors` gathers what goes wrong. */
export async function open(browser, url, viewport = { width: 1366, height: 768 }, isBare = false) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(String(error)));
  await page.setViewport(viewport);
  await page.goto(url.includes("#") || isBare ? url : `${url}#solution`);
  await page.waitForSelector("nav");
  return page;
}

/** Drops a file on the page, and waits for it to have been read. */
export async function drop(page, name, contents) {
  const bytes = [...Buffer.from(contents)];
  await page.evaluate(
    async (name, bytes) => {
      const file = new File([new Uint8Array(bytes)], name);
      const pause = () => new Promise((done) => setTimeout(done, 5));
      let isRead = false;
      file.slice = () => file;
      file.arrayBuffer = async () => ((isRead = true), new Uint8Array(bytes).buffer);
      const drop = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(drop, { dataTransfer: { files: [file] } }));
      const isShown = () => !document.querySelector(`${location.hash.split("?")[0]}-screen`).hidden;
      do await pause();
      while (!(isRead && isShown()) && !document.querySelector("#no-engine .trouble"));
    },
    name,
    bytes,
  );
}

/** Replaces all that is in an editor, as a paste does. */
export async function paste(page, editor, text) {
  await page.click(`${editor} .cm-content`);
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((text) => document.execCommand("insertText", false, text), text);
}

/** Adds to the end of an editor's text, so that it stays the same program. */
export async function append(page, editor, text) {
  await page.focus(`${editor} .cm-content`);
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.sendCharacter(text);
}

/** Clicks without moving the mouse or scrolling. */
export const press = (page, selector) => page.$eval(selector, (button) => button.click());

export const reload = (page) => page.reload().then(() => page.waitForSelector("nav"));

/** Follows a link within the site. */
export async function goTo(page, address) {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    await new Promise(requestAnimationFrame);
  }, address);
}

/** Whether all of an element is inside the window. It runs in the page. */
export function isInView(one) {
  const { top, bottom, height } = one.getBoundingClientRect();
  return height > 0 && top > -1 && bottom < innerHeight + 1;
}

export const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));

export const textIn = (page, editor) =>
  page.$$eval(`${editor} .cm-line:not(:has(.cm-placeholder))`, (all) => all.map((line) => line.textContent).join("\n"));

/** Takes all the room that is left in the origin's storage, as another site might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });

export const showPane = (page, name) => page.$eval(`#panes [value=${name}]`, (tab) => tab.click());

/** Runs the editor's code on `input`, and gives what is then said. */
export async function run(page, input) {
  await showPane(page, "run");
  await paste(page, "#own-input", input);
  await page.click("#run");
  await page.waitForSelector("#busy[hidden]");
  return page.$eval("#tried", (all) => all.innerText);
}

/** Waits for the end, and reads the result off the screen. */
export async function result(page) {
  await page.waitForSelector("#busy[hidden]");
  const first = async (selector) => (await textOf(page, `#result ${selector}`))[0] ?? null;
  return {
    verdict: await first(".verdict strong"),
    // These count what is folded too.
    input: await page.evaluate(() => document.querySelector("#result .counterexample .input pre")?.textContent ?? null),
    ids: await page.$$eval("#result [data-id]", (all) => all.map((one) => one.dataset.id)),
    lines: await page.$$eval("#result [data-line]:not(.refusal *)", (all) =>
      all.map((one) => Number(one.dataset.line)),
    ),
    wrongLine: await page.evaluate(() => Number(document.querySelector("#result .finding .wrong")?.dataset.line)),
    trouble: await first(".trouble"),
    text: await page.$eval("#result", (all) => all.innerText),
  };
}

export async function judge(page, name, contents) {
  await drop(page, name, contents);
  await page.click("#judge");
  return result(page);
}

/** Stops at the verdict. After a time-out, looking for mistakes waits out the limit many more times. */
export async function judgeToVerdict(page, name, contents) {
  await drop(page, name, contents);
  await page.click("#judge");
  await page.waitForSelector("#result .verdict, #busy[hidden]");
  await press(page, "#stop");
  return result(page);
}
