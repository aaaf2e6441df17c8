// Turns the game's tree of parts into elements. Text is only ever set as text.

/** @import { Part } from "./protocol.js" */

const LONGEST_NAME = 12;
/** Text that does not fit its box shrinks, down to this share of its size. */
const SMALLEST_FIT = 0.62;

/** @type {WeakMap<Element, Part>} */
export const parts = new WeakMap();
/**
 * What each box held, and how large it was, when its text was last fitted.
 * @type {WeakMap<Element, string>}
 */
const fitted = new WeakMap();

/**
 * @param {Part} part
 * @returns {string}
 */
function tagOf(part) {
  if (part.art !== undefined) return "img";
  if (part.class === "field") return "input";
  return part.on?.tap !== undefined || part.holds?.length === 1 ? "button" : "div";
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {HTMLInputElement} field
 * @param {Part} part
 */
function updateField(field, part) {
  Object.assign(field, { maxLength: LONGEST_NAME, placeholder: part.label, enterKeyHint: "done" });
  Object.assign(field, { autocomplete: "off", autocapitalize: "words", spellcheck: false });
  if (document.activeElement !== field) field.value = part.text ?? "";
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
function update(element, part) {
  const before = parts.get(element);
  parts.set(element, part);
  setAttribute(element, "class", part.class);
  setAttribute(element, "aria-label", part.label);
  element.toggleAttribute("data-is-live", Boolean(part.on ?? part.holds));
  element.style.setProperty("--fill", part.colours?.[0] ?? null);
  element.style.setProperty("--on-fill", part.colours?.[1] ?? null);
  if (element instanceof HTMLInputElement) {
    updateField(element, part);
  } else if (part.art !== undefined) {
    setAttribute(element, "alt", "");
    setAttribute(element, "src", `art/${encodeURIComponent(part.art)}`);
  } else {
    if (part.text !== before?.text) element.textContent = part.text ?? "";
    updateChildren(element, part.children ?? []);
  }
}

/**
 * Keeps each element that it can, since a finger may be on it.
 * @param {HTMLElement} parent
 * @param {Part[]} children
 */
function updateChildren(parent, children) {
  for (const [index, part] of children.entries()) {
    const old = parent.children.item(index);
    const element = old?.localName === tagOf(part) ? old : document.createElement(tagOf(part));
    if (!old) parent.append(element);
    else if (old !== element) old.replaceWith(element);
    update(/** @type {HTMLElement} */ (element), part);
  }
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

/**
 * @param {HTMLElement} box
 * @returns {boolean} Whether its text now fits.
 */
function shrink(box) {
  for (let share = 1; share >= SMALLEST_FIT; share -= 0.04) {
    box.style.setProperty("--fit", String(share));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return true;
  }
  return false;
}

/**
 * Nothing scrolls, so text gives way instead: it shrinks, and then a card loses its notes.
 * @param {HTMLElement} main
 */
export function fitText(main) {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(".fit"))) {
    const state = () => [box.className, box.clientWidth, box.clientHeight, box.textContent].join();
    if (fitted.get(box) === state()) continue;
    box.removeAttribute("data-is-tight");
    if (!shrink(box)) {
      box.toggleAttribute("data-is-tight", true);
      shrink(box);
    }
    fitted.set(box, state());
  }
}

/**
 * @param {HTMLElement} main
 * @param {Part} root
 */
export function render(main, root) {
  updateChildren(main, [root]);
  fitText(main);
}
