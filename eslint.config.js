import js from "@eslint/js";

export default [
  { ignores: ["**/target/", "dist/"] },
  js.configs.recommended,
  // tsc finds undefined names, and knows the browser's and WebGPU's globals.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
