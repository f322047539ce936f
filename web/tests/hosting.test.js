// What the site asks of its host and of the network, and what a solution can reach.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { drop, goTo, host, judge, launch, open, project, read, reload, result, SITE, textOf } from "./support.js";

const browser = await launch();
after(() => browser.close());
const PYTHON = read("assets/solutions/accepted/rotating_deque.py");
const JAVA = read("tests/corpus/right/buffered_reader_builder.java");
const SCRIPT = read("tests/corpus/right/backwards.js");

async function visit(context) {
  const [server, fresh] = await Promise.all([host(), browser.createBrowserContext()]);
  context.after(() => Promise.all([fresh.close(), server.stop()]));
  const page = await open(fresh, server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, page };
}

test("the first view is under 600 kB gzipped, the judge follows it, and each runtime comes only when used", async (context) => {
  const { server, page } = await visit(context);
  // The most Korean, and so the most of its font.
  await page.click("#switch-lang");
  await page.click('nav a[href="#problem"]');
  await page.waitForNetworkIdle();
  const all = [...new Set(server.requests)].map((url) => url.replace("/class/kolo/", "") || "index.html");
  const paths = all.filter((path) => !path.startsWith("runtimes/engine"));
  assert.equal(all.length, paths.length + 1);
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
  context.diagnostic(`the first view is ${bytes} bytes`);
  assert.ok(bytes < 600e3 && !paths.some((path) => path.startsWith("runtimes")), String(paths));

  const hosts = new Set();
  page.on("request", (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).host));
  await judge(page, "a.js", SCRIPT);
  await page.waitForSelector("#code .tok-keyword");
  assert.deepEqual(
    server.requests.filter((url) => /pyodide|llvm|classes/.test(url)),
    [],
  );
  assert.deepEqual([...hosts], [new URL(server.url).host]);
});

const bytesOf = (requests) =>
  requests.reduce((sum, url) => sum + statSync(join(SITE, url.replace("/class/kolo/", ""))).size, 0);
const isRuntime = (url) => url.includes("/runtimes/") && !url.includes("/engine");
const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const runtimesIn = (server) => server.requests.filter(isRuntime);

test("Java is at most 8 MB, and comes once: before Judge, or while the statement is read", async (context) => {
  const { server, page } = await visit(context);
  const isAsked = () => page.waitForResponse((response) => response.url().includes("/tree-sitter-java"));
  await Promise.all([isAsked(), drop(page, "Main.java", JAVA)]);
  await page.click("#judge");
  assert.equal((await result(page)).verdict, "AC");
  const files = runtimesIn(server);
  assert.ok(bytesOf(files) <= 8e6 && new Set(files).size === files.length, String(files));

  // The code is still in the editor.
  await clearCaches(page);
  await page.goto("about:blank");
  await page.goto(`${server.url}#wheel`, { waitUntil: "networkidle0" });
  assert.deepEqual(runtimesIn(server), files);
  await Promise.all([isAsked(), goTo(page, "#problem")]);
});

test("a usual program does without the rest of Clang, and an unusual one gets it", async (context) => {
  const { server, page } = await visit(context);
  server.meddle = (request, response) => request.url.includes("llvm.rest") && Boolean(response.writeHead(503).end());
  const program = read("assets/solutions/accepted/moving_index.cpp");
  assert.equal((await judge(page, "a.cpp", program)).verdict, "AC");
  const unusual = `${program}\n_Complex double twice(_Complex double one) { return one * one; }`;
  assert.match((await judge(page, "a.cpp", unusual)).trouble, /The download failed/);
  server.meddle = undefined;
  await page.click(".retry");
  assert.equal((await result(page)).verdict, "AC");
});

test("a download that was cut, or damaged, goes on from its last whole piece", async (context) => {
  const { server, page } = await visit(context);
  const pieces = () => server.requests.filter((url) => url.includes("pyodide.asm"));
  server.meddle = (request, response) =>
    request.url.includes("python_stdlib") && Boolean(response.end(Buffer.alloc(bytesOf([request.url]))));
  assert.match((await judge(page, "a.py", PYTHON)).trouble, /The download failed/);
  const [first] = pieces();
  server.meddle = undefined;
  await reload(page);
  assert.equal((await judge(page, "a.py", PYTHON)).verdict, "AC");
  assert.deepEqual(
    pieces().filter((url) => url === first),
    [first],
  );
});

