// Packs the runtimes' files. A plain host may compress nothing, so the page and its workers unpack them.

import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";

import { cached } from "./cache.ts";

/** A piece is about 1 MB once packed. That is the most that a cut download loses, and costs 4% in size. */
const PIECE_BYTES = 4 * 2 ** 20;

async function xz(piece: Uint8Array): Promise<Uint8Array> {
  const flags = ["--check=crc32", "--threads=1", `--lzma2=preset=6,dict=${PIECE_BYTES},pb=0`];
  const packing = promisify(execFile)("xz", flags, { encoding: "buffer", maxBuffer: 2 * PIECE_BYTES });
  packing.child.stdin?.on("error", () => undefined).end(piece);
  return (await packing).stdout;
}

/** The page itself needs the scripts and the judge, and has only the browser's gzip. */
export async function pack(name: string, contents: string | Uint8Array): Promise<Uint8Array[]> {
  if (typeof contents === "string" || name === "engine.wasm") return [gzipSync(contents, { level: 9 })];
  const pieces: Uint8Array[] = [];
  let next = 0;
  const work = async () => {
    for (let at; (at = next++) * PIECE_BYTES < contents.length;) {
      const piece = contents.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
      pieces[at] = await cached(["xz", piece], () => xz(piece));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return pieces;
}
