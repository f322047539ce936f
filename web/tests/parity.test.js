// The page against the command, in Chromium: on every fixture, and on a spread of the corpus.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { testParity } from "./parity.js";
import { CORPUS, filesIn, spread } from "./spread.js";
import { host, launch, open } from "./support.js";

const fixtures = filesIn("tests/fixtures/files", "assets/solutions", "web/tests/verdicts").filter((path) =>
  /\.(py|py\.txt|ipynb|c|cpp|js|java)$/.test(path),
);
/** A pattern, which picks from the fixtures and the whole corpus instead. */
const { KOLO_PARITY } = process.env;
const paths = KOLO_PARITY
  ? [...fixtures, ...CORPUS].filter((path) => RegExp(KOLO_PARITY).test(path))
  : [...fixtures, ...spread(3)];

const [server, browser] = await Promise.all([host(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));
const page = await open(browser, server.url);

testParity(page, paths);
test("the page has thrown no error", () => assert.deepEqual(page.errors, []));
