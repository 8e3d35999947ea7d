import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import language from "eslint-plugin-es-x";
import globals from "globals";

const SCRIPTS = ["static/**/*.js"];
const ES2023 = language.configs["flat/restrict-to-es2023"];

export default [
  { ignores: [".*/", "static/vendor/"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
    },
  },

  // The rest holds the site to what Safari 16.4 has: the language, the browser's APIs, and CSS.
  {
    ...ES2023,
    files: SCRIPTS,
    // Without types a method is known only by its name, and arrays share the iterators' names.
    settings: { "es-x": { aggressive: true } },
    rules: Object.fromEntries(
      Object.keys(ES2023.rules).map((rule) => [
        rule,
        rule.includes("iterator-prototype") ? ["error", { aggressive: false }] : "error",
      ]),
    ),
  },
  { ...compat.configs["flat/recommended"], files: SCRIPTS, settings: { lintAllEsApis: true } },
  {
    files: SCRIPTS,
    rules: {
      // Later APIs that the plugins do not see.
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "canParse" },
        { object: "URL", property: "parse" },
        { property: "checkVisibility" },
        { property: "showPopover" },
        { property: "startViewTransition" },
      ],
    },
  },
  {
    files: ["static/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      // What every browser had by 2022, and the later things that Safari 16.4 has.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["container"],
          allowFunctions: ["color-mix", "fit-content"],
          allowProperties: [
            ...["accent-color", "container", "container-name", "container-type"],
            ...["mask", "mask-image", "outline", "paint-order"],
            // It lacks these, but a page loses nothing that matters without them.
            ...["scrollbar-width", "text-wrap", "user-select"],
          ],
          allowSelectors: ["has", "marker"],
          allowUnits: ["cqh", "cqi", "cqmin", "cqw"],
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          // The rule above does not look inside custom properties.
          selector: String.raw`Raw[value=/light-dark\(/]`,
          message: "Safari 16.4 has no light-dark(). See static/css/site/tokens.css.",
        },
        {
          selector: 'Function[name="color-mix"] Identifier[name=/^currentcolor$/i]',
          message: "currentcolor in color-mix() crashes Safari 16.4.",
        },
      ],
    },
  },
];
