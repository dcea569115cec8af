// The service worker. A build's code lies in a folder named after its contents, so it is kept for good, while the
// page itself comes from the network when there is one. That is how a new build is picked up at the next visit.

const BUILD = "@BUILD@";
const CODE = "@CODE@".split(" ");
const BESIDE_PAGE = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
const FILES = ["./", ...BESIDE_PAGE, ...CODE.map((name) => `${BUILD}/${name}`)];
/** How long the network has to send the page before the kept one is shown. */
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

/**
 * @param {string} file
 * @returns {Promise<Response | undefined>} The file from the newest build that has it.
 */
async function kept(file) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const cacheName of names.reverse()) {
    // A module is asked for with an Origin header, and was kept without one.
    const response = await caches.match(file, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answerPage(request) {
  /** @type {RequestInit} */
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
  const fresh = await fetch(request.url, options).catch(() => undefined);
  if (fresh && fresh.status < 500) return fresh;
  return (await kept("./")) ?? fresh ?? Response.error();
}

/**
 * Answers for Pegstar's own files only. The scope also covers whatever else is hosted in this folder or below it.
 * @param {FetchEvent} event
 */
function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !address.startsWith(scope)) return;

  const file = address.slice(scope.length);
  if (request.mode === "navigate") {
    if (file === "" || file === "index.html") event.respondWith(answerPage(request));
  } else if (BESIDE_PAGE.includes(file) || /^build-\d+\/[^/]+$/.test(file)) {
    event.respondWith(kept(file).then((response) => response ?? fetch(request)));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", answer);
