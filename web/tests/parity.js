// A program gets from the page what it gets from the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { SEED } from "./spread.js";
import { judge, KOLO, project } from "./support.js";

/** The page has its own speed and its own count of memory, so it may meet another limit first. */
const LIMITS = ["TLE", "MLE", "OLE"];

export function testParity(page, paths) {
  assert.ok(paths.length > 0, "no program was picked");
  const options = { cwd: project(""), encoding: "utf8", maxBuffer: 2 ** 26 };
  const judged = spawnSync(KOLO, ["judge", "--format", "json", ...paths], options);
  assert.ifError(judged.error);
  const reports = judged.stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

  for (const path of paths) {
    test(`${basename(path)} is as on the command (KOLO_SEED=${SEED})`, async (context) => {
      const report = reports.find(({ file }) => file === path);
      assert.ok(report?.verdict, judged.stderr);
      if (LIMITS.includes(report.verdict)) return context.skip(`a limit decides: ${report.verdict}`);
      const expected = {
        verdict: report.verdict,
        input: report.counterexample?.input ?? null,
        ids: report.findings.map(({ id }) => id),
        lines: report.findings.flatMap(({ lines }) => lines.map(({ line }) => line)),
        trouble: null,
      };
      const shown = await judge(page, basename(path), readFileSync(project(path)));
      assert.deepEqual(shown, { ...shown, ...expected });
    });
  }
}
