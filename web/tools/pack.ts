// Packs the runtimes' files. A plain host may compress nothing, so the page and its workers unpack them.

import { gzipSync } from "node:zlib";

import { compress, init } from "@bokuweb/zstd-wasm";

import { cached } from "./cache.ts";

/** A piece is 1 or 2 MB once packed. A cut download loses only the pieces that were on their way. */
const PIECE_BYTES = 4 * 2 ** 20;

await init();

/** xz packs a tenth smaller than Zstandard, but a slow phone loses more than that in unpacking it. */
export async function pack(name: string, contents: string | Uint8Array): Promise<Uint8Array[]> {
  // The page itself needs the scripts and the judge, and has only the browser's gzip.
  if (typeof contents === "string" || name === "engine.wasm") return [gzipSync(contents, { level: 9 })];
  const pieces = [];
  for (let at = 0; at < contents.length; at += PIECE_BYTES) {
    const piece = contents.subarray(at, at + PIECE_BYTES);
    pieces.push(await cached(["zstd", piece], () => compress(piece, 19)));
  }
  return pieces;
}
