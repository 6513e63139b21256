// Fetches a compiler's files from the page's own host, and keeps them for use offline.

/**
 * @typedef {{ name: string, bytes: number }} Part
 * @typedef {Record<string, Part[]>} Kit Each file is gzipped, in one or more parts.
 */

/** @type {Record<string, Kit>} */
// @ts-expect-error -- scripts/runner.js fills it in.
const KITS = RELEASED_KITS;

/** static/service-worker.js serves this script from it. Other copies of the page may live on the same host. */
const CACHE = `magic-squares-run ${new URL(".", import.meta.url)}`;
const LONGEST_SILENCE_MS = 30_000;

/** @type {Map<string, Blob>} */
const unpacked = new Map();

/** There is no cache over plain http, or where storage is blocked. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/**
 * The bytes that must still be fetched for some kits.
 * @param {string[]} kits
 */
export async function missingBytes(kits) {
  const cache = await openCache();
  /** @type {Kit} */
  const files = Object.assign({}, ...kits.map((kit) => KITS[kit]));
  const parts = Object.entries(files).flatMap(([name, parts]) => (unpacked.has(name) ? [] : parts));
  const sizes = await Promise.all(parts.map(async ({ name, bytes }) => ((await cache?.match(name)) ? 0 : bytes)));
  return sizes.reduce((sum, bytes) => sum + bytes, 0);
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function download(name, signal, onBytes) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  let timer = setTimeout(abort, LONGEST_SILENCE_MS);
  try {
    const response = await fetch(name, { signal: controller.signal, cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(abort, LONGEST_SILENCE_MS);
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/**
 * Keeps this script too, and drops what earlier releases have left.
 * @param {Cache} cache
 */
async function tidy(cache) {
  const names = Object.values(KITS).flatMap((kit) =>
    Object.values(kit)
      .flat()
      .map(({ name }) => name),
  );
  for (const request of await cache.keys()) {
    if (!import.meta.url.startsWith(request.url) && !names.some((name) => request.url.endsWith(name)))
      await cache.delete(request);
  }
  if (!(await cache.match(import.meta.url))) await cache.add(import.meta.url);
}

/**
 * @param {string} kit
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<[string, Blob][]>}
 */
export async function filesOf(kit, signal, onProgress) {
  const files = KITS[kit];
  const wanted = () => [...unpacked].filter(([name]) => name in files);
  if (wanted().length === Object.keys(files).length) return wanted();
  const [cache, total] = [await openCache(), await missingBytes([kit])];
  let done = 0;
  for (const [name, parts] of Object.entries(files).filter(([name]) => !unpacked.has(name))) {
    const blobs = [];
    for (const part of parts) {
      const kept = await (await cache?.match(part.name))?.blob();
      blobs.push(kept ?? (await download(part.name, signal, (bytes) => onProgress((done += bytes) / total))));
    }
    try {
      // Gzip's checksum refuses a file that is cut short, and a host's own error page.
      unpacked.set(
        name,
        await new Response(new Blob(blobs).stream().pipeThrough(new DecompressionStream("gzip"))).blob(),
      );
    } catch (error) {
      for (const part of parts) await cache?.delete(part.name);
      throw error;
    }
    // A full disk costs only the use offline.
    for (const [index, part] of parts.entries()) {
      if (!(await cache?.match(part.name))) await cache?.put(part.name, new Response(blobs[index])).catch(() => {});
    }
  }
  if (cache) await tidy(cache).catch(() => {});
  return wanted();
}

/** Without a cache they would have to be downloaded again, and so are kept. */
export async function forgetFiles() {
  const cache = await openCache();
  for (const [name, parts] of Object.values(KITS).flatMap((kit) => Object.entries(kit))) {
    if (await cache?.match(parts[parts.length - 1].name)) unpacked.delete(name);
  }
}
