// When the page cannot work, it names the true cause.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { drop, host, judge, launch, open, paste, read, reload, result, showPane, textOf } from "./support.js";

const browser = await launch();
after(() => browser.close());
const SCRIPT = read("tests/corpus/right/backwards.js");

async function start(context, meddle) {
  const [server, fresh] = await Promise.all([host(), browser.createBrowserContext()]);
  context.after(() => Promise.all([fresh.close(), server.stop()]));
  server.meddle = meddle;
  return { server, fresh };
}

async function visit(context, meddle) {
  const { server, fresh } = await start(context, meddle);
  const page = await open(fresh, `${server.url}#solution`);
  // The waits for what never comes are cut short.
  await page.evaluate(() => {
    const usual = setTimeout;
    window.setTimeout = (work, ms, ...values) => usual(work, ms >= 20_000 ? 3000 : ms, ...values);
  });
  return { server, page };
}

const withPolicy = (policy) => (_, response) => void response.setHeader("content-security-policy", policy);

test("a download that stalls ends, and can be tried again", async (context) => {
  const stall = (request, response) => request.url.includes("quickjs") && (response.writeHead(200).write("a"), true);
  const { server, page } = await visit(context, stall);
  assert.match((await judge(page, "a.js", SCRIPT)).trouble, /stalled/);
  server.meddle = undefined;
  await page.click(".retry");
  assert.equal((await result(page)).verdict, "AC");
});

test("the judge itself does not come, and later does", async (context) => {
  const refuse = (request, response) => request.url.includes("/engine") && Boolean(response.writeHead(503).end());
  const { server, page } = await visit(context, refuse);
  await paste(page, "#code", SCRIPT);
  await page.click("#judge");
  assert.equal((await result(page)).verdict, null);
  assert.match((await result(page)).trouble, /^The download failed/);
  await drop(page, "a.js", `${SCRIPT}// opened`);
  assert.match((await textOf(page, "#no-engine p")).join(), /^The download failed/);
  server.meddle = undefined;
  await page.click("#result .retry");
  assert.equal((await result(page)).verdict, "AC");
  await showPane(page, "history");
  assert.match((await textOf(page, "#code-history button")).join(), /^ACRound 1/);

  await page.click("#no-engine .retry");
  await page.waitForFunction(() => document.querySelector("#code").textContent.includes("// opened"));
  assert.deepEqual(await textOf(page, "#no-engine p"), []);
});

test("Stop works while the judge itself is downloaded", async (context) => {
  const stall = (request, response) => request.url.includes("/engine") && (response.writeHead(200).write("a"), true);
  const { server, fresh } = await start(context, stall);
  const page = await open(fresh, server.url);
  await paste(page, "#code", SCRIPT);
  await page.click("#judge");
  await page.click("#stop");
  assert.match((await result(page)).trouble, /^Stopped/);
  server.meddle = undefined;
  await page.click(".retry");
  assert.equal((await result(page)).verdict, "AC");
});

test("the first view does not come, and its button tries again", async (context) => {
  const refuse = (request, response) => request.url.includes("/shell") && Boolean(response.writeHead(503).end());
  const { server, fresh } = await start(context, refuse);
  const page = await fresh.newPage();
  await page.goto(`${server.url}#wheel`);
  await page.waitForSelector(".retry", { visible: true });
  assert.match((await textOf(page, "[lang=en] > .trouble")).join(), /^The download failed/);
  server.meddle = undefined;
  await page.click(".retry");
  await page.waitForSelector("#stage", { visible: true });
});

for (const policy of ["worker-src 'none'", "script-src 'self' 'wasm-unsafe-eval'"]) {
  test(`a host with the policy ${policy}`, async (context) => {
    const { server, page } = await visit(context, withPolicy(policy));
    assert.match((await judge(page, "a.js", SCRIPT)).trouble, /Content-Security-Policy/);
    assert.ok(!server.requests.some((url) => url.includes("quickjs")));
  });
}

test("a host that forbids WebAssembly, and a browser that has none", async (context) => {
  for (const [meddle, before, cause] of [
    [withPolicy("script-src 'self'"), "", /Content-Security-Policy/],
    [undefined, "delete window.WebAssembly", /This browser lacks/],
  ]) {
    const { server, fresh } = await start(context, meddle);
    const page = await fresh.newPage();
    await page.evaluateOnNewDocument(before);
    await page.goto(server.url);
    await page.waitForSelector(".trouble:not([hidden])");
    assert.match((await textOf(page, "[lang=en] > .trouble")).join(), cause);
  }
});

test("a browser too old to unpack a download", async (context) => {
  const { page } = await visit(context);
  await page.evaluateOnNewDocument(() => delete window.DecompressionStream);
  await reload(page);
  await paste(page, "#code", SCRIPT);
  await page.click("#judge");
  assert.match((await result(page)).trouble, /^This browser lacks/);
});

test("in an app's own browser, a tutor is warned before grading", async (context) => {
  const { server, page } = await visit(context);
  await page.goto(`${server.url}#class`);
  assert.deepEqual(await textOf(page, "#in-app"), []);
  await page.setUserAgent("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 KAKAOTALK 10.8.5");
  await page.reload();
  await page.waitForSelector("#in-app", { visible: true });
});
