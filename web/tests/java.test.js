// Java on the page, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { main, testJava } from "./jvm/sample.js";
import { host, judge, launch, open, read, run } from "./support.js";

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url);
const RIGHT = read("tests/corpus/right/buffered_reader_builder.java");

testJava(page);

test("what the machine lacks is named, and is no verdict", async () => {
  for (const [body, reason] of [
    ["List.of(1).parallelStream().count();", /parallelStream/],
    ["new ArrayList<Integer>().getLast();", /ArrayList.getLast \(Java 21\)/],
    ["switch ((Object) 1) { case Integer i -> {} default -> {} }", /patterns in switch \(Java 21\)/],
    ["new Thread(System.out::println).start();\nSystem.out.println();", /threads that work at the same time/],
  ]) {
    const shown = await judge(page, "Main.java", main(body));
    assert.equal(shown.verdict, null, shown.text);
    assert.match(shown.trouble, reason);
  }
});

test("a list that grows for ever ends, and the page goes on", async () => {
  const growing = main("List<int[]> all = new ArrayList<>();\nwhile (true) all.add(new int[10000]);");
  assert.equal((await judge(page, "Main.java", growing)).verdict, "MLE");
  assert.equal(
    (await judge(page, "Main.java", main('while (true) System.out.print("?".repeat(999));'))).verdict,
    "OLE",
  );
  assert.equal((await judge(page, "Main.java", RIGHT)).verdict, "AC");
});

test("a run on one's own input, which the program reads from a file", async () => {
  const body = 'try { System.out.println(new Scanner(new java.io.File("input.txt")).nextInt() * 1111); }';
  await judge(page, "Main.java", main(`${body}\ncatch (java.io.IOException absent) {}`));
  assert.match(await run(page, "23 1 / 1 A"), /25553/);
  assert.deepEqual(page.errors, []);
});
