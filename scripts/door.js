// The front door and the link preview, which are HTML so that they need no program. They are written in the
// first language, and static/boot.js puts another in each element that has `data-say`.

import { LANGUAGES, plainMessages } from "./languages.js";
import { escaped, fail, read } from "./project.js";

/** @type {{ id: string, rows: number[][] }[]} The core is tested against the same tables. */
const TABLES = JSON.parse(read("crates/core/tests/data/tables.json"));

const CELL = 100;
const words = plainMessages(LANGUAGES[0].tag);

/** @param {string} id */
const say = (id) => escaped(words[id] ?? fail(`there is no message ${id}`));

/** @type {(tag: string, id: string, attributes?: string) => string} */
const said = (tag, id, attributes = "") => `<${tag} data-say="${id}" ${attributes}>${say(id)}</${tag}>`;

/** @param {string} id */
const table = (id) => TABLES.find((found) => found.id === id)?.rows ?? fail(`there is no table ${id}`);

/**
 * Each kind of order, with the tint that Watch gives a number: by its run, by the count that it is from, or by its quadrant.
 * @type {{ id: string, rows: number[][], tint: (number: number, place: number) => number }[]}
 */
const KINDS = [
  { id: "odd", rows: table("siamese-5"), tint: (number) => Math.floor((number - 1) / 5) },
  { id: "doubly-even", rows: table("diagonals-8"), tint: (number, place) => (number === place ? 0 : 1) },
  { id: "singly-even", rows: table("quadrants-10"), tint: (number) => [0, 3, 2, 1][Math.floor((number - 1) / 25)] },
];

const WAYS = { try: "practise?activity=board", solve: "solve", teach: "lessons" };

/** @type {(rows: number[][], tint: (number: number, place: number) => number, side: number) => string} */
function tiles(rows, tint, side) {
  return rows
    .flat()
    .map((number, index) => {
      const [x, y] = [index % rows.length, Math.floor(index / rows.length)].map((along) => along * side);
      return `<rect x="${x}" y="${y}" width="${side}" height="${side}" fill="var(--tint-${tint(number, index + 1)})"/>`;
    })
    .join("");
}

/** The square of order 5, with every line really added up. */
function picture() {
  const { rows } = KINDS[0];
  const n = rows.length;
  /** @type {(row: number, col: number, value: number, kind?: string) => string} */
  const text = (row, col, value, kind = "") =>
    `<text class="${kind}" x="${(col + 0.5) * CELL}" y="${(row + 0.5) * CELL}" dy=".36em">${value}</text>`;
  /** @param {(along: number) => number} term */
  const sum = (term) => rows.reduce((total, _, along) => total + term(along), 0);
  const edge = n - 0.17;
  const totals = [
    ...rows.map((row, index) =>
      text(
        index,
        edge,
        sum((along) => row[along]),
        "total",
      ),
    ),
    ...rows.map((_, index) =>
      text(
        edge,
        index,
        sum((along) => rows[along][index]),
        "total",
      ),
    ),
    text(
      edge,
      edge,
      sum((along) => rows[along][along]),
      "total",
    ),
    text(
      edge,
      n - 1 - edge,
      sum((along) => rows[along][n - 1 - along]),
      "total",
    ),
  ];
  const side = n * CELL;
  return `<svg class="door-square" viewBox="-60 -4 ${side + 120} ${side + 60}" role="img" aria-labelledby="door-heading">
    <g stroke="var(--rule)">${tiles(rows, KINDS[0].tint, CELL)}</g>
    <rect width="${side}" height="${side}" fill="none" stroke="var(--ink)" stroke-width="2"/>
    <path d="M-6 ${side + 4}l-10 10m0 -7v7h7M${side + 6} ${side + 4}l10 10m0 -7v7h-7" fill="none" stroke="var(--right)" stroke-width="2"/>
    <rect class="lit" x="5" y="5" width="${side - 10}" height="${CELL - 10}" rx="10"/>
    ${rows.flatMap((row, r) => row.map((number, c) => text(r, c, number))).join("")}${totals.join("")}</svg>`;
}

export function door() {
  /** @type {(link: string, id: string, picture?: string) => string} */
  const card = (link, id, picture = "") =>
    `<a class="card" href="#/${link}">${picture}${said("b", `door-${id}`)}${said("small", `door-${id}-text`)}</a>`;
  const kinds = KINDS.map(({ id, rows, tint }) =>
    card(
      `watch?n=${rows.length}`,
      id,
      `<svg class="thumbnail" viewBox="0 0 ${rows.length} ${rows.length}" aria-hidden="true">${tiles(rows, tint, 1)}</svg>`,
    ),
  );
  const play = '<svg class="icon filled" viewBox="0 0 24 24" aria-hidden="true"><path d="M8 5.5v13L18.5 12z"/></svg>';
  return `${said("p", "title", 'class="door-name"')}<div class="door-room">
    ${said("h2", "door-heading", 'id="door-heading"')}${said("p", "door-sentence", 'class="door-sentence"')}${picture()}
    <a class="button primary door-build" href="#/watch?n=${KINDS[0].rows.length}&amp;play=1">${play}${said("span", "door-build")}</a>
    <div class="door-cards door-kinds">${kinds.join("")}</div>
    <div class="door-cards door-ways">${Object.entries(WAYS)
      .map(([id, link]) => card(link, id))
      .join("")}</div>
    ${said("a", "door-about", 'class="door-about" href="#/about"')}</div>`;
}

/** @param {string | undefined} site A preview follows only a whole address, so without the site's there is no picture. */
export function preview(site) {
  const picture = site && { image: escaped(new URL("icon-512.png", site.replace(/\/?$/, "/")).href) };
  const properties = { type: "website", title: say("door-title"), description: say("door-description"), ...picture };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${content}" />`,
  );
  const description = `<meta name="description" content="${say("door-description")}" />`;
  return [said("title", "door-title"), description, ...tags, '<meta name="twitter:card" content="summary" />'].join(
    "\n    ",
  );
}