test("nothing comes ahead on a device that saves data, and a failure ahead is not shown", async (context) => {
  const { server, page } = await visit(context);
  await page.evaluateOnNewDocument(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true, configurable: true }),
  );
  await page.waitForNetworkIdle();
  await clearCaches(page);
  server.requests.length = 0;
  await page.reload({ waitUntil: "networkidle0" });
  assert.doesNotMatch(String(server.requests), /runtimes/);
  await drop(page, "a.py", PYTHON);
  await page.waitForNetworkIdle();
  assert.deepEqual(runtimesIn(server), []);

  await page.evaluate(() => delete navigator.connection.saveData);
  server.meddle = (request, response) => isRuntime(request.url) && Boolean(response.writeHead(503).end());
  const hasFailed = page.waitForResponse((response) => response.status() === 503);
  await drop(page, "a.js", SCRIPT);
  await hasFailed;
  await drop(page, "a.js", `${SCRIPT}\n`);
  assert.deepEqual([(await result(page)).trouble, page.errors, runtimesIn(server).length], [null, [], 1]);
  server.meddle = undefined;
  assert.equal((await judge(page, "a.js", SCRIPT)).verdict, "AC");
});

test("no file is over 100 MB, none tells of the builder's folders, and the licences are there", () => {
  for (const name of readdirSync(SITE, { recursive: true })) {
    const about = statSync(join(SITE, name));
    assert.ok(about.size < 100e6, name);
    if (about.isFile()) assert.ok(!readFileSync(join(SITE, name)).includes(project("web")), name);
  }
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const part of [
    "Mozilla Public",
    "LLVM Exception",
    "PYTHON SOFTWARE",
    "Makoto Matsumoto",
    "David M. Gay",
    "Bellard",
    "@codemirror/view",
    "encoding_rs",
    "musl",
    '"CLASSPATH" EXCEPTION',
    "Their source is the tag jdk-17",
    "tree-sitter-java",
    "\nkolo ",
  ]) {
    assert.ok(licences.includes(part), part);
  }
});

test("a language that the page lacks leads to the command's source, and the downloads with their checksums", async (context) => {
  const { page } = await visit(context);
  await judge(page, "a.go", read("tests/corpus/right/index.go"));
  await page.click("#result .command a");
  await page.waitForSelector("#command-screen:not([hidden])");
  const links = await page.$$eval("#command-screen a[download]", (all) => all.map((link) => link.href));
  const names = existsSync(join(SITE, "downloads")) ? readdirSync(join(SITE, "downloads")) : [];
  assert.deepEqual(links.map((link) => link.split("/").at(-1)).sort(), names.sort());
  const text = await page.$eval("#command-screen", (all) => all.textContent);
  const source = links.find((link) => /kolo-[\d.]+\.tar\.gz$/.test(link));
  if (source) {
    const input = Buffer.from(await (await fetch(source)).arrayBuffer());
    const folder = /--path (kolo-[\d.]+)/.exec(text)[1];
    const files = spawnSync("tar", ["-tz"], { input, encoding: "utf8" }).stdout.split("\n");
    for (const file of ["Cargo.toml", "Cargo.lock", "src/lib.rs"]) assert.ok(files.includes(`${folder}/${file}`), file);
  } else assert.match(text, /--git http/);
  for (const link of links.filter((link) => !link.endsWith("SHA256SUMS") && link !== source)) {
    const contents = Buffer.from(await (await fetch(link)).arrayBuffer());
    assert.ok(text.includes(`${createHash("sha256").update(contents).digest("hex")}  ${link.split("/").at(-1)}`), link);
  }
});

test("a folder with other things in it is left alone", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "test-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), "mine");
  assert.equal(spawnSync("node_modules/.bin/tsx", ["tools/site.ts", folder], { cwd: project("web") }).status, 2);
  assert.deepEqual([readdirSync(folder), readFileSync(join(folder, "index.html"), "utf8")], [["index.html"], "mine"]);
});

