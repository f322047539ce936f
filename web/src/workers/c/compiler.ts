// C and C++, by Clang built for WebAssembly.

import type { Tree } from "@yowasp/clang";

import { type Built, Halt, type Job, type Service } from "../../host/protocol.ts";
import { bytesOf, joined } from "../files.ts";
import { serve } from "../serve.ts";
import { codeSection, join } from "./bodies.ts";
import {
  asWritten,
  gccFunctions,
  isInEveryStandard,
  lacking,
  linkedTwice,
  renamed,
  reworded,
  type Text,
  WIDE,
} from "./dialect.ts";
import {
  ASSERTION_HANDLER,
  CHECKED,
  codeOf,
  type Dialect,
  frontEnd,
  linker,
  ORDINARY,
  precompiledFor,
  TARGET,
} from "./flags.ts";
import { tellingLines } from "./lines.ts";

export interface Compiler extends Service {
  warm(): Promise<void>;
  build(job: Job): Promise<{ built: Built; code: Uint8Array<ArrayBuffer> }>;
  /** The source lines of these offsets in a checked build, the innermost first. */
  locate(code: Uint8Array<ArrayBuffer>, offsets: number[]): Promise<string>;
}

let llvm: typeof import("@yowasp/clang") | undefined;
let hasRun = false;
const unpacked: Record<string, Promise<Uint8Array> | undefined> = {};

/** An object or a header that was compiled when the site was built. */
const ahead = (name: string) => (unpacked[name] ??= bytesOf(name));

async function load(setting: string): Promise<void> {
  if (setting === "whole") {
    joined["llvm.core.wasm"] = join(...(await Promise.all([bytesOf("llvm.core.wasm"), bytesOf("llvm.rest")])));
  }
  // The package keeps the `fetch` that it finds when it is imported, so it comes after files.ts has set ours.
  llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  // It has been compiled, and a phone needs the memory.
  joined["llvm.core.wasm"] = undefined;
}

/** Runs one of LLVM's tools. If it fails there are no files. */
async function tool(command: string[], files: Tree): Promise<{ said: string; made?: Tree }> {
  if (!llvm) throw new Error("Clang is not loaded");
  hasRun = true;
  const decoder = new TextDecoder();
  let said = "";
  const take = (bytes: Uint8Array | null) => {
    if (bytes && said.length < 2 ** 23) said += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await llvm.runLLVM(command, files, { stdout: take, stderr: take, decodeASCII: false });
    return { said, made };
  } catch (error) {
    if (error instanceof llvm.Exit) return { said };
    throw error;
  }
}

const headerFor = (job: Job) => (job.lacksHeader ? undefined : precompiledFor(job.text));

async function compile(job: Job, { text, before }: Text, dialect: Dialect) {
  const include: Tree = { "kolo_before.h": before };
  for (const [path, header] of job.headers) {
    const [first, second] = path.split("/") as [string, string?];
    include[first] = second ? { [second]: header } : header;
  }
  const kolo: Tree = { __assertion_handler: ASSERTION_HANDLER };
  const files: Tree = { [job.name]: text, include, kolo };
  const flags = [...frontEnd(dialect), ...(job.kind === "checked" ? CHECKED : ORDINARY)];
  const precompiled = dialect === "gnu++17" ? headerFor(job) : undefined;
  if (precompiled) {
    files["ahead.pch"] = await ahead(`${precompiled.name}.pch`);
    kolo["ahead.h"] = `#include <${precompiled.header}>\n`;
    flags.push("-include-pch", "ahead.pch", "-fno-validate-pch");
  }
  for (const header of [job.prelude, "kolo_before.h"]) if (header) flags.push("-include", `/include/${header}`);
  if (!job.tellsLines) return tool([...flags, "-emit-obj", "-o", "program.o", job.name], files);
  const { said, made } = await tool([...flags, "-emit-llvm", "-o", "program.ll", job.name], files);
  if (!made) return { said };
  const code = tellingLines(new TextDecoder().decode(made["program.ll"] as Uint8Array), job.name);
  return tool(["clang", "-cc1", ...TARGET, "-emit-obj", "-o", "program.o", "program.ll"], { "program.ll": code });
}

