// The service worker. It keeps one release whole, or not at all. The build defines RELEASE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `ceasefire ${scope} `;
const CACHE = PREFIX + RELEASE.name;

/** Fetch whatever is missing: at first everything, and later what the browser has evicted. */
async function fill() {
  const store = await caches.open(CACHE);
  const kept = new Set((await store.keys()).map(({ url }) => url));
  const missing = Object.entries(RELEASE.files).filter(([path]) => !kept.has(scope + path));
  // A file that is not this release's fails its hash, and then nothing is kept.
  const requests = missing.map(([path, integrity]) => {
    const cache = path.startsWith("assets/") ? "default" : "reload";
    return new Request(scope + path, { integrity, cache });
  });
  await store.addAll(requests);
}

/** Older releases stay for as long as a tab might still load their assets. */
async function dropOldReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  if ((await worker.clients.matchAll()).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const where = path.startsWith("assets/") ? {} : { cacheName: CACHE };
  return (await caches.match(scope + path, { ...where, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request));
  const entry = Object.keys(RELEASE.files).find((path) => path.match(/^assets\/main-.*js$/));
  if (request.url === scope + entry) event.waitUntil(dropOldReleases());
  if (request.mode === "navigate") event.waitUntil(fill().catch(() => {})); // Perhaps offline.
});
