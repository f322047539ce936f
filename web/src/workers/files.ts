// A runtime's files. A worker has no network, so the page hands it their pieces, and it unpacks each as it comes.

import { ZSTDDecoder } from "zstddec";

import { askFor } from "./serve.ts";

/** Files that the worker has put together itself. */
export const joined: Record<string, BodyInit | undefined> = {};

// Libraries fetch their own parts: by name, or from a `data:` address, which the frame's policy forbids too.
globalThis.fetch = (request) => {
  const address = request instanceof Request ? request.url : String(request);
  const [name, data] = [address.replace(/.*\//, ""), /^data:.*?,(.*)/.exec(address)?.[1]];
  const body = data ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : (joined[name] ?? open(name));
  return Promise.resolve(new Response(body, { headers: { "content-type": "application/wasm" } }));
};

const zstd = new ZSTDDecoder();
const isReady = zstd.init();

/** If the file does not come, the page ends this worker. */
function open(name: string): ReadableStream<Uint8Array> {
  const start = async (file: ReadableStreamDefaultController<Uint8Array>) => {
    await isReady;
    askFor(name).onmessage = ({ data }: MessageEvent<ArrayBuffer | null>) =>
      data ? file.enqueue(zstd.decode(new Uint8Array(data))) : file.close();
  };
  return new ReadableStream({ start });
}

export async function bytesOf(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(open(name)).arrayBuffer());
}
