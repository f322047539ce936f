// Makes Clang quick to fetch, and compiles with it what every C or C++ program would otherwise wait for.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { runLLVM, type Tree } from "@yowasp/clang";
import { createTar, parseTar } from "nanotar";

import { split } from "../src/workers/c/bodies.ts";
import { ASSERTION_HANDLER, CHECKED, codeOf, frontEnd, ORDINARY, type Precompiled } from "../src/workers/c/flags.ts";
import { cached } from "./cache.ts";

type Made = Record<string, Uint8Array>;

export const CLANG = "node_modules/@yowasp/clang/gen/llvm.core.wasm";
/** A byte for each of Clang's functions, which is 1 if tools/clang-usage.ts saw it run. */
export const USAGE = "tools/clang-usage.gz";

/** The Clang that most solutions can do with, and the rest of it. */
export function clangInParts(): ReturnType<typeof split> {
  const ran = gunzipSync(readFileSync(USAGE));
  return split(readFileSync(CLANG), (index) => ran[index] === 1);
}

/** Clang's headers and libraries, without those for other processors, for modules and for shared libraries. */
export function resources(): Uint8Array {
  const unused =
    /^include\/([^/]*(intrin|opencl|altivec|protos|cuda|_hip_|hexagon|sanitizer)|c\+\+\/v1\/__cxx03)|^share|\.so$/;
  const entries = parseTar(readFileSync("node_modules/@yowasp/clang/gen/llvm-resources.tar"));
  const kept = entries.filter(({ name }) => !unused.test(name));
  return createTar(
    kept.map(({ name, type, data }) => ({
      name,
      attrs: { mtime: 0 },
      data: type === "file" ? (data ?? new Uint8Array()) : undefined,
    })),
  );
}

function compile(flags: string[], texts: Tree, built: Made = {}): Promise<Uint8Array> {
  const compiler = readFileSync("node_modules/@yowasp/clang/package.json");
  return cached([compiler, JSON.stringify([flags, texts]), ...Object.values(built)], async () => {
    // Not to a file, which is copied whole at each of Clang's many small writes.
    const parts: Uint8Array[] = [];
    const stdout = (part: Uint8Array | null) => part && parts.push(part.slice());
    await runLLVM([...flags, "-o", "-"], { ...texts, ...built }, { stdout, fetchProgress() {} });
    return Buffer.concat(parts);
  });
}

/** What is linked into programs. */
export async function compileRuntime(): Promise<Made> {
  const objects: Made = {};
  for (const file of ["runtime.c", "checks.c", "unsynced.cpp"]) {
    const [name, extension] = file.split(".");
    const flags = [...frontEnd(extension === "c" ? "gnu11" : "gnu++17"), "-O2", "-Wall", "-Wextra", "-Werror"];
    const texts = {
      [file]: readFileSync(`src/workers/c/${file}`, "utf8"),
      kolo: { __assertion_handler: ASSERTION_HANDLER },
    };
    objects[`${name}.o`] = await compile([...flags, "-emit-obj", file], texts);
  }
  return objects;
}

/** A precompiled header, and the code of its functions. Generating that code is most of a C++ build. */
export async function compileHeader({ name, header }: Precompiled): Promise<Made> {
  const usual = readFileSync("src/workers/c/usual.h", "utf8");
  const texts = {
    include: { bits: { "stdc++.h": readFileSync("../assets/include/stdc++.h", "utf8") } },
    kolo: { __assertion_handler: ASSERTION_HANDLER, "ahead.h": `#include <${header}>\n${usual}` },
    "empty.cpp": "",
  };
  const cpp = [...frontEnd("gnu++17"), "-Wall", "-Wextra", "-Werror"];
  const emit = ["-emit-pch", "-fpch-instantiate-templates", "-fmodules-codegen", "-fno-pch-timestamp"];
  const pch = await compile([...cpp, ...emit, "-x", "c++-header", "/kolo/ahead.h"], texts);
  const made = { [`${name}.pch`]: pch };
  // Only the solution's lines are ever shown. Fences around the library's constants would keep them all in each program.
  const checks = [...CHECKED.filter((flag) => !flag.startsWith("-debug-info")), "-mllvm", "-asan-globals=0"];
  for (const checked of [false, true]) {
    const own = ["-include-pch", "ahead.pch", "-fno-validate-pch", "-building-pch-with-obj", "-emit-obj", "empty.cpp"];
    made[codeOf(name, checked)] = await compile([...cpp, ...(checked ? checks : ORDINARY), ...own], texts, {
      "ahead.pch": pch,
    });
  }
  return made;
}
