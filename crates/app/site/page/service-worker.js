// Keeps one whole version of the site. The packer fills in its name and its files.

const VERSION = "VERSION";
const FILES = ["FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the site on this host have caches of their own. */
const PREFIX = `boardgames ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** @returns {Promise<void>} */
async function keep() {
  const page = await fetch(".", { cache: "no-cache" });
  const text = await page.text();
  // A host that is half way through an upload gets another try at the next visit.
  if (!text.includes(VERSION)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(".", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/**
 * The version before this one stays, for the tabs that still run it.
 * @returns {Promise<void>}
 */
async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of others.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/index\.html$/, "");
  const options = { ignoreSearch: true, ignoreVary: true };
  const own = await caches.match(address, { ...options, cacheName: CACHE });
  return own ?? (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
