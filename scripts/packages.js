// Installs the npm packages, unless those of package-lock.json are there. Trunk runs it before each build.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { inProject } from "./project.js";

const wanted = readFileSync(inProject("package-lock.json"));
const stamp = inProject("node_modules/.installed");

if (!existsSync(stamp) || !readFileSync(stamp).equals(wanted)) {
  execSync("npm ci --no-audit --no-fund", { cwd: inProject(), stdio: "inherit" });
  writeFileSync(stamp, wanted);
}
