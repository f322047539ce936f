// What is tried in the browsers other than Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";

import { testJava } from "./jvm/sample.js";
import { testParity } from "./parity.js";
import { spread } from "./spread.js";
import { judge, judgeToVerdict, read } from "./support.js";

export function testSample(page) {
  testParity(page, spread(1));

  // The spread has no program with undefined behaviour, and each browser has its own way of placing a trap.
  for (const [path, line] of [
    ["tests/corpus/wrong/out-of-bounds.index-accepted.c", 17],
    ["web/tests/verdicts/crash_line.c", 18],
  ]) {
    test(`the fault of ${path} is placed at its line`, async () => {
      const shown = await judge(page, "a.c", read(path));
      assert.deepEqual([shown.verdict, shown.ids, shown.wrongLine], ["AC", ["out-of-bounds"], line], shown.text);
    });
  }

  test("a loop and deep recursion", async () => {
    const main = (body) =>
      `#include <stdio.h>\nint f(int n) { return n > 1e8 ? 0 : f(n + 1) + 1; }\nint main(void) { ${body} }`;
    assert.equal((await judgeToVerdict(page, "a.c", main("for (long long i = 0; i < 2e10; i++);"))).verdict, "TLE");
    assert.equal((await judge(page, "a.c", main("return f(0);"))).verdict, "RTE");
  });

  test("a fault inside C++'s library is placed at the learner's line", async () => {
    const solution = read("assets/solutions/accepted/moving_index.cpp").replace(
      "int main() {",
      "$&\nstd::vector<int> a(3); a[3] = 1;",
    );
    const line = solution.split("\n").findIndex((text) => text.includes("a[3]")) + 2;
    const shown = await judge(page, "a.cpp", `#include <vector>\n${solution}`);
    assert.deepEqual([shown.ids, shown.wrongLine], [["out-of-bounds"], line], shown.text);
  });

  testJava(page);
}
