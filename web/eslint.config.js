import js from "@eslint/js";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  // The type checker knows which names exist.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
