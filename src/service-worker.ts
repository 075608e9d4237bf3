// Keeps the whole game in a cache, so that it works with no network.
//
// Each version has a cache of its own. Whichever was deployed last takes over at once, but the
// other caches stay while any page is open, since it may still ask for its own version's scripts.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by vite-plugin-pwa. A page's revision is the version that it states. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

/** The page names the one language to keep, in this worker's address. */
const LANGUAGE = new URL(self.location.href).searchParams.get("lang") ?? "";
const FILES = self.__WB_MANIFEST.filter(
  ({ url }) => !url.endsWith(".json") || url.startsWith(`assets/${LANGUAGE}-`),
);
const HOME = self.registration.scope;
const CACHE_PREFIX = `pig:${HOME}:`;
const CACHE = CACHE_PREFIX + LANGUAGE + FILES.map(({ revision }) => revision?.slice(0, 8)).join("");

/** Some hosts leave ".html" or "index" off an address, so every form has the same key. */
function cacheKey(address: string): string {
  const { origin, pathname } = new URL(address, HOME);
  return origin + pathname.replace(/\.html$/, "").replace(/\/index$/, "/");
}

/** Caches every file, if the cache is new or another site on this origin has deleted it. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(HOME, { ignoreVary: true })) return;
  const responses = await Promise.all(FILES.map(download));
  const put = (index: number): Promise<void> =>
    cache.put(cacheKey(FILES[index].url), responses[index]);
  // The home page marks the cache as whole, so it goes in last.
  const home = FILES.findIndex(({ url }) => cacheKey(url) === HOME);
  await Promise.all(FILES.map((_, index) => index !== home && put(index)));
  await put(home);
}

/** In mid-deploy, a host may still answer with a page of another version. */
async function download({ url, revision }: (typeof FILES)[number]): Promise<Response> {
  const response = await fetch(new URL(url, HOME), { cache: "no-cache" });
  // Read to the end, since a browser holds only a few downloads open at once.
  const text = await response.clone().text();
  const isOurs = response.ok && (!url.endsWith(".html") || text.includes(`"${revision}"`));
  if (!isOurs) throw new Error(`${url} is missing, or belongs to another version.`);
  // A response that has been redirected can't answer a navigation, but a copy of it can.
  return new Response(response.body, response);
}

/** A script is named by its content, so any version's cache may answer for one. */
async function respond(request: Request): Promise<Response> {
  const key = cacheKey(request.url);
  const where = key.startsWith(`${HOME}assets/`) ? {} : { cacheName: CACHE };
  return (await caches.match(key, { ...where, ignoreVary: true })) ?? fetch(request);
}

async function dropUnusedCaches(): Promise<void> {
  const names = await caches.keys();
  const openPages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (openPages.some(({ url }) => url.startsWith(HOME)) || installing || waiting) return;
  const unused = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(unused.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") {
    event.waitUntil(Promise.allSettled([dropUnusedCaches(), fillCache()]));
  }
  event.respondWith(respond(event.request));
});
