import js from "@eslint/js";
import globals from "globals";

// Browsers offer these only to a secure context. Plain HTTP is none, except on localhost.
const SECURE_ONLY = [
  ["navigator", "wakeLock"],
  ["navigator", "clipboard"],
  ["navigator", "serviceWorker"],
  ["navigator", "share"],
  ["navigator", "storage"],
  ["crypto", "randomUUID"],
  ["crypto", "subtle"],
].map(([object, property]) => ({ object, property, message: "The page is not a secure context." }));

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names are text, and must never become markup.",
}));

export default [
  js.configs.recommended,
  {
    files: ["page/**/*.js"],
    // Safari 15 is the oldest browser that the page is written for.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...SECURE_ONLY, ...MARKUP] },
  },
];
