// Starts a worker inside a frame that has no origin and no network, so that a program can reach neither the page nor its store.

/** A host with a strict policy allows this by its hash, so a change to it breaks those hosts. docs/guide/hosting.md has the hash. */
export const FRAME_SCRIPT =
  "onmessage=({data,ports:[a,b]})=>{b.postMessage('ready');const w=new Worker(URL.createObjectURL(new Blob([data])));w.onerror=e=>b.postMessage(e.message?'browser':'policy');w.postMessage(0,[a])}";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A frame whose script the host has forbidden says nothing at all. */
const LONGEST_SILENCE_MS = 5000;

export class Sandbox {
  #frame = document.createElement("iframe");
  #talk = new MessageChannel();
  /** The worker's end is in static/run/serve.js. */
  port = this.#talk.port1;
  /** @type {Promise<string>} The id of the cause, if the worker cannot start. */
  failure;

  /** @param {string} script A classic script, since a module cannot be a worker there. */
  constructor(script) {
    const [frame, news] = [this.#frame, new MessageChannel()];
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    this.failure = new Promise((resolve) => {
      frame.onload = () => {
        const timer = setTimeout(() => resolve("policy"), LONGEST_SILENCE_MS);
        news.port1.onmessage = ({ data }) => (data === "ready" ? clearTimeout(timer) : resolve(data));
        frame.contentWindow?.postMessage(script, "*", [this.#talk.port2, news.port2]);
      };
    });
    document.body.append(frame);
  }

  /** Also ends a worker that is busy. */
  close() {
    this.port.close();
    this.#frame.remove();
  }
}
