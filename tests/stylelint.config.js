// Holds the style sheets to the oldest browsers that docs/reference/browsers.md names.

/** A browser that lacks one of these loses only a nicety. */
const HARMLESS = ["css-touch-action", "text-size-adjust", "css-paged-media", "css-media-scripting"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: ["chrome 109", "firefox 115", "safari 16.4"], ignorePartialSupport: true, ignore: HARMLESS },
    ],
    "property-disallowed-list": [["print-color-adjust"], { message: "Chrome before 136 needs -webkit-print-color-adjust beside it" }],
  },
};
