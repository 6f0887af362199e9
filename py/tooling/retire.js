// `build.py serve` answers with this at /offline.js. A browser that has the site's service worker
// at the root of the port takes it for an update, and so is rid of that worker and its files.
/* global addEventListener, caches, registration, skipWaiting */

async function retire() {
  const prefix = `ceasefire ${registration.scope} `;
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await registration.unregister();
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
