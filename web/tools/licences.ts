// Gathers the licence of everything that the site carries.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

interface Part {
  name: string;
  version: string;
  license?: string | null;
  folder: string;
}

function crates(): Part[] {
  const cargo = (words: string) => execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 2 ** 26 });
  const target = "wasm32-unknown-unknown";
  const linked = cargo(`tree --locked -p kolo-web -e normal,no-proc-macro --target ${target} --prefix none`);
  const { packages } = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`)) as {
    packages: (Part & { manifest_path: string })[];
  };
  return packages
    .filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`) && name !== "kolo-web")
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function packages(inputs: Set<string>): Part[] {
  const folders = [...inputs].map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]);
  return [...new Set(folders)]
    .filter((folder) => folder !== undefined)
    .map((folder) => ({ ...(JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as Part), folder }));
}

/** `inputs` are the files that went into the scripts. `jdk` depends on which one the site is built with. */
export function licences(inputs: Set<string>, jdk: { name: string; text: string }): string {
  /** Each licence text, with the names of the packages that are under it. */
  const owners = new Map<string, string[]>();
  const add = (text: string, owner: string) => owners.set(text, [...(owners.get(text) ?? []), owner]);
  for (const { name, version, license, folder } of [...crates(), ...packages(inputs)]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|unlicense)/i.test(file));
    const texts = files.map((file) => join(folder, file)).filter((path) => statSync(path).isFile());
    for (const path of texts) add(readFileSync(path, "utf8"), `${name} ${version}`);
    if (texts.length === 0) add(`Under the licence ${license ?? "named by its authors"}.`, `${name} ${version}`);
  }
  // The runtimes hold more than their packages give the texts for.
  for (const file of readdirSync("licences")) add(readFileSync(`licences/${file}`, "utf8"), file.replace(/\.txt$/, ""));
  add(jdk.text, jdk.name);
  const rule = "=".repeat(80);
  const sections = [...owners].map(([text, names]) => `${rule}\n${names.join("\n")}\n${rule}\n\n${text.trim()}\n`);
  // The mark tells a browser the encoding, which a plain host may not.
  return `\ufeff${sections.join("\n")}`;
}
