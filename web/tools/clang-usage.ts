// Finds which of Clang's functions solutions need, by judging the corpus on the built site while V8 tells what it
// compiles. Run it after a change of Clang. A stale list is only slow, as the page then fetches the rest of Clang.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { bodiesOf } from "../src/workers/c/bodies.ts";
import { filesIn } from "../tests/spread.js";
import { drop, host, judge, launch, open, read } from "../tests/support.js";
import { CLANG, USAGE } from "./clang.ts";

/** The benchmark's file is left out, so that its figure is that of a program never seen. */
const PROGRAMS = filesIn("tests/corpus/right", "tests/corpus/wrong", "web/tests/verdicts").filter(
  (path) => /\.c(pp)?$/.test(path) && !path.endsWith("right/index.c"),
);
/** A first verdict is often CE, so one program in four is judged without one of its words or marks. */
function withSlip(code: string, turn: number): string {
  const tokens = [...code.matchAll(/\w+|\S/g)];
  const { index, 0: token } = tokens[(turn * 7919) % tokens.length];
  return code.slice(0, index) + code.slice(index + token.length);
}

const module = readFileSync(CLANG);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).length;
const ran = new Uint8Array(bodiesOf(module).length);
const [server, browser] = await Promise.all([host(), launch("chrome", "--js-flags=--trace-wasm-compilation-times")]);
const byModule = new Map<string, number[]>();
createInterface(browser.process()?.stdout ?? process.stdin).on("line", (line) => {
  const found = /^Compiled function (\w+)#(\d+)/.exec(line);
  if (found && !byModule.get(found[1])?.push(Number(found[2]))) byModule.set(found[1], [Number(found[2])]);
});
const page: unknown = await open(browser, server.url);
// The page fetches the rest of Clang once it has begun its own warm-up, which counts too.
await drop(page, "a.c", read(PROGRAMS[0]));
while (!(server.requests as string[]).some((url) => url.includes("llvm.rest"))) await sleep(100);
for (const [turn, path] of PROGRAMS.entries()) {
  await judge(page, basename(path), turn % 4 ? read(path) : withSlip(read(path), turn + 1));
  console.log(path);
}
await browser.close();
server.stop();
// No other module has nearly so many functions.
const clangs = [...byModule.values()].filter((indexes) => indexes.some((index) => index > ran.length / 2));
for (const index of clangs.flat()) ran[index - imported] = 1;
writeFileSync(USAGE, gzipSync(ran, { level: 9 }));
console.log(`${ran.filter(Boolean).length} of ${ran.length} functions ran`);
