// A phone as a controller. It knows no rules: it shows what the game sends, and reports fingers.
// The page is plain HTTP, so nothing here may need a secure context.

import { Line } from "./line.js";
import { fitText, render } from "./screen.js";
import { Fingers } from "./touch.js";

/** The game lets go of a phone's buttons once it has missed three of these. */
const HEARTBEAT_MS = 250;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.querySelector("aside"));
let lost = "";

/**
 * Another tab, or the next evening, starts from these. A browser may refuse to keep them.
 * @param {"pass" | "name"} key
 * @param {string} [value] What to keep from now on.
 * @returns {string | null}
 */
function kept(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @param {boolean} isWaiting
 */
function cover(text, isWaiting) {
  fingers.letGo();
  notice.textContent = text;
  notice.toggleAttribute("data-is-waiting", isWaiting);
  notice.hidden = false;
}

/** @param {import("./protocol.js").Show} screen */
function show(screen) {
  const path = `/${screen.pass}/`;
  if (location.pathname !== path) {
    // A reload now comes back as this phone, even once the code has changed.
    history.replaceState(null, "", path);
    kept("pass", screen.pass);
    line.send({ name: kept("name") ?? "" });
  }
  document.documentElement.lang = screen.language;
  lost = screen.lost;
  notice.hidden = true;
  render(main, screen.root);
  fingers.review();
}

const line = new Line({
  hello: () => ({ hello: { languages: navigator.languages.slice(0, 8), earlier_pass: kept("pass") } }),
  show,
  lose: () => cover(lost, true),
  end: (text) => cover(text, false),
});
const fingers = new Fingers(main, (request) => line.send(request));

setInterval(() => fingers.report(), HEARTBEAT_MS);
addEventListener("resize", () => fitText(main));
main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  kept("name", target.value);
  line.send({ name: target.value });
});
main.addEventListener("keydown", ({ key, isComposing, target }) => {
  if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) target.blur();
});
// iOS scrolls the page to make room for its keyboard, and leaves it there.
main.addEventListener("focusout", () => scrollTo(0, 0));
