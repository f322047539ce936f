// Puts the site together, once the engine has been built. Usage: site.ts DIR

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { build, type BuildOptions } from "esbuild";

import type { Piece, Runtimes } from "../src/host/protocol.ts";
import { PRECOMPILED, type Precompiled } from "../src/workers/c/flags.ts";
import * as shell from "../target/bound/kolo_shell.js";
import { digest } from "./cache.ts";
import { clangInParts, compileHeader, compileRuntime, resources } from "./clang.ts";
import { downloads, sourceArchive } from "./downloads.ts";
import { gccNames } from "./gcc-names.ts";
import { classesInParts, findJdk, JDK_SOURCE, jdkNotices, jdkSource } from "./jdk.ts";
import { licences } from "./licences.ts";
import { packForPage, packForWorker } from "./pack.ts";
import { standardLibrary } from "./python.ts";

const folder = process.argv[2];
const OURS = ["assets", "runtimes", "downloads", "index.html", "offline.js", "licences.txt"];
const present = existsSync(folder) ? readdirSync(folder) : [];
const index = join(folder, "index.html");
if (present.length > 0 && !(existsSync(index) && readFileSync(index, "utf8").includes('content="kolo site"'))) {
  console.error(`${folder} must be new, empty, or an earlier build of the site`);
  process.exit(2);
}

const { KOLO_REPOSITORY: repository = "", KOLO_MANUAL: manual = repository && `${repository}#readme` } = process.env;
if (![repository, manual].every((link) => /^(https?:\/\/.|$)/.test(link))) {
  console.error("KOLO_REPOSITORY and KOLO_MANUAL must be addresses that start with https:// or http://");
  process.exit(2);
}

const jdk = findJdk();
const site = new Map<string, string | Uint8Array>();
for (const [name, contents] of process.env.KOLO_DOWNLOADS ? downloads(process.env.KOLO_DOWNLOADS) : []) {
  site.set(`downloads/${name}`, contents);
}
// With no repository to point at, the site itself is where the command's source comes from.
const source = repository ? undefined : sourceArchive();
if (source) site.set(`downloads/${source.name}.tar.gz`, source.contents);
const LINKS = { repository, manual, source: source?.name ?? "" };
const CHECKSUMS = String(site.get("downloads/SHA256SUMS") ?? "");
const bundled = new Set<string>();

/** Adds a file whose name changes with its contents, so that no cache can serve an old version. */
function add(place: string, extension: string, contents: string | Uint8Array): string {
  const name = `${place}-${digest(contents)}.${extension}`;
  site.set(name, contents);
  return name;
}

/** A script with all that it imports. */
async function bundle(entry: string, constants: Record<string, unknown> = {}, options: BuildOptions = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = await build({
    entryPoints: [`./src/${entry}`],
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    loader: { ".py": "text", ".java": "text", ".woff2": "file" },
    // The runtimes import these modules only when they find themselves in Node.js.
    external: ["node:*", "ws", "fs/promises", "module", "fs", "path", "url"],
    define: { ...define, "import.meta.url": '"file:///"' },
    logLevel: "error",
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) bundled.add(input);
  return { outputFiles, outputs: metafile.outputs };
}

/** The page's own script, in parts, of which the first view needs only `first`. */
async function addMain(constants: Record<string, unknown>) {
  const options: BuildOptions = { format: "esm", splitting: true, entryNames: "[name]-[hash]" };
  const { outputFiles, outputs } = await bundle("main", constants, options);
  for (const { path, contents } of outputFiles) site.set(`assets/${basename(path)}`, contents);
  const [script, { imports, cssBundle: style = "" }] = Object.entries(outputs).filter(
    ([, { entryPoint }]) => entryPoint === "src/main.tsx",
  )[0];
  // The page names the script's imports too, so that they all come at once.
  const scripts = [...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path), script];
  const first = [style, ...scripts];
  return { scripts, style, first, later: Object.keys(outputs).filter((name) => !first.includes(name)) };
}

const FILES: Record<string, Piece[]> = {};

function addPieces(name: string, pieces: Uint8Array[]): void {
  FILES[name] = pieces.map((piece) => ({ url: add(`runtimes/${name}`, "bin", piece), bytes: piece.length }));
}

