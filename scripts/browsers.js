// The oldest browsers that the page is for, which package.json lists, as each tool wants them.

import browserslist from "browserslist";
import { browserslistToTargets } from "lightningcss";
import { inProject } from "./project.js";

const BROWSERS = browserslist(undefined, { path: inProject() });

export const STYLE_TARGETS = browserslistToTargets(BROWSERS);
export const SCRIPT_TARGETS = BROWSERS.map((browser) => browser.replace(" ", ""));
