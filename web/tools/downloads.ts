// The command's downloads, for the site to offer.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The files that `.ci/release` wrote into `folder`, by name, with `SHA256SUMS`. Each must match its checksum. */
export function downloads(folder: string): Map<string, Buffer> {
  const checksums = readFileSync(join(folder, "SHA256SUMS"));
  const files = new Map([["SHA256SUMS", checksums]]);
  for (const line of String(checksums).trim().split("\n")) {
    const [checksum, name] = line.split("  ");
    // The screen would take a release's copy of the site for the Windows zip.
    if (name.endsWith("-site.zip")) throw new Error(`${folder} holds a site: fill another with .ci/release`);
    const contents = readFileSync(join(folder, name));
    if (createHash("sha256").update(contents).digest("hex") !== checksum) throw new Error(`${name} is damaged`);
    files.set(name, contents);
  }
  return files;
}

/** The crate, which is a gzipped tar of one folder. `name` is that folder's. */
export function sourceArchive(): { name: string; contents: Buffer } {
  const cargo = (words: string) => execFileSync("cargo", words.split(" "), { cwd: "..", encoding: "utf8" });
  cargo("package --quiet --locked --no-verify --allow-dirty --target-dir web/target");
  const name = `kolo-${cargo("pkgid")
    .trim()
    .replace(/.*[@#]/, "")}`;
  return { name, contents: readFileSync(`target/package/${name}.crate`) };
}
