// The service worker. It keeps the first view for use offline, and each of the editor's grammars once used.
// The runtimes keep themselves.

import { cacheName } from "./host/protocol.ts";

// The DOM's types and a service worker's cannot be in one project.
interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const FAMILY = cacheName("shell ", location.href);
const CACHE = FAMILY + SHELL.version;
const absolute = (file: string) => new URL(file, location.href).href;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The page has just fetched these, and only the index can change without its name.
  await cache.addAll(
    SHELL.files.map((file) => new Request(file, { cache: file === "./" ? "no-cache" : "force-cache" })),
  );
  await self.skipWaiting();
}

/** Drops what earlier versions of the site kept. */
async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  const wanted = Object.values(FILES).flatMap((pieces) => pieces.map(({ url }) => absolute(url)));
  const runtimes = await caches.open(cacheName("runtimes", location.href));
  for (const request of await runtimes.keys()) if (!wanted.includes(request.url)) await runtimes.delete(request);
  await self.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(file);
  if (!kept) {
    const response = await fetch(request);
    if (response.ok) await cache.put(file, response.clone()).catch(() => undefined);
    return response;
  }
  // Other files are named after their contents. The index names them, so a newer index is worth a short wait.
  if (file !== "./") return kept;
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, 3000, kept))]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/s, "").replace(/index\.html$/, "");
  const file = [...SHELL.files, ...SHELL.later].find((file) => absolute(file) === url);
  if (file !== undefined) event.respondWith(answer(event.request, file));
});
