// A worker's side of its talk with the page.

/** @import { Job } from "./recording.js" */

/** @type {Map<string, Blob>} */
const files = new Map();
/** @type {Promise<MessagePort>} page/frame.js sends it at once, maybe before a compiler has loaded. */
const port = new Promise((resolve) => (self.onmessage = ({ ports }) => resolve(ports[0])));

/** @param {string} name */
export const hasFile = (name) => files.has(name);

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

/**
 * `answer` says when the program itself starts. A request to warm up gets no reply.
 * @param {(job: Job, onStart: () => void) => Promise<object>} answer
 * @param {() => void} warmUp
 */
export async function serve(answer, warmUp = () => {}) {
  const page = await port;
  page.onmessage = async ({ data }) => {
    for (const [name, blob] of data.files) files.set(name, blob);
    if (data.isWarmingUp) return warmUp();
    try {
      page.postMessage(await answer(data.job, () => page.postMessage({ hasStarted: true })));
    } catch (error) {
      page.postMessage({ failure: String(error) });
    }
  };
}
