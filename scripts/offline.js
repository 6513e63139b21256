// Adds the service worker to a folder that is otherwise finished.

import { readdirSync } from "node:fs";
import { read, replace, sha256 } from "./project.js";
import { FOLDER, built, publish } from "./staging.js";

/** These are fetched only when someone asks for them. */
const NOT_KEPT = /^(service-worker\.js|magic-squares\.html|licences\.txt|run-.*)$/;

/** @param {string | Buffer} content */
const hashOf = (content) => sha256(content).toString("base64");

/** The worker lists the hash of every file, so that any change reaches those who have the page cached. */
export function addServiceWorker() {
  publish("offline.js", read("static/offline.js"));
  publish(
    "index.html",
    replace(built("index.html").toString(), "</head>", '<script defer src="offline.js"></script></head>'),
  );

  const names = readdirSync(FOLDER)
    .filter((name) => !NOT_KEPT.test(name))
    .sort();
  const hashes = JSON.stringify(Object.fromEntries(names.map((name) => [name, hashOf(built(name))])));
  const worker = replace(read("static/service-worker.js"), '"{{hashes}}"', JSON.stringify(hashes));
  publish("service-worker.js", replace(worker, "{{release}}", hashOf(worker)));
}