/** Tries each dialect that a judge might use. If all fail, the errors of the first are reported. */
async function object(job: Job): Promise<Omit<Built, "ok"> & { made?: Tree }> {
  const cpp = job.language === "cpp";
  const dialect = cpp ? "gnu++17" : "gnu11";
  const before = cpp ? gccFunctions(job.text) : "";
  const wide: Text = { text: job.wideText ?? job.text, before: cpp ? WIDE + before : "" };
  let text = wide;
  let first = await compile(job, text, dialect);
  let isNarrow = false;
  if (!first.made && job.wideText) {
    const narrow = { text: job.text, before };
    const second = await compile(job, narrow, dialect);
    // If neither text builds, the rewording below goes on with the wide text.
    if (second.made || !reworded(text, first.said, cpp)) [text, first, isNarrow] = [narrow, second, true];
  }
  // One complaint can hide the next.
  for (let round = 0, mended; round < 8 && (mended = reworded(text, first.said, cpp)); round++) {
    first = await compile(job, (text = mended), dialect);
  }
  if (first.made || isInEveryStandard(first.said)) return { ...first, isNarrow };
  // Later standards have no precompiled header, and are slow. So no other is tried if the newest fails.
  const last = isNarrow ? wide : text;
  const newest = await compile(job, last, cpp ? "gnu++23" : "gnu23");
  if (!newest.made) return { ...first, isNarrow };
  const newerStandard = !cpp ? "C23" : (await compile(job, last, "gnu++20")).made ? "C++20" : "C++23";
  return { ...newest, isNarrow: false, newerStandard };
}

async function link(job: Job, program: Uint8Array, newerStandard?: string) {
  const [cpp, checked] = [job.language === "cpp", job.kind === "checked"];
  const precompiled = cpp && !newerStandard ? headerFor(job) : undefined;
  const files: Tree = { "program.o": program, "runtime.o": await ahead("runtime.o") };
  if (cpp && job.text.includes("sync_with_stdio")) files["unsynced.o"] = await ahead("unsynced.o");
  if (checked) files["checks.o"] = await ahead("checks.o");
  if (precompiled) files["ahead.o"] = await ahead(codeOf(precompiled.name, checked));
  return tool(linker(cpp, checked, Object.keys(files)), files);
}

async function build(job: Job): ReturnType<Compiler["build"]> {
  const cpp = job.language === "cpp";
  const compiled = await object(job);
  const program = compiled.made?.["program.o"] as Uint8Array | undefined;
  const linked = program && (await link(job, program, compiled.newerStandard));
  const clashes = linkedTwice(linked?.said ?? "");
  const text = renamed(job.text, clashes);
  if (text !== job.text) return build({ ...job, text, wideText: job.wideText && renamed(job.wideText, clashes) });
  let said = asWritten(compiled.said) + (linked?.said ?? "");
  let code = linked?.made?.program as Uint8Array<ArrayBuffer> | undefined;
  if (code && !new TextDecoder("latin1").decode(program).includes("__main_")) {
    // The linker accepts a missing `main`, and puts a trap in its place.
    [code, said] = [undefined, `${said}error: undefined reference to \`main'\n`];
  }
  const missing = code || job.kind !== "ordinary" ? undefined : lacking(job.text, said, cpp);
  if (missing) throw Halt.unsupported(missing);
  return {
    built: { ok: code !== undefined, said, newerStandard: compiled.newerStandard, isNarrow: compiled.isNarrow },
    code: code ?? new Uint8Array(),
  };
}

/** The browser compiles each of Clang's functions at its first call, which is most of the first build's time. */
async function warm(): Promise<void> {
  if (hasRun) return;
  const text = `#include <stdio.h>
    template <class Item> struct Ring { Item cells[9]; Item &at(int index) { return cells[index % 9]; } };
    int main() { Ring<char> ring{}; for (int n = 0; scanf("%d", &n) == 1;) if (ring.at(n) != '?') puts("!"); }`;
  const flags = [...frontEnd("gnu++17"), ...ORDINARY, "-emit-obj", "-o", "a.o", "a.cpp"];
  const { made } = await tool(flags, { "a.cpp": text });
  await tool(linker(true, false, ["a.o", "runtime.o"]), { ...made, "runtime.o": await ahead("runtime.o") });
}

async function locate(program: Uint8Array<ArrayBuffer>, offsets: number[]): Promise<string> {
  // Browsers count from the start of the file, and line tables from the start of its code.
  const addresses = offsets.map((offset) => String(offset - codeSection(program).start));
  const { said } = await tool(["symbolizer", "--obj=program", "--functions=none", ...addresses], { program });
  return [...said.matchAll(/solution\.\w+:[1-9]\d*/g)].map(([place]) => `    at ${place}\n`).join("");
}

const compiler: Compiler = { load, warm, build, locate };
serve(compiler);
