// Holds the style sheets to the oldest browsers that package.json names.

/** A browser that lacks one of these loses only a nicety. */
const HARMLESS = ["css-touch-action", "text-size-adjust", "css-paged-media", "css-media-scripting"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: HARMLESS }],
    "media-feature-name-disallowed-list": [
      [/width|height|aspect/],
      { message: "Name one of static/styles/breakpoints.css" },
    ],
    "property-disallowed-list": [
      ["print-color-adjust"],
      { message: "Chrome before 136 needs -webkit-print-color-adjust beside it" },
    ],
  },
};