/** Adds a worker's script, which is text, and the files that the worker asks for. Gives their names. */
async function addPacked(files: Record<string, string | Uint8Array>): Promise<string[]> {
  for (const [name, contents] of Object.entries(files)) {
    addPieces(name, typeof contents === "string" ? packForPage(contents) : await packForWorker(contents));
  }
  return Object.keys(files);
}

function from(place: string, ...names: string[]): Record<string, Uint8Array> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(`node_modules/${place}/${name}`)]));
}

const script = async (entry: string, constants?: Record<string, unknown>) =>
  (await bundle(entry, constants)).outputFiles[0].text;
const parser = await addPacked({
  "parser.js": await script("workers/parser"),
  ...from("web-tree-sitter", "web-tree-sitter.wasm"),
});
async function parserOf(language: string): Promise<string[]> {
  const place = `tree-sitter-${language}`;
  bundled.add(`node_modules/${place}`);
  return [...parser, ...(await addPacked(from(place, `${place}.wasm`)))];
}
addPieces("engine.wasm", packForPage(readFileSync("target/bound/kolo_web_bg.wasm")));
const clang = clangInParts();
const [classes, restOfClasses] = await classesInParts(jdk);
const c = {
  start: await addPacked({
    "compiler.js": await script("workers/c/compiler", { GCC_NAMES: await gccNames() }),
    "runner.js": await script("workers/c/runner"),
    "llvm.core.wasm": clang.lean,
    ...from("@yowasp/clang/gen", ...[2, 3, 4].map((part) => `llvm.core${part}.wasm`)),
    "llvm-resources.tar": resources(),
    ...(await compileRuntime()),
  }),
  build: [],
  later: [...(await parserOf("cpp")), ...(await addPacked({ "llvm.rest": clang.rest }))],
};
const withHeader = async (header: Precompiled) => {
  const [pch, ordinary, checked] = await addPacked(await compileHeader(header));
  return { start: c.start, build: [pch, ordinary], later: [checked, ...c.later] };
};
const RUNTIMES: Runtimes = {
  python: {
    start: await addPacked({
      // Pyodide refuses to start in a worker where `importScripts` works.
      "python.js": await script("workers/python/worker", { "globalThis.importScripts": null }),
      ...from("pyodide", "pyodide-lock.json", "pyodide.asm.wasm"),
      "python_stdlib.zip": await standardLibrary(),
    }),
    build: [],
    later: await parserOf("python"),
  },
  javascript: {
    start: await addPacked({
      "javascript.js": await script("workers/node/worker", { NODE_SCRIPT: await script("workers/node/node") }),
      "quickjs.wasm": readFileSync("node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm"),
    }),
    build: [],
    later: [],
  },
  java: {
    start: await addPacked({ "java.js": await script("workers/java/worker"), classes }),
    build: await addPacked({ "classes.rest": restOfClasses }),
    later: await parserOf("java"),
  },
  c,
  iostream: await withHeader(PRECOMPILED.iostream),
  everything: await withHeader(PRECOMPILED.everything),
};

const module = readFileSync("target/bound/kolo_shell_bg.wasm");
shell.initSync({ module });
const SHELL_MODULE = add("assets/shell", "wasm", module);
const FRAME_SCRIPT = await script("host/frame");
const main = await addMain({ SHELL_MODULE, LINKS, CHECKSUMS, FILES, RUNTIMES, FRAME_SCRIPT });
const blanks: Record<string, string> = {
  module: SHELL_MODULE,
  scripts: main.scripts.map((name) => `<script type="module" src="${name}"></script>`).join(""),
  style: main.style,
  // The frame inherits the page's policy, which must therefore allow its script.
  frame: `sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}`,
  title: new shell.Words("ko").site_title(),
  splash: shell.splash(),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => blanks[name]);
const SHELL = { files: ["./", SHELL_MODULE, ...main.first], later: main.later, version: digest(page) };
site.set("offline.js", await script("offline", { FILES, SHELL }));
site.set("licences.txt", licences(bundled, await jdkNotices(jdk)));
site.set(JDK_SOURCE, await jdkSource(jdk));
site.set("index.html", page);

for (const name of OURS) rmSync(join(folder, name), { recursive: true, force: true });
// The index comes first, as it is what marks the folder as ours if this is cut short.
for (const [name, contents] of [...site].reverse()) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
}
console.log(`Wrote the site to ${folder}`);
