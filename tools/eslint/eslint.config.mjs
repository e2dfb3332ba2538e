import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    // No newer syntax than phones from 2021 can read.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-eval": "error",
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Names stay text." }))],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
