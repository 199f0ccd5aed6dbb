/** ESLint's recommended rules and a few more. Undefined names are left to tsc. */
import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 100 }],
    },
  },
];
