// Fingers: a floating stick, buttons that are held, taps and swipes. Several work at once.

import { parts } from "./screen.js";

/** @import { Gesture, Part, Request } from "./protocol.js" */

// Distances are in CSS pixels.
const DEAD_ZONE = 12;
/** A thumb that goes farther than this drags the stick along, so that turning round is quick. */
const STICK_REACH = 48;
const SWIPE = 44;
/** How far outside a button a finger may be lifted. */
const SLACK = 16;
/** The share of a push that must lie along an axis to start a direction, and to keep it. */
const LEAN = { starts: 0.5, keeps: 0.38 };

/** A menu that opens under a thumb which is still mashing a button takes no tap until that has rested this long. */
const REST_MS = 700;

/**
 * @typedef {object} Finger
 * @property {HTMLElement} element
 * @property {Part} part What the element was when the finger came down.
 * @property {number} x Where it came down, or where its stick has been dragged to.
 * @property {number} y
 * @property {string[]} held
 */

/** @param {Part} part */
function isStick(part) {
  return (part.holds?.length ?? 0) > 1;
}

/**
 * @param {Finger} finger
 * @param {PointerEvent} event
 */
function steer(finger, { clientX, clientY }) {
  const length = Math.hypot(clientX - finger.x, clientY - finger.y);
  const drag = Math.max(0, 1 - STICK_REACH / length);
  finger.x += (clientX - finger.x) * drag;
  finger.y += (clientY - finger.y) * drag;
  const [x, y] = [clientX - finger.x, clientY - finger.y];
  const push = Math.min(length, STICK_REACH);
  finger.held = Object.entries({ up: -y, left: -x, down: y, right: x })
    .filter(([way, along]) => push > DEAD_ZONE && along > push * (finger.held.includes(way) ? LEAN.keeps : LEAN.starts))
    .map(([way]) => way);
  const { left, top } = finger.element.getBoundingClientRect();
  place(finger.element, { x: finger.x - left, y: finger.y - top, dx: x, dy: y });
}

/**
 * Tells the style sheet where a finger is.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function place(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}px`);
}

/**
 * @param {Finger} finger
 * @param {PointerEvent} event
 * @returns {number | undefined}
 */
function choiceOf({ element, part, x, y }, { clientX, clientY }) {
  const [across, up] = [clientX - x, y - clientY];
  /** @type {Gesture | null} */
  const swipe = up > Math.max(SWIPE, Math.abs(across)) ? "up" : across > SWIPE ? "right" : across < -SWIPE ? "left" : null;
  const box = element.getBoundingClientRect();
  const outside = Math.max(box.left - clientX, clientX - box.right, box.top - clientY, clientY - box.bottom);
  return (swipe && part.on?.[swipe]) ?? (outside < SLACK ? part.on?.tap : undefined);
}

export class Fingers {
  /**
   * @param {HTMLElement} main
   * @param {(request: Request) => void} send
   */
  constructor(main, send) {
    this.send = send;
    /** @type {Map<number, Finger>} */
    this.down = new Map();
    this.busyAt = -Infinity;
    main.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", ({ pointerId }) => this.forget(pointerId));
    // A screen reader or a keyboard clicks with no finger.
    main.addEventListener("click", ({ detail, target }) => {
      const choose = detail === 0 && target instanceof Element ? parts.get(target)?.on?.tap : undefined;
      if (choose !== undefined) send({ choose });
    });
    // iOS ignores `user-scalable`, and magnifies under a long press, unless the touches are taken from it.
    for (const name of ["touchstart", "touchmove", "gesturestart", "dblclick", "contextmenu", "selectstart"]) {
      const take = (/** @type {Event} */ event) => {
        const isTyping = event.target instanceof HTMLInputElement && !["touchmove", "gesturestart"].includes(name);
        if (!isTyping && event.cancelable) event.preventDefault();
      };
      document.addEventListener(name, take, { passive: false });
    }
  }

  /** Says what is held. */
  report() {
    this.send({ hold: [...new Set([...this.down.values()].flatMap((finger) => finger.held))] });
  }

  /** @param {PointerEvent} event */
  press(event) {
    const element = event.target;
    if (!(element instanceof HTMLElement) || element instanceof HTMLInputElement) return;
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const part = parts.get(element);
    if (!part || element.hasAttribute("data-is-down")) return;
    if (!part.holds && element.closest(".menu") && performance.now() - this.busyAt < REST_MS) {
      this.busyAt = performance.now();
      return;
    }
    const finger = { element, part, x: event.clientX, y: event.clientY, held: isStick(part) ? [] : (part.holds ?? []) };
    this.down.set(event.pointerId, finger);
    if (finger.held.length > 0) {
      this.report();
      // iOS has none.
      if ("vibrate" in navigator) navigator.vibrate(8);
    }
    element.toggleAttribute("data-is-down", true);
    this.move(event);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const finger = this.down.get(event.pointerId);
    if (!finger) return;
    if (isStick(finger.part)) {
      const before = finger.held.join();
      steer(finger, event);
      if (finger.held.join() !== before) this.report();
    } else {
      place(finger.element, { dx: event.clientX - finger.x, dy: finger.part.on?.up ? Math.min(0, event.clientY - finger.y) : 0 });
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.down.get(event.pointerId);
    const choose = finger && choiceOf(finger, event);
    if (choose !== undefined) this.send({ choose });
    this.forget(event.pointerId);
  }

  /** @param {number} id */
  forget(id) {
    const finger = this.down.get(id);
    if (!finger) return;
    this.down.delete(id);
    if (finger.part.holds) this.busyAt = performance.now();
    finger.element.removeAttribute("data-is-down");
    for (const name of ["x", "y", "dx", "dy"]) finger.element.style.removeProperty(`--${name}`);
    if (finger.held.length > 0) this.report();
  }

  /** Forgets each finger whose button the screen no longer has. */
  review() {
    for (const [id, { element, part }] of this.down) {
      if (!element.isConnected || parts.get(element)?.holds?.join() !== part.holds?.join()) this.forget(id);
    }
  }

  letGo() {
    for (const id of this.down.keys()) this.forget(id);
  }
}
