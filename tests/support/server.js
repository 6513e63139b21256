import { createServer } from "node:http";
import { resolve } from "node:path";
import handler from "serve-handler";
import { inProject } from "../../scripts/project.js";

export const DIST = resolve(inProject(), process.env.DIST ?? "dist");

/** Nothing is served outside this path, so every test shows that the release works from one. */
const PATH = "/school/maths/";

/** `intercept` may add headers, or answer in the host's place and return true. */
export async function serve(folder = () => DIST, intercept = () => false) {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
    if (intercept(request, response)) return;
    request.url = request.url.slice(PATH.length - 1).replace(/^\/(\?|$)/, "/index.html$1");
    return handler(request, response, { public: folder(), cleanUrls: false, directoryListing: false });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
