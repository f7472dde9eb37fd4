// The service worker: it keeps one whole version of the site, and starts the game from that.

const VERSION = "%VERSION%";
const FILES = "%FILES%".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `reprieve ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** If any part fails, the version before stays in use, and the next visit tries again. */
async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(`${VERSION}/`)) throw new Error("the site is being updated");
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES);
    await cache.put("./", page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before is kept too, for a page that is still loading it. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
