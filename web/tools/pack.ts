// Packs the runtimes' files. A plain host may compress nothing, so the page and its workers unpack them.

import { gzipSync } from "node:zlib";

import { compress, init } from "@bokuweb/zstd-wasm";

import { cached } from "./cache.ts";

/** A piece is 1 or 2 MB once packed. A cut download loses only the pieces that were on their way. */
const PIECE_BYTES = 4 * 2 ** 20;

await init();

/** For what the page itself unpacks, as it has only the browser's gzip. */
export const packForPage = (contents: string | Uint8Array) => [gzipSync(contents, { level: 9 })];

/** xz packs a tenth smaller than Zstandard, but a slow phone loses more than that in unpacking it. */
export async function packForWorker(contents: Uint8Array): Promise<Uint8Array[]> {
  const pieces = [];
  for (let at = 0; at < contents.length; at += PIECE_BYTES) {
    const piece = contents.subarray(at, at + PIECE_BYTES);
    pieces.push(await cached(["zstd", piece], () => compress(piece, 19)));
  }
  return pieces;
}
