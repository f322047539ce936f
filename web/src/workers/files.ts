// A runtime's files. A worker has no network, so the page hands it their pieces, and it unpacks each as it comes.

import { XzReadableStream } from "xz-decompress";

import { ask } from "./serve.ts";

/** If the file does not come, the page ends this worker. */
function open(name: string): ReadableStream<Uint8Array> {
  const { port1, port2 } = new MessageChannel();
  ask({ wants: name }, port2);
  const start = (file: ReadableStreamDefaultController<Uint8Array>) => {
    let last = Promise.resolve();
    const take = async (piece: Blob | null) => {
      if (!piece) return file.close();
      const reader = (new XzReadableStream(piece.stream()) as ReadableStream<Uint8Array>).getReader();
      for (let part; (part = (await reader.read()).value);) file.enqueue(part);
    };
    port1.onmessage = ({ data }: MessageEvent<Blob | null>) => {
      last = last.then(() => take(data)).catch(() => new Promise(() => ask({ refuses: name })));
    };
  };
  return new ReadableStream({ start });
}

export async function bytesOf(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(open(name)).arrayBuffer());
}

/** Libraries fetch their own parts. `made` has those that the worker has put together itself. */
export function fetchFromPage(made: Record<string, BodyInit | undefined> = {}): void {
  globalThis.fetch = (request) => {
    const name = (request instanceof Request ? request.url : String(request)).replace(/.*\//, "");
    return Promise.resolve(new Response(made[name] ?? open(name), { headers: { "content-type": "application/wasm" } }));
  };
}
