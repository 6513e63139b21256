// Starts the program of the hosted page. The single file has a start of its own, in scripts/single-file.js.

const script = `./${RELEASE.files["main.js"]}`;
// An import cannot be told to pass the browser's cache by, so a fetch renews the cache first.
if (cacheMode("main.js") === "no-cache") await fetch(script, { cache: "no-cache" }).then((response) => response.blob());
const { default: start } = await import(script);
await start({ module_or_path: await fetchReleaseFile("main.wasm") });

export {};
