// Keeps one whole release, so that the page works offline after a single visit.
// scripts/offline.js fills in the two constants.

const RELEASE = "{{release}}";
/** @type {Record<string, string>} The SHA-256 of each file, in base 64. */
const HASHES = JSON.parse("{{hashes}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other copies of the page may live on the same host, with caches of their own.
const CACHE_PREFIX = `magic-squares ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {string} url */
const fileAt = (url) => (url.startsWith(SCOPE) ? url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html" : "");

/**
 * Fails for a file that is cut short, a block page, or a file of another release.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache = "no-cache", address = file) {
  const response = await fetch(address, { cache, integrity: `sha256-${HASHES[file]}` });
  // The host's headers hold its policies. These three tell only how the file travelled.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  // A new response, because one that a host redirected cannot answer a navigation.
  return new Response(await response.blob(), { headers });
}

/**
 * The open page has just fetched most of the files, so the browser's own cache is tried first.
 * @param {string} file
 */
async function obtain(file) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const address = pages.find(({ url }) => fileAt(url) === file)?.url;
  return download(file, "force-cache", address).catch(() => download(file, "reload"));
}

/**
 * If any file fails, nothing is stored.
 * @param {string[]} files
 */
async function store(files) {
  const responses = await Promise.all(files.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** Until it succeeds, the release before this one stays. */
async function install() {
  await store(Object.keys(HASHES));
  // A page that is open has loaded all that it needs, so it can carry on undisturbed.
  await worker.skipWaiting();
}

/**
 * The cached file, unless it is missing or damaged.
 * @param {string} file
 */
async function cached(file) {
  const response = await caches.match(file, { cacheName: CACHE });
  if (!response) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === HASHES[file] ? response : undefined;
}

/** A browser may empty the cache and keep the worker. */
async function refill() {
  const files = Object.keys(HASHES);
  const found = await Promise.all(files.map(cached));
  await store(files.filter((_, index) => !found[index]));
}

/**
 * A host may change its policies and not the page.
 * @param {string} file
 * @param {string} address
 */
async function renewHeaders(file, address) {
  const [cache, response] = await Promise.all([caches.open(CACHE), download(file, "no-cache", address)]);
  await cache.put(file, response);
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const file = fileAt(url);
  if (method !== "GET") return;
  // static/run/page/downloads.js keeps these once a program has been run.
  if (/^run-.*\.js$/.test(file))
    event.respondWith(caches.match(file).then((response) => response ?? fetch(event.request)));
  if (!Object.hasOwn(HASHES, file)) return;
  event.respondWith(cached(file).then((response) => response ?? fetch(event.request)));
  // Offline these fail, and the next visit tries again.
  if (mode === "navigate") event.waitUntil(Promise.allSettled([refill(), renewHeaders(file, url)]));
});
