// No new screen takes a tap that was meant for the one before.
import { instant } from "./address.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a screen and aim. */
const GRACE = 350;

/** @type {WeakMap<Element, {grace: number, timer: number}>} */
const guards = new WeakMap();
/** Whether the press under way was refused. Its click is too, however late it comes. */
const press = { refused: false };

/**
 * Makes `element` deaf until it has been left alone for `grace` milliseconds, so that a whole run of taps
 * misses it.
 * @param {Element} element which has just appeared, or just been uncovered
 */
export function guardTaps(element, grace = GRACE) {
  if (instant) return;
  clearTimeout(guards.get(element)?.timer);
  element.toggleAttribute("data-fresh", true);
  guards.set(element, { grace, timer: setTimeout(() => element.removeAttribute("data-fresh"), grace) });
}

/** @param {Event} event */
const guardOver = ({ target }) => (target instanceof Element ? target.closest("[data-fresh]") : null);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function begin(event) {
  const guarded = guardOver(event);
  press.refused = !!guarded;
  if (!guarded) return;
  guardTaps(guarded, guards.get(guarded)?.grace);
  swallow(event);
}

addEventListener("pointerdown", begin, true);
addEventListener(
  "keydown",
  (event) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, [type=text]");
    if (typing || !["Enter", " "].includes(event.key)) return;
    if (event.repeat && event.key === "Enter") swallow(event);
    else begin(event);
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    // A script's click is never a slip of the thumb.
    if (event.isTrusted && (press.refused || guardOver(event))) swallow(event);
    press.refused = false;
  },
  true,
);
addEventListener("pointercancel", () => {
  press.refused = false;
});
