// Time on the table: pauses that a tap can skip or hold, and movement that can be off.
import { instant } from "./address.js";

const PACES = { slow: 1.5, normal: 1, fast: 0.55 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let stretch = 1;
let held = false;
/** @type {(() => void) | null} */
let endPause = null;

/** @param {keyof typeof PACES} pace */
export function setPace(pace) {
  stretch = PACES[pace];
}

export function movementAllowed() {
  return !instant && !reducedMotion.matches;
}

/**
 * Kept under reduced motion, so that a trick can still be read.
 * @param {number} milliseconds at the normal pace
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  if (instant) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(() => held || end(), milliseconds * stretch);
    const end = () => {
      clearTimeout(timer);
      if (endPause === end) endPause = null;
      resolve();
    };
    endPause = end;
  });
}

/** Keeps the table as it is until the pause is skipped. */
export function holdPause() {
  held = true;
}

export function skipPause() {
  held = false;
  endPause?.();
}

/**
 * Animates transform and opacity only, which the compositor does by itself.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds at the normal pace
 * @param {KeyframeAnimationOptions} [options]
 */
export async function move(element, keyframes, milliseconds, { delay = 0, ...options } = {}) {
  if (!movementAllowed()) return;
  const timing = { duration: milliseconds * stretch, delay: delay * stretch };
  const easing = "cubic-bezier(0.2, 0.7, 0.2, 1)";
  // An animation is cancelled, which is no fault, when its element leaves the page.
  await element
    .animate(keyframes, { easing, fill: "backwards", ...timing, ...options })
    .finished.catch(() => {});
}

/**
 * Measuring forces a layout, so nothing is measured while nothing may move.
 * @param {Element} element
 */
export function boxOf(element) {
  return movementAllowed() ? element.getBoundingClientRect() : new DOMRect();
}

/**
 * The transform that lays `element` over `box`.
 * @param {Element} element
 * @param {DOMRect} box
 */
export function onto(element, box) {
  const own = boxOf(element);
  const x = box.x + box.width / 2 - own.x - own.width / 2;
  const y = box.y + box.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${box.height / own.height})`;
}

/**
 * Counts a number up or down to its new value.
 * @param {number} from
 * @param {number} to
 * @param {(value: number) => void} show
 */
export function countTo(from, to, show) {
  if (!movementAllowed() || from === to) return show(to);
  const start = performance.now();
  const frame = () => {
    const left = Math.max(0, 1 - (performance.now() - start) / (800 * stretch));
    show(Math.round(to - (to - from) * left ** 3));
    if (left) requestAnimationFrame(frame);
  };
  frame();
}
