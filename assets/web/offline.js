// The service worker. A build's code lies in a folder named after its contents, so it is kept for good, while the
// page itself comes from the network when there is one. That is how a new build is picked up at the next visit.

const BUILD = "@BUILD@";
const CODE = ["page.js", "worker.js", "pegstar.js", "pegstar_bg.wasm"].map((name) => `${BUILD}/${name}`);
const FILES = ["./", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png", ...CODE];
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole host, which may have other copies of Pegstar in other folders.
const PREFIX = `pegstar ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

// This runs only once no page of an older build is open, since such a page may still start a thinker.
async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @returns {Promise<Response | undefined>} The page of the newest build that is kept whole. */
async function keptPage() {
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse()) {
    const page = await caches.match("./", { cacheName });
    if (page) return page;
  }
  return undefined;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  /** @type {RequestInit} */
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
  const fresh = await fetch(request.url, options).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : ((await keptPage()) ?? fresh ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
