// Asks g++ which names each of the usual headers takes. libc++ takes some more, such as `visit`, and not `link`.

import { spawnSync } from "node:child_process";

import { cached } from "./cache.ts";

const HEADERS = `bits/stdc++.h algorithm array cctype climits cmath cstdio cstdlib cstring deque iostream list map math.h
  numeric queue set sstream stack stdio.h stdlib.h string string.h unordered_map unordered_set utility vector`;

function gcc(text: string, ...flags: string[]) {
  const options = { input: text, encoding: "utf8", env: { ...process.env, LC_ALL: "C" }, maxBuffer: 2 ** 28 } as const;
  return spawnSync("g++", ["-std=gnu++17", ...flags, "-xc++", "-"], options);
}

/** The names that a header declares, in `std` or outside, or defines as macros. A function outside `std` ends in `()`. */
function namesOf(header: string): string {
  const start = `#include <${header}>\nnamespace std {}\nusing namespace std;\n`;
  const words = [...new Set(gcc(start, "-E", "-P", "-dD").stdout.match(/\b[a-z]\w*/gi))].sort();
  const probes = words.map((word) => `#ifndef ${word}\nnamespace ${word}_probe { using ::${word}; }\n#endif\n`);
  const { stderr } = gcc(start + probes.join(""), "-fsyntax-only", "-fno-diagnostics-show-caret");
  const free = new Set([...stderr.matchAll(/error: '(?:::)?(\w+)' has not been declared/g)].map(([, word]) => word));
  const taken = words.filter((word) => !free.has(word));
  const variables = taken.map((word) => `#ifndef ${word}\nint ${word};\n#endif\n`);
  const clashes = gcc(start + variables.join(""), "-fsyntax-only", "-fno-diagnostics-show-caret").stderr;
  const functions = new Set([...clashes.matchAll(/previous declaration '[^'<]*?(\w+)\(/g)].map(([, word]) => word));
  return taken.map((word) => (functions.has(word) ? `${word}()` : word)).join(" ");
}

/** For each header, its names with spaces between them. */
export async function gccNames(): Promise<Record<string, string>> {
  const macros = gcc("#include <cstdio>\n", "-E", "-dM");
  if (macros.status !== 0 || !["__GLIBCXX__", "__GLIBC__"].every((name) => macros.stdout.includes(name))) {
    console.warn("There is no g++ for Linux here. So the site will let C++ use names that a judge's headers take.");
    return {};
  }
  const table = () => Object.fromEntries(HEADERS.split(/\s+/).map((header) => [header, namesOf(header)]));
  const json = await cached([macros.stdout, HEADERS, String(namesOf)], () => Buffer.from(JSON.stringify(table())));
  return JSON.parse(Buffer.from(json).toString()) as Record<string, string>;
}
