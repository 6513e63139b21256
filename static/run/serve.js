// A worker's side of its talk with the page.

import { asJson } from "./recording.js";

/** @import { Job, Recording } from "./recording.js" */

/** @type {Map<string, Blob>} */
const files = new Map();
/** Taken now, since Python's worker loses its globals. */
const reply = self.postMessage.bind(self);

/** @param {string} name */
export function file(name) {
  const found = files.get(name);
  if (!found) throw new Error(`the page has not sent ${name}`);
  return found;
}

// The compilers fetch their own files. They get those that the page has sent, and nothing else.
self.fetch = async (address) => {
  const name = String(address).replace(/.*\//, "");
  return new Response(file(name), { headers: { "Content-Type": "application/wasm" } });
};

/** @param {(job: Job, onStart: () => void) => Promise<Recording>} run It says when the program itself starts. */
export function serve(run) {
  self.addEventListener("message", async ({ data }) => {
    for (const [name, blob] of data.files) files.set(name, blob);
    try {
      const recording = await run(data.job, () => reply({ hasStarted: true }));
      reply({ recording: asJson(recording) });
    } catch (error) {
      reply({ failure: String(error) });
    }
  });
}
