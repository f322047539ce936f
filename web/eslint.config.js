import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["target"] },
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  // The JVM's `exports` hide its other files from an import by name. This rule hides them from an import by path.
  {
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: "jvm/src/", message: 'Import "kolo-jvm".' }] }],
    },
  },
  // Starter code reads variables that the learner has yet to use.
  { files: ["shell/starters/*"], languageOptions: { globals: globals.node }, rules: { "no-unused-vars": "off" } },
  // A test also holds functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
