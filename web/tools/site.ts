// Puts the site together, once the engine has been built. Usage: site.ts DIR

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type BuildOptions } from "esbuild";

import type { Runtimes } from "../src/host/protocol.ts";
import { PRECOMPILED } from "../src/workers/c/flags.ts";
import * as shell from "../target/bound/kolo_shell.js";
import { cached, digest } from "./cache.ts";
import { compileHeader, compileRuntime } from "./clang.ts";
import { downloads, sourceArchive } from "./downloads.ts";
import { gccNames } from "./gcc-names.ts";
import { classLibrary, findJdk, JDK_SOURCE, jdkNotices, jdkSource } from "./jdk.ts";
import { licences } from "./licences.ts";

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
  const first = [script, style, ...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path)];
  return { script, style, first, later: Object.keys(outputs).filter((name) => !first.includes(name)) };
}

/** A plain host may compress nothing, so the page unpacks these itself. */
async function pack(files: Record<string, string | Uint8Array>): Promise<Runtimes["c"]> {
  const packed: Runtimes["c"] = {};
  for (const [name, contents] of Object.entries(files)) {
    const zipped = await cached(["gzip", contents], () => gzipSync(contents));
    packed[name] = { url: add(`runtimes/${name}`, "bin", zipped), bytes: zipped.length };
  }
  return packed;
}

function from(place: string, ...names: string[]): Record<string, Uint8Array> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(`node_modules/${place}/${name}`)]));
}

const script = async (entry: string, constants?: Record<string, unknown>) =>
  (await bundle(entry, constants)).outputFiles[0].text;
const parser = await script("workers/parser");
function parserOf(language: string): Record<string, string | Uint8Array> {
  const grammar = `node_modules/tree-sitter-${language}/tree-sitter-${language}.wasm`;
  bundled.add(grammar);
  return {
    "parser.js": parser,
    "tree-sitter.wasm": readFileSync("node_modules/web-tree-sitter/web-tree-sitter.wasm"),
    "grammar.wasm": readFileSync(grammar),
  };
}
const c = await pack({
  "compiler.js": await script("workers/c/compiler", { GCC_NAMES: await gccNames() }),
  "runner.js": await script("workers/c/runner"),
  ...from("@yowasp/clang/gen", "llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)),
  ...(await compileRuntime()),
  ...parserOf("cpp"),
});
const RUNTIMES: Runtimes = {
  engine: await pack({ "engine.wasm": readFileSync("target/bound/kolo_web_bg.wasm") }),
  python: await pack({
    // Pyodide refuses to start in a worker where `importScripts` works.
    "worker.js": await script("workers/python/worker", { "globalThis.importScripts": null }),
    ...from("pyodide", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    ...parserOf("python"),
  }),
  javascript: await pack({
    "worker.js": await script("workers/node/worker", { NODE_SCRIPT: await script("workers/node/node") }),
    "quickjs.wasm": readFileSync("node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm"),
  }),
  java: await pack({
    "worker.js": await script("workers/java/worker"),
    classes: await classLibrary(jdk),
    ...parserOf("java"),
  }),
  c,
  iostream: { ...c, ...(await pack(await compileHeader(PRECOMPILED.iostream))) },
  everything: { ...c, ...(await pack(await compileHeader(PRECOMPILED.everything))) },
};

const module = readFileSync("target/bound/kolo_shell_bg.wasm");
shell.initSync({ module });
const SHELL_MODULE = add("assets/shell", "wasm", module);
const FRAME_SCRIPT = await script("host/frame");
const main = await addMain({ SHELL_MODULE, LINKS, CHECKSUMS, RUNTIMES, FRAME_SCRIPT });
const blanks: Record<string, string> = {
  module: SHELL_MODULE,
  script: main.script,
  style: main.style,
  // The frame inherits the page's policy, which must therefore allow its script.
  frame: `sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}`,
  title: new shell.Words("ko").site_title(),
  splash: shell.splash(),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => blanks[name]);
const SHELL = { files: ["./", SHELL_MODULE, ...main.first], later: main.later, version: digest(page) };
site.set("offline.js", await script("offline", { RUNTIMES, SHELL }));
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
