// Keeps the whole game in a cache, so that it works with no network.
//
// Each version has a cache of its own. A new version takes over at once, but older caches stay
// while any page is open, since such a page may still ask for its own version's scripts.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by vite-plugin-pwa. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const HOME = self.registration.scope;
const CACHE_PREFIX = `pig:${HOME}:`;
const CACHE = CACHE_PREFIX + FILES.map(({ revision }) => revision?.slice(0, 8)).join("");

/** Some hosts redirect index.html to its folder, and a redirect can't answer a navigation. */
function cacheKey(address: string): string {
  const { origin, pathname } = new URL(address, HOME);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(({ url }) => new Request(cacheKey(url), { cache: "no-cache" })));
  await self.skipWaiting();
}

/** Caches are listed oldest first, so this leaves out a newer one that is still installing. */
async function olderCaches(): Promise<string[]> {
  const names = await caches.keys();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  return older.filter((name) => name.startsWith(CACHE_PREFIX));
}

async function respond(request: Request): Promise<Response> {
  for (const cacheName of [CACHE, ...(await olderCaches())]) {
    const response = await caches.match(cacheKey(request.url), { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

async function dropUnusedCaches(): Promise<void> {
  const openPages = await self.clients.matchAll();
  if (openPages.length > 0) return;
  for (const name of await olderCaches()) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") event.waitUntil(dropUnusedCaches());
  event.respondWith(respond(event.request));
});
