// What is tried of Java in every browser. Each has its own words for a null and for a full stack, and its own way of
// handing a policy down to a frame.

import assert from "node:assert/strict";
import { test } from "node:test";

import { judge } from "../support.js";

export const main = (body, members = "") =>
  `import java.util.*;\npublic class Main {\n${members}\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

export function testJava(page) {
  const judged = (text) => judge(page, "Main.java", text);

  test("Java: a compile error, a null, and a full stack", async () => {
    const refused = await judged(main("int n = 1"));
    assert.equal(refused.verdict, "CE", refused.text);
    assert.match(refused.text, /Main.java:5: error: ';' expected/);
    const crashed = await judged(main("String[] wheel = new String[1];\nwheel[0].trim();"));
    assert.deepEqual([crashed.verdict, crashed.wrongLine], ["RTE", 6], crashed.text);
    assert.match(crashed.text, /NullPointerException: Cannot invoke "String.trim\(\)" because/);
    const deep = await judged(main("f(0);", "static int f(int n) { return n > 1e7 ? 0 : f(n + 1) + 1; }"));
    assert.equal(deep.verdict, null);
    assert.match(deep.trouble, /more deeply than a browser allows/);
  });

  test("the frame may use eval, and the page itself may not", async () => {
    // A browser's driver is exempt from the policy, but a timer's text is not.
    const hasRun = await page.evaluate(async () => {
      setTimeout("window.hasRun = true");
      await new Promise((done) => setTimeout(done, 200));
      return window.hasRun === true;
    });
    assert.equal(hasRun, false);
  });
}
