// Keeps one whole release, so that the page works offline after a single visit.
// scripts/release.js fills in the two constants.

const RELEASE = "{{release}}";
/** @type {string[]} */
const FILES = JSON.parse("{{files}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other copies of the page may live on the same host, with caches of their own.
const CACHE_PREFIX = `magic-squares ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const body = await response.blob();
  if (file === "index.html" && !(await body.text()).includes(RELEASE)) throw new Error("the upload is not finished");
  // A new response, because one that a host redirected cannot answer a navigation.
  return [file, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

/** If any file fails, nothing is stored, and the release before this one stays. */
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
  // A page that is open has loaded all that it needs, so it can carry on undisturbed.
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (method !== "GET" || !url.startsWith(SCOPE) || !FILES.includes(file)) return;
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((cached) => cached ?? fetch(event.request)));
});
