import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  // Parts of the tests run in the page.
  { files: ["tests/**/*.js", "benches/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