test("after one use it works with the server gone", async (context) => {
  const { server, page } = await visit(context);
  const programs = [
    ["a.py", PYTHON],
    ["a.c", read("tests/corpus/right/index.c")],
    ["Main.java", JAVA],
    ["a.cpp", read("assets/solutions/accepted/moving_index.cpp")],
  ];
  // One use is enough, and code that does not build is the quickest.
  for (const [name, code] of programs) assert.equal((await judge(page, name, `${code}\n)`)).verdict, "CE");
  // What the first verdict did not need comes after it.
  await page.waitForNetworkIdle();
  server.stop();
  await page.setCacheEnabled(false);
  await page.reload();
  await page.waitForSelector("nav");
  for (const program of programs) assert.equal((await judge(page, ...program)).verdict, "AC");
  // Without a precompiled header each build is slow, and this leaves out the checked one.
  await page.click("#brief");
  assert.equal((await judge(page, "a.cpp", read("tests/corpus/right/deque.cpp"))).verdict, "AC", "another header");
  const missing = await judge(page, "a.js", SCRIPT);
  assert.ok(missing.verdict === null && (await page.$(".retry")), missing.text);
});

test("two sites on one origin keep their own caches", async (context) => {
  const { server, page } = await visit(context);
  await judge(page, "a.js", SCRIPT);
  const other = await open(page.browserContext(), server.otherUrl);
  await other.waitForFunction(() => navigator.serviceWorker.controller);
  await other.waitForNetworkIdle();
  const found = await other.evaluate(async () => {
    const sizes = [];
    for (const name of await caches.keys()) {
      const paths = (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
      sizes.push([
        name.split(" ", 3).join(" "),
        paths.some((path) => path.includes("quickjs")),
        paths.length > 0 && paths.every((path) => path.startsWith(name.split(" ")[1])),
      ]);
    }
    return sizes.sort();
  });
  assert.deepEqual(found, [
    ["kolo /class/kolo/ runtimes", true, true],
    ["kolo /class/kolo/ shell", false, true],
    ["kolo /other/ runtimes", false, true],
    ["kolo /other/ shell", false, true],
  ]);
});

test("a download shows its size, can be stopped, and after a failure can be tried again", async (context) => {
  const { server, page } = await visit(context);
  const onEngine = (answer) => (request, response) => request.url.includes("pyodide.asm") && Boolean(answer(response));
  server.meddle = onEngine((response) => response.writeHead(200).write(Buffer.alloc(3e5)) || true);
  await drop(page, "a.py", PYTHON);
  await page.click("#judge");
  await page.waitForFunction(() => document.querySelector("#busy progress").value > 0);
  assert.match((await textOf(page, "#busy span"))[0], /Python.* \d\.\d\u00a0MB to go/);
  await page.click("#stop");
  assert.equal((await result(page)).verdict, null);

  await page.click("#judge");
  await page.waitForFunction(() => /MB/.test(document.querySelector("#busy span").textContent));
  for (const failure of [
    (response) => response.end("<p>Log in"),
    (response) => response.writeHead(503).end(),
    undefined,
  ]) {
    server.meddle = failure && onEngine(failure);
    server.closeAllConnections();
    await page.waitForSelector(".retry");
    await page.click(".retry");
    assert.equal((await result(page)).verdict, failure ? null : "AC");
  }
});

test("a solution's worker has no origin, storage or network", async (context) => {
  const { server, page } = await visit(context);
  assert.equal((await judge(page, "a.py", `import js\n${PYTHON}`)).verdict, "RTE");
  const session = await browser.target().createCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type, url }) => type === "worker" && url.startsWith("blob:"));
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: true });
  const worker = session.connection().session(sessionId);
  // As code would that had got out of its interpreter.
  const attempt = async (code) => {
    const expression = `(async () => { ${code}; return "reached" })().catch((error) => error.name)`;
    return (await worker.send("Runtime.evaluate", { expression, awaitPromise: true })).result.value;
  };
  const url = JSON.stringify(`${server.url}from-a-solution`);
  assert.equal(await attempt(`if (origin !== "null") throw new Error(origin)`), "reached");
  for (const code of [
    `indexedDB.open("a")`,
    `await caches.keys()`,
    `await navigator.storage.getDirectory()`,
    `const request = new XMLHttpRequest(); request.open("GET", ${url}, false); request.send()`,
    `await WorkerGlobalScope.prototype.fetch.call(self, ${url}, { mode: "no-cors" })`,
    `importScripts(${url})`,
    `await import(${url})`,
    // The frame allows eval, and what that makes is held to the same policy.
    `await new Function("url", "return WorkerGlobalScope.prototype.fetch.call(self, url, { mode: 'no-cors' })")(${url})`,
  ]) {
    assert.notEqual(await attempt(code), "reached", code);
  }
  assert.ok(!server.requests.some((path) => path.includes("from-a-solution")));
});
