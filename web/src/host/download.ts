// Fetches the files of the runtimes from the site, once, and keeps them for next time. Each file comes in pieces, so a
// download that was cut goes on from the last whole piece, on any host.

import { signal } from "@preact/signals";

import { cacheName, Halt, type Piece } from "./protocol.ts";

/** A connection that has been lost can stay open for ever. */
const MOST_SILENCE_MS = 30_000;

/** The bytes that the reader is waiting for, and how many of them have still to come. */
export const awaited = signal({ left: 0, total: 0 });

interface Download {
  blob: Promise<Blob>;
  /** Nothing, until the piece is known not to be in the cache. */
  left?: number;
  isAwaited?: boolean;
}

const ignore = () => undefined;
// Plain http, and some private windows, have no caches.
const cache = "caches" in self ? caches.open(cacheName("runtimes", location.href)).catch(ignore) : undefined;
const downloads = new Map<Piece, Download>();
/** Pieces wait their turn, so that they come in order. With two lanes, the line is not idle between two pieces. */
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
let aborter = new AbortController();

/** Nothing is fetched ahead on a device that asks for this. */
export const savesData = () => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

/** A file's packed pieces, which the reader is waiting for. */
export function piecesOf(name: string): Promise<Blob>[] {
  const blobs = FILES[name].map((piece) => Object.assign(download(piece), { isAwaited: true }).blob);
  count();
  return blobs;
}

export const fetchNow = (names: string[]) => Promise.all(names.flatMap(piecesOf));

/** Takes one piece at a time, which leaves room for whatever the reader comes to wait for. */
export async function fetchAhead(names: string[]): Promise<void> {
  for (const piece of names.flatMap((name) => FILES[name])) await download(piece).blob;
}

/** A file that the page itself unpacks. */
export async function gunzipped(name: string): Promise<Blob> {
  if (!("DecompressionStream" in self)) throw new Halt({ halt: "old" });
  const packed = new Blob(await fetchNow([name]));
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** Fails every piece that is still to come. */
export function stopDownloads(why = new Halt({ halt: "stopped" })): void {
  aborter.abort(why);
  aborter = new AbortController();
  for (const [piece, { left }] of downloads) if (left !== 0) downloads.delete(piece);
  count();
}

function count(): void {
  const left = [...downloads.values()].reduce((sum, one) => sum + (one.isAwaited ? (one.left ?? 0) : 0), 0);
  const before = awaited.peek();
  // Each change is drawn, so small ones wait.
  if (Math.ceil(left / 1e5) === Math.ceil(before.left / 1e5)) return;
  awaited.value = { left, total: left && before.total + Math.max(left - before.left, 0) };
}

function download(piece: Piece): Download {
  const known = downloads.get(piece);
  if (known) return known;
  const tell = (left: number) => {
    begun.left = left;
    count();
  };
  const begun: Download = { blob: keptOrFetched(piece, aborter.signal, tell) };
  // Whoever waits for the piece hears of the failure.
  begun.blob.catch(ignore);
  downloads.set(piece, begun);
  return begun;
}

async function keptOrFetched(piece: Piece, stop: AbortSignal, tell: (left: number) => void): Promise<Blob> {
  const kept = await (
    await cache
  )
    ?.match(piece.url)
    .then((found) => found?.blob())
    .catch(ignore);
  const isKept = kept?.size === piece.bytes;
  tell(isKept ? 0 : piece.bytes);
  if (isKept) return kept;
  const fetched = (lanes.shift() as Promise<unknown>).then(() => fetchCounting(piece, stop, tell));
  lanes.push(fetched.catch(ignore));
  const blob = await fetched;
  // A full disk costs only the next visit's download.
  void (await cache)?.put(piece.url, new Response(blob)).catch(ignore);
  return blob;
}

/** An address has the start of its file's SHA-256. Plain http cannot check that, but keeps nothing either. */
async function isNamedBy(url: string, blob: Blob): Promise<boolean> {
  if (!isSecureContext) return true;
  const digest = new DataView(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return url.includes(digest.getUint32(0).toString(16));
}

async function fetchCounting({ url, bytes }: Piece, stop: AbortSignal, tell: (left: number) => void): Promise<Blob> {
  // The pieces behind this one would fail too, each after a wait of its own.
  const fail = (halt: "download" | "stalled") => stop.aborted || stopDownloads(new Halt({ halt }));
  let [timer, left] = [setTimeout(fail, MOST_SILENCE_MS, "stalled"), bytes];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = setTimeout(fail, MOST_SILENCE_MS, "stalled");
      tell(Math.max((left -= chunk.length), 1));
      onward.enqueue(chunk);
    },
  });
  try {
    // The runtimes' own cache is enough, and a bad copy in the browser's would be served again.
    const response = await fetch(url, { signal: stop, cache: "no-store" });
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    // A hotel's log-in page also comes with status 200.
    if (blob.size !== bytes || !(await isNamedBy(url, blob))) throw new Error(url);
    tell(0);
    return blob;
  } catch {
    fail("download");
    throw stop.reason;
  } finally {
    clearTimeout(timer);
  }
}
