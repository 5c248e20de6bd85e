// No new screen takes a tap that was meant for the one before. Nor does a control that destroys something,
// wherever it appears: give it the attribute `data-destroys`.
import { instant } from "./address.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a screen and aim. */
const GRACE = 350;
/** The same for a control that destroys, which must also outlast a slow double tap. */
const LONG_GRACE = 1000;
/** In pixels: how far the second tap of a double tap may stray from the first. */
const STRAY = 24;

/** @type {WeakMap<Element, {grace: number, timer: number}>} */
const guards = new WeakMap();
/** Whether the press under way was refused. Its click is too, however late it comes. */
const press = { refused: false };
const lastTap = { x: -Infinity, y: -Infinity, time: -Infinity };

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

/** @param {Element} control */
export function liesUnderLastTap(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { x, y } = lastTap;
  return x > left && x < right && y > top - STRAY && y < bottom + STRAY;
}

/**
 * Whether a tap repeats the one before, and lands on a control that destroys.
 * @param {PointerEvent} event
 */
function strays({ target, clientX, clientY, timeStamp }) {
  const control = target instanceof Element ? target.closest("[data-destroys]") : null;
  const repeats =
    timeStamp - lastTap.time < LONG_GRACE && Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < STRAY;
  return !instant && !!control && repeats;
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

addEventListener(
  "pointerdown",
  (event) => {
    begin(event);
    if (strays(event)) {
      press.refused = true;
      swallow(event);
    }
    Object.assign(lastTap, { x: event.clientX, y: event.clientY, time: event.timeStamp });
  },
  true,
);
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
