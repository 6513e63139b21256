import { LANGUAGES, expect, inTurn, test } from "../support/fixtures.js";

/** The last is a 1366×768 laptop at 200% zoom. */
const SIZES = [
  [1366, 768],
  [1024, 768],
  [390, 844],
  [390, 664],
  [844, 390],
  [683, 384],
];

/** The longest captions, and the pictures that need the most room. */
const MOMENTS = [
  "n=5&step=0",
  "n=5&step=9",
  "n=5&step=end",
  "n=31&step=end",
  "n=8&step=1",
  "n=32&step=end",
  "n=8&style=one-pass&step=end",
  "n=8&style=lift&step=end",
  "method=flip-bands&n=12&step=end",
  "method=mirror&n=32&step=end",
  "n=10&step=106",
  "n=6&step=end",
  "n=30&step=mark-ac",
  "n=30&step=mark-bd",
];

/** Runs in the page. */
function measure() {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const parts = ["board", "caption", "first", "last", "scrubber", "order"].map((id) => `[data-testid=${id}]`);
  const hidden = [...parts, ".progress", ".menu-pace", ".menu-speed"].filter((selector) => {
    const { top, left, bottom, right } = box(selector);
    const isAboveControls = !document.querySelector(selector).closest(".controls") && right > box(".controls").left;
    const floor = isAboveControls ? box(".controls").top : innerHeight;
    return top < 0 || left < 0 || bottom > floor + 0.5 || right > innerWidth;
  });
  const overflowing = [...document.querySelectorAll("html, .fitted, .segment-labels button")].filter(
    (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1,
  );
  return {
    hidden,
    overflowing: overflowing.map((element) => element.textContent.slice(0, 40)),
    frame: [".board", ".caption-box", ".controls"].map((selector) => [box(selector).top, box(selector).height]),
    isLegible: parseFloat(getComputedStyle(document.querySelector(".caption")).fontSize) >= 13,
  };
}

for (const [size, [width, height]] of SIZES.entries()) {
  test(`at ${width}×${height} board, caption and controls are in view and never jump`, async ({ watch, page }) => {
    await page.setViewportSize({ width, height });
    await watch.open("n=5");
    const { frame } = await page.evaluate(measure);
    for (const query of MOMENTS.flatMap((moment, turn) =>
      inTurn(LANGUAGES, size + turn).map((language) => `${moment}&lang=${language}`),
    )) {
      await watch.visit(query);
      await expect
        .poll(() => page.evaluate(measure), query)
        .toEqual({ hidden: [], overflowing: [], frame, isLegible: true });
    }
  });
}
