// Fetches the files of the release for the program, and begins on the program itself and its words.

/** @type {{ files: Record<string, string>, programBytes: number }} */
const RELEASE = JSON.parse(document.getElementById("release")?.textContent ?? "");
/** A slow download may take as long as it likes, but one that is silent for this long has hung. */
const LONGEST_SILENCE_MS = 15_000;

const [navigationTiming] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const askedFor = new Set();

/**
 * A reload or a second try may be because the browser has cached a broken file, so the host is asked again.
 * @param {string} name
 * @returns {RequestCache}
 */
function cacheMode(name) {
  const isAgain = navigationTiming?.type === "reload" || askedFor.has(name);
  askedFor.add(name);
  return isAgain ? "no-cache" : "default";
}

/**
 * In the single file, each file is inside the page.
 * @param {string} base64
 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
async function download(name) {
  const packed = document.querySelector(`script[data-file="${name}"]`);
  if (packed) return unpack(packed.textContent ?? "");

  const controller = new AbortController();
  // Nothing works without the program, so it is waited for, while boot.js offers a reload.
  const startTimer = () => setTimeout(() => name === "main.wasm" || controller.abort(), LONGEST_SILENCE_MS);
  let timer = startTimer();
  try {
    const response = await fetch(RELEASE.files[name] ?? name, { signal: controller.signal, cache: cacheMode(name) });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      // A host that compresses does not tell the size, so the release does.
      if (name === "main.wasm")
        dispatchEvent(new CustomEvent("magic-squares-progress", { detail: bytes / RELEASE.programBytes }));
      clearTimeout(timer);
      timer = startTimer();
    }
    return await new Blob(chunks).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** boot.js has chosen the language. These come side by side. */
const begun = new Map(["main.wasm", `${document.documentElement.lang}.txt`].map((name) => [name, download(name)]));
// The program hears of a failure when it asks for the file.
begun.forEach((file) => file.catch(() => {}));

/* exported fetchReleaseFile */
/** @param {string} name */
function fetchReleaseFile(name) {
  const file = begun.get(name) ?? download(name);
  begun.delete(name);
  return file;
}

let runnerTries = 0;

/* exported importRunner */
/** Gives the editor and the compilers' keeper, or fails with the id of a cause. */
async function importRunner() {
  if (document.querySelector("script[data-file]")) return Promise.reject("single-file");
  const script = new URL(RELEASE.files["runner.js"], location.href);
  // A browser remembers an import that has failed, so a second try needs another address.
  if (runnerTries > 0) script.hash = String(runnerTries);
  return import(script.href).catch((error) => {
    runnerTries++;
    return Promise.reject(error instanceof SyntaxError ? "browser" : "download");
  });
}
