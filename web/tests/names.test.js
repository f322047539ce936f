// A global name is refused on the page when g++ refuses it, and not otherwise.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";

import { host, judge, launch, open } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url);
await page.click("#brief");

const NAMES =
  `a abs access acc add adj advance alarm all alpha alphabet ans answer any apply arr array arrow at back bad base
  begin bind bit bitset blank board buf buffer byte c cache calc can cap ceil cell cells ch chars check chk circle clamp
  clear click clock close cnt code col conflict copy cost count counter cur curr current cursor cycle data dec deq deque
  diff dir disc dist distance div done dp dq dup dx dy empty end equal erase err error exchange exist exists exp fail
  fill filter find first fixed flag floor flush found free front full function gamma gap gcd generate get good graph greater
  hash head hex hit i id idx ignore impossible in includes index info init input insert internal iota isValid item iter j j0
  j1 jn k K key kill last lcm left len length less letter letters limit line link list loc locale log lucky m M map mark
  marked max memo merge mid min minus mod modulus move n N negate next node norm now num number offset ok open optional order
  out output p pair partition pause pin pipe place plus point pointer poll pop pos position possible pow prev print ptr push q
  queue r raise rand random range rank ratio read real rear record reduce ref remain remainder remove rename repeat replace
  res result ret rev reverse rewind right rindex ring roll rot rotate roulette round row s S sample search second seen
  select set shift show shuffle sign signal size sleep slot sol solve sort space span spin spins stack start stat state
  status step steps stop str sum swap sync system t table tail target temp tie time times tmp top total transform tuple turn
  turns unique unknown use used v val valid value variant vec vector vis visit visited w wait wheel word write ws x x1 y y0 y1
  yn`.split(/\s+/);
const HEADERS = [
  ["iostream"],
  ["iostream", "vector", "string"],
  ["iostream", "algorithm", "deque", "cstring", "cmath"],
  ["cstdio"],
  ["bits/stdc++.h"],
];

function program(headers, names) {
  const start = [...headers.map((header) => `#include <${header}>`), "using namespace std;"];
  const lines = names.map((name) => `int ${name}[3]; void use_${name}() { ${name}[0] = 1; }`);
  return { text: [...start, ...lines, "int main() {}\n"].join("\n"), nameAt: (line) => names[line - start.length - 1] };
}

/** The names on whose lines a compiler has found errors. */
const refusedIn = (said, { nameAt }) =>
  new Set([...said.matchAll(/^[\w<>.]+:(\d+):\d+: error/gm)].map(([, line]) => nameAt(Number(line))));

let takenByIostream = new Set();

for (const headers of HEADERS) {
  test(headers.join(", "), async (context) => {
    const all = program(headers, NAMES);
    const options = { input: all.text, encoding: "utf8", env: { ...process.env, LC_ALL: "C" }, maxBuffer: 2 ** 26 };
    const taken = refusedIn(spawnSync("g++", ["-std=gnu++17", "-fsyntax-only", "-xc++", "-"], options).stderr, all);
    const free = NAMES.filter((name) => !taken.has(name));
    assert.ok(taken.size > 0 && free.length > 150);
    const shown = await judge(page, "a.cpp", program(headers, free).text);
    assert.equal(shown.verdict, "WA", shown.text);

    const notRefused = async (names) => {
      const some = program(headers, names);
      await judge(page, "a.cpp", some.text);
      const said = await page.$$eval("#result pre", (all) => all.map((one) => one.textContent).join("\n"));
      return names.filter((name) => !refusedIn(said, some).has(name));
    };
    const missed = [];
    // A few at a time, and then alone, as only the start of a long complaint is shown.
    // The page refuses the names of each header that is included, so those of <iostream> alone are tried once.
    const isTried = (name) => headers.length > 1 && takenByIostream.has(name);
    if (String(headers) === "iostream") takenByIostream = taken;
    for (const left = [...taken].filter((name) => !isTried(name)); left.length > 0;) {
      for (const name of await notRefused(left.splice(0, 4))) missed.push(...(await notRefused([name])));
    }
    context.diagnostic(`${NAMES.length} names, of which g++ refuses ${taken.size}`);
    // The stand-in for this header leaves out <any>.
    assert.deepEqual(missed, headers[0] === "bits/stdc++.h" ? ["any"] : []);
  });
}
