// Keeps one whole release offline. The builder writes RELEASE above this line: its stamp, and each file's hash.
// Files are cached under their hashes, so two releases share what is unchanged and can't be mistaken for
// one another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The origin's other sites, another copy of this game included, have caches of their own.
const CACHE = `spades ${scope}`;
const FILES = new Map(
  Object.entries(RELEASE.hashes).map(([path, hash]) => {
    const address = new URL(path, scope).href;
    return [address, { address, hash, key: `${address}?${encodeURIComponent(hash)}` }];
  }),
);
/** An address in these folders never changes its content, so any release's copy will do. */
const NAMED_BY_CONTENT = [`${scope}shell/`, `${scope}python/`];
/** A server on this machine answers at once, so a visit can wait to hear whether it still serves Spades. */
const IS_LOCAL = ["127.0.0.1", "localhost", "[::1]"].includes(worker.location.hostname);

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  // Sent by a page of this release. Until then, a page of the last one may need its own files.
  if (event.data === "tidy") event.waitUntil(dropOtherReleases());
  // The browser, or a careless neighbour on this origin, may have emptied the cache.
  if (event.data === "check-cache") {
    const report = () => event.source?.postMessage({ cached: RELEASE.stamp });
    event.waitUntil(fillCache().then(report, () => {}));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const file = FILES.get(address);
  const checked = request.mode === "navigate" ? letGoIfReplaced() : null;
  if (checked) event.waitUntil(checked);
  if (request.method !== "GET" || !(file || NAMED_BY_CONTENT.some((it) => address.startsWith(it)))) return;
  const options = { cacheName: CACHE, ignoreVary: true, ignoreSearch: !file };
  const respond = async () => {
    if (IS_LOCAL) await checked;
    return (await caches.match(file?.key ?? address, options)) ?? fetch(request);
  };
  event.respondWith(respond());
});

/**
 * Gives the address up if it now serves something else, as a local port soon will. The saves stay. A server
 * that is down or in trouble is no reason to, since that is what the offline copy is for.
 */
async function letGoIfReplaced() {
  try {
    const signal = AbortSignal.timeout(IS_LOCAL ? 1000 : 30_000);
    const response = await fetch(worker.location.href, { cache: "no-cache", signal });
    const isOther = response.ok && !(await response.text()).startsWith("const RELEASE = ");
    if (!isOther && ![404, 410].includes(response.status)) return;
  } catch {
    return;
  }
  await worker.registration.unregister();
  // Elsewhere, this last visit has already been answered from the copy, and needs the rest of it.
  if (IS_LOCAL) await caches.delete(CACHE);
}

/** Downloads whatever is missing, and stores nothing unless all of it arrives and matches its hash. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...FILES.values()].filter((file) => !held.has(file.key));
  const downloads = missing.map(async ({ address, hash, key }) => {
    // "no-cache" asks the server, but takes the copy that the page just downloaded if that is current.
    const response = await fetch(address, { cache: "no-cache", integrity: hash });
    return { key, response };
  });
  await Promise.all((await Promise.all(downloads)).map(({ key, response }) => cache.put(key, response)));
}

async function takeOver() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    page.postMessage({ active: RELEASE.stamp, cached: RELEASE.stamp });
  }
}

async function dropOtherReleases() {
  // A still newer release may be counting on files that this one doesn't need.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...FILES.values()].map((file) => file.key));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}
