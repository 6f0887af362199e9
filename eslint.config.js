import js from "@eslint/js";
import globals from "globals";

const WORKERS = ["static/python/worker/**", "static/features/offline/service-worker.js"];

/** @type {(files: string[], forbidden: string[]) => object} */
const layer = (files, forbidden) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: forbidden }] },
});

export default [
  { ignores: ["dist", ".cache", ".venv"] },
  js.configs.recommended,
  {
    files: ["**/*.{js,jsx,mjs}"],
    languageOptions: {
      parserOptions: { ecmaFeatures: { jsx: true } },
      globals: globals["shared-node-browser"],
    },
    rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  // static/model gets no browser globals, which keeps the DOM out of it.
  {
    files: ["static/**/*.{js,jsx}"],
    ignores: ["static/model/**", ...WORKERS],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [...WORKERS, "py/bench/*.mjs"],
    languageOptions: { globals: { ...globals.worker, RELEASE: "readonly" } },
  },
  { files: ["py/**/*.mjs", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: globals.browser, sourceType: "script" },
  },
  layer(["static/model/**", ...WORKERS], ["../*"]),
  layer(
    ["static/draw/**", "static/python/*"],
    ["**/shell/**", "**/features/**", "**/shared/**", "**/text/**", "**/app.js"],
  ),
];
