import js from "@eslint/js";
import globals from "globals";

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
  // static/state gets no browser globals, which keeps the DOM out of it.
  {
    files: ["static/**/*.{js,jsx}"],
    ignores: ["static/state/**", "static/workers/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["static/workers/**", "py/bench/*.mjs"],
    languageOptions: { globals: { ...globals.worker, RELEASE: "readonly" } },
  },
  { files: ["py/**/*.mjs", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  layer(["static/state/**", "static/workers/**"], ["../*"]),
  layer(["static/draw/**", "static/solver/**"], ["**/ui/**", "**/text/**", "**/app.js"]),
];
