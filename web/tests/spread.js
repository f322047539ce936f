// Picks the programs of the corpus that the page is compared with the command on.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

import { project, read } from "./support.js";

/** Each commit tries other programs. */
export const SEED =
  process.env.KOLO_SEED ?? execFileSync("git", ["rev-parse", "--short=12", "HEAD"], { encoding: "utf8" }).trim();
const EXTENSIONS = [".py", ".js", ".c", ".cpp", ".java"];

export const filesIn = (...folders) =>
  folders.flatMap((folder) => readdirSync(project(folder), { recursive: true }).map((name) => `${folder}/${name}`));

/** Its label says that unset memory or the clock decides its output, or it may see that a pointer has 4 bytes here. */
const mayDiffer = (path) => /^(\/\/|#)~ varies|\bsizeof\b/m.test(readFileSync(project(path), "utf8"));

/** The programs in the page's languages that must give the same report there. */
export const CORPUS = filesIn("tests/corpus/right", "tests/corpus/wrong")
  .filter((path) => EXTENSIONS.some((extension) => path.endsWith(extension)) && !mayDiffer(path))
  .sort();

/** Cuts each language's programs into `count` bands by length, and takes one from each band. */
export function spread(count) {
  return EXTENSIONS.flatMap((extension) => {
    const paths = CORPUS.filter((path) => path.endsWith(extension)).sort((a, b) => read(a).length - read(b).length);
    const bands = Array.from({ length: count }, () => []);
    paths.forEach((path, index) => bands[Math.floor((index * count) / paths.length)].push(path));
    const draw = (band) => createHash("sha256").update(`${SEED} ${band[0]}`).digest().readUInt32BE() % band.length;
    return bands.filter((band) => band.length > 0).map((band) => band[draw(band)]);
  });
}
