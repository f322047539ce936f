// Python's library, with the modules that it starts with already compiled. Compiling them is most of its start.

import { readFileSync } from "node:fs";

import { loadPyodide } from "pyodide";

import { cached } from "./cache.ts";

export function standardLibrary(): Promise<Uint8Array> {
  const inputs = ["node_modules/pyodide/package.json", "tools/library.py"].map((file) => readFileSync(file, "utf8"));
  return cached(inputs, async () => {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(inputs[1]);
    return pyodide.FS.readFile("/library.zip");
  });
}
