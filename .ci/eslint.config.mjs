import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/**/*.js"], languageOptions: { sourceType: "module", globals: globals.browser } },
  { files: ["tests/**/*.js", "src/**/*.cjs"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
