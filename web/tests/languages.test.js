// Each language's ways of reading, its limits, and where the browser differs from a judge.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { drop, host, judge, judgeToVerdict, launch, open, read, result, textOf } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url);

const PYTHON = read("assets/solutions/accepted/rotating_deque.py");
const C = read("tests/corpus/right/index.c");
const CPP = read("assets/solutions/accepted/moving_index.cpp");
const inMain = (text, more) => text.replace(/int main\((void)?\) \{/, (start) => `${start} ${more}`);
const SOLVE = `function solve(text) {
  const [n, , ...log] = String(text).trim().split(/\\s+/), wheel = Array(+n).fill("?");
  for (let i = 0; i < log.length; i += 2) {
    wheel.unshift(...wheel.splice(n - (log[i] % n)));
    if (wheel[0] !== log[i + 1] && (wheel[0] !== "?" || wheel.includes(log[i + 1]))) return "!";
    wheel[0] = log[i + 1];
  }
  return wheel.join("");
}\n`;

async function passes(name, code) {
  const shown = await judge(page, name, code);
  assert.deepEqual([shown.verdict, shown.ids], ["AC", []], `${code}\n${shown.text}`);
  return shown;
}

test("Python's ways to read and write", async () => {
  for (const start of [
    "input = open(0).readline",
    "input = open('/dev/stdin').readline; print = open(1, 'w').write",
    "import sys, io; sys.stdin = io.StringIO(sys.stdin.buffer.read().decode())",
    "import os, sys; input = iter(os.read(0, os.fstat(0).st_size).decode().splitlines()).__next__",
  ]) {
    await passes("a.py", `${start}\n${PYTHON}`);
  }
  const threaded = `def main():\n${PYTHON.replace(/^/gm, "    ")}\nimport threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()`;
  await passes("a.py", threaded);
  assert.match((await passes("a.py", `import sys\nsys.stdin = open('input.txt')\n${PYTHON}`)).text, /input\.txt/);
});

test("Node's ways to read and write", async () => {
  const lines = `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });`;
  for (const code of [
    `process.stdout.write(solve(require("node:fs").readFileSync(0, { encoding: "utf8" })))`,
    `const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt"; console.log("%s", solve(require("fs").readFileSync(path)))`,
    `${lines} let all = ""; rl.on("line", (line) => (all += line + "\\n")).on("close", () => { console.log(solve(all)); process.exit(); console.log(1) })`,
    `${lines} (async () => { let all = ""; for await (const line of rl) all += line + "\\n"; console.log(solve(all)) })()`,
    `let all = ""; process.stdin.on("data", (part) => (all += part)); process.stdin.on("end", () => console.log(solve(all)))`,
    `import { readFileSync } from "fs"; console.log(solve(readFileSync("/dev/stdin", "utf8")))`,
    `const fs = await import("node:fs"); console.log(solve(fs.readFileSync(0)))`,
  ]) {
    await passes("a.js", SOLVE + code);
  }
  const late = await judge(page, "a.js", `(async () => {\n  await null;\n  null.length;\n})();\nconsole.log();`);
  assert.deepEqual([late.verdict, late.wrongLine], ["RTE", 3]);
});

test("the verdict is an online judge's", async () => {
  const shown = (name) => judge(page, name, read(`tests/fixtures/verdicts/${name}`));
  for (const name of ["exists.py", "exists.cpp", "by_platform.js", "getch.c", "char_minus_one.c", "near_the_limit.c"]) {
    const { verdict, text } = await shown(name);
    assert.equal(verdict, "AC", `${name}: ${text}`);
    assert.doesNotMatch(text, /supplies/);
  }
  assert.match((await shown("two_tries.ipynb")).text, /two notebook cells/);
  assert.match((await shown("idle_shell.py")).text, /saved Python shell/);
  assert.match((await shown("Java21.java")).trouble, /List.getFirst \(Java 21\)/);
});

test("no state passes from one case to the next", async () => {
  const python = `import builtins, collections, os, sys
assert not hasattr(builtins, "seen") and not hasattr(collections, "seen") and "SEEN" not in os.environ
assert sys.getrecursionlimit() == 1000 and not os.path.exists("/tmp/seen") and not os.path.exists("seen")
builtins.seen = collections.seen = os.environ["SEEN"] = "1"
sys.setrecursionlimit(5000); open("/tmp/seen", "w"); os.mkdir("seen"); os.chdir("seen")\n`;
  await passes("a.py", `${python}${PYTHON}sys.stdout.close(); builtins.print = None`);
  const script = `const fs = require("fs");
if (globalThis.seen || [].seen || fs.existsSync("seen")) throw new Error("left over");
globalThis.seen = Array.prototype.seen = 1; fs.writeFileSync("seen", "");
console.log(solve(fs.readFileSync(0)));`;
  await passes("a.js", SOLVE + script);
  await passes(
    "a.c",
    inMain(C, `static int runs; if (runs++ || fopen("seen", "r")) return 1; fclose(fopen("seen", "w"));`),
  );
});

// Each is far past its limit, and would still end by itself.
const UNRULY = {
  "a.py": {
    TLE: "import time\nend = time.time() + 60\nwhile time.time() < end:\n    try: pass\n    except: pass",
    OLE: "for i in range(10**7): print('!' * 9)",
    MLE: "a = []\nfor i in range(1000): a.append([i] * 250_000)\nprint(a[0][0])",
    RTE: "import sys\nsys.setrecursionlimit(10**5)\ndef f(n): return f(n + 1) + 1\nf(0)",
  },
  "a.js": {
    TLE: "for (const end = Date.now() + 6e4; Date.now() < end; ); console.log(1)",
    OLE: "for (let i = 0; i < 1e6; i++) try { console.log('!'.repeat(99)) } catch {}",
    MLE: "const a = []; for (let i = 0; i < 1000; i++) a.push(new Int8Array(1e6).fill(1)); console.log(1)",
    RTE: "function f(n) { return f(n + 1) + 1 } console.log(f(0))",
  },
  "a.cpp": {
    TLE: "#include <cstdio>\nint main() { for (volatile long long i = 0; i < 2e10; i = i + 1); }",
    OLE: '#include <cstdio>\nint main() { for (int i = 0; i < 1e7; i++) puts("!!!!!!!!!"); }',
    MLE: "#include <cstring>\nint main() { for (int i = 0; i < 1000; i++) memset(new char[1 << 20], 1, 1 << 20); }",
    RTE: "#include <cstdio>\nint f(int n) { return n > 1e8 ? 0 : f(n + 1) + 1; } int main() { return f(0); }",
  },
};

for (const [name, programs] of Object.entries(UNRULY)) {
  test(`${name}: a loop, a flood, a growing list and deep recursion get their verdicts`, async () => {
    for (const [verdict, code] of Object.entries(programs)) {
      const shown = await judge(page, name, code);
      assert.deepEqual([shown.verdict, shown.input], [verdict, "2 1\n1 A\n"], shown.text);
      assert.equal(await page.$("#result .doubt"), null);
      assert.deepEqual(await textOf(page, "#code .cm-line"), code.split("\n"));
    }
  });
}

test("Python stuck inside one call is ended from outside, and starts again", async () => {
  assert.equal((await judgeToVerdict(page, "a.py", "print(sum(range(3 * 10**9)))")).verdict, "TLE");
  await passes("a.py", PYTHON);
});

test("while a program loops the page answers, and Stop ends it with no verdict", async () => {
  for (const name of ["a.py", "a.cpp"]) {
    await drop(page, name, UNRULY[name].TLE);
    await page.$eval("#judge", (judge) => judge.click());
    await page.waitForFunction(() => document.querySelector("#status").textContent === "Running the cases");
    await page.click("#switch-theme");
    await page.$eval("#stop", (stop) => stop.click());
    const shown = await result(page);
    assert.ok(shown.trouble ?? /incomplete/.test(shown.text), shown.text);
    await passes(name, name === "a.py" ? PYTHON : CPP);
  }
});

test("what GCC accepts works here too", async () => {
  await passes(
    "a.c",
    inMain(
      C,
      `long big = 5000000000L; char text[30]; sprintf(text, "%ld", big * 2); if (strlen(text) != 11) return 1;`,
    ),
  );
  await passes("a.c", C.replace("#include <string.h>", ""));
  await passes(
    "a.cpp",
    inMain(
      CPP,
      `int size = 3; int marks[size] = {7}; if (marks[0] != 7 || marks[1]) return 1; int none[size] = {0,}, grid[size][size] = {}; if (grid[2][2]) return 1; try { if (none[2]) throw 1; } catch (int) {}`,
    ),
  );
  assert.match((await passes("a.cpp", `${CPP}template <class> concept Any = true;`)).text, /C\+\+20/);
  assert.match((await passes("a.c", inMain(C, "bool yes = true;"))).text, /C23/);
  assert.match((await passes("a.c", C.replace("int main", "main"))).text, /GCC 14/);
});

test("names and declarations that GCC lets pass", async () => {
  await passes("a.c", `${inMain(C, "later(1);")}void later(int unused) {}`);
  await passes(
    "a.cpp",
    CPP.replace("int main()", "using namespace std;\nint array[3], count;\nmain()").replace(
      "int n, k;",
      "int n, k; array[count] = 1;",
    ),
  );
  const passed = `std::string text = "a"; std::transform(text.begin(), text.end(), text.begin(), ::toupper);`;
  await passes("a.cpp", `#include <algorithm>\n${inMain(CPP, passed)}`);
  const globals = "#include <deque>\n#include <vector>\nstd::vector<int> all(3); std::deque<int> more{1};\n";
  for (const text of [CPP, C]) assert.doesNotMatch((await passes("a.cpp", globals + text)).text, /sanitizers/);
  assert.match((await passes("pasted", inMain(C, "bool yes = true; int &same = *new int(yes);"))).text, /as C\+\+/);
  const shown = await judge(page, "a.c", C.replace("int main", "void main").replace(/return \d;/g, "return;"));
  assert.ok(shown.verdict === "RTE" && shown.text.includes("void main"), shown.text);
});

test("sizes, unsynced streams and null pointers behave as on a judge", async () => {
  for (const check of [
    `long long at = text.find('b'); if (at != -1 || (long long)text.rfind('b') >= 0) return 1;`,
    `unsigned at = text.find('b'); if (at == std::string::npos) return 1;`,
    `std::size_t at = text.find('b'); if (at != text.npos || text.substr(0, at) != "a" || ~text.find('b')) return 1;`,
    `std::map<int, int> all{{1, 2}}; (*all.find(1)).second++; if (all.find(1)->second != 3 || all.find(2) != all.end()) return 1;`,
  ]) {
    await passes("a.cpp", `#include <map>\n${inMain(CPP, `{ std::string text = "a"; ${check} }`)}`);
    assert.equal(await page.$("#result .doubt"), null, check);
  }
  const mixed = `#include <iostream>\nint main() { std::ios::sync_with_stdio(false); printf("B"); std::cout << "A"; }`;
  assert.match((await judge(page, "a.cpp", mixed)).text, /\bAB\b/);
  assert.equal((await judge(page, "a.c", inMain(C, "char *nowhere = 0; nowhere[1] = 1;"))).verdict, "RTE");
});

test("a verdict that the page may have caused or hidden says so in its own line", async () => {
  await passes("a.cpp", inMain(CPP, `std::string text = "a"; (void)std::min(text.find('b'), text.size());`));
  assert.ok(await page.$("#result .verdict.accepted .doubt"));
  const slow = `if (k > 10) for (volatile long long i = 0; i < 4e10; i = i + 1);`;
  const program = C.replace(/scanf\("%d %d".*/, `$& ${slow}`);
  const shown = await judge(page, "a.c", program);
  assert.deepEqual([shown.verdict, shown.ids], ["TLE", []], shown.text);
  assert.ok(await page.$("#result .verdict .doubt"));
});

test("memory errors are found on the heap, on the stack and in a vector, with their line", async () => {
  for (const slip of ["char *a = new char[3];", "char b[3], *a = b;", "std::vector<char> a(3);"]) {
    const shown = await judge(page, "a.cpp", `#include <vector>\n${inMain(CPP, `${slip} int i = 3; i = a[i];`)}`);
    const line = CPP.split("\n").findIndex((text) => text.includes("int main")) + 2;
    assert.deepEqual([shown.verdict, shown.ids, shown.wrongLine], ["AC", ["out-of-bounds"], line], shown.text);
  }
});

test("the library's code that was compiled ahead has its checks, and watches the limits", async () => {
  for (const header of ["vector", "bits/stdc++.h"]) {
    const line = CPP.split("\n").findIndex((text) => text.includes("int main")) + 2;
    const slip = "std::vector<char> a(3); (void)std::count(a.begin(), a.end() + 1, 'A');";
    const shown = await judge(page, "a.cpp", `#include <${header}>\n${inMain(CPP, slip)}`);
    assert.deepEqual([shown.verdict, shown.ids, shown.wrongLine], ["AC", ["out-of-bounds"], line], shown.text);
  }
  const slow = "std::vector<int> a(1e6); for (int i = 0; i < 1e4; i++) (void)std::count(a.begin(), a.end(), i);";
  assert.equal((await judgeToVerdict(page, "a.cpp", inMain(CPP, slow))).verdict, "TLE");
});

test("what only the page lacks is no verdict", async () => {
  for (const [name, code] of [
    ["a.cpp", inMain(CPP, "try { throw 1; } catch (int) {}")],
    ["a.cpp", `#include <ext/rope>\n${CPP}`],
    [
      "a.js",
      `${SOLVE}const deep = (n) => n && deep(n - 1) + 1, text = require("fs").readFileSync(0); deep(text.length * 15); console.log(solve(text))`,
    ],
    ["a.py", `import subprocess\nsubprocess.run(["true"])\n${PYTHON}`],
    ["a.js", `require("child_process").execSync("true"); console.log(1)`],
  ]) {
    const shown = await judge(page, name, code);
    assert.equal(shown.verdict, null, shown.text);
    assert.ok(await page.$("#result .command"));
  }
});

test("a syntax error is marked on its line", async () => {
  for (const [name, code] of [
    ["a.py", "n = input()\nprint(n))\n"],
    ["a.js", "console.log(1);\nlet let;\n"],
    ["a.c", "#include <stdio.h>\nint main(void) { return missing; }\n"],
    ["a.cpp", "#include <iostream>\nint main() { std::cout << 1 }\n"],
  ]) {
    assert.equal((await judge(page, name, code)).verdict, "CE");
    assert.deepEqual(await textOf(page, "#code .marked.wrong"), [code.split("\n")[1]]);
  }
  assert.equal((await judge(page, "a.c", "#include <stdio.h>\nint mian(void) { return 0; }")).verdict, "CE");
  assert.equal((await judge(page, "a.c", "void spin(void);\nint main(void) { spin(); }")).verdict, "CE");
  assert.deepEqual(page.errors, []);
});
