// Seeded random clicks, keys and link edits. Any panic or console error fails the test.
import { IS_SWEEPING, expect, test, untilDrawn } from "../support/fixtures.js";

const ACTIONS = IS_SWEEPING ? 250 : 50;
const STARTS = [
  "n=6&panel=c",
  "/checker?pace=line",
  "/practise?n=5",
  "/practise?kind=missing",
  "/check?text=8 1 6 3 5 7 4 2 9",
  "/gallery",
  "/explore",
  "/explore?collection=4",
  "/worksheets?kind=blank",
  "/worksheets?v=2",
  "/solve?text=8 . . . 5 . . . .",
];

/** Runs in the page. Returns the last actions if the page stops, and otherwise nothing. */
async function playAtRandom([seed, count]) {
  const random = (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % below;
  const pick = (items) => items[random(items.length)];
  const keys = [
    "ArrowRight",
    "ArrowLeft",
    "ArrowUp",
    "End",
    "Home",
    " ",
    "Escape",
    "Enter",
    "f",
    "b",
    "?",
    "+",
    "PageDown",
  ];
  const texts = ["", "2", "3", "7", "12", "33", "-4", "1/12", "0", "60x", "1,2", "1 2 3 4"];
  const edits = [
    "n=4",
    "n=9",
    "n=40",
    "step=end",
    "method=walk",
    "method=bordered",
    "method=terraces",
    "turn=right",
    "first=0.5",
    "kind=swapped",
    "activity=board",
    "lang=zh-Hant",
    "at=1,1",
    "pace=phase",
  ];
  // Saving and printing leave the page.
  window.print = HTMLAnchorElement.prototype.click = () => {};

  const use = (element) => {
    if (element.matches("select")) element.selectedIndex = random(element.length);
    else if (element.matches("input[type=text], textarea")) element.value = pick(texts);
    else {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 }),
      );
    }
    for (const name of ["input", "change"]) element.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const done = [];
  for (let turn = 0; turn < count; turn++) {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app");
    const kind = random(10);
    if (kind === 0) {
      location.hash += (location.hash.includes("?") ? "&" : "?") + pick(edits);
      done.push(location.hash);
    } else if (kind < 3) {
      done.push(pick(keys));
      root.dispatchEvent(new KeyboardEvent("keydown", { key: done.at(-1), bubbles: true }));
    } else {
      const selector =
        kind === 3 ? "[data-row], .sum, button" : 'button, a[href^="#"], select, textarea, input:not([type=file])';
      const element = pick(
        [...root.querySelectorAll(selector)].filter((found) => found.checkVisibility() && !found.disabled),
      );
      done.push(`${location.hash} ${element?.cloneNode().outerHTML}`);
      if (element) use(element);
    }
    await new Promise(requestAnimationFrame);
    if (document.querySelector("#app").hidden) return done.slice(-8);
  }
}

for (const [seed, start] of STARTS.entries()) {
  test(`${ACTIONS} random actions from ${start} break nothing`, async ({ watch, page }) => {
    test.slow();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await watch.open(start);
    const lastActions = await page.evaluate(playAtRandom, [seed + Number(process.env.MONKEY_SEED ?? 1), ACTIONS]);
    await page.evaluate(untilDrawn);
    expect({ lastActions, errors }).toEqual({ lastActions: undefined, errors: [] });
  });
}
